//! Translations.

use super::*;

const ENGLISH: &str = include_str!("../../../../shell/content/lang/en.ftl");
const DUTCH: &str = include_str!("../../../../shell/content/lang/nl.ftl");

/// Each message's id and the names of its gaps.
fn shape(file: &str) -> Vec<(String, Vec<String>)> {
    let messages = file.replace("=\n    ", "= ");
    let gaps = |text: &str| {
        text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned()).collect()
    };
    messages
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id.into(), gaps(text)))
        .collect()
}

#[test]
fn dutch_has_every_text_of_the_engine_with_the_same_gaps() {
    assert!(shape(ENGLISH).len() > 150);
    assert_eq!(shape(ENGLISH), shape(DUTCH));
}

/// Reads the source, so that it also finds the texts of screens that are hard to come by.
#[test]
fn every_text_in_the_screens_can_be_translated() {
    let crates = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    let screens = std::fs::read_dir(crates.join("shell/src/screens"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let others = [
        "cheats",
        "classroom/calibrating",
        "classroom/tablet",
        "commands",
        "frame/draw",
        "frame/mod",
        "frame/notes",
        "frame/play",
        "frame/speech",
        "keymap",
        "online/accounts",
        "online/mod",
        "online/queue",
        "online/ranked",
        "online/studio",
        "online/sync",
        "prompts",
        "room/mod",
        "room/play",
        "runs",
        "store/mod",
        "wearing",
        "../../core/src/replay/ranking",
        "../../net/src/rooms/notes",
        "../../ui/src/editor",
    ];
    let (ids, mut count) = (shape(ENGLISH), 0);
    for path in screens.chain(others.map(|name| crates.join(format!("shell/src/{name}.rs")))) {
        let source = std::fs::read_to_string(&path).unwrap().replace("\\\\", "");
        let texts = source
            .lines()
            .filter(|line| {
                !["//", "{}", "Check that folder", "Fault::new"]
                    .iter()
                    .any(|mark| line.contains(mark))
            })
            .flat_map(|line| line.split('"').skip(1).step_by(2));
        let is_shown = |text: &&str| {
            text.starts_with(char::is_uppercase)
                || (text.starts_with('{') && text.contains("} ") && !text.ends_with('}'))
        };
        for text in texts
            .filter(is_shown)
            .filter(|text| text.len() > 2 && !["Digit", "Numpad"].contains(text))
        {
            assert!(
                ids.iter().any(|(id, _)| *id == *firecrest_assets::message_id(text)),
                "{}: {text}",
                path.display()
            );
            count += 1;
        }
    }
    assert!(count > 150, "{count}");
}

#[test]
fn the_systems_language_is_used_until_the_player_picks_another() {
    let machine = Machine { language: "nl-BE", ..Machine::new() };
    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.picture("dutch", uvec2(1280, 720));
    player.choose(&["Speluitleg"]);
    player.sees("Je buik loopt steeds leeg. Blijf eten, of je valt flauw!\nVlees 200");
    player.sees("Springen|\nSpatie / W / Pijl omhoog");
    player.choose(&["Terug", "Opties", "Toegang", "Ondertitels", "Terug", "Spelen", "Beginnen"]);
    player.sees("Vrolijke marktmuziek");
    player.wait(850);
    assert_eq!(
        (machine.said(), player.shell.title()),
        ("Uitgehongerd! Eet iets!".into(), "Honger - bezig".into())
    );
    player.pause();
    player.choose(&["Opties", "Taal", "Back"]);
    machine.play::<Hunger>(Hand::Keys).sees("How to play");
}

#[test]
fn a_game_adds_a_language_with_plurals_and_players_text_stays_as_it_is() {
    let french = "\u{feff}Language-Name = Français\r\nPlay = Jouer\r\ncount-coins = { $count ->\r\n\t[one] Une pièce\r\n\t*[other] { $count } pièces\r\n}";
    let machine = Machine {
        language: "fr-CA",
        files: vec![("lang/FR.ftl", french.into())],
        ..Machine::new()
    };
    let mut player = machine.play::<Table>(Hand::Mouse);
    player.choose(&["Options"]);
    player.sees("Language|Français");
    player.choose(&["Back", "Jouer", "Start", "Shop", "Motto"]);
    player.shell.type_text("Play").unwrap();
    player.choose(&["Done"]);
    player.sees("Motto|Play");
    assert_eq!(machine.said(), "Play");
    player.turn_down("Bet");
    player.choose(&["Close", "Earn"]);
    player.sees("Une pièce");
    player.choose(&["Earn"]);
    player.sees("2 pièces");
}

#[test]
fn a_faulty_translation_names_its_file_and_line() {
    let deep = format!("a = {}", "{".repeat(99_999));
    let cases = [
        ("nl.ftl", "a = b\nplay: Spelen", "line 2"),
        ("nl.ftl", "a = b\n\nA = c", "line 3"),
        ("dutch.ftl", "a = b", "its name"),
        ("nl.ftl", &deep, "line 1"),
    ];
    for (name, text, place) in cases {
        let files = [(name, text.as_bytes().to_vec())].into_iter().collect();
        let fault = firecrest_assets::load_from(&Table::<0>::about(), files, None).err().unwrap();
        assert!(fault.file == name && fault.place.starts_with(place), "{fault}");
    }
}

#[test]
fn texts_that_are_alike_stay_what_they_are() {
    let loaded = firecrest_assets::load(&Table::<0>::about()).unwrap();
    let english = firecrest_shell::wording(&Table::<0>::about(), &loaded, None).unwrap();
    assert_eq!(["TIME:", "<< Back"].map(|text| english.text(text)), ["TIME:", "<< Back"]);
    let ids = ["+1 life", "-1 life", "1 life", "D-pad, één!"]
        .map(|text| firecrest_assets::message_id(text).to_string());
    assert_eq!(ids, ["plus-1-life", "minus-1-life", "x1-life", "d-pad-e9e9n"]);
}
