//! A real server for tests and benchmarks to talk to.

#[cfg(feature = "game")]
pub mod game;

use firecrest_net::Address;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A program's `serve` command, on a free port of loopback. Dropping it kills it.
pub struct Instance {
    /// Its process.
    pub process: Child,
    /// Where it listens.
    pub address: Address,
}

impl Instance {
    /// Returns once it listens. Its log is added to `server.log` in `home`.
    pub fn start(program: impl AsRef<OsStr>, home: &Path, options: &[&str]) -> Self {
        let (mut command, log) = (Command::new(program), home.join("server.log"));
        command.arg("serve").args(options).env("FIRECREST_HOME", home).stdout(Stdio::piped());
        if !options.contains(&"--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        command.stderr(File::options().create(true).append(true).open(&log).unwrap());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let failed = |_| panic!("it did not start: {:?}", std::fs::read_to_string(&log));
        Self { address: line.parse().unwrap_or_else(failed), process }
    }

    /// With SIGKILL, where there are signals.
    pub fn kill(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.kill();
    }
}
