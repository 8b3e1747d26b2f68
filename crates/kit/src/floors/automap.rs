//! A map that fills in as a place is explored.

use super::{Facing, Floors, Glider, Side, Walled};
use firecrest_core::{Canvas, Color, IVec3, Rect, Vec2, Vec3, ivec3, vec2};
use serde::{Deserialize, Serialize};

const SEEN: u8 = 1;
const VISITED: u8 = 2;

/// Which cells have been seen, and which have been stood in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Automap {
    known: Floors<u8>,
}

/// How an [`Automap`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapStyle {
    /// The width of a cell on the screen.
    pub cell: f32,
    /// Cells that have only been seen.
    pub seen: Color,
    /// Cells that have been stood in.
    pub visited: Color,
    /// Walls.
    pub wall: Color,
    /// The arrow that shows the explorer.
    pub arrow: Color,
}

impl MapStyle {
    /// Light lines on dark floors.
    pub const DEFAULT: Self = Self {
        cell: 16.0,
        seen: Color::hex(0x33384a),
        visited: Color::hex(0x565e78),
        wall: Color::hex(0xe8e2d0),
        arrow: Color::YELLOW,
    };
}

impl Automap {
    /// Blank, for so many columns, floors and rows.
    pub fn new(size: IVec3) -> Self {
        Self { known: Floors::new(size) }
    }

    /// Whether a cell is on the map.
    pub fn is_seen(&self, at: IVec3) -> bool {
        self.known.get(at) >= SEEN
    }

    /// Whether a cell has been stood in.
    pub fn is_visited(&self, at: IVec3) -> bool {
        self.known.get(at) >= VISITED
    }

    /// Puts a cell on the map.
    pub fn see(&mut self, at: IVec3) {
        if !self.is_seen(at) {
            self.known.set(at, SEEN);
        }
    }

    /// Adds what an explorer sees: the cells beside it, up to `far` cells ahead, and those beside
    /// these. Sight ends at walls, and in a cell that `hides` what lies beyond it.
    pub fn look<T: Walled>(
        &mut self,
        floors: &Floors<T>,
        explorer: &Glider,
        far: u32,
        hides: impl Fn(IVec3) -> bool,
    ) {
        let (from, facing) = (explorer.cell(), explorer.facing());
        if !self.is_visited(from) {
            self.known.set(from, VISITED);
        }
        Facing::ALL.iter().filter_map(|&way| floors.beside(from, way)).for_each(|at| self.see(at));
        for at in floors.line(from, facing).take(far as usize) {
            self.see(at);
            if hides(at) {
                break;
            }
            let sides =
                [Side::Left, Side::Right].map(|side| floors.beside(at, facing.turned(side)));
            sides.into_iter().flatten().for_each(|at| self.see(at));
        }
    }

    /// Draws the explorer's floor with north at the top: whole if it fits the area, or else around
    /// the explorer. `mark` adds to each cell that has been seen, such as an icon.
    pub fn draw<T: Walled>(
        &self,
        canvas: &mut Canvas,
        floors: &Floors<T>,
        explorer: &Glider,
        area: Rect,
        style: MapStyle,
        mut mark: impl FnMut(&mut Canvas, IVec3, Rect),
    ) {
        let flat = |place: Vec3| vec2(place.x, place.z);
        let (size, here) = (flat(floors.size().as_vec3()), flat(explorer.position(canvas)));
        let room = area.size() / style.cell;
        let middle = Vec2::select(size.cmple(room), (size - 1.0) / 2.0, here);
        let on_screen = |place: Vec2| area.center() + (place - middle) * style.cell;
        let first = (middle - room / 2.0).floor().max(Vec2::ZERO).as_ivec2();
        let last = (middle + room / 2.0).ceil().min(size - 1.0).as_ivec2();
        let floor = explorer.cell().y;
        let cells = (first.y..=last.y)
            .flat_map(|row| (first.x..=last.x).map(move |column| ivec3(column, floor, row)))
            .filter(|&at| self.is_seen(at))
            .map(|at| (at, Rect::centered(on_screen(flat(at.as_vec3())), Vec2::splat(style.cell))));

        canvas.clip(Some(area));
        for (at, rect) in cells.clone() {
            canvas.rect(rect, if self.is_visited(at) { style.visited } else { style.seen });
        }
        let thickness = (style.cell / 9.0).max(1.5);
        for (at, rect) in cells.clone() {
            for way in Facing::ALL.into_iter().filter(|&way| floors.beside(at, way).is_none()) {
                let out = flat(way.forward());
                let size = out.perp().abs() * style.cell + thickness;
                canvas
                    .rect(Rect::centered(rect.center() + out * style.cell / 2.0, size), style.wall);
            }
        }
        cells.for_each(|(at, rect)| mark(canvas, at, rect));
        let (center, ahead) = (on_screen(here), flat(explorer.forward(canvas)) * style.cell);
        let corners = [(0.45, 0.0), (-0.35, 0.35), (-0.15, 0.0), (-0.35, -0.35)];
        let arrow = corners.map(|(along, across)| center + ahead * along + ahead.perp() * across);
        canvas.polygon(arrow, style.arrow);
        canvas.clip(None);
    }
}
