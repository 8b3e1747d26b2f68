//! Paints a QR code.

use firecrest_core::{Canvas, Color, Rect, Vec2, ivec2};
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

/// The light border that readers need, in modules.
const QUIET: i32 = 4;

/// Black on white in any theme. A text that is too long leaves the square empty.
pub(crate) fn paint(canvas: &mut Canvas, text: &str, area: Rect) {
    let square = Rect::centered(area.center(), Vec2::splat(area.size().min_element()));
    canvas.rect(square, Color::WHITE);
    // Any mask can be read, and choosing the best would take most of the time.
    let (segments, mask) = (QrSegment::make_segments(text), Some(Mask::new(2)));
    let (low, least, most) = (QrCodeEcc::Low, Version::MIN, Version::MAX);
    let Ok(code) = QrCode::encode_segments_advanced(&segments, low, least, most, mask, true) else {
        return;
    };
    let side = square.size() / (code.size() + 2 * QUIET) as f32;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| ivec2(x, y)));
    for module in modules.filter(|module| code.get_module(module.x, module.y)) {
        // They overlap, or their smoothed edges would show as a grid.
        let dark = Rect::at(square.min + (module + QUIET).as_vec2() * side, side);
        canvas.rect(dark.grown(side.x / 14.0), Color::BLACK);
    }
}
