//! A line that is being drawn.

use super::exact::{self, FINE, cross, is_in_range, is_on, meet};
use super::{BadLine, Lies, Territory};
use firecrest_core::IVec2;
use serde::{Deserialize, Serialize};

/// A pen in a [`Territory`], and the unfinished line behind it. It moves freely along walls and over
/// what is captured, and begins a line when it steps into the open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fence {
    /// Where the line began, and each place where it turned.
    corners: Vec<IVec2>,
}

/// What a step of a [`Fence`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// It follows a wall or crosses what is captured, and draws nothing.
    Walks,
    /// It leaves a wall for the open.
    Begins,
    /// It makes the line longer.
    Draws,
    /// It goes back along the line's last straight piece, and takes that much away.
    Undoes,
    /// It reaches a wall, perhaps at once. Give the line to [`Territory::cut`], and `restart`.
    Finishes,
}

impl Fence {
    /// At a point on a wall, or in what is captured.
    pub fn new(at: IVec2) -> Self {
        let mut corners = Vec::with_capacity(64);
        corners.push(at);
        Self { corners }
    }

    /// Drops the line, and puts the pen at such a point.
    pub fn restart(&mut self, at: IVec2) {
        self.corners.clear();
        self.corners.push(at);
    }

    /// The line's beginning, its turns and its tip. Without a line, this is only the tip.
    pub fn line(&self) -> &[IVec2] {
        &self.corners
    }

    /// Where the pen is.
    pub fn tip(&self) -> IVec2 {
        self.corners.last().copied().unwrap_or_default()
    }

    /// Whether there is a line.
    pub fn is_begun(&self) -> bool {
        self.corners.len() > 1
    }

    /// The corner before the tip, if there is a line. A step towards it undoes.
    pub fn last_corner(&self) -> Option<IVec2> {
        self.corners.iter().rev().nth(1).copied()
    }

    /// Moves the pen straight to a point. If that is not allowed, nothing changes.
    pub fn step(&mut self, territory: &Territory, to: IVec2) -> Result<Stride, BadLine> {
        let (stride, tip) = (self.check(territory, to)?, self.tip());
        let is_straight = self.last_corner().is_some_and(|last| exact::turn(last, tip, to) == 0);
        if stride == Stride::Walks || is_straight {
            self.corners.pop();
        }
        if self.corners.last() != Some(&to) {
            self.corners.push(to);
        }
        Ok(stride)
    }

    /// What a step would do. It may have any length and direction, but cannot pass through a wall,
    /// a wall's corner or the line.
    pub fn check(&self, territory: &Territory, to: IVec2) -> Result<Stride, BadLine> {
        let (tip, line) = (self.tip(), self.line());
        if !(is_in_range(to) && line.iter().copied().all(is_in_range)) {
            return Err(BadLine::TooFar);
        }
        if to == tip {
            return Err(BadLine::TooShort);
        }
        if let Some(last) = self.last_corner() {
            if is_on((last, tip), to) {
                return Ok(Stride::Undoes);
            }
            let mut earlier = line[..line.len() - 1].windows(2);
            if to == line[0] {
                return Err(BadLine::Closed);
            }
            if is_on((tip, to), last) || earlier.any(|ends| meet((ends[0], ends[1]), (tip, to))) {
                return Err(BadLine::MeetsItself);
            }
        }

        let is_passed = |(corner, next): (IVec2, IVec2)| {
            cross((corner, next), (tip, to))
                || (is_on((tip, to), corner) && corner != tip && corner != to)
        };
        let (field, open) = (territory.field(), territory.open());
        if open.iter().chain([field]).any(|region| region.sides().any(is_passed)) {
            return Err(BadLine::MeetsWall);
        }
        // So all of the step lies where its middle does.
        let middle = (tip + to) * (FINE / 2);
        let region = open.iter().find(|it| exact::locate(it.sides(), middle) == Lies::Inside);
        match region {
            Some(region) if !self.is_begun() && region.locate(tip) == Lies::Inside => {
                Err(BadLine::LooseEnd)
            }
            Some(region) if region.locate(to) == Lies::OnWall => Ok(Stride::Finishes),
            Some(_) if self.is_begun() => Ok(Stride::Draws),
            Some(_) => Ok(Stride::Begins),
            None if self.is_begun() => Err(BadLine::MeetsWall),
            None if exact::locate(field.sides(), middle) == Lies::Outside => Err(BadLine::Outside),
            None => Ok(Stride::Walks),
        }
    }
}
