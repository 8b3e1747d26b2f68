//! Models, lights, shadows, fog and billboards.

use super::*;
use base64::prelude::{BASE64_STANDARD, Engine};
use firecrest_render::SceneCounts;
use serde_json::{Value, json};

const ALL: Rect = Rect::new(0.0, 0.0, 64.0, 64.0);

/// Looking along -z, so that x and y from -4 to 4 fill the picture at z = 0: eight pixels to a unit.
fn front() -> Camera3 {
    Camera3::new(Vec3::Z * 4.0, Vec3::NEG_Z)
}

fn is_lit(pixel: [u8; 4]) -> bool {
    pixel[..3].iter().any(|&channel| channel > 128)
}

/// A white, unlit square from (0, 0) to (1, 1), on the second of two nodes. Accessors from 2 on hold `more`.
fn square(more: &[(&str, &[f32])], change: impl FnOnce(&mut Value)) -> Easel {
    let own: [(&str, &[f32]); 2] = [
        ("VEC3", &[0., 0., 0., 1., 0., 0., 0., 1., 0., 1., 1., 0.]),
        ("VEC2", &[0., 1., 1., 1., 0., 0., 1., 0.]),
    ];
    let mut file = json!({
        "asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": [],
        "nodes": [{"children": [1]}, {"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [{"extensions": {"KHR_materials_unlit": {}}}],
        "images": [{"uri": "tile.png"}], "textures": [{"source": 0}],
    });
    for (index, (kind, numbers)) in own.iter().chain(more).enumerate() {
        let bytes: &[u8] = bytemuck::cast_slice(numbers);
        let count = numbers.len() / kind[3..].parse().unwrap_or(1);
        let mut add = |list: &str, item| file[list].as_array_mut().unwrap().push(item);
        add(
            "buffers",
            json!({"byteLength": bytes.len(), "uri": format!("data:;base64,{}", BASE64_STANDARD.encode(bytes))}),
        );
        add("bufferViews", json!({"buffer": index, "byteLength": bytes.len()}));
        add(
            "accessors",
            json!({"bufferView": index, "componentType": 5126, "count": count, "type": kind}),
        );
    }
    change(&mut file);
    let bumps = png(2, 2, |_, _| [128, 218, 218, 255]);
    Easel::new(
        64,
        64,
        vec![
            ("square.gltf", file.to_string().into()),
            ("tile.png", quarters(64)),
            ("bumps.png", bumps),
        ],
    )
}

fn animation(node: u32, path: &str, interpolation: &str) -> Value {
    json!([{"name": "go", "channels": [{"sampler": 0, "target": {"node": node, "path": path}}],
        "samplers": [{"input": 2, "output": 3, "interpolation": interpolation}]}])
}

/// The part of the world that the square covers at a moment of its clip.
fn covered(easel: &mut Easel, seconds: f32) -> Rect {
    let picture = easel.paint(|canvas| {
        canvas.camera_3d(&front());
        canvas.model("square", Vec3::ZERO).play_once("go", seconds);
    });
    let Rect { min, max } =
        around(&picture, is_lit).unwrap().moved(-ALL.center()).scaled(1.0 / 8.0);
    Rect { min: vec2(min.x, -max.y), max: vec2(max.x, -min.y) }
}

#[test]
fn a_texture_is_upright_and_a_mirrored_model_is_not_turned_inside_out() {
    let mut easel = square(&[], |file| {
        file["materials"][0]["pbrMetallicRoughness"] = json!({"baseColorTexture": {"index": 0}})
    });
    let mut paint = |x: f32, turn: f32| {
        let picture = easel.paint(|canvas| {
            canvas.camera_3d(&front());
            canvas
                .model("square", vec3(-4.0 * x * math::cos(turn), -4.0, 0.0))
                .stretch(vec3(8.0 * x, 8.0, 1.0))
                .turn(turn);
        });
        quarters_of(&picture, ALL)
    };
    assert_eq!(paint(1.0, 0.0), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(paint(-1.0, 0.0), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(paint(1.0, math::PI), [BLACK; 4]);
}

#[test]
fn nodes_move_their_children_by_step_linear_and_cubic_keys() {
    let straight = [0., 0., 0., 2., 0., 0.];
    let curved = [0., 0., 0., 0., 0., 0., 0., 4., 0., 0., 0., 0., 2., 0., 0., 0., 0., 0.];
    for (keys, values, halfway) in [
        ("STEP", &straight[..], (0.0, 0.0)),
        ("LINEAR", &straight, (1.0, 0.0)),
        ("CUBICSPLINE", &curved, (1.0, 1.0)),
    ] {
        let mut easel = square(&[("SCALAR", &[0., 2.]), ("VEC3", values)], |file| {
            file["animations"] = animation(0, "translation", keys)
        });
        assert_eq!(covered(&mut easel, 1.0), Rect::at(halfway.into(), Vec2::ONE), "{keys}");
        assert_eq!(covered(&mut easel, 9.0), Rect::new(2.0, 0.0, 1.0, 1.0), "{keys}");
    }
    let mut easel =
        square(&[("SCALAR", &[0., 2.]), ("VEC4", &[0., 0., 0., 1., 0., 0., 1., 0.001])], |file| {
            file["animations"] = animation(1, "rotation", "LINEAR")
        });
    assert_eq!(covered(&mut easel, 1.0), Rect::new(-1.0, 0.0, 1.0, 1.0));
}

#[test]
fn a_skin_and_a_morph_target_move_only_their_own_vertices() {
    let joints = [0., 0., 0., 0., 1., 0., 0., 0.].repeat(2);
    let data: [(&str, &[f32]); 4] = [
        ("SCALAR", &[0., 1.]),
        ("VEC3", &[0., 0., 0., 2., 0., 0.]),
        ("VEC4", &joints),
        ("VEC4", &[1., 0., 0., 0.].repeat(4)),
    ];
    let mut easel = square(&data, |file| {
        file["nodes"] = json!([{}, {"mesh": 0, "skin": 0, "translation": [0, 99, 0]}, {}]);
        file["skins"] = json!([{"joints": [0, 2]}]);
        file["meshes"][0]["primitives"][0]["attributes"] =
            json!({"POSITION": 0, "JOINTS_0": 4, "WEIGHTS_0": 5});
        file["animations"] = animation(2, "translation", "LINEAR");
    });
    assert_eq!(covered(&mut easel, 0.5), Rect::new(0.0, 0.0, 2.0, 1.0));

    let data: [(&str, &[f32]); 3] = [
        ("SCALAR", &[0., 1.]),
        ("SCALAR", &[0., 0., 0., 1.]),
        ("VEC3", &[0., 0., 0., 0., 0., 0., 0., 2., 0., 0., 2., 0.]),
    ];
    let mut easel = square(&data, |file| {
        file["meshes"][0]["primitives"][0]["targets"] = json!([{"POSITION": 0}, {"POSITION": 4}]);
        file["animations"] = animation(1, "weights", "LINEAR");
    });
    assert_eq!(covered(&mut easel, 0.5), Rect::new(0.0, 0.0, 1.0, 2.0));
}

#[test]
fn a_normal_map_leans_the_surface_as_gltf_says() {
    let mut easel = square(&[], |file| {
        file["images"][0]["uri"] = "bumps.png".into();
        file["materials"] = json!([{"normalTexture": {"index": 0}}]);
    });
    let [from_above, from_below] = [-1.0, 1.0].map(|y| {
        let picture = easel.paint(|canvas| {
            canvas.camera_3d(&front());
            canvas.sun(vec3(0.0, y, -1.0), Color::WHITE);
            canvas.model("square", Vec3::ZERO).no_shadow();
        });
        picture.at(36, 28)[0]
    });
    assert!(from_above > 220 && from_below < 40, "{from_above}, {from_below}");
}

#[test]
fn near_things_hide_far_ones_in_any_order_and_2d_lies_behind_and_in_front() {
    let (mut easel, block) =
        (Easel::new(64, 64, vec![("dot.png", png(8, 8, |_, _| BLUE))]), Mesh::cuboid(Vec3::ONE));
    for order in [[0, 1], [1, 0]] {
        let picture = easel.paint(|canvas| {
            canvas.rect(ALL, Color::WHITE);
            canvas.camera_3d(&front());
            for (z, size, color) in order.map(|nth| {
                [(1.0, 1.0, Color::hex(0xff0000)), (-2.0, 3.0, Color::hex(0x00ff00))][nth]
            }) {
                canvas.mesh(&block, Vec3::Z * z).scale(size).glow(color);
            }
            canvas.billboard("dot", Vec3::ZERO).size(2.0);
            canvas.rect(Rect::new(30.0, 30.0, 2.0, 2.0), Color::BLACK);
        });
        assert_eq!(
            [31, 34, 39, 41, 60].map(|x| picture.at(x, 31)),
            [BLACK, RED, BLUE, GREEN, WHITE]
        );
    }
}

#[test]
fn a_lamp_fades_with_distance_and_fog_ends_in_its_own_colour() {
    let (mut easel, wall) = (Easel::new(64, 64, vec![]), Mesh::cuboid(vec3(99.0, 99.0, 0.01)));
    let picture = easel.paint(|canvas| {
        canvas.camera_3d(&front());
        // Only the nearest eight count.
        (0..20).for_each(|_| _ = canvas.light(vec3(0.0, 0.0, -9.0), Color::WHITE, 5.0));
        canvas.light(Vec3::Z, Color::hex(0xff0000), 3.0);
        canvas.mesh(&wall, Vec3::ZERO);
    });
    let reds = [32, 40, 48, 60].map(|x| picture.at(x, 32)[0]);
    assert!(
        reds[0] > 180
            && reds.is_sorted_by(|a, b| a > b)
            && reds[3] == 0
            && picture.at(32, 32)[1] == 0,
        "{reds:?}"
    );

    let blues = [0.0, -2.0, -9.0].map(|z| {
        let picture = easel.paint(|canvas| {
            canvas.camera_3d(&front());
            canvas.fog(Color::hex(0x0000ff), 4.5..7.5);
            canvas.mesh(&wall, Vec3::Z * z).glow(Color::BLACK);
        });
        picture.at(32, 32)[2]
    });
    assert!(blues[0] == 0 && blues[1].abs_diff(128) < 6 && blues[2] == 255, "{blues:?}");
}

#[test]
fn the_main_light_casts_a_shadow_in_every_direction_and_an_open_surface_has_none() {
    let (mut easel, ball, wall) =
        (Easel::new(64, 64, vec![]), Mesh::sphere(0.3), Mesh::cuboid(vec3(20.0, 20.0, 0.1)));
    let ways = Vec3::AXES
        .into_iter()
        .flat_map(|way| [way, -way])
        .chain([vec3(1.0, 1.0, -1.0).normalize()]);
    for (way, is_lamp) in ways.flat_map(|way| [(way, true), (way, false)]) {
        let [shaded, open] = [true, false].map(|casts| {
            easel.paint(|canvas| {
                // The camera is past the ball, so it sees only the ball's shadow.
                canvas.camera_3d(&Camera3::new(way * 2.0, way));
                if is_lamp {
                    _ = canvas.light(Vec3::ZERO, Color::WHITE, 30.0).main()
                } else {
                    canvas.sun(way, Color::WHITE)
                }
                canvas.mesh(&wall, way * 3.0).rotate(Quat::from_rotation_arc(Vec3::Z, way));
                if casts {
                    canvas.mesh(&ball, way * 1.5);
                }
            })
        });
        assert!(open.rgba.iter().all(|&pixel| is_lit(pixel)), "{way} {is_lamp}");
        assert!(!is_lit(shaded.at(32, 32)) && is_lit(shaded.at(3, 32)), "{way} {is_lamp}");
    }
}

#[test]
fn copies_are_one_draw_call_and_what_is_out_of_view_is_left_out() {
    let (mut easel, meshes) =
        (Easel::new(64, 64, vec![]), [Mesh::sphere(0.1), Mesh::cuboid(Vec3::splat(0.1))]);
    easel.paint(|canvas| {
        canvas.camera_3d(&front());
        canvas.fog(Color::BLACK, 1.0..20.0);
        for (nth, z) in (0..1000).flat_map(|nth| [0.0, 9.0, -30.0, f32::NAN].map(|z| (nth, z))) {
            canvas.mesh(&meshes[nth % 2], vec3(nth as f32 / 500.0, 0.0, z));
        }
    });
    assert_eq!(easel.renderer.scene_counts(), SceneCounts { draw_calls: 2, instances: 1000 });
}

#[test]
fn two_scenes_share_a_frame_and_a_mesh_takes_a_sprite_as_its_texture() {
    let mut easel = Easel::new(64, 32, vec![("tile.png", quarters(64))]);
    let floor = Mesh::plane(Vec2::splat(2.0)).textured(&easel.loaded.content, "tile");
    let halves = [0.0, 32.0].map(|x| Rect::new(x, 0.0, 32.0, 32.0));
    let picture = easel.paint(|canvas| {
        for (half, turn) in halves.into_iter().zip([0.0, math::PI]) {
            canvas.clip(Some(half));
            canvas.camera_3d(&Camera3::new(Vec3::Y, Vec3::NEG_Y));
            canvas.ambient(Color::WHITE);
            canvas.mesh(&floor, Vec3::ZERO).turn(turn);
        }
    });
    let seen = halves.map(|half| {
        quarters_of(&picture, half)
            .map(|pixel| pixel.map(|channel| if channel > 200 { 255 } else { channel }))
    });
    assert_eq!(seen, [[RED, GREEN, BLUE, WHITE], [WHITE, BLUE, GREEN, RED]]);
}
