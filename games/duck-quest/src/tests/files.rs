//! What a maker can do with data files alone, and what they are told of their mistakes.

use super::*;
use std::collections::BTreeSet;

const ENEMY: &str = r#"{
    "heron": (
        name: "Heron", sprite: "battle/goose/idle", entrance: "A heron looks down on you.",
        stats: {Health: 20, Power: 5}, weak: ["spark"], skills: ["bite"],
        experience: 8, coins: 3, drop: ("waders", 100),
    ),
}"#;
const ITEM: &str = r#"{
    "waders": (name: "Waders", about: "Guard +4.", icon: "icons/scarf", slot: Charm, modifiers: [Plus(Guard, 4)]),
}"#;
const SCENE: &str = r#"{
    "angler": (say: [("fresher", "A heron took my waders!")], choices: [(text: "Quack!", next: "heron")]),
    "heron": (then: [Do(Fight(["heron"]))]),
}"#;

fn own_file(path: &str) -> &'static str {
    let file = DuckQuest::about().content.iter().find(|file| file.0 == path);
    std::str::from_utf8(file.unwrap().1).unwrap()
}

/// The game with a file more of each kind, and someone on the pond's shore.
fn extended([enemy, item, scene]: [&str; 3], talk: &str) -> Result<Rig<DuckQuest>, Fault> {
    let (before, after) = own_file("maps/pond.tmx").rsplit_once("</objectgroup>").unwrap();
    let map = format!(
        r#"{before}<object id="9000" type="thing" x="328" y="216"><properties>
        <property name="talk" value="{talk}"/><property name="sprite" value="people/student-1/idle"/>
        </properties><point/></object></objectgroup>{after}"#
    );
    Rig::with_files(&[
        ("data/enemies/heron.ron", enemy),
        ("data/items/waders.ron", item),
        ("story/scenes/angler.ron", scene),
        ("maps/pond.tmx", &map),
    ])
}

#[track_caller]
fn assert_told(result: Result<Rig<DuckQuest>, Fault>, parts: &[&str]) {
    let fault = result.err().expect("it must be refused").to_string();
    parts.iter().for_each(|part| assert!(fault.contains(part), "{part:?} is not in:\n{fault}"));
}

#[test]
fn a_new_enemy_item_and_conversation_are_met_in_play() {
    let run = &mut extended([ENEMY, ITEM, SCENE], "angler").unwrap().start(0, &[]);
    approach(run, "angler");
    assert!(shown(run).contains("A heron took my waders!"));
    until(run, Driver::Bot, is_asked);
    assert!(shown(run).contains("A heron looks down on you."));
    until(run, Driver::Bot, |run| game(run).menu.is_some());
    assert!(shown(run).contains("Waders Charm"));
    until(run, Driver::Bot, is_walking);
    assert!(game(run).party.members[0].gear.contains(&Some(Id::named("waders"))));
    assert!(run.content.texts().contains("A heron took my waders!"));
}

#[test]
fn an_unknown_enemy_item_or_scene_is_placed_and_the_nearest_is_named() {
    let scene = SCENE.replace(r#"["heron"]"#, r#"["herron"]"#);
    let told = [
        "story/scenes/angler.ron: line 3, column",
        r#"no enemy named "herron""#,
        r#"Did you mean "heron"?"#,
    ];
    assert_told(extended([ENEMY, ITEM, &scene], "angler"), &told);

    let told = [
        "data/enemies/heron.ron: line 5, column",
        r#"no item named "wadres""#,
        r#"Did you mean "waders"?"#,
    ];
    assert_told(extended([&ENEMY.replace("waders", "wadres"), ITEM, SCENE], "angler"), &told);

    let scene = SCENE.replace(r#"next: "heron""#, r#"next: "hern""#);
    let told = [
        "story/scenes/angler.ron: line 2, column",
        r#"no scene named "hern""#,
        r#"Did you mean "heron"?"#,
    ];
    assert_told(extended([ENEMY, ITEM, &scene], "angler"), &told);
}

#[test]
fn several_faults_come_in_one_run() {
    let enemy = ENEMY.replace("waders", "wadres").replace(r#"["bite"]"#, "[]");
    let scene = SCENE.replace("fresher", "frehser").replace(r#"["heron"]"#, "[]");
    assert_told(
        extended([&enemy, &ITEM.replace("scarf", "scraf"), &scene], "anglre"),
        &[
            r#"mean "waders""#,
            "this enemy has no skills",
            r#"mean "fresher""#,
            "has no foes",
            r#"mean "icons/scarf""#,
            "maps/pond.tmx",
            "9000",
            r#"mean "angler""#,
        ],
    );
}

#[test]
fn every_text_in_the_data_has_its_own_dutch() {
    let known: BTreeSet<_> =
        own_file("lang/nl.ftl").lines().filter_map(|line| line.split(" =").next()).collect();
    for text in RIG.content.texts().iter().filter(|text| !text.is_empty()) {
        assert!(known.contains(firecrest_assets::message_id(text).as_str()), "{text}");
    }
}
