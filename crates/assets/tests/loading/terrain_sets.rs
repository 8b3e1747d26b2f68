//! Tiled's terrain sets.

use super::*;

const XML: &str = r#"<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/>
<tile id="1" probability="0.25"/>
<wangsets><wangset name="Shore" type="corner"><wangcolor name="Sea"/><wangcolor name="Sand"/>
<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
<wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
</wangset></wangsets></tileset>"#;

const JSON: &str = r#"{"type": "tileset", "tilewidth": 8, "tileheight": 8, "image": "tiles.png",
"tiles": [{"id": 1, "probability": 0.25}],
"wangsets": [{"name": "Shore", "type": "corner", "colors": [{"name": "Sea"}, {"name": "Sand"}],
"wangtiles": [{"tileid": 0, "wangid": [0,1,0,1,0,1,0,1]}, {"tileid": 1, "wangid": [0,2,0,1,0,1,0,1]}]}]}"#;

fn load_set(path: &str, tileset: &str, asks: bool) -> Result<Loaded, Fault> {
    let level = format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <properties><property name="terrain_sets" type="bool" value="{asks}"/></properties>
        <tileset firstgid="1" source="{path}"/></map>"#
    );
    load(&[("level.tmx", level.as_bytes()), (path, tileset.as_bytes()), ("tiles.png", &png(16, 8))])
}

fn sets(path: &str, tileset: &str) -> Vec<map::TerrainSet> {
    load_set(path, tileset, true).unwrap().content.map(LEVEL).terrain_sets.clone()
}

#[test]
fn xml_and_json_give_the_same_set() {
    let [set] = &sets("set.tsx", XML)[..] else { panic!("there is one set") };
    assert_eq!((set.name.as_str(), set.has_corners, set.has_sides), ("Shore", true, false));
    assert_eq!(set.terrains, ["Sea", "Sand"]);
    let tiles = Vec::from_iter(set.tiles.iter().map(|tile| (tile.terrains[1], tile.weight)));
    assert_eq!(tiles, [(1, 1.0), (2, 0.25)]);
    assert_eq!(sets("set.tsj", JSON), sets("set.tsx", XML));
}

#[test]
fn a_map_that_does_not_ask_has_none_of_their_tiles() {
    let loaded = load_set("set.tsx", XML, false).unwrap();
    let map = loaded.content.map(LEVEL);
    assert!(map.terrain_sets.is_empty() && map.tiles.is_empty());
}

#[test]
fn a_flipped_tile_has_its_terrain_where_it_is_drawn() {
    let corners = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];
    for (allowed, count) in [("hflip='1'", 2), ("rotate='1'", 4), ("rotate='1' vflip='1'", 8)] {
        let text = XML.replace("<wangsets>", &format!("<transformations {allowed}/><wangsets>"));
        let tiles = sets("set.tsx", &text).remove(0).tiles.split_off(count);
        assert_eq!(tiles.len(), count);
        for tile in tiles {
            let sand = tile.terrains.iter().position(|&terrain| terrain == 2).unwrap();
            assert_eq!(corners[sand / 2], tile.cell.flip.matrix() * corners[0]);
        }
    }
}

#[test]
fn a_bad_set_is_reported_with_its_line() {
    for (good, bad, expected) in [
        ("0,2,0,1,0,1,0,1", "0,3,0,1,0,1,0,1", "line 5, column 1: the terrains \"0,3,"),
        ("0,2,0,1,0,1,0,1", "0x10101020", "are not eight numbers from 0 to 2"),
        ("tileid=\"1\"", "tileid=\"9\"", "line 5, column 1: the tileset has no tile 9"),
        ("corner", "corners", "no type of terrain set named \"corners\""),
    ] {
        let fault = fault(load_set("set.tsx", &XML.replace(good, bad), true));
        assert!(fault.starts_with("set.tsx") && fault.contains(expected), "{fault}");
    }
}
