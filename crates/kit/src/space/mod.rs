//! Finds which of many moving boxes overlap.
//!
//! Boxes are dealt into level bands, nearly in order from left to right. Sweeping along a band then
//! meets only near neighbours.

mod batch;
mod slots;

use crate::{Circle, Hit, Hitbox};
use batch::{BATCH, Batch};
use firecrest_core::{Rect, Vec2};
use slots::{Slots, greater, lesser};
use std::ops::Range;
use wide::f32x4;

/// Boxes are tested so many at a time.
const LANES: usize = 4;

/// More boxes than this in one slot are worth sorting.
const CROWDED: u32 = 48;

/// It overlaps nothing, and ends a sweep.
const SPARE: Rect = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

/// The boxes of many things, each known by its index. Fill it anew on every tick: it reuses its memory,
/// and what it finds, and in which order, depends on nothing but the boxes.
///
/// Boxes overlap as [`Rect::overlaps`] says. One that is inside out or has a NaN overlaps nothing.
#[derive(Clone, Debug, Default)]
pub struct Space {
    /// With a spare one at the end.
    boxes: Vec<Rect>,
    slots: Slots,
    /// Each box's first slot, and how many more bands it is in.
    firsts: Vec<u32>,
    mores: Vec<u32>,
    /// The slots in those other bands, each with its box.
    others: Vec<(u32, u32)>,
    /// Where each slot's entries begin. A band's last slot has [`LANES`] spares.
    starts: Vec<u32>,
    /// For each entry, the index of its box.
    indices: Vec<u32>,
    /// For each band, five rows: its entries' lefts, rights, tops and bottoms, and the least left from each on.
    sides: Vec<f32>,
    /// For each band, the greatest width in it.
    widest: Vec<f32>,
}

#[inline]
fn is_whole(area: Rect) -> bool {
    (area.min.x <= area.max.x) & (area.min.y <= area.max.y)
}

impl Space {
    /// Replaces all the boxes.
    pub fn update(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.boxes.clear();
        self.make_room();
        self.boxes.extend(boxes);
        self.rebuild();
    }

    /// So that a small game's busiest tick allocates no more than its first.
    fn make_room(&mut self) {
        if self.boxes.capacity() == 0 {
            self.boxes.reserve(128);
            self.others.reserve(512);
            self.sides.reserve(4096);
            self.widest.reserve(16);
            [&mut self.firsts, &mut self.mores, &mut self.starts, &mut self.indices]
                .into_iter()
                .for_each(|list| list.reserve(512));
        }
    }

    fn rebuild(&mut self) {
        self.slots = Slots::suiting(&self.boxes);
        // A few tall boxes among small ones would otherwise be in every band.
        while self.find_slots() > 3 * self.boxes.len() + 16 * self.slots.bands as usize {
            self.slots = self.slots.coarser();
        }
        self.list_others();
        self.boxes.push(SPARE);
        self.deal();
        self.sides.resize(self.indices.len() * 5, 0.0);
        self.widest.clear();
        (0..self.slots.bands).for_each(|band| self.copy_sides(band));
    }

    /// Gives the number of entries after each box's first. A faulty box goes after the last slot.
    fn find_slots(&mut self) -> usize {
        let (slots, boxes) = (self.slots, self.boxes.iter());
        self.firsts.clear();
        self.firsts.extend(
            boxes
                .clone()
                .map(|&area| if is_whole(area) { slots.first(area) } else { slots.count() }),
        );
        self.mores.clear();
        self.mores.extend(boxes.map(|&area| if is_whole(area) { slots.more(area) } else { 0 }));
        self.mores.iter().map(|&more| more as usize).sum()
    }

    fn list_others(&mut self) {
        let (slots, total) = (self.slots, self.mores.iter().sum::<u32>() as usize);
        self.others.resize(total + 1, (0, 0));
        let (others, mut count) = (&mut self.others[..], 0);
        for (index, (&first, &more)) in (0..).zip(self.firsts.iter().zip(&self.mores)) {
            // Writing even what is not kept saves a branch that cannot be foreseen.
            others[count] = (slots.below(first), index);
            for next in count + 1..count + more as usize {
                others[next] = (slots.below(others[next - 1].0), index);
            }
            count += more as usize;
        }
        self.others.pop();
    }

    /// A counting sort.
    fn deal(&mut self) {
        let Self { boxes, slots, firsts, others, starts, indices, .. } = self;
        starts.clear();
        starts.resize(slots.count() as usize + 1, 0);
        let (starts, mut sum, mut counts) = (&mut starts[..], 0, 0);
        firsts.iter().for_each(|&slot| starts[slot as usize] += 1);
        others.iter().for_each(|&(slot, _)| starts[slot as usize] += 1);
        let spare_slots = || (1..=slots.bands).map(|band| (band * slots.columns - 1) as usize);
        spare_slots().for_each(|slot| starts[slot] = LANES as u32);
        for count in starts.iter_mut() {
            (sum, counts) = (sum + *count, counts | *count);
            *count = sum;
        }
        indices.resize(sum as usize, 0);
        let indices = &mut indices[..];
        let mut put = |slot: usize, index: u32| {
            starts[slot] -= 1;
            indices[starts[slot] as usize] = index;
        };
        (0..).zip(&*firsts).for_each(|(index, &slot)| put(slot as usize, index));
        others.iter().for_each(|&(slot, index)| put(slot as usize, index));
        spare_slots().for_each(|slot| (0..LANES).for_each(|_| put(slot, boxes.len() as u32 - 1)));

        for ends in starts
            .windows(2)
            .take(if counts > CROWDED { usize::MAX } else { 0 })
            .filter(|ends| ends[1] - ends[0] > CROWDED)
        {
            let left = |index: u32| boxes[index as usize].min.x;
            #[expect(clippy::disallowed_methods, reason = "no two indices are equal")]
            indices[ends[0] as usize..ends[1] as usize]
                .sort_unstable_by(|&a, &b| left(a).total_cmp(&left(b)).then(a.cmp(&b)));
        }
    }

    #[inline]
    fn entries(&self, band: u32) -> Range<usize> {
        let [start, end] =
            [band, band + 1].map(|band| self.starts[(band * self.slots.columns) as usize] as usize);
        start..end
    }

    fn copy_sides(&mut self, band: u32) {
        let entries = self.entries(band);
        let (indices, boxes, count) =
            (&self.indices[entries.clone()], &self.boxes[..], entries.len());
        let mut rows = self.sides[entries.start * 5..entries.end * 5].chunks_exact_mut(count);
        let mut row = || &mut rows.next().expect("there are five")[..count];
        let (left, right, top, bottom, least) = (row(), row(), row(), row(), row());
        let (mut bound, mut widest) = (f32::INFINITY, 0.0);
        for entry in (0..count).rev() {
            let Rect { min, max } = boxes[indices[entry] as usize];
            (bound, widest) = (lesser(min.x, bound), greater(max.x - min.x, widest));
            (left[entry], right[entry], top[entry], bottom[entry], least[entry]) =
                (min.x, max.x, min.y, max.y, bound);
        }
        self.widest.push(widest);
    }

    #[inline(always)]
    fn band(&self, band: u32) -> (&[u32], [&[f32]; 5]) {
        let entries = self.entries(band);
        let side =
            |side: usize| &self.sides[entries.start * 5 + side * entries.len()..][..entries.len()];
        (
            &self.indices[entries.start..][..entries.len()],
            [side(0), side(1), side(2), side(3), side(4)],
        )
    }

    /// Two boxes may share several bands. Their overlap counts in the one where it begins.
    #[inline]
    fn is_first(&self, band: u32, one_top: f32, other_top: f32) -> bool {
        self.slots.band(greater(one_top, other_top)) == band
    }

    /// Visits each pair of boxes that overlap, once, with the lower index first.
    pub fn pairs(&self, mut each: impl FnMut(usize, usize)) {
        let (mut sweeping, mut hits, mut found) =
            (Batch::default(), Batch::default(), Batch::default());
        for band in 0..self.slots.bands {
            let (indices, sides) = self.band(band);
            for first in (0..indices.len() - LANES).step_by(BATCH) {
                sweeping.count = 0;
                (first..(first + BATCH).min(indices.len() - LANES))
                    .for_each(|entry| sweeping.add_if(true, entry as u32));
                // Each round takes every entry that is still sweeping a few entries on.
                for ahead in (1..).step_by(LANES) {
                    sweep_all(sides, ahead, &mut sweeping, &mut hits);
                    while hits.count > 0 {
                        self.take_hits(band, ahead, &mut hits, &mut found);
                        found.items[..found.count]
                            .iter()
                            .for_each(|&(one, other)| each(one as usize, other as usize));
                    }
                    if sweeping.count == 0 {
                        break;
                    }
                }
            }
        }
    }

    /// Turns the first of each entry's hits into a pair, and leaves it the others.
    fn take_hits(
        &self,
        band: u32,
        ahead: usize,
        hits: &mut Batch<(u32, u32)>,
        found: &mut Batch<(u32, u32)>,
    ) {
        let (indices, [_, _, top, ..]) = self.band(band);
        found.count = 0;
        hits.keep(|(entry, bits)| {
            let (one, other) =
                (*entry as usize, *entry as usize + ahead + bits.trailing_zeros() as usize);
            let pair = (indices[one].min(indices[other]), indices[one].max(indices[other]));
            found.add_if(self.is_first(band, top[one], top[other]), pair);
            *bits &= *bits - 1;
            *bits != 0
        });
    }

    /// Visits each box that overlaps an area, once.
    pub fn within(&self, area: Rect, mut each: impl FnMut(usize)) {
        let slots = self.slots;
        if !is_whole(area) || slots.bands == 0 {
            return;
        }
        for band in (0..=slots.more(area)).map(|step| (slots.band(area.min.y) + step) % slots.bands)
        {
            let (indices, sides @ [_, _, top, ..]) = self.band(band);
            // The margin makes up for the rounding of widths.
            let column = slots
                .column(area.min.x - self.widest[band as usize] * 1.001 - area.min.x.abs() * 1e-6);
            let start = self.starts[(band * slots.columns + column) as usize] as usize
                - self.entries(band).start;
            for start in (start..).step_by(LANES) {
                let (hits, goes_on) = test(sides, start, area);
                let entries =
                    (0..LANES).filter(|lane| hits >> lane & 1 == 1).map(|lane| start + lane);
                entries
                    .filter(|&entry| self.is_first(band, area.min.y, top[entry]))
                    .for_each(|entry| each(indices[entry] as usize));
                if !goes_on {
                    break;
                }
            }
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
        let legs = (self.slots.across(motion.abs().max_element()) / 2.0).clamp(1.0, 256.0).ceil();
        let (point, margin) = (
            Hitbox::from(Circle::new(from, 0.0)),
            0.1 + from.abs().max(motion.abs()).max_element() * 1e-5,
        );
        // A box that is far larger than the line would lose its sides to rounding.
        let reach = Rect::around([from, from + motion])?.grown(1e4 * margin);
        let mut first: Option<(usize, Hit)> = None;
        for leg in 0..legs as u32 {
            let shares = [leg, leg + 1].map(|end| end as f32 / legs);
            if first.is_some_and(|(_, hit)| hit.time < shares[0]) {
                break;
            }
            self.within(
                Rect::around(shares.map(|share| from + motion * share))?.grown(margin),
                |index| {
                    if let Some(hit) = wanted(index)
                        .then(|| point.sweep(motion, self.boxes[index].intersection(reach)))
                        .flatten()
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

/// Tests an area against the few entries of a band from one on. Gives a bit for each that overlaps,
/// and whether later ones may.
#[inline(always)]
fn test(sides: [&[f32]; 5], start: usize, area: Rect) -> (u32, bool) {
    let lanes = |side: usize| {
        f32x4::from_array(*sides[side][start..].first_chunk().expect("a band ends in spares"))
    };
    let across =
        lanes(0).simd_lt(f32x4::splat(area.max.x)) & f32x4::splat(area.min.x).simd_lt(lanes(1));
    let down =
        lanes(2).simd_lt(f32x4::splat(area.max.y)) & f32x4::splat(area.min.y).simd_lt(lanes(3));
    ((across & down).to_bitmask(), sides[4][start + LANES - 1] < area.max.x)
}

/// Tests each of some entries against those that are so far ahead of it, and keeps it if it must go on.
#[inline(always)]
fn sweep_all(
    sides: [&[f32]; 5],
    ahead: usize,
    sweeping: &mut Batch<u32>,
    hits: &mut Batch<(u32, u32)>,
) {
    let [left, right, top, bottom, _] = sides;
    sweeping.keep(|&mut entry| {
        let own = entry as usize;
        let area =
            Rect { min: Vec2::new(left[own], top[own]), max: Vec2::new(right[own], bottom[own]) };
        let (bits, goes_on) = test(sides, own + ahead, area);
        hits.add_if(bits != 0, (entry, bits));
        goes_on
    });
}
