//! What is told: the log for the eye, and the surroundings for the ear.
//!
//! A new announcement cuts the last one off, so all that a turn brings is said at once, when the
//! party is ready for its next order.

use super::{Crawl, Errand, Route};
use crate::controls::{ACT, GUIDE, LOOK};
use crate::dungeon::{Decoration, Item, Shape, Trigger};
use crate::monster::{Monster, Mood};
use firecrest::prelude::*;
use firecrest::words::Wording;

/// What has yet to be said.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pending {
    /// Each with whether it is for everyone, and not only for those who play by sound.
    news: Vec<(Message, bool)>,
    pub has_moved: bool,
    pub has_turned: bool,
    pub teaches: bool,
}

/// Messages as one paragraph. A name gets a full stop, so that the voice pauses after it.
struct Paragraph<'a>(&'a [(Message, bool)]);

impl Words for Paragraph<'_> {
    fn write(&self, wording: &Wording, out: &mut String) {
        for (index, (message, _)) in self.0.iter().enumerate() {
            out.extend((index > 0).then_some(' '));
            message.write(wording, out);
            out.extend(out.ends_with(char::is_alphanumeric).then_some('.'));
        }
    }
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
        for part in self.speech.news.chunk_by(|a, b| a.1 == b.1) {
            let (words, is_for_all) = (Paragraph(part), part[0].1);
            if is_for_all { tick.announce(words) } else { tick.describe(words) }
        }
        self.speech.news.clear();
    }

    /// Says what has happened, and then briefly how things stand.
    pub(super) fn speak(&mut self, tick: &mut Tick) {
        let Pending { has_moved, has_turned, teaches, .. } = self.speech;
        if self.speech.news.is_empty() && !has_moved && !has_turned {
            return;
        }
        if has_turned {
            self.whisper(facing_name(self.glider.facing()));
        }
        if has_moved || has_turned {
            self.surroundings(false).into_iter().for_each(|message| self.whisper(message));
            self.sound_openings(tick);
        }
        self.report_fight();
        self.speak_news(tick);
        if teaches {
            let words = phrase("{look} tells all, {guide} tells the way, and {act} attacks.");
            tick.describe(words.with("look", LOOK).with("guide", GUIDE).with("act", ACT));
        }
        self.speech = Pending::default();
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

    /// In brief, this leaves out what lies behind or far off to the sides, and in a fight all things.
    fn surroundings(&self, in_full: bool) -> Vec<Message> {
        let (here, facing, mut all) = (self.here(), self.glider.facing(), Vec::new());
        let (mut say, is_calm) = (|message| all.push(message), self.foe().is_none());
        let decoration = self.dungeon.cells.get(here).decoration();
        let landmark = decoration.filter(|&it| in_full || it != Decoration::Torch);
        if in_full || is_calm {
            for thing in self.things_at(here).chain(landmark.map(Decoration::name)) {
                say(Message::new("{thing} here.").with("thing", thing));
            }
        }
        let order = [Side::Ahead, Side::Left, Side::Right, Side::Behind];
        for side in order {
            for (steps, at) in (1..).zip(self.view(here, facing.turned(side))) {
                let is_near = side == Side::Ahead || (side != Side::Behind && steps == 1);
                let is_told = in_full || (is_near && is_calm);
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
        all
    }

    fn report_fight(&mut self) {
        let (Some(foe), Some(class)) = (self.foe(), self.actor()) else { return };
        let Monster { kind, health, mood, .. } = self.monsters[foe];
        let words = match mood {
            Mood::WindingUp => "{who}, winding up, has {count}.",
            Mood::Reeling => "{who}, reeling, has {count}.",
            _ => "{who} has {count}.",
        };
        self.whisper(Message::new(words).with("who", kind.name()).with("count", health));
        let words = if self.can_cast() { "{who}: attack or {skill}." } else { "{who}: attack." };
        self.whisper(Message::new(words).with("who", class.name()).with("skill", class.skill()));
    }

    /// The eye has the map and the party's cards for all but the first line of this.
    pub(super) fn tell_all(&mut self, tick: &mut Tick) {
        let (here, party) = (self.here() + 1, &self.party);
        let members = party.members.iter().map(|member| {
            Message::new("{who}, level {level}, {health} of {most}.")
                .with("who", member.class.name())
                .with("level", member.level)
                .with("health", member.health)
                .with("most", member.skills().health)
        });
        let pack = party.pack.iter().map(|(item, count)| {
            Message::new("{item}: {count}.").with("item", item.name()).with("count", count)
        });
        let stock = Message::new("Spirit {spirit}. Lives {lives}.").with("spirit", party.spirit);
        let mut all =
            Vec::from_iter((!self.place.is_empty()).then(|| Message::new(self.place.clone())));
        all.push(facing_name(self.glider.facing()).into());
        all.extend(self.surroundings(true).into_iter().chain(members).chain(pack));
        all.push(stock.with("lives", self.lives));

        let place =
            Message::new("Floor {floor}, row {row}, column {column}.").with("floor", here.y);
        self.recite(place.with("row", here.z).with("column", here.x));
        all.into_iter().for_each(|message| self.whisper(message));
        self.report_fight();
        self.speak_news(tick);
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
                Some(_) => "{what}: {steps} steps, starting {side}.",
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
