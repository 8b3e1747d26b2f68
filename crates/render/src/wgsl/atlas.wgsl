// Finds a frame in the atlas. Both `draw.wgsl` and `scene.wgsl` follow this, and bind `regions`.

const TEXELS_PER_REGION = 8u;
const REGIONS_PER_ROW = 128u;

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn is_far_corner(vertex: u32) -> vec2<bool> {
    return vec2((vertex & 1u) != 0u, (vertex & 2u) != 0u);
}

fn region_texel(frame: u32, index: u32) -> vec4f {
    let row = vec2u(frame % REGIONS_PER_ROW * TEXELS_PER_REGION, frame / REGIONS_PER_ROW);
    return textureLoad(regions, row + vec2u(index, 0u), 0);
}

// The level that has between one and two texels for each pixel, at so many pixels for each unit.
fn level_for(frame: u32, pixels: f32) -> u32 {
    let shrink = region_texel(frame, 1u).x / pixels;
    return u32(shrink > 1.9) + u32(shrink > 3.8) + u32(shrink > 7.6);
}
