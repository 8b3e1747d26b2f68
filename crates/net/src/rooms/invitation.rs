//! How a player says which room they mean.

use super::{CODE_LETTERS, PATH};
use crate::{Address, secret};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A server, and perhaps the code of a room on it. It is shown as a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The server.
    pub server: Address,
    /// As it was made, or empty.
    pub code: String,
}

impl Invitation {
    /// From a link, an address with or without a code after it, or a code on the `usual` server.
    pub fn read(typed: &str, usual: Option<&Address>) -> Result<Self, &'static str> {
        let is_code = |text: &str| {
            secret::as_made(text).len() == CODE_LETTERS
                && text
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "- ".contains(letter))
        };
        let typed = typed.trim().trim_end_matches('/');
        let (server, code) = if is_code(typed) {
            let server = usual.ok_or("A code needs the address of its server too.")?;
            (server.clone(), typed)
        } else {
            // No address has a space, and only a code follows these.
            let lower = typed.to_ascii_lowercase();
            let split = ["/r/", "?room=", " "].iter().find_map(|mark| {
                lower.find(mark).map(|at| (&typed[..at], &typed[at + mark.len()..]))
            });
            let (server, code) = split.unwrap_or((typed, ""));
            (server.parse()?, code)
        };
        Ok(Self { server, code: secret::as_made(code) })
    }

    /// The code in two parts, for reading out.
    pub fn spelled_code(&self) -> String {
        self.code.split_at_checked(3).map_or(String::new(), |(start, end)| format!("{start}-{end}"))
    }

    /// The address of the server's WebSocket.
    pub fn socket(&self) -> String {
        self.server.to_string().replacen("http", "ws", 1) + PATH
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/r/{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_is_found_as_people_type_and_copy_it() {
        let usual = "usual.example".parse().unwrap();
        for (typed, link) in [
            (" 7ko-x0Lm\r\n", "https://usual.example/r/7K0X01M"),
            ("7K0 X01M", "https://usual.example/r/7K0X01M"),
            ("192.168.1.20 7k0 x01m", "http://192.168.1.20:4444/r/7K0X01M"),
            ("192.168.1.20:5000/R/7K0-X01M/", "http://192.168.1.20:5000/r/7K0X01M"),
            ("https://a.org/jam/play/duel.html?room=7K0X01M", "https://a.org/jam/r/7K0X01M"),
            ("http://a.lan/play/?room=7K0X01M", "http://a.lan/r/7K0X01M"),
            ("10.0.0.1", "http://10.0.0.1:4444/r/"),
            ("localhost", "http://localhost:4444/r/"),
        ] {
            assert_eq!(Invitation::read(typed, Some(&usual)).unwrap().to_string(), link);
        }
        assert!(Invitation::read("7K0X01M", None).unwrap_err().contains("address of its server"));
        let secure = Invitation::read("a.org/jam/r/7K0X01M", None).unwrap();
        assert_eq!(secure.socket(), "wss://a.org/jam/api/rooms");
        assert_eq!(secure.spelled_code(), "7K0-X01M");
    }
}
