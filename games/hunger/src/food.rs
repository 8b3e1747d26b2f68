//! What there is to eat, and where it appears.

use crate::TILE;
use firecrest::prelude::*;

const FRESH_SECONDS: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dish {
    Meat,
    FriedRice,
    Cake,
    Vegetables,
    Cursed,
}

/// Each dish, what it adds to both the belly and the score, how often it is served, and its looks.
const MENU: [(Dish, i64, u32, &str, u32); 5] = [
    (Dish::Meat, 200, 3, "food/meat", 0xf58a38),
    (Dish::FriedRice, 150, 4, "food/rice", 0xffc845),
    (Dish::Cake, 100, 5, "food/cake", 0xff8fa3),
    (Dish::Vegetables, 50, 4, "food/vegetables", 0x7dbb47),
    (Dish::Cursed, -50, 3, "food/cursed", 0x8a3fd1),
];

impl Dish {
    pub fn points(self) -> i64 {
        MENU[self as usize].1
    }

    pub fn looks(self) -> (&'static str, Color) {
        (MENU[self as usize].3, Color::hex(MENU[self as usize].4))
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
    pub fn serve(tick: &mut Tick, hero: Vec2, others: &[Food]) -> Option<Self> {
        let welcome = |&&spot: &&Vec2| {
            let away = (spot - hero).abs() / TILE;
            let is_taken = others.iter().any(|other| other.feet.distance(spot) < 1.5 * TILE);
            let in_view = away.x < 12.0 && away.y < 7.0 && away.length() > 3.0;
            u32::from(!is_taken && away.length() >= 1.5) * if in_view { 1000 } else { 1 }
        };
        let feet = *tick.random.pick_weighted(&tick.content.get::<Stage>().spots, welcome)?;
        let (dish, ..) = tick.random.pick_weighted(MENU, |&(_, _, often, ..)| often)?;
        Some(Self { dish, feet, fresh: Timer::new(tick, FRESH_SECONDS) })
    }

    /// The cursed fruit's hitbox is smaller than it looks, and the others' are larger.
    pub fn rect(&self) -> Rect {
        let side = if self.dish == Dish::Cursed { 0.55 } else { 0.95 } * TILE;
        Rect::standing(self.feet, Vec2::splat(side))
    }
}
