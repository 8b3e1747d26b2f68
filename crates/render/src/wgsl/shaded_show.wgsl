// An off-screen surface is shaded first, and then masked.

var<private> being_shaded: Shown;

fn drawn_color(uv: vec2f) -> vec4f {
    return shown_color(being_shaded, uv);
}

@fragment
fn shaded_fragment(in: Shown) -> @location(0) vec4f {
    being_shaded = in;
    let size = (in.area.zw - in.area.xy) * view.screen_size / view.screen_scale;
    return call_shade(in.position, in.uv, size) * mask_coverage(in);
}
