//! Sheets that people download: with key colours, gaps, or no grid at all.

use super::*;

const PINK: [u8; 4] = [255, 0, 255, 255];

fn painted(areas: &[Rect]) -> Vec<u8> {
    let is_painted = |x, y| areas.iter().any(|area| area.contains(uvec2(x, y).as_vec2() + 0.5));
    encoded(image::RgbaImage::from_fn(200, 120, |x, y| {
        if is_painted(x, y) { [9, 9, 9, 255] } else { PINK }.into()
    }))
}

fn cut(picture: &[u8], sheet: &str) -> (Vec<Rect>, Loaded) {
    let loaded = load(&[("a.png", picture), ("a.sheet.ron", sheet.as_bytes())]).unwrap();
    (loaded.media.frames.iter().map(|frame| frame.area).collect(), loaded)
}

#[test]
fn a_grid_may_have_a_margin_gaps_and_a_key_colour() {
    let (areas, loaded) = cut(
        &painted(&[Rect::new(2.0, 2.0, 1.0, 1.0)]),
        r##"(grid: (60, 50), margin: 2, spacing: 9, key: "#Ff00fF")"##,
    );
    assert_eq!((areas.len(), areas[5]), (6, Rect::new(140.0, 61.0, 60.0, 50.0)));
    assert_eq!(frames(&loaded, "a")[0].rgba[..2], [[9, 9, 9, 255], [0; 4]]);
}

#[test]
fn uneven_frames_are_found_in_reading_order_with_their_loose_parts() {
    for seed in 0..20 {
        let (mut random, mut bodies, mut hats) = (Random::new(seed), Vec::new(), Vec::new());
        for index in 0..15 {
            let size = vec2(random.range(18.0..30.0), random.range(20.0..30.0)).floor();
            let body = Rect::at(
                uvec2(index % 5 * 39 + 2, index / 5 * 39 + 38).as_vec2() - size.y * Vec2::Y,
                size,
            );
            bodies.push(body);
            hats.push(if random.below(3) == 0 {
                Rect::at(body.min + vec2(4.0, -4.0), vec2(6.0, 2.0))
            } else {
                body
            });
        }
        let (areas, loaded) = cut(&painted(&[&bodies[..], &hats].concat()), "(find: true)");
        assert_eq!(
            areas,
            Vec::from_iter(bodies.iter().zip(hats).map(|(body, hat)| body.union(hat))),
            "seed {seed}"
        );
        assert!(frames(&loaded, "a").iter().all(|frame| !frame.rgba.contains(&PINK)));
    }
}

#[test]
fn frames_that_touch_are_parted_at_the_neck() {
    let mut areas: Vec<_> =
        (0..6).map(|n| Rect::new(5.0 + 30.0 * n as f32, 5.0, 20.0, 20.0)).collect();
    areas.extend([Rect::new(5.0, 26.0, 20.0, 20.0), Rect::new(9.0, 25.0, 1.0, 1.0)]);
    let found = cut(&painted(&areas), "(find: true)").0;
    assert_eq!((&found[..6], found[6], found.len()), (&areas[..6], areas[6].union(areas[7]), 7));
}

#[test]
fn a_jpeg_is_turned_as_its_camera_says_and_refused_if_it_is_cut() {
    use image::ImageEncoder;
    let mut bytes = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    // One entry: the orientation is 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".into(),
        )
        .unwrap();
    encoder.write_image(&[200; 32 * 16], 32, 16, image::ExtendedColorType::L8).unwrap();
    let photo = &frames(&load(&[("a.JPG", &bytes)]).unwrap(), "a")[0];
    assert_eq!((photo.size, photo.at(3, 3)), (uvec2(16, 32), [200, 200, 200, 255]));
    assert!(fault(load(&[("a.jpeg", &bytes[..bytes.len() - 4])])).contains("cut short"));
}

#[test]
fn a_sheets_slips_are_all_faults() {
    let found = |sheet: &str| {
        faults(load(&[
            ("a.png", &png(4, 4)),
            ("a.sheet.ron", sheet.as_bytes()),
            ("a/run.png", &png(4, 4)),
        ]))
    };
    assert_eq!(found(r#"(animations: {"x": (frames: [1]), "y": (frames: [])})"#).len(), 2);
    for (sheet, said) in [
        (r#"(animations: {"run": (frames: [0])})"#, "the same name, \"a/run\", as a part of a.png"),
        (r#"(animations: {"x": (frames: [0]), "x": (frames: [0])})"#, "\"x\" is there twice"),
        ("(anchor: (16, 32))", "not in pixels"),
    ] {
        assert!(found(sheet)[0].contains(said), "{:?}", found(sheet));
    }
}
