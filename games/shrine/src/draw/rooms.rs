//! The stonework: modular pieces at each cell's index times its size.

use super::view::{View, chance_at};
use crate::dungeon::{CELL, Look, Shape, center};
use firecrest::prelude::*;

/// From the middle of a cell to the face of its wall.
pub const TO_WALL: f32 = 1.38;

/// The models of one look.
struct Pieces {
    walls: [&'static str; 3],
    floors: [&'static str; 3],
    ceilings: [&'static str; 3],
    columns: [&'static str; 3],
    pier: &'static str,
    pendant: &'static str,
    doorway: &'static str,
    stairs_down: &'static str,
    stairs_up: &'static str,
}

macro_rules! pieces {
    ($folder:literal) => {
        Pieces {
            walls: pieces!($folder, "wall"),
            floors: pieces!($folder, "floor"),
            ceilings: pieces!($folder, "ceiling"),
            columns: pieces!($folder, "column"),
            pier: concat!($folder, "pier"),
            pendant: concat!($folder, "pendant"),
            doorway: concat!($folder, "doorway"),
            stairs_down: concat!($folder, "stairs-down"),
            stairs_up: concat!($folder, "stairs-up"),
        }
    };
    ($folder:literal, $kind:literal) => {
        [
            concat!($folder, $kind, "-1"),
            concat!($folder, $kind, "-2"),
            concat!($folder, $kind, "-3"),
        ]
    };
}

fn pieces(look: Look) -> &'static Pieces {
    &[pieces!("models/crypt/"), pieces!("models/cistern/"), pieces!("models/temple/")]
        [look as usize]
}

pub fn draw(view: &View, canvas: &mut Canvas) {
    let dungeon = &view.crawl.dungeon;
    let pieces = pieces(dungeon.look);
    for at in view.cells() {
        let (cell, middle, mut random) = (dungeon.cells.get(at), center(at), chance_at(at, 1));
        let (shape, is_bare) = (cell.shape(), cell.shape() == Shape::Floor);
        // The first variation is plain, and the most common.
        let mut variation = |may_vary: bool| {
            if may_vary { random.below(5).saturating_sub(2) as usize } else { 0 }
        };
        let floor = pieces.floors[variation(is_bare && cell.trigger().is_none())];
        let ceiling = pieces.ceilings[variation(is_bare)];
        let stairs = dungeon.outlook(at).angle();
        match shape {
            Shape::StairsDown => canvas.model(pieces.stairs_down, middle).turn(stairs).no_shadow(),
            _ => canvas.model(floor, middle).no_shadow(),
        };
        match shape {
            Shape::StairsUp => canvas.model(pieces.stairs_up, middle).turn(stairs).no_shadow(),
            _ => canvas.model(ceiling, middle).no_shadow(),
        };
        for way in Facing::ALL.into_iter().filter(|&way| dungeon.cells.beside(at, way).is_none()) {
            let is_taken = super::props::walls_taken(dungeon, at).contains(&Some(way));
            // A niche needs rock behind it.
            let deepest = if dungeon.cells.get(at + way.step()).is_solid() { 2 } else { 1 };
            let wall = pieces.walls[variation(is_bare && !is_taken).min(deepest)];
            let foot = middle + way.forward() * TO_WALL;
            canvas.model(wall, foot).turn(way.opposite().angle()).no_shadow();
        }
        for corner in [ivec3(1, 0, 1), ivec3(-1, 0, 1), ivec3(1, 0, -1), ivec3(-1, 0, -1)] {
            if let Some(support) = support(view, at, corner) {
                canvas.model(support, middle + corner.as_vec3() * CELL / 2.0).no_shadow();
            }
        }
        if shape == Shape::Doorway || shape.is_gate() {
            canvas.model(pieces.doorway, middle).turn(dungeon.passage(at).angle()).no_shadow();
        }
    }
}

/// The pier, column or pendant at a corner. Of the four cells that share it, the first in view draws it.
fn support(view: &View, at: IVec3, corner: IVec3) -> Option<&'static str> {
    let (cells, pieces) = (&view.crawl.dungeon.cells, pieces(view.crawl.dungeon.look));
    let around = [at, at + corner.with_z(0), at + corner, at + corner.with_x(0)];
    let is_wall = |side: usize| {
        cells.beside(around[side], Facing::between(around[side], around[(side + 1) % 4])).is_none()
    };
    let first = around.into_iter().filter(|&cell| view.shows(cell)).min_by_key(IVec3::to_array);
    if first != Some(at) {
        None
    } else if (0..4).any(is_wall) {
        Some(pieces.pier)
    } else {
        let has_pillars = around.iter().any(|&cell| cells.get(cell).shape() == Shape::Pillars);
        // A decoration with no wall leans on the column to its north-west.
        let corner_cell = at + corner.max(IVec3::ZERO);
        let is_leant_on = cells.get(corner_cell).decoration().is_some()
            && view.crawl.dungeon.mount(corner_cell).is_none();
        let column = pieces.columns[(at.y + corner_cell.z).rem_euclid(3) as usize];
        Some(if has_pillars || is_leant_on { column } else { pieces.pendant })
    }
}
