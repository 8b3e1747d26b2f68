//! Where a server is.

use firecrest_core::Fault;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

/// The port that a server has unless it is told otherwise.
pub const PORT: u16 = 4444;

/// A server's address, with its scheme and without a last slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address(String);

impl FromStr for Address {
    type Err = &'static str;

    /// Without a scheme, a public name means HTTPS. A number, a local name or any name with a port
    /// means plain HTTP, since that is how a server is reached that nothing stands in front of.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        const WRONG: &str = "An address looks like scores.example.org or 192.168.1.20:4444.";
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("", typed.trim()));
        let uri: http::Uri = format!("http://{rest}").parse().map_err(|_| WRONG)?;
        let authority = uri.authority().ok_or(WRONG)?.as_str().to_ascii_lowercase();
        let host = uri.host().unwrap_or_default().to_ascii_lowercase();
        let whole = uri.port_u16().map_or(host.clone(), |port| format!("{host}:{port}"));
        if host.is_empty() || whole != authority {
            return Err(WRONG);
        }
        let is_near = number_of(&host).is_some() || is_local_name(&host);
        let start = match (scheme.to_ascii_lowercase().as_str(), uri.port_u16()) {
            (scheme @ ("http" | "https"), _) => format!("{scheme}://{authority}"),
            ("", Some(443)) => format!("https://{host}"),
            ("", Some(_)) => format!("http://{authority}"),
            ("", None) if is_near => format!("http://{host}:{PORT}"),
            ("", None) => format!("https://{host}"),
            _ => return Err(WRONG),
        };
        // People copy the address of whichever of the server's pages they have open.
        let path = uri.path();
        let page = path.ends_with(".html").then(|| path.rfind('/')).flatten();
        let folder = path[..page.unwrap_or(path.len())].trim_end_matches('/');
        let folder = folder.split_once("/builds/").map_or(folder, |parts| parts.0);
        Ok(Self(format!("{start}{}", folder.strip_suffix("/play").unwrap_or(folder))))
    }
}

fn number_of(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_local_name(host: &str) -> bool {
    !host.contains('.') || [".local", ".lan", ".localhost"].iter().any(|end| host.ends_with(end))
}

impl Address {
    /// Fails if the operator's token would cross the internet unencrypted on its way there.
    pub fn check_for_token(&self) -> Result<(), Fault> {
        let uri: http::Uri = self.0.parse().unwrap_or_default();
        let host = uri.host().unwrap_or_default();
        let is_near = match number_of(host) {
            Some(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
            Some(IpAddr::V6(ip)) => {
                ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local()
            }
            None => is_local_name(host),
        };
        let problem = "the operator's token is not sent over plain HTTP to a public address";
        let remedy = "Give its https address, or reach it as localhost through an SSH tunnel.";
        let is_safe = is_near || uri.scheme_str() == Some("https");
        is_safe.then_some(()).ok_or_else(|| Fault::new(problem, remedy).in_file(self))
    }

    /// As little as has to be typed for it, in a game or a browser.
    pub fn short(&self) -> String {
        let bare = self.0.split_once("://").map(|parts| parts.1);
        bare.filter(|bare| bare.parse().as_ref() == Ok(self)).unwrap_or(&self.0).into()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_goes_only_over_https_or_to_a_near_address() {
        let is_trusted = |typed: &str| typed.parse::<Address>().unwrap().check_for_token().is_ok();
        let near = ["example.org", "localhost", "10.0.0.2", "[::1]", "[fd00::1]", "pi.local:80"];
        let far = ["http://example.org", "example.org:4444", "203.0.113.9", "[2001:db8::1]"];
        assert_eq!((near.map(is_trusted), far.map(is_trusted)), ([true; 6], [false; 4]));
    }

    #[test]
    fn an_address_is_understood_as_people_type_and_copy_it() {
        for (typed, meant) in [
            (" Scores.Example.org ", "https://scores.example.org"),
            ("scores.example.org:4444", "http://scores.example.org:4444"),
            ("example.org:443/Jam/", "https://example.org/Jam"),
            ("HTTP://example.org", "http://example.org"),
            ("https://example.org/jam/play/hunger.html?watch=3", "https://example.org/jam"),
            ("http://localhost:4444/#hunger", "http://localhost:4444"),
            ("https://example.org/jam/builds/hop/stable/", "https://example.org/jam"),
            ("localhost", "http://localhost:4444"),
            ("192.168.1.20", "http://192.168.1.20:4444"),
            ("[::1]", "http://[::1]:4444"),
            ("teacher.local", "http://teacher.local:4444"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), meant);
            let short = meant.parse::<Address>().unwrap().short();
            assert_eq!(short.parse::<Address>().unwrap().to_string(), meant);
        }
        for wrong in ["", "http://", "ftp://a.org", "a b", "a.org:port", "a.org:70000", "me@a.org"]
        {
            assert!(wrong.parse::<Address>().is_err(), "{wrong}");
        }
    }
}
