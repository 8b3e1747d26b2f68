//! Files that other people made, from the folder that `FIRECREST_CORPUS` names.

use super::*;
use std::path::PathBuf;

fn corpus(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let corpus = PathBuf::from(std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS"));
    let paths = walkdir::WalkDir::new(corpus.join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| {
            extensions.iter().any(|&extension| path.extension() == Some(extension.as_ref()))
        })
        .collect()
}

fn open(path: &std::path::Path, sheet: Option<&str>) -> (Loaded, String) {
    let single = firecrest_assets::load_file(&about(), path, sheet)
        .unwrap_or_else(|fault| panic!("{fault}"))
        .unwrap();
    (single.loaded, single.name)
}

fn only_picture(path: &std::path::Path) -> Pixels {
    let (loaded, name) = open(path, None);
    frames(&loaded, &name).remove(0)
}

/// The most that any channel of any pixel differs by.
fn difference(one: &Pixels, other: &Pixels) -> u8 {
    assert_eq!(one.size, other.size);
    let pairs = one.rgba.as_flattened().iter().zip(other.rgba.as_flattened());
    pairs.map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn every_ldtk_project_has_each_of_its_tiles_and_entities() {
    let projects = corpus("ldtk", &["ldtk"]);
    assert!(projects.len() > 10);
    for path in projects {
        let ((loaded, name), text) = (open(&path, None), std::fs::read_to_string(&path).unwrap());
        let world = loaded.content.map(Level::find(&name));
        let art =
            world.layers.iter().filter_map(|layer| layer.grid()).flat_map(|grid| grid.cells());
        let art = art.filter(|(_, cell)| world.tile(*cell).properties.get("value").is_none());
        let counts = ["\"src\":", "\"__pivot\":"].map(|key| text.matches(key).count());
        assert_eq!([art.count(), world.objects().count()], counts, "{path:?}");
    }
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn aseprite_frames_match_the_editors_pictures() {
    let mut compared = 0;
    for path in corpus("aseprite", &["aseprite", "ase"]) {
        let (loaded, name) = open(&path, None);
        for (index, frame) in frames(&loaded, &name).iter().enumerate() {
            let numbered = path.with_file_name(format!("{name}_{:02}.png", index + 1));
            let reference = [numbered, path.with_extension("png")]
                .into_iter()
                .take(if index == 0 { 2 } else { 1 })
                .find(|path| path.exists());
            // The other pictures are of a sheet, a tileset or a test of their makers' own.
            let Some(reference) = reference
                .map(|path| only_picture(&path))
                .filter(|picture| picture.size == frame.size)
            else {
                continue;
            };

            assert!(difference(frame, &reference) <= 2, "{path:?}, frame {index}");
            compared += 1;
        }
    }
    assert_eq!(compared, 24);
    let folder = corpus("aseprite/asefile", &["png"]).remove(0);
    for (file, layer, index, reference) in [
        ("layers_and_tags", "Layer 1", 2, "single_layer"),
        ("tilemap_multi", "Tilemap 1", 0, "tilemap_multi_map1"),
        ("tilemap_multi", "Tilemap 2", 0, "tilemap_multi_map2"),
    ] {
        let loaded = open(
            &folder.with_file_name(format!("{file}.aseprite")),
            Some(&format!("(layers: [{layer:?}])")),
        )
        .0;
        let alone = &frames(&loaded, &format!("{file}/{layer}"))[index];
        assert_eq!(
            difference(alone, &only_picture(&folder.with_file_name(format!("{reference}.png")))),
            0,
            "{reference}"
        );
    }
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn aseprite_frames_match_another_engines_screenshots() {
    let folder = corpus("aseprite/excalibur/unit", &["json"]).remove(0);
    for (file, shot) in [
        ("rgba-multi-animation", "rgba"),
        ("rgba-multi-layer", "rgba-layers"),
        ("grayscale-multi-animation", "grayscale"),
        ("grayscale-multi-layer", "grayscale-layers"),
        ("indexed-multi-layer", "index-layers"),
        ("indexed-no-alpha", "beetle-indexed-no-alpha"),
        ("hidden-layer", "hidden-layer"),
    ] {
        let frame = only_picture(&folder.with_file_name(format!("beetle-{file}.aseprite")));
        let shot = only_picture(&folder.with_file_name(format!("expected-{shot}.png")));
        let over_blue = |x, y| {
            let (own, blue) = (frame.at(x, y), shot.at(0, 0));
            [0, 1, 2, 3]
                .map(|n| own[n] + (u32::from(blue[n]) * u32::from(255 - own[3]) / 255) as u8)
        };
        assert!(difference(&Pixels::from_fn(frame.size, over_blue), &shot) <= 2, "{file}");
    }
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn an_atlas_gives_back_the_pictures_that_it_was_packed_from() {
    let mut compared = 0;
    for atlas in corpus("aseprite/json", &["json"]) {
        let ((loaded, name), folder) = (open(&atlas, None), atlas.with_file_name("assets"));
        for original in
            corpus("aseprite/json", &["png"]).into_iter().filter(|path| path.starts_with(&folder))
        {
            let is_it = |sprite: &&str| {
                original
                    .with_extension("")
                    .ends_with(sprite.trim_start_matches(&name).trim_start_matches('/'))
            };
            let sprite = loaded.content.sprite_names().into_iter().skip(1).find(is_it).unwrap();
            assert_eq!(
                difference(&frames(&loaded, sprite)[0], &only_picture(&original)),
                0,
                "{sprite}"
            );
            compared += 1;
        }
    }
    assert!(compared > 30);
}

/// The frames that a `.spr` file gives for a picture.
fn true_frames(picture: &str) -> Vec<Rect> {
    let mut frames = Vec::new();
    for text in corpus("sheets/opensurge", &["spr"])
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
    {
        for sprite in text
            .split("source_file")
            .filter(|sprite| sprite.trim_start().starts_with(&format!("\"images/{picture}.png\"")))
        {
            let pairs = |key| {
                let numbers: Vec<u32> = sprite
                    .split_once(key)
                    .unwrap()
                    .1
                    .split_whitespace()
                    .map_while(|word| word.parse().ok())
                    .collect();
                Vec::from_iter(numbers.chunks(2).map(UVec2::from_slice))
            };
            let (area, size) = (pairs("source_rect"), pairs("frame_size")[0]);
            let count = area[1] / size;
            let corners = (0..count.element_product())
                .map(|n| area[0] + uvec2(n % count.x, n / count.x) * size);
            frames.extend(corners.map(|corner| Rect::at(corner.as_vec2(), size.as_vec2())));
        }
    }
    frames
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn the_frames_that_are_found_are_the_true_ones() {
    let (mut all, mut exact) = (0, 0);
    for path in corpus("sheets/opensurge", &["png"]) {
        let ((loaded, name), sheet) = (open(&path, Some("(find: true)")), only_picture(&path));
        // A true frame has room around it, so what is compared is the rectangle around its pixels.
        let tight = |area: Rect| {
            let (low, high) = (area.min.as_uvec2(), area.max.as_uvec2().min(sheet.size));
            let points = (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| uvec2(x, y)));
            let painted =
                points.filter(|at| !matches!(sheet.at(at.x, at.y), [255, 0, 255, _] | [.., 0]));
            Rect::around(painted.map(|at| at.as_vec2()))
                .map(|around| Rect { max: around.max + 1.0, ..around })
        };
        let wanted: Vec<_> = true_frames(&name).into_iter().filter_map(tight).collect();
        let found = wanted
            .iter()
            .filter(|&&area| loaded.media.frames.iter().any(|frame| frame.area == area))
            .count();
        println!(
            "{name}: {found} of {} exactly, among {} found",
            wanted.len(),
            loaded.media.frames.len()
        );
        (all, exact) = (all + wanted.len(), exact + found);
    }
    assert!(all > 300 && exact * 100 >= all * 80, "{exact} of {all}");
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn a_sound_is_the_same_in_each_format() {
    let shape = |path: PathBuf| {
        let samples = open(&path, None).0.media.sounds[0].variations[0].clone();
        let power: f32 = samples.frames.iter().map(|frame| frame[0] * frame[0]).sum();
        (samples.length() as f32 / samples.rate as f32, power / samples.rate as f32)
    };
    for (folder, start, extensions) in
        [("audio/kenney", "laser1", &["ogg", "mp3"][..]), ("audio/rodio", "audacity", &["flac"])]
    {
        let is_it = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().starts_with(start);
        let shapes: Vec<_> =
            corpus(folder, extensions).into_iter().filter(is_it).map(shape).collect();
        let [one, other] = shapes[..] else { panic!("{shapes:?}") };
        assert!(one.0 == other.0 && (one.1 / other.1 - 1.0).abs() < 0.15, "{shapes:?}");
    }
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn every_sound_and_picture_opens_unless_it_is_meant_to_be_broken() {
    let paths = [
        corpus("audio", &["wav", "ogg", "mp3", "flac"]),
        corpus("png", &["png"]),
        corpus("sheets", &["png"]),
    ]
    .concat();
    assert!(paths.len() > 100);
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let result = load(&[(name, &std::fs::read(&path).unwrap())]);
        // PngSuite's broken files begin with an x.
        assert_eq!(result.is_err(), name.starts_with('x'), "{name}: {:?}", result.err());
    }
}
