// Calls a maker's `shade`. One of the `shaded_*` files adds `drawn_color` and the entry points.

struct Pixel {
    uv: vec2f,
    size: vec2f,
    at: vec2f,
    color: vec4f,
    seconds: f32,
    params: array<f32, 8>,
}

fn picture(uv: vec2f) -> vec4f {
    let color = drawn_color(saturate(uv));
    return vec4f(color.rgb / max(color.a, 1e-6), color.a);
}

fn call_shade(position: vec4f, uv: vec2f, size: vec2f) -> vec4f {
    let at = (position.xy - view.screen_corner) / view.screen_scale;
    let a = view.params[0];
    let b = view.params[1];
    let params = array(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w);
    let color: vec4f = shade(Pixel(uv, size, at, picture(uv), view.seconds, params));
    return premultiplied(saturate(color));
}
