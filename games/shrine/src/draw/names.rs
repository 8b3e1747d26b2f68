//! Which file shows what.

use crate::dungeon::{Decoration, Enemy, Item, Shape, Trigger};

/// Something that has a square picture.
pub trait Icon {
    /// The name of its sprite.
    fn icon(self) -> &'static str;
}

/// Something that has a model.
pub trait Modelled {
    fn model(self) -> &'static str;
}

/// The names are in the order of the type's variants.
macro_rules! files {
    ($type:ty, $icons:literal, $models:literal: $($name:literal)*) => {
        files!($type, $icons: $($name)*);

        impl Modelled for $type {
            fn model(self) -> &'static str {
                let names: [_; Self::ALL.len()] = [$(concat!("models/", $models, "/", $name)),*];
                names[self as usize]
            }
        }
    };
    ($type:ty, $icons:literal: $($name:literal)*) => {
        impl Icon for $type {
            fn icon(self) -> &'static str {
                let names: [_; Self::ALL.len()] = [$(concat!("icons/", $icons, "/", $name)),*];
                names[self as usize]
            }
        }
    };
}

files! { Shape, "shape":
    "rock" "floor" "pillars" "doorway" "stairs-down" "stairs-up" "iron-gate" "silver-gate"
    "gold-gate" "portcullis" "raised-portcullis"
}
files! { Trigger, "trigger":
    "start" "exit" "checkpoint" "ambush" "chanting" "lever" "plate" "inscription"
}
files! { Item, "item", "items":
    "dagger" "sword" "great-sword" "potion" "heart" "iron-key" "silver-key" "gold-key"
}
files! { Enemy, "monster", "monsters": "rat" "slime" "skeleton" "spider" "cultist" "hollow-king" }
files! { Decoration, "decoration", "props":
    "torch" "brazier" "candles" "banner" "bones" "barrels" "coffin" "statue" "mushrooms" "crystals"
    "fountain" "bookshelf" "cobwebs" "chains" "altar"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_icon_is_named_after_what_it_shows() {
        fn check<T: Icon + Copy>(all: &[T], name: fn(T) -> &'static str) {
            for &thing in all {
                let file = name(thing).to_lowercase().replace(' ', "-");
                assert_eq!(thing.icon().rsplit('/').next(), Some(file.as_str()));
            }
        }
        check(Shape::ALL, Shape::name);
        check(Trigger::ALL, Trigger::name);
        check(Item::ALL, Item::name);
        check(Enemy::ALL, Enemy::name);
        check(Decoration::ALL, Decoration::name);
    }
}
