//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Intersect>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

fn game(run: &Run) -> &Intersect {
    run.game()
}

/// A run in which gargoyles hang still at these places.
fn among(places: &[(f32, f32)]) -> Run {
    let mut run = RIG.start(0, &[]);
    let game = run.game_mut::<Intersect>();
    let first = game.gargoyles[0].clone();
    let still = |&at: &(f32, f32)| Ball::new(at.into(), Vec2::ZERO, 1.0);
    game.gargoyles =
        places.iter().map(|at| Gargoyle { ball: still(at), ..first.clone() }).collect();
    run
}

/// Steers with keys to each point in turn, and gives the notes that were played.
fn steer(run: &mut Run, points: &[(i32, i32)]) -> Vec<Note> {
    let (lives, mut notes) = (game(run).lives, Vec::new());
    for &point in points {
        let began = run.ticks();
        while game(run).pen.fence.tip() != point.into() && game(run).lives == lives {
            let way = (IVec2::from(point) - game(run).pen.fence.tip()).signum();
            run.step_with(|hands| hands.tilt(Stick::MOVE, way.as_vec2()));
            notes.extend(run.sounds().filter_map(|voice| voice.note));
            assert!(run.ticks() < began + 600, "stuck on the way to {point:?}");
        }
    }
    run.step_with(|_| {});
    notes
}

/// Presses at the first place and drags through the others, at so many cells a second.
fn drag(run: &mut Run, places: &[(f32, f32)], speed: f32) {
    let mut at = Vec2::from(places[0]);
    for &place in places {
        let mut has_arrived = false;
        while !has_arrived {
            at = at.move_towards(place.into(), speed * DT);
            has_arrived = at == place.into();
            run.step_with(|hands| {
                hands.point_at(on_screen(at));
                hands.hold(Action::TAP, true);
            });
        }
    }
}

fn keep_holding(run: &mut Run, action: Action, seconds: f32) {
    (0..ticks_in(seconds)).for_each(|_| run.step_with(|hands| hands.hold(action, true)));
}

fn line(run: &Run) -> Vec<(i32, i32)> {
    game(run).pen.fence.line().iter().map(|&point| point.into()).collect()
}

fn area([a, b, c]: [IVec2; 3]) -> i64 {
    (b - a).perp_dot(c - a).into()
}

/// The panes and the dark regions make up the field, and every gargoyle is in the dark.
fn assert_is_whole(game: &Intersect) {
    let lit: i64 = game.panes.iter().map(|pane| area(pane.corners)).sum();
    let dark: i64 = game.territory.open().iter().map(Region::doubled_area).sum();
    assert_eq!(lit + dark, i64::from(2 * CELLS.x * CELLS.y));
    for at in game.gargoyles.iter().map(|gargoyle| gargoyle.ball.at.get()) {
        assert!(game.territory.region_at(at).is_some());
        for pane in &game.panes {
            assert!(area(pane.corners) > 0 && !pane.corners.map(|it| it.as_vec2()).contains(at));
        }
    }
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
#[ignore = "plays many runs"]
fn slow_the_bot_wins_nine_seeds_in_ten_and_doing_nothing_loses() {
    for difficulty in DIFFICULTIES {
        let wins = RIG.wins(100, &[difficulty], Driver::Bot);
        assert!(wins >= 90, "{difficulty}: {wins}");
        let run = RIG.play(1, &[difficulty], Driver::Idle);
        assert_eq!((run.outcome(0), run.score()), (Outcome::Lost, 0));
    }
}

#[test]
#[ignore = "plays many runs"]
fn slow_in_the_endless_mode_the_bot_goes_past_six_windows_and_far_outscores_random_input() {
    for seed in 0..3 {
        let [bot, random] =
            [Driver::Bot, Driver::Random].map(|it| RIG.play(seed, &["endless"], it));
        assert!(game(&bot).level > 6 && bot.outcome(0) == Outcome::Lost);
        assert!(bot.score() > 5 * random.score());
    }
}

#[test]
fn no_captured_area_ever_holds_a_gargoyle() {
    let mut captures = 0;
    for (seed, driver) in (0..40).map(|seed| (seed, Driver::Random)).chain([(0, Driver::Bot)]) {
        let mut panes = 0;
        RIG.watch(seed, &["easy"], driver, |run| {
            let is_new = std::mem::replace(&mut panes, game(run).panes.len()) < panes;
            captures += u32::from(is_new);
            if is_new || run.ticks() % 30 == 0 {
                assert_is_whole(game(run));
            }
        });
    }
    assert!(captures > 200, "{captures}");
}

#[test]
fn the_side_without_a_gargoyle_is_captured() {
    for (gargoyle, percent) in [((10.0, 5.0), 25), ((45.0, 20.0), 100)] {
        let mut run = among(&[gargoyle]);
        steer(&mut run, &[(27, 13), (54, 13)]);
        assert_eq!(game(&run).territory.percent_captured(), percent);
        assert_is_whole(game(&run));
    }
}

#[test]
fn a_line_between_gargoyles_is_a_wall_at_which_later_lines_end() {
    let mut run = among(&[(10.0, 5.0), (45.0, 5.0)]);
    steer(&mut run, &[(27, 0)]);
    assert_eq!((game(&run).territory.open().len(), run.score()), (2, 0));
    steer(&mut run, &[(54, 0), (54, 20), (27, 20)]);
    assert_eq!(game(&run).territory.doubled_area_captured(), 2 * 27 * 7);

    // A key that is still held does not begin a line on the wall's other side.
    let mut run = among(&[(10.0, 5.0), (45.0, 5.0)]);
    steer(&mut run, &[(27, 0), (54, 0), (54, 20)]);
    keep_holding(&mut run, Action::LEFT, 3.0);
    assert_eq!(line(&run), [(27, 20)]);
}

#[test]
fn a_spiral_of_over_two_hundred_sides_is_captured() {
    // It winds inwards along toothed coils, and out again between them.
    let arm = |inset: i32| {
        let mut points = vec![(0, inset)];
        for near in [inset, inset + 5] {
            let (right, bottom) = (CELLS.x - near, CELLS.y - near);
            let teeth = |y: i32| (14..40).map(move |x| [(x, y + x % 2), (x, y + 1 - x % 2)]);
            points.extend(teeth(near).flatten());
            points.extend([
                (right, near),
                (right, bottom),
                (near + 3, bottom),
                (near + 3, near + 5),
            ]);
        }
        points
    };
    let spiral: Vec<_> = arm(4).into_iter().chain(arm(2).into_iter().rev()).collect();
    let mut run = among(&[(1.5, 25.5)]);
    steer(&mut run, &[(0, 27)]);
    steer(&mut run, &spiral);
    assert!(game(&run).panes.len() + 2 > 200 && game(&run).lives == 4);
    assert_is_whole(game(&run));
}

#[test]
fn a_gargoyle_that_touches_the_unfinished_line_costs_a_life() {
    let mut run = among(&[(20.0, 22.0)]);
    steer(&mut run, &[(27, 10)]);
    run.game_mut::<Intersect>().gargoyles[0].ball.velocity = Vec2::X * 10.0;
    run.wait(0.55);
    assert_eq!(game(&run).lives, 4);
    run.wait(0.1);
    assert_eq!((game(&run).lives, line(&run)), (3, vec![(27, 27)]));
}

#[test]
fn going_back_or_reeling_in_undoes_the_line() {
    let mut run = among(&[(5.0, 5.0)]);
    steer(&mut run, &[(27, 20), (30, 17), (35, 17), (30, 17), (28, 19)]);
    assert_eq!(line(&run), [(27, 27), (27, 20), (28, 19)]);
    keep_holding(&mut run, pen::REEL_IN, 1.0);
    assert_eq!(line(&run), [(27, 27)]);
}

#[test]
fn a_wobbly_drag_gives_straight_lines_at_any_speed() {
    for speed in [8.0, 25.0, 60.0] {
        let mut run = among(&[(50.0, 5.0)]);
        let wobbly =
            [(10.2, 26.6), (10.7, 22.0), (9.4, 18.0), (10.0, 14.0), (16.0, 13.4), (22.0, 14.3)];
        drag(&mut run, &wobbly, speed);
        keep_holding(&mut run, Action::TAP, 2.0);
        assert_eq!(line(&run), [(10, 27), (10, 14), (22, 14)], "at {speed}");
        drag(&mut run, &[(22.0, 14.3), (30.0, 6.0)], speed);
        keep_holding(&mut run, Action::TAP, 2.0);
        assert!(line(&run).len() == 4 && line(&run)[3].1 <= 7, "{:?}", line(&run));
    }
}

#[test]
fn dragging_back_undoes_and_letting_go_runs_on() {
    let mut run = among(&[(50.0, 5.0)]);
    drag(&mut run, &[(10.0, 27.0), (10.0, 14.0), (20.0, 14.0), (10.4, 14.5), (10.6, 20.0)], 15.0);
    run.wait(1.0);
    assert_eq!(line(&run), [(10, 27), (10, 20)]);
    drag(&mut run, &[(10.0, 20.0), (10.0, 17.0)], 15.0);
    run.wait(2.0);
    assert_eq!(game(&run).territory.doubled_area_captured(), 2 * 10 * 27);
}

#[test]
fn the_pointer_draws_and_undoes_no_faster_than_keys() {
    let cells_moved = |is_pointer: bool, y: f32, key| {
        let mut run = among(&[(50.0, 5.0)]);
        steer(&mut run, &[(27, 27), (27, 10)]);
        run.wait(1.0);
        if is_pointer {
            drag(&mut run, &[(27.0, 10.0), (27.0, y)], 1e4);
        }
        keep_holding(&mut run, if is_pointer { Action::TAP } else { key }, 0.2);
        (game(&run).pen.fence.tip().y - 10).abs()
    };
    for (y, key) in [(1.0, Action::UP), (25.0, Action::DOWN)] {
        let [keys, pointer] = [false, true].map(|it| cells_moved(it, y, key));
        assert!(keys >= 3 && (keys..=keys + 1).contains(&pointer), "{keys} and {pointer} cells");
    }
}

#[test]
fn a_tap_draws_straight_out_from_the_nearest_wall() {
    let mut run = among(&[(50.0, 5.0)]);
    drag(&mut run, &[(20.3, 6.0)], 1.0);
    run.wait(2.5);
    assert_eq!(game(&run).territory.doubled_area_captured(), 2 * 20 * 27);
}

#[test]
fn daring_scores_more_for_the_same_area() {
    let score = |gargoyle, points: &[_]| {
        let mut run = among(&[gargoyle]);
        points.chunks(2).for_each(|part| _ = steer(&mut run, part));
        assert_eq!(game(&run).territory.doubled_area_captured(), 2 * 20 * 27);
        run.score()
    };
    let at_once = score((50.0, 5.0), &[(20, 27), (20, 0)]);
    assert!(at_once > score((50.0, 5.0), &[(10, 27), (10, 0), (20, 0), (20, 27)]));
    let winding = [(20, 27), (20, 20), (25, 20), (25, 15), (15, 15), (15, 10), (20, 10), (20, 0)];
    assert!(at_once < score((50.0, 5.0), &winding));
    assert!(at_once < score((21.5, 5.0), &[(20, 27), (20, 0)]));
}

#[test]
fn each_window_needs_its_share_and_has_more_and_faster_gargoyles() {
    let (mut flocks, mut was_short) = (Vec::new(), false);
    let run = RIG.watch(1, &[], Driver::Bot, |run| {
        let game = game(run);
        if game.level as usize == flocks.len() {
            flocks.push((game.gargoyles.len(), game.gargoyles[0].ball.velocity.length()));
        }
        let is_done = game.shown_percent.target() >= game.goal() as f32;
        assert_eq!(game.admiring.is_some(), is_done);
        was_short |= !is_done && game.territory.percent_captured() > 50;
    });
    assert!(flocks.len() == 6 && was_short && run.outcome(0) == Outcome::Won);
    assert!(flocks.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
}

#[test]
fn a_line_plays_the_low_root_at_both_ends_and_moves_on_to_the_next_chord() {
    let (mut run, mut chords) = (among(&[(50.0, 5.0)]), CHORDS);
    for points in [[(10, 27), (10, 0)], [(15, 0), (15, 27)]] {
        assert_eq!(steer(&mut run, &points), [chords.chord().root().octave_down(); 2]);
        chords.advance();
        assert_eq!(game(&run).chords, chords);
    }
}

#[test]
fn bounces_play_every_note_of_the_chord_and_no_other() {
    let (mut run, mut notes) = (RIG.start(1, &[]), std::collections::BTreeSet::new());
    for _ in 0..ticks_in(60.0) {
        run.step_by(Driver::Idle);
        notes.extend(run.sounds().filter_map(|voice| voice.note));
    }
    assert!(notes.into_iter().eq(CHORDS.chord().notes()));
}
