use super::*;

/// Of which the part from (1, 1), 3 by 2, is painted.
fn original(x: u32, y: u32) -> [u8; 4] {
    if (1..4).contains(&x) && (1..3).contains(&y) { [x as u8, y as u8, 0, 255] } else { [0; 4] }
}

/// That part at (0, 0), and again a quarter turn clockwise at (4, 0).
fn packed() -> Vec<u8> {
    let part = image::RgbaImage::from_fn(3, 2, |x, y| original(x + 1, y + 1).into());
    let mut atlas = image::RgbaImage::new(6, 3);
    image::imageops::replace(&mut atlas, &part, 0, 0);
    image::imageops::replace(&mut atlas, &image::imageops::rotate90(&part), 4, 0);
    encoded(atlas)
}

const TRIMMED: &str = r#""spriteSourceSize":{"x":1,"y":1,"w":3,"h":2},"sourceSize":{"w":5,"h":4}"#;

fn by_name() -> String {
    format!(
        r#"{{"frames":{{"walk_10.png":{{"frame":{{"x":4,"y":0,"w":3,"h":2}},"rotated":true,{TRIMMED},"pivot":{{"x":0.2,"y":1}}}},
        "walk_9.png":{{"frame":{{"x":0,"y":0,"w":3,"h":2}},{TRIMMED}}}}},"meta":{{"image":"packed.png"}}}}"#
    )
}

#[test]
fn every_form_gives_back_the_frames_that_were_trimmed_and_turned() {
    let list = format!(
        r#"[{{"filename":"walk_10","frame":{{"x":4,"y":0,"w":3,"h":2}},"rotated":true,{TRIMMED},"anchor":{{"x":0.2,"y":1}}}},
        {{"filename":"walk_9","frame":{{"x":0,"y":0,"w":3,"h":2}},{TRIMMED}}}]"#
    );
    let starling = r#"<TextureAtlas imagePath="renamed.png">
        <SubTexture name="walk_10.png" x="4" y="0" width="2" height="3" rotated="true"
            frameX="-1" frameY="-1" frameWidth="5" frameHeight="4" pivotX="1" pivotY="4"/>
        <SubTexture name="walk_9.png" x="0" y="0" width="3" height="2" frameX="-1" frameY="-1" frameWidth="5" frameHeight="4"/></TextureAtlas>"#;
    let short = r#"<TextureAtlas imagePath="packed.png"><sprite n="walk_10.png" x="4" y="0" w="2" h="3" r="y" oX="1" oY="1" oW="5" oH="4" pX="0.2" pY="1"/>
        <sprite n="walk_9.png" x="0" y="0" w="3" h="2" oX="1" oY="1" oW="5" oH="4"/></TextureAtlas>"#;
    let forms = [
        ("hero.json", by_name(), "packed.png"),
        ("hero.JSON", format!("\u{feff}{{\"frames\":{list}}}"), "hero.png"),
        (
            "hero.json",
            format!(
                r#"{{"textures":[{{"image":"art\\packed.png","frames":{list}}}],"meta":{{}}}}"#
            ),
            "art/packed.png",
        ),
        ("hero.xml", starling.into(), "hero.png"),
        ("hero.xml", short.into(), "packed.png"),
    ];
    for (path, text, picture) in forms {
        let loaded = load(&[(path, text.as_bytes()), (picture, &packed())]).unwrap();
        assert_eq!(
            loaded.content.sprite_names(),
            ["hero", "hero/walk", "hero/walk_10", "hero/walk_9"],
            "{text}"
        );
        assert_eq!(
            frames(&loaded, "hero/walk"),
            vec![Pixels::from_fn(uvec2(5, 4), original); 2],
            "{text}"
        );
        let pivots = loaded
            .content
            .frames(Sprite::named("hero/walk"))
            .unwrap()
            .frames
            .iter()
            .map(|&frame| loaded.content.frame(frame).pivot);
        assert_eq!(Vec::from_iter(pivots), [vec2(2.5, 2.0), vec2(1.0, 4.0)], "{text}");
    }
}

#[test]
fn aseprites_export_keeps_its_order_times_tags_and_panels() {
    let text = br#"{"frames":{"b 9.ase":{"frame":{"x":0,"y":0,"w":4,"h":4},"duration":250},"b 10.ase":{"frame":{"x":4,"y":0,"w":4,"h":4},"duration":500}},
        "meta":{"frameTags":[{"name":"fall","from":0,"to":1,"direction":"reverse","repeat":"1"}],
        "slices":[{"name":"box","keys":[{"frame":0,"bounds":{"x":0,"y":0,"w":3,"h":4},"center":{"x":0,"y":1,"w":2,"h":2}}]}]}}"#;
    let loaded =
        load(&[("b.json", text), ("b.png", &png(8, 4)), ("settings.json", b"{}")]).unwrap();
    let animation = |name| loaded.content.frames(Sprite::named(name)).unwrap();
    assert_eq!(loaded.content.sprite_names(), ["b", "b/box", "b/fall"]);
    assert_eq!((&animation("b/fall").ends[..], animation("b/fall").once), (&[0.5, 0.75][..], true));
    assert_eq!(loaded.content.frame(animation("b/box").slices.unwrap()[8]).size, Vec2::ONE);
}

#[test]
fn a_faulty_atlas_names_its_place() {
    for (from, to, said) in [
        ("packed.png", "Packed.png", "its image: \"Packed.png\" is really spelled"),
        ("\"x\":4", "\"x\":5", "frame \"walk_10.png\": it is empty, or does not fit"),
        ("\"w\":5", "\"w\":500000000", "frame \"walk_10.png\": the picture is 500000000 by 4"),
        (
            "\"meta\"",
            r#""animations":{"go":["walk_8.png"]},"meta""#,
            "animation \"go\": there is no frame named",
        ),
    ] {
        let fault = fault(load(&[
            ("hero.json", by_name().replace(from, to).as_bytes()),
            ("packed.png", &packed()),
        ]));
        assert!(fault.starts_with(&format!("hero.json: {said}")), "{fault}");
    }
    survives_damage("hero.json", by_name().as_bytes(), &[("packed.png", &packed())]);
}
