use super::*;

const A: Sprite = Sprite::named("a");
const B: Sprite = Sprite::named("b");

#[test]
fn sprites_flip_turn_tint_and_anchor() {
    let mut easel = Easel::new(32, 32, vec![("a.png", quarters(32))]);
    let (screen, middle) = (Rect::new(0.0, 0.0, 32.0, 32.0), Vec2::splat(16.0));
    let mut seen = |draw: &dyn Fn(&mut Canvas)| quarters_of(&easel.paint(draw), screen);
    assert_eq!(seen(&|c| drop(c.sprite(A, middle))), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(seen(&|c| c.sprites(A, [middle])), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(seen(&|c| drop(c.sprite(A, middle).flip_x(true))), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(seen(&|c| drop(c.sprite(A, middle).flip_y(true))), [BLUE, WHITE, RED, GREEN]);
    assert_eq!(
        seen(&|c| drop(c.sprite(A, middle).rotate(math::PI / 2.0))),
        [BLUE, RED, WHITE, GREEN]
    );
    assert_eq!(
        seen(&|c| drop(c.sprite(A, middle).tint(Color::hex(0xff0000)))),
        [RED, BLACK, BLACK, RED]
    );
    assert_eq!(seen(&|c| drop(c.sprite(A, middle).anchor(Vec2::ZERO))), [BLACK, BLACK, BLACK, RED]);
    assert_eq!(seen(&|c| drop(c.sprite(A, middle * 2.0).scale(2.0))), [RED; 4]);
    assert_eq!(seen(&|c| drop(c.sprite(A, middle).opacity(0.2)))[3], [51, 51, 51, 255]);
}

#[test]
fn uneven_frames_animate_on_their_pivots() {
    let sheet = r#"(frames: [(x: 0, y: 0, width: 4, height: 8, pivot: (0, 8)), (x: 4, y: 0, width: 12, height: 6, pivot: (2, 6))],
        animations: { "run": (frames: [0, 1], fps: 2) })"#;
    let mut easel = Easel::new(
        32,
        32,
        vec![
            ("a.png", png(16, 8, |x, _| if x < 4 { RED } else { BLUE })),
            ("a.sheet.ron", sheet.into()),
        ],
    );
    for (seconds, color, area) in
        [(0.0, RED, [10, 12, 4, 8]), (0.6, BLUE, [8, 14, 12, 6]), (1.1, RED, [10, 12, 4, 8])]
    {
        let picture =
            easel.paint(|c| drop(c.sprite(Sprite::named("a/run"), vec2(10.0, 20.0)).time(seconds)));
        let [x, y, width, height] = area.map(|n| n as f32);
        assert_eq!(around(&picture, |pixel| pixel == color), Some(Rect::new(x, y, width, height)));
        assert_eq!(around(&picture, |pixel| pixel != color && pixel != BLACK), None);
    }
}

#[test]
fn a_panel_stretches_only_its_middle() {
    let framed =
        png(12, 12, |x, y| if (3..9).contains(&x) && (2..8).contains(&y) { BLUE } else { RED });
    let mut easel = Easel::new(
        100,
        60,
        vec![("a.png", framed), ("a.sheet.ron", b"(nine_slice: (3, 2, 3, 4))".into())],
    );
    let area = Rect::new(5.0, 5.0, 90.0, 50.0);
    let picture = easel.paint(|c| c.panel(A, area, Color::WHITE));
    assert_eq!(around(&picture, |pixel| pixel == RED), Some(area));
    assert_eq!(
        around(&picture, |pixel| pixel != RED && pixel != BLACK),
        Some(Rect::new(8.0, 7.0, 84.0, 44.0))
    );
}

#[test]
fn still_pixel_sprites_keep_their_distance_through_an_eased_pan() {
    let mut easel = Easel::new(
        100,
        40,
        vec![("a.png", png(5, 5, |_, _| RED)), ("b.png", png(4, 4, |_, _| BLUE))],
    );
    easel.about = easel.about.clone().pixel_art();
    for (window, zoom) in [(100, 1.0), (300, 1.0), (333, 1.37)] {
        easel.renderer.resize(uvec2(window, window));
        let mut camera =
            Camera::new(Rect::new(0.0, 0.0, 100.0, 40.0), vec2(-9.0, -3.0)).zoomed(zoom);
        let mut seen: Vec<_> = (1..=60u32)
            .map(|tick| {
                camera.follow(&tick, vec2(11.3, 4.1));
                let picture = easel.paint(|c| {
                    c.camera(&camera);
                    c.sprite(A, vec2(-10.3, 0.5));
                    c.sprite(B, vec2(12.77, 1.2)).flip_x(true);
                });
                let [a, b] =
                    [RED, BLUE].map(|color| around(&picture, |pixel| pixel == color).unwrap());
                (a.min, b.moved(-a.min), a.size())
            })
            .collect();
        assert!(seen[0].0.distance(seen[59].0) > 10.0, "it pans");
        seen.dedup_by_key(|frame| (frame.1, frame.2));
        assert_eq!(seen.len(), 1, "{seen:?}");
    }
}

#[test]
fn a_white_sprite_has_no_dark_rim() {
    let disc = png(40, 40, |x, y| {
        if uvec2(x, y).as_vec2().distance(Vec2::splat(19.5)) < 15.0 { WHITE } else { [0; 4] }
    });
    let spin = |canvas: &mut Canvas, background| {
        canvas.background(background);
        for (index, scale) in [0.11, 0.3, 0.77, 1.0, 2.6].into_iter().enumerate() {
            canvas
                .sprite(A, vec2(20.3 + 35.0 * index as f32, 50.6))
                .scale(scale)
                .rotate(0.4 + scale);
        }
    };
    let is_dark = |pixel: [u8; 4]| pixel.iter().any(|&channel| channel < 254);
    let mut easel = Easel::new(220, 100, vec![("a.png", disc)]);
    assert_eq!(around(&easel.paint(|c| spin(c, Color::WHITE)), is_dark), None);

    let off_screen = easel.paint(|c| spin(c, Color::CLEAR));
    assert!(
        around(&off_screen, |pixel| (20..230).contains(&pixel[3])).is_some(),
        "it has soft edges"
    );
    let mut second = Easel::new(220, 100, vec![("a.png", firecrest_render::png(&off_screen))]);
    assert_eq!(around(&second.paint(|c| spin(c, Color::WHITE)), is_dark), None);
}

#[test]
fn layers_and_depths_decide_what_is_in_front_and_ties_keep_their_order() {
    let mut easel =
        Easel::new(8, 8, vec![("a.png", png(8, 8, |_, _| RED)), ("b.png", png(8, 8, |_, _| BLUE))]);
    let (at, green) = (Vec2::splat(4.0), Color::hex(0x00ff00));
    let mut front = |draw: &dyn Fn(&mut Canvas)| easel.paint(draw).at(4, 4);
    for _ in 0..100 {
        let crowd = |c: &mut Canvas| {
            (0..500).for_each(|i| drop(c.sprite(if i == 499 { B } else { A }, at).depth(3.0)))
        };
        assert_eq!(front(&crowd), BLUE);
    }
    let sorted = |c: &mut Canvas| {
        c.sprite(A, at).depth(2.0);
        c.rect(c.screen, green).depth(1.0);
        c.sprite(B, at).depth(-5.0);
    };
    assert_eq!(front(&sorted), RED);
    assert_eq!(
        front(&|c| {
            sorted(c);
            c.rect(c.screen, green).depth(2.0);
        }),
        GREEN
    );
    assert_eq!(
        front(&|c| {
            sorted(c);
            c.sprite(B, at);
            c.sprite(A, at).depth(99.0);
        }),
        BLUE,
        "what has no depth follows them all"
    );
    assert_eq!(
        front(&|c| {
            c.layer(1);
            c.sprite(B, at);
            c.layer(-1);
            sorted(c);
            c.layer(0);
            c.sprite(A, at);
        }),
        BLUE
    );
    assert_eq!(
        front(&|c| {
            c.hud();
            c.sprite(B, at);
            c.camera(&Camera::new(c.screen, at));
            c.sprite(A, at);
        }),
        BLUE
    );
}

#[test]
fn what_is_off_screen_or_not_a_number_is_skipped() {
    let mut easel = Easel::new(64, 64, vec![("a.png", quarters(16))]);
    let places = [vec2(-7.0, 32.0), vec2(-9.0, 32.0), vec2(32.0, 73.0), Vec2::NAN, Vec2::INFINITY];
    let picture = easel.paint(|c| {
        c.sprites(A, places.repeat(300));
        places.into_iter().for_each(|at| drop(c.sprite(A, at)));
        c.sprite(A, vec2(90.0, 32.0)).scale(4.0);
        c.sprite(A, vec2(32.0, 32.0)).rotate(f32::NAN);
    });
    assert_eq!((easel.list.stamps.len(), easel.list.quads.len()), (301, 1));
    assert_eq!((picture.at(0, 28), picture.at(63, 8), picture.at(32, 32)), (GREEN, RED, BLACK));
}

#[test]
fn a_drawing_stays_sharp_when_the_window_grows_and_a_shrunken_picture_does_not_sparkle() {
    let svg = r##"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h10v20H0z" fill="#fff"/></svg>"##;
    let stripes = png(256, 256, |x, _| if x % 2 == 0 { WHITE } else { BLACK });
    let mut easel = Easel::new(20, 20, vec![("a.svg", svg.into()), ("b.png", stripes)]);
    let shrunk = easel.paint(|c| drop(c.sprite(B, Vec2::splat(10.3)).scale(0.137)));
    assert_eq!(around(&shrunk, |pixel| pixel[0].abs_diff(128) > 2), None);

    easel.renderer.resize(uvec2(160, 160));
    let large = easel.paint(|c| drop(c.sprite(A, Vec2::splat(10.0))));
    assert_eq!((large.at(79, 80), large.at(80, 80)), (WHITE, BLACK));
}

#[test]
fn many_large_pictures_spread_over_pages() {
    let names: Vec<String> = (0..7).map(|i| format!("{i}.png")).collect();
    let color = |i: usize| [i as u8 * 30, 200, 0, 255];
    let files = names.iter().enumerate().map(|(i, name)| {
        (name.as_str(), png(if i == 3 { 2500 } else { 1200 }, 1100, |_, _| color(i)))
    });
    let mut easel = Easel::new(70, 10, files.collect());
    for size in [10.0, 3000.0] {
        let picture = easel.paint(|c| {
            for i in 0..7 {
                c.sprite(Sprite::find(&i.to_string()), vec2(i as f32 * 10.0, 0.0))
                    .anchor(Vec2::ZERO)
                    .size(Vec2::splat(size));
            }
        });
        (0..7).for_each(|i| assert_eq!(picture.at(i as u32 * 10 + 5, 5), color(i)));
    }
}
