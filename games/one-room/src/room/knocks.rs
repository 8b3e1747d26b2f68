//! What comes of a collision.

use super::{Room, THROWING_SPEED};
use crate::layout::{Fixture, LAMP, SWITCH};
use crate::piano::{KEY_COUNT, key_at};
use crate::script::Event;
use firecrest::prelude::*;

/// A knock at this speed hurts. A fall from the hand to the floor is just slower.
const HARD: f32 = 5.8;
/// A throw works the switch from so far away.
const SWITCH_REACH: f32 = 0.25;

impl Room {
    /// Gives whether the knock is a new one.
    pub(super) fn hear(&mut self, tick: &mut Tick, knock: &Knock) -> bool {
        let Some(item) = self.item(knock.things[0]) else { return false };
        let (is_held, fixture) = (self.thing(item).is_held(), self.fixture(knock.things[1]));
        let exhibit = &mut self.exhibits[item as usize];
        if exhibit.ringing.running(tick) {
            return false;
        }
        exhibit.ringing = Timer::new(tick, if is_held { 0.5 } else { 0.1 });
        let was_thrown = !is_held && exhibit.launch >= THROWING_SPEED;
        let volume = (0.15 + knock.speed / 6.0).min(1.2);
        for item in knock.things.into_iter().filter_map(|id| self.item(id)) {
            tick.play(item.kind().knock).volume(volume).at(knock.at);
        }
        if knock.speed > HARD && !is_held {
            self.incidents += 1;
            self.events.push(Event::Hurt(item));
        }
        let is_on_switch = knock.at.distance(SWITCH) < SWITCH_REACH;
        match fixture {
            Some(Fixture::Keys) => {
                let key = key_at(knock.at).min(KEY_COUNT - 4);
                [0, 1, 3]
                    .into_iter()
                    .for_each(|step| self.piano.strike(tick, key + step, volume.max(0.6)));
            }
            Some(Fixture::Piano) if knock.speed > 1.5 => {
                [0, 6].into_iter().for_each(|key| self.piano.strike(tick, key, volume / 2.0))
            }
            Some(_) if was_thrown && is_on_switch && self.flicks.1.done(tick) => {
                self.flick(tick);
                self.events.push(Event::Hit(Fixture::Switch));
            }
            Some(fixture) if was_thrown && !is_on_switch => self.hit(tick, fixture, knock.at),
            _ => {}
        }
        true
    }

    fn hit(&mut self, tick: &mut Tick, fixture: Fixture, at: Vec3) {
        let sound = match fixture {
            Fixture::Window => "sounds/glass",
            Fixture::Horn => "sounds/gong",
            Fixture::Lamp => "sounds/metal",
            Fixture::Hearth if at.y < 0.9 => "sounds/flare",
            _ => return,
        };
        if fixture == Fixture::Lamp && at.distance(LAMP) < 0.5 {
            self.swing = Timer::new(tick, 6.0);
        }
        tick.play(sound).at(at);
        self.events.push(Event::Hit(fixture));
    }
}
