//! Recordings and snapshots. The input is a file's body, since no mutation would get past its checksum.

use crate::{GAMES, Game};
use firecrest_core::canvas::DisplayList;
use firecrest_core::effects::Effects;
use firecrest_core::hearing::Soundscape;
use firecrest_core::replay::{Origin, Recorder, Recording, Snapshot};
use firecrest_core::run::{Driver, Run, Setup};
use firecrest_core::ui::Tree;

const HEADER: usize = 28;
const MOST_TICKS: u32 = 180;

fn sealed(magic: &[u8], body: &[u8]) -> Vec<u8> {
    let [length, checksum] = [body.len() as u64, xxhash_rust::xxh3::xxh3_64(body)];
    [magic, &1u32.to_le_bytes(), &length.to_le_bytes(), &checksum.to_le_bytes(), body].concat()
}

/// Asks a run for all that a host does.
pub fn show(run: &Run) {
    run.draw(&mut DisplayList::default(), &Effects::default(), run.ticks(), 0.5);
    run.ui(&mut Tree::default());
    run.listen(&mut Soundscape::default());
    run.score();
}

pub fn recording(body: &[u8]) {
    _ = Recording::from_bytes(body);
    let Ok(recording) = Recording::from_bytes(&sealed(b"FCRECORD", body)) else { return };
    let Some(game) = Game::named(&recording.origin.game) else { return };
    let (cartridge, content) = (&game.cartridge, &game.loaded().content);
    _ = (recording.is_tidy(), recording.objection(&cartridge.about));
    _ = recording.clone().resume(cartridge, content.clone());
    let Ok((mut run, mut playback)) = recording.play(cartridge, content.clone()) else { return };
    // A game takes any input. Its state it can trust, so one that was made up is only read.
    if run.hash() != run_of(game, playback.recording().origin.setup).hash() {
        return;
    }
    // The hashes are passed over, or hardly any input would be played for more than a second.
    while let Some(inputs) = playback.inputs(&run).filter(|_| run.ticks() < MOST_TICKS) {
        run.step(&inputs);
        if run.is_over() {
            break;
        }
    }
    show(&run);
    _ = playback.seek(&mut run, 2);
}

pub fn snapshot(body: &[u8]) {
    _ = Snapshot::from_bytes(body);
    let Ok(snapshot) = Snapshot::from_bytes(&sealed(b"FCSNAPSH", body)) else { return };
    let Some(game) = Game::named(&snapshot.origin.game) else { return };
    let Ok(mut run) = snapshot.resume(&game.cartridge, game.loaded().content.clone()) else {
        return;
    };
    run.hash();
    run.state.differences(&run.state.clone());
}

fn run_of(game: &Game, setup: Setup) -> Run {
    game.cartridge.start(game.loaded().content.clone(), setup)
}

/// Each mode of each game, after some play by the bot and at random.
fn played() -> impl Iterator<Item = (Run, Recorder)> {
    GAMES.iter().flat_map(|game| {
        let about = &game.cartridge.about;
        let modes = 0..about.modes.len().max(1) as u8;
        let ways = modes.flat_map(|mode| [(mode, Driver::Bot), (mode, Driver::Random)]);
        ways.map(move |(mode, driver)| {
            let mut run = run_of(game, Setup { mode, ..Setup::new(about, 1) });
            let mut recorder = Recorder::new(&run, Origin::of(&run, None));
            for _ in 0..MOST_TICKS {
                let inputs = run.drive(driver);
                recorder.step(&mut run, &inputs);
            }
            (run, recorder)
        })
    })
}

pub fn recordings() -> Vec<Vec<u8>> {
    let files = played().map(|(mut run, recorder)| recorder.recording(&mut run).to_bytes());
    files.map(|file| file[HEADER..].into()).collect()
}

pub fn snapshots() -> Vec<Vec<u8>> {
    let files = played().map(|(run, _)| Snapshot::of(&run, Origin::of(&run, None)).to_bytes());
    files.map(|file| file[HEADER..].into()).collect()
}
