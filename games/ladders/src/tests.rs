//! Each of the game's rules and numbers, and what its board's file may hold.

use super::*;
use firecrest::testing::{Driver, Rig, Run, Setup};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Ladders>> = LazyLock::new(|| Rig::new().unwrap());

fn start(seed: u64, players: u8) -> Run {
    RIG.start_with(Setup { seed, players, mode: 0, difficulty: 0 })
}

/// Plays the first seat's turn from a cell with a roll, and gives which of its sounds were played.
fn turn(cell: u32, roll: u32) -> (Run, [usize; 3]) {
    let (mut run, mut heard) = (start(0, 2), [0; 3]);
    run.step_with(|hands| hands.hold(ROLL, true));
    let game = run.game_mut::<Ladders>();
    (game.pieces[0], game.die.face) = (cell, roll);
    while ![Phase::Waiting, Phase::Cheering].contains(&run.game::<Ladders>().phase) {
        run.step_with(|_| {});
        for (count, sound) in heard.iter_mut().zip(["sounds/step", "sounds/climb", "sounds/slide"])
        {
            *count += usize::from(run.played(sound));
        }
    }
    (run, heard)
}

fn read(text: &str) -> Result<Board, Fault> {
    let mut content = Content::default();
    content.add_document("board", Document { file: "mine.txt".into(), text: text.into() });
    Board::read(&content)
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_die_is_fair_and_every_game_of_two_to_four_ends_with_one_winner_on_the_last_cell() {
    assert_eq!(Ladders::about().players, 2..=4);
    let (mut faces, mut wins) = ([0.0; 6], [0; 4]);
    for (seed, players) in (0..300).zip((2..=4).cycle()) {
        let mut run = start(seed, players);
        while !run.is_over() {
            assert!(run.ticks() < ticks_in(3600.0));
            run.step_by(Driver::Bot);
            let landed = run.game::<Ladders>().die.just_landed(&run.ticks());
            landed.into_iter().for_each(|face| faces[face as usize - 1] += 1.0);
        }
        for (seat, &cell) in (0..).zip(&run.game::<Ladders>().pieces) {
            assert_eq!(run.outcome(seat) == Outcome::Won, cell == 100);
            wins[usize::from(seat)] += u32::from(cell == 100);
        }
    }
    // A fair die passes this test of chi squared 999 times in 1000.
    let expected = faces.iter().sum::<f64>() / 6.0;
    let chi_squared: f64 =
        faces.iter().map(|count| (count - expected) * (count - expected) / expected).sum();
    assert!(chi_squared < 20.5, "{faces:?}");
    assert!(wins.iter().sum::<u32>() == 300 && !wins.contains(&0), "{wins:?}");
}

#[test]
fn a_piece_walks_climbs_and_slides_each_with_its_sound() {
    // The last walks past a ladder's foot.
    for (from, roll, end, sounds) in
        [(0, 2, 2, [2, 0, 0]), (0, 3, 24, [3, 1, 0]), (34, 1, 6, [1, 0, 1]), (1, 4, 5, [4, 0, 0])]
    {
        let (run, heard) = turn(from, roll);
        assert_eq!((&run.game::<Ladders>().pieces[..], heard), (&[end, 0][..], sounds));
    }
}

#[test]
fn the_turn_passes_except_after_a_six() {
    assert_eq!([5, 6].map(|roll| turn(0, roll).0.game::<Ladders>().turns.seat()), [1, 0]);
}

#[test]
fn only_the_seat_whose_turn_it_is_can_roll() {
    let (mut run, _) = turn(0, 1);
    run.step_with(|hands| hands.hold(ROLL, true));
    assert_eq!(run.game::<Ladders>().phase, Phase::Waiting);
}

#[test]
fn the_winner_is_announced_at_the_last_cell_even_with_hops_to_spare() {
    let (mut run, _) = turn(97, 5);
    assert_eq!(run.announcements().collect::<Vec<_>>(), ["Tiger wins!"]);
    run.wait(2.0);
    assert_eq!((run.outcome(0), run.outcome(1)), (Outcome::Won, Outcome::Lost));
}

#[test]
fn the_cells_are_numbered_to_and_fro_from_the_bottom_left() {
    let board = read("size 4 3").unwrap();
    assert_eq!(
        [1, 4, 5, 8, 12].map(|number| board.cell(number).to_array()),
        [[0, 2], [3, 2], [3, 1], [0, 1], [3, 0]]
    );
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    for text in [
        "size 5 4\nladder 2 9\nsnake 9 3",
        "My board of 2027\n\nkind;from;to\n\"Size\";5;4;\n;;\nLADDER;2.0;9.0\nsnake;09;3",
        "ladder: from 2 to 9 # a short one\n\tsnake\t9 -> 3\nsize 5 x 4\n",
    ] {
        let board = read(text).unwrap();
        assert_eq!(
            (board.last, &board.links[..], board.destination(2)),
            (20, &[(2, 9), (9, 3)][..], 3)
        );
    }
}

#[test]
fn a_faulty_board_is_refused_with_its_line_and_the_reason() {
    let wall: String = (11..=16).map(|cell| format!("snake {cell} 2\n")).collect();
    for (text, line, reason) in [
        ("ladder 4 30\n\nsnake 30 4", 3, "this makes a loop: cell 4 leads back to 30"),
        ("snake 50 10\nladder 20 50\nladder 10 20", 3, "this makes a loop"),
        ("ladder 7 7", 1, "this makes a loop"),
        ("ladder 2 9\nsnake 100 3", 2, "a snake on the last cell"),
        ("snake 20 3\nsize 5 4", 1, "a snake on the last cell"),
        ("ladder 2 101", 1, "cell 101 is out of range: the board has 1 to 100"),
        ("snake 9 0", 1, "cell 0 is out of range"),
        ("ladder -4 9", 1, "cell -4 is out of range"),
        ("ladder 4294967298 9", 1, "cell 4294967298 is out of range"),
        ("ladder 2 9\nsnake 2 1", 2, "cell 2 already has"),
        ("snake 2 9", 1, "it goes from 2 to 9"),
        (&wall, 1, "no roll ever gets a piece from cell 10"),
        ("size 2 900", 1, "this size cannot be used"),
        ("size 5 5\nsize 6 6", 2, "this size cannot be used"),
        ("laddr 2 9", 1, "\"laddr\" is not a known word"),
        ("2 9\nladder 3 9", 1, "\"2\" is not a known word"),
        ("ladder 2.5 9", 1, "`ladder` needs 2 whole numbers"),
        ("", 1, "it has nothing"),
    ] {
        let fault = read(text).err().expect(text).to_string();
        assert!(fault.starts_with(&format!("mine.txt: line {line}: {reason}")), "{fault}");
    }
}
