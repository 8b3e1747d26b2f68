//! Stories that are played by scripts.

mod calming;
mod chapters;
mod families;
mod teacher;

use crate::Birds;
use crate::comparing::Comparing;
use crate::scene::Scene;
use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Run};
use firecrest::ui::Tree;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Birds>> = LazyLock::new(|| Rig::new().unwrap());

const CALMING: u32 = 2;
const FIRST_FAMILY: u32 = 3;

fn game(run: &Run) -> &Birds {
    run.game()
}

fn title(content: &Content, chapter: u32) -> &str {
    &Scene::chapters(content)[chapter as usize].title
}

/// A run in which the teacher has just picked a chapter.
fn start_at(rig: &Rig<Birds>, chapter: u32) -> Run {
    let mut run = rig.start(1, &[]);
    run.step_with(|hands| hands.click(title(&rig.content, chapter)));
    assert_eq!(game(&run).chapter(), chapter);
    run
}

/// Nobody does anything until something is so. Gives the lines that were said.
fn wait_until(run: &mut Run, is_so: impl Fn(&Birds) -> bool) -> Vec<String> {
    let (limit, mut lines) = (run.ticks() + ticks_in(60.0), Vec::new());
    while !is_so(game(run)) {
        assert!(run.ticks() < limit, "it never happened, after {lines:?}");
        run.step_with(|_| {});
        note_line(run, &mut lines);
    }
    lines
}

fn note_line(run: &Run, lines: &mut Vec<String>) {
    if let Some(line) = run.line().filter(|&line| lines.last().is_none_or(|last| last != line)) {
        lines.push(line.into());
    }
}

fn awaits_answer(game: &Birds) -> bool {
    game.story.state.comparing().is_some_and(Comparing::awaits_answer)
}

/// Each widget's label, and whether it is enabled.
fn widgets(run: &Run, screen: fn(&Run, &mut Tree)) -> Vec<(String, bool)> {
    let mut tree = Tree::default();
    screen(run, &mut tree);
    tree.nodes.iter().map(|node| (tree.label(node).into(), node.enabled)).collect()
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn every_line_has_a_recording() {
    let unrecorded: Vec<_> = RIG.content.utterances().filter(|line| line.sound.is_none()).collect();
    assert!(RIG.content.utterances().count() > 50 && unrecorded.is_empty(), "{unrecorded:?}");
}

#[test]
fn the_bot_hears_the_whole_story_in_six_to_eight_minutes() {
    let mut ticks = [0; 8];
    let run = RIG.watch(1, &[], Driver::Bot, |run| ticks[game(run).chapter() as usize] += 1);
    println!("ticks in each chapter: {ticks:?}");
    assert_eq!(run.outcome(0), Outcome::Won);
    assert!((ticks_in(360.0)..ticks_in(480.0)).contains(&run.ticks()), "{ticks:?}");
    assert!(ticks.iter().all(|&ticks| ticks > ticks_in(15.0)), "{ticks:?}");
}

#[test]
fn exploring_and_calming_wait_for_people_and_give_hints() {
    for (chapter, hint) in [(0, "Take a few steps"), (CALMING, "Take tiny steps")] {
        let (mut run, mut lines) = (start_at(&RIG, chapter), Vec::new());
        for _ in 0..ticks_in(120.0) {
            run.step_by(Driver::Idle);
            note_line(&run, &mut lines);
        }
        assert_eq!(game(&run).chapter(), chapter);
        assert!(lines.iter().any(|line| line.starts_with(hint)), "{lines:?}");
    }
}

#[test]
fn the_keyboard_alone_can_calm_the_bird() {
    let mut run = start_at(&RIG, CALMING);
    wait_until(&mut run, |game| game.rings().is_some());
    while let Some(rings) = game(&run).rings() {
        let way = (rings.center() - game(&run).floor.people()[0].at.get()).signum();
        run.step_with(|hands| {
            hands.steer(Action::LEFT, Action::RIGHT, way.x);
            hands.steer(Action::UP, Action::DOWN, way.y);
        });
        assert!(run.ticks() < ticks_in(30.0));
    }
    assert!(run.played("sounds/calm"));
}
