use super::*;
use base64::Engine;
use firecrest_core::map::{LayerKind, ObjectShape};
use std::io::Write;

const TILESET: &str = r#"<tileset tilewidth="8" tileheight="8" margin="1" spacing="2">
 <image source="../art/tiles.png"/>
 <tile id="1" type="coin"><properties><property name="Worth" type="int" value="5"/></properties></tile>
</tileset>"#;

const CSV: &str = "<data encoding=\"csv\">\n1,0,\n2147483650,4\n</data>";

fn tmx(data: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../sets/ground.tsx"/>
 <group offsetx="4" opacity="0.5"><layer name="Ground" width="2" height="2" offsety="3">{data}</layer></group>
 <objectgroup name="Things"><object name="gold" gid="1073741826" x="8" y="16" width="8" height="8"/>
  <object x="1" y="20"><polygon points="0,0 4,0 0,4.5"/></object></objectgroup>
</map>"#
    )
}

fn with_tileset<T>(path: &str, map: &[u8], then: impl FnOnce(&[(&str, &[u8])]) -> T) -> T {
    then(&[(path, map), ("sets/ground.tsx", TILESET.as_bytes()), ("art/tiles.png", &png(20, 20))])
}

fn map_of(path: &str, text: &[u8]) -> TileMap {
    with_tileset(path, text, load).unwrap().content.map(Level::named("maps/one")).clone()
}

fn base64(bytes: &[u8], compression: &str) -> String {
    let text = base64::engine::general_purpose::STANDARD.encode(bytes);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {text}\n</data>")
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_map_has_its_layers_tiles_and_objects() {
    let map = map_of("maps/one.tmx", tmx(CSV).as_bytes());
    let (layer, LayerKind::Tiles(grid)) = (&map.layers[0], &map.layers[0].kind) else { panic!() };
    assert_eq!(
        (layer.offset, layer.tint.a, map.bounds),
        (vec2(4.0, 3.0), 128, Rect::new(0.0, 0.0, 16.0, 16.0))
    );
    let cells: Vec<_> = grid.cells().map(|(at, cell)| (at.to_array(), cell.flip.across)).collect();
    assert_eq!(cells, [([0, 0], false), ([0, 1], true), ([1, 1], false)]);

    let gold = map.objects().find(|object| object.is("Coin")).unwrap();
    let ObjectShape::Tile(cell) = gold.shape else { panic!() };
    assert_eq!((cell.tile, cell.flip.down), (grid.get(ivec2(0, 1)).unwrap().tile, true));
    assert_eq!(
        (gold.bounds(), gold.properties.number("worth")),
        (Rect::new(8.0, 8.0, 8.0, 8.0), Some(5.0))
    );
}

#[test]
fn every_encoding_and_way_of_saving_gives_the_same_map() {
    let (clean, raw) = (tmx(CSV), [1, 0, 0x8000_0002, 4u32].map(u32::to_le_bytes).concat());
    let json = r#"{"type":"map","orientation":"orthogonal","width":2,"height":2,"tilewidth":8,"tileheight":8,"infinite":false,
        "tilesets":[{"firstgid":1,"source":"..\/sets\/ground.tsx"}],"layers":[
        {"type":"group","offsetx":4,"opacity":0.5,"layers":[{"type":"tilelayer","name":"Ground","width":2,"height":2,"offsety":3,"data":[1,0,2147483650,4]}]},
        {"type":"objectgroup","name":"Things","objects":[{"name":"gold","gid":1073741826,"x":8,"y":16,"width":8,"height":8},
        {"x":1,"y":20,"polygon":[{"x":0,"y":0},{"x":4,"y":0},{"x":0,"y":4.5}]}]}]}"#;
    let forms: [Vec<u8>; 9] = [
        tmx(&base64(&raw, "")).into(),
        tmx(&base64(&zlib(&raw), "zlib")).into(),
        tmx(r#"<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>"#).into(),
        tmx("<data encoding=\"csv\">1, 0,\n\n\t2147483650, 4,</data>").into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace("../sets/", r"..\sets\").into(),
        clean.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\"><!-- mine --><map").into(),
        json.into(),
    ];
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(
            map_of("maps/one.TMJ", form),
            map_of("maps/one.tmx", clean.as_bytes()),
            "form {index}"
        );
    }
}

#[test]
fn an_infinite_map_is_bounded_by_its_tiles_however_far_apart() {
    let chunks = r#"<data encoding="csv"><chunk x="-16" y="-2" width="2" height="1">0,1</chunk>
        <chunk x="900000" y="5" width="1" height="1">1</chunk></data>"#;
    let map = map_of("maps/one.tmx", tmx(chunks).replace("<map", "<map infinite=\"1\"").as_bytes());
    assert_eq!(map.bounds, Rect { min: vec2(-116.0, -13.0), max: vec2(7_200_012.0, 51.0) });
}

#[test]
fn references_resolve_alike_from_disk_from_a_program_and_from_a_recording() {
    let (folder, text) = (tempfile::tempdir().unwrap(), tmx(CSV));
    with_tileset("maps/one.tmx", text.as_bytes(), |files| {
        write(&folder.path().join("mes cartes é"), files)
    });
    let from_disk = load_level(&folder.path().join("mes cartes é/maps/one.tmx")).unwrap();
    drop(folder);
    let carried = from_disk.level.as_ref().unwrap();
    assert_eq!(
        carried.files.keys().collect::<Vec<_>>(),
        ["../art/tiles.png", "../sets/ground.tsx", "one.tmx"]
    );
    let from_recording =
        load_from(&about(), Files::default(), Some(OtherLevel::Carried(carried))).unwrap();
    assert_eq!(*from_disk.content.map(LEVEL), map_of("maps/one.tmx", text.as_bytes()));
    assert_eq!(from_disk.content.hash(), from_recording.content.hash());
}

#[test]
fn a_wrong_capital_is_an_error_that_gives_the_real_spelling() {
    for (wrong, said) in [("../sets/Ground.tsx", "ground.tsx\""), ("../Sets/ground.tsx", "sets")] {
        let (folder, text) =
            (tempfile::tempdir().unwrap(), tmx(CSV).replace("../sets/ground.tsx", wrong));
        with_tileset("maps/one.tmx", text.as_bytes(), |files| write(folder.path(), files));
        for result in [
            load_level(&folder.path().join("maps/one.tmx")),
            with_tileset("maps/one.tmx", text.as_bytes(), load),
        ] {
            let fault = fault(result);
            let (place, real) = fault.split_once("is really spelled").expect(&fault);
            assert!(place.contains("one.tmx: line 3, column 2") && real.contains(said), "{fault}");
        }
    }
}

#[test]
fn a_faulty_map_names_its_place() {
    let bomb = base64(&zlib(&vec![0; 20 << 20]), "zlib");
    let cases = [
        (
            tmx(CSV).replace("tilewidth=\"8\"", "tilewidth=\"0\""),
            "line 2, column 1: the map's \"tilewidth\" is \"0\"",
        ),
        (tmx(CSV).replace("orthogonal", "round"), "line 2, column 1: there is no orientation"),
        (
            tmx(CSV).replace("offsetx=\"4\"", "offsetx=\"NaN\""),
            "line 4, column 2: the group's \"offsetx\" is \"NaN\"",
        ),
        (
            tmx(CSV).replace("ground.tsx", "grund.tsx"),
            "line 3, column 2: there is no file sets/grund.tsx",
        ),
        (
            tmx(CSV).replace("../sets/ground.tsx", "one.tmx"),
            "line 2, column 1: this is not a Tiled tileset",
        ),
        (tmx(CSV).replace("</layer>", "</lair>"), "line 7, column 8: faulty XML"),
        (tmx(CSV).replace(",4\n", ",5\n"), "line 4, column 89: tile 5 is in none"),
        (tmx(CSV).replace(",4\n", ",x\n"), "line 4, column 89: \"x\", in row 2"),
        (
            tmx(CSV).replace(",4\n", "\n"),
            "line 4, column 89: a size of 2 by 2 needs 4 tiles, and there are 3",
        ),
        (
            tmx(CSV).replace("\"2\"", "\"9000000\""),
            "line 4, column 35: the map's layers have more than",
        ),
        (tmx(&bomb), "line 4, column 89: a size of 2 by 2 needs 4 tiles, and there are more"),
        (tmx(&base64(b"nonsense", "zstd")), "line 4, column 89: the tiles are damaged"),
        (format!("<map>{}", "<group>".repeat(200_000)), "line 1, column"),
        (format!("{{\"layers\":{}", "[".repeat(200_000)), "line 1, column"),
        (
            r#"{"orientation":"orthogonal","tilewidth":8,"tileheight":8,
            "layers":[{"type":"tilelayer","width":-1,"data":[1]}]}"#
                .into(),
            "map.layers[0]: the layer's \"width\" is \"-1\"",
        ),
        ("Dear diary".into(), "line 1, column 1: this is not a Tiled map"),
    ];
    for (text, expected) in cases {
        let fault = fault(with_tileset("maps/one.tmx", text.as_bytes(), load));
        assert!(
            fault.starts_with(&format!("maps/one.tmx: {expected}")),
            "{fault}\nshould say {expected}"
        );
    }
}

#[test]
fn no_cut_or_changed_byte_in_a_map_causes_a_panic() {
    let (text, mut random) = (tmx(CSV).into_bytes(), Random::new(1));
    for length in 0..text.len() {
        assert!(
            fault(with_tileset("maps/one.tmx", &text[..length], load))
                .starts_with("maps/one.tmx: line ")
        );
        let mut changed = text.clone();
        changed[length] = *random.pick(b"0199-.e\"<>/ \xff").unwrap();
        if let Err(fault) = with_tileset("maps/one.tmx", &changed, load) {
            assert!(!fault.place.is_empty(), "{fault}");
        }
    }
}
