//! What can be painted, and what that does to a cell.

use crate::dungeon::{Cell, Decoration, Dungeon, Enemy, Item, LARGEST, Note, Shape, Trigger};
use firecrest::prelude::*;

/// One thing to paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brush {
    Room(Shape),
    Wall(Facing),
    Item(Item),
    Monster(Enemy),
    Trigger(Trigger),
    Decoration(Decoration),
    /// Gives a cell the chosen link.
    Link,
    /// Opens a cell's texts.
    Text,
}

/// Each page of the palette, and the brush that stands for it.
pub const PAGES: [(&str, Brush); 5] = [
    ("Rooms", Brush::Room(Shape::Doorway)),
    ("Items", Brush::Item(Item::Potion)),
    ("Monsters", Brush::Monster(Enemy::Skeleton)),
    ("Triggers", Brush::Trigger(Trigger::Lever)),
    ("Decorations", Brush::Decoration(Decoration::Torch)),
];

impl Brush {
    /// Those on one page of the palette.
    pub fn on_page(page: u8) -> impl Iterator<Item = Self> + Clone {
        let rooms = Shape::ALL.iter().map(|&it| Self::Room(it)).chain(Facing::ALL.map(Self::Wall));
        let all = rooms
            .chain(Item::ALL.iter().map(|&it| Self::Item(it)))
            .chain(Enemy::ALL.iter().map(|&it| Self::Monster(it)))
            .chain(Trigger::ALL.iter().map(|&it| Self::Trigger(it)))
            .chain(Decoration::ALL.iter().map(|&it| Self::Decoration(it)));
        all.chain([Self::Link, Self::Text]).filter(move |brush| brush.page() == page)
    }

    /// Those that a cell has been painted with, from the bottom up.
    pub fn all_in(cell: Cell) -> impl Iterator<Item = Self> {
        let room = Some(cell.shape()).filter(|shape| !matches!(shape, Shape::Rock | Shape::Floor));
        let things = [
            cell.decoration().map(Self::Decoration),
            cell.trigger().map(Self::Trigger),
            cell.item().map(Self::Item),
            cell.enemy().map(Self::Monster),
        ];
        room.map(Self::Room).into_iter().chain(things.into_iter().flatten())
    }

    pub fn page(self) -> u8 {
        match self {
            Self::Room(_) | Self::Wall(_) => 0,
            Self::Item(_) => 1,
            Self::Monster(_) => 2,
            Self::Trigger(_) | Self::Link | Self::Text => 3,
            Self::Decoration(_) => 4,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Room(it) => it.name(),
            Self::Wall(side) => {
                ["North wall", "East wall", "South wall", "West wall"][side as usize]
            }
            Self::Item(it) => it.name(),
            Self::Monster(it) => it.name(),
            Self::Trigger(it) => it.name(),
            Self::Decoration(it) => it.name(),
            Self::Link => "Link",
            Self::Text => "Names and texts",
        }
    }

    /// Whether a cell has it already, so that painting there takes it away instead.
    pub fn is_in(self, dungeon: &Dungeon, at: IVec3, link: u32) -> bool {
        let cell = dungeon.cells.get(at);
        match self {
            Self::Wall(side) => {
                cell.has_wall(side) || dungeon.cells.get(at + side.step()).has_wall(side.opposite())
            }
            Self::Link => cell.link() == link,
            _ => Self::all_in(cell).any(|other| other == self),
        }
    }

    /// Adds it to a cell, or takes it away. Rock gives way to floor for whatever needs one.
    pub fn paint(self, dungeon: &mut Dungeon, at: IVec3, link: u32, adds: bool) {
        if adds
            && !matches!(self, Self::Room(_) | Self::Wall(_))
            && dungeon.cells.get(at).is_solid()
        {
            build(dungeon, at, Shape::Floor);
        }
        if self == Self::Trigger(Trigger::Start)
            && adds
            && let Some(old) = dungeon.find(Trigger::Start)
        {
            dungeon.edit(old, |cell| cell.with_trigger(None));
        }
        match self {
            Self::Room(shape) if adds => build(dungeon, at, shape),
            Self::Room(_) if self.is_in(dungeon, at, link) => build(dungeon, at, Shape::Floor),
            Self::Wall(side) if !dungeon.cells.get(at).is_solid() => {
                dungeon.set_wall(at, side, adds)
            }
            Self::Item(it) => dungeon.edit(at, |cell| cell.with_item(adds.then_some(it))),
            Self::Monster(it) => dungeon.edit(at, |cell| cell.with_enemy(adds.then_some(it))),
            Self::Trigger(it) => dungeon.edit(at, |cell| cell.with_trigger(adds.then_some(it))),
            Self::Decoration(it) => {
                dungeon.edit(at, |cell| cell.with_decoration(adds.then_some(it)))
            }
            Self::Room(_) | Self::Wall(_) | Self::Link | Self::Text => {}
        }
        let is_linked = matches!(
            self,
            Self::Link
                | Self::Room(Shape::Portcullis | Shape::RaisedPortcullis)
                | Self::Trigger(Trigger::Lever | Trigger::Plate | Trigger::Battle)
        );
        if is_linked {
            dungeon.edit(at, |cell| cell.with_link(if adds { link } else { 0 }));
        }
        if dungeon.cells.get(at).trigger() != Some(Trigger::Inscription) {
            dungeon.set_note(at, Note::Inscription, "");
        }
    }
}

/// Stairs come and go together with their other end.
fn build(dungeon: &mut Dungeon, at: IVec3, shape: Shape) {
    if let Some(other) = dungeon.stairs_from(at) {
        dungeon.edit(other, |cell| cell.with_shape(Shape::Floor));
    }
    if shape == Shape::Rock {
        dungeon.set_note(at, Note::Place, "");
    }
    dungeon.edit(
        at,
        |cell| if shape == Shape::Rock { Cell::default() } else { cell.with_shape(shape) },
    );
    let (other, end) = match shape {
        Shape::StairsDown => (at + IVec3::Y, Shape::StairsUp),
        Shape::StairsUp => (at - IVec3::Y, Shape::StairsDown),
        _ => return,
    };
    if (0..LARGEST.y).contains(&other.y) {
        make_room(dungeon, other + 1);
        dungeon.edit(other, |cell| cell.with_shape(end));
    }
}

/// Adds rock until the dungeon has at least so many columns, floors and rows.
pub fn make_room(dungeon: &mut Dungeon, size: IVec3) {
    let size = dungeon.cells.size().max(size).min(LARGEST);
    if size != dungeon.cells.size() {
        dungeon.cells = dungeon.cells.resized(size);
    }
}
