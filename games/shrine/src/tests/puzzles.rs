//! Keys, levers and plates, and what the solver makes of them.

use super::*;
use crate::controls::*;
use crate::party::Class;
use firecrest::testing::Driver;

#[test]
fn a_gate_takes_the_key_of_its_own_metal() {
    let mut trial = Trial::new("g@iIGX");
    trial.press(&[FORWARD, FORWARD]);
    assert!(trial.has_played("sounds/use-key") && trial.has_played("sounds/unlock"));
    assert_eq!(trial.crawl().party.pack.count(Item::IronKey), 0);
    trial.crawl().party.pack.add(Item::IronKey, 1);
    assert_eq!(trial.press(&[FORWARD, FORWARD]).column(), 3);
    assert!(trial.has_played("sounds/locked") && trial.said.contains("It needs: Gold key."));
}

#[test]
fn a_portcullis_needs_all_its_levers_and_a_raised_one_drops() {
    let mut trial = Trial::new("@LLPR");
    let open = |trial: &mut Trial| [0, 1].map(|gate| trial.crawl().gates[gate].is_open);
    assert_eq!(open(trial.press(&[FORWARD, ACT])), [false, true]);
    assert!(trial.said.contains("Levers to go: 1"));
    assert_eq!(open(trial.press(&[STEP_RIGHT, ACT])), [true, false]);
    assert_eq!(open(trial.press(&[ACT])), [false, true]);
}

#[test]
fn a_plate_holds_for_seven_steps_for_the_party_and_the_solver_alike() {
    for (text, is_in_time) in [("@_......PX", true), ("@_.......PX", false)] {
        assert_eq!(sketch(text).check().is_ok(), is_in_time);
        assert_eq!(Trial::new(text).press(&[FORWARD; 10]).run.is_over(), is_in_time);
    }
    let mut trial = Trial::new("@_P..........");
    assert!(trial.press(&[FORWARD; 12]).crawl().gates[0].is_open, "it shut the party in");
}

#[test]
fn a_fallen_party_returns_to_its_checkpoint_with_the_levers_as_they_were() {
    let mut trial = Trial::new("@CRL.X");
    trial.crawl().party.member_mut(Class::Mage).health = 1;
    trial.step(|hands| hands.hold(FORWARD, true));
    assert!((0..30).any(|_| {
        trial.step(|_| {});
        trial.run.chores().run
    }));
    let full = trial.health();
    assert_eq!(trial.crawl().party.weakest().health_share(), 1.0);
    assert!(!trial.press(&[FORWARD, FORWARD, ACT]).crawl().gates[0].is_open);
    for lives in (0..3).rev() {
        trial.crawl().party.members.iter_mut().for_each(|member| member.health = 0);
        trial.step(|hands| hands.hold(ACT, true));
        trial.run.wait(1.0);
        assert!(trial.is_looping("music/death"));
        trial.run.wait(4.0);
        assert_eq!((trial.column(), trial.health(), trial.crawl().lives), (1, full, lives));
        assert!(trial.crawl().gates[0].is_open);
    }
    trial.crawl().party.members.iter_mut().for_each(|member| member.health = 0);
    assert_eq!(trial.press(&[ACT]).run.outcome(0), Outcome::Lost);
}

#[test]
fn the_solver_says_where_and_why() {
    let cases = [
        ("..X", (0, 0, 0), "no start"),
        ("@@X", (1, 0, 0), "second start"),
        ("@..", (0, 0, 0), "no exit"),
        ("@|X", (2, 0, 0), "cannot be reached from the start"),
        ("@IiX", (1, 0, 0), "key to this gate"),
        ("@gIX", (2, 0, 0), "key to this gate"),
        ("iX@I.", (3, 0, 0), "key to this gate"),
        ("@>#/### #<I/i#X", (2, 1, 0), "key to this gate"),
        (".I@iIX", (1, 0, 0), "spent on this gate"),
        ("@PLX", (1, 0, 0), "cannot be opened"),
        ("@LPX#L", (2, 0, 0), "cannot be opened"),
        ("@LPRX", (3, 0, 0), "cannot be opened"),
        ("@>X ...", (1, 0, 0), "lead nowhere"),
        ("@X#K", (3, 0, 0), "cannot be reached from the start"),
    ];
    for (text, at, words) in cases {
        let flaw = sketch(text).check().expect_err(text);
        assert!(flaw.at == at.into() && flaw.problem.contains(words), "{text}: {flaw:?}");
    }
    for text in ["iI@iIX", "gP@LRGX", "@>#X> #<iI<", "@XK"] {
        assert_eq!(sketch(text).check(), Ok(()), "{text}");
    }
}

/// The solver and the game share no code for keys, levers or plates, so each checks the other.
#[test]
#[ignore = "plays many runs"]
fn slow_the_bot_finishes_just_those_scrambled_dungeons_that_the_solver_could() {
    let (mut proved, mut refused) = (0, 0);
    for seed in 0..1500 {
        let (mut letters, mut random) =
            (*b"@X##########.........IIiiGgPRLL_####", Random::new(seed));
        random.shuffle(&mut letters);
        let rows: Vec<_> = letters.chunks(6).map(String::from_utf8_lossy).collect();
        let mut dungeon = sketch(&rows.join("/"));
        // What cannot be opened is walled up, until the solver accepts it or finds the exit cut off.
        let verdict = loop {
            match dungeon.check() {
                Err(flaw) if flaw.problem.contains("from the start") => break false,
                Err(flaw) => dungeon.cells.set(flaw.at, Cell::default()),
                Ok(()) => break true,
            }
        };
        let count = if verdict { &mut proved } else { &mut refused };
        if *count < 150 {
            *count += 1;
            let mut run = Trial::of(dungeon.clone(), seed).run;
            (0..ticks_in(if verdict { 120.0 } else { 30.0 }))
                .for_each(|_| run.step_by(Driver::Bot));
            assert_eq!(run.is_over(), verdict, "seed {seed}:\n{dungeon}");
        }
    }
    assert_eq!((proved, refused), (150, 150));
}

#[test]
fn a_dungeon_with_too_many_ways_to_try_is_refused() {
    // Any fifteen of thirty gates can be opened.
    let rows = ["I.".repeat(15) + "X", "i.".repeat(15) + "@", "I.".repeat(15) + "#"];
    let rows = [rows[0].replace('.', "#"), rows[1].clone(), rows[2].replace('.', "#")];
    assert!(sketch(&rows.join("/")).check().unwrap_err().problem.contains("too many ways"));
    assert_eq!(sketch(&rows.join("/").replace('.', "i")).check(), Ok(()));
}
