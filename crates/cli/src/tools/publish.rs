//! Builds on a server: uploading them for `pack`, and the `builds` command.

use firecrest_core::Fault;
use firecrest_host::{Failure, print};
use firecrest_net::{Address, Build, Call, Reason, calls, limits};
use sha2::{Digest, Sha256};

pub const TOKEN_VARIABLE: &str = "FIRECREST_TOKEN";

#[derive(clap::Args)]
#[group(id = "listing")]
pub struct Builds {
    /// The server's address
    server: Address,
    /// Makes this game's channel give the version that it gave before. FIRECREST_TOKEN has the operator's token
    #[arg(long, value_name = "GAME")]
    roll_back: Option<String>,
    /// The channel to roll back
    #[arg(long, default_value = "stable", value_parser = channel, requires = "roll_back")]
    channel: String,
}

pub fn channel(typed: &str) -> Result<String, &'static str> {
    limits::is_channel(typed)
        .then(|| typed.to_ascii_lowercase())
        .ok_or("a channel is one word, such as stable or beta")
}

pub fn builds(Builds { server, roll_back, channel }: &Builds) -> Result<(), Failure> {
    if let Some(game) = roll_back {
        let release = Operator::of(server)?.ask(calls::roll_back(game, channel))?;
        return print(&format!("{channel} now gives {game} {}", release.version));
    }
    let builds = ask(server, calls::builds())?;
    if builds.is_empty() {
        eprintln!("Nothing is published there yet.");
    }
    builds.iter().try_for_each(|build| {
        let (channels, size) = (build.channels.join(","), build.bytes as f64 / 1e6);
        print(&format!(
            "{} {:10} {:15} {channels:12} {size:5.1} MB  {}",
            build.game, build.version, build.platform, build.sha256
        ))
    })
}

fn ask<T>(server: &Address, call: Call<T>) -> Result<T, Fault> {
    call.wait(server).map_err(|refusal| {
        let remedy = match refusal.reason {
            Reason::Unknown | Reason::Forbidden => {
                "Put the text of the server's operator-token file in FIRECREST_TOKEN."
            }
            Reason::Repeated => "The version is in Cargo.toml.",
            Reason::Unavailable | Reason::TooOften => {
                "Check the address and that the server runs, and try again."
            }
            _ => "`firecrest builds ADDRESS` lists what it has.",
        };
        Fault::new(refusal, remedy).in_file(server)
    })
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Someone who may change a server's builds.
pub struct Operator<'a> {
    server: &'a Address,
    token: String,
}

impl<'a> Operator<'a> {
    /// Tries the token at once, so that a wrong one is known before any building.
    pub fn of(server: &'a Address) -> Result<Self, Fault> {
        server.check_for_token()?;
        let token =
            firecrest_net::secret::as_made(&std::env::var(TOKEN_VARIABLE).unwrap_or_default());
        let operator = Self { server, token };
        operator.ask(calls::players("")).map(|_| operator)
    }

    fn ask<T>(&self, call: Call<T>) -> Result<T, Fault> {
        ask(self.server, call.by(&self.token))
    }

    /// The channel changes only once each platform's zip is there.
    pub fn publish(
        &self,
        [game, version]: [&str; 2],
        channel: Option<&str>,
        zips: Vec<(String, Vec<u8>)>,
    ) -> Result<(), Failure> {
        let mut before = self.ask(calls::builds())?;
        before.retain(|build| build.game == game);
        let doubt = doubt_of_stable(&before, version, zips.iter().any(|zip| zip.0 == "web"));
        for (platform, zip) in zips {
            self.ask(calls::upload_build([game, version, &platform], &sha256(&zip), zip))?;
        }
        if let (None, Some(doubt)) = (channel, doubt) {
            return print(&format!(
                "Uploaded {game} {version}. No channel has changed, since {doubt}. `--channel stable` releases it."
            ));
        }
        let channel = channel.unwrap_or("stable");
        self.ask(calls::release(game, channel, version))?;
        print(&format!("{channel} now gives {game} {version}: {}/builds.html", self.server))
    }
}

/// Adding a zip must not release a beta or undo a rollback, and a release must not take the web build away unasked.
fn doubt_of_stable(before: &[Build], version: &str, has_web: bool) -> Option<&'static str> {
    let is_stable = |build: &Build| build.channels.iter().any(|channel| channel == "stable");
    match before.iter().find(|build| build.version == version) {
        Some(known) => (!is_stable(known)).then_some("this version was there before"),
        None if !has_web && before.iter().any(|it| is_stable(it) && it.platform == "web") => {
            Some("it has no web build")
        }
        None => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stable_changes_by_itself_only_for_a_new_version_that_is_as_playable() {
        let build = |version: &str, channel: &str| Build {
            version: version.into(),
            platform: "web".into(),
            channels: vec![channel.into()],
            ..Build::default()
        };
        let before = [build("1.0.0", "stable"), build("2.0.0", "beta")];
        let cases = [("3.0.0", true), ("1.0.0", false), ("2.0.0", true), ("3.0.0", false)];
        let released =
            cases.map(|(version, has_web)| doubt_of_stable(&before, version, has_web).is_none());
        assert_eq!(released, [true, true, false, false]);
    }
}
