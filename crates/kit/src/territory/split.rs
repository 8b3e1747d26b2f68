//! Tracing the areas on the left and on the right of a line.
//!
//! Each is the line, followed by the region's walls clockwise back to where it began. If neither
//! outline meets itself, the line meets no wall on its way; if both are also clockwise, it is inside.

use super::exact::{self, fine, is_in_range, is_on, turn};
use super::{Lies, Region, simple};
use firecrest_core::{IVec2, Vec2};
use std::fmt;

/// Why a line cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// It has no length.
    TooShort,
    /// One of its points is beyond [`Region::FARTHEST`].
    TooFar,
    /// It ends where it begins.
    Closed,
    /// One of its ends is not on a wall.
    LooseEnd,
    /// It crosses, touches or doubles back on itself.
    MeetsItself,
    /// Between its ends it crosses, touches or runs along a wall.
    MeetsWall,
    /// It runs outside.
    Outside,
}

/// The area on one side of a line, from [`Region::preview`].
#[derive(Clone, Copy, Debug)]
pub struct Half<'a> {
    line: &'a [IVec2],
    is_left: bool,
    /// The region's corners that follow the line. They may go on past its last, from its first.
    walls: [&'a [IVec2]; 2],
}

impl Region {
    /// The regions on the left and on the right of a line, as seen by someone who walks it on the
    /// screen. It runs from wall to wall, with any number of turns in any direction. The halves have
    /// corners only where their outlines turn.
    pub fn split(&self, line: &[IVec2]) -> Result<[Self; 2], BadLine> {
        let mut line = line.to_vec();
        line.dedup();
        let [left, right] = self.preview(&line)?.map(Half::trace);
        let halves = [left?, right?];
        let is_inside = halves.iter().all(|half| half.doubled_area() > 0);
        if is_inside { Ok(halves) } else { Err(BadLine::Outside) }
    }

    /// The left and right halves of a line that is known to be good, without allocating: for a bot
    /// that weighs many. Only the line's ends are checked.
    pub fn preview<'a>(&'a self, line: &'a [IVec2]) -> Result<[Half<'a>; 2], BadLine> {
        if line.iter().all(|&point| point == line[0]) {
            return Err(BadLine::TooShort);
        }
        if !line.iter().copied().all(is_in_range) {
            return Err(BadLine::TooFar);
        }
        let (start, end) = (line[0], line[line.len() - 1]);
        if start == end {
            return Err(BadLine::Closed);
        }
        Ok([
            Half { line, is_left: true, walls: self.corners_between(start, end)? },
            Half { line, is_left: false, walls: self.corners_between(end, start)? },
        ])
    }

    /// Those that are passed in going clockwise along the walls.
    fn corners_between(&self, from: IVec2, to: IVec2) -> Result<[&[IVec2]; 2], BadLine> {
        // Side `n` leads up to corner `n`.
        let side_of = |point: IVec2, is_excluded: fn(IVec2, (IVec2, IVec2)) -> bool| {
            let has_it = |side| is_on(side, point) && !is_excluded(point, side);
            self.sides().position(has_it).ok_or(BadLine::LooseEnd)
        };
        let first = side_of(from, |point, side| point == side.1)?;
        let last = side_of(to, |point, side| point == side.0)?;
        let goes_round = last < first || (last == first && !is_on((from, self.0[first]), to));
        Ok(if goes_round {
            [&self.0[first..], &self.0[..last]]
        } else {
            [&self.0[first..last], &[]]
        })
    }
}

impl Half<'_> {
    /// Its corners, clockwise on the screen.
    pub fn corners(self) -> impl Iterator<Item = IVec2> + Clone {
        let last = self.line.len() - 1;
        let line = (0..=last).map(move |n| self.line[if self.is_left { last - n } else { n }]);
        line.chain(self.walls[0].iter().chain(self.walls[1]).copied())
    }

    /// Twice its area.
    pub fn doubled_area(self) -> i64 {
        exact::doubled_area(exact::sides(self.corners()))
    }

    /// As [`Region::contains`].
    pub fn contains(self, point: Vec2) -> bool {
        exact::locate(exact::sides(self.corners()), fine(point)) != Lies::Outside
    }

    fn trace(self) -> Result<Region, BadLine> {
        let corners: Vec<IVec2> = self.corners().collect();
        let count = corners.len();
        if count < 3 {
            return Err(BadLine::MeetsWall);
        }
        if let Some(sides) = simple::clash(&corners) {
            let is_own = sides.iter().all(|side| side + 1 < self.line.len());
            return Err(if is_own { BadLine::MeetsItself } else { BadLine::MeetsWall });
        }
        let turns = |&n: &usize| {
            turn(corners[(n + count - 1) % count], corners[n], corners[(n + 1) % count]) != 0
        };
        Ok(Region((0..count).filter(turns).map(|n| corners[n]).collect()))
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooShort => write!(f, "the line has no length"),
            Self::TooFar => write!(f, "the line has a coordinate beyond {}", Region::FARTHEST),
            Self::Closed => write!(f, "the line ends where it begins"),
            Self::LooseEnd => write!(f, "an end of the line is not on a wall"),
            Self::MeetsItself => write!(f, "the line crosses or touches itself"),
            Self::MeetsWall => write!(f, "the line crosses, touches or runs along a wall"),
            Self::Outside => write!(f, "the line runs outside"),
        }
    }
}

impl std::error::Error for BadLine {}
