//! What the player can do, and with what.

use firecrest::prelude::*;

pub const MOVE: Stick = Stick::MOVE.without_second_keys().touch(Rect::new(0.0, 0.0, 0.5, 1.0));
/// Tilting it also shoots.
pub const AIM: Stick = Stick::AIM.touch(Rect::new(0.5, 0.0, 0.5, 1.0));

pub const SHOOT: Action =
    Action::new("Shoot").mouse(Mouse::Left).pad(&[Pad::RightTrigger]).no_touch();
pub const SLAP: Action = Action::new("Slap")
    .keys(&[Key::F])
    .mouse(Mouse::Right)
    .pad(&[Pad::RightBumper])
    .touch(Rect::new(0.65, 0.76, 0.11, 0.24));
pub const FLY: Action = Action::new("Fly")
    .keys(&[Key::Space])
    .pad(&[Pad::LeftTrigger, Pad::South])
    .touch(Rect::new(0.68, 0.53, 0.11, 0.23));

/// Madness asks for one of these.
pub const WITS: [Action; 3] = [
    Action::new("Quack").keys(&[Key::Q]).pad(&[Pad::West]).touch(Rect::new(0.33, 0.76, 0.1, 0.24)),
    Action::new("Blink").keys(&[Key::E]).pad(&[Pad::North]).touch(Rect::new(0.43, 0.76, 0.1, 0.24)),
    Action::new("Shake").keys(&[Key::R]).pad(&[Pad::East]).touch(Rect::new(0.53, 0.76, 0.1, 0.24)),
];

pub const BOOM: Cheat =
    Cheat::new("Exploding peas", "kaboom", &[Pad::Up, Pad::Up, Pad::West, Pad::West, Pad::North]);
pub const BOUNCE: Cheat = Cheat::new(
    "Bouncing duck",
    "waddle",
    &[Pad::Left, Pad::Right, Pad::Left, Pad::Right, Pad::North],
);

pub fn all() -> Vec<Action> {
    [&MOVE.actions[..], &[SHOOT, SLAP, FLY], &WITS, &AIM.actions].concat()
}
