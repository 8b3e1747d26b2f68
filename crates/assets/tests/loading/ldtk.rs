use super::*;
use firecrest_core::map::Layer;
use serde::Deserialize;
use serde_json::{Value, json};

fn layer(name: &str, kind: &str, own: Value) -> Value {
    let mut layer = json!({
        "__identifier": name, "__type": kind, "__cWid": 2, "__cHei": 2, "__gridSize": 8, "__opacity": 1, "layerDefUid": 1,
        "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "autoLayerTiles": [], "gridTiles": [], "entityInstances": [],
    });
    own.as_object().unwrap().iter().for_each(|(key, value)| layer[key] = value.clone());
    layer
}

fn level(name: &str, layers: Value) -> Value {
    json!({ "identifier": name, "worldX": -1, "worldY": -1, "pxWid": 16, "pxHei": 16, "__bgColor": "#102030", "layerInstances": layers })
}

fn cave() -> Value {
    let field =
        |name, kind, value| json!({ "__identifier": name, "__type": kind, "__value": value });
    let entity = |iid, fields| {
        json!({
            "__identifier": "Bat", "__pivot": [0.5, 1], "iid": iid, "defUid": 3, "px": [8, 16], "width": 4, "height": 6, "fieldInstances": fields,
        })
    };
    let fields = json!([
        field("Life", "Int", json!(3)),
        field("Route", "Array<Point>", json!([{ "cx": 1, "cy": 0 }])),
        field("Mate", "EntityRef", json!({ "entityIid": "b" })),
        field("Cry", "FilePath", Value::Null),
    ]);
    let tiles = json!([
        { "px": [0, 0], "src": [0, 0], "f": 0, "t": 0 },
        { "px": [5, 0], "src": [8, 0], "f": 1, "t": 1, "a": 0.5 },
        { "px": [8, 0], "src": [0, 0], "f": 2, "t": 0 },
    ]);
    level(
        "Cave",
        json!([
            layer(
                "Things",
                "Entities",
                json!({ "entityInstances": [entity("a", fields), entity("b", json!([]))] })
            ),
            layer(
                "Rock",
                "IntGrid",
                json!({ "intGridCsv": [1, 0, 0, 2], "__tilesetDefUid": 2, "autoLayerTiles": tiles })
            ),
        ]),
    )
}

fn project(cave: Value) -> Value {
    let values = json!([{ "value": 1, "identifier": "walls", "color": "#ffffff" }, { "value": 2, "identifier": "deep_water", "color": "#0000ff" }]);
    let tileset = json!({ "uid": 2, "relPath": "../tiles.png", "tileGridSize": 8, "enumTags": [{ "enumValueId": "Hot", "tileIds": [1] }] });
    json!({
        "defs": { "layers": [{ "uid": 1, "intGridValues": values }], "entities": [], "tilesets": [tileset] },
        "worldLayout": "LinearHorizontal", "levels": [level("Field", json!([])), cave],
    })
}

fn load_project(project: &Value, more: &[(&str, &[u8])]) -> Result<Loaded, Fault> {
    load(
        &[&[("maps/game.ldtk", project.to_string().as_bytes()), ("tiles.png", &png(16, 8))], more]
            .concat(),
    )
}

#[test]
fn an_integer_grid_says_what_is_where_and_its_tiles_keep_their_order() {
    let loaded = load_project(&project(cave()), &[]).unwrap();
    let map = loaded.content.map(Level::named("maps/game/Cave"));
    let value = |point| {
        let tile = map.tiles_at(point).last().unwrap();
        (tile.class.as_str(), tile.properties.number("value"), tile.properties.flag("solid"))
    };
    assert_eq!(
        [vec2(1.0, 1.0), vec2(9.0, 9.0)].map(value),
        [("walls", Some(1.0), Some(true)), ("deep_water", Some(2.0), Some(false))]
    );

    let shown = map.layers.iter().filter(|layer| layer.visible).filter_map(Layer::grid);
    let tiles = shown.flat_map(|grid| {
        grid.cells().map(move |(at, cell)| (map.tile_area(grid, at, cell).min.x, cell))
    });
    let tiles: Vec<_> = tiles
        .map(|(x, cell)| {
            (
                x,
                cell.flip.across,
                map.tile(cell).tint.map(|tint| tint.a),
                map.tile(cell).properties.flag("hot"),
            )
        })
        .collect();
    assert_eq!(
        tiles,
        [(0.0, false, None, None), (5.0, true, Some(128), Some(true)), (8.0, false, None, None)]
    );
}

#[test]
fn an_entity_fills_a_games_type_in_its_level_and_in_the_world() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Bat {
        life: u8,
        route: Vec<Vec2>,
        mate: u32,
        cry: Option<Sound>,
    }
    let loaded = load_project(&project(cave()), &[]).unwrap();
    for (name, left) in [("maps/game/Cave", 0.0), ("maps/game", 16.0)] {
        let bats: Vec<_> = loaded.content.map(Level::find(name)).objects().collect();
        assert_eq!(
            bats[0].read(),
            Ok(Bat { life: 3, route: vec![vec2(left + 12.0, 4.0)], mate: bats[1].id, cry: None })
        );
        assert_eq!(bats[0].bounds(), Rect::new(left + 6.0, 10.0, 4.0, 6.0));
    }
}

#[test]
fn separate_levels_and_several_worlds_give_the_same_maps() {
    let mut stub = level("Cave", Value::Null);
    stub["externalRelPath"] = "game/Cave.ldtkl".into();
    let mut several = project(stub);
    several["worlds"] = json!(["Day", "Night"].map(|name| json!({
        "identifier": name,
        "worldLayout": "LinearHorizontal",
        "levels": [level("Field", json!([]))],
    })));
    several["worlds"][1]["levels"] = std::mem::replace(&mut several["levels"], json!([]));
    let split =
        load_project(&several, &[("maps/game/Cave.ldtkl", cave().to_string().as_bytes())]).unwrap();
    let whole = load_project(&project(cave()), &[]).unwrap();
    assert_eq!(
        split.content.map(Level::named("maps/game/Night")),
        whole.content.map(Level::named("maps/game"))
    );
    assert_eq!(split.content.map(Level::named("maps/game")).parts.len(), 1);

    let missing = fault(load_project(&several, &[("maps/game/cave.ldtkl", b"")]));
    assert!(
        missing.starts_with(
            "maps/game.ldtk: level \"Cave\": \"maps/game/Cave.ldtkl\" is really spelled"
        ),
        "{missing}"
    );
}

#[test]
fn a_faulty_project_names_its_place() {
    for (pointer, value, said) in [
        (
            "/defs/tilesets/0/relPath",
            json!("../tile.png"),
            "level \"Cave\", layer \"Rock\": there is no file tile.png",
        ),
        (
            "/levels/1/layerInstances/1/__cWid",
            json!(4_000_000_000u32),
            "more than 67 million cells",
        ),
        ("/levels/1/layerInstances/1/__gridSize", json!(0), "line 1, column"),
        (
            "/levels/1/layerInstances/1/autoLayerTiles/0/src",
            json!([16, 0]),
            "a tile at 16, 0 is outside tiles.png",
        ),
    ] {
        let mut project = project(cave());
        *project.pointer_mut(pointer).unwrap() = value;
        let fault = fault(load_project(&project, &[]));
        assert!(fault.starts_with("maps/game.ldtk: ") && fault.contains(said), "{fault}");
    }
    survives_damage(
        "maps/game.ldtk",
        project(cave()).to_string().as_bytes(),
        &[("tiles.png", &png(16, 8))],
    );
}
