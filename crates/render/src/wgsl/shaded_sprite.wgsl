// A shaded sprite has its whole frame, and not only the painted part that the atlas holds.

struct ShadedSprite {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // The painted part, in the frame and on its page.
    @location(1) @interpolate(flat, either) painted: vec4f,
    @location(2) @interpolate(flat, either) places: vec4f,
    @location(3) @interpolate(flat, either) page: u32,
    @location(4) @interpolate(flat, either) tint: vec4f,
    @location(5) @interpolate(flat, either) size: vec2f,
}

var<private> being_shaded: ShadedSprite;

fn shaded_sprite(vertex: u32, at: vec2f, frame: u32, tint: vec4f, axes: mat2x2f) -> ShadedSprite {
    let level = region_level(frame, axes);
    let whole = region_texel(frame, 7u);
    let size = whole.zw - whole.xy;
    return ShadedSprite(
        sprite_corner(vertex, at, whole, axes),
        vec2f(is_far_corner(vertex)),
        (region_texel(frame, 0u) - whole.xyxy) / size.xyxy,
        region_texel(frame, 3u + level),
        u32(region_texel(frame, 2u)[level]),
        tint,
        size * vec2f(length(axes[0]), length(axes[1])),
    );
}

@vertex
fn shaded_stamp_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
) -> ShadedSprite {
    return shaded_sprite(vertex, at, frame, vec4f(1.0), mat2x2f(1.0, 0.0, 0.0, 1.0));
}

@vertex
fn shaded_quad_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) frame: u32,
    @location(2) tint: vec4f,
    @location(3) axes: vec4f,
) -> ShadedSprite {
    return shaded_sprite(vertex, at, frame, premultiplied(tint), mat2x2f(axes.xy, axes.zw));
}

fn drawn_color(uv: vec2f) -> vec4f {
    let in = being_shaded;
    let size = in.painted.zw - in.painted.xy;
    let within = (uv - in.painted.xy) / max(size, vec2f(1e-6));
    let place = mix(in.places.xy, in.places.zw, within);
    let color = textureSampleLevel(pages, page_sampler, place, in.page, 0.0) * in.tint;
    return select(vec4f(0.0), color, size.x > 0.0 && all(abs(within - 0.5) <= vec2f(0.5001)));
}

@fragment
fn shaded_fragment(in: ShadedSprite) -> @location(0) vec4f {
    being_shaded = in;
    return call_shade(in.position, in.uv, in.size);
}
