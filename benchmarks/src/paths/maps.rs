//! Maps to find paths on: from files, and generated ones of each kind.

use firecrest::{IVec2, Random, ivec2};
use std::path::Path;

#[derive(Clone)]
pub struct Map {
    pub name: String,
    pub size: IVec2,
    pub open: Vec<bool>,
    /// The two ends, and the length if it is published.
    pub trips: Vec<(IVec2, IVec2, Option<f32>)>,
}

impl Map {
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        cell.as_uvec2().cmplt(self.size.as_uvec2()).all()
            && self.open[(cell.y * self.size.x + cell.x) as usize]
    }

    pub fn set(&mut self, cell: IVec2, is_open: bool) {
        self.open[(cell.y * self.size.x + cell.x) as usize] = is_open;
    }

    pub fn any_cell(&self, random: &mut Random) -> IVec2 {
        ivec2(random.below(self.size.x as u32) as i32, random.below(self.size.y as u32) as i32)
    }

    pub fn read(file: &Path) -> Self {
        let read = |file: &Path| {
            std::fs::read_to_string(file)
                .unwrap_or_else(|error| panic!("{}: {error}", file.display()))
        };
        let scenarios = [file.with_added_extension("scen"), file.with_extension("scen")];
        let (text, scenarios) = (
            read(file),
            read(scenarios.iter().find(|file| file.exists()).unwrap_or(&scenarios[0])),
        );
        let rows: Vec<_> =
            text.lines().skip(4).map(str::as_bytes).filter(|row| !row.is_empty()).collect();
        let trip = |line: &str| {
            let numbers: Vec<f32> =
                line.split_whitespace().rev().take(5).map_while(|word| word.parse().ok()).collect();
            let [length, to_y, to_x, y, x] = numbers[..] else { return None };
            Some((ivec2(x as i32, y as i32), ivec2(to_x as i32, to_y as i32), Some(length)))
        };
        Self {
            name: file.file_stem().unwrap_or_default().to_string_lossy().into(),
            size: ivec2(rows[0].len() as i32, rows.len() as i32),
            open: rows.concat().iter().map(|letter| b".GS".contains(letter)).collect(),
            trips: scenarios.lines().filter_map(trip).collect(),
        }
    }

    fn filled(name: &str, side: i32, mut is_open: impl FnMut(IVec2) -> bool) -> Self {
        let open = (0..side * side).map(|n| is_open(ivec2(n % side, n / side))).collect();
        Self { name: name.into(), size: IVec2::splat(side), open, trips: Vec::new() }
    }

    /// Between random cells that are joined, and so mostly in the largest region.
    fn with_trips(mut self, random: &mut Random) -> Self {
        let paths = firecrest::Paths::new(self.size, |cell| self.is_open(cell))
            .expect("it is small enough");
        let ends = std::iter::repeat_with(|| (self.any_cell(random), self.any_cell(random), None));
        self.trips = ends.filter(|trip| paths.are_joined(trip.0, trip.1)).take(300).collect();
        self
    }
}

/// Mazes of one-cell corridors, and maps that are 40% blocked.
pub fn hard() -> Vec<Map> {
    let random = &mut Random::new(1);
    let maps =
        [maze("maze-1", 1, random), Map::filled("random-40", 512, |_| random.below(100) >= 40)];
    maps.map(|map| map.with_trips(random)).into()
}

/// One of each of the usual kinds.
pub fn usual() -> Vec<Map> {
    let random = &mut Random::new(2);
    let maps = [
        caves(random),
        city(random),
        rooms(random),
        maze("maze-16", 16, random),
        Map::filled("random-20", 512, |_| random.below(100) >= 20),
    ];
    maps.map(|map| map.with_trips(random)).into()
}

fn maze(name: &str, width: i32, random: &mut Random) -> Map {
    let (stride, count) = (width + 1, 511 / (width + 1));
    let mut map = Map::filled(name, 512, |_| false);
    let mut trail = vec![(IVec2::ZERO, IVec2::ZERO)];
    while let Some((before, room)) = trail.pop() {
        if room.min_element() < 0 || room.max_element() >= count || map.is_open(room * stride + 1) {
            continue;
        }
        let (first, last) = (before.min(room) * stride + 1, before.max(room) * stride + width);
        (first.y..=last.y)
            .for_each(|y| (first.x..=last.x).for_each(|x| map.set(ivec2(x, y), true)));
        let mut ways = firecrest::Grid::WAYS;
        random.shuffle(&mut ways);
        trail.extend(ways.map(|way| (room, room + way)));
    }
    map
}

fn rooms(random: &mut Random) -> Map {
    let mut map = Map::filled("rooms", 512, |cell| cell.x % 16 != 0 && cell.y % 16 != 0);
    for (corner, along) in (0..32 * 32)
        .flat_map(|n| [IVec2::X, IVec2::Y].map(|along| (ivec2(n % 32, n / 32) * 16, along)))
    {
        map.set(corner + along * (1 + random.below(15) as i32), random.below(5) > 0);
    }
    map
}

/// Slanted blocks of houses, with some squares.
fn city(random: &mut Random) -> Map {
    let is_built: Vec<_> = (0..64 * 64).map(|_| random.below(5) > 0).collect();
    Map::filled("city", 512, |cell| {
        let turned = ivec2(cell.x * 7 + cell.y * 3, cell.y * 7 - cell.x * 3 + 1536) / 7;
        (turned % 30).min_element() < 7 || !is_built[(turned.y / 30 * 64 + turned.x / 30) as usize]
    })
}

fn caves(random: &mut Random) -> Map {
    let coarse = Map::filled("", 64, |_| random.below(100) >= 42);
    let blurred = |cell: IVec2| {
        (0..81).filter(|n| coarse.is_open((cell + ivec2(n % 9, n / 9) - 4) / 8)).count() > 38
    };
    Map::filled("caves", 512, blurred)
}
