//! Finds which of many moving boxes overlap.
//!
//! Boxes are put in level bands, and sorted from left to right in each. Sweeping along a band then
//! meets only near neighbours. Bands repeat down the world, so that empty space takes no memory.

use crate::{Circle, Hit, Hitbox};
use firecrest_core::{Rect, Vec2};

/// Boxes are tested so many at a time, which the compiler does with vector instructions.
const LANES: usize = 4;

/// A band's height, in usual boxes.
const BAND: f32 = 3.0;

/// The boxes of many things, each known by its index. Fill it anew on every tick: it reuses its memory,
/// and what it finds, and in which order, depends on nothing but the boxes.
///
/// Boxes overlap as [`Rect::overlaps`] says. One that is inside out or has a NaN overlaps nothing.
#[derive(Clone, Debug, Default)]
pub struct Space {
    boxes: Vec<Rect>,
    bands: Bands,
    /// Where each band's entries begin. Each ends with [`LANES`] that overlap nothing.
    starts: Vec<u32>,
    /// Each entry's left side as bits that sort, above its box's index.
    keys: Vec<u64>,
    /// The left, right, top and bottom of each entry.
    sides: [Vec<f32>; 4],
    /// For each band, the greatest width in it.
    widest: Vec<f32>,
    /// Where each band's next entry goes, while they are dealt out.
    next: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bands {
    per_unit: f32,
    /// One less than their number, which is a power of two.
    mask: u32,
}

impl Bands {
    /// Counting on without repeating. Rounding by addition is quicker than a cast that must check.
    #[inline]
    fn number(self, y: f32) -> u32 {
        const FARTHEST: f32 = (1 << 21) as f32;
        ((y * self.per_unit).clamp(-FARTHEST, FARTHEST) + 6.0 * FARTHEST).to_bits()
    }

    /// The first that a box is in, and how many more.
    #[inline]
    fn span(self, area: Rect) -> (u32, u32) {
        let first = self.number(area.min.y);
        (first, (self.number(area.max.y) - first).min(self.mask))
    }

    /// Two boxes may share several. Their overlap counts in the one where it begins.
    #[inline]
    fn is_first(self, band: usize, one_top: f32, other_top: f32) -> bool {
        (self.number(if one_top > other_top { one_top } else { other_top }) & self.mask) as usize
            == band
    }
}

#[inline]
fn is_whole(area: Rect) -> bool {
    (area.min.x <= area.max.x) & (area.min.y <= area.max.y)
}

/// Bits whose order is that of the numbers.
#[inline]
fn ordered(number: f32) -> u32 {
    number.to_bits() ^ ((number.to_bits().cast_signed() >> 31).cast_unsigned() | 1 << 31)
}

impl Space {
    /// Replaces all the boxes.
    pub fn update(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        self.bands = self.choose_bands();
        // A few tall boxes among small ones would otherwise be in every band.
        while self.count_entries() > 4 * self.boxes.len() + 64 * self.starts.len() {
            self.bands = Bands { per_unit: self.bands.per_unit / 4.0, mask: self.bands.mask / 2 };
        }
        self.deal();
        self.widest.clear();
        for band in 0..self.starts.len() - 1 {
            self.arrange(band);
        }
    }

    fn choose_bands(&self) -> Bands {
        const SAMPLES: usize = 32;
        let mut heights = [0.0f32; SAMPLES];
        let spread = self.boxes.iter().step_by(self.boxes.len() / SAMPLES + 1);
        let usable =
            spread.map(|area| area.size().y).filter(|height| height.is_finite() && *height > 0.0);
        let count = heights.iter_mut().zip(usable).map(|(slot, height)| *slot = height).count();
        heights[..count].sort_by(f32::total_cmp);
        let usual = if count == 0 { 1.0 } else { heights[count * 2 / 3].clamp(1e-6, 1e30) };
        Bands {
            per_unit: 1.0 / (usual * BAND),
            mask: self.boxes.len().isqrt().next_power_of_two() as u32 - 1,
        }
    }

    /// Leaves each band's end in `starts`, one place on, and gives the last.
    fn count_entries(&mut self) -> usize {
        let (bands, counts) = (self.bands, &mut self.starts);
        counts.clear();
        counts.resize(bands.mask as usize + 2, LANES as u32);
        for &area in self.boxes.iter().filter(|&&area| is_whole(area)) {
            let (first, more) = bands.span(area);
            counts[(first & bands.mask) as usize + 1] += 1;
            counts[((first + 1) & bands.mask) as usize + 1] += u32::from(more > 0);
            (2..more + 1).for_each(|step| counts[((first + step) & bands.mask) as usize + 1] += 1);
        }
        let mut sum = 0;
        counts[0] = 0;
        for count in counts {
            sum += *count as usize;
            *count = sum as u32;
        }
        sum
    }

    fn deal(&mut self) {
        let Self { bands, starts, keys, next, .. } = self;
        let total = starts[starts.len() - 1] as usize;
        keys.resize(total, 0);
        self.sides.iter_mut().for_each(|side| side.resize(total, 0.0));
        next.clone_from(starts);
        for (index, &area) in (0..).zip(&self.boxes).filter(|(_, area)| is_whole(**area)) {
            let ((first, more), key) =
                (bands.span(area), u64::from(ordered(area.min.x)) << 32 | index);
            // Writing to the second band even if the box is not in it saves a branch that cannot be foreseen.
            let mut put = |step: u32, counts: bool| {
                let next = &mut next[((first + step) & bands.mask) as usize];
                keys[*next as usize] = key;
                *next += u32::from(counts);
            };
            put(0, true);
            put(1, more > 0);
            (2..more + 1).for_each(|step| put(step, true));
        }
    }

    /// Sorts a band, and copies its boxes' sides into that order.
    fn arrange(&mut self, band: usize) {
        let (start, end) = (self.starts[band] as usize, self.starts[band + 1] as usize - LANES);
        let keys = &mut self.keys[start..end];
        keys.sort_unstable();
        let [left, right, top, bottom] =
            self.sides.each_mut().map(|side| &mut side[start..end + LANES]);
        let mut widest = 0.0;
        for (entry, &key) in keys.iter().enumerate() {
            let Rect { min, max } = self.boxes[key as u32 as usize];
            (left[entry], right[entry], top[entry], bottom[entry]) = (min.x, max.x, min.y, max.y);
            widest = if max.x - min.x > widest { max.x - min.x } else { widest };
        }
        left[keys.len()..].fill(f32::INFINITY);
        self.widest.push(widest);
    }

    fn band(&self, band: usize) -> (&[u64], [&[f32]; 4]) {
        let entries = self.starts[band] as usize..self.starts[band + 1] as usize;
        (&self.keys[entries.clone()], self.sides.each_ref().map(|side| &side[entries.clone()]))
    }

    /// Visits each pair of boxes that overlap, once, with the lower index first.
    pub fn pairs(&self, mut each: impl FnMut(usize, usize)) {
        for band in 0..self.widest.len() {
            let (keys, sides @ [left, right, top, bottom]) = self.band(band);
            for entry in 0..keys.len() - LANES {
                let area = Rect {
                    min: Vec2::new(left[entry], top[entry]),
                    max: Vec2::new(right[entry], bottom[entry]),
                };
                sweep(sides, entry + 1, area, |other| {
                    if self.bands.is_first(band, top[entry], top[other]) {
                        let [one, other] = [entry, other].map(|entry| keys[entry] as u32 as usize);
                        each(one.min(other), one.max(other));
                    }
                });
            }
        }
    }

    /// Visits each box that overlaps an area, once.
    pub fn within(&self, area: Rect, mut each: impl FnMut(usize)) {
        if !is_whole(area) || self.widest.is_empty() {
            return;
        }
        let (first, more) = self.bands.span(area);
        for band in (first..=first + more).map(|number| (number & self.bands.mask) as usize) {
            let (keys, sides @ [left, _, top, _]) = self.band(band);
            // The margin makes up for the rounding of widths.
            let leftmost = area.min.x - self.widest[band] * 1.001 - area.min.x.abs() * 1e-6;
            let start = left[..keys.len() - LANES].partition_point(|&left| left < leftmost);
            sweep(sides, start, area, |entry| {
                if self.bands.is_first(band, area.min.y, top[entry]) {
                    each(keys[entry] as u32 as usize);
                }
            });
        }
    }

    /// The first box that a line from a point meets. Of those that it starts in, the lowest index.
    pub fn ray(&self, from: Vec2, motion: Vec2) -> Option<(usize, Hit)> {
        self.ray_where(from, motion, |_| true)
    }

    /// The same, of only the boxes that are wanted: not the shooter's own, say.
    pub fn ray_where(
        &self,
        from: Vec2,
        motion: Vec2,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<(usize, Hit)> {
        if !(from + motion).is_finite() {
            return None;
        }
        let legs =
            (motion.abs().max_element() * self.bands.per_unit / 2.0).clamp(1.0, 256.0).ceil();
        let (point, margin) = (
            Hitbox::from(Circle::new(from, 0.0)),
            0.1 + from.abs().max(motion.abs()).max_element() * 1e-5,
        );
        let mut first: Option<(usize, Hit)> = None;
        for leg in 0..legs as u32 {
            let shares = [leg, leg + 1].map(|end| end as f32 / legs);
            if first.is_some_and(|(_, hit)| hit.time < shares[0]) {
                break;
            }
            self.within(
                Rect::around(shares.map(|share| from + motion * share))?.grown(margin),
                |index| {
                    if let Some(hit) =
                        wanted(index).then(|| point.sweep(motion, self.boxes[index])).flatten()
                        && first.is_none_or(|(known, old)| (hit.time, index) < (old.time, known))
                    {
                        first = Some((index, hit));
                    }
                },
            );
        }
        first
    }
}

/// Visits the entries of a band, from one on, that overlap an area.
#[inline(always)]
fn sweep(sides: [&[f32]; 4], mut start: usize, area: Rect, mut each: impl FnMut(usize)) {
    loop {
        let [left, right, top, bottom] =
            sides.map(|side| side[start..].first_chunk::<LANES>().expect("a band ends in spares"));
        let mut hits = 0u32;
        for lane in 0..LANES {
            let overlaps = (left[lane] < area.max.x)
                & (area.min.x < right[lane])
                & (top[lane] < area.max.y)
                & (area.min.y < bottom[lane]);
            hits |= u32::from(overlaps) << lane;
        }
        while hits != 0 {
            each(start + hits.trailing_zeros() as usize);
            hits &= hits - 1;
        }
        if left[LANES - 1] >= area.max.x {
            return;
        }
        start += LANES;
    }
}
