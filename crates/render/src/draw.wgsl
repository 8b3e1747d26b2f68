// Everything in two dimensions. Positions go from a view's units to physical pixels to clip space.

struct View {
    offset: vec2f,
    // Two divided by the target's size.
    to_clip: vec2f,
    scale: f32,
    // Whether to snap to physical pixels.
    snap: u32,
    unused: vec2f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var regions: texture_2d<f32>;
@group(1) @binding(1) var pages: texture_2d_array<f32>;
@group(1) @binding(2) var page_sampler: sampler;

const TEXELS_PER_REGION = 8u;
const REGIONS_PER_ROW = 128u;

fn clip(pixel: vec2f) -> vec4f {
    let at = (pixel + view.offset) * view.to_clip;
    return vec4f(at.x - 1.0, 1.0 - at.y, 0.0, 1.0);
}

// The view's offset is rounded apart from this, so still things keep their distances as it pans.
fn snapped(pixel: vec2f) -> vec2f {
    return select(pixel, floor(pixel + 0.501), view.snap != 0u);
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn is_far_corner(vertex: u32) -> vec2<bool> {
    return vec2((vertex & 1u) != 0u, (vertex & 2u) != 0u);
}

struct Textured {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) tint: vec4f,
}

fn sprite(vertex: u32, at: vec2f, frame: u32, tint: vec4f, axes: mat2x2f) -> Textured {
    let row = vec2u(frame % REGIONS_PER_ROW * TEXELS_PER_REGION, frame / REGIONS_PER_ROW);
    let corners = textureLoad(regions, row, 0);
    let density = textureLoad(regions, row + vec2u(1u, 0u), 0).x;

    // The level that has between one and two texels for each pixel.
    let stretch = view.scale * sqrt(max(dot(axes[0], axes[0]), dot(axes[1], axes[1])));
    let shrink = density / stretch;
    let level = u32(shrink > 1.9) + u32(shrink > 3.8) + u32(shrink > 7.6);
    let page = textureLoad(regions, row + vec2u(2u, 0u), 0)[level];
    let places = textureLoad(regions, row + vec2u(3u + level, 0u), 0);

    // Tiles that share a corner work it out from the same numbers, so no gap can open between them.
    let far = is_far_corner(vertex);
    let corner = axes * select(corners.xy, corners.zw, far);
    let upright = axes[0].x * axes[0].y == 0.0;
    let pixel = select(
        snapped(at * view.scale) + corner * view.scale,
        snapped((at + corner) * view.scale),
        upright,
    );
    return Textured(clip(pixel), select(places.xy, places.zw, far), u32(page), tint);
}

@vertex
fn stamp_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
) -> Textured {
    return sprite(vertex, at, frame, vec4f(1.0), mat2x2f(1.0, 0.0, 0.0, 1.0));
}

@vertex
fn quad_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
    @location(2) tint: vec4f,
    @location(3) axes: vec4f,
) -> Textured {
    return sprite(vertex, at, frame, premultiplied(tint), mat2x2f(axes.xy, axes.zw));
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
    return Rounded(clip(pixel), within, measures, premultiplied(color));
}

@fragment
fn shape_fragment(in: Rounded) -> @location(0) vec4f {
    let beyond = abs(in.within) - in.measures.xy + in.measures.z;
    let distance = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.measures.z;
    // The share of the pixel that lies between two distances from the edge.
    let thickness = 2.0 * min(in.measures.x, in.measures.y);
    let outer = in.measures.w / 2.0;
    let inner = select(-thickness, -outer, in.measures.w > 0.0);
    return in.color * (saturate(outer - distance + 0.5) - saturate(inner - distance + 0.5));
}

struct Colored {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn mesh_vertex(@location(0) at: vec2f, @location(1) color: vec4f) -> Colored {
    return Colored(clip(at * view.scale), premultiplied(color));
}

@fragment
fn mesh_fragment(in: Colored) -> @location(0) vec4f {
    return in.color;
}
