//! Loading maps from small to very large, and scrolling over them.

mod files;

use crate::heap::peak_megabytes;
use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest_assets::{Files, Loaded, load_from};
use firecrest_core::canvas::DisplayList;
use firecrest_core::{About, Camera, Canvas, Level, Vec2};
use std::path::Path;

const MAP: Level = Level::named("map");

/// Each has ten times the cells of the last.
const SIDES: [usize; 4] = [100, 316, 1000, 3162];

pub fn run(report: Report) {
    let tileset: &'static [u8] = files::tileset().leak();
    let load = |path: &'static str, bytes: &'static [u8]| {
        let files = Files::embedded(&[(path, bytes), ("tiles.png", tileset)]);
        load_from(&About::new("maps", "Maps"), files, None).expect("the map loads")
    };
    for form in ["csv", "zlib", "json", "ldtk"] {
        // LDtk's files take 60 bytes for each tile, and the largest would pass the limit on a file.
        let sides = if form == "ldtk" { &SIDES[..3] } else { &SIDES };
        let mut smaller = None;
        for &side in sides {
            let (path, bytes) = match form {
                "json" => ("map.tmj", files::tmj(side)),
                "ldtk" => ("map.ldtk", files::ldtk(side)),
                _ => ("map.tmx", files::tmx(side, "orthogonal", form)),
            };
            let bytes: &'static [u8] = bytes.leak();
            check(&load(path, bytes), side);
            let ours = [milliseconds(|| load(path, bytes)), peak_megabytes(|| load(path, bytes))];
            if path == "map.tmx" {
                let peer = [milliseconds(|| peer_load(bytes)), peak_megabytes(|| peer_load(bytes))];
                report.case(
                    &format!("info-{form}-{side}"),
                    [ours[0], peer[0]],
                    "ms",
                    "tiled",
                    None,
                );
                report.case(
                    &format!("info-{form}-{side}-memory"),
                    [ours[1], peer[1]],
                    "MB",
                    "tiled",
                    None,
                );
            }
            // Ten times the file may take ten times as much, and half as much again as caches overflow.
            if let Some([time, memory]) = smaller.replace(ours) {
                report.case(
                    &format!("{form}-{side}"),
                    [ours[0], time * 15.0],
                    "ms",
                    "budget",
                    Some(1.0),
                );
                report.case(
                    &format!("{form}-{side}-memory"),
                    [ours[1], memory * 15.0],
                    "MB",
                    "budget",
                    Some(1.0),
                );
            }
        }
    }
    for orientation in ["orthogonal", "isometric", "staggered", "hexagonal"] {
        let maps =
            [1000, 150].map(|side| load("map.tmx", files::tmx(side, orientation, "zlib").leak()));
        let turns: Vec<_> = (0..7).map(|_| maps.each_ref().map(scroll)).collect();
        let [large, small] =
            [0, 1].map(|map| percentile(turns.iter().map(|turn| turn[map]).collect(), 0.0));
        report.case(
            &format!("scroll-{orientation}"),
            [large, small * 1.2],
            "us",
            "budget",
            Some(1.0),
        );
    }
}

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let (start, _kept) = (ThreadTime::now(), work());
        start.elapsed().as_secs_f64() * 1e3
    };
    percentile((0..5).map(time).collect(), 0.0)
}

/// The peer opens no pictures and builds no index, both of which are in our time.
fn peer_load(bytes: &'static [u8]) -> tiled::Map {
    let reader = |_: &Path| std::io::Result::Ok(bytes);
    tiled::Loader::with_reader(reader).load_tmx_map("map.tmx").expect("the peer loads the map")
}

fn check(loaded: &Loaded, side: usize) {
    let map = loaded.content.map(MAP);
    for (layer, grid) in map.layers.iter().filter_map(|layer| layer.grid()).enumerate() {
        let number = |frame: u32| {
            (loaded.media.frames[frame as usize].area.min / 16.0).dot(Vec2::new(1.0, 16.0)) as u32
                + 1
        };
        let ours = grid.cells().map(|(_, cell)| number(map.tile(cell).animation.frames[0]));
        assert!(
            ours.eq(files::tiles(side, layer).into_iter().filter(|&tile| tile > 0)),
            "the tiles are wrong"
        );
    }
}

/// The median microseconds of a frame, while the view circles as widely as it can stay full of tiles.
fn scroll(loaded: &Loaded) -> f64 {
    let (map, about) = (loaded.content.map(MAP), About::new("maps", "Maps").size(640, 360));
    let (mut list, radius) =
        (DisplayList::default(), map.bounds.size().min_element() * 0.35 - 380.0);
    let frame = |tick: u32| {
        let center = map.bounds.center() + Vec2::from_angle(tick as f32 * 8.0 / radius) * radius;
        let start = ThreadTime::now();
        let mut canvas = Canvas::begin(&mut list, &about, &loaded.content);
        canvas.camera(&Camera::new(canvas.screen, center));
        canvas.map(map);
        drop(canvas);
        let spent = start.elapsed().as_secs_f64() * 1e6;
        assert!(list.stamps.len() + list.quads.len() > 1000, "the view is not full");
        spent
    };
    percentile((0..3000).map(frame).collect(), 0.5)
}
