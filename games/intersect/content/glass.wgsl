// Old glass over a window's picture: it ripples, and daylight wanders across it. `params` is the time.

fn shade(pixel: Pixel) -> vec4f {
    let ripple = sin(pixel.at.yx * vec2f(0.11, 0.09) + 2.0 * sin(pixel.at * 0.043));
    let color = picture(pixel.uv + 0.6 * ripple / pixel.size).rgb;
    let beam = sin((pixel.at.x + 0.6 * pixel.at.y) * 0.009 - pixel.params[0] * 0.7);
    let light = 1.0 + 0.045 * ripple.x * ripple.y + 0.08 * beam;
    return vec4f(color * light, 1.0);
}
