//! Growing, shrinking and tidying the outline of a mask.

use super::Mask;
use firecrest_core::IVec2;

impl Mask {
    /// With all that is within so many cells of it, counting a diagonal step as one.
    pub fn grown(&self, cells: u16) -> Self {
        self.swept(cells, |own, near| own | near)
    }

    /// Without all that is within so many cells of its edge. `shrunk(1)` has no edge tiles.
    pub fn shrunk(&self, cells: u16) -> Self {
        self.swept(cells, |own, near| own & near)
    }

    fn swept(&self, cells: u16, combine: impl Fn(u64, u64) -> u64 + Copy) -> Self {
        let mut mask = self.clone();
        for axis in [IVec2::X, IVec2::Y] {
            let mut reach = 0;
            while reach < i32::from(cells) {
                let step = (reach + 1).min(i32::from(cells) - reach);
                let (ahead, behind) = (mask.moved(axis * step), mask.moved(axis * -step));
                mask = mask.combined(&ahead, combine).combined(&behind, combine);
                reach += step;
            }
        }
        mask
    }

    /// With the cells that have five or more of the nine around them in it. This rounds corners, fills
    /// notches and drops specks.
    pub fn rounded(&self) -> Self {
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
        let (mut ones, mut twos) = (self.moved(IVec2::X), self.moved(IVec2::NEG_X));
        for ((left, right), &own) in ones.words.iter_mut().zip(&mut twos.words).zip(&self.words) {
            (*left, *right) = add(*left, own, *right);
        }
        let above_and_below = |mask: &Self| [IVec2::Y, IVec2::NEG_Y].map(|way| mask.moved(way));
        let ([ones_a, ones_b], [twos_a, twos_b]) = (above_and_below(&ones), above_and_below(&twos));
        for (i, word) in ones.words.iter_mut().enumerate() {
            let (one, two) = add(*word, ones_a.words[i], ones_b.words[i]);
            let (other_two, four) = add(twos.words[i], twos_a.words[i], twos_b.words[i]);
            *word = four & (one | two | other_two) | one & two & other_two;
        }
        ones
    }

    /// The top-left cells of all the blocks of a size that fit in it.
    pub(super) fn fitting(&self, block: IVec2) -> Self {
        self.over(block, -1, |own, other| own & other)
    }

    /// The blocks of a size whose top-left cells are in it.
    pub(super) fn spread(&self, block: IVec2) -> Self {
        self.over(block, 1, |own, other| own | other)
    }

    fn over(&self, block: IVec2, sign: i32, combine: impl Fn(u64, u64) -> u64 + Copy) -> Self {
        let along = |mask: Self, way: IVec2| {
            let step = mask.moved(way * sign);
            mask.combined(&step, combine)
        };
        let wide = (1..block.x).fold(self.clone(), |mask, _| along(mask, IVec2::X));
        (1..block.y).fold(wide, |mask, _| along(mask, IVec2::Y))
    }

    /// Puts in or takes out the cells that are nearer to one than a radius.
    #[inline]
    pub(super) fn set_disc(&mut self, center: IVec2, disc: &Disc, is_in: bool) {
        for (down, &half) in (0..).zip(&disc.0) {
            let columns = center.x - half..center.x + half + 1;
            self.set_run(center.y + down, columns.clone(), is_in);
            if down > 0 {
                self.set_run(center.y - down, columns, is_in);
            }
        }
    }
}

/// How far each row of a disc reaches to the side, from the middle row on. It always has its centre.
pub(super) struct Disc(Vec<i32>);

impl Disc {
    pub fn new(radius: f32) -> Self {
        let radius = radius.clamp(0.0, 2.0 * super::LONGEST_SIDE as f32);
        let most = ((radius * radius).ceil() as i32 - 1).max(0);
        Self((0..=most.isqrt()).map(|down| (most - down * down).isqrt()).collect())
    }
}
