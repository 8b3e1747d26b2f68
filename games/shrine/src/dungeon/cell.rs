//! One cell of a dungeon, packed into an integer.

use firecrest::prelude::*;

// Each field's bits in memory, and its digits in a file, from the right.
const ROOM: Field = Field::first(11, 4);
const ITEM: Field = ROOM.then(4, 1);
const ENEMY: Field = ITEM.then(4, 1);
const TRIGGER: Field = ENEMY.then(4, 1);
const DECORATION: Field = TRIGGER.then(5, 2);
const LINK: Field = DECORATION.then(4, 1);
const FIELDS: [Field; 6] = [ROOM, ITEM, ENEMY, TRIGGER, DECORATION, LINK];

/// A room's code is its shape's, plus this times its walls: north 1, east 2, south 4 and west 8.
const WALLS: u32 = 100;

/// The highest link. Link 0 joins nothing.
pub const LINKS: u32 = LINK.most();

/// Declares the things that a field can hold. Their codes count up from `first`, in this order.
macro_rules! codes {
    ($(#[$doc:meta])* $type:ident from $first:literal { $($variant:ident $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $type { $(#[doc = $name] $variant,)* }

        impl $type {
            /// In the order of their codes.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What players see it called.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// Its number in a file.
            pub fn code(self) -> u32 {
                self as u32 + $first
            }

            fn of(code: u32) -> Option<Self> {
                Self::ALL.get(code.wrapping_sub($first) as usize).copied()
            }
        }
    };
}

codes! {
    /// What a cell is built as.
    Shape from 0 {
        Rock "Rock",
        Floor "Floor",
        Pillars "Pillars",
        Doorway "Doorway",
        StairsDown "Stairs down",
        StairsUp "Stairs up",
        IronGate "Iron gate",
        SilverGate "Silver gate",
        GoldGate "Gold gate",
        Portcullis "Portcullis",
        RaisedPortcullis "Raised portcullis",
    }
}

codes! {
    /// Something to pick up.
    Item from 1 {
        Dagger "Dagger",
        Sword "Sword",
        GreatSword "Great sword",
        Potion "Potion",
        Heart "Heart",
        IronKey "Iron key",
        SilverKey "Silver key",
        GoldKey "Gold key",
    }
}

codes! {
    /// A kind of monster.
    Enemy from 1 {
        Rat "Rat",
        Slime "Slime",
        Skeleton "Skeleton",
        Spider "Spider",
        Cultist "Cultist",
        King "Hollow King",
    }
}

codes! {
    /// Something that answers to the party.
    Trigger from 1 {
        Start "Start",
        Exit "Exit",
        Checkpoint "Checkpoint",
        Battle "Ambush",
        Sound "Chanting",
        Lever "Lever",
        Plate "Plate",
        Inscription "Inscription",
    }
}

codes! {
    /// Something that makes a place recognisable, and is in nobody's way.
    Decoration from 1 {
        Torch "Torch",
        Brazier "Brazier",
        Candles "Candles",
        Banner "Banner",
        Bones "Bones",
        Barrels "Barrels",
        Coffin "Coffin",
        Statue "Statue",
        Mushrooms "Mushrooms",
        Crystals "Crystals",
        Fountain "Fountain",
        Bookshelf "Bookshelf",
        Cobwebs "Cobwebs",
        Chains "Chains",
        Altar "Altar",
    }
}

impl Shape {
    /// The key that opens it, if it has a lock.
    pub fn key(self) -> Option<Item> {
        match self {
            Self::IronGate => Some(Item::IronKey),
            Self::SilverGate => Some(Item::SilverKey),
            Self::GoldGate => Some(Item::GoldKey),
            _ => None,
        }
    }

    /// Whether it has bars that can be shut.
    pub fn is_gate(self) -> bool {
        self.key().is_some() || matches!(self, Self::Portcullis | Self::RaisedPortcullis)
    }

    /// Whether it leads to another floor.
    pub fn is_stairs(self) -> bool {
        matches!(self, Self::StairsDown | Self::StairsUp)
    }
}

impl Item {
    /// Whether it opens a gate.
    pub fn is_key(self) -> bool {
        matches!(self, Self::IronKey | Self::SilverKey | Self::GoldKey)
    }
}

/// A room, an item, an enemy, a trigger, a decoration and a link. The default one is rock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(u64);

#[expect(missing_docs, reason = "each reads or replaces the field that it names")]
impl Cell {
    pub fn new(shape: Shape) -> Self {
        Self(ROOM.with(0, shape.code()))
    }

    #[inline]
    pub fn shape(self) -> Shape {
        Shape::of(ROOM.get(self.0) % WALLS).unwrap_or(Shape::Rock)
    }

    pub fn item(self) -> Option<Item> {
        Item::of(ITEM.get(self.0))
    }

    pub fn enemy(self) -> Option<Enemy> {
        Enemy::of(ENEMY.get(self.0))
    }

    pub fn trigger(self) -> Option<Trigger> {
        Trigger::of(TRIGGER.get(self.0))
    }

    pub fn decoration(self) -> Option<Decoration> {
        Decoration::of(DECORATION.get(self.0))
    }

    /// Levers, plates and ambushes work the portcullises and hidden monsters that share their link.
    pub fn link(self) -> u32 {
        LINK.get(self.0)
    }

    pub fn with_shape(self, shape: Shape) -> Self {
        Self(ROOM.with(self.0, self.walls() * WALLS + shape.code()))
    }

    pub fn with_wall(self, side: Facing, is_there: bool) -> Self {
        let walls = self.walls() & !(1 << side as u32) | u32::from(is_there) << side as u32;
        Self(ROOM.with(self.0, walls * WALLS + self.shape().code()))
    }

    pub fn with_item(self, item: Option<Item>) -> Self {
        Self(ITEM.with(self.0, item.map_or(0, Item::code)))
    }

    pub fn with_enemy(self, enemy: Option<Enemy>) -> Self {
        Self(ENEMY.with(self.0, enemy.map_or(0, Enemy::code)))
    }

    pub fn with_trigger(self, trigger: Option<Trigger>) -> Self {
        Self(TRIGGER.with(self.0, trigger.map_or(0, Trigger::code)))
    }

    pub fn with_decoration(self, decoration: Option<Decoration>) -> Self {
        Self(DECORATION.with(self.0, decoration.map_or(0, Decoration::code)))
    }

    pub fn with_link(self, link: u32) -> Self {
        Self(LINK.with(self.0, link.min(LINKS)))
    }

    /// Its number in a file.
    pub fn number(self) -> u64 {
        FIELDS.iter().map(|field| field.written(self.0)).sum()
    }

    /// The cell that has a number in a file, or else which of its codes is unknown.
    pub fn from_number(number: u64) -> Result<Self, String> {
        let room = ROOM.read(number);
        let parts = [
            ("shape", room % WALLS, Shape::ALL.len() - 1),
            ("walls", room / WALLS, 15),
            ("item", ITEM.read(number), Item::ALL.len()),
            ("enemy", ENEMY.read(number), Enemy::ALL.len()),
            ("trigger", TRIGGER.read(number), Trigger::ALL.len()),
            ("decoration", DECORATION.read(number), Decoration::ALL.len()),
        ];
        if let Some((part, code, last)) = parts.iter().find(|part| part.1 as usize > part.2) {
            return Err(format!("its {part} code is {code}, and those end at {last}"));
        }
        let cell = Self(FIELDS.iter().fold(0, |cell, field| field.with(cell, field.read(number))));
        if cell.number() == number { Ok(cell) } else { Err("it has too many digits".into()) }
    }

    #[inline]
    fn walls(self) -> u32 {
        ROOM.get(self.0) / WALLS
    }
}

impl Walled for Cell {
    #[inline]
    fn is_solid(self) -> bool {
        self.shape() == Shape::Rock
    }

    #[inline]
    fn has_wall(self, side: Facing) -> bool {
        self.walls() >> side as u32 & 1 == 1
    }
}
