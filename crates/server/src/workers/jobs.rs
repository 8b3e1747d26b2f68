//! What a worker process does.

use crate::Program;
use firecrest_core::replay::{Origin, Recording, Snapshot, Tally};
use firecrest_core::run::Cartridge;
use firecrest_core::{Content, Fault, TICKS_PER_SECOND};
use firecrest_net::{Comparison, Entry, FieldDifference, Reason, Refusal, SnapshotInfo, limits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::sync::{Arc, mpsc};

const TICKS_PER_SIGN_OF_LIFE: u32 = 10 * TICKS_PER_SECOND;
const MOST_DIFFERENCES: usize = 500;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Replays a recording.
    Verify,
    /// Reads what a snapshot is of.
    Describe,
    /// Compares two snapshots.
    Compare,
}

/// Ids, players and times are for the server to fill in.
#[derive(Serialize, Deserialize)]
pub enum Done {
    Verified { entry: Entry, seed: u64, fingerprint: u64 },
    Described(SnapshotInfo),
    Compared(Comparison),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    pub job: Job,
    pub mark: String,
    pub sizes: Vec<usize>,
}

/// Does jobs until the server is gone.
pub fn work(program: &Program) {
    #[cfg(unix)]
    let _ = rustix::process::nice(5);
    let (sender, orders) = mpsc::channel();
    // On a thread of its own, this ends even a game that hangs.
    std::thread::spawn(move || {
        while read_order().is_ok_and(|order| sender.send(order).is_ok()) {}
        std::process::exit(0)
    });
    let mut desk = Desk { program, contents: BTreeMap::new() };
    for (Order { job, mark, .. }, files) in orders {
        println!("{mark}");
        let answer = match (job, files.as_slice()) {
            (Job::Verify, [file]) => desk.verify(file, || println!("{mark}")),
            (Job::Describe, [file]) => desk.describe(file),
            (Job::Compare, [first, second]) => desk.compare([first, second]),
            _ => unreachable!("the server sends each job its files"),
        };
        // A content keeps the first fault that a game made with it.
        desk.contents.retain(|_, content| content.check().is_ok());
        println!("{mark}{}", serde_json::to_string(&answer).expect("an answer is plain data"));
    }
}

fn read_order() -> io::Result<(Order, Vec<Vec<u8>>)> {
    let (mut input, mut line) = (io::stdin().lock(), String::new());
    input.read_line(&mut line)?;
    let order: Order = serde_json::from_str(&line)?;
    let mut files: Vec<_> = order.sizes.iter().map(|&size| vec![0; size]).collect();
    files.iter_mut().try_for_each(|file| input.read_exact(file))?;
    Ok((order, files))
}

/// A fault's remedy is for the command line, so it is left out.
fn refused(reason: Reason) -> impl Fn(Fault) -> Refusal {
    move |Fault { mut problem, place, .. }| {
        problem.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let place = if place.starts_with("between") { format!(" {place}") } else { String::new() };
        reason.because(format!("{problem}{place}."))
    }
}

struct Desk<'a> {
    program: &'a Program<'a>,
    contents: BTreeMap<&'static str, Arc<Content>>,
}

impl<'a> Desk<'a> {
    fn game(&self, origin: &Origin) -> Result<&'a Cartridge, Refusal> {
        let game = self.program.games.iter().find(|game| game.about.id == origin.game);
        let id: String = origin.game.chars().take(40).collect();
        game.ok_or_else(|| Reason::OtherRules.because(format!("This server has no game {id:?}.")))
    }

    fn content(&mut self, game: &Cartridge) -> Result<Arc<Content>, Refusal> {
        if !self.contents.contains_key(game.about.id) {
            let content = (self.program.load)(game).map_err(|fault| {
                eprintln!("error: {fault}");
                Reason::Unavailable.because("The server cannot load this game.")
            })?;
            self.contents.insert(game.about.id, content);
        }
        Ok(self.contents[game.about.id].clone())
    }

    fn verify(&mut self, file: &[u8], show_life: impl Fn()) -> Result<Done, Refusal> {
        let recording = Recording::from_bytes(file).map_err(refused(Reason::Damaged))?;
        let (game, setup) = (self.game(&recording.origin)?, recording.origin.setup);
        recording.origin.check_game(game).map_err(refused(Reason::OtherRules))?;
        if let Some(objection) = recording.objection(&game.about) {
            return Err(Reason::Unranked.because(objection));
        } else if recording.span().1 > limits::TICKS {
            let hours = limits::TICKS / TICKS_PER_SECOND / 3600;
            return Err(Reason::TooLarge.because(format!("A run lasts at most {hours} hours.")));
        } else if !recording.is_tidy() {
            return Err(
                Reason::Altered.because("The recording is not as a finished run leaves it.")
            );
        }
        let (mut run, mut playback) =
            recording.play(game, self.content(game)?).map_err(refused(Reason::OtherRules))?;
        while playback.step(&mut run).map_err(refused(Reason::Altered))? {
            if run.ticks().is_multiple_of(TICKS_PER_SIGN_OF_LIFE) {
                show_life();
            }
        }
        run.content.check().map_err(refused(Reason::Crashed))?;
        if let Some(objection) = run.objection() {
            return Err(Reason::Unranked.because(objection));
        }
        let Tally { score, ticks, won } = Tally::of(&run);
        let [mode, difficulty] = setup.names(&game.about).map(String::from);
        let (game, rules) = (game.about.id.into(), game.about.rules);
        let entry = Entry { game, rules, mode, difficulty, score, ticks, won, ..Entry::default() };
        Ok(Done::Verified {
            entry,
            seed: setup.seed,
            fingerprint: xxhash_rust::xxh3::xxh3_64(file),
        })
    }

    /// One under other rules is kept too: a studio's testers have builds of every age.
    fn describe(&self, file: &[u8]) -> Result<Done, Refusal> {
        let Snapshot { origin, ticks, score, .. } =
            Snapshot::from_bytes(file).map_err(refused(Reason::Damaged))?;
        let (game, rules) = (self.game(&origin)?.about.id.into(), origin.rules);
        Ok(Done::Described(SnapshotInfo { game, rules, ticks, score, ..SnapshotInfo::default() }))
    }

    fn compare(&mut self, files: [&[u8]; 2]) -> Result<Done, Refusal> {
        let [first, second] =
            files.map(|file| Snapshot::from_bytes(file).map_err(refused(Reason::Damaged)));
        let (first, second) = (first?, second?);
        if first.origin.game != second.origin.game {
            return Err(Reason::OtherRules.because("The snapshots are of different games."));
        }
        let game = self.game(&first.origin)?;
        let (found, fault) = first.differences(&second, game, &self.content(game)?);
        let count = found.len() as u32;
        let differences = found.into_iter().take(MOST_DIFFERENCES).map(|difference| {
            let [first, second] = difference.values;
            FieldDifference { field: difference.field.chars().take(200).collect(), first, second }
        });
        let incomplete = fault.map(|fault| refused(Reason::OtherRules)(fault).message);
        Ok(Done::Compared(Comparison { differences: differences.collect(), count, incomplete }))
    }
}
