//! How the game looks.

mod hands;
mod hud;
mod scenery;

use crate::OneRoom;
use firecrest::prelude::*;

const INK: Color = Color::hex(0x1f2b33);
const CREAM: Color = Color::hex(0xfbeed2);
const GOLD: Color = Color::hex(0xffc94d);

pub const THEME: Theme = Theme {
    background: INK,
    panel: INK,
    text: CREAM,
    accent: GOLD,
    won: "Thank you for visiting",
    lose_sound: None,
    ..Theme::STANDARD
};

pub fn draw(game: &OneRoom, canvas: &mut Canvas) {
    let head = game.visitor.eyes.shown(canvas);
    canvas.camera_3d(&Camera3::new(head.position, head.forward()).fov(1.5));
    canvas.play_space(game.visitor.space.shown(canvas));
    scenery::draw(game, canvas);
    hands::draw(game, canvas);
    if !canvas.is_backdrop() {
        hud::draw(game, canvas);
    }
}
