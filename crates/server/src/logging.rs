//! The log, on standard error. Its details are written only for requests that are being traced.

use std::cell::RefCell;
use std::io::{self, Write};
use tracing::Level;
use tracing_subscriber::filter::dynamic_filter_fn;
use tracing_subscriber::prelude::*;

tokio::task_local! {
    static TRACED: RefCell<Vec<u8>>;
}

pub fn start() {
    let wanted = dynamic_filter_fn(|event, _| match *event.level() {
        // PostgreSQL remarks on the rollback after a client has hung up.
        Level::WARN if event.target() == "sqlx::postgres::notice" => false,
        Level::ERROR | Level::WARN => true,
        // Libraries' lines could hold what was sent, keys included.
        _ if !event.target().starts_with("firecrest") => false,
        level => level == Level::INFO || TRACED.try_with(|_| ()).is_ok(),
    });
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(|| Lines);
    tracing_subscriber::registry()
        .with(wanted.with_max_level_hint(Level::DEBUG))
        .with(lines)
        .init();
}

/// Does some work with its details logged, and gives its lines too.
pub async fn traced<T>(work: impl Future<Output = T>) -> (T, String) {
    let (result, lines) =
        TRACED.scope(RefCell::default(), async { (work.await, TRACED.with(RefCell::take)) }).await;
    (result, String::from_utf8_lossy(&lines).into())
}

struct Lines;

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        _ = TRACED.try_with(|lines| lines.borrow_mut().extend(line));
        // A log that nobody reads is no reason to stop serving.
        _ = io::stderr().write_all(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
