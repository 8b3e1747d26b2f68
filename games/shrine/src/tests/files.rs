//! Dungeon files, as people and spreadsheets write them.

use super::*;
use crate::dungeon::{Decoration, LINKS, Look, Note};
use crate::levels::Levels;

const CLEAN: &str = "title: Two floors
look: cistern
place 1 1 1: Hall, east

1000001 60001 0
0 1 4

0 0 0
2000001 6 5
";

fn problem(text: &str) -> String {
    let document = Document { file: "map.txt".into(), text: text.into() };
    Dungeon::load(&document).expect_err(text).to_string()
}

#[test]
fn a_cell_packs_all_its_fields_into_one_number() {
    let cell = Cell::from_number(9_158_681_510).unwrap();
    assert_eq!(
        (cell.shape(), cell.item(), cell.enemy()),
        (Shape::RaisedPortcullis, Some(Item::GoldKey), Some(Enemy::King))
    );
    assert_eq!(
        (cell.trigger(), cell.decoration(), cell.link()),
        (Some(Trigger::Inscription), Some(Decoration::Altar), LINKS)
    );
    assert_eq!(Facing::ALL.map(|side| cell.has_wall(side)), [true; 4]);
    assert_eq!(cell.with_wall(Facing::East, false).with_enemy(None).number(), 9_158_081_310);
}

#[test]
fn the_levels_are_read_back_as_they_are_written() {
    for level in &RIG.content.get::<Levels>().campaign {
        assert_eq!(Dungeon::read(&level.to_string()).as_ref(), Ok(level));
    }
    let mut odd = sketch("@.X");
    odd.title = "1 2 3".into();
    odd.set_note(IVec3::X, Note::Place, " \"Room\" #4;\n5, ");
    assert_eq!(Dungeon::read(&odd.to_string()), Ok(odd));
}

#[test]
fn typed_and_spreadsheet_forms_are_the_same_dungeon() {
    let clean = Dungeon::read(CLEAN).unwrap();
    assert_eq!(
        (clean.look, clean.cells.size(), clean.check()),
        (Look::Cistern, ivec3(3, 2, 2), Ok(()))
    );
    assert_eq!(clean.place_of(IVec3::X), Some("Hall, east"));
    let sheet = "My dungeon,,,,\nTitle,Two floors,,,\nLOOK,Cistern,,,\nplace,1,1,1,\"Hall, east\"\n,,,,\n\
        1000001,60001,0,,\n0,1,4,,\n,,,,\n,,,,\n0,0,0,,\n2000001,6,5,,\n,,,,\n";
    let forms = [
        sheet.into(),
        sheet.replace(',', ";").replace("Hall;", "Hall,"),
        sheet.replace(',', "\t").replace("Hall\t", "Hall,"),
        sheet.replace("\n0,1,4", "\n,1,4").replace(",60001,0", ",60001,"),
        sheet.replace("\n", "\n,"),
        sheet.replace("0,1,4", "\"0\",\"1.0\", 4 "),
        CLEAN.replace("60001", "6.0001E+04"),
        CLEAN.replace("0 1 4", "0\t\t1\t4"),
        CLEAN.replace("0 1 4", "  0,   1,  4, # the stairs"),
        CLEAN.replace("0 1 4\n\n", "# Stairs:\n0 1 4\nFloor 2\n"),
        CLEAN.replace("0 1 4\n\n", "0 1 4\n# floor 2\n"),
        CLEAN.replace("\n\n0 0 0", "\n \t\nThe cellar, version 2\n0 0 0"),
        format!("3 rooms of doom\nLook out below\n{CLEAN}\n\nThe end"),
    ];
    for form in forms {
        assert_eq!(Dungeon::read(&form).as_ref(), Ok(&clean), "{form}");
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_do_not_matter() {
    let path = std::env::temp_dir().join(format!("shrine-{}.csv", std::process::id()));
    std::fs::write(
        &path,
        format!("\u{feff}{}", CLEAN.replacen('\n', "\r", 5).replace('\n', "\r\n")),
    )
    .unwrap();
    let rig = Rig::<Shrine>::with_level(&path);
    std::fs::remove_file(path).unwrap();
    let run = rig.unwrap().play(1, &[], firecrest::testing::Driver::Bot);
    assert_eq!((&*crawl_of(&run).dungeon.title, run.outcome(0)), ("Two floors", Outcome::Won));
}

#[test]
fn a_fault_has_its_floor_row_and_column() {
    let cases = [
        ("2000001 6 5", "2000001 6", "floor 2, row 2, column 3 (line 9): this row has 2 cells"),
        ("0 1 4", "0 1 4 1\n0 0 0", "floor 1, row 2, column 4 (line 6): this row has 4 cells"),
        ("0 1 4", "0 77 4", "floor 1, row 2, column 2 (line 6): 77 is an unknown code: its shape"),
        ("0 1 4", "0 90001 4", "column 2 (line 6): 90001 is an unknown code: its item"),
        ("0 1 4", "0 10000000001 4", "too many digits"),
        ("0 1 4", "O 1 4", "floor 1, row 2, column 1 (line 6): \"O\" is not a whole number"),
        ("0 1 4", "0 -1 4", "\"-1\" is not a whole number"),
        ("0 1 4", "x y z\n0 1 4", "floor 1, row 2, column 1 (line 6)"),
        ("0 1 4", "0 1.2E+09 4", "Save numbers in full"),
        ("1000001 60001 0", "\"1,000,001\",60001,0", "thousands separator"),
        ("1000001 60001 0", "1 000 001;60001;0", "thousands separator"),
        ("0 1 4", "#N/A,1,4", "row 2, column 1 (line 6): \"#N/A\" is not"),
        ("0 1 4", "\n0 1 4", "remove the blank line"),
        ("1000001", "1", "map.txt: floor 1, row 1, column 1: there is no start"),
        ("60001", "1", "map.txt: floor 2, row 2, column 2: the key to this gate cannot be reached"),
        ("cistern", "cavern", "line 2: \"cavern\" is no look"),
        ("place 1 1 1", "place 1 1", "line 3: this place needs a floor, a row and a column"),
        ("place 1 1 1", "place 1 9 9", "floor 1, row 9, column 9: a text belongs here"),
    ];
    for (good, bad, words) in cases {
        let problem = problem(&CLEAN.replace(good, bad));
        assert!(problem.contains(words), "{problem}");
    }
    assert!(problem("").contains("no rows of numbers"));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(
        problem(&"1 ".repeat(33))
            .contains("floor 1, row 1, column 33 (line 1): the dungeon is too large")
    );
    assert!(
        problem(&"1\n".repeat(100_000))
            .contains("row 33, column 1 (line 33): the dungeon is too large")
    );
    assert!(problem(&"1\n\n".repeat(9)).contains("floor 9, row 1"));
    assert!(problem(&"1".repeat(2 << 20)).contains("1 MiB"));
}

#[test]
fn no_mangled_file_panics() {
    let (mut random, text) = (Random::new(1), RIG.content.get::<Levels>().campaign[1].to_string());
    let mut accepted = 0;
    for _ in 0..1000 {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..random.roll(3) {
            let at = random.below(letters.len() as u32) as usize;
            letters[at] = random.pick("0123456789,;\t\n \"#.é".chars()).unwrap();
        }
        let dungeon = Dungeon::read(&String::from_iter(letters));
        accepted += u32::from(dungeon.is_ok_and(|dungeon| dungeon.check().is_ok()));
    }
    assert!((100..900).contains(&accepted), "{accepted}");
}

#[test]
fn a_mistyped_look_or_outer_row_is_no_title() {
    assert!(problem("look: sunken temple\n1000001 2000001").contains("is no look"));
    assert!(problem("O O 1\n1000001 1 2000001").contains("floor 1, row 1, column 1"));
    assert!(problem("1000001 1 2000001\nl O 1").contains("floor 1, row 2, column 1"));
    let titled = Dungeon::read("Look out below\nMy level 1\n1000001 1 2000001");
    assert_eq!(titled, Dungeon::read("1000001 1 2000001"));
}
