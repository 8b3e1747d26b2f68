//! What the player can do, and with what.

use firecrest::prelude::*;

pub const MOVE: Stick = Stick::MOVE.without_second_keys().touch(Rect::new(0.0, 0.0, 0.5, 1.0));
/// Tilting it also shoots.
pub const AIM: Stick = Stick::AIM.touch(Rect::new(0.5, 0.0, 0.5, 1.0));

/// Cuts, gathers, strikes, boards, lands and lights.
pub const USE: Action = Action::new("Use")
    .keys(&[Key::Space])
    .mouse(Mouse::Right)
    .pad(&[Pad::South])
    .touch(Rect::new(0.68, 0.72, 0.13, 0.28));
pub const SHOOT: Action =
    Action::new("Shoot").mouse(Mouse::Left).pad(&[Pad::RightTrigger]).no_touch();
pub const EAT: Action =
    Action::new("Eat").keys(&[Key::E]).pad(&[Pad::East]).touch(Rect::new(0.9, 0.4, 0.1, 0.18));
pub const ARROWS: Action =
    Action::new("Arrows").keys(&[Key::Q]).pad(&[Pad::West]).touch(Rect::new(0.8, 0.4, 0.1, 0.18));
pub const FIRE: Action =
    Action::new("Fire").keys(&[Key::F]).pad(&[Pad::North]).touch(Rect::new(0.7, 0.4, 0.1, 0.18));
pub const MAP: Action = Action::new("Map")
    .keys(&[Key::M])
    .pad(&[Pad::RightBumper])
    .touch(Rect::new(0.0, 0.17, 0.1, 0.18));

pub fn all() -> Vec<Action> {
    [&MOVE.actions[..], &[USE, SHOOT, EAT, ARROWS, FIRE, MAP], &AIM.actions].concat()
}
