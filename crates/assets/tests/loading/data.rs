//! A game's own data, and the names in it.

use super::*;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Enemy {
    name: Text,
    sprite: Sprite,
    drop: Option<Id<ShopItem>>,
}

#[derive(Deserialize)]
struct ShopItem {
    price: u32,
}

#[derive(Deserialize)]
struct Lair {
    enemy: Id<Enemy>,
}

struct Book(Table<Enemy>, Table<ShopItem>, Vec<Lair>);

fn prepare(content: &Content) -> Result<Book, Fault> {
    let (mut data, map) = (Data::new(content), content.map(LEVEL));
    let tables = (data.table("enemies"), data.table("items"));
    let lairs = map.objects().filter_map(|object| data.object(map, object)).collect();
    data.finish().map(|()| Book(tables.0, tables.1, lairs))
}

const MAP: &str = r#"<map orientation="orthogonal" tilewidth="8" tileheight="8"><objectgroup>
    <object id="4" name="den" x="8" y="16"><properties><property name="Enemy" value="Cross Goose"/></properties></object></objectgroup></map>"#;
const ENEMIES: &str = "// Mine\n{\n \"mower\": (name: \"Mower\", sprite: \"foe\"),\n \"cross-goose\": (name: \"Goose\", sprite: \"foe\", drop: \"bread\"),\n}";
const ITEMS: &str = r#"{ "bread": (price: 3) }"#;

fn load_book(changes: &[(&str, &str)]) -> Result<Loaded, Fault> {
    let texts = [("level.tmx", MAP), ("enemies.ron", ENEMIES), ("items/food.ron", ITEMS)];
    let files = texts.iter().chain(changes).map(|&(path, text)| (path, text.as_bytes().to_vec()));
    load_from(
        &about().prepare(prepare),
        [("foe.png", png(4, 4))].into_iter().chain(files).collect(),
        None,
    )
}

#[test]
fn names_lead_from_a_map_to_a_row_and_on_to_another() {
    let loaded = load_book(&[("items/tools.ron", r#"{ "spoon": (price: 9) }"#)]).unwrap();
    let Book(enemies, items, lairs) = loaded.content.get();
    let goose = &enemies[lairs[0].enemy];
    assert_eq!(
        (&*goose.name, goose.sprite, items[goose.drop.unwrap()].price),
        ("Goose", Sprite::named("foe"), 3)
    );
    assert_eq!(
        Vec::from_iter(enemies.iter().map(|(id, _)| enemies.name(id))),
        ["mower", "cross-goose"]
    );
    assert_eq!(
        (items.len(), Vec::from_iter(loaded.content.texts())),
        (2, vec!["Goose".into(), "Mower".into()])
    );
}

#[test]
fn an_id_and_a_handle_come_back_from_saved_progress() {
    let (mut progress, kept) =
        (Progress::default(), (Id::<Enemy>::named("mower"), Sprite::named("foe")));
    progress.set("met", &kept);
    assert_eq!(progress.get("met"), Ok(Some(kept)));
}

#[test]
fn data_is_the_same_however_its_lines_end() {
    let saved = format!("\u{feff}{}", ENEMIES.replace('\n', "\r\n"));
    assert_eq!(
        load_book(&[("enemies.ron", &saved)]).unwrap().content.hash(),
        load_book(&[]).unwrap().content.hash()
    );
}

#[test]
fn every_unknown_name_is_placed_and_has_the_nearest_suggested() {
    let enemies = ENEMIES.replace("\"bread\"", "\"braed\"").replacen("\"foe\"", "\"Foe\"", 1);
    let changes = [
        ("enemies.ron", enemies.as_str()),
        ("level.tmx", &MAP.replace("Goose", "Gose")),
        ("items/more.ron", ITEMS),
        ("cut.png", ""),
    ];
    assert_eq!(
        faults(load_book(&changes))[1..],
        [
            "items/more.ron: line 1, column 4: there are two of the shop item \"bread\" Rename or remove one of them.",
            "enemies.ron: line 3, column 36: there is no sprite named \"Foe\" Did you mean \"foe\"?",
            "enemies.ron: line 4, column 55: there is no shop item named \"braed\" Did you mean \"bread\"?",
            "level.tmx: object 4 \"den\" at 8, 16: there is no enemy named \"Cross Gose\" Did you mean \"cross-goose\"?",
        ]
    );
}

#[test]
fn a_fault_brings_no_others_that_only_follow_from_it() {
    let cases = [
        (
            "items/food.ron",
            ITEMS.replace('3', "\"three\""),
            "items/food.ron: line 1, column 19: Expected integer",
        ),
        ("enemies.ron", ENEMIES.replace("drop", "dorp"), "Did you mean \"drop\"?"),
        ("enemies.ron", ENEMIES.replace("\"bread\"", "7"), "expected a name in quotes"),
        (
            "level.tmx",
            MAP.replace("Enemy", "Enemey"),
            "there is no property \"enemy\" Add it in the editor. The nearest is \"Enemey\".",
        ),
        ("level.tmx", "<map".into(), "level.tmx: line 1"),
        ("foe.png", String::new(), "foe.png: byte 0"),
    ];
    for (path, text, said) in cases {
        let found = faults(load_book(&[(path, &text)]));
        assert!(
            found.len() == 1 && found[0].to_lowercase().contains(&said.to_lowercase()),
            "{found:#?}"
        );
    }
}
