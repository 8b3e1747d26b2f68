// The sea, over the picture of its bed. `params` are the time, and how clean it is from 0 to 1.

// Bright threads, where three trains of waves cancel each other out.
fn threads(at: vec2f, time: f32) -> f32 {
    let bent = at + 0.7 * sin(at.yx * 0.83 + vec2f(time * 0.8, -time * 0.6));
    let waves = sin(vec3f(bent.x, 0.87 * bent.y - 0.5 * bent.x, -0.87 * bent.y - 0.5 * bent.x) + time * vec3f(0.5, 0.3, -0.4));
    let near = saturate(1.0 - abs(waves.x + waves.y + waves.z + 0.35) * 1.7);
    return near * near * near;
}

fn shade(pixel: Pixel) -> vec4f {
    let time = pixel.params[0];
    let clean = pixel.params[1];
    let swell = sin(pixel.at.yx * vec2f(0.031, 0.024) + pixel.at * 0.011 + time * vec2f(1.3, 1.1));
    let bed = picture(pixel.uv + 3.5 * swell / pixel.size).rgb;

    let light = threads(pixel.at * 0.062 + swell * 0.5, time) * (0.6 + 0.4 * swell.x)
        + threads(pixel.at.yx * 0.105 + 7.0, time * 1.2) * (0.3 + 0.2 * swell.y);
    let clear = bed + vec3f(0.2, 0.24, 0.17) * light + 0.018 * swell.y;

    // Dirty water is dull and green, in drifting clouds.
    let dull = vec3f(0.42, 0.8, 0.84) * dot(clear, vec3f(0.3, 0.5, 0.2));
    let murk = saturate((1.0 - clean) * (0.45 + 0.14 * swell.x * swell.y));
    return vec4f(mix(clear, dull, murk), 1.0);
}
