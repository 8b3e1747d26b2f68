use super::*;
use firecrest_core::{Ease, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell(Option<char>);

impl Walled for Cell {
    fn is_solid(self) -> bool {
        self.0.is_none_or(|letter| letter == '#')
    }

    fn has_wall(self, side: Facing) -> bool {
        self.0 == Some('|') && side == Facing::East
    }
}

/// One floor, where `|` has a wall on its east side.
fn floor(rows: &[&str]) -> Floors<Cell> {
    let mut floors = Floors::new(ivec3(rows[0].len() as i32, 1, rows.len() as i32));
    for (z, row) in (0..).zip(rows) {
        (0..).zip(row.chars()).for_each(|(x, c)| floors.set(ivec3(x, 0, z), Cell(Some(c))));
    }
    floors
}

#[test]
fn a_wall_of_one_cell_stops_both_ways() {
    let floors = floor(&[".|.", "..."]);
    assert_eq!(floors.beside(ivec3(1, 0, 0), Facing::East), None);
    assert_eq!(floors.beside(ivec3(2, 0, 0), Facing::West), None);
    assert_eq!(floors.beside(IVec3::ZERO, Facing::North), None);
    let moves = floors.moves_from(IVec3::ZERO, 9, |at, way| floors.beside(at, way));
    assert_eq!(moves.get(ivec3(2, 0, 0)), Some(4));
    let near = floors.moves_from(IVec3::ZERO, 3, |at, way| floors.beside(at, way));
    assert_eq!([ivec3(2, 0, 1), ivec3(2, 0, 0)].map(|at| near.get(at)), [Some(3), None]);
    let walls = [ivec3(1, 0, 0), ivec3(2, 0, 0), ivec3(2, 2, 0)];
    assert_eq!(walls.map(|to| floors.walls_between(IVec3::ZERO, to)), [0, 1, 3]);
}

#[test]
fn a_clone_keeps_its_cells_and_a_resized_copy_their_places() {
    let mut floors = floor(&["ab", "cd"]);
    let before = floors.clone();
    floors.set(ivec3(1, 0, 1), Cell(Some('x')));
    floors.set(ivec3(-1, 0, 1), Cell(Some('y')));
    assert_eq!((before, &floors), (floor(&["ab", "cd"]), &floor(&["ab", "cx"])));
    assert_eq!(floors.resized(ivec3(3, 2, 5)).resized(ivec3(1, 1, 2)), floor(&["a", "c"]));
}

#[test]
fn sides_agree_with_the_compass() {
    assert_eq!(Facing::North.turned(Side::Right).step(), IVec3::X);
    for facing in Facing::ALL {
        assert_eq!(Facing::between(IVec3::ZERO, facing.step() * 3), facing);
        assert_eq!(Side::ALL.map(|side| facing.side_of(facing.turned(side))), Side::ALL);
    }
}

#[test]
fn a_glider_lands_exactly_however_often_it_is_interrupted() {
    let mut glider = Glider::new(IVec3::ZERO, Facing::North);
    for tick in (0..5000u32).step_by(7) {
        let facing = glider.facing().turned(Side::Right);
        let before = glider.forward(&tick);
        glider.turn(&tick, facing, 0.13, Ease::InOut);
        assert!(glider.forward(&tick).distance(before) < 1e-4, "it jumped");
        assert!(before.cross(glider.forward(&(tick + 3))).y < 0.0, "it went the long way");
        glider.go(&tick, glider.cell() + IVec3::ONE, 0.3, Ease::Out);
        assert!(!glider.is_still(&(tick + 7)));
    }
    assert_eq!(glider.position(&6000), Vec3::new(715.0, -715.0, 715.0));
    assert_eq!(glider.forward(&6000), glider.facing().forward());
}

#[test]
fn triggers_reach_the_cell_and_its_open_neighbours() {
    let floors = floor(&["#n#", "w|e", "#s#"]);
    let around = Triggers::around(&floors, ivec3(1, 0, 1)).map(|(reach, _, cell)| (reach, cell.0));
    let beside = |way, letter| (Reach::Beside(way), Some(letter));
    let others =
        [beside(Facing::North, 'n'), beside(Facing::South, 's'), beside(Facing::West, 'w')];
    assert!(around.eq([(Reach::Entered, Some('|'))].into_iter().chain(others)));
    let mut triggers = Triggers::default();
    assert_eq!([IVec3::X, IVec3::X, IVec3::Y].map(|at| triggers.spend(at)), [true, false, true]);
}

#[test]
fn the_map_gets_only_what_is_in_sight() {
    let floors = floor(&["##.####", "...d...", "##.#.##", "##.####"]);
    let mut map = Automap::new(floors.size());
    let explorer = Glider::new(ivec3(1, 0, 1), Facing::East);
    map.look(&floors, &explorer, 9, |at| floors.get(at).0 == Some('d'));
    let seen = floors.iter().filter(|cell| map.is_seen(cell.0)).map(|(at, _)| (at.x, at.z));
    assert!(seen.eq([(2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (2, 2)]));
    assert!(map.is_visited(explorer.cell()) && !map.is_visited(ivec3(2, 0, 1)));
}
