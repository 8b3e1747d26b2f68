//! The server on SQLite and loopback: many rooms, and reading boards while recordings are verified.
//! This program is the server too, and shares the machine's cores with it.

mod reads;
mod rooms;

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest_core::replay::{Origin, Recorder};
use firecrest_core::run::{Cartridge, Driver, Setup};
use firecrest_core::{Content, conformance, ticks_in};
use firecrest_net::{Address, Call, Entry, Period, calls, secret};
use firecrest_trial::Instance;
use std::sync::Arc;
use std::time::{Duration, Instant};

const PLAYERS: usize = 10_000;
const SECONDS: usize = 20;
const A_MINUTE: u32 = ticks_in(60.0);

/// In a second. Both are offered 5% over their targets, so that keeping up is not a matter of rounding.
const READS: usize = 10_500;
const POSTS: usize = 105;
const POSTING_THREADS: usize = 32;

pub fn serve(options: firecrest_server::Options) {
    let load = &|game: &Cartridge| firecrest_assets::load(&game.about).map(|loaded| loaded.content);
    let home = std::env::var_os("FIRECREST_HOME").expect("the benchmark names one").into();
    let program = firecrest_server::Program { games: &firecrest_games::all(), load, home };
    firecrest_server::serve(options, program).expect("the server starts");
}

/// Up to its end, or to a tick.
fn record(
    game: &Cartridge,
    content: &Arc<Content>,
    setup: Setup,
    driver: Driver,
    ticks: u32,
) -> Vec<u8> {
    let mut run = game.start(content.clone(), setup);
    let mut recorder = Recorder::new(&run, Origin::of(&run, None));
    while !run.is_over() && run.ticks() < ticks {
        let inputs = run.drive(driver);
        recorder.step(&mut run, &inputs);
    }
    recorder.recording(&mut run).to_bytes()
}

/// What `work` gives for each item, on some threads and in no order.
fn in_parallel<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items = std::sync::Mutex::new(items);
    let next = || items.lock().expect("no thread has failed").next();
    std::thread::scope(|scope| {
        let run = || std::iter::from_fn(next).map(&work).collect::<Vec<_>>();
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(run)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("it has not failed")).collect()
    })
}

/// A player with an address of their own, so that the server's rates stay as they are.
struct Player {
    id: i64,
    key: String,
    from: String,
    seeds: Vec<u64>,
}

impl Player {
    fn join(server: &Address, number: usize) -> Self {
        let from = format!("2001:db8:{number:x}::1");
        let mut player = Self { id: 0, key: secret::key(), from, seeds: Vec::new() };
        player.id = player.ask(server, calls::name(&format!("Player number {number}"))).id;
        player.seeds = player.ask(server, calls::seeds(2)).seeds;
        player
    }

    fn ask<T>(&self, server: &Address, call: Call<T>) -> T {
        call.by(&self.key)
            .header("x-forwarded-for", &self.from)
            .wait(server)
            .expect("it is accepted")
    }
}

pub fn run(report: Report) {
    let game = Cartridge::of::<firecrest_hunger::Hunger>();
    let content = firecrest_assets::load(&game.about).expect("the game loads").content;
    // The bot wins this mode after exactly a minute.
    let timed = Setup { mode: 1, ..Setup::new(&game.about, 0) };
    let play = |seed, driver| record(&game, &content, Setup { seed, ..timed }, driver, u32::MAX);

    let program = std::env::current_exe().expect("it has a path");
    // Beside the program is a real disk, which a folder for temporary files need not be.
    let home = tempfile::tempdir_in(program.with_file_name("")).expect("there is room");
    let start = || Instance::start(&program, home.path(), &["--behind-proxy"]);
    let budget = |case, figures, unit| report.case(case, figures, unit, "budget", Some(1.0));
    let info = |case: &str, figures, unit| report.case(case, figures, unit, "budget", None);
    let instance = start();
    let waits = rooms::measure(&instance.address, &Cartridge::of::<firecrest_duel::Duel>());
    budget("rooms-p99", [percentile(waits.clone(), 0.99), 5.0], "ms");
    info("info-rooms-median", [percentile(waits, 0.5), 5.0], "ms");

    eprintln!("Filling a board with {PLAYERS} players");
    let players = in_parallel(0..PLAYERS, 8, |number| {
        let player = Player::join(&instance.address, number);
        player.ask(&instance.address, calls::post(play(player.seeds[0], Driver::Random)));
        player
    });
    drop(instance);
    let (began, instance) = (Instant::now(), start());
    let (server, restart) = (&instance.address, began.elapsed());

    eprintln!("Playing {} runs", POSTS * SECONDS);
    let runs = in_parallel(players.iter().take(POSTS * SECONDS), 2, |own| {
        (own, play(own.seeds[1], Driver::Bot))
    });
    let urls: Vec<_> = (players.iter().zip(0..))
        .map(|(player, number)| {
            let period = if number % 4 < 2 { Period::All } else { Period::Today };
            calls::board(&game.about, timed, period, (number % 2 == 0).then_some(player.id))
                .to(server)
                .0
                .url
        })
        .collect();

    let began = Instant::now();
    let post = |(number, (player, bytes)): (u32, (&Player, Vec<u8>))| -> (Entry, f64, Duration) {
        let due = began + Duration::from_secs(1) * number / POSTS as u32;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        (player.ask(server, calls::post(bytes)), due.elapsed().as_secs_f64() * 1e3, began.elapsed())
    };
    let (posted, (waits, reading)) = std::thread::scope(|scope| {
        let posting = scope.spawn(|| in_parallel((0..).zip(runs), POSTING_THREADS, post));
        let read = reads::measure(&urls, READS * SECONDS, Some(READS as u32));
        (posting.join().expect("it has not failed"), read)
    });
    let posting = posted.iter().map(|post| post.2).max().expect("there are some");
    let minutes =
        posted.iter().map(|post| f64::from(post.0.ticks)).sum::<f64>() / f64::from(A_MINUTE);
    let board =
        calls::board(&game.about, timed, Period::All, None).wait(server).expect("it is there");
    let best = posted.iter().map(|post| post.0.score).max();
    assert_eq!((board.players as usize, Some(board.top[0].score)), (PLAYERS, best));

    budget("read-p99", [percentile(waits.clone(), 0.99), 20.0], "ms");
    budget("time-per-read", [reading.as_secs_f64() * 1e6 / waits.len() as f64, 100.0], "us");
    budget("time-per-verified-minute", [posting.as_secs_f64() * 1e3 / minutes, 10.0], "ms");
    info("info-read-median", [percentile(waits, 0.5), 20.0], "ms");
    info(
        "info-post-p99",
        [percentile(posted.iter().map(|post| post.1).collect(), 0.99), 1000.0],
        "ms",
    );
    let (waits, reading) = reads::measure(&urls, 100_000, None);
    info(
        "info-time-per-read-flat-out",
        [reading.as_secs_f64() * 1e6 / waits.len() as f64, 100.0],
        "us",
    );
    info("info-restart", [restart.as_secs_f64() * 1e3, 1000.0], "ms");
    for game in firecrest_games::all().iter().filter(|game| game.about.players.contains(&1)) {
        info(&format!("info-{}-minute", game.about.id), [replay_time(game), 10.0], "ms");
    }
}

/// The milliseconds of CPU that replaying a minute of a game takes.
fn replay_time(game: &Cartridge) -> f64 {
    let content = firecrest_assets::load(&game.about).expect("the game loads").content;
    let bytes = record(game, &content, Setup::new(&game.about, 1), Driver::Bot, 3 * A_MINUTE);
    let began = ThreadTime::now();
    let run = conformance::replay(game, &content, &bytes).expect("it replays");
    began.elapsed().as_secs_f64() * 1e3 * f64::from(A_MINUTE) / f64::from(run.ticks())
}
