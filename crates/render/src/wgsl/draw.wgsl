// Everything in two dimensions. Positions go from a view's units to physical pixels to clip space.

struct View {
    offset: vec2f,
    // Two divided by the target's size.
    to_clip: vec2f,
    scale: f32,
    // Whether to snap to physical pixels.
    snap: u32,
    // Where the game's screen is on the surface, in physical pixels.
    screen_corner: vec2f,
    params: array<vec4f, 2>,
    screen_size: vec2f,
    // Physical pixels for each of the screen's units.
    screen_scale: f32,
    seconds: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var regions: texture_2d<f32>;
@group(1) @binding(1) var pages: texture_2d_array<f32>;
@group(1) @binding(2) var page_sampler: sampler;
// In the place of an atlas, while an off-screen surface is shown.
@group(1) @binding(3) var shown_surface: texture_2d<f32>;
@group(1) @binding(4) var mask_surface: texture_2d<f32>;

fn to_clip_space(pixel: vec2f) -> vec4f {
    let at = (pixel + view.offset) * view.to_clip;
    return vec4f(at.x - 1.0, 1.0 - at.y, 0.0, 1.0);
}

// The view's offset is rounded apart from this, so still things keep their distances as it pans.
fn snapped(pixel: vec2f) -> vec2f {
    return select(pixel, floor(pixel + 0.501), view.snap != 0u);
}

struct Textured {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) tint: vec4f,
}

fn region_level(frame: u32, axes: mat2x2f) -> u32 {
    return level_for(frame, view.scale * sqrt(max(dot(axes[0], axes[0]), dot(axes[1], axes[1]))));
}

// Tiles that share a corner work it out from the same numbers, so no gap can open between them.
fn sprite_corner(vertex: u32, at: vec2f, corners: vec4f, axes: mat2x2f) -> vec4f {
    let corner = axes * select(corners.xy, corners.zw, is_far_corner(vertex));
    let upright = axes[0].x * axes[0].y == 0.0;
    return to_clip_space(select(
        snapped(at * view.scale) + corner * view.scale,
        snapped((at + corner) * view.scale),
        upright,
    ));
}

fn textured_sprite(vertex: u32, at: vec2f, frame: u32, tint: vec4f, axes: mat2x2f) -> Textured {
    let level = region_level(frame, axes);
    let places = region_texel(frame, 3u + level);
    return Textured(
        sprite_corner(vertex, at, region_texel(frame, 0u), axes),
        select(places.xy, places.zw, is_far_corner(vertex)),
        u32(region_texel(frame, 2u)[level]),
        tint,
    );
}

@vertex
fn stamp_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
) -> Textured {
    return textured_sprite(vertex, at, frame, vec4f(1.0), mat2x2f(1.0, 0.0, 0.0, 1.0));
}

@vertex
fn quad_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
    @location(2) tint: vec4f,
    @location(3) axes: vec4f,
) -> Textured {
    return textured_sprite(vertex, at, frame, premultiplied(tint), mat2x2f(axes.xy, axes.zw));
}

@fragment
fn stamp_fragment(in: Textured) -> @location(0) vec4f {
    return textureSample(pages, page_sampler, in.place, in.page);
}

@fragment
fn quad_fragment(in: Textured) -> @location(0) vec4f {
    return textureSample(pages, page_sampler, in.place, in.page) * in.tint;
}

struct Rounded {
    @builtin(position) position: vec4f,
    // From the shape's middle, along its own axes. This and the measures are in physical pixels.
    @location(0) within: vec2f,
    // Half its size, its corners' radius and its outline's width.
    @location(1) @interpolate(flat, either) measures: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn shape_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) center: vec2f,
    @location(1) half: vec2f,
    @location(2) axis: vec2f,
    @location(3) corner_and_stroke: vec2f,
    @location(4) color: vec4f,
) -> Rounded {
    let measures = vec4f(half, corner_and_stroke) * view.scale;
    let middle = snapped((center - half) * view.scale) + measures.xy;
    let reach = measures.xy + measures.w / 2.0 + 1.0;
    let within = select(-reach, reach, is_far_corner(vertex));
    let pixel = middle + axis * within.x + vec2f(-axis.y, axis.x) * within.y;
    return Rounded(to_clip_space(pixel), within, measures, premultiplied(color));
}

fn shape_coverage(in: Rounded) -> f32 {
    let beyond = abs(in.within) - in.measures.xy + in.measures.z;
    let distance = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.measures.z;
    // The share of the pixel that lies between two distances from the edge.
    let thickness = 2.0 * min(in.measures.x, in.measures.y);
    let outer = in.measures.w / 2.0;
    let inner = select(-thickness, -outer, in.measures.w > 0.0);
    return saturate(outer - distance + 0.5) - saturate(inner - distance + 0.5);
}

@fragment
fn shape_fragment(in: Rounded) -> @location(0) vec4f {
    return in.color * shape_coverage(in);
}

struct Colored {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn mesh_vertex(@location(0) at: vec2f, @location(1) color: vec4f) -> Colored {
    return Colored(to_clip_space(at * view.scale), premultiplied(color));
}

@fragment
fn mesh_fragment(in: Colored) -> @location(0) vec4f {
    return in.color;
}

struct Shown {
    @builtin(position) position: vec4f,
    // From 0 to 1 across what is shown.
    @location(0) uv: vec2f,
    // This and the area are shares of the screen.
    @location(1) @interpolate(flat, either) part: vec4f,
    @location(2) @interpolate(flat, either) area: vec4f,
    @location(3) @interpolate(flat, either) tint: vec4f,
    // Its opacity where the mask is clear, and where that is solid.
    @location(4) @interpolate(flat, either) masking: vec2f,
}

@vertex
fn show_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) area: vec4f,
    @location(1) part: vec4f,
    @location(2) masking: vec2f,
    @location(3) tint: vec4f,
) -> Shown {
    let uv = vec2f(is_far_corner(vertex));
    let pixel = view.screen_corner + mix(area.xy, area.zw, uv) * view.screen_size;
    return Shown(to_clip_space(pixel - view.offset), uv, part, area, premultiplied(tint), masking);
}

fn shown_color(in: Shown, uv: vec2f) -> vec4f {
    let place = mix(in.part.xy, in.part.zw, uv);
    return textureSampleLevel(shown_surface, page_sampler, place, 0.0) * in.tint;
}

fn mask_coverage(in: Shown) -> f32 {
    // With no mask, what is shown stands in for it, and may be smaller than the screen.
    let at = min(vec2u(in.position.xy - view.screen_corner), textureDimensions(mask_surface) - 1u);
    let solid = textureLoad(mask_surface, at, 0).a;
    return mix(in.masking.x, in.masking.y, solid);
}

@fragment
fn show_fragment(in: Shown) -> @location(0) vec4f {
    return shown_color(in, in.uv) * mask_coverage(in);
}
