//! Sorts things by depth in linear time, keeping equal ones in the order that they were drawn.

use super::Kind;

/// One thing that has a depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deep {
    /// Its depth, as bits that order as the number does.
    key: u32,
    pub index: u32,
    pub view: u32,
    pub layer: i16,
    pub kind: Kind,
}

impl Deep {
    #[inline]
    pub fn new(depth: f32, kind: Kind, index: u32, view: u32, layer: i16) -> Self {
        // Adding zero makes -0 into 0.
        let bits = (depth + 0.0).to_bits();
        Self { key: if bits >> 31 == 1 { !bits } else { bits | 1 << 31 }, index, view, layer, kind }
    }
}

#[derive(Clone, Debug)]
pub(super) struct DepthSorter {
    items: Vec<Deep>,
    spare: Vec<Deep>,
}

impl Default for DepthSorter {
    fn default() -> Self {
        Self { items: Vec::with_capacity(2048), spare: Vec::with_capacity(2048) }
    }
}

impl DepthSorter {
    #[inline]
    pub fn add(&mut self, deep: Deep) {
        self.items.push(deep);
    }

    /// A radix sort, a byte at a time from the lowest. Give the vector back for reuse.
    pub fn take_sorted(&mut self) -> Vec<Deep> {
        let Self { items, spare } = self;
        if let Some(&first) = items.first() {
            let mut counts = [[0u32; 256]; 4];
            for item in items.iter() {
                counts
                    .iter_mut()
                    .zip(item.key.to_le_bytes())
                    .for_each(|(counts, byte)| counts[usize::from(byte)] += 1);
            }
            spare.resize(items.len(), first);
            for (place, counts) in counts.iter_mut().enumerate() {
                let digit = |item: &Deep| usize::from(item.key.to_le_bytes()[place]);
                if counts[digit(&first)] as usize == items.len() {
                    continue;
                }
                counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
                for item in items.iter() {
                    spare[counts[digit(item)] as usize] = *item;
                    counts[digit(item)] += 1;
                }
                std::mem::swap(items, spare);
            }
        }
        std::mem::take(items)
    }

    pub fn give_back(&mut self, mut items: Vec<Deep>) {
        items.clear();
        self.items = items;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn it_agrees_with_a_stable_sort() {
        let (mut random, mut sorter) = (Random::new(1), DepthSorter::default());
        for count in [0, 1, 2, 300, 5000, 7] {
            let depth = |_| {
                [random.range(-1e4..1e4), random.whole(-3..=3) as f32, -0.0]
                    [random.below(3) as usize]
            };
            let depths: Vec<f32> = (0..count).map(depth).collect();
            (0..)
                .zip(&depths)
                .for_each(|(index, &depth)| sorter.add(Deep::new(depth, Kind::Quads, index, 0, 0)));
            let mut expected: Vec<u32> = (0..count).collect();
            expected.sort_by(|&a, &b| depths[a as usize].partial_cmp(&depths[b as usize]).unwrap());
            let sorted = sorter.take_sorted();
            assert_eq!(sorted.iter().map(|deep| deep.index).collect::<Vec<_>>(), expected);
            sorter.give_back(sorted);
        }
    }
}
