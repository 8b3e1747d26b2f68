//! Posting runs, and reading boards.

use super::*;

#[test]
fn a_run_is_replayed_listed_and_can_be_downloaded() {
    let site = Site::new(&[]);
    let player = site.join("First");
    let recording = scoring(site.seed(&player), 130);
    let entry = site.ask(player.post(&recording));
    assert_eq!((entry.score, entry.ticks, entry.won, entry.rules), (130, 131, true, 2));
    assert_eq!([&entry.game, &entry.mode, &entry.difficulty], ["trial", "Short", "Easy"]);
    for period in [Period::All, Period::Today] {
        let board = site.board(period, Some(player.id));
        let line = &board.top[0];
        assert_eq!((board.players, line.rank, line.entry, line.score), (1, 1, entry.id, 130));
        assert_eq!(board.top, board.around);
    }
    assert_eq!(site.ask(calls::entry(entry.id)), entry);
    assert_eq!(site.ask(calls::recording(entry.id)), recording.to_bytes());
}

#[test]
fn each_player_is_on_a_board_once_with_their_neighbours_around_them() {
    let site = Site::new(&[]);
    let players: Vec<_> = (0..25).map(|number| site.join(&format!("P{number}"))).collect();
    for (points, player) in (1..).zip(&players) {
        site.score(player, points * 2);
        assert_eq!(site.top()[0], format!("P{} {}", points - 1, points * 2));
    }
    site.score(&players[24], 1);
    site.score(&players[0], 48);
    assert_eq!(site.top()[..4], ["P24 50", "P23 48", "P0 48", "P22 46"]);
    let board = site.board(Period::All, Some(players[10].id));
    assert_eq!((board.players, board.top.len()), (25, 10));
    assert_eq!(
        board.around.iter().map(|line| line.rank).collect::<Vec<_>>(),
        Vec::from_iter(11..=21)
    );
    assert_eq!(board.around[5].name, "P10");
    assert_eq!(site.board(Period::All, Some(site.join("Idle").id)).around, []);
}

#[test]
fn modes_difficulties_rules_and_days_have_their_own_boards() {
    let mut site = Site::new(&[]);
    let player = site.join("A");
    for (mode, difficulty, points) in [(0, 0, 5), (0, 1, 6), (1, 0, 7), (1, 1, 8)] {
        let setup = Setup { mode, difficulty, ..setup(site.seed(&player)) };
        site.ask(player.post(&Play::with(setup, Progress::default()).hold(SCORE, points).end()));
    }
    sql(&site.database, "UPDATE entries SET posted = posted - 86400 WHERE score = 5");
    sql(&site.database, "UPDATE entries SET rules = 1, mode = 'Old' WHERE score = 8");
    site.restart();
    site.score(&player, 3);
    for (query, best) in [
        ("", Some(5)),
        ("period=today", Some(3)),
        ("difficulty=HARD", Some(6)),
        ("mode=long-way", Some(7)),
        ("mode=Long%20way&difficulty=hard", None),
        ("mode=Old&difficulty=hard&rules=1", Some(8)),
        ("rules=1", None),
    ] {
        let board = site.json(&format!("/api/games/trial/board?{query}"));
        assert_eq!(
            (board["top"][0]["score"].as_i64(), board["game"].as_str()),
            (best, Some("trial")),
            "{query}"
        );
    }
    assert_eq!(site.ask(calls::games())[0].all_rules, [2, 1]);
    let refusal = site.json("/api/games/trial/board?mode=Old");
    assert!(refusal["message"].as_str().unwrap().contains("Long way"), "{refusal}");
}

#[test]
fn a_recording_that_is_posted_many_times_at_once_is_accepted_once() {
    let site = Site::new(&[]);
    let player = site.join("A");
    let recording = scoring(site.seed(&player), 9);
    let mut reasons: Vec<_> = std::thread::scope(|scope| {
        let post =
            || player.post(&recording).wait(site.address()).err().map(|refusal| refusal.reason);
        let threads: Vec<_> = (0..8).map(|_| scope.spawn(post)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    reasons.retain(|&reason| reason != Some(Reason::Repeated));
    assert_eq!(reasons, [None]);
}

#[test]
fn an_operator_removes_entries_and_players() {
    let site = Site::new(&[]);
    let (a, b, token) = (site.join("Ab"), site.join("Ébène 100%"), site.token());
    let recording = scoring(site.seed(&a), 30);
    let (best, theirs) = (site.ask(a.post(&recording)), site.score(&b, 20));
    site.score(&a, 10);
    site.ask(calls::capture("mine", Play::new(0).snapshot().to_bytes()).by(&b.key));
    site.refuses(calls::remove_entry(best.id).by(&a.key), Reason::Forbidden, "operator");
    site.refuses(calls::remove_player(b.id).by(&secret::key()), Reason::Unknown, "operator");
    assert_eq!(site.ask(calls::entries_of(a.id).by(&token))[1], best);

    site.ask(calls::remove_entry(best.id).by(&token));
    (0..2).for_each(|_| assert_eq!(site.top(), ["Ébène 100% 20", "Ab 10"]));
    site.refuses(calls::recording(best.id), Reason::NotFound, "entry");
    site.refuses(a.post(&recording), Reason::Repeated, "before");

    let found = |text| site.ask(calls::players(text).by(&token)).len();
    assert_eq!(["", "B", "éBÈ", "%", "_", "' OR 1=1 --"].map(found), [2, 2, 1, 1, 0, 0]);
    site.ask(calls::remove_player(b.id).by(&token));
    (0..2).for_each(|_| assert_eq!(site.top(), ["Ab 10"]));
    site.refuses(calls::entry(theirs.id), Reason::NotFound, "entry");
    site.refuses(calls::name("Again").by(&b.key), Reason::Removed, "removed");
    assert_eq!((site.ask(calls::snapshots("trial").by(&token)), found("")), (vec![], 1));
    assert_eq!(
        sql(&site.database, "SELECT size FROM files"),
        sql(&site.database, "SELECT stored FROM server")
    );
}
