//! Snapshots and detailed logs.

use super::*;
use firecrest_net::TRACE_HEADER;

#[test]
fn snapshots_are_listed_compared_and_fetched_by_their_player_and_the_operator_alone() {
    let site = Site::new(&[]);
    let (player, other, token) = (site.join("A"), site.join("B"), site.token());
    let capture = |by: &Player, label, snapshot: &Snapshot| {
        site.ask(calls::capture(label, snapshot.to_bytes()).by(&by.key))
    };
    let (early, mut late) =
        (Play::new(1).hold(SCORE, 5).snapshot(), Play::new(1).hold(SCORE, 8).snapshot());
    late.origin.progress.set("hat", &"red");
    let (first, second) =
        (capture(&player, "<b>boss & 100%", &early), capture(&player, "later", &late));
    let theirs = capture(&other, "theirs", &early);
    assert_eq!((first.label.as_str(), first.ticks, first.score), ("<b>boss & 100%", 5, 5));

    assert_eq!(
        site.ask(calls::snapshots("trial").by(&player.key)),
        [second.clone(), first.clone()]
    );
    assert_eq!(site.ask(calls::snapshots("trial").by(&token)).len(), 3);
    assert_eq!(site.ask(calls::snapshots("chess").by(&token)), []);
    for key in [&player.key, &token] {
        assert_eq!(site.ask(calls::snapshot(first.id).by(key)), early.to_bytes());
        let differences = site.ask(calls::compare(first.id, second.id).by(key)).differences;
        let lines = differences
            .iter()
            .map(|one| (one.field.as_str(), one.first.as_deref(), one.second.as_deref().unwrap()));
        let (five, hat) = (Some("5"), ("progress.hat", None, "\"red\""));
        assert_eq!(
            Vec::from_iter(lines),
            [("score", five, "8"), hat, ("tick", five, "8"), ("game.points", five, "8")]
        );
    }

    let of_player = format!("/api/snapshots?player={}", player.id);
    assert_eq!(site.raw("GET", &of_player, &other.key, ""), (200, "[]".into()));
    assert!(!site.raw("GET", &of_player, &token, "").1.contains("theirs"));
    site.refuses(calls::snapshot(first.id).by(&other.key), Reason::NotFound, "snapshot");
    site.refuses(calls::snapshot(first.id), Reason::Unknown, "key");
    site.refuses(calls::recording(first.id), Reason::NotFound, "entry");
    site.refuses(calls::remove_snapshot(first.id).by(&other.key), Reason::NotFound, "snapshot");
    site.refuses(calls::compare(theirs.id, first.id).by(&other.key), Reason::NotFound, "snapshot");
    site.refuses(calls::compare(first.id, theirs.id).by(&other.key), Reason::NotFound, "snapshot");
    site.ask(calls::remove_snapshot(second.id).by(&player.key));
    assert_eq!(site.ask(calls::snapshots("trial").by(&player.key)), std::slice::from_ref(&first));

    late.origin.rules = 1;
    let older = site.ask(calls::compare(first.id, capture(&player, "old", &late).id).by(&token));
    assert_eq!((older.count, older.differences[0].field.as_str()), (3, "rules"));
    assert!(older.incomplete.unwrap().contains("rules 1"));
    site.refuses(
        calls::capture("x", b"rubbish".into()).by(&player.key),
        Reason::Damaged,
        "not a snapshot",
    );
    site.refuses(calls::capture(" ", early.to_bytes()).by(&player.key), Reason::Malformed, "label");
}

#[test]
fn an_operator_has_one_clients_requests_logged_in_detail_for_a_time() {
    let site = Site::new(&[]);
    let (player, other, token) = (site.join("A"), site.join("B"), site.token());
    site.refuses(calls::begin_trace(60).by(&player.key), Reason::Forbidden, "operator");
    site.refuses(calls::begin_trace(3601).by(&token), Reason::Malformed, "3600");
    let (id, second) = (
        site.ask(calls::begin_trace(600).by(&token)).id,
        site.ask(calls::begin_trace(600).by(&token)).id,
    );
    let (recording, read) =
        (scoring(site.seed(&player), 77), || site.ask(calls::trace(&id).by(&token)));
    site.ask(player.post(&recording).header(TRACE_HEADER, &id));
    site.refuses(player.post(&recording).header(TRACE_HEADER, &id), Reason::Repeated, "");
    site.score(&other, 88);
    site.ask(calls::name("Elsewhere").by(&other.key).header(TRACE_HEADER, &second));
    site.ask(calls::name("Unheard").by(&other.key).header(TRACE_HEADER, secret::key()));

    let (trace, log) = (read(), site.file("server.log"));
    let lines = trace.lines.join("\n");
    assert!((480..=600).contains(&trace.seconds_left));
    for words in ["POST /api/entries", "score=77", "status=201", "reason=Repeated", "status=409"] {
        assert!(lines.contains(words) && log.contains(words), "{words} in {lines}");
    }
    for words in ["score=88", "Unheard", &player.key, &token, &id] {
        assert!(!lines.contains(words) && !log.contains(words), "{words} in {log}");
    }
    assert!(!lines.contains("Elsewhere") && log.contains("Elsewhere"));
    site.refuses(calls::trace(&id).by(&player.key), Reason::Forbidden, "operator");

    sql(&site.database, "UPDATE traces SET ends = ends - 600");
    site.ask(calls::me().by(&player.key).header(TRACE_HEADER, &id));
    assert_eq!((read().seconds_left, read().lines), (0, trace.lines));
}
