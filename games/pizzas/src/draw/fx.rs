//! Bursts of particles.

use crate::recipe::Part;
use firecrest::prelude::*;

const fn thrown(name: &'static str, count: u16, size: f32) -> Particles {
    let sizes = [size, 0.4 * size];
    Particles { count, sizes, gravity: 900.0, speed: 420.0, spin: 6.0, ..Particles::of(name) }
}

const fn cloud(color: Color, size: f32) -> Particles {
    let (colors, sizes) = ([color, color.faded(0.0)], [0.5 * size, size]);
    Particles { colors, sizes, count: 9, drag: 4.0, spin: 2.0, ..Particles::of("fx/puff") }
}

pub const COINS: Particles = thrown("icon/coin", 8, 34.0);
pub const CONFETTI: Particles =
    Particles { seconds: 1.6, speed: 700.0, ..thrown("icon/star", 36, 44.0) };
pub const SPARKS: Particles = Particles { gravity: 0.0, ..thrown("icon/star", 7, 28.0) };
pub const HEARTS: Particles = Particles {
    gravity: -400.0,
    speed: 260.0,
    seconds: 1.0,
    spin: 0.0,
    ..thrown("fx/heart", 7, 36.0)
};
pub const SWEAT: Particles = Particles { angle: -2.4, spread: 1.2, ..thrown("fx/drop", 2, 20.0) };
pub const EMBERS: Particles =
    Particles { gravity: -700.0, spin: 0.0, ..thrown("icon/flame", 9, 30.0) };
pub const FLOUR: Particles = Particles { speed: 420.0, ..cloud(super::CREAM, 56.0) };
pub const SMOKE: Particles =
    Particles { gravity: -500.0, seconds: 1.2, ..cloud(Color::hex(0x3d3340), 110.0) };
pub const CRUMBS: Particles = Particles {
    colors: [Color::hex(0xeea347); 2],
    gravity: 900.0,
    speed: 360.0,
    ..Particles::DEFAULT
};

pub fn splash(base: Part) -> Particles {
    let color = match base {
        Part::Tomato => 0xe2392b,
        Part::Cheese => 0xffd84f,
        _ => 0x66b843,
    };
    Particles { colors: [Color::hex(color); 2], sizes: [22.0, 0.0], speed: 520.0, ..CRUMBS }
}
