//! Moves, things, triggers and what they sound like.

use super::*;
use crate::controls::*;
use crate::dungeon::{Note, center};
use crate::party::Class;

#[test]
fn a_step_glides_one_cell_and_lands_on_its_centre() {
    let mut trial = Trial::new("@...X");
    trial.step(|hands| hands.hold(FORWARD, true));
    trial.run.wait(0.1);
    let eye = |trial: &Trial| crawl_of(&trial.run).eye(&trial.run.ticks());
    assert!((0.5..2.5).contains(&eye(&trial).x));
    trial.run.wait(1.0);
    assert_eq!(eye(&trial), center(ivec3(1, 0, 0)) + Vec3::Y * 1.5);
    assert!(trial.has_played("sounds/step"));
    assert_eq!(trial.press(&[BACK]).column(), 0);
    assert_eq!(trial.press(&[LEFT, STEP_RIGHT]).column(), 1);
    assert_eq!(trial.crawl().glider.forward(&u32::MAX), Vec3::NEG_Z);
}

#[test]
fn walls_and_rock_stop_a_move_before_it_begins() {
    let mut trial = Trial::new("@|.X");
    trial.press(&[FORWARD]);
    for action in [FORWARD, STEP_LEFT] {
        trial.step(|hands| hands.hold(action, true));
        assert!(trial.run.played("sounds/bump") && trial.crawl().here() == ivec3(1, 0, 0));
        assert!(crawl_of(&trial.run).glider.is_still(&trial.run.ticks()));
        trial.run.wait(0.5);
    }
}

#[test]
fn quick_presses_are_kept_and_a_held_key_stops_at_the_wall() {
    let mut trial = Trial::new("@.......");
    for _ in 0..3 {
        trial.step(|hands| hands.hold(FORWARD, true));
        trial.step(|_| {});
    }
    trial.run.wait(1.0);
    assert_eq!(trial.column(), 3);
    (0..180).for_each(|_| trial.step(|hands| hands.hold(FORWARD, true)));
    assert!(trial.column() == 7 && !trial.has_played("sounds/bump"));
}

#[test]
fn clicks_walk_turn_and_open_the_map() {
    let mut trial = Trial::new("@...X");
    for at in [vec2(480.0, 250.0), vec2(100.0, 300.0), MAP_BUTTON.center()] {
        trial.step(|hands| {
            hands.point_at(at);
            hands.hold(Action::TAP, true);
        });
        trial.run.wait(0.5);
    }
    let crawl = trial.crawl();
    assert_eq!((crawl.here().x, crawl.glider.facing(), crawl.shows_map), (1, Facing::North, true));
    assert!(!trial.press(&[Action::TAP]).crawl().shows_map);
}

#[test]
fn stairs_lead_down_and_up_again() {
    let mut trial = Trial::new("@># X<.");
    assert_eq!(trial.press(&[FORWARD]).crawl().here(), ivec3(1, 1, 0));
    assert_eq!(trial.press(&[ACT]).crawl().here(), ivec3(1, 0, 0));
}

#[test]
fn an_item_twinkles_from_the_next_cell_on_its_own_side_at_all_facings() {
    for facing in Facing::ALL {
        for (side, pan, ahead) in [
            (Side::Left, -1.0, 0.0),
            (Side::Right, 1.0, 0.0),
            (Side::Ahead, 0.0, 1.0),
            (Side::Behind, 0.0, -1.0),
        ] {
            let (mut dungeon, middle) = (sketch("...../...../...../...../....."), ivec3(2, 0, 2));
            let way = facing.turned(side);
            dungeon.edit(middle + way.step(), |cell| cell.with_item(Some(Item::Potion)));
            let mut trial = Trial::of(dungeon, 1);
            trial.crawl().glider = Glider::new(middle - way.step(), facing);
            trial.step(|hands| hands.hold(Order::Step(side).action(), true));
            while trial.run.heard("sounds/twinkle").is_empty() {
                assert!(trial.run.ticks() < 60, "no twinkle");
                trial.step(|_| {});
            }
            let heard = trial.run.heard("sounds/twinkle")[0];
            assert_eq!(trial.crawl().here(), middle);
            assert!(
                (heard.pan - pan).abs() < 0.1 && (heard.ahead - ahead).abs() < 0.1,
                "{facing:?} {side:?}"
            );
        }
    }
}

#[test]
fn nothing_twinkles_through_a_wall_and_walls_muffle_chanting() {
    assert!(!Trial::new("@|p").press(&[FORWARD]).has_played("sounds/twinkle"));
    let gain = |text| Trial::new(text).run.heard("sounds/chant")[0].gain;
    assert!(gain("@|~") < gain("@.~"));
}

#[test]
fn levers_and_plates_sound_from_the_next_cell_even_after_use_but_not_through_a_wall() {
    for (mark, sound) in [('L', "sounds/lever-near"), ('_', "sounds/plate-near")] {
        let mut trial = Trial::new(&format!("@.{mark}.P"));
        assert!(!trial.has_played(sound));
        assert!(trial.press(&[FORWARD]).has_played(sound));
        trial.sounds.clear();
        assert!(!trial.press(&[FORWARD]).has_played(sound));
        assert!(trial.press(&[BACK]).has_played(sound));
        assert!(!Trial::new(&format!("@|{mark}")).press(&[FORWARD]).has_played(sound));
    }
}

#[test]
fn things_are_picked_up_and_weapons_handed_down() {
    let mut trial = Trial::new("@dwphX");
    trial.crawl().party.member_mut(Class::Mage).health = 1;
    trial.press(&[FORWARD; 4]);
    let party = &trial.crawl().party;
    let weapons = party.members.each_ref().map(|member| member.weapon);
    assert_eq!(weapons, [Some(Item::Sword), Some(Item::Dagger), None, None]);
    assert_eq!((party.pack.count(Item::Potion), party.member(Class::Mage).health), (2, 6));
    assert!(trial.crawl().dungeon.cells.iter().all(|(_, cell)| cell.item().is_none()));

    let party = &trial.press(&[POTION, POTION]).crawl().party;
    assert_eq!((party.pack.count(Item::Potion), party.weakest().health_share()), (1, 1.0));
    assert!(
        ["sounds/weapon", "sounds/pickup", "sounds/heal", "sounds/drink"]
            .map(|it| trial.has_played(it))
            == [true; 4]
    );
    assert_eq!(trial.press(&[FORWARD]).run.outcome(0), Outcome::Won);
}

#[test]
fn each_move_is_described_briefly_and_the_look_tells_all() {
    let mut dungeon = sketch("#p####/@...IX/#i####");
    dungeon.set_note(ivec3(1, 0, 1), Note::Place, "The Hall");
    let mut trial = Trial::of(dungeon, 1);
    assert!(trial.said.starts_with("Crypt. The Hall. Facing east."), "{}", trial.said);
    trial.said.clear();
    let brief = "Iron gate 3 steps ahead. Potion on the left. Iron key on the right. Open ahead, on the left and on the right. ";
    assert_eq!(trial.press(&[FORWARD]).said, brief);
    assert_eq!(trial.run.announcements_for(Senses::Sight).count(), 0);
    for part in ["row 2, column 2", "Open all round.", "Mage, level 1, 15 of 15.", "Potion: 1."] {
        assert!(trial.press(&[LOOK]).said.contains(part), "{part}");
    }
    assert!(
        trial.press(&[GUIDE]).said.ends_with("Potion: one step on the left. "),
        "{}",
        trial.said
    );
}

#[test]
fn an_ambush_is_sensed_from_beside_it_and_sprung_once() {
    let mut trial = Trial::new("@.!..?");
    assert!(trial.press(&[FORWARD]).said.contains("Rogue senses a trap ahead."));
    assert!(!trial.crawl().monsters[0].is_there());
    assert!(trial.press(&[FORWARD]).crawl().monsters[0].is_awake());
    assert_eq!(trial.press(&[BACK, FORWARD]).said.matches("An ambush!").count(), 1);
}
