//! What there is to eat, and where it appears.

use crate::stage::{Stage, TILE};
use firecrest::prelude::*;

const FRESH_SECONDS: f32 = 9.0;

pub const CRUMBS: Particles = Particles {
    sprite: Some(Sprite::named("fx/crumb")),
    count: 14,
    sizes: [20.0, 6.0],
    seconds: 0.7,
    speed: 640.0,
    angle: -PI / 2.0,
    spread: PI,
    gravity: 2000.0,
    spin: 12.0,
    ..Particles::DEFAULT
};

pub const SPARKS: Particles = Particles {
    sprite: Some(Sprite::named("fx/spark")),
    count: 7,
    colors: [Color::WHITE, Color::hex(0xffc845)],
    sizes: [34.0, 0.0],
    speed: 380.0,
    drag: 4.0,
    spin: 5.0,
    ..Particles::DEFAULT
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dish {
    Meat,
    FriedRice,
    Cake,
    Vegetables,
    Cursed,
}

impl Dish {
    /// Each dish, and how often it is served.
    const MENU: [(Self, u32); 5] = [
        (Self::Meat, 3),
        (Self::FriedRice, 4),
        (Self::Cake, 5),
        (Self::Vegetables, 4),
        (Self::Cursed, 3),
    ];

    /// What it adds to both the belly and the score.
    pub fn points(self) -> i64 {
        match self {
            Self::Meat => 200,
            Self::FriedRice => 150,
            Self::Cake => 100,
            Self::Vegetables => 50,
            Self::Cursed => -50,
        }
    }

    pub fn sprite(self) -> Sprite {
        Sprite::named(match self {
            Self::Meat => "food/meat",
            Self::FriedRice => "food/rice",
            Self::Cake => "food/cake",
            Self::Vegetables => "food/vegetables",
            Self::Cursed => "food/cursed",
        })
    }

    pub fn color(self) -> Color {
        Color::hex(match self {
            Self::Meat => 0xf58a38,
            Self::FriedRice => 0xffc845,
            Self::Cake => 0xff8fa3,
            Self::Vegetables => 0x7dbb47,
            Self::Cursed => 0x8a3fd1,
        })
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Food {
    pub dish: Dish,
    /// Where it rests on a platform.
    pub feet: Vec2,
    pub fresh: Timer,
}

impl Food {
    /// A new food on a platform that the hero can reach: a short run away where there is room.
    pub fn serve(
        clock: &impl Clock,
        random: &mut Random,
        stage: &Stage,
        hero: Vec2,
        others: &[Food],
    ) -> Option<Self> {
        let welcome = |&&spot: &&Vec2| {
            let away = (spot - hero).abs() / TILE;
            let crowded = away.length() < 1.5
                || others.iter().any(|other| other.feet.distance(spot) < 1.5 * TILE);
            let in_view = away.x < 12.0 && away.y < 7.0 && away.length() > 3.0;
            if crowded {
                0
            } else if in_view {
                1000
            } else {
                1
            }
        };
        let feet = *random.pick_weighted(&stage.tables, welcome)?;
        let (dish, _) = random.pick_weighted(Dish::MENU, |&(_, often)| often)?;
        Some(Self { dish, feet, fresh: Timer::new(clock, FRESH_SECONDS) })
    }

    /// The cursed fruit's hitbox is smaller than it looks, and the others' are larger.
    pub fn rect(&self) -> Rect {
        Rect::standing(
            self.feet,
            Vec2::splat(if self.dish == Dish::Cursed { 0.55 } else { 0.95 } * TILE),
        )
    }
}
