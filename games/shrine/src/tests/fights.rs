//! Monsters, blows, skills and experience.

use super::*;
use crate::controls::*;
use crate::crawl::{Blow, Mark};
use crate::monster::Mood;
use crate::party::{Class, MOST_SPIRIT};

/// A fight with a monster that lasts, in a passage with room to step back.
fn fight(monster: char) -> Trial {
    let mut trial = Trial::new(&format!("..@{monster}...X"));
    let crawl = trial.crawl();
    (crawl.monsters[0].health, crawl.monsters[0].most_health) = (9999, 9999);
    (crawl.monsters[0].mood, crawl.party.spirit) = (Mood::Hunting, MOST_SPIRIT);
    crawl.monsters[0].glider = Glider::new(ivec3(3, 0, 0), Facing::West);
    trial
}

#[test]
fn turning_is_free_and_nothing_happens_while_the_player_is_away() {
    let mut trial = Trial::new("@....r");
    trial.press(&[FORWARD]);
    assert!(trial.has_played("sounds/rat") && trial.is_looping("music/battle"));
    let before = trial.crawl().monsters.clone();
    trial.press(&[LEFT, LEFT, RIGHT, RIGHT, LOOK, GUIDE, MAP]).run.wait(60.0);
    assert_eq!(trial.crawl().monsters, before);
    assert_eq!(trial.press(&[ACT]).crawl().monsters[0].cell().x, 4);
}

#[test]
fn a_monster_faces_its_way_and_goes_round_walls_one_cell_a_turn() {
    let mut trial = Trial::new("@|r/#../###");
    trial.crawl().monsters[0].mood = Mood::Hunting;
    let path = [(); 3].map(|()| {
        let glider = trial.press(&[ACT]).crawl().monsters[0].glider;
        (glider.cell().x, glider.cell().z, glider.facing())
    });
    assert_eq!(path, [(2, 1, Facing::South), (1, 1, Facing::West), (1, 0, Facing::West)]);
    for text in ["@Ir", "@|r"] {
        let mut trial = Trial::new(text);
        trial.crawl().monsters[0].mood = Mood::Hunting;
        assert_eq!(trial.press(&[ACT; 5]).crawl().monsters[0].cell().x, 2);
    }
}

#[test]
fn blows_hit_miss_and_are_blocked_and_dodged_by_chance() {
    let chances = Blow::chances(80, 22, 10);
    let all = [Blow::Hit, Blow::Miss, Blow::Block, Blow::Dodge];
    assert_eq!(all.map(|blow| chances.percent(blow)), [48, 20, 22, 10]);
    let mut trial = fight('r');
    trial.crawl().party.arm(Item::Sword);
    for _ in 0..40 {
        trial.crawl().party.members.iter_mut().for_each(|member| _ = member.heal(99));
        trial.press(&[ACT; 4]);
    }
    for sound in [
        "sounds/fist",
        "sounds/slash",
        "sounds/miss",
        "sounds/block",
        "sounds/dodge",
        "sounds/hurt",
    ] {
        assert!(trial.has_played(sound), "{sound}");
    }
}

#[test]
fn members_act_in_turn_and_the_fallen_are_skipped() {
    let mut trial = fight('r');
    trial.crawl().party.member_mut(Class::Cleric).health = 0;
    let actors = [(); 3].map(|()| trial.press(&[ACT]).crawl().actor().unwrap());
    assert_eq!(actors, [Class::Rogue, Class::Mage, Class::Knight]);
    assert!(trial.is_looping("sounds/heartbeat"));
}

#[test]
fn a_heavy_blow_hits_everyone_unless_it_is_parried_or_stepped_away_from() {
    let answer = |actions: &[Action]| {
        let mut trial = fight('s');
        trial.crawl().monsters[0].mood = Mood::WindingUp;
        trial.press(actions);
        let hurt = trial.crawl().party.members.iter().filter(|it| it.health_share() < 1.0).count();
        (hurt, trial.crawl().monsters[0].mood)
    };
    assert_eq!(answer(&[ACT; 4]), (4, Mood::Hunting));
    assert_eq!(answer(&[SKILL, ACT, ACT, ACT]), (0, Mood::Reeling));
    assert_eq!(answer(&[BACK]), (0, Mood::Hunting));
    assert_eq!(answer(&[ACT, BACK]).0, 4);
}

#[test]
fn a_held_attack_stops_at_a_warning() {
    let mut trial = fight('s');
    (0..1200).for_each(|_| trial.step(|hands| hands.hold(ACT, true)));
    assert!(trial.crawl().is_threatened() && !trial.has_played("sounds/smash"));
}

#[test]
fn skills_cost_spirit_and_never_miss() {
    let mut trial = fight('m');
    trial.press(&[ACT]).crawl().party.spirit = 6;
    let lost =
        |trial: &mut Trial| 9999 - std::mem::replace(&mut trial.crawl().monsters[0].health, 9999);
    lost(&mut trial);
    assert!((3..=12).contains(&lost(trial.press(&[SKILL]))));
    trial.crawl().party.members.iter_mut().for_each(|member| member.health = 5);
    assert_eq!(trial.press(&[SKILL]).health(), 4 * 11);
    assert_eq!(trial.press(&[SKILL]).crawl().actor(), Some(Class::Mage));
    assert!(trial.said.contains("Fireball needs 3 spirit."));
    trial.crawl().party.spirit = 3;
    assert!((20..=28).contains(&lost(trial.press(&[SKILL]))), "slimes burn double");
    assert_eq!(trial.crawl().party.spirit, 0);
}

#[test]
fn a_fireball_burns_all_in_line_up_to_a_gate() {
    let mut trial = Trial::new("@.ssIs");
    trial.crawl().party.spirit = 3;
    trial.step(|hands| hands.hold(SKILL, true));
    let burnt = trial.crawl().effects.iter().filter(|effect| effect.mark == Mark::Fire);
    assert_eq!(burnt.map(|effect| effect.at.x).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_cultist_curses_from_afar_and_the_king_calls_up_the_dead() {
    let cursed = (0..10).filter(|&seed| {
        Trial::of(sketch("@...c"), seed).press(&[ACT; 3]).has_played("sounds/curse")
    });
    assert!(cursed.count() >= 5);
    let mut trial = fight('K');
    trial.crawl().monsters[0].health = 5000;
    assert_eq!(trial.press(&[ACT; 4]).crawl().monsters[1].kind, Enemy::Skeleton);
    assert!(trial.is_looping("music/king"));
}

#[test]
fn damage_kills_and_levels_earn_experience_which_raises_skills() {
    let experience =
        |trial: &mut Trial| trial.crawl().party.members.each_ref().map(|it| it.experience);
    let mut trial = Trial::new("@rX");
    while trial.crawl().kills == 0 {
        trial.press(&[ACT]);
    }
    let after_fight = experience(&mut trial);
    assert!(
        after_fight.iter().all(|&earned| earned >= 6)
            && after_fight.iter().sum::<u32>() >= 4 * 6 + 6
    );
    trial.press(&[FORWARD]).step(|hands| hands.hold(FORWARD, true));
    trial.run.wait(1.0);
    assert!(trial.is_looping("music/victory"));
    assert_eq!(experience(&mut trial), after_fight.map(|earned| earned + 60));
    assert!(trial.crawl().party.members.iter().all(|member| member.level == 2));
    for class in Class::ALL {
        let [low, high] = [1, 6]
            .map(|level| class.skills(level))
            .map(|it| [it.health, it.aim, it.might, it.defence, it.power]);
        assert!(low.iter().zip(high).all(|(&low, high)| high > low), "{class:?}");
    }
}

#[test]
fn harder_settings_have_tougher_monsters_and_fewer_lives() {
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let run = RIG.start(0, &[difficulty]);
        (crawl_of(&run).monsters.iter().map(|it| it.health).sum::<u32>(), crawl_of(&run).lives)
    });
    assert!(easy.0 < normal.0 && normal.0 < hard.0 && easy.1 > normal.1 && normal.1 > hard.1);
}
