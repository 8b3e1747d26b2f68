//! Two sticks, on a gamepad and under two thumbs.

use super::*;
use firecrest_core::{Action, Canvas, Rect, Start, Stick, Tick};
use serde::{Deserialize, Serialize};

const MOVE: Stick = Stick::MOVE.without_second_keys().touch(Rect::new(0.0, 0.0, 0.5, 1.0));
const AIM: Stick = Stick::AIM.touch(Rect::new(0.5, 0.0, 0.5, 1.0));
const KICK: Action = Action::new("Kick").touch(Rect::new(0.5, 0.8, 0.1, 0.2));

#[derive(Clone, Default, Serialize, Deserialize)]
struct Tank {
    sticks: [Vec2; 2],
    kicks: u32,
    pointer: Vec2,
}

impl Game for Tank {
    fn about() -> About {
        About::new("tank", "Tank").actions(&[&MOVE.actions[..], &AIM.actions, &[KICK]].concat())
    }

    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, tick: &mut Tick) {
        self.sticks = [MOVE, AIM].map(|stick| (tick.stick(stick) * 10.0).round() / 10.0);
        self.kicks += u32::from(tick.pressed(KICK));
        self.pointer = tick.pointer();
    }

    fn draw(&self, _: &mut Canvas) {}

    fn shows_touch_button(&self, action: Action) -> bool {
        action != KICK || self.kicks == 0
    }
}

fn after(player: &mut Player, events: &[DeviceEvent]) -> Tank {
    events.iter().for_each(|&event| player.send(event));
    player.wait(4);
    player.shell.session().run.game::<Tank>().clone()
}

#[test]
fn each_thumb_tilts_the_stick_that_it_landed_on_and_nothing_else() {
    let mut player = Machine::new().play::<Tank>(Hand::Touch);
    player.choose(&["Play"]);
    let touch = |id, x, y| DeviceEvent::Touch(id, Some(vec2(x, y)));
    let resting = after(&mut player, &[touch(1, 560.0, 650.0), touch(2, 900.0, 400.0)]);
    assert_eq!(resting.sticks, [Vec2::ZERO; 2]);

    // The left thumb slides into the other half, and over a button.
    let tank = after(&mut player, &[touch(1, 700.0, 650.0), touch(2, 876.0, 368.0)]);
    assert_eq!(tank.sticks, [Vec2::X, vec2(-0.3, -0.4)]);
    assert_eq!((tank.kicks, tank.pointer), (0, resting.pointer));
    // It need not slide all the way back to turn round.
    assert_eq!(after(&mut player, &[touch(1, 540.0, 650.0)]).sticks[0], Vec2::NEG_X);

    let lifted = [1, 2, 3].map(|id| DeviceEvent::Touch(id, None));
    for _ in 0..2 {
        assert_eq!(after(&mut player, &[touch(3, 700.0, 650.0)]).kicks, 1, "then it is hidden");
        assert_eq!(after(&mut player, &lifted).sticks, [Vec2::ZERO; 2]);
    }
}

#[test]
fn the_right_stick_and_the_arrows_aim() {
    let mut player = Machine::new().play::<Tank>(Hand::Pad);
    player.choose(&["Play"]);
    let events = [DeviceEvent::Pad(0, Pad::AimDown, 0.3), DeviceEvent::Key(Key::A, true)];
    assert_eq!(after(&mut player, &events).sticks, [Vec2::NEG_X, vec2(0.0, 0.3)]);
    let events = [DeviceEvent::Pad(0, Pad::AimDown, 0.0), DeviceEvent::Key(Key::Right, true)];
    assert_eq!(after(&mut player, &events).sticks, [Vec2::NEG_X, Vec2::X]);
}
