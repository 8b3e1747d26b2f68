//! What is told: the log for the eye, and the surroundings for the ear.
//!
//! A new announcement cuts the last one off, so all that a turn brings is said at once, when the
//! party is ready for its next order.

use super::{Crawl, Errand, Route};
use crate::controls::{ACT, GUIDE, LOOK};
use crate::dungeon::{Decoration, Item, Shape, Trigger};
use crate::monster::Mood;
use firecrest::prelude::*;

/// What has yet to be said.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pending {
    /// Each with whether it is for everyone, and not only for those who play by sound.
    news: Vec<(Message, bool)>,
    pub has_moved: bool,
    pub has_turned: bool,
    pub teaches: bool,
}

fn side_name(side: Side) -> &'static str {
    ["ahead", "on the right", "behind", "on the left"][side as usize]
}

fn facing_name(facing: Facing) -> &'static str {
    ["Facing north.", "Facing east.", "Facing south.", "Facing west."][facing as usize]
}

impl Crawl {
    /// Logs something, and says it to those who play by sound.
    pub(super) fn tell(&mut self, tick: &Tick, message: impl Into<Message>) {
        let message = message.into();
        self.log.add(tick, message.clone());
        self.whisper(message);
    }

    /// Says something only to those who play by sound.
    pub(super) fn whisper(&mut self, message: impl Into<Message>) {
        self.speech.news.push((message.into(), false));
    }

    /// Announces something to everyone.
    pub(super) fn recite(&mut self, message: Message) {
        self.speech.news.push((message, true));
    }

    /// Logs something, and announces it to everyone.
    pub(super) fn proclaim(&mut self, tick: &Tick, message: impl Into<Message>) {
        let message = message.into();
        self.log.add(tick, message.clone());
        self.recite(message);
    }

    pub(super) fn side_name(&self, way: Facing) -> &'static str {
        side_name(self.glider.facing().side_of(way))
    }

    pub(super) fn side_towards(&self, at: IVec3) -> &'static str {
        match at.y - self.here().y {
            0 => self.side_name(Facing::between(self.here(), at)),
            1.. => "below",
            _ => "above",
        }
    }

    pub(super) fn speak_news(&mut self, tick: &mut Tick) {
        for (message, is_for_all) in self.speech.news.drain(..) {
            if is_for_all { tick.announce(message) } else { tick.describe(message) }
        }
    }

    /// Says what has happened, and then briefly how things stand.
    pub(super) fn speak(&mut self, tick: &mut Tick) {
        let Pending { has_moved, has_turned, teaches, .. } = self.speech;
        if self.speech.news.is_empty() && !has_moved && !has_turned {
            return;
        }
        self.speak_news(tick);
        if has_turned {
            tick.describe(facing_name(self.glider.facing()));
        }
        if has_moved || has_turned {
            self.surroundings(false, |message| tick.describe(message));
            self.sound_openings(tick);
        }
        self.fight_report(|message| tick.describe(message));
        if teaches {
            let words = phrase("{look} tells all, {guide} tells the way, and {act} attacks.");
            tick.describe(words.with("look", LOOK).with("guide", GUIDE).with("act", ACT));
        }
        (self.speech.has_moved, self.speech.has_turned, self.speech.teaches) =
            (false, false, false);
    }

    fn sound_openings(&self, tick: &mut Tick) {
        for side in [Side::Left, Side::Right] {
            if let Some(at) = self.way_in(self.glider.facing().turned(side)) {
                self.sound(tick, "sounds/opening", at).guide();
            }
        }
    }

    /// What can be seen in a cell, besides a monster.
    fn things_at(&self, at: IVec3) -> impl Iterator<Item = &'static str> + use<> {
        let cell = self.dungeon.cells.get(at);
        let shape = match cell.shape() {
            Shape::RaisedPortcullis if self.is_shut(at) => Some(Shape::Portcullis.name()),
            shape if shape.is_stairs() || self.is_shut(at) => Some(shape.name()),
            shape => shape.is_gate().then_some("Open gate"),
        };
        let trigger = match cell.trigger() {
            Some(Trigger::Start | Trigger::Battle | Trigger::Sound) | None => None,
            _ if self.lever_at(at).is_some_and(|lever| lever.is_pulled) => Some("Pulled lever"),
            Some(trigger) => Some(trigger.name()),
        };
        [shape, cell.item().map(Item::name), trigger].into_iter().flatten()
    }

    /// In brief, this leaves out what lies behind, and what is far off to the sides.
    fn surroundings(&self, in_full: bool, mut say: impl FnMut(Message)) {
        let (here, facing) = (self.here(), self.glider.facing());
        let decoration = self.dungeon.cells.get(here).decoration();
        let landmark = decoration.filter(|&it| in_full || it != Decoration::Torch);
        for thing in self.things_at(here).chain(landmark.map(Decoration::name)) {
            say(Message::new("{thing} here.").with("thing", thing));
        }
        let order = [Side::Ahead, Side::Left, Side::Right, Side::Behind];
        for side in order {
            for (steps, at) in (1..).zip(self.view(here, facing.turned(side))) {
                let is_told =
                    in_full || side == Side::Ahead || (side != Side::Behind && steps == 1);
                let monster = self.monster_at(at).map(|index| self.monsters[index].kind.name());
                for thing in monster.into_iter().chain(self.things_at(at).filter(|_| is_told)) {
                    let words = match steps {
                        1 => Message::new("{thing} {side}."),
                        _ => Message::new("{thing} {steps} steps {side}.").with("steps", steps),
                    };
                    say(words.with("thing", thing).with("side", side_name(side)));
                }
            }
        }
        let is_open = |&side: &Side| {
            let next = self.dungeon.cells.beside(here, facing.turned(side));
            next.is_some_and(|at| !self.is_shut(at))
        };
        let mut open = order.into_iter().filter(is_open).map(side_name).collect::<Vec<_>>();
        if !in_full && is_open(&Side::Behind) && open.len() > 1 {
            open.pop();
        }
        let patterns = [
            "No way is open.",
            "Open {a}.",
            "Open {a} and {b}.",
            "Open {a}, {b} and {c}.",
            "Open all round.",
        ];
        let gaps = ["a", "b", "c"].into_iter().zip(&open);
        say(gaps
            .fold(Message::new(patterns[open.len()]), |words, (gap, side)| words.with(gap, *side)));
    }

    fn fight_report(&self, mut say: impl FnMut(Message)) {
        let (Some(foe), Some(class)) = (self.foe(), self.actor()) else { return };
        let monster = &self.monsters[foe];
        let words = match monster.mood {
            Mood::WindingUp => "{who}, winding up, has {count}.",
            Mood::Reeling => "{who}, reeling, has {count}.",
            _ => "{who} has {count}.",
        };
        say(Message::new(words).with("who", monster.kind.name()).with("count", monster.health));
        let words = if self.can_cast() { "{who}: attack or {skill}." } else { "{who}: attack." };
        say(Message::new(words).with("who", class.name()).with("skill", class.skill()));
    }

    pub(super) fn tell_all(&mut self, tick: &mut Tick) {
        let here = self.here() + 1;
        // The eye has the map and the party's cards for all but the first line.
        let place = phrase("Floor {floor}, row {row}, column {column}.").with("floor", here.y);
        tick.announce(place.with("row", here.z).with("column", here.x));
        if !self.place.is_empty() {
            tick.describe(self.place.as_str());
        }
        tick.describe(facing_name(self.glider.facing()));
        self.surroundings(true, |message| tick.describe(message));
        for member in &self.party.members {
            let words = phrase("{who}, level {level}, {health} of {most}.")
                .with("who", member.class.name());
            let words = words.with("level", member.level).with("health", member.health);
            tick.describe(words.with("most", member.skills().health));
        }
        let words = phrase("Spirit {spirit}. Lives {lives}.").with("spirit", self.party.spirit);
        tick.describe(words.with("lives", self.lives));
        for (item, count) in self.party.pack.iter() {
            tick.describe(
                phrase("{item}: {count}.").with("item", item.name()).with("count", count),
            );
        }
        self.fight_report(|message| tick.describe(message));
    }

    pub(super) fn tell_way(&mut self, tick: &mut Tick) {
        let (errand, goal) = (self.errand(), self.way_out());
        if errand.is_none() && goal.is_none() {
            tick.announce("You know of no way on.");
        }
        for (index, Route { errand, steps, first }) in errand.into_iter().chain(goal).enumerate() {
            let what = match errand {
                Errand::Explore => "Unexplored",
                Errand::Fetch(thing) => thing,
                Errand::Unlock => "A gate for your key",
                Errand::Race => "The raised gate",
                Errand::Finish => "Your goal",
            };
            let words = phrase(match first {
                Some(_) if steps == 1 => "{what}: one step {side}.",
                Some(_) => "{what}: {steps} steps, first {side}.",
                None => "{what}: first use what is here.",
            });
            let words = words.with("side", first.map_or("", |way| self.side_name(way)));
            tick.announce(words.with("what", what).with("steps", steps));
            if let Some(way) = first.filter(|_| index == 0) {
                self.sound(tick, "sounds/beacon", self.here() + way.step());
            }
        }
    }
}
