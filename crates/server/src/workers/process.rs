//! The server's end of one worker.
//!
//! A job goes to its standard input as an [`Order`] on a line, and then the files. A game may print
//! too, so each line that comes back begins with the order's mark. The mark alone is a sign of life.

use super::jobs::{Done, Job, Order};
use firecrest_net::{Reason, Refusal, secret};
use std::io;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

/// A whole job may take this many times as long as the wait for a sign of life.
const PATIENCE_IN_ALL: u32 = 15;

pub struct Worker {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Worker {
    pub fn start(program: &Path) -> Result<Self, Refusal> {
        // This is the program that is running, even after its file has been built again.
        let own = if cfg!(target_os = "linux") { Path::new("/proc/self/exe") } else { program };
        let mut command = Command::new(own);
        command.args(["serve", "--worker"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl+C is for the server, which lets jobs finish.
        #[cfg(unix)]
        command.process_group(0).arg0(program);
        let mut child = command.kill_on_drop(true).spawn().map_err(lost)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    pub fn if_alive(mut self) -> Option<Self> {
        matches!(self.child.try_wait(), Ok(None)).then_some(self)
    }

    /// The outer error is the end of the worker, and the inner one its answer.
    pub async fn run(
        &mut self,
        job: Job,
        files: &[&[u8]],
        patience: Duration,
    ) -> Result<Result<Done, Refusal>, Refusal> {
        let hung = |_| {
            tracing::warn!(?job, "a game took too long, and its worker was ended");
            Reason::Crashed.because("The game took too long over this file.")
        };
        let sizes = files.iter().map(|file| file.len()).collect();
        let order = Order { job, mark: secret::key(), sizes };
        let exchange = async {
            self.send(&order, files).await.map_err(lost)?;
            // Until a worker has taken the job, whatever goes wrong is not the file's fault.
            timeout(patience, self.marked_line(&order.mark)).await.map_err(lost)?.map_err(lost)?;
            loop {
                match timeout(patience, self.marked_line(&order.mark)).await.map_err(hung)? {
                    Ok(line) if line.is_empty() => {}
                    Ok(line) => return serde_json::from_str(&line).map_err(lost),
                    Err(_) => return Err(ended(self.child.wait().await.map_err(lost)?)),
                }
            }
        };
        timeout(patience * PATIENCE_IN_ALL, exchange).await.map_err(hung)?
    }

    async fn send(&mut self, order: &Order, files: &[&[u8]]) -> io::Result<()> {
        let line = serde_json::to_string(order)? + "\n";
        for part in [line.as_bytes()].iter().chain(files) {
            self.input.write_all(part).await?;
        }
        self.input.flush().await
    }

    async fn marked_line(&mut self, mark: &str) -> io::Result<String> {
        loop {
            let mut line = Vec::new();
            if self.output.read_until(b'\n', &mut line).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            } else if let Some((_, rest)) = String::from_utf8_lossy(&line).split_once(mark) {
                return Ok(rest.trim().into());
            }
        }
    }
}

/// Not the file's fault, so its sender should try again.
fn lost(cause: impl std::fmt::Display) -> Refusal {
    tracing::error!("a worker was lost: {cause}");
    Reason::Unavailable.because("The file could not be checked just now.")
}

fn ended(status: ExitStatus) -> Refusal {
    #[cfg(unix)]
    {
        use rustix::process::Signal;
        let from_outside =
            [Signal::KILL, Signal::TERM, Signal::INT, Signal::HUP].map(Signal::as_raw);
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        if signal.is_some_and(|signal| from_outside.contains(&signal)) {
            return lost(status);
        }
    }
    tracing::warn!("a game crashed its worker: {status}");
    Reason::Crashed.because("The game crashed on this file.")
}
