//! A set of cells, as rows of bits.

use super::check_size;
use firecrest_core::{Fault, IVec2, ivec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Which cells of a grid are something: land, forest, free for a tree.
///
/// It works on 64 cells at a time. A cell outside the grid is never in it, and where two masks are
/// combined, the result has the size of the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Mask {
    size: IVec2,
    /// Each row starts a new word, and the bits past its end are 0.
    pub(super) words: Vec<u64>,
}

#[derive(Deserialize)]
struct Saved {
    size: IVec2,
    words: Vec<u64>,
}

impl TryFrom<Saved> for Mask {
    type Error = Fault;

    fn try_from(Saved { size, words }: Saved) -> Result<Self, Fault> {
        if Self::new(size)?.words.len() != words.len() {
            return Err(Fault::new("a mask's cells do not match its size", "Use another save."));
        }
        Ok(Self { size, words }.trimmed())
    }
}

impl Mask {
    /// With no cells in it. It is a fault if a side is not from 1 to 4096.
    pub fn new(size: IVec2) -> Result<Self, Fault> {
        check_size(size).map(|()| Self::blank(size))
    }

    /// With the cells that pass a test.
    pub fn from_fn(size: IVec2, has: impl Fn(IVec2) -> bool) -> Result<Self, Fault> {
        Ok(Self::new(size)?.inverted().filtered(has))
    }

    pub(super) fn blank(size: IVec2) -> Self {
        Self { size, words: vec![0; (size.x as usize).div_ceil(64) * size.y as usize] }
    }

    /// Its columns and rows.
    #[inline]
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The words in a row.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        (self.size.x as usize).div_ceil(64)
    }

    /// The words of a row, or none if it is outside.
    #[inline]
    pub(crate) fn row(&self, y: i32) -> &[u64] {
        let inside = (0..self.size.y).contains(&y);
        if inside { &self.words[y as usize * self.stride()..][..self.stride()] } else { &[] }
    }

    #[inline]
    fn word_of(&self, cell: IVec2) -> Option<usize> {
        let inside = (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        inside.then(|| cell.y as usize * self.stride() + cell.x as usize / 64)
    }

    /// Whether a cell is in it.
    #[inline]
    pub fn has(&self, cell: IVec2) -> bool {
        self.word_of(cell).is_some_and(|word| self.words[word] >> (cell.x & 63) & 1 == 1)
    }

    /// Puts a cell in or takes it out. One outside the grid is ignored.
    #[inline]
    pub fn set(&mut self, cell: IVec2, is_in: bool) {
        self.set_run(cell.y, cell.x..cell.x.saturating_add(1), is_in);
    }

    #[inline]
    pub(super) fn set_run(&mut self, y: i32, columns: Range<i32>, is_in: bool) {
        let (mut x, end) = (columns.start.max(0), columns.end.min(self.size.x));
        let Some(row) = self.word_of(ivec2(0, y)) else { return };
        while x < end {
            let count = (end - x).min(64 - (x & 63));
            let bits = u64::MAX >> (64 - count) << (x & 63);
            let word = &mut self.words[row + x as usize / 64];
            *word = if is_in { *word | bits } else { *word & !bits };
            x += count;
        }
    }

    /// How many cells are in it.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + Clone {
        (0..self.size.y).flat_map(move |y| {
            (0..).zip(self.row(y)).flat_map(move |(index, &word)| {
                ones(word).map(move |bit| ivec2(index * 64 + bit, y))
            })
        })
    }

    /// The unbroken stretches of a row.
    #[inline]
    pub(super) fn runs(&self, y: i32) -> impl Iterator<Item = Range<i32>> {
        let (words, mut x) = (self.row(y), 0);
        // The next column from `x` on whose bit differs from those of `flip`.
        let next = move |x: i32, flip: u64| {
            let mut index = x as usize / 64;
            let mut word = (words.get(index)? ^ flip) & u64::MAX << (x & 63);
            while word == 0 {
                index += 1;
                word = words.get(index)? ^ flip;
            }
            Some(index as i32 * 64 + word.trailing_zeros() as i32)
        };
        std::iter::from_fn(move || {
            let start = next(x, 0)?;
            x = next(start, u64::MAX).unwrap_or(self.size.x);
            Some(start..x)
        })
    }

    /// A mask of this size with only these cells.
    pub fn only(&self, cells: impl IntoIterator<Item = IVec2>) -> Self {
        let mut mask = Self::blank(self.size);
        cells.into_iter().for_each(|cell| mask.set(cell, true));
        mask
    }

    /// Those of its cells that pass a test.
    pub fn filtered(&self, keeps: impl Fn(IVec2) -> bool) -> Self {
        self.only(self.cells().filter(|&cell| keeps(cell)))
    }

    /// The cells in both.
    pub fn and(&self, other: &Self) -> Self {
        self.clone().combined(other, |own, other| own & other)
    }

    /// The cells in either.
    pub fn or(&self, other: &Self) -> Self {
        self.clone().combined(other, |own, other| own | other)
    }

    /// Its cells that are not in the other.
    pub fn without(&self, other: &Self) -> Self {
        self.clone().combined(other, |own, other| own & !other)
    }

    /// The cells that are not in it.
    pub fn inverted(&self) -> Self {
        Self { size: self.size, words: self.words.iter().map(|word| !word).collect() }.trimmed()
    }

    pub(super) fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        if other.size != self.size {
            let cropped = self.only(other.cells());
            return self.combined(&cropped, combine);
        }
        self.words.iter_mut().zip(&other.words).for_each(|(own, &b)| *own = combine(*own, b));
        self
    }

    /// With every cell moved. Those that leave the grid are lost.
    pub fn moved(&self, by: IVec2) -> Self {
        let (by, stride) = (by.clamp(-self.size, self.size), self.stride() as i32);
        let (whole, part) = (by.x.div_euclid(64), by.x.rem_euclid(64) as u32);
        // All rows move as one line of bits, and then what wrapped into another row is cleared.
        let (skip, count) = (by.y * stride + whole, self.words.len() as i32);
        let joined = |&[low, high]: &[u64; 2]| high << part | low >> 1 >> (63 - part);
        let source = |index: i32| self.words.get((index - skip) as usize).copied().unwrap_or(0);
        let near_an_end = |index| joined(&[source(index - 1), source(index)]);
        let start = (skip + 1).clamp(0, count);
        let middle =
            self.words.get((start - skip - 1) as usize..(count - skip).min(count) as usize);
        let mut words = Vec::with_capacity(self.words.len());
        words.extend((0..start).map(near_an_end));
        words.extend(middle.unwrap_or(&[]).array_windows().map(joined));
        words.extend((words.len() as i32..count).map(near_an_end));
        let moved = Self { size: self.size, words };
        if by.x == 0 { moved } else { moved.within(by.x..self.size.x + by.x) }
    }

    pub(super) fn trimmed(self) -> Self {
        let width = self.size.x;
        self.within(0..width)
    }

    fn within(mut self, columns: Range<i32>) -> Self {
        let below = |x: i32| u64::MAX.unbounded_shr(64 - x.clamp(0, 64) as u32);
        let (stride, end) = (self.stride(), columns.end.min(self.size.x));
        for index in 0..stride {
            let first = index as i32 * 64;
            let kept = below(end - first) & !below(columns.start - first);
            if kept != u64::MAX {
                (0..self.size.y as usize).for_each(|y| self.words[y * stride + index] &= kept);
            }
        }
        self
    }
}

/// The places of a word's bits that are 1, from the lowest.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = i32> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as i32)?;
        word &= word - 1;
        Some(bit)
    })
}
