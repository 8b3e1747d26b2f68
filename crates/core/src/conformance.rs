//! The checks that every game must pass for replays, snapshots and rollback to work.

use crate::canvas::DisplayList;
use crate::effects::Effects;
use crate::hearing::Soundscape;
use crate::input::Inputs;
use crate::replay::{Origin, Recorder, Recording, Snapshot};
use crate::run::{Cartridge, Driver, Run, Setup};
use crate::ui::{Kind, Tree, Use};
use crate::{Content, Fault, Game, Random};
use std::sync::Arc;

const TICKS: u32 = 600;

/// Plays every mode, difficulty and number of players, with random input and with the bot.
///
/// Each run must keep its numbers finite, and reach the same states when it is rolled back on every
/// tick, saved and restored, drawn or not drawn, and replayed from its recording.
pub fn check<G: Game>(content: &Arc<Content>) -> Result<(), Fault> {
    let cartridge = Cartridge::of::<G>();
    let about = &cartridge.about;
    let mut seed = 0;
    for mode in 0..about.modes.len().max(1) as u8 {
        for difficulty in 0..about.difficulties.len().max(1) as u8 {
            for players in about.players.clone() {
                for driver in [Driver::Random, Driver::Bot] {
                    seed += 1;
                    let setup = Setup { seed, mode, difficulty, players };
                    check_run::<G>(&cartridge, content, setup, driver)
                        .map_err(|fault| fault.in_file(format!("{setup:?}, {driver:?} input")))?;
                }
            }
        }
    }
    Ok(())
}

fn check_run<G: Game>(
    cartridge: &Cartridge,
    content: &Arc<Content>,
    setup: Setup,
    driver: Driver,
) -> Result<(), Fault> {
    let start = || cartridge.start(content.clone(), setup);
    let (mut plain, mut rolled, mut restored, mut drawn) = (start(), start(), start(), start());
    let origin = Origin::of(&plain, None);
    let mut recorder = Recorder::new(&plain, origin.clone());
    let (mut list, mut effects, mut soundscape, mut tree) =
        (DisplayList::default(), Effects::default(), Soundscape::default(), Tree::default());

    while plain.ticks() < TICKS && !plain.is_over() {
        let inputs = drive(&mut plain, driver, &mut tree);
        recorder.step(&mut plain, &inputs);
        let (tick, hash) = (plain.ticks(), plain.hash());
        let same = |run: &mut Run, problem: &str, remedy: &str| {
            let fault = || Fault::new(problem, remedy).at(format!("tick {tick}"));
            if run.hash() == hash { Ok(()) } else { Err(fault()) }
        };
        check_finite(plain.game::<G>()).map_err(|fault| fault.at(format!("tick {tick}")))?;

        drawn.viewer = (tick % u32::from(setup.players)) as u8;
        drawn.draw(&mut list, &effects, tick - 1, 0.5);
        drawn.listen(&mut soundscape);
        drawn.ui(&mut tree);
        drawn.step(&inputs);
        effects.add(tick, drawn.cues());
        same(
            &mut drawn,
            "two runs with the same input differ when one of them is drawn",
            "Take chance only from `tick.random`, use BTreeMap for HashMap, and change nothing in `draw`.",
        )?;

        let before = rolled.state.clone();
        let wrong_guess = rolled.drive(Driver::Random);
        rolled.step(&wrong_guess);
        rolled.state = before;
        rolled.step(&inputs);
        let remedy = "Keep all state in the game's struct, with nothing shared between clones.";
        same(&mut rolled, "the run differs after a rollback", remedy)?;

        if tick.is_multiple_of(20) {
            let bytes = Snapshot::of(&restored, origin.clone()).to_bytes();
            restored = Snapshot::from_bytes(&bytes)?.resume(cartridge, content.clone())?;
        }
        let own_inputs = drive(&mut restored, driver, &mut tree);
        restored.step(&own_inputs);
        let remedy = "Serialise every field, and keep the bot's plans in `hands.memory()`.";
        same(&mut restored, "the run differs after a snapshot is restored", remedy)?;
        content.check()?;
    }
    replay(cartridge, content, &recorder.recording(&mut plain).to_bytes()).map(drop)
}

/// Random input also uses the game's widgets, which `sim`'s cannot: it may not look at the game.
fn drive(run: &mut Run, driver: Driver, tree: &mut Tree) -> Inputs {
    let (mut inputs, mut random) =
        (run.drive(driver), Random::with_stream(run.setup.seed, run.ticks().into()));
    if driver == Driver::Random && random.chance(0.2) {
        let is_second = run.about.second_screen && random.chance(0.5);
        if is_second {
            run.second_screen(tree)
        } else {
            run.ui(tree)
        }
        inputs[0].used =
            random.pick(tree.nodes.iter().filter(|node| node.kind.is_control())).map(|node| {
                let value = match node.kind {
                    Kind::Slider { min, max, .. } => random.whole(min..=max),
                    Kind::Choice { count, .. } => random.below(count) as i32,
                    _ => random.whole(0..=1),
                };
                Use { widget: node.id, value, ..Use::default() }
                    .with_text(["", "Zoë"][random.below(2) as usize])
            });
    }
    inputs
}

/// Plays a recording to its end, checking its hashes on the way.
pub fn replay(
    cartridge: &Cartridge,
    content: &Arc<Content>,
    recording: &[u8],
) -> Result<Run, Fault> {
    let (mut run, mut playback) =
        Recording::from_bytes(recording)?.play(cartridge, content.clone())?;
    while playback.step(&mut run)? {}
    Ok(run)
}

/// NaN has different bits on different processors, so one in the state breaks its hash.
fn check_finite(game: &impl Game) -> Result<(), Fault> {
    let text = ron::to_string(game).map_err(|e| Fault::new(e, "Make the state plain data."))?;
    let (mut field, mut word_start, mut in_string, mut escaped) = ("", 0, false, false);
    for (index, letter) in text.char_indices() {
        if in_string {
            (in_string, escaped) = (escaped || letter != '"', !escaped && letter == '\\');
        } else if !letter.is_alphanumeric() && letter != '_' {
            let word = &text[word_start..index];
            if letter == ':' {
                field = word;
            } else if matches!(word, "NaN" | "inf") {
                let remedy = "Look for a division by zero, or `normalize` on a zero vector.";
                return Err(Fault::new(format!("the field `{field}` holds {word}"), remedy));
            }
            in_string = letter == '"';
        } else {
            continue;
        }
        word_start = index + letter.len_utf8();
    }
    Ok(())
}
