//! The server of Firecrest games. A score is a recording, and the server replays it.
#![expect(clippy::disallowed_methods, reason = "a server reads the clock")]

mod api;
mod boards;
mod database;
mod downloads;
mod files;
mod hosting;
mod listen;
mod logging;
mod metrics;
mod operator;
mod pages;
mod rates;
mod rooms;
mod tablet;
mod workers;

pub use hosting::{Hosting, host};
pub use tablet::tablet;

use firecrest_core::run::Cartridge;
use firecrest_core::{Content, Fault};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// The options of `serve`.
#[derive(clap::Args)]
#[group(id = "server")]
pub struct Options {
    /// Where to listen. Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:4444")]
    listen: String,
    /// `postgres://…`, or an SQLite file [default: server.sqlite beside the stored data]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// The web build [default: `site` beside the program]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Takes each client's address from the last one in X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Where other instances reach this one, to pass players on to its rooms [default: where the proxy does]
    #[arg(long, value_name = "HOST:PORT")]
    reached_at: Option<String>,
    /// The space for all recordings, snapshots and builds
    #[arg(long, value_name = "MIB", default_value_t = 20 << 10)]
    storage: u32,
    /// The space for one player's
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    player_storage: u32,
    /// How long a game may take to load, or to replay ten seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = 1..=3600)]
    patience: i64,
    /// Copies the SQLite database to a new file, also while it is being served, and ends
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
    /// Replaces the operator's token, and ends
    #[arg(long, conflicts_with = "backup")]
    new_operator_token: bool,
    /// Does the jobs of the server that started it
    #[arg(long, hide = true)]
    worker: bool,
}

/// What a program gives its server.
pub struct Program<'a> {
    /// Its games.
    pub games: &'a [Cartridge],
    /// Loads one's content.
    pub load: &'a dyn Fn(&Cartridge) -> Result<Arc<Content>, Fault>,
    /// The folder of its stored data.
    pub home: PathBuf,
}

/// What requests share.
struct App {
    games: Vec<Cartridge>,
    site: pages::Site,
    rooms: Arc<rooms::Rooms>,
    behind_proxy: bool,
    room: files::Room,
    database: database::Database,
    boards: boards::Boards,
    workers: workers::Workers,
    rates: rates::Rates,
    metrics: metrics::Metrics,
}

/// Serves until it is told to stop. The program's `serve` command must lead here, since
/// workers are started as `PROGRAM serve --worker`.
pub fn serve(options: Options, program: Program) -> Result<(), Fault> {
    if options.worker {
        workers::work(&program);
        return Ok(());
    }
    logging::start();
    let runtime = tokio::runtime::Runtime::new().map_err(cannot_start)?;
    runtime.block_on(run(options, program))
}

async fn run(options: Options, program: Program<'_>) -> Result<(), Fault> {
    let place = database::Place::new(options.database.as_deref(), &program.home)?;
    if let Some(file) = &options.backup {
        return database::back_up(&place, file).await;
    } else if options.new_operator_token {
        return operator::replace(&place, &program.home).await;
    }
    let own_file = std::env::current_exe().map_err(cannot_start)?;
    let site = pages::Site::find(options.site, program.games.len() == 1)?;
    let (listener, stop) = (listen::bind(&options.listen).await?, listen::stop_signal()?);
    let database = database::Database::open(&place).await?;
    operator::appoint(&database, &place, &program.home).await?;
    let directory = database
        .is_shared
        .then(|| rooms::Directory::new(database.pool.clone(), options.reached_at));
    let keeper = rooms::Keeper::Server { behind_proxy: options.behind_proxy, directory };
    let app = Arc::new(App {
        rooms: rooms::Rooms::new(program.games, site.clone(), keeper),
        games: program.games.to_vec(),
        site,
        behind_proxy: options.behind_proxy,
        room: files::Room::in_mebibytes(options.storage, options.player_storage),
        boards: boards::Boards::load(&database).await.map_err(|error| place.fault(error))?,
        database,
        workers: workers::Workers::new(own_file, Duration::from_secs(options.patience as u64)),
        rates: rates::Rates::new(),
        metrics: metrics::Metrics::new(),
    });
    downloads::find_stable(&app).await.map_err(|error| place.fault(error))?;
    let address = listener.local_addr().map_err(cannot_start)?;
    tracing::info!("serving {place} on http://{address}");
    println!("http://{address}");
    tokio::select! {
        () = listen::serve(listener, api::router(&app), stop) => {}
        () = keep_house(&app) => {}
        () = app.rooms.keep_house() => {}
    }
    app.rooms.close().await;
    app.database.close().await;
    Ok(())
}

async fn keep_house(app: &App) {
    loop {
        app.rates.forget_idle();
        if let Err(error) = database::in_time(api::forget_expired(&app.database)).await {
            tracing::warn!("expired codes and logs were not removed: {error}");
        }
        tokio::time::sleep(Duration::from_secs(60)).await;
        // Another instance may have been published to. If the database is away, the next turn will do.
        _ = database::in_time(downloads::find_stable(app)).await;
    }
}

fn cannot_start(error: std::io::Error) -> Fault {
    Fault::new(format!("the server cannot start: {error}"), "Check the system's limits.")
}

/// Seconds since 1970.
fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

/// Opens a file for writing that, if it is new, only its owner can read.
fn private_file() -> std::fs::OpenOptions {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true);
    options
}
