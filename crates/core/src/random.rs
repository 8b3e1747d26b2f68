//! Seeded random numbers.

use crate::{Rect, math::TAU};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// Random numbers that depend only on a seed: PCG32 (XSH RR), whose output its specification fixes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random {
    state: u64,
    increment: u64,
}

impl Random {
    /// A generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// One of many independent generators for the same seed.
    pub fn with_stream(seed: u64, stream: u64) -> Self {
        // PCG's first outputs for neighbouring seeds are alike unless the seeds are scattered first.
        let scatter = |n: u64| xxhash_rust::xxh3::xxh3_64_with_seed(&n.to_le_bytes(), stream);
        Self::pcg(scatter(seed), stream)
    }

    fn pcg(seed: u64, stream: u64) -> Self {
        let increment = (stream << 1) | 1;
        let mut random = Self { state: increment.wrapping_add(seed), increment };
        random.bits();
        random
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        let old = self.state;
        self.state = old.wrapping_mul(6364136223846793005).wrapping_add(self.increment);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// A whole number below `limit`, each as likely as the next. Zero if `limit` is zero.
    pub fn below(&mut self, limit: u32) -> u32 {
        let limit = limit.max(1);
        let unfair = limit.wrapping_neg() % limit;
        loop {
            let product = u64::from(self.bits()) * u64::from(limit);
            if product as u32 >= unfair {
                return (product >> 32) as u32;
            }
        }
    }

    /// A whole number in a range, both ends included.
    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let offset = match high.max(low).abs_diff(low).checked_add(1) {
            Some(count) => self.below(count),
            None => self.bits(),
        };
        low.wrapping_add_unsigned(offset)
    }

    /// A roll of a fair die: from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        1 + self.below(sides)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number in a range.
    pub fn range(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.fraction()
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// A point inside a rectangle.
    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        vec2(self.range(area.min.x..area.max.x), self.range(area.min.y..area.max.y))
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0..TAU))
    }

    /// One of the items, unless there are none.
    pub fn pick<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: Clone>,
    {
        self.pick_weighted(items, |_| 1)
    }

    /// One of the items, each as likely as its weight says, unless all weights are zero.
    pub fn pick_weighted<I>(
        &mut self,
        items: I,
        weight: impl Fn(&I::Item) -> u32,
    ) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: Clone>,
    {
        let mut items = items.into_iter();
        let mut left = self.below(items.clone().map(|item| weight(&item)).sum());
        items.find(|item| {
            let found = left < weight(item);
            left = left.saturating_sub(weight(item));
            found
        })
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_pcg32_sequence() {
        let mut random = Random::pcg(42, 54);
        let published = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e];
        assert_eq!(published.map(|_| random.bits()), published);
    }

    #[test]
    fn the_first_roll_of_neighbouring_seeds_is_fair() {
        let mut counts = [0; 6];
        for seed in 0..6000 {
            counts[Random::new(seed).whole(1..=6) as usize - 1] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn weights_are_followed() {
        let mut random = Random::new(1);
        let mut counts = [0; 3];
        for _ in 0..4000 {
            counts[random.pick_weighted(0..3, |&i| [3, 0, 1][i]).unwrap()] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!((2850..3150).contains(&counts[0]), "{counts:?}");
    }

    #[test]
    fn empty_and_full_ranges_have_answers() {
        let mut random = Random::new(1);
        assert_eq!(random.pick(&[0u8; 0]), None);
        assert_eq!(random.below(0), 0);
        assert_eq!(random.whole(4..=4), 4);
        assert_ne!(random.whole(i32::MIN..=i32::MAX), random.whole(i32::MIN..=i32::MAX));
    }
}
