//! Uploaded files are opened only in worker processes. A game that panics, hangs or overflows its
//! stack then fails one job, and replaying takes only the time that requests leave.

mod jobs;
mod process;

pub use jobs::{Done, Job, work};

use crate::api::Answer;
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use firecrest_net::{Reason, Refusal, limits};
use http_body_util::BodyExt;
use process::Worker;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{OwnedMutexGuard, Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

const MOST_WORKERS: usize = 8;

/// The queue has this many places. A job takes one for each 512 KiB that it begins.
const PLACES: usize = 512;
const BYTES_PER_PLACE: usize = 512 << 10;

/// One player's jobs go one at a time, with at most this many in line.
const JOBS_PER_PLAYER: usize = 16;

const UPLOAD_TIME: Duration = Duration::from_secs(300);

pub struct Workers {
    program: PathBuf,
    patience: Duration,
    queue: Semaphore,
    free: Semaphore,
    idle: Mutex<Vec<Worker>>,
    turns: Mutex<BTreeMap<i64, Arc<tokio::sync::Mutex<()>>>>,
}

/// A job's place in the queue.
pub struct Ticket<'a> {
    workers: &'a Workers,
    places: SemaphorePermit<'a>,
    _turn: OwnedMutexGuard<()>,
}

impl Workers {
    pub fn new(program: PathBuf, patience: Duration) -> Self {
        // With two, one long recording does not hold up all the others.
        let count =
            std::thread::available_parallelism().map_or(2, usize::from).clamp(2, MOST_WORKERS);
        let (queue, free) = (Semaphore::new(PLACES), Semaphore::new(count));
        Self { program, patience, queue, free, idle: Mutex::default(), turns: Mutex::default() }
    }

    /// How many jobs there are.
    pub fn queued(&self) -> usize {
        let turns = self.turns.lock().expect("nothing panics with it");
        turns.values().map(|turn| Arc::strong_count(turn) - 1).sum()
    }

    pub fn free_places(&self) -> usize {
        self.queue.available_permits()
    }

    /// Refuses at once if there is no place for so many bytes.
    pub async fn ticket(&self, player: i64, bytes: usize) -> Result<Ticket<'_>, Refusal> {
        let turn = {
            let mut turns = self.turns.lock().expect("nothing panics with it");
            turns.retain(|_, turn| Arc::strong_count(turn) > 1);
            turns.entry(player).or_default().clone()
        };
        // The map holds it too.
        if Arc::strong_count(&turn) - 1 > JOBS_PER_PLAYER {
            return Err(Reason::TooOften.because("This player has too many files waiting."));
        }
        let _turn = turn.lock_owned().await;
        Ok(Ticket { workers: self, places: self.places(places_for(bytes))?, _turn })
    }

    fn places(&self, count: usize) -> Result<SemaphorePermit<'_>, Refusal> {
        let busy = |_| Reason::Unavailable.because("The server is busy. Try again in a moment.");
        self.queue.try_acquire_many(count as u32).map_err(busy)
    }

    /// Reads a request's body. It takes places as it arrives, so promising a large one holds none.
    pub async fn receive(&self, player: i64, request: Request) -> Answer<(Ticket<'_>, Vec<u8>)> {
        let fits = |length: usize| {
            let refusal = || format!("A file has at most {} MiB.", limits::FILE_BYTES >> 20);
            (length <= limits::FILE_BYTES)
                .then_some(())
                .ok_or_else(|| Reason::TooLarge.because(refusal()))
        };
        let promised = request.headers().get(CONTENT_LENGTH);
        fits(promised.and_then(|length| length.to_str().ok()?.parse().ok()).unwrap_or(0))?;
        let (mut ticket, mut file) = (self.ticket(player, 0).await?, Vec::new());
        let (mut body, deadline) = (request.into_body(), Instant::now() + UPLOAD_TIME);
        let broken = || Reason::Unavailable.because("The upload did not arrive whole.");
        while let Some(frame) = timeout_at(deadline, body.frame()).await.map_err(|_| broken())? {
            file.extend_from_slice(&frame.map_err(|_| broken())?.into_data().unwrap_or_default());
            fits(file.len())?;
            ticket.places.merge(self.places(places_for(file.len()) - ticket.places.num_permits())?);
        }
        tracing::debug!(bytes = file.len(), "received a file");
        Ok((ticket, file))
    }
}

fn places_for(bytes: usize) -> usize {
    bytes.div_ceil(BYTES_PER_PLACE).max(1)
}

impl Ticket<'_> {
    /// Waits for a worker, and has it do a job on some files.
    pub async fn run(&self, job: Job, files: &[&[u8]]) -> Result<Done, Refusal> {
        let (workers, asked) = (self.workers, Instant::now());
        let _free = workers.free.acquire().await.expect("it is never closed");
        let idle = workers.idle.lock().expect("nothing panics with it").pop();
        let mut worker =
            idle.and_then(Worker::if_alive).map_or_else(|| Worker::start(&workers.program), Ok)?;
        let waited = asked.elapsed();
        // A worker that fails, or whose request is given up, is dropped and so ended.
        let answer = worker.run(job, files, workers.patience).await?;
        tracing::debug!(?job, ?waited, took = ?asked.elapsed() - waited, "a worker has answered");
        workers.idle.lock().expect("nothing panics with it").push(worker);
        answer
    }
}
