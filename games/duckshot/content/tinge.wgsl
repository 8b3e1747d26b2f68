// Mixes a colour (the first three parameters) into a sprite, by a share (the fourth).
fn shade(pixel: Pixel) -> vec4f {
    let tinge = vec3f(pixel.params[0], pixel.params[1], pixel.params[2]);
    return vec4f(mix(pixel.color.rgb, tinge, pixel.params[3]), pixel.color.a);
}
