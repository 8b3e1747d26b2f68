//! Notes, chords and progressions, by their names.

use firecrest_core::{Chord, Fault, Note, Progression, Random};
use std::collections::BTreeSet;

fn names(notes: impl IntoIterator<Item = Note>) -> String {
    notes.into_iter().map(|note| note.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn notes_have_their_numbers_and_frequencies_however_they_are_spelled() {
    for name in ["F#4", "f#4", "Gb4", "GB4", "gb4", "F♯4", "G♭4", " F#4\t"] {
        assert_eq!(name.parse().map(Note::number), Ok(66), "{name}");
    }
    for (name, hertz) in [("A4", 440.0), ("C4", 261.626), ("A0", 27.5), ("Cb8", 3951.066)] {
        assert!((Note::named(name).hertz() / hertz - 1.0).abs() < 1e-5, "{name}");
    }
    for note in (12..120).map(Note::from_number) {
        assert_eq!(note.to_string().parse(), Ok(note));
    }
}

#[test]
fn a_note_beyond_either_end_keeps_its_letter() {
    let d = Note::named("D4");
    let moved = [d.octave_down(), d.up(120), d.up(-120), d.up(i32::MAX - 7 - 120)];
    assert_eq!(names(moved), "D3 D8 D0 D8");
}

#[test]
fn chords_have_their_notes() {
    assert_eq!(names(Chord::named("Am").notes()), "A4 C5 E5");
    assert_eq!(names(Chord::named("BBMAJ7").notes()), "Bb4 D5 F5 A5");
    assert_eq!(names((-2..5).map(|index| Chord::named("C").note(index))), "E3 G3 C4 E4 G4 C5 E5");
    let (chord, random) = (Chord::named("G7"), &mut Random::new(1));
    let played: BTreeSet<_> = (0..50).map(|_| chord.random_note(random)).collect();
    assert_eq!(names(played), "G4 B4 D5 F5");
}

#[test]
fn a_progression_goes_round_and_is_stored_with_its_place() {
    const CHORDS: Progression = Progression::named(" Am, F |\tC\r\nG7 ");
    let mut chords = CHORDS;
    for wanted in ["F", "C", "G7", "Am"] {
        chords.advance();
        chords = postcard::from_bytes(&postcard::to_stdvec(&chords).unwrap()).unwrap();
        assert_eq!(chords.chord(), Chord::named(wanted));
    }
    assert_eq!(ron::from_str("\"Am F C G7\""), Ok(chords));
}

#[test]
fn a_wrong_name_is_a_fault() {
    let problem = |fault: Fault| fault.problem;
    for name in ["", "H4", "C", "C9", "C-1", "C44", "C##4", "é4"] {
        assert_eq!(name.parse::<Note>().map_err(problem), Err(format!("\"{name}\" is not a note")));
    }
    for (names, wanted) in [
        ("C Amin", "\"Amin\" is not a chord"),
        ("C AM7", "\"AM7\" may be major or minor"),
        (" | ", "there are too few or too many chords"),
        (&"C ".repeat(33), "there are too few or too many chords"),
    ] {
        assert_eq!(names.parse::<Progression>().map_err(problem), Err(wanted.into()));
    }
    let message = ron::from_str::<Vec<Chord>>("[\"C\",\n\"Hm\"]").unwrap_err().to_string();
    assert!(message.starts_with("2:") && message.contains("\"Hm\" is not a chord"), "{message}");
}
