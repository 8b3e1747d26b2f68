// A shaded shape keeps its smooth edge.

var<private> being_shaded: vec4f;

fn drawn_color(uv: vec2f) -> vec4f {
    return being_shaded;
}

@fragment
fn shaded_fragment(in: Rounded) -> @location(0) vec4f {
    being_shaded = in.color;
    let size = 2.0 * in.measures.xy;
    return call_shade(in.position, in.within / size + 0.5, size / view.scale) * shape_coverage(in);
}
