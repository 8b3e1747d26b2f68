//! Recordings that do not get on a board.

use super::*;
use firecrest_core::Random;
use firecrest_core::replay::{LevelFiles, Mark};
use firecrest_trial::game::{HANG, PANIC, RECURSE, RICHES};

/// With the length and checksum of its body as it is now.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let fields = [file.len() as u64 - 28, xxhash_rust::xxh3::xxh3_64(&file[28..])];
    file[12..28].copy_from_slice(fields.map(u64::to_le_bytes).as_flattened());
    file
}

#[test]
fn each_kind_of_bad_recording_is_refused_with_its_reason_and_keeps_its_seed() {
    let site = Site::new(&[]);
    let (player, other) = (site.join("A"), site.join("B"));
    let seed = site.seed(&player);
    let (good, begun) = (scoring(seed, 200), || Play::new(seed).hold(SCORE, 100));
    let changed = |change: &dyn Fn(&mut Recording)| {
        let mut recording = good.clone();
        change(&mut recording);
        recording
    };
    let marked = |mark| changed(&|recording| recording.marks.push((5, mark)));
    let (mut forged, mut cheated, mut rewound, mut saved) =
        (begun(), begun(), begun(), begun().hold(END, 1));
    forged.0.game_mut::<Trial>().points = 1_000_000;
    let mut inputs = cheated.0.drive(Driver::Idle);
    inputs[0].used = Some(RICHES.input());
    cheated.1.step(&mut cheated.0, &inputs);
    rewound.1.rewind(&mut rewound.0, 10).unwrap();
    let mut rich = Progress::default();
    rich.set("points", &5000);

    use Reason::*;
    for (recording, reason, words) in [
        (forged.hold(SCORE, 50).end(), Altered, "between ticks 60 and 120"),
        (changed(&|recording| recording.origin.setup.seed += 1), Altered, "differently"),
        (saved.1.save(&mut saved.0), Altered, "finished run"),
        (begun().hold(END, 1).1.so_far().clone(), Altered, "finished run"),
        (changed(&|recording| recording.origin.rules = 1), OtherRules, "rules 1 of trial"),
        (changed(&|recording| recording.origin.content += 1), OtherRules, "other maps"),
        (
            changed(&|recording| recording.origin.game = "chess".into()),
            OtherRules,
            "no game \"chess\"",
        ),
        (changed(&|recording| recording.origin.setup.mode = 9), OtherRules, "mode"),
        (
            changed(&|recording| recording.origin.level = Some(LevelFiles::default())),
            Unranked,
            "level",
        ),
        (
            changed(&|recording| recording.marks = vec![(0, Mark::Resumed); 5000]),
            Altered,
            "finished run",
        ),
        (begun().recording(), Unranked, "not ended"),
        (Play::from_here(begun().0).end(), Unranked, "start of the run"),
        (Play::with(setup(seed), rich).end(), Unranked, "progress"),
        (
            Play::with(Setup { players: 2, ..setup(seed) }, Progress::default()).end(),
            Unranked,
            "seat",
        ),
        (cheated.end(), Unranked, "cheat"),
        (rewound.end(), Unranked, "rewound"),
        (marked(Mark::Speed(75)), Unranked, "slowed"),
        (marked(Mark::Restored), Unranked, "saved game"),
        (scoring(seed + 1, 5), Unissued, "did not issue"),
        (scoring(u64::MAX, 5), Unissued, "did not issue"),
        (scoring(seed, firecrest_net::limits::TICKS), TooLarge, "4 hours"),
    ] {
        site.refuses(player.post(&recording), reason, words);
    }
    let (bytes, post) = (good.to_bytes(), |bytes: &[u8]| calls::post(bytes.into()).by(&player.key));
    site.refuses(post(&bytes[..bytes.len() - 1]), Damaged, "cut short");
    site.refuses(post(&resealed([&bytes[..], b"more"].concat())), Damaged, "damaged");
    site.refuses(post(&[]), Damaged, "cut short");
    site.refuses(post(&[&bytes[..40], &[!bytes[40]], &bytes[41..]].concat()), Damaged, "damaged");
    site.refuses(post(b"{\"score\": 1000000}"), Damaged, "not a recording");
    site.refuses(post(&begun().snapshot().to_bytes()), Damaged, "a snapshot");
    site.refuses(other.post(&good), Unissued, "this player");
    site.refuses(calls::post(bytes.clone()), Unknown, "needs a key");
    assert_eq!(site.top(), [""; 0]);

    assert_eq!(site.ask(player.post(&marked(Mark::Resumed))).score, 200);
    site.refuses(player.post(&marked(Mark::Resumed)), Repeated, "before");
    site.refuses(player.post(&good), SeedUsed, "Another run");
    site.refuses(player.post(&scoring(seed, 300)), SeedUsed, "Another run");
    assert_eq!(site.top(), ["A 200"]);
}

#[test]
fn no_change_of_bytes_under_a_new_checksum_raises_a_score() {
    let (site, mut random, mut accepted) = (Site::new(&["--patience", "5"]), Random::new(8), 0);
    for _ in 0..3 {
        let player = site.join("A");
        let mut bytes = scoring(site.seed(&player), 70).to_bytes();
        for _ in 0..100 {
            let mut changed = bytes.clone();
            changed[28 + random.below(bytes.len() as u32 - 28) as usize] = random.below(256) as u8;
            match calls::post(resealed(changed)).by(&player.key).wait(site.address()) {
                Ok(entry) => {
                    assert_eq!(entry.score, 70);
                    (bytes, accepted) = (scoring(site.seed(&player), 70).to_bytes(), accepted + 1);
                }
                Err(refusal) => {
                    assert!(matches!(refusal.reason.status(), 413 | 422), "{refusal:?}")
                }
            }
        }
    }
    assert!(accepted < 30, "{accepted}");
}

#[test]
fn a_game_that_panics_or_overflows_its_stack_fails_only_that_submission() {
    let site = Site::new(&[]);
    let player = site.join("A");
    for (points, fault) in (1..).zip([PANIC, RECURSE, PANIC, PANIC]) {
        let recording = Play::new(site.seed(&player)).hold(fault, 1).end();
        site.refuses(player.post(&recording), Reason::Crashed, "crashed");
        assert_eq!(site.score(&player, points).score, i64::from(points));
    }
    assert!(site.file("server.log").contains("the game has a fault"));
}

#[test]
fn boards_are_read_while_workers_hang_and_the_workers_come_back() {
    let site = Site::new(&["--patience", "3"]);
    let (address, players) = (site.address(), [site.join("A"), site.join("B")]);
    let hanging =
        players.each_ref().map(|own| own.post(&Play::new(site.seed(own)).hold(HANG, 1).end()));
    std::thread::scope(|scope| {
        let posts = hanging.map(|call| scope.spawn(|| call.wait(address).unwrap_err()));
        eventually(|| site.raw("GET", "/metrics", "", "").1.contains("firecrest_queued_jobs 2"));
        assert_eq!(calls::games().wait(address).unwrap().len(), 1);
        assert_eq!(site.top(), [""; 0]);
        assert!(posts.iter().all(|post| !post.is_finished()));
        let hung = Reason::Crashed.because("The game took too long over this file.");
        assert_eq!(posts.map(|post| post.join().unwrap()), [hung.clone(), hung]);
    });
    let call = players[0].post(&scoring(site.seed(&players[0]), 4));
    assert_eq!(call.wait(address).map(|entry| entry.score), Ok::<_, Refusal>(4));
}

/// As the system does when memory runs out. That is not the recording's fault.
#[cfg(target_os = "linux")]
#[test]
fn a_worker_that_is_killed_from_outside_leaves_the_run_to_be_posted_again() {
    let site = Site::new(&[]);
    let (instance, player) = (&site.instances[0], site.join("A"));
    let hanging = player.post(&Play::new(site.seed(&player)).hold(HANG, 1).end());
    std::thread::scope(|scope| {
        let post = scope.spawn(|| hanging.wait(&instance.address));
        let mut kill = Command::new("pkill");
        kill.args(["-KILL", "-P", &instance.process.id().to_string()]);
        eventually(|| kill.status().unwrap().success());
        assert_eq!(post.join().unwrap().unwrap_err().reason, Reason::Unavailable);
    });
}
