//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Starship>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// A run in which these aliens hang still, and no wave comes.
fn facing(aliens: &[(Kind, Vec2)]) -> Run {
    let mut run = RIG.start(0, &[]);
    let game = run.game_mut::<Starship>();
    game.aliens = aliens.iter().map(|&(kind, at)| Alien::new(kind, at)).collect();
    (game.pace, game.waves.rest) = (0.0, Timer::new(&0, 999.0));
    run.step_with(|_| {});
    run
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_wins_nine_seeds_in_ten_and_doing_nothing_loses() {
    for difficulty in DIFFICULTIES {
        let wins = RIG.wins(100, &[difficulty], Driver::Bot);
        assert!(wins >= 90, "{difficulty}: {wins}");
        for seed in 0..10 {
            let run = RIG.play(seed, &[difficulty], Driver::Idle);
            assert_eq!((run.outcome(0), run.score()), (Outcome::Lost, 0));
        }
    }
}

#[test]
fn the_ship_follows_the_mouse_and_fires_on_a_click() {
    let mut run = facing(&[]);
    run.step_with(|hands| hands.point_at(vec2(300.0, 100.0)));
    assert_eq!(run.game::<Starship>().ship.at.get(), vec2(300.0, 100.0) + AHEAD);
    assert!(run.game::<Starship>().bolts.is_empty());
    run.step_with(|hands| hands.hold(FIRE, true));
    assert_eq!(run.game::<Starship>().bolts.len(), 1);
    assert!(run.played("sounds/laser"));
}

#[test]
fn six_waves_come_each_after_the_last_is_cleared() {
    let mut begun = 0;
    let run = RIG.watch(1, &[], Driver::Bot, |run| {
        let game = run.game::<Starship>();
        assert!(game.waves.begun() == begun || game.aliens.is_empty());
        begun = game.waves.begun();
    });
    assert_eq!((begun, run.outcome(0)), (6, Outcome::Won));
}

#[test]
fn an_alien_at_the_back_line_breaks_a_cell_and_the_queen_breaks_all() {
    for (kind, cells, outcome) in
        [(Kind::Manta, 2, Outcome::Playing), (Kind::Queen, 0, Outcome::Lost)]
    {
        assert_eq!(facing(&[(kind, vec2(BACK_LINE + 120.0, 80.0))]).game::<Starship>().shield, 3);
        let run = facing(&[(kind, vec2(BACK_LINE + 20.0, 80.0))]);
        assert_eq!(
            (run.game::<Starship>().shield, run.outcome(0), run.score()),
            (cells, outcome, 0)
        );
    }
}

#[test]
fn the_score_is_the_aliens_shot() {
    let mut run = facing(&[(Kind::Manta, vec2(500.0, 270.0)), (Kind::Crab, vec2(700.0, 270.0))]);
    (0..120).for_each(|_| run.step_with(|hands| hands.hold(FIRE, true)));
    assert_eq!((run.score(), run.game::<Starship>().aliens.len()), (2, 0));
}

#[test]
fn a_bolt_of_any_speed_hits_the_first_alien_in_its_way() {
    for speed in [BOLT_SPEED, 30_000.0, 1e6] {
        let mut run = facing(&[(Kind::Manta, vec2(800.0, 90.0)), (Kind::Manta, vec2(500.0, 90.0))]);
        run.game_mut::<Starship>().bolts.push((Moving::new(vec2(200.0, 90.0)), Vec2::X * speed));
        run.wait(1.0);
        let left: Vec<f32> = run.game::<Starship>().aliens.iter().map(|it| it.at.get().x).collect();
        assert_eq!(left, [800.0], "at {speed}");
    }
}

#[test]
fn hitboxes_follow_the_sprites() {
    let crab = Alien::new(Kind::Crab, Vec2::ZERO).shape(&RIG.content);
    let (claw, between_the_claws) = (vec2(-16.0, -37.0), vec2(-36.0, 0.0));
    assert!(crab.contains(Vec2::ZERO) && crab.contains(claw));
    assert!(crab.bounds().contains(between_the_claws) && !crab.contains(between_the_claws));
}

#[test]
fn a_ship_that_touches_an_alien_cannot_fire() {
    let mut run = facing(&[(Kind::Manta, vec2(300.0, 270.0))]);
    run.step_with(|hands| hands.hold(FIRE, true));
    assert!(run.game::<Starship>().spin.running(&run.ticks()));
    assert!(!run.played("sounds/laser"));
}

#[test]
fn shooting_a_crab_gives_a_triple_shot() {
    let mut run = facing(&[(Kind::Crab, vec2(500.0, 270.0))]);
    (0..70).for_each(|_| run.step_with(|hands| hands.hold(FIRE, true)));
    run.wait(1.0);
    run.step_with(|hands| hands.hold(FIRE, true));
    assert_eq!(run.game::<Starship>().bolts.len(), 3);
}
