//! Bursts of particles.

use firecrest::prelude::*;

const FADING: [Color; 2] = [Color::WHITE, Color::WHITE.faded(0.0)];

pub const STARS: Particles = Particles {
    count: 14,
    sizes: [34.0, 4.0],
    seconds: 1.2,
    speed: 300.0,
    spin: 4.0,
    ..Particles::of("fx/star")
};

pub const HEARTS: Particles = Particles {
    count: 9,
    sizes: [40.0, 14.0],
    seconds: 1.8,
    speed: 260.0,
    gravity: -40.0,
    spin: 0.0,
    ..Particles::of("fx/heart")
};

pub const FEATHERS: Particles = Particles {
    count: 10,
    colors: FADING,
    sizes: [40.0, 30.0],
    seconds: 2.2,
    speed: 280.0,
    spin: 3.0,
    ..Particles::of("fx/feather")
};

pub const PETALS: Particles = Particles {
    count: 14,
    sizes: [30.0, 8.0],
    seconds: 1.8,
    speed: 320.0,
    spin: 5.0,
    ..Particles::of("garden/daisy")
};

pub const BLOWN_LEAVES: Particles = Particles {
    count: 2,
    sizes: [42.0, 30.0],
    seconds: 3.5,
    speed: 900.0,
    angle: 0.1,
    spread: 0.4,
    drag: 0.0,
    spin: 7.0,
    ..Particles::of("fx/leaf")
};
