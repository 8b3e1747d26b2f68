//! Polygons that are split by drawn lines, in exact integer arithmetic, and balls that bounce in them.

mod ball;
mod exact;
mod fence;
mod region;
mod simple;
mod split;
mod triangles;

pub use ball::{Ball, Bounces};
pub use fence::{Fence, Stride};
pub use region::{BadRegion, Lies, Region};
pub use split::{BadLine, Half};

use firecrest_core::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A field that lines divide into regions, each of which stays open or is captured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Territory {
    field: Region,
    open: Vec<Region>,
}

impl Territory {
    /// All of the field is open at first.
    pub fn new(field: Region) -> Self {
        Self { open: vec![field.clone()], field }
    }

    /// The whole field.
    pub fn field(&self) -> &Region {
        &self.field
    }

    /// The regions that are not captured. Their sides are the walls.
    pub fn open(&self) -> &[Region] {
        &self.open
    }

    /// The open region that a point is in, or on a wall of.
    pub fn region_at(&self, point: Vec2) -> Option<&Region> {
        self.open.iter().find(|region| region.contains(point))
    }

    /// Whether a point is in the open, and not on a wall.
    pub fn is_open(&self, point: IVec2) -> bool {
        self.open.iter().any(|region| region.locate(point) == Lies::Inside)
    }

    /// Twice the area that is captured.
    pub fn doubled_area_captured(&self) -> i64 {
        self.field.doubled_area() - self.open.iter().map(Region::doubled_area).sum::<i64>()
    }

    /// How much of the field is captured, rounded down. It is 100 only when all is.
    pub fn percent_captured(&self) -> u32 {
        (100 * self.doubled_area_captured() / self.field.doubled_area()) as u32
    }

    /// Splits the open region that a line runs through. Each half stays open if `stays_open` says
    /// so, and the others are captured and returned. A bad line changes nothing.
    pub fn cut(
        &mut self,
        line: &[IVec2],
        mut stays_open: impl FnMut(&Region) -> bool,
    ) -> Result<Vec<Region>, BadLine> {
        let mut problem = BadLine::LooseEnd;
        for index in 0..self.open.len() {
            match self.open[index].split(line) {
                Ok(halves) => {
                    let (open, captured): (Vec<_>, _) =
                        halves.into_iter().partition(|half| stays_open(half));
                    self.open.splice(index..=index, open);
                    return Ok(captured);
                }
                // A region that has both of the line's ends knows better what is wrong with it.
                Err(BadLine::LooseEnd) => {}
                Err(other) => problem = other,
            }
        }
        Err(problem)
    }

    /// Captures all that is still open, and returns it.
    pub fn capture_all(&mut self) -> Vec<Region> {
        std::mem::take(&mut self.open)
    }
}
