//! The parts of Tiled's format beyond a plain orthogonal map.

use super::*;
use firecrest_core::map::{ObjectShape, Value};
use serde::Deserialize;

const TILES: &str =
    r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;
const ONE: &str =
    r#"<layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>"#;

fn tmx(attributes: &str, inside: &str) -> String {
    let orientation =
        if attributes.contains("orientation") { "" } else { r#"orientation="orthogonal""# };
    format!(
        "<map {orientation} {attributes} width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"8\">\n{inside}</map>"
    )
}

fn with_tiles(files: &[(&str, &str)]) -> Result<Loaded, Fault> {
    let (picture, mut all) =
        (png(16, 8), Vec::from_iter(files.iter().map(|file| (file.0, file.1.as_bytes()))));
    all.push(("tiles.png", &picture));
    load(&all)
}

fn map_of(text: &str) -> TileMap {
    with_tiles(&[("level.tmx", text)]).unwrap().content.map(LEVEL).clone()
}

#[test]
fn each_orientation_has_its_own_bounds_and_cells() {
    let cases = [
        (r#"orientation="isometric""#, vec2(40.0, 20.0), vec2(16.0, 12.0)),
        (
            r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#,
            vec2(56.0, 12.0),
            vec2(32.0, 8.0),
        ),
        (
            r#"orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even""#,
            vec2(40.0, 20.0),
            vec2(20.0, 12.0),
        ),
        (r#"orientation="oblique" skewx="4""#, vec2(56.0, 16.0), vec2(30.0, 12.0)),
    ];
    for (attributes, size, center) in cases {
        let map = map_of(&tmx(attributes, ""));
        assert_eq!(
            (map.bounds, map.cell_center(ivec2(1, 1))),
            (Rect::at(Vec2::ZERO, size), center),
            "{attributes}"
        );
    }
}

#[test]
fn an_isometric_maps_shapes_lie_along_its_cells_and_its_pictures_stand_upright() {
    let objects = r#"<objectgroup draworder="index"><object x="8" y="8" width="8" height="8"/><object gid="1" x="16" y="16"/></objectgroup>"#;
    let map = map_of(&tmx(r#"orientation="isometric""#, &format!("{TILES}{objects}")));
    let objects: Vec<_> = map.objects().collect();
    assert_eq!(objects[0].points(), map.lattice().outline(ivec2(1, 1)));
    assert_eq!(objects[1].bounds(), Rect::standing(vec2(16.0, 16.0), vec2(8.0, 8.0)));
}

#[test]
fn hexagons_turn_by_sixths_where_squares_swap_their_axes() {
    let flip = |attributes| {
        let map =
            map_of(&tmx(attributes, &format!("{TILES}{}", ONE.replace(">1<", ">805306369<"))));
        let flip = map.layers[0].grid().unwrap().get(IVec2::ZERO).unwrap().flip;
        (flip.diagonal, flip.sixths)
    };
    assert_eq!([flip(""), flip(r#"orientation="hexagonal""#)], [(true, 0), (false, 3)]);
}

#[derive(Debug, Deserialize, PartialEq)]
enum Mood {
    Calm,
    VeryCross,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Loot {
    coins: u8,
    is_rare: bool,
}

#[derive(Debug, Deserialize, PartialEq)]
enum Thing {
    Guard {
        speed: f32,
        mood: Mood,
        moods: Vec<Mood>,
        loot: Loot,
        friend: Option<u32>,
        foe: Option<u32>,
        color: Color,
        home: Level,
        script: String,
        posts: Vec<i32>,
    },
}

const PROJECT: &str = r#"{"propertyTypes":[
    {"type":"class","name":"guard","members":[{"name":"Speed","type":"float","value":1.5},
        {"name":"loot","type":"class","propertyType":"Loot","value":{"coins":2}}]},
    {"type":"enum","name":"Moods","storageType":"int","values":["calm","very cross"],"valuesAsFlags":true},
    {"type":"class","name":"Loot","members":[{"name":"coins","type":"int","value":1},{"name":"is rare","type":"bool","value":false}]}]}"#;

#[test]
fn typed_properties_and_their_classes_defaults_fill_a_games_type_from_xml_and_json_alike() {
    let xml = tmx(
        "",
        r##"<objectgroup><object id="3" type="guard"><properties>
        <property name="mood" value="very_cross"/><property name="moods" type="int" propertytype="Moods" value="3"/>
        <property name="loot" type="class"><properties><property name="is rare" type="bool" value="true"/></properties></property>
        <property name="friend" type="object" value="7"/><property name="foe" type="object" value="0"/>
        <property name="color" type="color" value="#80ff0000"/><property name="home" type="file" value="../town/inn.tmx"/>
        <property name="script" type="file" value="a.txt"/>
        <property name="posts" type="list"><item type="int" value="4"/><item value="-5"/></property>
        </properties></object></objectgroup>"##,
    );
    let json = r##"{"orientation":"orthogonal","tilewidth":16,"tileheight":8,"layers":[{"type":"objectgroup","objects":[{"id":3,"type":"guard","properties":[
        {"name":"mood","type":"string","value":"very_cross"},{"name":"moods","type":"int","propertytype":"Moods","value":3},
        {"name":"loot","type":"class","value":{"is rare":true}},{"name":"friend","type":"object","value":7},{"name":"foe","type":"object","value":0},
        {"name":"color","type":"color","value":"#80ff0000"},{"name":"home","type":"file","value":"../town/inn.tmx"},
        {"name":"script","type":"file","value":"a.txt"},
        {"name":"posts","type":"list","value":[{"type":"int","value":4},{"type":"string","value":"-5"}]}]}]}]}"##;
    let expected = Thing::Guard {
        speed: 1.5,
        mood: Mood::VeryCross,
        moods: vec![Mood::Calm, Mood::VeryCross],
        loot: Loot { coins: 2, is_rare: true },
        friend: Some(7),
        foe: None,
        color: Color::rgba(255, 0, 0, 128),
        home: Level::named("town/inn"),
        script: "maps/a.txt".into(),
        posts: vec![4, -5],
    };
    for file in [("maps/one.tmx", xml.as_str()), ("maps/one.json", json)] {
        let loaded = with_tiles(&[file, ("game.tiled-project", PROJECT)]).unwrap();
        let guard = loaded.content.map(Level::named("maps/one")).objects().next().unwrap();
        assert_eq!(guard.read::<Thing>().as_ref(), Ok(&expected));
    }
}

#[test]
fn a_classs_members_have_their_declared_types_though_json_gives_them_bare() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Door {
        lock: Lock,
    }
    #[derive(Debug, Deserialize, PartialEq)]
    struct Lock {
        color: Color,
        to: Level,
        key: Option<u32>,
        moods: Vec<Mood>,
    }
    let members = r#"{"type":"class","name":"Lock","members":[{"name":"color","type":"color","value":""},{"name":"to","type":"file","value":""},
        {"name":"key","type":"object","value":5},{"name":"moods","type":"int","propertyType":"Moods","value":0}]},"#;
    let project = PROJECT.replacen('[', &format!("[{members}"), 1);
    let json = r##"{"orientation":"orthogonal","tilewidth":16,"tileheight":8,"layers":[{"type":"objectgroup","objects":[{"id":3,"properties":[
        {"name":"lock","type":"class","propertytype":"Lock","value":{"color":"#ff0000","to":"inn.tmx","key":0,"moods":2}}]}]}]}"##;
    let loaded = with_tiles(&[("maps/one.tmj", json), ("game.tiled-project", &project)]).unwrap();
    let door = loaded.content.map(Level::named("maps/one")).objects().next().unwrap().read();
    let (color, to) = (Color::hex(0xff0000), Level::named("maps/inn"));
    assert_eq!(
        door,
        Ok(Door { lock: Lock { color, to, key: None, moods: vec![Mood::VeryCross] } })
    );
}

#[test]
fn a_class_that_holds_itself_or_swells_is_refused() {
    let class = |name: u32, held: u32, count: u32| {
        let members = (0..count).map(|n| {
            format!(r#"{{"name":"m{n}","type":"class","propertyType":"c{held}","value":{{}}}}"#)
        });
        format!(
            r#"{{"type":"class","name":"c{name}","members":[{}]}}"#,
            members.collect::<Vec<_>>().join(",")
        )
    };
    let swelling: Vec<_> = (0..40).map(|n| class(n, n + 1, 10)).collect();
    for (classes, said) in [
        (vec![class(0, 1, 1), class(1, 0, 1)], "holds itself"),
        (swelling, "more than 4096 values"),
    ] {
        let project = format!(r#"{{"propertyTypes":[{}]}}"#, classes.join(","));
        assert!(fault(with_tiles(&[("a.tiled-project", &project)])).contains(said));
    }
}

#[test]
fn a_world_places_maps_by_name_and_by_pattern() {
    let thing = r#"<objectgroup><object gid="2" x="1" y="8"/></objectgroup>"#;
    let (first, second) = (tmx("", &format!("{TILES}{ONE}")), tmx("", &format!("{TILES}{thing}")));
    let world = r#"{"maps":[{"fileName":"first.tmx","x":-48,"y":0}],
        "patterns":[{"regexp":"m(\\d+)_(-?\\d+)\\.tmx","multiplierX":48,"multiplierY":16,"offsetY":2}]}"#;
    let loaded = with_tiles(&[
        ("level.world", world),
        ("first.tmx", &first),
        ("m1_-1.tmx", &second),
        ("m2_2.tmx.bak", ""),
    ])
    .unwrap();
    let world = loaded.content.map(LEVEL);
    let parts: Vec<_> =
        world.parts.iter().map(|part| (part.name.as_str(), part.bounds.min)).collect();
    assert_eq!(parts, [("first", vec2(-48.0, 0.0)), ("m1_-1", vec2(48.0, -14.0))]);
    assert_eq!(world.tiles_at(vec2(-47.0, 1.0)).count(), 1);
    let object = world.objects().next().unwrap();
    let ObjectShape::Tile(cell) = object.shape else { panic!() };
    let shown = loaded.media.frames[world.tile(cell).animation.frames[0] as usize].area.min;
    assert_eq!(
        (object.position, shown, loaded.media.frames.len()),
        (vec2(49.0, -6.0), vec2(8.0, 0.0), 2)
    );
}

#[test]
fn a_faulty_world_is_refused_quickly() {
    let huge = tmx(
        "",
        &format!(
            r#"{TILES}<layer width="4096" height="1"><data encoding="csv">{}</data></layer>"#,
            "1,".repeat(4096)
        ),
    );
    let many = format!(
        r#"{{"maps":[{}{{"fileName":"a.tmx"}}]}}"#,
        r#"{"fileName":"a.tmx"},"#.repeat(5000)
    );
    for (world, said) in [
        (r#"{"maps":[{"fileName":"level.world"}],"type":"world"}"#, "a world cannot hold a world"),
        (r#"{"maps":[{"fileName":"A.tmx"}]}"#, "maps[0]: \"A.tmx\" is really spelled \"a.tmx\""),
        (r#"{"patterns":[{"regexp":"(a"}]}"#, "patterns[0]: the pattern is faulty"),
        (&many, "more than 67 million cells"),
    ] {
        let fault = fault(with_tiles(&[("level.world", world), ("a.tmx", &huge)]));
        assert!(fault.starts_with("level.world: ") && fault.contains(said), "{fault}");
    }
}

#[test]
fn every_fault_of_every_file_comes_in_one_run() {
    let inside = format!(
        "<tileset firstgid=\"1\" source=\"grund.tsx\"/>\n<tileset firstgid=\"9\" source=\"Ground.tsx\"/>\n{ONE}\n\
         <objectgroup><object template=\"gone.tx\"/>\n<object x=\"far\"/></objectgroup>"
    );
    let found = faults(with_tiles(&[
        ("level.tmx", &tmx("", &inside)),
        ("ground.tsx", ""),
        ("a.png", "no"),
        ("b.wav", "no"),
    ]));
    let expected = [
        "level.tmx: line 2, column 1: there is no file grund.tsx Put it there, or correct the path. The nearest name is \"ground.tsx\".",
        "level.tmx: line 3, column 1: \"Ground.tsx\" is really spelled \"ground.tsx\"",
        "level.tmx: line 5, column 14: there is no file gone.tx",
        "level.tmx: line 6, column 1: the object's \"x\" is \"far\"",
        "a.png: byte 0",
        "b.wav: byte 0",
    ];
    assert!(
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{found:#?}"
    );
}

#[test]
fn a_layer_keeps_its_blend_mode_or_says_that_it_cannot() {
    let layers = ["multiply", "overlay"]
        .map(|mode| ONE.replace("name=", &format!("mode=\"{mode}\" name=")))
        .concat();
    let loaded = with_tiles(&[("level.tmx", &tmx("", &format!("{TILES}{layers}")))]).unwrap();
    assert_eq!(
        Vec::from_iter(loaded.content.map(LEVEL).layers.iter().map(|layer| layer.blend)),
        [Blend::Multiply, Blend::Normal]
    );
    assert!(loaded.media.omissions[0].problem.contains("blend mode"));
}

#[test]
fn a_picture_inside_the_file_and_tiles_by_number_from_an_old_version_open() {
    use base64::Engine;
    let data = base64::engine::general_purpose::STANDARD.encode(png(8, 8));
    let tileset = TILES.replace(
        r#"<image source="tiles.png"/>"#,
        &format!(r#"<image format="png"><data encoding="base64">{data}</data></image>"#),
    );
    assert_eq!(map_of(&tmx("", &format!("{tileset}{ONE}"))).tiles[0].size, vec2(8.0, 8.0));
    let old = r#"{"orientation":"orthogonal","tilewidth":8,"tileheight":8,"properties":{"gravity":9},
        "layers":[{"type":"tilelayer","width":1,"height":1,"data":[2]}],
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"tiles.png","tiles":{"1":{"type":"lava"}}}]}"#;
    let map = map_of(old);
    assert_eq!(
        (map.tiles[0].class.as_str(), map.properties.get("gravity")),
        ("lava", Some(&Value::Number(9.0)))
    );
}

#[test]
fn small_files_that_would_fill_the_memory_are_refused() {
    let template = format!(
        r#"<template><object><polygon points="{}"/></object></template>"#,
        "1,1 ".repeat(50_000)
    );
    let properties: String = (0..5000)
        .map(|n| format!(r#"<property name="p{n}" value="{}"/>"#, "x".repeat(400)))
        .collect();
    let entities = format!(
        "<!DOCTYPE map [<!ENTITY a \"{}\">]>{}",
        "x".repeat(50_000),
        tmx("", &"&a;".repeat(50_000))
    );
    for (text, said) in [
        (
            tmx(
                "",
                &format!(
                    "<objectgroup>{}</objectgroup>",
                    r#"<object template="a.tx"/>"#.repeat(700)
                ),
            ),
            "more than 67 million",
        ),
        (
            tmx(
                "",
                &format!(
                    "<group><properties>{properties}</properties>{}</group>",
                    "<objectgroup/>".repeat(20_000)
                ),
            ),
            "more than 67 million",
        ),
        (entities, "its entities"),
    ] {
        let found = faults(with_tiles(&[("level.tmx", &text), ("a.tx", &template)]));
        assert!(found.len() == 1 && found[0].contains(said), "{found:?}");
    }
}

#[test]
fn a_narrow_picture_repeats_across_any_view_and_each_wrong_tile_is_placed() {
    let sky =
        map_of(&tmx("", r#"<imagelayer repeatx="1"><image source="tiles.png"/></imagelayer>"#));
    assert!(matches!(
        sky.layers[0].kind,
        map::LayerKind::Image { size: Vec2 { x: 64.0, y: 8.0 }, .. }
    ));
    let layer = r#"<layer width="3" height="1"><data encoding="csv">1,500,600</data></layer>"#;
    let found = faults(with_tiles(&[("level.tmx", &tmx("", &format!("{TILES}{layer}")))]));
    assert!(
        found.len() == 2
            && found[1]
                .contains("tile 600 is in none of the map's tilesets, at column 2 and row 0"),
        "{found:?}"
    );
}

#[test]
fn what_editors_leave_in_a_folder_does_not_stop_a_game() {
    let (folder, mut files, map) = (tempfile::tempdir().unwrap(), Files::default(), tmx("", ""));
    write(
        folder.path(),
        &[
            ("level.tmx", map.as_bytes()),
            ("level.tmj", b"stale"),
            ("game/backups/monday/game.ldtk", b"old"),
            ("credits.txt", b"Andr\xe9"),
            ("settings.json", b"// mine\n{}"),
            ("walk.json", br#"{"frames":8}"#),
        ],
    );
    files.overlay(folder.path()).unwrap();
    assert_eq!(load_from(&about(), files, None).unwrap().media.omissions.len(), 2);
}

#[test]
fn flips_are_taken_off_before_the_tileset_is_chosen() {
    let second = TILES.replace("firstgid=\"1\"", "firstgid=\"3\"");
    let tiles = |flags: u32| {
        let [a, b] = [1, 4].map(|number| flags << 29 | number);
        let object = |gid| format!(r#"<object gid="{gid}" x="0" y="8" width="8" height="8"/>"#);
        let layer =
            format!(r#"<layer width="2" height="1"><data encoding="csv">{a},{b}</data></layer>"#);
        let objects = format!("<objectgroup>{}{}</objectgroup>", object(a), object(b));
        let map = map_of(&tmx("", &format!("{TILES}{second}{layer}{objects}")));
        let firecrest_core::map::LayerKind::Tiles(grid) = &map.layers[0].kind else { panic!() };
        let placed = map.objects().map(|object| match object.shape {
            ObjectShape::Tile(cell) => cell.tile,
            _ => panic!(),
        });
        Vec::from_iter(grid.cells().map(|(_, cell)| cell.tile).chain(placed))
    };
    let plain = tiles(0);
    assert!(plain.len() == 4 && plain[0] != plain[1] && plain[..2] == plain[2..]);
    (1..8).for_each(|flags| assert_eq!(tiles(flags), plain, "flags {flags:03b}"));
}
