// Models, their shadows, and billboards. Colours are multiplied as stored, and squared to be lit.

const LAMPS = 8;

struct Lamp {
    // Its place, and one divided by the square of its range.
    place: vec4f,
    color: vec4f,
}

struct Scene {
    to_clip: mat4x4f,
    to_sun: mat4x4f,
    // With the physical pixels that a width of 1 covers at a distance of 1.
    eye: vec4f,
    right: vec4f,
    up: vec4f,
    ambient: vec4f,
    to_the_sun: vec4f,
    sun: vec4f,
    fog: vec4f,
    // Where the fog begins, and one divided by the distance over which it thickens.
    fog_span: vec4f,
    // The width of a shadow's texel (for a lamp, at a distance of 1), and a lamp's two depth terms.
    shadow: vec4f,
    lamps: array<Lamp, LAMPS>,
}

struct Material {
    color: vec4f,
    // With the opacity below which it is cut away.
    emissive: vec4f,
    metallic: f32,
    roughness: f32,
    normal_scale: f32,
    vertices: u32,
}

override SKINNED = false;
override MORPHED = false;
override TEXTURED = false;
override BUMPY = false;
override EMITS = false;
override WEATHERED = false;
override SHINY = false;
override UNLIT = false;
override CUT = false;
override BLENDED = false;
override SUN_SHADOW = false;
override LAMP_SHADOW = false;

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var poses: texture_2d<f32>;
@group(0) @binding(2) var shadows: texture_depth_2d;
@group(0) @binding(3) var shadow_sampler: sampler_comparison;

// For a billboard, the sprites' atlas takes the place of the material.
@group(1) @binding(0) var regions: texture_2d<f32>;
@group(1) @binding(1) var pages: texture_2d_array<f32>;
@group(1) @binding(2) var picture_sampler: sampler;
@group(1) @binding(3) var<uniform> material: Material;
@group(1) @binding(4) var morphs: texture_2d<f32>;
@group(1) @binding(5) var colors: texture_2d<f32>;
@group(1) @binding(6) var normals: texture_2d<f32>;
@group(1) @binding(7) var emission: texture_2d<f32>;
@group(1) @binding(8) var finish: texture_2d<f32>;

// These are repeated in the renderer.
const TABLE_WIDTH = 2048u;
const FACE_SHARE = 0.97;

struct Vertex {
    @builtin(vertex_index) index: u32,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) joints: vec4u,
    @location(5) weights: vec4f,
}

struct Instance {
    // The rows of its matrix.
    @location(6) x: vec4f,
    @location(7) y: vec4f,
    @location(8) z: vec4f,
    @location(9) tint: vec4f,
    @location(10) glow: vec4f,
    // Where its joints and its morph weights are among the poses, and the number of those weights.
    @location(11) pose: vec3u,
}

struct Surface {
    @builtin(position) position: vec4f,
    @location(0) place: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) @interpolate(flat, either) glow: vec4f,
    @location(5) @interpolate(flat, either) opacity: f32,
}

fn texel(index: u32) -> vec2u {
    return vec2u(index % TABLE_WIDTH, index / TABLE_WIDTH);
}

fn pose(index: u32) -> vec4f {
    return textureLoad(poses, texel(index), 0);
}

// Normals follow the cofactors, which keeps them upright on what is stretched.
fn turned(normal: vec3f, rows: mat3x4f) -> vec3f {
    let cofactors = mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    let way = normal * cofactors * sign(dot(rows[0].xyz, cofactors[0]));
    return way * inverseSqrt(max(dot(way, way), 1e-30));
}

@vertex
fn model_vertex(vertex: Vertex, instance: Instance) -> Surface {
    var position = vertex.position;
    var normal = vertex.normal;
    if MORPHED {
        for (var nth = 0u; nth < instance.pose.z; nth++) {
            let weight = pose(instance.pose.y + nth);
            let first = 2u * (u32(weight.x) * material.vertices + vertex.index);
            position += weight.y * textureLoad(morphs, texel(first), 0).xyz;
            normal += weight.y * textureLoad(morphs, texel(first + 1u), 0).xyz;
        }
    }
    if SKINNED {
        var rows = mat3x4f();
        for (var slot = 0; slot < 4; slot++) {
            let first = instance.pose.x + 3u * vertex.joints[slot];
            rows += vertex.weights[slot] * mat3x4f(pose(first), pose(first + 1u), pose(first + 2u));
        }
        position = vec4f(position, 1.0) * rows;
        normal = turned(normal, rows);
    }
    let rows = mat3x4f(instance.x, instance.y, instance.z);
    let place = vec4f(position, 1.0) * rows;
    let color = vertex.color * material.color * vec4f(instance.tint.rgb, 1.0);
    return Surface(scene.to_clip * vec4f(place, 1.0), place, turned(normal, rows), vertex.uv, color, instance.glow, instance.tint.a);
}

fn base_color(in: Surface) -> vec4f {
    if TEXTURED {
        return in.color * textureSample(colors, picture_sampler, in.uv);
    }
    return in.color;
}

@fragment
fn shadow_fragment(in: Surface) {
    if base_color(in).a < material.emissive.w {
        discard;
    }
}

// The texture's own axes are found from how its coordinates change across the screen.
fn bumped(normal: vec3f, in: Surface) -> vec3f {
    let across = dpdx(in.place);
    let down = dpdy(in.place);
    let sense = sign(dot(cross(across, down), normal));
    let steps = mat2x3f(cross(down, normal), cross(normal, across)) * sense;
    let along_u = steps * vec2f(dpdx(in.uv.x), dpdy(in.uv.x));
    let along_v = steps * vec2f(dpdx(in.uv.y), dpdy(in.uv.y));
    let bump = textureSample(normals, picture_sampler, in.uv).xyz * 2.0 - 1.0;
    let lean = along_u * bump.x * inverseSqrt(max(dot(along_u, along_u), 1e-30))
        - along_v * bump.y * inverseSqrt(max(dot(along_v, along_v), 1e-30));
    return normalize(lean * material.normal_scale + normal * max(bump.z, 0.01));
}

fn sun_reaches(place: vec3f, normal: vec3f) -> f32 {
    let at = (scene.to_sun * vec4f(place + normal * scene.shadow.x * 1.5, 1.0)).xyz;
    let lit = textureSampleCompareLevel(shadows, shadow_sampler, vec2f(0.5, -0.5) * at.xy + 0.5, min(at.z, 1.0));
    return mix(lit, 1.0, smoothstep(0.9, 1.0, max(abs(at.x), abs(at.y))));
}

// A lamp's six faces lie in three columns, one for each axis. The negative ones are the lower row.
fn lamp_reaches(place: vec3f, normal: vec3f) -> f32 {
    let straight = place - scene.lamps[0].place.xyz;
    let way = straight + normal * length(straight) * scene.shadow.x * 1.5;
    let size = abs(way);
    let on_x = size.x >= max(size.y, size.z);
    let on_y = size.y >= size.z;
    let face = select(select(vec4f(way, 2.0), vec4f(way.zxy, 1.0), on_y), vec4f(way.yzx, 0.0), on_x);
    let within = vec2f(0.5, -0.5) * FACE_SHARE * face.xy / abs(face.z) + 0.5;
    let uv = (within + vec2f(face.w, f32(face.z < 0.0))) / vec2f(3.0, 2.0);
    return textureSampleCompareLevel(shadows, shadow_sampler, uv, scene.shadow.y + scene.shadow.z / abs(face.z));
}

struct Lighting {
    normal: vec3f,
    to_eye: vec3f,
    roughness: f32,
    diffuse: vec3f,
    specular: vec3f,
}

fn add_light(lighting: ptr<function, Lighting>, to_light: vec3f, color: vec3f) {
    let light = color * max(dot((*lighting).normal, to_light), 0.0);
    (*lighting).diffuse += light;
    if SHINY {
        // The GGX distribution, with no loss to the surface shading itself.
        let halfway = to_light + (*lighting).to_eye;
        let facing = dot((*lighting).normal, halfway);
        let spread = (*lighting).roughness;
        let falloff = facing * facing / max(dot(halfway, halfway), 1e-6) * (spread - 1.0) + 1.0;
        (*lighting).specular += light * spread / (4.0 * falloff * falloff);
    }
}

fn add_lamp(lighting: ptr<function, Lighting>, lamp: Lamp, place: vec3f, share: f32) {
    let way = lamp.place.xyz - place;
    let squared = max(dot(way, way), 1e-6);
    let left = saturate(1.0 - squared * lamp.place.w);
    add_light(lighting, way * inverseSqrt(squared), lamp.color.rgb * (share * left * left * left));
}

fn fog_share(place: vec3f) -> f32 {
    return smoothstep(0.0, 1.0, (distance(place, scene.eye.xyz) - scene.fog_span.x) * scene.fog_span.y);
}

fn lit_color(in: Surface, base: vec3f, is_front: bool) -> vec3f {
    let to_eye = normalize(scene.eye.xyz - in.place);
    let face = cross(dpdx(in.place), dpdy(in.place));
    let given = select(-in.normal, in.normal, is_front);
    let even = normalize(select(face * sign(dot(face, to_eye)), given, dot(given, given) > 1e-6));
    var normal = even;
    if BUMPY {
        normal = bumped(even, in);
    }
    var surface = vec2f(material.roughness, material.metallic);
    if WEATHERED {
        surface *= textureSample(finish, picture_sampler, in.uv).gb;
    }
    var reach = vec2f(1.0);
    if SUN_SHADOW {
        reach.x = sun_reaches(in.place, even);
    }
    if LAMP_SHADOW {
        reach.y = lamp_reaches(in.place, even);
    }

    let squared = max(surface.x * surface.x, 0.03);
    let ambient = scene.ambient.rgb * (0.85 + 0.15 * normal.y);
    var lighting = Lighting(normal, to_eye, squared * squared, vec3f(0.0), vec3f(0.0));
    add_light(&lighting, scene.to_the_sun.xyz, scene.sun.rgb * reach.x);
    // Written out, because a software driver reads an array far faster at fixed places.
    add_lamp(&lighting, scene.lamps[0], in.place, reach.y);
    add_lamp(&lighting, scene.lamps[1], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[2], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[3], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[4], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[5], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[6], in.place, 1.0);
    add_lamp(&lighting, scene.lamps[7], in.place, 1.0);

    var glow = material.emissive.rgb;
    if EMITS {
        glow *= textureSample(emission, picture_sampler, in.uv).rgb;
    }
    // With nothing to reflect, polished metal would be black, so it keeps some of its own colour.
    let own = base * base;
    let diffuse = ambient + lighting.diffuse * (1.0 - 0.7 * surface.y * (1.0 - surface.x));
    let light = own * diffuse + mix(vec3f(0.04), own, surface.y) * lighting.specular + glow * glow;
    // Bright light bends towards white instead of being cut off.
    let over = max(light - 0.75, vec3f(0.0));
    return sqrt(light - over + over / (1.0 + 4.0 * over));
}

@fragment
fn model_fragment(in: Surface, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let base = base_color(in);
    var color = base.rgb;
    if !UNLIT {
        color = lit_color(in, base.rgb, is_front);
    }
    if CUT && base.a < material.emissive.w {
        discard;
    }
    color = mix(mix(color, in.glow.rgb, in.glow.a), scene.fog.rgb, fog_share(in.place));
    return vec4f(color, 1.0) * in.opacity * select(1.0, base.a, BLENDED);
}

struct Facing {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) tint: vec4f,
}

// Its instance has its place in `x`, its axis in `y`, and its frame in `pose`.
@vertex
fn billboard_vertex(@builtin(vertex_index) vertex: u32, instance: Instance) -> Facing {
    let axis = instance.y.xy;
    let pixels = length(axis) * scene.eye.w / (scene.to_clip * vec4f(instance.x.xyz, 1.0)).w;
    let level = level_for(instance.pose.x, pixels);
    let corners = region_texel(instance.pose.x, 0u);
    let places = region_texel(instance.pose.x, 3u + level);
    let corner = mat2x2f(axis, vec2f(-axis.y, axis.x)) * select(corners.xy, corners.zw, is_far_corner(vertex));
    let place = instance.x.xyz + scene.right.xyz * corner.x - scene.up.xyz * corner.y;
    return Facing(
        scene.to_clip * vec4f(place, 1.0),
        select(places.xy, places.zw, is_far_corner(vertex)),
        u32(region_texel(instance.pose.x, 2u)[level]),
        premultiplied(instance.tint) * (1.0 - fog_share(instance.x.xyz)),
    );
}

@fragment
fn billboard_fragment(in: Facing) -> @location(0) vec4f {
    return textureSample(pages, picture_sampler, in.uv, in.page) * in.tint;
}
