//! Colours and particles.

use crate::beasts::Kind;
use firecrest::prelude::*;

pub const INK: Color = Color::hex(0x1b1b2f);
pub const CREAM: Color = Color::hex(0xfff4d6);
pub const GOLD: Color = Color::hex(0xffc94a);
pub const CORAL: Color = Color::hex(0xe8503f);

/// What is on this layer is not darkened by the night.
pub const GLOWING: i16 = 2;
/// From a beacon's foot to its flame.
pub const FLAME_HEIGHT: Vec2 = vec2(0.0, 50.0);

/// The width of a frame in the sheet `fx`, which keeps its pixels their own size.
const FRAME: f32 = 22.0;

/// A picture that plays once where it is.
const fn once(sprite: &'static str, seconds: f32) -> Particles {
    Particles { count: 1, sizes: [FRAME; 2], seconds, speed: 0.0, ..Particles::of(sprite) }
}

/// Bits that are thrown up and fall.
const fn bits(sprite: &'static str) -> Particles {
    Particles {
        count: 7,
        sizes: [FRAME; 2],
        seconds: 0.5,
        speed: 110.0,
        angle: -PI / 2.0,
        spread: 2.8,
        gravity: 330.0,
        ..Particles::of(sprite)
    }
}

pub const PUFF: Particles = once("fx/puff", 0.55);
pub const DUST: Particles = once("fx/dust", 0.4);
pub const HIT: Particles = Particles { layer: GLOWING, ..once("fx/hit", 0.28) };
pub const CHIPS: Particles = bits("fx/chip");
pub const GRIT: Particles = bits("fx/grit");
pub const DROPS: Particles = bits("fx/drop");
pub const GOO: Particles = bits("fx/goo");
pub const TUFTS: Particles = Particles { spread: 1.8, gravity: 90.0, drag: 5.0, ..bits("fx/tuft") };
pub const CRUMBS: Particles = Particles { colors: [CORAL; 2], speed: 60.0, ..bits("fx/tuft") };
pub const LEAVES: Particles =
    Particles { seconds: 1.1, spread: TAU, gravity: 90.0, drag: 4.0, ..bits("fx/leaf") };
pub const SPARKS: Particles = Particles {
    count: 14,
    seconds: 1.0,
    speed: 90.0,
    gravity: 60.0,
    layer: GLOWING,
    ..bits("fx/spark")
};
pub const EMBER: Particles =
    Particles { count: 1, seconds: 1.3, speed: 34.0, spread: 1.6, gravity: -40.0, ..SPARKS };
pub const HEART: Particles = Particles {
    sprite: Some(Sprite::named("icon/heart")),
    sizes: [12.0, 7.0],
    seconds: 0.9,
    spread: 0.5,
    ..EMBER
};

pub fn coat(kind: Kind) -> Color {
    match kind {
        Kind::Rabbit | Kind::Turtle => CREAM,
        Kind::Boar => Color::hex(0x9a6a48),
        Kind::Toad => Color::hex(0xa060d8),
        Kind::Panther => Color::hex(0x5a5480),
    }
}
