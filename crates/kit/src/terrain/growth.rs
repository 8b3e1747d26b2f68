//! What grows on a mask: clumps, lakes and evenly scattered things.

use super::outline::Disc;
use super::{Mask, scramble};
use firecrest_core::{Random, ivec2};

impl Mask {
    /// About a share of its cells, from 0 to 1, each taken by chance. NaN takes none.
    pub fn thinned(&self, seed: u64, share: f32) -> Self {
        let (share, mut state) = ((share * 256.0) as u32, scramble(seed));
        let mut thinned = self.clone();
        for word in thinned.words.iter_mut().filter(|word| share < 256 && **word != 0) {
            // Each binary digit of the share halves the chance, and a 1 then adds a half.
            *word &= (0..8).fold(0, |kept, digit| {
                state = state.wrapping_add(1);
                if share >> digit & 1 == 1 {
                    kept | scramble(state)
                } else {
                    kept & scramble(state)
                }
            });
        }
        thinned
    }

    /// Clumps within it, grown by a cellular automaton from a share of its cells: 0.35 gives a few
    /// small ones, and 0.5 covers half of it.
    pub fn clumps(&self, seed: u64, share: f32) -> Self {
        (0..3).fold(self.thinned(seed, share), |alive, _| alive.rounded().and(self))
    }

    /// Cells of it that are at least a distance apart, with no room for another: a Poisson disc. A
    /// distance of 1 or less, or NaN, gives them all.
    pub fn scatter(&self, seed: u64, distance: f32) -> Self {
        let (disc, stride) = (Disc::new(distance), self.stride() as u32);
        let (mut free, mut taken) = (self.clone(), self.only([]));
        let mut state = scramble(seed);
        let mut below = |limit: u32| {
            state = state.wrapping_add(1);
            (((scramble(state) >> 32) * u64::from(limit)) >> 32) as usize
        };
        let mut waiting: Vec<u32> =
            (0..).zip(&self.words).filter(|w| *w.1 != 0).map(|w| w.0).collect();
        while !waiting.is_empty() {
            let turn = below(waiting.len() as u32);
            let index = waiting[turn] as usize;
            let word = free.words[index];
            if word == 0 {
                waiting.swap_remove(turn);
                continue;
            }
            let bit = (0..below(word.count_ones())).fold(word, |w, _| w & (w - 1)).trailing_zeros();
            taken.words[index] |= 1 << bit;
            let cell =
                ivec2((index as u32 % stride * 64 + bit) as i32, (index as u32 / stride) as i32);
            free.set_disc(cell, &disc, false);
        }
        taken
    }

    /// Lakes of 5 to 15 cells across within it, at least a distance apart. Less than 8 counts as 8.
    pub fn lakes(&self, seed: u64, distance: f32) -> Self {
        let (mut lakes, mut random) = (self.only([]), Random::new(seed));
        for mut center in self.shrunk(3).scatter(seed, distance.max(8.0)).cells() {
            for _ in 0..random.whole(2..=4) {
                lakes.set_disc(center, &Disc::new(random.range(2.6..4.4)), true);
                center += ivec2(random.whole(-4..=4), random.whole(-3..=3));
            }
        }
        lakes.and(self).shrunk(1).grown(1).rounded().and(self)
    }
}
