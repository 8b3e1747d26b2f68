// The world through too much espresso. The parameters are how far it sways, and how purple its rim is.
fn shade(pixel: Pixel) -> vec4f {
    let rim = smoothstep(0.25, 0.75, distance(pixel.uv, vec2f(0.5)));
    let sway = sin(pixel.uv.y * 14.0 + pixel.seconds * 5.0) * pixel.params[0] * rim;
    let color = picture(pixel.uv + vec2f(sway, 0.0));
    return vec4f(mix(color.rgb, vec3f(0.55, 0.25, 0.8), rim * pixel.params[1]), color.a);
}
