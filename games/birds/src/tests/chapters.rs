use super::*;
use crate::teacher::{RESTART, SKIP};

/// Random walking and marking, or the bot's, which gets further into a chapter.
fn meddle(run: &mut Run, random: &mut Random, ticks: u32) {
    let (chapter, by_bot) = (game(run).chapter(), random.chance(0.5));
    let mut at = Vec2::ZERO;
    for _ in 0..ticks {
        // The story must go on, to be interrupted.
        if game(run).chapter() != chapter || chapter == 7 && game(run).story.state.closed.is_some()
        {
            return;
        }
        if by_bot {
            run.step_by(Driver::Bot);
            continue;
        }
        if random.chance(0.05) {
            at = random.point_in(Rect::new(0.0, 0.0, 960.0, 540.0));
        }
        run.step_with(|hands| {
            hands.reach_for(at, 400.0);
            hands.track(7, at);
            hands.hold(TrackedFloor::STAND_IN, random.chance(0.01));
            hands.hold(crate::teacher::MARK_RIGHT, random.chance(0.02));
            hands.hold(crate::teacher::MARK_WRONG, random.chance(0.02));
        });
    }
}

/// The story of a run that has never left the first chapter, and enters another on a tick.
fn first_entry(untouched: &mut Run, seed: u64, chapter: u32, tick: u32) -> Chapters<Scene> {
    while untouched.ticks() < tick - 1 {
        untouched.step_by(Driver::Idle);
    }
    let mut fresh = RIG.start(seed, &[]);
    fresh.copy(untouched);
    assert_eq!(game(&fresh).chapter(), 0);
    fresh.step_with(|hands| hands.click(title(&RIG.content, chapter)));
    game(&fresh).story.clone()
}

fn check_entries(seed: u64, jumps: u32) -> Vec<u32> {
    let (mut run, mut untouched, mut random) =
        (RIG.start(seed, &[]), RIG.start(seed, &[]), Random::new(seed));
    let (mut entered, mut lines_cut) = (Vec::new(), 0);
    for _ in 0..jumps {
        let ticks = if random.chance(0.2) { random.below(3) } else { random.below(1800) };
        meddle(&mut run, &mut random, ticks);
        run.step_with(|_| {});
        lines_cut += u32::from(run.line().is_some());
        let (from, any) = (game(&run).chapter(), random.below(8));
        let (way, by_key) = (random.below(3), random.chance(0.5));
        let to = [(from + 1).min(7), from, any][way as usize];
        run.step_with(|hands| match (way, by_key) {
            (0, true) if from < 7 => _ = hands.press(SKIP),
            (0, false) if from < 7 => hands.click("Skip the chapter"),
            (1, true) => _ = hands.press(RESTART),
            (1, false) => hands.click("Restart the chapter"),
            _ => hands.click(title(&RIG.content, to)),
        });
        assert_eq!(run.line(), None, "seed {seed}");
        assert_eq!(
            game(&run).story,
            first_entry(&mut untouched, seed, to, run.ticks()),
            "seed {seed}"
        );
        entered.push(to);
    }
    assert!(lines_cut > 0, "no jump came during a line");
    entered
}

#[test]
fn every_entry_is_like_the_first() {
    let entered: Vec<_> = (0..3).flat_map(|seed| check_entries(seed, 16)).collect();
    assert!((0..8).all(|chapter| entered.contains(&chapter)), "{entered:?}");
}

#[test]
#[ignore = "slow"]
fn slow_every_entry_is_like_the_first() {
    (3..20).for_each(|seed| _ = check_entries(seed, 25));
}

#[test]
fn a_chapter_that_follows_by_itself_begins_as_cleanly() {
    let mut run = start_at(&RIG, 1);
    wait_until(&mut run, |game| game.chapter() == CALMING);
    assert_eq!(game(&run).story, first_entry(&mut RIG.start(1, &[]), 1, CALMING, run.ticks()));
}

#[test]
fn skipping_the_last_chapter_ends_the_story() {
    let mut run = start_at(&RIG, 7);
    run.step_with(|hands| _ = hands.press(SKIP));
    assert_eq!(run.outcome(0), Outcome::Won);
}
