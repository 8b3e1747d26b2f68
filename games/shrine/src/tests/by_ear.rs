//! Players who know only what is spoken and heard.

use super::RIG;
use super::explorer::{Impression, Sense, Way, explore};
use crate::controls::*;
use firecrest::prelude::*;
use firecrest::{Senses, testing::Run};

const SIDES: [&str; 4] = ["ahead", "on the right", "behind", "on the left"];

/// The only parts of a run that reach these players.
struct Ears(Run);

impl Ears {
    /// Presses an action, and gives the next thing that is said within some seconds.
    fn ask(&mut self, action: Option<Action>, seconds: f32) -> Vec<String> {
        if let Some(action) = action {
            // Pressing the same action twice needs a release between.
            self.0.step_with(|_| {});
            self.0.step_with(|hands| hands.hold(action, true));
        } else {
            self.0.step_with(|_| {});
        }
        for _ in 0..ticks_in(seconds) {
            if self.0.announcements_for(Senses::Sound).next().is_some() {
                break;
            }
            self.0.step_with(|_| {});
        }
        let said = self.0.announcements_for(Senses::Sound);
        said.flat_map(|it| it.split_inclusive(". ")).map(|it| it.trim().into()).collect()
    }
}

fn numbers(line: &str) -> Vec<i32> {
    line.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

impl Sense for Ears {
    fn after(&mut self, action: Option<Action>) -> Option<Impression> {
        let mut news = self.ask(action, 10.0).join(" ");
        if ["has fallen", "found the way on", "is dust"].iter().any(|words| news.contains(words)) {
            news += &self.ask(None, 10.0).join(" ");
        }
        let all = self.ask(Some(LOOK), 1.0);
        let [floor, row, column] = numbers(all.first()?)[..] else { panic!("{all:?}") };
        let says = |words: &str| all.iter().any(|line| line.contains(words));
        let facings = ["north", "east", "south", "west"];
        let facing = Facing::ALL[facings.iter().position(|way| says(&format!("Facing {way}")))?];
        let is_list = |line: &&String| line.starts_with("Open ") && !line.starts_with("Open gate");
        let open = all.iter().find(is_list).map_or("", String::as_str);
        let ways = Facing::ALL.map(|way| {
            let side = SIDES[facing.side_of(way) as usize];
            match says(&format!("gate {side}")) || says(&format!("Portcullis {side}")) {
                _ if open.contains(side) || open.contains("all round") => Way::Open,
                true => Way::Shut,
                false => Way::Wall,
            }
        });
        let members = all.iter().filter(|line| line.contains(", level ")).map(|line| numbers(line));
        let skill = all.iter().find_map(|line| line.split_once("attack or ")).map_or("", |it| it.1);
        Some(Impression {
            at: ivec3(column, floor, row),
            facing,
            ways,
            has_lever: says("ever here"),
            has_plate: says("Plate here"),
            is_fighting: says(": attack"),
            is_warned: news.contains("winds up"),
            skill: skill.trim_end_matches('.').into(),
            health: members.map(|it| it[1] as f32 / it[2] as f32).fold(1.0, f32::min),
            has_potion: says("Potion: "),
            is_new_level: news.contains("found the way on"),
        })
    }
}

#[test]
fn the_first_level_can_be_finished_by_ear_on_hard() {
    for seed in 0..3 {
        assert_eq!(explore(&mut Ears(RIG.start(seed, &["hard"])), 1), 1);
    }
}

#[test]
fn the_campaign_can_be_finished_by_ear() {
    let mut ears = Ears(RIG.start(1, &["normal"]));
    assert_eq!((explore(&mut ears, 3), ears.0.outcome(0)), (2, Outcome::Won));
}

/// This one keeps no map: it walks to where the guide's chime comes from.
#[test]
fn following_the_chime_finishes_the_campaign_and_random_dungeons() {
    for mode in ["campaign", "random dungeon"] {
        let mut ears = Ears(RIG.start(2, &[mode, "easy"]));
        let mut said = ears.ask(None, 1.0).join(" ");
        while !ears.0.is_over() && ears.0.ticks() < ticks_in(3600.0) {
            let action = if said.contains("winds up") && said.contains("or Guard")
                || said.contains("or Mend")
            {
                Some(SKILL)
            } else if said.contains("badly hurt") {
                Some(POTION)
            } else if said.contains(": attack") {
                Some(ACT)
            } else if ears.ask(Some(GUIDE), 0.1).is_empty() {
                None
            } else {
                Some(match ears.0.heard("sounds/beacon").first() {
                    None => ACT,
                    Some(chime) if chime.ahead > 0.7 => FORWARD,
                    Some(chime) if chime.pan < 0.0 => LEFT,
                    Some(_) => RIGHT,
                })
            };
            said = ears.ask(action, 10.0).join(" ");
        }
        assert_eq!(ears.0.outcome(0), Outcome::Won, "{mode}: {said}");
    }
}
