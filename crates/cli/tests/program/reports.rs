//! The commands that write for people: `events`, `words` and the gallery.

use super::shell::{Hand, Machine, Table};
use super::*;
use firecrest_core::Game;
use firecrest_core::run::Setup;
use firecrest_shell::store::{Folder, Store};
use firecrest_shell::{Best, Records};
use std::rc::Rc;

fn printed(desk: &Desk, arguments: &str) -> String {
    let output = desk.command(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn rows(csv: &str) -> Vec<Vec<String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_recording_keeps_its_senses_and_gives_its_events_with_their_times() {
    let desk = Desk::new();
    for senses in ["both", "sound", "sight"] {
        let result =
            desk.result(&format!("sim hunger --mode timed --senses {senses} --record run.rec"));
        let csv = printed(&desk, "events run.rec");
        assert!(csv.starts_with(&format!(
            "seconds,tick,senses,seat,event,name,number,text\n0.000,0,{senses},,start,hunger,"
        )));
        let rows = rows(&csv);
        assert!(
            rows.iter().all(|row| row[2] == senses)
                && rows.is_sorted_by_key(|row| row[1].parse::<u32>().unwrap())
        );
        let has =
            |event: &str, name: &str| rows.iter().any(|row| row[4] == event && row[5] == name);
        assert!(
            has("press", "Jump")
                && has("release", "Left")
                && has("sound", "sounds/eat")
                && has("score", "")
        );
        assert_eq!(has("sound", "sounds/beacon"), senses == "sound");
        assert!(csv.contains(&format!("\n50.000,3000,{senses},,announcement,,,10 seconds left\n")));
        assert!(
            csv.ends_with(&format!("\n60.000,3600,{senses},,end,won,{}.0,\n", result["score"])),
            "{}",
            &csv[csv.len() - 99..]
        );
    }
    assert!(printed(&desk, "events run.rec --language nl").contains("Nog 10 seconden"));
    assert!(!desk.path("home").exists(), "sim and events store nothing");
}

#[test]
fn by_sight_the_sound_file_is_silent_and_the_picture_has_captions() {
    let desk = Desk::new();
    for senses in ["both", "sight"] {
        desk.result(&format!(
            "sim hunger --ticks 200 --senses {senses} --wav {senses}.wav --shot {senses}.png"
        ));
        let silent = hound::WavReader::open(desk.path(&format!("{senses}.wav")))
            .unwrap()
            .samples::<i16>()
            .all(|sample| sample.unwrap() == 0);
        assert_eq!(silent, senses == "sight");
    }
    assert!(desk.read("both.png") != desk.read("sight.png"));
}

#[test]
fn a_players_text_stays_text_in_the_csv() {
    let (machine, typed) =
        (Machine::new(), ["=1+1", "+SUM(A1)", "-2", "@cmd", "a;=2;\"=3", "say \"hi\", twice"]);
    let mut player = machine.play::<Table>(Hand::Mouse);
    player.choose(&["Play", "Start", "Shop"]);
    for text in typed {
        player.choose(&["Motto"]);
        (0..20).for_each(|_| player.key(firecrest_core::Key::Backspace));
        player.shell.type_text(text).unwrap();
        player.choose(&["Done"]);
    }
    let (game, session) = (firecrest_core::run::Cartridge::of::<Table>(), player.shell.session());
    let replay = session.recording().unwrap().play(&game, session.run.content.clone()).unwrap();
    let csv = firecrest_host::events_csv(
        firecrest_shell::Session::replaying(replay),
        &firecrest_assets::load(&game.about).unwrap(),
    )
    .unwrap();
    for event in ["widget", "announcement"] {
        let texts: Vec<String> = rows(&csv)
            .into_iter()
            .filter(|row| row[4] == event && row[5] != "Shop")
            .map(|row| row[7].clone())
            .collect();
        assert_eq!(
            texts,
            ["'=1+1", "'+SUM(A1)", "'-2", "'@cmd", "a;'=2;'\"=3", "say \"hi\", twice"]
        );
    }
}

#[test]
fn words_lists_what_a_language_lacks_as_a_file_that_loads() {
    let desk = Desk::new();
    assert_eq!(printed(&desk, "words hunger --language nl"), "");
    let french = printed(&desk, "words hunger --language fr");
    assert!(
        french.contains("seconds-seconds-left = { $seconds } seconds left\n")
            && french.contains("head-bonk = Head bonk\n")
    );
    desk.write("more/lang/fr.ftl", french.replace("seconds left", "secondes"));
    assert_eq!(printed(&desk, "words hunger --language fr --content more"), "");
    desk.result("sim hunger --mode timed --record run.rec");
    assert!(printed(&desk, "events run.rec --language fr --content more").contains("10 secondes"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes half a minute or more"]
fn slow_with_no_display_the_bots_play_and_a_players_name_stays_text_in_the_gallery() {
    let (desk, about) = (Desk::new(), firecrest_hunger::Hunger::about());
    let best = Best { name: "<img src=x onerror=alert(1)>&".into(), score: 77, ..Best::default() };
    Records { store: &mut Store::new(Rc::new(Folder(desk.path("home")))), about: &about }
        .add_result(Setup::new(&about, 0), None, best);
    let output = desk.command("").output().unwrap();
    let (log, place) =
        (String::from_utf8(output.stderr).unwrap(), String::from_utf8(output.stdout).unwrap());
    assert!(
        output.status.success()
            && log.contains("no display")
            && log.contains(&format!("[1/{}] hunger: the bot lasted", games::MOVES.len())),
        "{log}"
    );
    let page = std::fs::read_to_string(place.trim()).unwrap();
    assert!(
        page.contains("77, by <b>&lt;img src=x onerror=alert(1)&gt;&amp;</b>")
            && page.contains(r#"<img src="hunger.png""#)
    );
    assert!(page.contains(&format!("scored {}", desk.result("sim hunger")["score"])));
    assert!(
        share_of(
            &image::open(desk.path("home/gallery/hunger.png")).unwrap().into_rgb8(),
            [0x45, 0xcd, 0xb9]
        ) > 0.0005
    );
}
