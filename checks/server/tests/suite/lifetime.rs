//! Starting, stopping, being killed, migrations and backups.

use super::limits::{begin_upload, response, wait_for_jobs};
use super::*;
use firecrest_core::Random;
use std::io::Write;
use std::sync::{Mutex, RwLock};

#[test]
fn being_killed_fifty_times_under_load_loses_no_acknowledged_score() {
    let mut site = Site::new(&[]);
    let players: Vec<_> = (0..6).map(|number| site.join(&format!("P{number}"))).collect();
    let addresses =
        RwLock::new(Vec::from_iter(site.instances.iter().map(|one| one.address.clone())));
    let (acknowledged, cut_off) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
    let count = || acknowledged.lock().unwrap().len();
    std::thread::scope(|scope| {
        for (index, player) in players.iter().enumerate() {
            let (addresses, acknowledged, cut_off) = (&addresses, &acknowledged, &cut_off);
            let address = move || addresses.read().unwrap().iter().cycle().nth(index).cloned();
            scope.spawn(move || {
                for points in (1..200).cycle() {
                    let Some(server) = address() else { return };
                    let Ok(issued) = calls::seeds(1).by(&player.key).wait(&server) else {
                        continue;
                    };
                    let recording = scoring(issued.seeds[0], points);
                    match player.post(&recording).wait(&server) {
                        Ok(entry) => {
                            acknowledged.lock().unwrap().push((entry, recording.to_bytes()))
                        }
                        Err(refusal) if refusal.reason == Reason::TooOften => {}
                        Err(refusal) => {
                            // A seed that was acknowledged is not lost either.
                            assert_eq!(refusal.reason, Reason::Unavailable, "{refusal}");
                            cut_off.fetch_add(1, Ordering::Relaxed);
                        }
                    }
                }
            });
        }
        let mut random = Random::new(50);
        let killing = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            for round in 0..50 {
                let (enough, index) = (count() + 4, round % site.instances.len());
                eventually(|| count() >= enough);
                std::thread::sleep(Duration::from_micros(random.below(20_000).into()));
                site.instances[index].kill();
                let mut addresses = addresses.write().unwrap();
                site.instances[index] = site.instance();
                addresses[index] = site.instances[index].address.clone();
            }
        }));
        addresses.clear_poison();
        addresses.write().unwrap().clear();
        killing.unwrap();
    });
    site.restart();
    let acknowledged = acknowledged.into_inner().unwrap();
    assert!(acknowledged.len() >= 200 && cut_off.into_inner() >= 25, "the kills must hit posts");
    let board = site.board(Period::All, None);
    for (index, (entry, recording)) in acknowledged.iter().enumerate() {
        if index % 400 == 399 {
            // Downloads have a rate.
            site.restart();
        }
        assert_eq!(site.ask(calls::entry(entry.id)), *entry);
        assert_eq!(site.ask(calls::recording(entry.id)), *recording);
        assert!(
            board.top.iter().any(|line| line.player == entry.player && line.score >= entry.score)
        );
    }
    let half_done = "SELECT (SELECT COUNT(*) FROM seeds WHERE used <> 0) + (SELECT COUNT(*) FROM files) \
                     - 2 * (SELECT COUNT(*) FROM entries)";
    assert_eq!(sql(&site.database, half_done), Some(0));
}

#[cfg(unix)]
#[test]
fn a_server_that_is_told_to_stop_finishes_what_it_has_begun() {
    let mut site = Site::new(&[]);
    let player = site.join("A");
    let (bytes, instance) = (scoring(site.seed(&player), 40_000).to_bytes(), &site.instances[0]);
    let mut upload = begin_upload(&instance.address, &player, bytes.len());
    wait_for_jobs(&site, 1);
    assert!(
        Command::new("kill").arg(instance.process.id().to_string()).status().unwrap().success()
    );
    eventually(|| calls::games().wait(&instance.address).is_err());
    upload.write_all(&bytes).unwrap();
    assert!(response(upload).starts_with("HTTP/1.1 201"));
    assert!(site.instances[0].process.wait().unwrap().success());
    site.restart();
    assert_eq!(site.top(), ["A 40000"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_keeps_verifying_after_its_program_is_built_again() {
    let mut site = Site::new(&[]);
    let program = format!("{}-{}", *PROGRAM, secret::number());
    std::fs::hard_link(&*PROGRAM, &program).unwrap();
    site.instances = vec![site.instance_of(&program)];
    std::fs::remove_file(program).unwrap();
    assert_eq!(site.score(&site.join("A"), 3).score, 3);
}

/// SQLite has one instance, and so no other to hold up.
#[cfg(unix)]
#[test]
fn an_instance_that_stalls_in_a_change_does_not_stop_the_others_for_good() {
    let site = Site::new(&[]);
    let [stalling, other] = &site.instances[..] else { return };
    let (player, database) = (site.join("A"), &site.database);
    let signal =
        |name: &str| Command::new("kill").args([name, &stalling.process.id().to_string()]).status();
    let sessions = |waiting_for| {
        let own = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database()";
        sql(database, &format!("{own} AND wait_event_type = '{waiting_for}'")) > Some(0)
    };
    std::thread::scope(|scope| {
        let hold = "DO $$ BEGIN UPDATE server SET stored = stored; \
                    WHILE (SELECT name FROM players) = 'A' LOOP PERFORM pg_sleep(0.02); END LOOP; END $$";
        let holding = scope.spawn(|| sql(database, hold));
        eventually(|| sessions("Timeout"));
        scope.spawn(|| calls::seeds(1).by(&player.key).wait(&stalling.address));
        eventually(|| sessions("Lock"));
        signal("-STOP").unwrap();
        sql(database, "UPDATE players SET name = 'B'");
        holding.join().unwrap();
        let seeds = calls::seeds(1).by(&player.key).wait(&other.address);
        signal("-CONT").unwrap();
        seeds.unwrap();
    });
}

#[test]
fn an_older_database_is_migrated_whole_and_a_newer_one_is_left_alone() {
    let mut site = Site::new(&[]);
    let player = site.join("A");
    let (entry, seed, token) = (site.score(&player, 12), site.seed(&player), site.token());
    site.instances.clear();
    let undo = "DROP TABLE snapshots; DROP TABLE traces; DROP TABLE trace_lines; \
                DELETE FROM _sqlx_migrations WHERE version = 2";
    sql(&site.database, undo);
    site.restart();
    assert_eq!((site.ask(calls::entry(entry.id)), site.top()), (entry, vec!["A 12".into()]));
    site.ask(player.post(&scoring(seed, 1)));
    site.ask(calls::capture("new", Play::new(0).snapshot().to_bytes()).by(&player.key));
    assert_eq!(site.ask(calls::snapshots("trial").by(&token)).len(), 1);

    site.instances.clear();
    sql(&site.database, "UPDATE _sqlx_migrations SET version = 99 WHERE version = 2");
    assert!(site.failure(&["--listen", "127.0.0.1:0"]).contains("from a newer version"));
    assert_eq!(sql(&site.database, "SELECT COUNT(*) FROM snapshots"), Some(1));
}

/// The file never changes. A new format adds one beside it.
#[test]
fn a_stored_database_is_served_whole() {
    let mut site = Site::new(&[]);
    let copy = site.home.path().join("stored.sqlite");
    std::fs::write(&copy, include_bytes!("../stored.sqlite")).unwrap();
    site.options = vec!["--database".into(), copy.display().to_string()];
    site.instances = vec![site.instance()];
    let (key, token) = ("KEYOFTHEFIXTUREABCDEFGHJKM", "TOKENOFTHEFIXTUREABCDEFGHJ");
    let player = Player { id: site.ask(calls::me().by(key)).id, key: key.into() };
    assert_eq!(site.top(), ["Zoë 12"]);
    let entry = &site.ask(calls::entries_of(player.id).by(token))[0];
    assert_eq!(Recording::from_bytes(&site.ask(calls::recording(entry.id))).unwrap().span().1, 13);
    let snapshot = &site.ask(calls::snapshots("trial").by(key))[0];
    Snapshot::from_bytes(&site.ask(calls::snapshot(snapshot.id).by(key))).unwrap();
    let unused =
        sql(&format!("sqlite:{}", copy.display()), "SELECT seed FROM seeds WHERE used = 0");
    site.ask(player.post(&scoring(unused.unwrap() as u64, 20)));
    assert_eq!(site.top(), ["Zoë 20"]);
}

#[test]
fn a_backup_is_made_while_serving_and_can_be_served() {
    let mut site = Site::new(&[]);
    let (player, copy) = (site.join("A"), site.home.path().join("é 100% ?copy.sqlite"));
    let (entry, backup) = (site.score(&player, 5), ["--backup", copy.to_str().unwrap()]);
    if site.is_postgres() {
        return assert!(site.failure(&backup).contains("pg_dump"));
    }
    assert!(site.command(&backup).status.success());
    site.score(&player, 6);
    assert!(site.failure(&backup).contains("Name a new file"));
    site.options = vec!["--database".into(), backup[1].into()];
    site.restart();
    assert_eq!(site.top(), ["A 5"]);
    site.ask(calls::recording(entry.id));
    site.ask(calls::players("").by(&site.token()));
}

#[test]
fn a_server_that_cannot_start_says_why_and_shows_no_password() {
    let site = Site::new(&[]);
    let taken = site.address().to_string().replace("http://", "");
    assert!(site.failure(&["--listen", &taken]).contains("cannot listen"));
    assert!(site.failure(&["--site", "nowhere"]).contains("no web build"));
    let unserved = site.home.path().join("other.sqlite").display().to_string();
    assert!(
        site.failure(&["--new-operator-token", "--database", &unserved])
            .contains("no such database")
    );
    std::fs::write(site.home.path().join("operator-token"), "hunter2").unwrap();
    assert!(
        site.failure(&["--listen", "127.0.0.1:0", "--database", &unserved]).contains("26 letters")
    );
    let notes = site.home.path().join("notes.txt");
    std::fs::write(&notes, "These notes are no database, and are to stay as they are.").unwrap();
    let no_socket =
        format!("postgres://me:hunter2@localhost/scores?host={}", site.home.path().display());
    for (database, words) in [
        (notes.to_str().unwrap(), "not a database"),
        (&no_socket, "Check that it runs"),
        ("mysql://me:hunter2@localhost/scores", "postgres://"),
        ("host=localhost password=hunter2", "postgres://"),
        ("sqlite::memory:", "SQLite file"),
    ] {
        let message = site.failure(&["--listen", "127.0.0.1:0", "--database", database]);
        assert!(message.contains(words) && !message.contains("hunter2"), "{message}");
    }
    assert!(site.file("notes.txt").ends_with("as they are."));
}
