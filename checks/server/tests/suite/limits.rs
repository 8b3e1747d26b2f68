//! Sizes, room and rates.

use super::*;
use std::io::{Read, Write};
use std::net::TcpStream;

/// Sends the head of an upload, and none of its body.
pub fn begin_upload(address: &Address, player: &Player, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(address.to_string().trim_start_matches("http://")).unwrap();
    let headers =
        format!("Host: a\r\nAuthorization: Bearer {}\r\nContent-Length: {length}", player.key);
    write!(stream, "POST /api/entries HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n").unwrap();
    stream
}

pub fn response(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

pub fn wait_for_jobs(site: &Site, count: usize) {
    let line = format!("firecrest_queued_jobs {count}\n");
    eventually(|| site.raw("GET", "/metrics", "", "").1.contains(&line));
}

#[test]
fn a_connection_outlasts_a_refusal_whose_small_body_comes_late() {
    let site = Site::new(&[]);
    let host = site.address().to_string().replace("http://", "");
    let mut stream = TcpStream::connect(host).unwrap();
    write!(stream, "PUT /api/me HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n").unwrap();
    std::thread::sleep(Duration::from_millis(100));
    let next = "{}GET /health HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n";
    stream.write_all(next.as_bytes()).unwrap();
    let both = response(stream);
    assert!(both.starts_with("HTTP/1.1 401") && both.contains("HTTP/1.1 200"), "{both}");
}

#[test]
fn a_body_that_is_too_large_or_finds_the_queue_full_is_refused_before_it_is_sent() {
    let site = Site::new(&[]);
    let (address, player, most) =
        (site.address(), site.join("A"), firecrest_net::limits::FILE_BYTES);
    let refusal = response(begin_upload(address, &player, most + 1));
    assert!(refusal.starts_with("HTTP/1.1 413") && refusal.contains("16 MiB"), "{refusal}");
    let long_name = format!("{{\"name\": \"{}\"}}", "x".repeat(5000));
    assert_eq!(site.raw("PUT", "/api/me", &player.key, &long_name).0, 413);

    let mut uploads: Vec<_> =
        (0..16).map(|_| begin_upload(address, &site.join("Slow"), most)).collect();
    wait_for_jobs(&site, 16);
    let probe = || calls::post(Vec::new()).by(&player.key).wait(address).unwrap_err().reason;
    assert_eq!(probe(), Reason::Damaged, "a promise takes no room");
    uploads.iter_mut().for_each(|upload| upload.write_all(&vec![0; most - 1]).unwrap());
    eventually(|| {
        site.raw("GET", "/metrics", "", "").1.contains("firecrest_queue_places_free 0\n")
    });
    let refusal = response(begin_upload(address, &player, 5000));
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("retry-after"), "{refusal}");
    assert_eq!(site.top(), [""; 0]);
    drop(uploads);
    let recording = scoring(site.seed(&player), 1);
    eventually(|| player.post(&recording).wait(address).is_ok());
}

#[test]
fn a_players_beaten_runs_make_room_and_their_best_and_their_snapshots_never_do() {
    let site = Site::new(&["--player-storage", "1", "--storage", "2"]);
    let padded = |player: &Player, points| {
        let mut play = Play::new(site.seed(player)).hold(SCORE, points);
        let mut inputs = play.0.drive(Driver::Idle);
        // About 300 KB of a pointer that never rests.
        for tick in 0..21_500 {
            inputs[0].pointer = firecrest_core::IVec2::splat(i32::MAX - tick);
            play.1.step(&mut play.0, &inputs);
        }
        play.end()
    };
    let player = site.join("A");
    let entries = [9, 1, 2, 3, 4].map(|points| site.ask(player.post(&padded(&player, points))).id);
    let kept = entries.map(|id| calls::recording(id).wait(site.address()).is_ok());
    assert_eq!((kept, site.top()), ([true, false, false, true, true], vec!["A 9".into()]));

    let mut snapshot = Play::new(0).snapshot();
    snapshot.origin.progress.set("notes", &"x".repeat(600_000));
    let capture = |player: &Player| calls::capture("big", snapshot.to_bytes()).by(&player.key);
    site.ask(capture(&player));
    site.refuses(capture(&player), Reason::NoRoom, "1 MiB");
    site.ask(calls::recording(entries[0]));

    let (second, third) = (site.join("B"), site.join("C"));
    let theirs = site.ask(capture(&second));
    site.ask(second.post(&padded(&second, 1)));
    let late = padded(&third, 5);
    site.refuses(third.post(&late), Reason::Unavailable, "no room");
    site.ask(calls::remove_snapshot(theirs.id).by(&second.key));
    assert_eq!(site.ask(third.post(&late)).score, 5);
}

/// How many calls get past a rate, on one instance.
fn passing<T>(site: &Site, call: impl Fn(u32) -> Call<T>) -> u32 {
    let is_stopped = |&number: &u32| {
        call(number).wait(&site.instances[0].address).is_err_and(|no| no.reason == Reason::TooOften)
    };
    (0..2000).find(is_stopped).expect("there is a limit")
}

#[test]
fn rates_are_counted_by_player_and_by_an_address_that_cannot_be_made_up() {
    let guess =
        |from: String| calls::link("0000-0000").by(&secret::key()).header("x-forwarded-for", from);
    let direct = Site::new(&[]);
    assert!(
        (60..80).contains(&passing(&direct, |number| guess(format!("192.0.2.{}", number % 250))))
    );
    let (player, other) = (direct.join("A"), direct.join("B"));
    assert!(passing(&direct, |_| calls::me().by(&player.key)) >= 299);
    direct.score(&other, 1);
    direct.refuses(calls::seeds(101).by(&other.key), Reason::Malformed, "100");

    let proxied = Site::new(&["--behind-proxy"]);
    let household = |number| format!("192.0.2.{}, 2001:db8::{number:x}", number % 250);
    assert!((60..80).contains(&passing(&proxied, |number| guess(household(number)))));
    (0..2).for_each(|_| proxied.refuses(guess("2001:db8:1::1".into()), Reason::NotFound, "code"));
}
