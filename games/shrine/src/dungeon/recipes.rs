//! What random dungeons are made of.

use super::{Decoration, Enemy, Item};
use firecrest::prelude::*;

/// Names for chambers, each with what stands in it.
pub const CHAMBERS: [(&str, Decoration); 13] = [
    ("The Forge", Decoration::Brazier),
    ("The Vigil", Decoration::Candles),
    ("The Hall of Banners", Decoration::Banner),
    ("The Ossuary", Decoration::Bones),
    ("The Cellar", Decoration::Barrels),
    ("The Tombs", Decoration::Coffin),
    ("The Gallery", Decoration::Statue),
    ("The Mushroom Garden", Decoration::Mushrooms),
    ("The Crystal Grotto", Decoration::Crystals),
    ("The Well Room", Decoration::Fountain),
    ("The Library", Decoration::Bookshelf),
    ("The Nest", Decoration::Cobwebs),
    ("The Cells", Decoration::Chains),
];

/// What one look's dungeons hold.
pub struct Recipe {
    pub title: &'static str,
    /// Columns, floors and rows of chambers.
    pub chambers: IVec3,
    pub locks: usize,
    pub monsters: &'static [(Enemy, usize)],
    pub items: &'static [(Item, usize)],
}

pub const RECIPES: [Recipe; 3] = [
    Recipe {
        title: "The Forgotten Vaults",
        chambers: ivec3(3, 1, 3),
        locks: 2,
        monsters: &[(Enemy::Rat, 4), (Enemy::Slime, 2), (Enemy::Skeleton, 3)],
        items: &[(Item::Dagger, 2), (Item::Sword, 1), (Item::Potion, 2), (Item::Heart, 2)],
    },
    Recipe {
        title: "The Sunken Ways",
        chambers: ivec3(3, 2, 2),
        locks: 3,
        monsters: &[(Enemy::Rat, 2), (Enemy::Slime, 3), (Enemy::Skeleton, 2), (Enemy::Spider, 4)],
        items: &[(Item::Sword, 2), (Item::GreatSword, 1), (Item::Potion, 3), (Item::Heart, 2)],
    },
    Recipe {
        title: "The Nameless Deep",
        chambers: ivec3(3, 2, 2),
        locks: 3,
        monsters: &[(Enemy::Skeleton, 3), (Enemy::Spider, 3), (Enemy::Cultist, 4)],
        items: &[(Item::GreatSword, 1), (Item::Sword, 1), (Item::Potion, 4), (Item::Heart, 3)],
    },
];
