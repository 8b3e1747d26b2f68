//! A value for each cell of a grid.

use super::{Mask, check_size};
use crate::Grid;
use firecrest_core::{Fault, IVec2, ivec2};
use serde::{Deserialize, Serialize};

/// A value for each cell: a height, or a kind of ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved<T>")]
pub struct Raster<T> {
    pub(super) size: IVec2,
    pub(crate) values: Vec<T>,
}

#[derive(Deserialize)]
struct Saved<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T> TryFrom<Saved<T>> for Raster<T> {
    type Error = Fault;

    fn try_from(Saved { size, values }: Saved<T>) -> Result<Self, Fault> {
        check_size(size)?;
        if size.element_product() as usize != values.len() {
            return Err(Fault::new("a raster's cells do not match its size", "Use another save."));
        }
        Ok(Self { size, values })
    }
}

impl<T: Copy> Raster<T> {
    /// With one value everywhere. It is a fault if a side is not from 1 to 4096.
    pub fn new(size: IVec2, value: T) -> Result<Self, Fault> {
        check_size(size).map(|()| Self::filled(size, value))
    }

    pub(crate) fn filled(size: IVec2, value: T) -> Self {
        Self { size, values: vec![value; size.element_product() as usize] }
    }

    /// Of a mask's size, with one value on its cells and another elsewhere.
    pub fn of(mask: &Mask, inside: T, outside: T) -> Self {
        let mut raster = Self::filled(mask.size(), outside);
        raster.paint(mask, inside);
        raster
    }

    /// Its columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The value of a cell, unless it is outside.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Changes a cell. One outside is ignored.
    #[inline]
    pub fn set(&mut self, cell: IVec2, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Changes every cell, given its place and its value.
    pub fn change(&mut self, mut new: impl FnMut(IVec2, T) -> T) {
        for (y, row) in self.values.chunks_exact_mut(self.size.x as usize).enumerate() {
            for (x, value) in row.iter_mut().enumerate() {
                *value = new(ivec2(x as i32, y as i32), *value);
            }
        }
    }

    /// Gives a value to the cells of a mask.
    pub fn paint(&mut self, mask: &Mask, value: T) {
        let width = self.size.x as usize;
        for (y, row) in (0..).zip(self.values.chunks_exact_mut(width)) {
            for run in mask.runs(y) {
                row[(run.start as usize).min(width)..(run.end as usize).min(width)].fill(value);
            }
        }
    }

    /// The cells whose value passes a test.
    pub fn mask(&self, passes: impl Fn(T) -> bool) -> Mask {
        let mut mask = Mask::blank(self.size);
        let pieces = self.values.chunks_exact(self.size.x as usize).flat_map(|row| row.chunks(64));
        for (word, values) in mask.words.iter_mut().zip(pieces) {
            let mut flags = [0; 64];
            flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = passes(value).into());
            // The product gathers the lowest bits of eight bytes in its highest byte.
            let gather =
                |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *word = flags.as_chunks().0.iter().rfold(0, |word, &eight| word << 8 | gather(eight));
        }
        mask
    }
}

impl<T: Copy + Eq> Raster<T> {
    /// Replaces each cell that has the same other kind on three or four sides, until there are none.
    pub fn smooth(&mut self) {
        let mut doubtful = self.doubtful();
        // Each change makes more neighbours alike, so this ends.
        while let Some(cell) = doubtful.pop() {
            let near = Grid::WAYS.map(|way| self.get(cell + way));
            let surrounds =
                |kind: &T| near.iter().filter(|&&near| near == Some(*kind)).count() >= 3;
            let kind = near.into_iter().flatten().find(surrounds);
            if let Some(kind) = kind.filter(|&kind| self.get(cell).is_some_and(|own| own != kind)) {
                self.set(cell, kind);
                doubtful.extend(Grid::WAYS.map(|way| cell + way));
            }
        }
    }

    /// The cells along the border, and those that are like at most one of their neighbours.
    fn doubtful(&self) -> Vec<IVec2> {
        let width = self.size.x as usize;
        let mut alike = Raster::filled(self.size, 0u8);
        for y in (1..self.size.y as usize - 1).filter(|_| width > 2) {
            let (start, count) = (y * width + 1, width - 2);
            let [own, left, right, up, down] =
                [start, start - 1, start + 1, start - width, start + width]
                    .map(|first| &self.values[first..][..count]);
            for (x, alike) in alike.values[start..][..count].iter_mut().enumerate() {
                let like = |near: &[T]| u8::from(near[x] == own[x]);
                *alike = like(left) + like(right) + like(up) + like(down);
            }
        }
        alike.mask(|count| count <= 1).cells().collect()
    }
}
