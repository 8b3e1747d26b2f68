//! The kinds of alien: how each flies, and how it is shot.

use crate::{SHIP, draw};
use firecrest::prelude::*;

pub const JELLY: Sprite = Sprite::named("aliens/jelly/move");
const MANTA: Sprite = Sprite::named("aliens/manta/move");
const CRAB: Sprite = Sprite::named("aliens/crab/move");
const URCHIN: Sprite = Sprite::named("aliens/urchin/move");
const QUEEN: Sprite = Sprite::named("aliens/queen/move");
pub const SHIP_AND_ALIENS: &[Sprite] = &[SHIP, JELLY, MANTA, CRAB, URCHIN, QUEEN];

/// In the order that the waves bring them.
pub const RANKS: [Kind; 4] = [Kind::Jelly, Kind::Manta, Kind::Crab, Kind::Urchin];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Jelly,
    Manta,
    Crab,
    Urchin,
    Queen,
}

pub struct Breed {
    pub sprite: Sprite,
    pub color: u32,
    pub health: u32,
    pub speed: f32,
    /// How far it weaves up and down.
    weave: f32,
    /// How many come together.
    squad: u8,
}

impl Kind {
    pub fn breed(self) -> Breed {
        let (sprite, color, health, speed, weave, squad) = match self {
            Self::Jelly => (JELLY, 0xff5cc0, 1, 115.0, 55.0, 5),
            Self::Manta => (MANTA, 0x9cf25e, 1, 165.0, 0.0, 3),
            Self::Crab => (CRAB, 0xff9a4d, 6, 70.0, 12.0, 1),
            Self::Urchin => (URCHIN, 0x4df0e0, 3, 95.0, 90.0, 2),
            Self::Queen => (QUEEN, 0xc77bff, 60, 28.0, 120.0, 1),
        };
        Breed { sprite, color, health, speed, weave, squad }
    }

    /// A formation, just off screen: mantas fly in a slant, and the others in a row.
    pub fn squad(self, lane: f32) -> impl Iterator<Item = Alien> {
        let step =
            vec2(74.0, if self == Self::Manta { 50.0f32.copysign(285.0 - lane) } else { 0.0 });
        (0..self.breed().squad).map(move |n| Alien::new(self, vec2(1060.0, lane) + step * n as f32))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Alien {
    pub kind: Kind,
    pub at: Moving,
    pub health: u32,
    pub flinch: Timer,
    lane: f32,
}

impl Alien {
    pub fn new(kind: Kind, at: Vec2) -> Self {
        let health = kind.breed().health;
        Self { kind, at: Moving::new(at), health, flinch: Timer::default(), lane: at.y }
    }

    pub fn advance(&mut self, tick: &Tick, pace: f32) {
        let Breed { speed, weave, .. } = self.kind.breed();
        let x = self.at.get().x - speed * pace * DT;
        self.at.set(tick, vec2(x, self.lane + weave * math::wave(x, speed * 3.5)));
    }

    pub fn shape<'a>(&self, content: &'a Content) -> Silhouette<'a> {
        Silhouette::of(content, self.kind.breed().sprite, self.at.get())
    }

    pub fn explode(&self, tick: &mut Tick) {
        let (at, is_queen) = (self.at.get(), self.kind == Kind::Queen);
        let (sound, size) = if is_queen { ("sounds/boom", 3.0) } else { ("sounds/burst", 1.0) };
        for burst in draw::EXPLOSION.map(|it| it.tinted(Color::hex(self.kind.breed().color))) {
            tick.burst(burst.scaled(size), at);
        }
        tick.burst(draw::BLAST.scaled(size), at);
        tick.burst(draw::EYES.scaled(size.sqrt()), at);
        // The tougher it was, the deeper it sounds.
        tick.play_at(sound, at).pitch((1.2 - 0.07 * self.kind.breed().health as f32).max(0.8));
        tick.shake(4.0 * size);
    }
}

/// Hurts the first alien along a bolt's whole move, and gives whether there was one.
pub fn shoot_first(aliens: &mut [Alien], tick: &mut Tick, tip: Vec2, motion: Vec2) -> bool {
    let hit = |alien: &Alien| alien.shape(tick.content).hit_by(Circle::new(tip, 4.0), motion);
    let hits = aliens.iter_mut().filter(|it| it.health > 0).filter_map(|it| Some((hit(it)?, it)));
    let first = hits.min_by(|a, b| a.0.time.total_cmp(&b.0.time));
    let Some((hit, alien)) = first else { return false };
    (alien.health, alien.flinch) = (alien.health - 1, Timer::new(tick, 0.12));
    let sparks = Particles { count: 5, angle: PI, spread: 2.0, ..draw::SPARKS.scaled(0.7) };
    tick.burst(sparks, tip + hit.moved);
    if alien.health > 0 {
        tick.burst(draw::BLAST.scaled(0.4), tip + hit.moved);
        // It rings higher as it weakens.
        let left = alien.health as f32 / alien.kind.breed().health as f32;
        tick.play_at("sounds/clank", tip).pitch(1.4 - 0.5 * left);
    }
    true
}
