//! A visitor who works through a list of mischief, and waits for each remark to end.

use self::Step::*;
use crate::OneRoom;
use crate::arm::{Motion, Offer};
use crate::controls::{MOUSE_TURN, THROW, USE, WALK};
use crate::exhibits::Item::{self, Book, Bust, Cactus, Cheese, Duck, Globe, Picture, Teapot, Vase};
use crate::layout::{DOOR, FIRE, HEIGHT, HORN, KEYS, LAMP, NAIL, SEAT, SWITCH, TABLE, WINDOW};
use crate::piano;
use crate::visitor::{bearing, heading, shortest};
use firecrest::prelude::*;

/// The floor between the furniture, as x and z. It is convex, so no way across it is blocked.
const CLEARING: Rect = Rect::new(-1.1, -1.15, 2.6, 2.9);
/// It gives up on a step that takes longer than this while the guide is quiet.
const PATIENCE_SECONDS: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Take(Item),
    /// Presses Use at a place, to put down or to work what is there.
    UseAt(Vec3),
    StackOn(Item),
    ThrowAt(Vec3),
    /// Throws straight up and catches.
    Toss,
    /// These keys.
    Play(&'static [u8]),
    /// So many times in a row.
    Flick(u32),
    StareAt(Vec3),
    Spin,
}

const fn on_table(x: f32, z: f32) -> Step {
    UseAt(vec3(TABLE.x + x, TABLE.y, TABLE.z + z))
}

pub const DROP: Step = UseAt(vec3(0.0, 0.0, -0.3));

/// After the first, they come in any order.
const PRANKS: &[&[Step]] = &[
    &[Take(Duck), on_table(-0.4, 0.2), Take(Teapot), ThrowAt(WINDOW)],
    &[Play(&[12]), Play(&[12, 14, 16, 17, 19]), Play(&[16, 16, 19, 12, 21, 19, 13, 24])],
    &[Take(Picture), StareAt(NAIL), UseAt(NAIL)],
    &[
        Take(Book),
        on_table(0.1, 0.15),
        Take(Cheese),
        StackOn(Book),
        Take(Item::Clock),
        StackOn(Cheese),
    ],
    &[Flick(1), StareAt(vec3(0.5, HEIGHT, -0.8)), Take(Cactus), on_table(0.5, 0.2), Flick(1)],
    &[Take(Globe), Toss, Toss, Toss, ThrowAt(HORN)],
    &[Take(Vase), ThrowAt(vec3(2.25, 1.5, -1.7)), Take(Vase), UseAt(SEAT)],
    &[Take(Duck), StackOn(Bust), Spin],
    &[UseAt(vec3(DOOR.x, 1.4, DOOR.z)), Take(Teapot), ThrowAt(SWITCH), Flick(5)],
    &[Take(Bust), DROP, StareAt(FIRE), Take(Bust), UseAt(vec3(-0.8, 1.2, -2.0))],
    &[Take(Item::Clock), UseAt(KEYS), Take(Item::Clock), ThrowAt(LAMP)],
    &[StareAt(WINDOW), Take(Book), ThrowAt(FIRE), StareAt(HORN)],
    &[Take(Duck), ThrowAt(vec3(-2.25, 1.6, -1.0)), Take(Cactus), UseAt(vec3(2.0, 0.9, 0.0))],
    &[Take(Cheese), DROP, StareAt(vec3(2.25, 1.6, 1.3))],
];

/// How far a step has come.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Effort {
    quiet_ticks: u32,
    /// Since it began to act.
    ticks: u32,
    presses: u32,
    /// In radians a tick.
    turning: Vec2,
}

#[derive(Default, Serialize, Deserialize)]
struct Plan {
    /// The pranks that are left, from the last to the one under way.
    pranks: Vec<u8>,
    step: u8,
    effort: Effort,
}

pub fn play(game: &OneRoom, hands: &mut Hands) {
    let mut plan = std::mem::take(hands.memory::<Plan>());
    if plan.pranks.is_empty() {
        plan.pranks = (1..PRANKS.len() as u8).collect();
        hands.random.shuffle(&mut plan.pranks);
        plan.pranks.push(0);
    }
    let prank = PRANKS[usize::from(plan.pranks[plan.pranks.len() - 1])];
    if game.guide.found >= game.guide.goal {
        approach(game, hands, &mut plan.effort, DOOR.with_y(1.35), 2.7);
    } else if game.guide.found == 0 && hands.seconds() < 5.0 {
        approach(game, hands, &mut plan.effort, HORN.with_y(1.4), 3.2 - hands.seconds() / 6.0);
    } else if perform(game, hands, prank[usize::from(plan.step)], &mut plan.effort) {
        plan.effort = Effort { turning: plan.effort.turning, ..Effort::default() };
        plan.step = (plan.step + 1) % prank.len() as u8;
        if plan.step == 0 {
            plan.pranks.pop();
        }
    }
    *hands.memory() = plan;
}

/// Works on a step for one tick. Gives whether it is over, done or not.
pub fn perform(game: &OneRoom, hands: &mut Hands, step: Step, effort: &mut Effort) -> bool {
    let (room, arm, is_quiet) = (&game.room, &game.arm, !game.guide.is_speaking());
    let held = room.held_by(&arm.hand);
    let (target, distance) = match step {
        Take(item) | StackOn(item) => (room.thing(item).position(), 1.1),
        UseAt(place) => (place, 1.1),
        ThrowAt(place) | StareAt(place) => (place, 2.1),
        Toss => (vec3(0.3, HEIGHT, -1.6), 1.2),
        Play(keys) => (piano::place(keys[(effort.presses as usize).min(keys.len() - 1)]), 0.9),
        Flick(_) => (SWITCH, 1.2),
        Spin => (
            game.visitor.head().position + heading(game.visitor.head()) * vec3(-1.0, 0.0, 0.0),
            1.0,
        ),
    };
    let is_aimed = match step {
        Spin => look(game, hands, effort, target),
        _ => approach(game, hands, effort, target, distance),
    };
    effort.quiet_ticks += u32::from(is_quiet);
    let is_ready = is_aimed && is_quiet && arm.motion == Motion::Resting;
    effort.ticks += u32::from(is_ready || effort.ticks > 0);
    let seconds = effort.ticks.seconds();
    let mut press = |wants: bool| {
        effort.presses += u32::from(wants && hands.press(USE));
        effort.presses
    };
    let is_done = match step {
        Take(item) => {
            press(
                is_ready
                    && held != Some(item)
                    && (held.is_some() || matches!(arm.offer, Some(Offer::Take(_)))),
            );
            held == Some(item) && arm.motion == Motion::Resting
        }
        UseAt(_) | StackOn(_) => press(seconds == DT) > 0 && seconds > 1.2,
        Play(keys) => {
            press(effort.ticks > 0 && is_aimed && effort.ticks % 10 == 1) as usize >= keys.len()
        }
        Flick(times) => press(effort.ticks % 40 == 1) >= times,
        ThrowAt(_) => {
            hands.hold(THROW, effort.ticks > 0 && seconds < 0.75);
            seconds > 1.5 || (held.is_none() && effort.ticks == 0)
        }
        Toss => {
            let caught = press(matches!(arm.offer, Some(Offer::Catch(_))) && seconds > 0.6) > 0;
            hands.hold(THROW, effort.ticks == 1);
            (caught && arm.motion == Motion::Resting && held.is_some()) || seconds > 2.0
        }
        StareAt(_) => seconds > 3.0 || (effort.ticks > 0 && !is_quiet),
        Spin => room.events.contains(&crate::script::Event::Spin),
    };
    is_done || effort.quiet_ticks > ticks_in(PATIENCE_SECONDS)
}

/// Walks to about a distance from a place, and looks at it. Gives whether both are done.
fn approach(
    game: &OneRoom,
    hands: &mut Hands,
    effort: &mut Effort,
    target: Vec3,
    distance: f32,
) -> bool {
    let head = game.visitor.head();
    let flat = |place: Vec3| vec2(place.x, place.z);
    let inward = (vec2(0.1, 0.2) - flat(target)).normalize_or(Vec2::Y);
    let way = CLEARING.clamp(flat(target) + inward * distance) - flat(head.position);
    let own = heading(head).inverse() * vec3(way.x, 0.0, way.y);
    let has_arrived = way.length() < 0.12;
    if !has_arrived {
        hands.tilt(WALK, (flat(own) * 1.6).clamp_length_max(0.8));
    }
    look(game, hands, effort, target) && has_arrived
}

/// Turns to a place as a wrist would, with no jolt at either end.
fn look(game: &OneRoom, hands: &mut Hands, effort: &mut Effort, target: Vec3) -> bool {
    let head = game.visitor.head();
    let error = bearing(target - head.position) - bearing(head.forward());
    let error = error.with_x(shortest(error.x));
    effort.turning = effort.turning.mix((error * 0.09).clamp_length_max(3.0 * DT), 0.25);
    hands.move_mouse(-effort.turning / MOUSE_TURN);
    error.length() < 0.012
}
