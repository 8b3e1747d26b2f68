//! The guide, and whole visits.

use super::*;
use crate::controls::USE;
use crate::exhibits::Item;
use crate::script::Script;
use std::collections::{BTreeMap, BTreeSet};

fn script() -> &'static Script {
    RIG.content.get()
}

fn topics() -> impl Iterator<Item = &'static Remarks> {
    script()
        .remarks
        .values()
        .chain(script().later.values())
        .chain(script().hints.iter().map(|hint| &hint.1))
}

fn is_remarking_on(run: &Run, event: Event) -> bool {
    script().remarks[&event]
        .lines
        .iter()
        .any(|remark| Some(remark.line) == game(run).guide.narrator.line())
}

/// Checks on every tick that nothing has left the room, and that no line has come back too soon.
/// Gives the run, and how many times a line was repeated.
fn visit(seed: u64, driver: Driver, seconds: f32) -> (Run, u32) {
    let cooldown = |topic: &'static Remarks| {
        topic.lines.iter().map(|remark| (remark.line, remark.cooldown.unwrap_or(topic.cooldown)))
    };
    let cooldowns: BTreeMap<_, _> = topics().flat_map(cooldown).collect();
    let (mut run, mut began, mut latest, mut repeats) =
        (RIG.start(seed, &[]), BTreeMap::new(), None, 0);
    while !run.is_over() && run.ticks() < ticks_in(seconds) {
        run.step_by(driver);
        assert_all_inside(&run);
        let line = game(&run).guide.narrator.line();
        if let Some(line) = line.filter(|_| line != latest)
            && let Some(before) = began.insert(line, run.ticks())
        {
            assert!(run.ticks() - before >= ticks_in(cooldowns[&line]), "{:?}", run.line());
            repeats += 1;
        }
        latest = line;
    }
    (run, repeats)
}

#[test]
fn conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn every_line_is_different_and_has_a_recording() {
    let remarks = topics().flat_map(|topic| &topic.lines).map(|remark| remark.line);
    let lines: Vec<_> = remarks.chain(script().story_lines().map(|(_, line)| line)).collect();
    assert!(lines.len() >= 140 && BTreeSet::from_iter(&lines).len() == lines.len());
    assert!(script().remarks.values().all(|topic| topic.lines.len() >= 2));
    for utterance in lines.into_iter().map(|line| RIG.content.utterance(line)) {
        assert!(utterance.sound.is_some(), "{}", utterance.text);
    }
}

#[test]
fn a_rare_line_cuts_in_at_once_on_a_common_one() {
    let mut run = start();
    act(&mut run, &[Step::Take(Item::Cheese), Step::Toss, Step::Toss]);
    run.game_mut::<OneRoom>().guide.narrator.hush();
    run.step_with(|hands| hands.hold(crate::controls::THROW, true));
    while !is_remarking_on(&run, Event::Throw) {
        run.step_by(Driver::Idle);
        assert!(run.ticks() < 3000);
    }
    run.step_with(|hands| hands.hold(USE, true));
    assert!(is_remarking_on(&run, Event::Juggle), "{:?}", run.line());
}

#[test]
fn the_rarest_event_during_the_story_is_remarked_on_after_it() {
    let story: Vec<_> = script().story[1..=2].iter().flat_map(|scene| &scene.lines).collect();
    let is_telling =
        |run: &Run| story.iter().any(|&&line| game(run).guide.narrator.line() == Some(line));
    // During the first line another is due, and during the last none is.
    for &during in [story[0], story[story.len() - 1]] {
        let mut run = start();
        act(&mut run, &[Step::Take(Item::Cheese)]);
        run.game_mut::<OneRoom>().guide.found = script().story[2].found;
        while game(&run).guide.narrator.line() != Some(during) {
            run.step_by(Driver::Idle);
        }
        let (mut effort, mut is_caught) = (Effort::default(), false);
        while !is_caught {
            // The bot would wait for him to finish.
            let mut seen = game(&run).clone();
            seen.guide.narrator.hush();
            run.step_with(|hands| is_caught = perform(&seen, hands, Step::Toss, &mut effort));
        }
        let mut later = Vec::new();
        while is_telling(&run) {
            run.step_with(|hands| hands.hold(USE, true));
            later.extend(game(&run).room.events.clone());
        }
        assert!(later.contains(&Event::Drop), "{later:?}");
        assert!(is_remarking_on(&run, Event::Catch), "{:?}", run.line());
    }
}

#[test]
fn doing_nothing_brings_hints_and_never_the_ending() {
    let mut run = start();
    let mut heard = BTreeSet::new();
    for _ in 0..600 {
        run.wait(1.0);
        heard.extend(game(&run).guide.narrator.line());
    }
    assert!(script().hints.iter().all(|(_, hint)| heard.contains(&hint.lines[0].line)));
    assert!(!run.is_over() && run.score() < 10, "{}", run.score());
}

#[test]
#[ignore = "slow"]
fn slow_the_bot_reaches_the_ending_and_no_line_repeats_inside_its_cooldown() {
    for seed in 0..std::env::var("SEEDS").map_or(2, |seeds| seeds.parse().unwrap()) {
        let (run, _) = visit(seed, Driver::Bot, 480.0);
        println!("seed {seed}: {} ticks", run.ticks());
        assert_eq!(run.outcome(0), Outcome::Won, "seed {seed} found {}", run.score());
        assert_eq!(game(&run).guide.door.target(), 1.0);
    }
}

#[test]
#[ignore = "slow"]
fn slow_no_line_repeats_inside_its_cooldown_under_random_input() {
    let (_, repeats) = visit(1, Driver::Random, 420.0);
    assert!(repeats > 0, "it is too short to tell");
}
