//! A map that does not change: every jump is worked out beforehand, and landmarks steer the search.

use super::Path;
use super::cells::{Cells, WAYS, distance};
use super::corners::Corners;
use super::jump::{Jumper, arrival, is_clear, stops};
use super::lanes::Lanes;
use super::search::Search;
use firecrest_core::IVec2;

const LANDMARKS: usize = 12;

/// A corner's number, and the length of the way to it.
type Leg = (u32, u32);

pub(super) struct Prepared {
    corners: Corners,
    /// For each corner, its distances from a few that are far apart. The difference between two
    /// cells' is never more than the way between them (Goldberg and Harrelson).
    marks: Vec<[u32; LANDMARKS]>,
    /// For each corner and each way of arriving at it.
    jumps: Lists,
}

/// Lists of legs, one after another.
struct Lists {
    starts: Vec<u32>,
    legs: Vec<Leg>,
}

impl Lists {
    fn new(count: usize, mut add: impl FnMut(usize, &mut Vec<Leg>)) -> Self {
        let (mut starts, mut legs) = (vec![0], Vec::new());
        for index in 0..count {
            add(index, &mut legs);
            starts.push(legs.len() as u32);
        }
        Self { starts, legs }
    }

    #[inline]
    fn get(&self, index: usize) -> &[Leg] {
        &self.legs[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

impl Prepared {
    pub fn new(cells: &Cells, lanes: &Lanes) -> Self {
        let corners = Corners::new(cells);
        let jumps = Lists::new(corners.places.len() * 4, |index, legs| {
            let (place, way) = (corners.places[index / 4], index % 4);
            if stops(cells, place, WAYS[way]) {
                let land = |cell, length| legs.push((corners.number(cells, cell), length));
                Jumper { cells, lanes, goal: None, land }.go_on(place, way);
            }
        });
        let neighbours = Lists::new(corners.places.len(), |index, legs| {
            corners.around(cells, corners.places[index], legs)
        });
        Self { marks: measure_landmarks(&neighbours, corners.places.len()), corners, jumps }
    }

    /// It searches from the end, so that the parents lead from the start. The two have no clear way
    /// between them.
    pub fn find(
        &self,
        (cells, lanes): (&Cells, &Lanes),
        search: &mut Search,
        legs: &mut Vec<Leg>,
        [from, to]: [IVec2; 2],
        path: &mut Path,
    ) {
        let places = &self.corners.places[..];
        legs.clear();
        match self.corners.at(cells, from) {
            Some(corner) => legs.push((corner, 0)),
            None => self.corners.around(cells, from, legs),
        }
        let mut goal = [u32::MAX; LANDMARKS];
        for &(corner, length) in &*legs {
            goal = std::array::from_fn(|index| {
                goal[index].min(self.marks[corner as usize][index] + length)
            });
        }
        let by_marks = |corner: u32| {
            self.marks[corner as usize]
                .iter()
                .zip(goal)
                .fold(0, |most, (own, goal)| most.max(own.abs_diff(goal)))
        };
        let rest = |corner: u32| by_marks(corner).max(distance(places[corner as usize], from));

        search.begin(places.len());
        let land = |cell, length: u32| {
            let corner = self.corners.number(cells, cell);
            search.offer(corner, length.into(), corner, || rest(corner));
        };
        Jumper { cells, lanes, goal: None, land }.set_out(to);
        let last = loop {
            let (corner, cost) = search.next(u64::MAX).expect("the ends are joined");
            let (place, parent) = (places[corner as usize], search.parent(corner));
            if by_marks(corner) <= distance(place, from) && is_clear(cells, lanes, place, from) {
                break corner;
            }
            let way = arrival(if parent == corner { to } else { places[parent as usize] }, place);
            for &(next, length) in self.jumps.get(corner as usize * 4 + way) {
                search.offer(next, cost + u64::from(length), corner, || rest(next));
            }
        };
        let between = search.lineage(last).map(|corner| places[corner as usize]);
        [from].into_iter().chain(between).chain([to]).for_each(|cell| path.go_back_to(cell));
    }
}

/// In each region, each landmark is the corner that is farthest from those before.
fn measure_landmarks(neighbours: &Lists, count: usize) -> Vec<[u32; LANDMARKS]> {
    let (mut marks, mut search) = (vec![[u32::MAX; LANDMARKS]; count], Search::default());
    for first in 0..count {
        let (mut source, is_new) = (first as u32, marks[first][0] == u32::MAX);
        // The first search only finds a far corner to begin with.
        for landmark in [0].into_iter().chain(0..LANDMARKS).filter(|_| is_new) {
            search.begin(count);
            search.offer(source, 0, source, || 0);
            let mut farthest = 0;
            while let Some((corner, cost)) = search.next(u64::MAX) {
                let own = &mut marks[corner as usize];
                own[landmark] = cost as u32;
                (farthest, source) =
                    (farthest, source).max((own.iter().copied().fold(u32::MAX, u32::min), corner));
                for &(next, length) in neighbours.get(corner as usize) {
                    search.offer(next, cost + u64::from(length), corner, || 0);
                }
            }
        }
    }
    marks
}
