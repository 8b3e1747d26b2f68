//! A level: its cells, floor by floor, and the texts that go with them.

mod cell;
mod check;
mod generate;
mod recipes;
mod solve;
mod text;

pub use cell::{Cell, Decoration, Enemy, Item, LINKS, Shape, Trigger};
pub use check::Flaw;

use firecrest::prelude::*;
use std::sync::Arc;

/// The width, depth and height of a cell, in metres.
pub const CELL: f32 = 3.0;

/// The most columns, floors and rows.
pub const LARGEST: IVec3 = ivec3(32, 8, 32);

/// The most texts in a dungeon.
pub const MOST_NOTES: usize = 64;

/// The most letters in a text.
pub const LONGEST_NOTE: usize = 200;

/// For how many of the party's steps a plate holds its portcullises up.
pub const PLATE_STEPS: u32 = 7;

/// The stone, fog and light of a dungeon, which also set how tough its monsters are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    /// Cold grey.
    #[default]
    Crypt,
    /// Drowned and green.
    Cistern,
    /// Black and red.
    Temple,
}

impl Look {
    /// From the top down.
    pub const ALL: [Self; 3] = [Self::Crypt, Self::Cistern, Self::Temple];

    /// What players and files call it.
    pub fn name(self) -> &'static str {
        ["Crypt", "Cistern", "Temple"][self as usize]
    }

    /// From 0 to 2.
    pub fn depth(self) -> u32 {
        self as u32
    }
}

/// What a text that belongs to a cell is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Note {
    /// It names the cells around, as far as the next doorways, gates and stairs.
    Place,
    /// It is written on the wall.
    Inscription,
}

/// A level. Clones share their cells and texts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dungeon {
    /// Its name, or nothing.
    pub title: String,
    /// What it looks like.
    pub look: Look,
    /// At `ivec3(column, floor, row)`, counting from 0.
    pub cells: Floors<Cell>,
    notes: Arc<Vec<(IVec3, Note, String)>>,
}

/// The middle of a cell's floor, in metres.
pub fn center(at: IVec3) -> Vec3 {
    Glider::center(at) * CELL
}

impl Dungeon {
    /// Solid rock, of so many columns, floors and rows.
    pub fn new(size: IVec3) -> Self {
        Self { cells: Floors::new(size.clamp(IVec3::ONE, LARGEST)), ..Self::default() }
    }

    /// Changes a cell: `dungeon.edit(at, |cell| cell.with_item(None))`.
    pub fn edit(&mut self, at: IVec3, change: impl FnOnce(Cell) -> Cell) {
        self.cells.set(at, change(self.cells.get(at)));
    }

    /// Builds or removes the wall between a cell and the next.
    pub fn set_wall(&mut self, at: IVec3, side: Facing, is_there: bool) {
        self.edit(at, |cell| cell.with_wall(side, is_there));
        self.edit(at + side.step(), |cell| cell.with_wall(side.opposite(), false));
    }

    /// Names it, with what a file can keep of a text.
    pub fn set_title(&mut self, title: &str) {
        self.title = text::tidy(title);
    }

    /// All its texts.
    pub fn notes(&self) -> impl Iterator<Item = (IVec3, Note, &str)> {
        self.notes.iter().map(|(at, kind, text)| (*at, *kind, text.as_str()))
    }

    /// A cell's text of one kind.
    pub fn note(&self, at: IVec3, kind: Note) -> Option<&str> {
        self.notes().find(|note| (note.0, note.1) == (at, kind)).map(|note| note.2)
    }

    /// Gives a cell a text, or removes it if that is empty. False if there are too many.
    pub fn set_note(&mut self, at: IVec3, kind: Note, text: &str) -> bool {
        let (text, notes) = (text::tidy(text), Arc::make_mut(&mut self.notes));
        notes.retain(|note| (note.0, note.1) != (at, kind));
        if text.is_empty() || notes.len() >= MOST_NOTES {
            return text.is_empty();
        }
        notes.push((at, kind, text));
        notes.sort_by_key(|&(at, kind, _)| (kind, at.y, at.z, at.x));
        true
    }

    /// The first cell that has a trigger.
    pub fn find(&self, trigger: Trigger) -> Option<IVec3> {
        self.cells.iter().find(|(_, cell)| cell.trigger() == Some(trigger)).map(|(at, _)| at)
    }

    /// The other end of the stairs in a cell, if they have one.
    pub fn stairs_from(&self, at: IVec3) -> Option<IVec3> {
        let (to, end) = match self.cells.get(at).shape() {
            Shape::StairsDown => (at + IVec3::Y, Shape::StairsUp),
            Shape::StairsUp => (at - IVec3::Y, Shape::StairsDown),
            _ => return None,
        };
        (self.cells.get(to).shape() == end).then_some(to)
    }

    /// Where someone who enters a cell ends up.
    pub fn landing(&self, at: IVec3) -> IVec3 {
        self.stairs_from(at).unwrap_or(at)
    }

    /// The wall that a cell's lever, inscription or decoration belongs on: opposite an opening if
    /// there is such a wall, so that it is seen on the way in.
    pub fn mount(&self, at: IVec3) -> Option<Facing> {
        let is_wall = |way: Facing| self.cells.beside(at, way).is_none();
        Facing::ALL
            .into_iter()
            .filter(|&way| is_wall(way))
            .min_by_key(|way| is_wall(way.opposite()))
    }

    /// Which way one passes through a doorway or gate: north, or else east.
    pub fn passage(&self, at: IVec3) -> Facing {
        let ways = |way: Facing| [way, way.opposite()].map(|way| self.cells.beside(at, way));
        let openings = |way| ways(way).iter().flatten().count();
        if openings(Facing::East) > openings(Facing::North) { Facing::East } else { Facing::North }
    }

    /// The way from a cell that has the longest view.
    pub fn outlook(&self, at: IVec3) -> Facing {
        let view = |&way: &Facing| self.cells.line(at, way).count();
        Facing::ALL.into_iter().rev().max_by_key(view).unwrap_or_default()
    }

    /// The name of the place that a cell is in.
    pub fn place_of(&self, at: IVec3) -> Option<&str> {
        let is_inside = |at| matches!(self.cells.get(at).shape(), Shape::Floor | Shape::Pillars);
        let next = |at, way| self.cells.beside(at, way).filter(|_| is_inside(at));
        let moves = self.cells.moves_from(at, u32::MAX, next);
        let places = self.notes().filter(|note| note.1 == Note::Place);
        places.filter_map(|(at, _, name)| Some((moves.get(at)?, name))).min().map(|place| place.1)
    }
}
