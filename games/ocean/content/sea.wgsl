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

    let light = threads(pixel.at * 0.07 + swell * 0.5, time) * (0.55 + 0.45 * swell.x)
        + threads(pixel.at.yx * 0.115 + 7.0, time * 1.2) * (0.25 + 0.2 * swell.y);
    // Shallow water is greener, and catches more of the light.
    let shallow = smoothstep(0.35, 0.85, bed.g);
    let slant = pixel.at.x + 0.55 * pixel.at.y;
    let shafts = sin(slant * 0.021 + time * 0.35) * sin(slant * 0.034 - time * 0.5);
    let clear = bed + vec3f(0.26, 0.24, 0.16) * (light * (0.45 + 0.6 * shallow) + 0.14 * shafts);

    // Dirty water is dull and green, in drifting clouds that shrink as it is cleaned.
    let dull = vec3f(0.45, 0.82, 0.8) * dot(clear, vec3f(0.3, 0.5, 0.2));
    let cloud = sin(pixel.at * vec2f(0.008, 0.012) + swell * 0.25 + time * vec2f(0.2, -0.15));
    let murk = 0.36 * smoothstep(0.0, 0.9, 0.6 - 1.2 * clean + 0.6 * cloud.x * cloud.y);
    return vec4f(mix(clear, dull, murk), 1.0);
}
