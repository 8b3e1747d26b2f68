//! Finding the animals that hide in the garden.

use crate::book::Book;
use crate::draw::fx;
use firecrest::prelude::*;

/// How near someone must stand to a hiding place, and for how long.
pub const REACH: f32 = 85.0;
const PEEKING_SECONDS: f32 = 1.2;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secret {
    pub at: Vec2,
    pub cover: Sprite,
    pub animal: Sprite,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exploring {
    pub walked: f32,
    /// The one that the guide has asked for.
    pub hiding: Option<Id<Secret>>,
    /// How near that is to coming out, from 0 to 1.
    pub peeking: f32,
    pub found: Vec<(Id<Secret>, Timer)>,
}

impl Exploring {
    pub fn hide(&mut self, tick: &mut Tick, secret: Id<Secret>) {
        (self.hiding, self.peeking) = (Some(secret), 0.0);
        tick.play_at("sounds/twinkle", tick.content.get::<Book>().secrets[secret].at);
    }

    /// Gives whether an animal has just been found.
    pub fn update(&mut self, tick: &mut Tick, people: &[Person], is_speaking: bool) -> bool {
        self.walked += people.iter().map(|person| person.velocity.length() * DT).sum::<f32>();
        let Some(secret) = self.hiding else { return false };
        let at = tick.content.get::<Book>().secrets[secret].at;
        let is_near = people.iter().any(|person| person.at.get().distance(at) < REACH);
        self.peeking = math::approach(self.peeking, f32::from(is_near), DT / PEEKING_SECONDS);
        // In a full class someone is there at once, but the guide must finish asking who it is.
        if self.peeking < 1.0 || is_speaking {
            return false;
        }
        self.hiding = None;
        self.found.push((secret, Timer::new(tick, 0.7)));
        tick.play_at("sounds/found", at);
        tick.burst(fx::STARS, at);
        true
    }
}
