//! The blend modes of a layer, numbered as in Aseprite. They are those of the W3C's Compositing and
//! Blending, with addition, subtraction and division.

use firecrest_core::{Vec3, Vec4, vec3};

const NORMAL: u16 = 0;

/// One pixel over another. Neither is multiplied by its opacity.
#[inline]
pub(super) fn blend(behind: [u8; 4], own: [u8; 4], opacity: f32, mode: u16) -> [u8; 4] {
    if own[3] == 0 || opacity == 0.0 {
        return behind;
    }
    if opacity == 1.0 && (behind[3] == 0 || own[3] == 255 && mode == NORMAL) {
        return own;
    }
    let [behind, own] = [behind, own].map(|pixel| Vec4::from(pixel.map(f32::from)) / 255.0);
    let (under, over) = (behind.w, own.w * opacity);
    // Aseprite lets the mode count for less where what is behind is see-through.
    let strength = 1.0 - (1.0 - under) * (1.0 - under * over);
    let color = own.truncate().lerp(mixed(behind.truncate(), own.truncate(), mode), strength);
    let alpha = under + over - under * over;
    behind
        .truncate()
        .lerp(color, over / alpha)
        .extend(alpha)
        .to_array()
        .map(|channel| (channel * 255.0 + 0.5) as u8)
}

fn mixed(behind: Vec3, own: Vec3, mode: u16) -> Vec3 {
    match mode {
        12 => with_light(with_saturation(own, saturation(behind)), light(behind)),
        13 => with_light(with_saturation(behind, saturation(own)), light(behind)),
        14 => with_light(own, light(behind)),
        15 => with_light(behind, light(own)),
        _ => Vec3::from([0, 1, 2].map(|index| channel(behind[index], own[index], mode))),
    }
}

fn channel(behind: f32, own: f32, mode: u16) -> f32 {
    let ratio = |part: f32, whole: f32| if part == 0.0 { 0.0 } else { (part / whole).min(1.0) };
    let screen = |a: f32, b: f32| a + b - a * b;
    let hard_light = |a: f32, b: f32| if b <= 0.5 { 2.0 * a * b } else { screen(a, 2.0 * b - 1.0) };
    match mode {
        1 => behind * own,
        2 => screen(behind, own),
        3 => hard_light(own, behind),
        4 => behind.min(own),
        5 => behind.max(own),
        6 => ratio(behind, 1.0 - own),
        7 => 1.0 - ratio(1.0 - behind, own),
        8 => hard_light(behind, own),
        9 if own <= 0.5 => behind - (1.0 - 2.0 * own) * behind * (1.0 - behind),
        9 => {
            let lifted = if behind <= 0.25 {
                ((16.0 * behind - 12.0) * behind + 4.0) * behind
            } else {
                behind.sqrt()
            };
            behind + (2.0 * own - 1.0) * (lifted - behind)
        }
        10 => (behind - own).abs(),
        11 => behind + own - 2.0 * behind * own,
        16 => (behind + own).min(1.0),
        17 => (behind - own).max(0.0),
        18 => ratio(behind, own),
        _ => own,
    }
}

fn light(color: Vec3) -> f32 {
    color.dot(vec3(0.3, 0.59, 0.11))
}

fn saturation(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_saturation(color: Vec3, wanted: f32) -> Vec3 {
    let spread = (color - color.min_element()) * wanted / saturation(color).max(1e-6);
    // Where green ties for the lowest, Aseprite leaves one channel as it was.
    match color.to_array() {
        [r, g, b] if r == g && g <= b => spread.with_x(r),
        [r, g, b] if g == b && g < r => spread.with_y(g),
        _ => spread,
    }
}

/// What would leave the range is drawn towards the grey of that light.
fn with_light(color: Vec3, wanted: f32) -> Vec3 {
    let hue = color - light(color);
    let room =
        (wanted / (-hue.min_element()).max(1e-6)).min((1.0 - wanted) / hue.max_element().max(1e-6));
    wanted + hue * room.min(1.0)
}
