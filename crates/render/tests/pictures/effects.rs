//! Blend modes, off-screen targets, masks, shaders and repeating pictures.

use super::*;

const ALL: Rect = Rect::new(0.0, 0.0, 64.0, 64.0);
const LEFT: Rect = Rect::new(0.0, 0.0, 32.0, 64.0);
const TILE: Sprite = Sprite::named("tile");
const OWN: Shader = Shader::named("own");

fn color([r, g, b, a]: [u8; 4]) -> Color {
    Color::rgba(r, g, b, a)
}

#[track_caller]
fn assert_near(found: [u8; 4], wanted: [u8; 4]) {
    assert!(
        found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 3),
        "{found:?} is not {wanted:?}"
    );
}

fn easel_with(shader: &str) -> Easel {
    Easel::new(64, 64, vec![("own.wgsl", shader.into()), ("tile.png", quarters(32))])
}

fn returning(expression: &str) -> String {
    format!("fn shade(pixel: Pixel) -> vec4f {{\n    return {expression};\n}}\n")
}

#[test]
fn each_blend_mode_follows_its_formula_for_every_kind_of_thing() {
    let (behind, front) = (color([100, 200, 50, 255]), color([128, 128, 255, 255]));
    let mut easel = Easel::new(64, 64, vec![("tile.png", png(64, 64, |_, _| WHITE))]);
    let things: [fn(&mut Canvas, Color); 4] = [
        |canvas, color| _ = canvas.rect(ALL, color),
        |canvas, color| _ = canvas.polygon(ALL.corners(), color),
        |canvas, color| _ = canvas.sprite(TILE, ALL.center()).tint(color),
        |canvas, color| {
            _ = canvas.text("I", ALL.center()).size(200.0).bold().centered().color(color)
        },
    ];
    let modes = [
        (Blend::Normal, [128, 128, 255, 255]),
        (Blend::Add, [228, 255, 255, 255]),
        (Blend::Multiply, [50, 100, 50, 255]),
        (Blend::Screen, [178, 228, 255, 255]),
        (Blend::Erase, [0; 4]),
    ];
    for (thing, (blend, wanted)) in
        things.into_iter().flat_map(|thing| modes.map(|mode| (thing, mode)))
    {
        let picture = easel.paint(|canvas| {
            canvas.background(behind);
            canvas.blended(blend, |canvas| thing(canvas, front));
            canvas.rect(Rect::new(0.0, 0.0, 4.0, 4.0), front);
        });
        assert_near(picture.at(32, 32), wanted);
        assert_near(picture.at(1, 1), [128, 128, 255, 255]);
    }
}

#[test]
fn a_target_shown_whole_is_the_same_as_drawing_directly_in_any_window() {
    let scene = |canvas: &mut Canvas| {
        canvas.sprite(TILE, vec2(20.3, 30.0)).rotate(0.4).depth(2.0);
        canvas.circle(vec2(40.0, 20.0), 15.0, color(RED).faded(0.5)).depth(1.0);
        canvas.clip(Some(LEFT));
        canvas.text("Hi!", vec2(14.0, 30.0));
        canvas.polygon([vec2(0.0, 0.0), vec2(60.0, 5.0), vec2(9.0, 20.0)], color(BLUE));
    };
    let mut easel = easel_with(&returning("pixel.color"));
    for window in [uvec2(64, 64), uvec2(200, 131), uvec2(50, 90)] {
        easel.renderer.resize(window);
        let direct = easel.paint(scene);
        let nested = easel.paint(|canvas| {
            let outer = canvas.offscreen(|canvas| {
                let inner = canvas.offscreen(scene);
                canvas.show(inner);
            });
            canvas.show(outer);
        });
        let shaded = easel.paint(|canvas| {
            scene(canvas);
            canvas.screen_shader(OWN, &[]);
        });
        for other in [nested, shaded] {
            other.rgba.iter().zip(&direct.rgba).for_each(|(&a, &b)| assert_near(a, b));
        }
    }
}

#[test]
fn a_white_sprite_gains_no_dark_rim_through_a_target() {
    let dot = png(32, 32, |x, y| {
        if uvec2(x, y).as_vec2().distance(Vec2::splat(16.0)) < 9.0 { WHITE } else { [0; 4] }
    });
    let picture = Easel::new(64, 64, vec![("tile.png", dot)]).paint(|canvas| {
        canvas.background(Color::WHITE);
        let target =
            canvas.offscreen(|canvas| _ = canvas.sprite(TILE, ALL.center()).scale(1.7).rotate(0.3));
        canvas.show(target).onto(ALL.grown(7.3));
    });
    assert!(picture.rgba.as_flattened().iter().all(|&channel| channel >= 254));
}

#[test]
fn a_target_can_be_cut_moved_faded_and_masked() {
    let mut easel = easel_with(&returning("pixel.color"));
    let tile = |canvas: &mut Canvas| canvas.panel(TILE, ALL, Color::WHITE);
    let picture = easel.paint(|canvas| {
        let target = canvas.offscreen(tile);
        canvas.show(target).part(Rect::new(32.0, 0.0, 32.0, 32.0)).onto(LEFT).opacity(0.5);
    });
    assert_eq!(quarters_of(&picture, ALL), [[0, 128, 0, 255], BLACK, [0, 128, 0, 255], BLACK]);

    easel.renderer.resize(uvec2(128, 64));
    let screen = ALL.moved(vec2(32.0, 0.0));
    let picture =
        easel.paint(|canvas| canvas.masked(|mask| _ = mask.rect(LEFT, color(BLUE)), tile));
    assert_eq!(quarters_of(&picture, screen), [RED, BLACK, BLUE, BLACK]);
    let picture = easel.paint(|canvas| {
        let (target, mask) =
            (canvas.offscreen(tile), canvas.offscreen(|mask| _ = mask.rect(LEFT, color(BLUE))));
        canvas.show(target).outside(mask);
    });
    assert_eq!(quarters_of(&picture, screen), [BLACK, GREEN, BLACK, WHITE]);
}

#[test]
fn a_target_from_an_earlier_frame_is_left_out() {
    let (mut easel, mut kept) = (easel_with(&returning("pixel.color")), None);
    easel
        .paint(|canvas| kept = Some(canvas.offscreen(|canvas| _ = canvas.rect(ALL, Color::WHITE))));
    let picture = easel.paint(|canvas| {
        canvas.show(kept.unwrap());
        let own = canvas.offscreen(|canvas| _ = canvas.show(kept.unwrap()));
        canvas.show(own);
    });
    assert_eq!(picture.at(9, 9), BLACK);
}

#[test]
fn a_shader_reads_the_picture_of_a_sprite_a_target_or_the_screen() {
    let mut easel = easel_with(&returning("picture(vec2f(1.0 - pixel.uv.x, pixel.uv.y))"));
    let tile = |canvas: &mut Canvas| canvas.panel(TILE, ALL, Color::WHITE);
    let ways: [&dyn Fn(&mut Canvas); 3] = [
        &|canvas| canvas.shaded(OWN, &[], tile),
        &|canvas| {
            let target = canvas.offscreen(tile);
            canvas.shaded(OWN, &[], |canvas| _ = canvas.show(target));
        },
        &|canvas| {
            canvas.screen_shader(OWN, &[]);
            tile(canvas);
        },
    ];
    for way in ways {
        assert_eq!(quarters_of(&easel.paint(way), ALL), [GREEN, RED, WHITE, BLUE]);
    }
    assert_eq!(easel.renderer.take_faults(), []);
}

#[test]
fn a_shader_has_the_whole_frame_of_a_sprite_that_is_mostly_clear() {
    let corner = png(64, 64, |x, y| if x < 24 && y < 24 { RED } else { [0; 4] });
    let files =
        vec![("own.wgsl", returning("picture(1.0 - pixel.uv)").into()), ("tile.png", corner)];
    let picture = Easel::new(64, 64, files)
        .paint(|canvas| canvas.shaded(OWN, &[], |canvas| _ = canvas.sprite(TILE, ALL.center())));
    assert_eq!(around(&picture, |pixel| pixel[0] > 128), Some(Rect::new(40.0, 40.0, 24.0, 24.0)));
}

#[test]
fn a_shader_gets_its_parameters_its_place_and_its_size() {
    let mut easel = easel_with(&returning(
        "vec4f(pixel.params[7], pixel.at.x / 64.0, pixel.size.x / 64.0, 1.0)",
    ));
    easel.renderer.resize(uvec2(256, 128));
    let picture = easel.paint(|canvas| {
        for (area, last) in [(LEFT, 0.2), (Rect::new(48.0, 0.0, 16.0, 64.0), 0.8)] {
            canvas.shaded(OWN, &[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, last], |canvas| {
                _ = canvas.rect(area, Color::WHITE)
            });
        }
    });
    assert_near(picture.at(64 + 32, 60), [51, 64, 128, 255]);
    assert_near(picture.at(64 + 112, 60), [204, 223, 64, 255]);
}

#[test]
fn a_faulty_shader_is_told_once_with_its_line_and_the_game_is_drawn_without_it() {
    let unwanted_binding =
        format!("@group(3) @binding(0) var<uniform> own: vec4f;\n{}", returning("own"));
    let cases = [
        (returning("pixel.colour"), "line 2, column 18", "colour"),
        (
            returning("pixel.color").replace(';', "").replace('\n', "\r\n"),
            "line 3, column 1",
            "expected `;`",
        ),
        (returning("pixel.uv"), "line 2, column 12", "vec"),
        (returning("pixel.color").replace('}', ""), "line 4, column 1", "expected"),
        (returning("pixel.color").replace("shade", "main"), "line 1, column 1", "no `fn shade"),
        (String::new(), "line 1, column 1", "no `fn shade"),
        (unwanted_binding, "", "the graphics driver refuses it"),
    ];
    for (source, place, problem) in cases {
        let mut easel = easel_with(&source);
        for _ in 0..2 {
            let picture = easel.paint(|canvas| {
                canvas.screen_shader(OWN, &[]);
                canvas.shaded(OWN, &[], |canvas| canvas.panel(TILE, ALL, Color::WHITE));
            });
            assert_eq!(quarters_of(&picture, ALL), [RED, GREEN, BLUE, WHITE]);
        }
        let faults = easel.renderer.take_faults();
        let [fault] = &faults[..] else { panic!("{source}: {faults:?}") };
        assert_eq!((&*fault.file, &*fault.place), ("own.wgsl", place), "{fault}");
        assert!(fault.problem.contains(problem), "{fault}");
    }
}

#[test]
fn a_repeating_picture_fills_its_area_without_seams_however_far_it_has_scrolled() {
    let (mut easel, mut random) =
        (Easel::new(64, 64, vec![("tile.png", png(13, 9, |_, _| GREEN))]), Random::new(1));
    let area = Rect::new(8.0, 16.0, 48.0, 32.0);
    for reach in [1.0, 100.0, 1e6].repeat(20) {
        let picture = easel.paint(|canvas| canvas.repeat(TILE, area, random.direction() * reach));
        assert_eq!(around(&picture, |pixel| pixel != BLACK), Some(area));
        assert_eq!(picture.rgba.iter().filter(|&&pixel| pixel == GREEN).count(), 48 * 32);
    }
    let mut easel = easel_with("");
    let picture = easel.paint(|canvas| canvas.parallax(vec2(32.0, 0.0), &[(TILE, ALL, 0.5)]));
    assert_eq!(quarters_of(&picture, Rect::new(0.0, 0.0, 32.0, 32.0)), [GREEN, RED, WHITE, BLUE]);
}
