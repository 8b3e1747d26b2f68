//! Writes maps of any size, whose tiles are the same on every run.

use base64::Engine;
use firecrest_core::media::Pixels;
use firecrest_core::{Random, uvec2};
use serde_json::json;
use std::io::Write;

pub const LAYERS: usize = 2;

/// A tile object stands in one cell of so many.
const CELLS_PER_OBJECT: usize = 50;

pub fn tileset() -> Vec<u8> {
    firecrest_render::png(&Pixels::from_fn(uvec2(256, 256), |x, y| [x as u8, y as u8, 90, 255]))
}

/// The first layer is full, and a quarter of the second is.
pub fn tiles(side: usize, layer: usize) -> Vec<u32> {
    let mut random = Random::new(layer as u64);
    let tile = |_| if layer == 0 || random.below(4) == 0 { 1 + random.below(256) } else { 0 };
    (0..side * side).map(tile).collect()
}

fn places(side: usize) -> impl Iterator<Item = (usize, [u32; 2])> {
    let mut random = Random::new(9);
    (1..=side * side / CELLS_PER_OBJECT)
        .map(move |id| (id, [0; 2].map(|_| random.below(side as u32 * 16))))
}

pub fn tmx(side: usize, orientation: &str, encoding: &str) -> Vec<u8> {
    let layer = |layer| {
        let tiles = tiles(side, layer);
        let data = if encoding == "csv" {
            let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
            format!(
                "encoding=\"csv\">\n{}",
                tiles.chunks(side).map(row).collect::<Vec<_>>().join(",\n")
            )
        } else {
            let mut packer =
                flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
            packer
                .write_all(&Vec::from_iter(tiles.iter().flat_map(|tile| tile.to_le_bytes())))
                .expect("it is memory");
            let text = base64::engine::general_purpose::STANDARD
                .encode(packer.finish().expect("it is memory"));
            format!("encoding=\"base64\" compression=\"zlib\">{text}")
        };
        format!(
            "<layer id=\"{layer}\" width=\"{side}\" height=\"{side}\"><data {data}</data></layer>\n"
        )
    };
    let object = |(id, [x, y]): (usize, [u32; 2])| {
        format!("<object id=\"{id}\" gid=\"7\" x=\"{x}\" y=\"{y}\" width=\"16\" height=\"16\"/>\n")
    };
    format!(
        r#"<map version="1.10" orientation="{orientation}" width="{side}" height="{side}"
        tilewidth="16" tileheight="16" hexsidelength="8" staggeraxis="x" staggerindex="odd">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16"><image source="tiles.png" width="256" height="256"/></tileset>
{}<objectgroup id="9">{}</objectgroup></map>"#,
        (0..LAYERS).map(layer).collect::<String>(),
        places(side).map(object).collect::<String>(),
    )
    .into()
}

pub fn tmj(side: usize) -> Vec<u8> {
    let layer = |layer| json!({ "type": "tilelayer", "width": side, "height": side, "data": tiles(side, layer) });
    let objects: Vec<_> = places(side)
        .map(
            |(id, [x, y])| json!({ "id": id, "gid": 7, "x": x, "y": y, "width": 16, "height": 16 }),
        )
        .collect();
    let layers: Vec<_> = (0..LAYERS)
        .map(layer)
        .chain([json!({ "type": "objectgroup", "objects": objects })])
        .collect();
    let tilesets =
        json!([{ "firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png" }]);
    let map = json!({ "orientation": "orthogonal", "width": side, "height": side, "tilewidth": 16, "tileheight": 16, "tilesets": tilesets, "layers": layers });
    map.to_string().into()
}

pub fn ldtk(side: usize) -> Vec<u8> {
    let layer = |layer| {
        let placed = |(index, tile): (usize, u32)| {
            let (id, (x, y)) = (tile.checked_sub(1)?, (index % side * 16, index / side * 16));
            Some(format!(
                r#"{{"px":[{x},{y}],"src":[{},{}],"f":0,"t":{id},"d":[{index}],"a":1}}"#,
                id % 16 * 16,
                id / 16 * 16
            ))
        };
        let tiles: Vec<_> = tiles(side, layer).into_iter().enumerate().filter_map(placed).collect();
        format!(
            r#"{{"__identifier":"L{layer}","__type":"Tiles","__cWid":{side},"__cHei":{side},"__gridSize":16,"__opacity":1,"layerDefUid":1,"__tilesetDefUid":2,
            "__pxTotalOffsetX":0,"__pxTotalOffsetY":0,"autoLayerTiles":[],"entityInstances":[],"gridTiles":[{}]}}"#,
            tiles.join(",")
        )
    };
    format!(
        r#"{{"defs":{{"layers":[{{"uid":1}}],"entities":[],"tilesets":[{{"uid":2,"relPath":"tiles.png","tileGridSize":16}}]}},
        "levels":[{{"identifier":"A","worldX":0,"worldY":0,"pxWid":{0},"pxHei":{0},"layerInstances":[{1}]}}]}}"#,
        side * 16,
        (0..LAYERS).rev().map(layer).collect::<Vec<_>>().join(",")
    )
    .into()
}
