//! The file of moves, as a maker changes it.

use super::*;

const FILE: &str = include_str!("../../content/data/moves.ron");

fn load(text: &str) -> Result<Rig<Duel>, Fault> {
    Rig::with_files(&[("data/moves.ron", text)])
}

#[test]
fn a_changed_file_changes_the_fight_however_it_was_saved() {
    let text = FILE
        .replace("damage: 40", "damage: 77")
        .replace("[\"cross\"", "[\"Cross\"")
        .replace("    ", "\t")
        .replace('\n', "\r\n\r\n");
    let mut bout = Bout::new(NEAR);
    let game = bout.game().clone();
    bout.run = load(&format!("\u{feff}{text}")).unwrap().start(0, &[]);
    *bout.game_mut() = game;
    bout.strike("x", "");
    assert_eq!(bout.lost(), [0, 77]);
    bout.strike("x", "");
    assert_eq!(bout.moves[0], ["jab", "cross"]);
}

#[test]
fn each_fault_names_the_file_the_line_and_a_remedy() {
    let cases = [
        ("startup: 8,", "startup: 0,", "\"jab\": (", "Give it a startup from 1 to 120."),
        ("push: 2.8", "push: NaN", "\"throw\": (", "Give it a push from 0 to 5."),
        ("low: 0.6", "low: 3.0", "\"smash\": (", "Make high greater than low."),
        ("input: Advance", "input: Retreat", "\"uppercut\": (", "Change one's input"),
        ("[\"spike\"]", "[\"spkie\"]", "[\"spike\"]", "Did you mean \"spike\"?"),
        ("[\"roundhouse\", ", "[", "\"roundhouse\": (", "Name it in another move's `then`"),
        ("sounds/grab", "sounds/garb", "sounds/grab", "Did you mean \"sounds/grab\"?"),
    ];
    let text = cases.iter().fold(FILE.to_owned(), |text, case| text.replacen(case.0, case.1, 1));
    let report = load(&text).err().unwrap().to_string();
    for (.., place, remedy) in cases {
        let line = FILE.lines().position(|line| line.contains(place)).unwrap() + 1;
        let mut faults = report.split("data/moves.ron: ");
        let is_it = |it: &str| it.starts_with(&format!("line {line},")) && it.contains(remedy);
        assert!(faults.any(is_it), "no line {line} with {remedy} in\n{report}");
    }
}

#[test]
fn a_file_without_a_plain_attack_is_refused() {
    assert!(load("{}").err().unwrap().to_string().contains("no move starts with Attack alone"));
}
