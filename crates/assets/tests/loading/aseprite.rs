//! Aseprite files, which these tests write by its specification.

use super::*;
use std::io::Write;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREY: [u8; 4] = [128, 128, 128, 255];
const CLEAR: [u8; 4] = [0; 4];

fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as i16).to_le_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as i32]), text.into()].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn chunk(kind: i32, parts: &[Vec<u8>]) -> Vec<u8> {
    [longs(&[parts.concat().len() as u32 + 6]), words(&[kind]), parts.concat()].concat()
}

/// Its flags, kind, level, blend mode and opacity.
fn layer(name: &str, [flags, kind, level, mode, opacity]: [i32; 5]) -> Vec<u8> {
    chunk(0x2004, &[words(&[flags, kind, level, 0, 0, mode, opacity, 0]), text(name), longs(&[0])])
}

fn cel(layer: i32, x: i32, lift: i32, kind: i32, rest: Vec<u8>) -> Vec<u8> {
    chunk(0x2005, &[words(&[layer, x, 0]), vec![255], words(&[kind, lift]), vec![0; 5], rest])
}

fn dot(layer: i32, x: i32, lift: i32, color: [u8; 4]) -> Vec<u8> {
    cel(layer, x, lift, 2, [words(&[1, 1]), packed(&color)].concat())
}

/// Two pixels wide and one tall. Each frame shows for 100 ms longer than the last.
fn file(flags: u32, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes =
        [longs(&[0]), words(&[0xa5e0, frames.len() as i32, 2, 1, 32]), longs(&[flags])].concat();
    bytes.resize(128, 0);
    for (number, chunks) in (1..).zip(frames) {
        bytes.extend(chunk(
            0xf1fa,
            &[words(&[chunks.len() as i32, 100 * number, 0, 0, 0]), chunks.concat()],
        ));
    }
    bytes
}

fn pixels(bytes: &[u8], sheet: &str, name: &str) -> Vec<Vec<[u8; 4]>> {
    let loaded = load(&[("a.aseprite", bytes), ("a.sheet.ron", sheet.as_bytes())]).unwrap();
    frames(&loaded, name).into_iter().map(|frame| frame.rgba).collect()
}

#[test]
fn layers_are_painted_as_they_show_in_the_editor() {
    let layers = vec![
        layer("Body", [1, 0, 0, 0, 255]),
        layer("Shade", [1, 0, 0, 1, 255]),
        layer("Extras", [0, 1, 0, 0, 255]),
        layer("Hat", [1, 0, 1, 0, 255]),
        layer("Tracing", [65, 0, 0, 0, 255]),
    ];
    let first = [
        layers,
        vec![dot(0, 0, 0, RED), dot(1, 0, 0, GREY), dot(3, 1, 0, RED), dot(4, 1, 0, GREY)],
    ]
    .concat();
    let bytes = file(1, &[first, vec![cel(0, 0, 1, 1, words(&[0])), dot(1, 0, 0, GREY)]]);
    assert_eq!(pixels(&bytes, "()", "a"), [[[128, 0, 0, 255], CLEAR], [RED, CLEAR]]);
    assert_eq!(
        pixels(&bytes, r#"(layers: ["extras"])"#, "a/extras"),
        [[CLEAR, RED], [CLEAR, CLEAR]]
    );
    let unknown = faults(load(&[("a.ase", &bytes), ("a.sheet.ron", br#"(layers: ["Hatt"])"#)]));
    assert_eq!(
        unknown,
        ["a.sheet.ron: layers: there is no layer named \"Hatt\" Did you mean \"Hat\"?"]
    );
}

#[test]
fn a_groups_opacity_counts_only_where_the_file_says_so() {
    let chunks = vec![
        layer("Both", [1, 1, 0, 0, 128]),
        layer("A", [1, 0, 1, 0, 255]),
        layer("B", [1, 0, 1, 0, 255]),
        dot(1, 0, 0, GREY),
        dot(2, 0, 0, RED),
    ];
    let painted =
        [1, 3].map(|flags| pixels(&file(flags, std::slice::from_ref(&chunks)), "()", "a")[0][0]);
    assert_eq!(painted, [RED, [128, 0, 0, 128]]);
}

#[test]
fn a_tilemaps_tiles_are_flipped() {
    let tiles = packed(&[CLEAR, CLEAR, RED, GREY].concat());
    let tileset = chunk(
        0x2023,
        &[
            longs(&[0, 2, 2]),
            words(&[2, 1]),
            vec![0; 16],
            text(""),
            longs(&[tiles.len() as u32]),
            tiles,
        ],
    );
    let map = |cell| {
        cel(
            0,
            0,
            0,
            3,
            [
                words(&[1, 1, 32]),
                longs(&[0xfff, 1 << 31, 1 << 30, 1 << 29]),
                vec![0; 10],
                packed(&longs(&[cell])),
            ]
            .concat(),
        )
    };
    let bytes =
        file(1, &[vec![tileset, layer("Map", [1, 2, 0, 0, 255]), map(1)], vec![map(1 | 1 << 31)]]);
    assert_eq!(pixels(&bytes, "()", "a"), [[RED, GREY], [GREY, RED]]);
    survives_damage("a.aseprite", &bytes, &[]);
}

fn animated() -> Vec<u8> {
    let tag = |name, way: u8, passes| {
        [words(&[0, 2]), vec![way], words(&[passes]), vec![0; 10], text(name)].concat()
    };
    let tags = chunk(
        0x2018,
        &[
            words(&[4]),
            vec![0; 8],
            tag("back", 1, 0),
            tag("sway", 2, 0),
            tag("twice", 0, 2),
            tag("flick", 3, 2),
        ],
    );
    let hitbox =
        chunk(0x2022, &[longs(&[2, 0, 0]), text("Hitbox"), longs(&[0, 0, 0, 1, 1, 2, 0, 0, 0, 0])]);
    let pivot = chunk(0x2022, &[longs(&[1, 2, 0]), text("pivot"), longs(&[0, 1, 0, 1, 1, 1, 1])]);
    let frame = |shade| vec![dot(0, 0, 0, [shade, 0, 0, 255])];
    file(
        1,
        &[
            [vec![layer("Body", [1, 0, 0, 0, 255]), tags, hitbox, pivot], frame(0)].concat(),
            frame(1),
            frame(2),
        ],
    )
}

#[test]
fn tags_play_in_their_direction_with_their_frames_times() {
    let loaded = load(&[("a.aseprite", &animated()), ("a.png", &png(9, 9))]).unwrap();
    let played = |name: &str| {
        let order: Vec<_> = frames(&loaded, name).iter().map(|frame| frame.rgba[0][0]).collect();
        let animation = loaded.content.frames(Sprite::find(name)).unwrap();
        (order, (animation.seconds() * 10.0).round(), animation.once)
    };
    assert_eq!(played("a/back"), (vec![2, 1, 0], 6.0, false));
    assert_eq!(played("a/sway"), (vec![0, 1, 2, 1], 8.0, false));
    assert_eq!(played("a/twice"), (vec![0, 1, 2, 0, 1, 2], 12.0, true));
    assert_eq!(played("a/flick"), (vec![2, 1, 0, 1, 2], 11.0, true));
}

#[test]
fn a_slice_is_a_sprite_and_a_rectangle_from_the_pivot() {
    let loaded = load(&[("a.aseprite", &animated())]).unwrap();
    let hitbox = |seconds| loaded.content.slice(Sprite::named("a/back"), "hitbox", seconds);
    assert_eq!([0.1, 0.4].map(hitbox), [None, Some(Rect::new(-2.0, -1.0, 1.0, 1.0))]);
    assert_eq!(
        Vec::from_iter(frames(&loaded, "a/Hitbox").iter().map(|frame| frame.size)),
        [UVec2::ONE; 2]
    );
}

#[test]
fn bombs_and_damage_are_refused() {
    let giant = cel(0, 0, 0, 2, [words(&[65_535, 65_535]), packed(&vec![0; 1 << 20])].concat());
    let found = fault(load(&[("a.ase", &file(1, &[vec![layer("A", [1, 0, 0, 0, 255]), giant]]))]));
    assert!(found.starts_with("a.ase: frame 1: a cel has more than 67 million pixels"), "{found}");
    survives_damage("a.aseprite", &animated(), &[]);
}
