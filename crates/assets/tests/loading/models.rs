//! glTF files, sound and otherwise.

use super::*;
use serde_json::{Value, json};

/// Three corners, then three 16-bit indices, then one more corner.
fn buffer() -> Vec<u8> {
    let floats = |numbers: &[f32]| {
        numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>()
    };
    [
        floats(&[0., 0., 0., 1., 0., 0., 0., 1., 0.]),
        vec![2, 0, 1, 0, 0, 0, 0, 0],
        floats(&[0., 5., 0.]),
    ]
    .concat()
}

fn triangle() -> Value {
    json!({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [0], "translation": [0, 0, 2]}, {"mesh": 0}],
        "skins": [{"joints": [1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0, "targets": [{"POSITION": 0}]}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "../my%20skin.png"}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "scale"}}], "samplers": [{"input": 2, "output": 0}]}],
        "buffers": [{"byteLength": 56}],
        "bufferViews": [{"buffer": 0, "byteLength": 56}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "sparse": {
                "count": 1, "indices": {"bufferView": 0, "byteOffset": 36, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 44}}},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "count": 3, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 4, "componentType": 5126, "count": 3, "type": "SCALAR"},
        ],
    })
}

fn glb(file: &Value) -> Vec<u8> {
    let chunk =
        |kind: &[u8], body: &[u8]| [&(body.len() as u32).to_le_bytes(), kind, body].concat();
    let body = [chunk(b"JSON", file.to_string().as_bytes()), chunk(b"BIN\0", &buffer())].concat();
    [&b"glTF\x02\0\0\0"[..], &(body.len() as u32 + 12).to_le_bytes(), &body].concat()
}

fn open(bytes: &[u8]) -> Result<Loaded, Fault> {
    load(&[("models/a.glb", bytes), ("my skin.png", &png(2, 2))])
}

fn changed(pointer: &str, value: Value) -> Result<Loaded, Fault> {
    let (mut file, (parent, key)) = (triangle(), pointer.rsplit_once('/').unwrap());
    let parent = file.pointer_mut(parent).unwrap();
    *match key.parse::<usize>() {
        Ok(index) => &mut parent[index],
        Err(_) => &mut parent[key],
    } = value;
    open(&glb(&file))
}

#[test]
fn a_model_has_its_scene_its_sparse_values_and_its_clips_and_its_picture_is_no_sprite() {
    let loaded = open(&glb(&triangle())).unwrap();
    let model = &loaded.media.models[0];
    assert_eq!((model.parts.len(), &model.geometries[0].indices[..]), (1, &[2, 1, 0][..]));
    assert_eq!(model.geometries[0].vertices[2].position, vec3(0.0, 5.0, 0.0));
    assert_eq!(model.rest[model.parts[0].node as usize].translation.z, 2.0);
    assert_eq!(loaded.content.clip_seconds("models/a", "0"), 1.0);
    assert!(loaded.media.frames.is_empty() && loaded.media.omissions.is_empty());
    loaded.content.clip_seconds("models/a", "run");
    assert_eq!(loaded.content.check().unwrap_err().remedy, r#"It has ["0"]."#);
}

#[test]
fn what_is_not_supported_is_named() {
    let required = changed("/extensionsRequired", json!(["KHR_draco_mesh_compression"]));
    assert!(fault(required).contains("it needs the extension KHR_draco_mesh_compression"));
    assert!(fault(changed("/asset/version", json!("1.0"))).ends_with("this is glTF 1.0"));
    for (pointer, value, named) in [
        ("/extensionsUsed", json!(["KHR_materials_sheen"]), "the extension KHR_materials_sheen"),
        ("/meshes/0/primitives/0/mode", json!(1), "a mesh of points or lines"),
        ("/meshes/0/primitives/0/attributes/JOINTS_1", json!(0), "a fifth joint on a vertex"),
        ("/textures/0", json!({}), "a texture without a picture"),
        ("/materials/0/occlusionTexture", json!({"index": 0}), "an occlusion texture"),
        (
            "/materials/0/emissiveTexture",
            json!({"index": 0, "texCoord": 1}),
            "a texture on a second set of coordinates",
        ),
    ] {
        assert_eq!(
            changed(pointer, value).unwrap().media.omissions[0].problem,
            format!("{named} is not supported")
        );
    }
}

#[test]
fn extras_of_any_type_are_passed_over() {
    for pointer in ["/extras", "/asset/extras", "/nodes/0/extras", "/materials/0/extras"] {
        for any in [json!("note"), json!(3), json!([true])] {
            changed(pointer, any).unwrap();
        }
    }
}

#[test]
fn a_damaged_model_names_its_place() {
    for (pointer, value, told) in [
        ("/nodes/0/mesh", json!(7), "meshes[7]: it is referred to"),
        ("/scene", json!(7), "scenes[7]: it is referred to"),
        ("/nodes/0/skin", json!(7), "skins[7]: it is referred to"),
        (
            "/accessors/0",
            json!({"componentType": 5126, "count": 9_000_000, "type": "VEC3"}),
            "numbers: it has more than",
        ),
        ("/nodes/0/children", json!([1]), "nodes: some are their own ancestors"),
        ("/accessors/1/count", json!(99), "accessors[1]: it lies outside"),
        ("/accessors/1/count", json!(1u64 << 40), "numbers: it has more than"),
        ("/accessors/0/count", json!(2), "accessors[0]: it changes an item"),
        ("/accessors/0/type", json!("VEC2"), "accessors[0]: it has the wrong type"),
        ("/bufferViews/0/byteLength", json!(57), "bufferViews[0]: it lies outside"),
        ("/images/0/uri", json!("gone.png"), "images[0]: there is no file"),
        ("/images/0/uri", json!("data:;base64,AAAA"), "images[0]: the picture cannot be read"),
        ("/nodes/0/scale", json!("large"), "line 1"),
    ] {
        let message = fault(changed(pointer, value));
        assert!(message.starts_with(&format!("models/a.glb: {told}")), "{message}");
    }
}

#[test]
fn no_cut_and_no_changed_number_makes_loading_or_posing_panic() {
    let (whole, mut random) = (glb(&triangle()), Random::new(1));
    (0..whole.len()).step_by(7).for_each(|length| drop(fault(open(&whole[..length]))));
    let digits: Vec<usize> = (20..whole.len()).filter(|&at| whole[at].is_ascii_digit()).collect();
    for _ in 0..3000 {
        let mut file = whole.clone();
        (0..2).for_each(|_| file[*random.pick(&digits).unwrap()] = b'0' + random.below(5) as u8);
        open(&file).err().inspect(|fault| assert!(!fault.file.is_empty(), "{fault}"));
    }
}

#[test]
fn what_the_format_lets_a_file_leave_out_is_no_fault() {
    for (pointer, value) in [
        ("/scenes", json!([{"nodes": [1]}, {}])),
        ("/animations/0/channels/0/target", json!({"path": "pointer"})),
        ("/textures/0", json!({"extensions": {"EXT_texture_webp": {"source": 0}}})),
    ] {
        let media = changed(pointer, value).unwrap().media;
        assert!(media.models[0].geometries[0].material.textures[0].is_some(), "{pointer}");
    }
}
