//! Moving, hitting and defending.

use super::*;
use crate::controls::{BUFFER, PARRY};
use crate::hits::LONGEST_COMBO;

#[test]
fn retreating_is_slow_and_blocks() {
    let mut bout = Bout::new(6.0);
    bout.hold(["a", "r"], 30);
    let [advanced, retreated] =
        [bout.fighter(0).feet.get().x + 3.0, bout.fighter(1).feet.get().x - 3.0];
    assert!(retreated > 0.5 && advanced > 2.0 * retreated);

    let mut bout = Bout::guarding(NEAR);
    bout.strike("x", "r");
    assert!(bout.run.played("sounds/block"));
    assert_eq!((bout.fighter(1).stance, bout.lost()), (Stance::Block, [0, 0]));
}

#[test]
fn a_blow_keeps_to_its_frame_data() {
    let jab = &moves::of(&RIG.content)[Id::named("jab")];
    let mut bout = Bout::new(NEAR);
    bout.hold(["x", ""], 1);
    assert_eq!(bout.until(["", ""], |game| game.pause > 0), jab.startup);
    assert_eq!(bout.lost(), [0, jab.damage]);

    let frozen = |bout: &Bout| bout.game().fighters.map(|it| (it.feet.get(), it.age.get()));
    let at_impact = frozen(&bout);
    bout.hold(["", ""], jab.pause);
    assert_eq!(frozen(&bout), at_impact);

    let recovered = bout.until(["", ""], |game| game.fighters[0].is_free());
    assert_eq!(recovered, jab.active + jab.recovery);
    assert_eq!(recovered + bout.until(["", ""], |game| game.fighters[1].is_free()), jab.hit_stun);
    assert!((bout.fighter(1).feet.get().x - at_impact[1].0.x - jab.push).abs() < 0.02);
}

#[test]
fn mashing_at_any_pace_gives_a_whole_string_with_less_damage_for_each_hit() {
    for period in 2..=18 {
        let mut bout = Bout::new(NEAR);
        for _ in 0..60 / period {
            bout.hold(["x", ""], 1);
            bout.hold(["", ""], period - 1);
        }
        bout.until(["", ""], |game| game.fighters[1].stance == Stance::Tumble);
        assert_eq!(bout.moves[0], ["jab", "cross", "roundhouse"], "every {period} ticks");
        assert_eq!((bout.fighter(0).combo.hits, bout.lost()[1]), (3, 40 + 45 + 64));
    }
}

#[test]
fn each_input_starts_its_move_for_either_player() {
    let cases = [
        (NEAR, "x", 1, "jab"),
        (NEAR, "ax", 1, "lunge"),
        (BODY.x, "ax", 1, "throw"),
        (NEAR, "rx", 1, "uppercut"),
        (NEAR, "jx", 2, "air-kick"),
        (5.0, "x", 30, "smash"),
    ];
    for (gap, buttons, ticks, name) in cases {
        let mut bout = Bout::new(gap);
        bout.hold([buttons; 2], ticks);
        assert!(bout.moves.iter().all(|moves| moves.last().unwrap() == name), "{:?}", bout.moves);
    }
}

#[test]
fn a_direction_may_come_just_after_attack() {
    for (late, name) in [(3, "uppercut"), (4, "jab")] {
        let mut bout = Bout::new(NEAR);
        bout.hold(["x", ""], late);
        bout.hold(["rx", ""], 2);
        assert_eq!(bout.moves[0].last().unwrap(), name);
    }
}

#[test]
fn a_press_that_is_a_little_early_is_kept() {
    let uppercut = moves::of(&RIG.content)[Id::named("uppercut")].ticks();
    for (early, moves) in [(BUFFER - 1, 2), (BUFFER, 1)] {
        let mut bout = Bout::new(5.0);
        bout.hold(["rx", ""], uppercut - early - 1);
        bout.hold(["", ""], 1);
        bout.hold(["x", ""], 1);
        bout.hold(["", ""], 20);
        assert_eq!(bout.moves[0].len(), moves);
    }
}

#[test]
fn a_juggle_is_worth_far_more_than_mashing() {
    let mut bout = Bout::new(NEAR);
    for buttons in ["x", "x", "rx"] {
        bout.strike(buttons, "");
    }
    bout.hold(["j", ""], 1);
    bout.until(["", ""], |game| game.fighters[0].is_airborne());
    for _ in 0..2 {
        bout.strike("x", "r");
    }
    assert_eq!(bout.moves[0], ["jab", "cross", "uppercut", "air-kick", "spike"]);
    assert_eq!((bout.fighter(0).combo.hits, bout.lost()[1]), (5, 227));
}

#[test]
fn a_combo_cannot_go_on_for_ever() {
    let mut bout = Bout::new(NEAR);
    bout.strike("x", "");
    bout.game_mut().fighters[0].combo.hits = LONGEST_COMBO - 1;
    bout.strike("x", "");
    assert!(bout.fighter(1).stance == Stance::Tumble && bout.fighter(1).hurtbox().is_none());
}

#[test]
fn nothing_hits_a_fallen_fighter_until_it_is_up() {
    let mut bout = Bout::new(BODY.x);
    bout.strike("ax", "");
    let mut stances = vec![];
    while bout.fighter(1).hurtbox().is_none() {
        stances.push(bout.fighter(1).stance);
        bout.hold(["", ""], 1);
    }
    stances.dedup();
    assert_eq!(stances, [Stance::Tumble, Stance::Down, Stance::Rise]);
    assert!(bout.fighter(1).is_free());
}

#[test]
fn a_throw_beats_a_block_but_not_a_jump_or_a_jab() {
    let lost = ["r", "j", "x"].map(|answer| {
        let mut bout = Bout::guarding(BODY.x + 0.1);
        bout.hold(["ax", "r"], 3);
        bout.hold(["", answer], 15);
        bout.lost()
    });
    assert_eq!(lost, [[0, 110], [0, 0], [50, 0]]);
}

#[test]
fn a_smash_breaks_a_guard_for_long_enough_to_hit() {
    let mut bout = Bout::guarding(NEAR);
    bout.until(["x", "r"], |game| game.fighters[1].stance == Stance::Stagger);
    bout.until(["", "r"], |game| game.fighters[0].is_free());
    bout.strike("x", "r");
    assert_eq!(bout.lost(), [0, 40]);
}

#[test]
fn a_blocked_finisher_can_be_punished() {
    let mut bout = Bout::guarding(BODY.x);
    for _ in 0..3 {
        bout.strike("x", "r");
    }
    bout.until(["r", ""], |game| game.fighters[1].is_free());
    bout.hold(["r", "x"], 12);
    assert_eq!(bout.lost(), [40, 0]);
}

#[test]
fn a_retreat_parries_only_as_it_begins_and_not_when_drummed() {
    let stances = |drums: bool, early: u32| {
        let mut bout = Bout::new(NEAR);
        bout.hold(["x", if drums { "r" } else { "" }], 1);
        bout.hold(["", ""], 8 - early);
        bout.until(["", "r"], |game| game.pause > 0);
        bout.game().fighters.map(|fighter| fighter.stance)
    };
    assert_eq!(stances(false, 1), [Stance::Stagger, Stance::Parry]);
    assert_eq!(stances(false, PARRY), [Stance::Stagger, Stance::Parry]);
    assert_eq!(stances(false, PARRY + 1)[1], Stance::Block);
    assert_eq!(stances(true, 1)[1], Stance::Block);
}

#[test]
fn blows_that_land_together_treat_both_seats_alike() {
    for (gap, buttons) in [(NEAR, "x"), (NEAR, "ax"), (NEAR, "rx"), (BODY.x, "ax")] {
        let mut bout = Bout::new(gap);
        bout.hold([buttons; 2], 1);
        bout.hold(["", ""], 60);
        let [left, right] = bout.game().fighters.map(|it| (it.health, it.feet.get().x * it.facing));
        assert!(left == right && left.0 < HEALTH, "{buttons}: {left:?}, {right:?}");
    }
}
