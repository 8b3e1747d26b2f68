//! How the game looks. The models, pictures and font come from `art/make.py`.

mod arena;
mod effects;
mod figures;
mod hud;
mod view;

use crate::fighter::Fighter;
use crate::{Duel, SAFE};
pub use effects::show;
use firecrest::prelude::*;
pub use view::View;

pub const NAMES: [&str; 2] = ["Wick", "Tuff"];

const INK: Color = Color::hex(0x1a0e24);
const CREAM: Color = Color::hex(0xfff4e0);
const GOLD: Color = Color::hex(0xffd048);
const FIRE: Color = Color::hex(0xff6a20);
const RED: Color = Color::hex(0xe82c48);
const ICE: Color = Color::hex(0x80e8ff);
const VIOLET: Color = Color::hex(0xe880ff);

const GLOW: Sprite = Sprite::named("fx/glow");
const FLAME: Sprite = Sprite::named("fx/flame");

pub const THEME: Theme = Theme {
    background: Color::hex(0x1c1030),
    panel: Color::hex(0x241238),
    text: CREAM,
    accent: GOLD,
    won: "Wick wins the match!",
    lost: "Tuff wins the match!",
    ..Theme::STANDARD
};

pub fn everything(game: &Duel, canvas: &mut Canvas) {
    if canvas.is_backdrop() {
        // Above the sparks of the fight that is not shown.
        canvas.layer(1);
        scene(&face_off(canvas.ambient_seconds()), canvas);
    } else {
        scene(game, canvas);
        canvas.hud();
        hud::draw(game, canvas);
    }
}

/// A menu would hide a fight, so behind the title the two wait on either side of it.
fn face_off(seconds: f32) -> Duel {
    let fighters = [0, 1].map(|seat| {
        let fighter = Fighter::new(seat, 0);
        let feet = Moving::new(Vec2::NEG_X * view::BESIDE_MENU * fighter.facing);
        Fighter { feet, age: Moving::new(seconds / DT + 20.0 * seat as f32), ..fighter }
    });
    Duel { fighters, safe: Moving::new(SAFE), ..Duel::default() }
}

fn scene(game: &Duel, canvas: &mut Canvas) {
    let lens = game.view.lens(canvas);
    canvas.camera_3d(&lens.camera);
    arena::backdrop(&lens, canvas);
    arena::stage(canvas);
    arena::fans(game, canvas);
    arena::heat(game.safe.shown(canvas), canvas);
    (0..2).for_each(|seat| figures::draw(game, seat, canvas));
    arena::embers(&lens, canvas);
    for fighter in &game.fighters {
        effects::around(fighter, &lens, canvas);
    }
    if canvas.shows_hitboxes() {
        effects::hitboxes(game, &lens, canvas);
    }
}

/// A number from 0 to 1 that looks random, and is always the same for the same two numbers.
fn scatter(index: u32, salt: u32) -> f32 {
    Random::new(u64::from(index) << 8 | u64::from(salt)).range(0.0..1.0)
}
