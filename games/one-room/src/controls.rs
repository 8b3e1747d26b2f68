//! The actions.

use firecrest::prelude::*;

pub const WALK: Stick = Stick::MOVE.without_second_keys().touch(Rect::new(0.0, 0.35, 0.35, 0.65));
/// A finger drags instead, so this has no place on a touch screen.
pub const LOOK: Stick = {
    let [up, left, down, right] = Stick::AIM.actions;
    Stick {
        actions: [up.no_touch(), left.no_touch(), down.no_touch(), right.no_touch()],
        ..Stick::AIM
    }
};
/// Takes, uses and puts down.
pub const USE: Action =
    Action::USE.second_keys(&[Key::E, Key::Enter]).touch(Rect::new(0.86, 0.58, 0.12, 0.2));
/// Winds up while it is held.
pub const THROW: Action = Action::new("Throw")
    .keys(&[Key::F])
    .pad(&[Pad::RightTrigger, Pad::West])
    .mouse(Mouse::Right)
    .touch(Rect::new(0.86, 0.34, 0.12, 0.2));
/// A finger on the picture.
pub const DRAG: Action = Action::new("Drag to look").mouse(Mouse::Left);

/// In radians for each of the mouse's counts.
pub const MOUSE_TURN: f32 = 0.0025;
/// In radians for each unit of the screen.
const DRAG_TURN: f32 = 0.004;
/// In radians a second.
const STICK_TURN: Vec2 = vec2(2.4, 1.6);

/// How far the player turns their view in this tick, to the right and down.
pub fn turn(tick: &Tick, pointer_before: Vec2) -> Vec2 {
    // A mouse moves the pointer too, and must not count twice.
    let drags = tick.held(DRAG) && !tick.pressed(DRAG) && tick.motion() == Vec2::ZERO;
    let dragged = if drags { tick.pointer() - pointer_before } else { Vec2::ZERO };
    tick.motion() * MOUSE_TURN + dragged * DRAG_TURN + tick.stick(LOOK) * STICK_TURN * DT
}
