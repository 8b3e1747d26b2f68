//! The separate pieces of a mask.

use super::Mask;
use firecrest_core::{IVec2, ivec2};
use std::ops::Range;

/// The pieces of a mask whose cells are joined by their sides, numbered from 0.
#[derive(Clone, Debug)]
pub struct Regions {
    size: IVec2,
    /// Row by row, each unbroken stretch and its region.
    runs: Vec<(Range<i32>, u32)>,
    /// Where each row starts in `runs`, and where the last ends.
    rows: Vec<usize>,
    areas: Vec<u32>,
}

impl Mask {
    /// Its separate pieces.
    pub fn regions(&self) -> Regions {
        let (mut runs, mut rows) = (Vec::<(Range<i32>, u32)>::new(), vec![0]);
        for y in 0..self.size().y {
            runs.extend(self.runs(y).map(|run| (run, 0)));
            rows.push(runs.len());
        }
        let mut groups = Groups::new(runs.len());
        for &[mut upper, middle, end] in rows.array_windows() {
            let mut lower = middle;
            while upper < middle && lower < end {
                let (a, b) = (&runs[upper].0, &runs[lower].0);
                if a.start < b.end && b.start < a.end {
                    groups.join(upper as u32, lower as u32);
                }
                *if a.end < b.end { &mut upper } else { &mut lower } += 1;
            }
        }
        let mut areas = Vec::new();
        for index in 0..runs.len() {
            let first = groups.first(index as u32) as usize;
            let region = if first == index { areas.len() as u32 } else { runs[first].1 };
            areas.resize(areas.len().max(region as usize + 1), 0);
            areas[region as usize] += runs[index].0.len() as u32;
            runs[index].1 = region;
        }
        Regions { size: self.size(), runs, rows, areas }
    }

    /// The cells that it encloses, such as an island's lakes.
    pub fn holes(&self) -> Self {
        let (gaps, last) = (self.inverted(), self.size() - 1);
        let sides = (0..=last.y).flat_map(|y| [ivec2(0, y), ivec2(last.x, y)]);
        let border = (0..=last.x).flat_map(|x| [ivec2(x, 0), ivec2(x, last.y)]).chain(sides);
        gaps.without(&gaps.regions().with(border))
    }
}

impl Regions {
    fn row(&self, y: i32) -> &[(Range<i32>, u32)] {
        &self.runs[self.rows[y as usize]..self.rows[y as usize + 1]]
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.areas.len()
    }

    /// The one that a cell is in.
    pub fn at(&self, cell: IVec2) -> Option<u32> {
        let row = (0..self.size.y).contains(&cell.y).then(|| self.row(cell.y))?;
        let (run, region) = row.get(row.partition_point(|(run, _)| run.end <= cell.x))?;
        run.contains(&cell.x).then_some(*region)
    }

    /// Those that have any of some cells.
    pub fn with(&self, cells: impl IntoIterator<Item = IVec2>) -> Mask {
        let mut kept = vec![false; self.count()];
        cells.into_iter().filter_map(|cell| self.at(cell)).for_each(|n| kept[n as usize] = true);
        self.mask(|region| kept[region])
    }

    /// Those of at least so many cells.
    pub fn at_least(&self, cells: u32) -> Mask {
        self.mask(|region| self.areas[region] >= cells)
    }

    /// The one with the most cells.
    pub fn largest(&self) -> Mask {
        let largest = (0..self.count()).max_by_key(|&region| self.areas[region]);
        self.mask(|region| Some(region) == largest)
    }

    fn mask(&self, keeps: impl Fn(usize) -> bool) -> Mask {
        let mut mask = Mask::blank(self.size);
        for y in 0..self.size.y {
            for (run, _) in self.row(y).iter().filter(|(_, region)| keeps(*region as usize)) {
                mask.set_run(y, run.clone(), true);
            }
        }
        mask
    }
}

/// Numbers that are joined into groups.
pub(super) struct Groups(Vec<u32>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The lowest number in the group of this one.
    fn first(&mut self, mut number: u32) -> u32 {
        while self.0[number as usize] != number {
            self.0[number as usize] = self.0[self.0[number as usize] as usize];
            number = self.0[number as usize];
        }
        number
    }

    /// Whether they were apart.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}
