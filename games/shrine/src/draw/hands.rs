//! The party's torch, and the weapon of whoever acts.

use super::air::{FIRE, flame, halo};
use super::names::Modelled;
use super::view::View;
use crate::crawl::Phase;
use crate::party::{Class, Member};
use firecrest::prelude::*;

/// Hands are small and near, so that they never reach into a wall.
const SIZE: f32 = 0.36;

/// The wrist in the model of a right hand, and its elbow beside the eye.
const WRIST: Vec3 = vec3(0.055, -0.035, 0.08);
const ELBOW: Vec3 = vec3(0.5, -0.42, -0.28);

/// A place beside the eye, and turns around x, y and z.
type Pose = (Vec3, Vec3);

const TORCH: Pose = (vec3(-0.47, -0.215, -0.6), vec3(-0.2, 0.0, -0.16));
const READY: Pose = (vec3(0.37, -0.185, -0.6), vec3(-0.3, 0.25, 0.12));
const LOWERED: Pose = (vec3(0.3, -0.55, -0.55), vec3(-0.9, 0.2, 0.3));
const SLASH: [Pose; 4] = [
    (vec3(0.34, -0.03, -0.6), vec3(-0.1, 0.2, -0.5)),
    (vec3(0.12, -0.13, -0.66), vec3(-0.7, 0.4, 0.5)),
    (vec3(-0.1, -0.2, -0.62), vec3(-0.9, 0.7, 1.1)),
    LOWERED,
];
const THRUST: [Pose; 4] = [
    READY,
    (vec3(0.08, -0.07, -0.85), vec3(0.1, 0.3, 0.9)),
    (vec3(0.12, -0.09, -0.78), vec3(0.0, 0.3, 0.7)),
    LOWERED,
];

fn between(from: Pose, to: Pose, share: f32) -> Pose {
    (from.0.lerp(to.0, share), from.1.lerp(to.1, share))
}

/// Whose hand is shown, and how it is held.
fn weapon_hand<'a>(view: &View<'a>, canvas: &Canvas) -> Option<(&'a Member, Pose)> {
    let party = &view.crawl.party;
    if let Some(member) = party.members.iter().find(|member| member.acting.running(canvas)) {
        let poses = if member.weapon.is_some() { SLASH } else { THRUST };
        let along = member.acting.progress(canvas) * 3.0;
        let step = (along as usize).min(2);
        return Some((member, between(poses[step], poses[step + 1], along - step as f32)));
    }
    let next = view.crawl.actor().map(|class| party.member(class)).or(party.standing().next())?;
    let rested = party.members.iter().map(|it| it.acting.elapsed(canvas)).fold(1.0, f32::min);
    Some((next, between(LOWERED, READY, Ease::Out.apply(((rested - 0.26) * 6.0).clamp(0.0, 1.0)))))
}

/// From a hand's wrist towards its elbow, on the left at -1 and on the right at 1.
fn arm(view: &View, hand: Vec3, turn: Quat, side: f32, canvas: &mut Canvas) {
    let wrist = hand + turn * WRIST.with_x(WRIST.x * side) * SIZE;
    let way = (view.beside_eye(ELBOW.with_x(ELBOW.x * side)) - wrist).normalize_or(Vec3::Z);
    let turn = view.rotation * Quat::from_rotation_arc(Vec3::Z, view.rotation.inverse() * way);
    canvas.model("models/items/arm", wrist).rotate(turn).scale(SIZE).no_shadow();
}

pub fn draw(view: &View, canvas: &mut Canvas) {
    if view.crawl.phase == Phase::Fallen {
        return;
    }
    let place = |(at, turns): Pose, lag: f32| {
        let sway = vec3(math::wave(view.time + lag, 5.0), math::wave(view.time + lag, 2.5), 0.0);
        let turn = Quat::from_rotation_y(turns.y)
            * Quat::from_rotation_x(turns.x)
            * Quat::from_rotation_z(turns.z);
        (view.beside_eye(at + sway * 0.004), view.rotation * turn)
    };
    let (at, turn) = place(TORCH, 1.0);
    let tip = at + turn * Vec3::Y * 0.44 * SIZE;
    canvas.model("models/items/torch-hand", at).rotate(turn).scale(SIZE).no_shadow();
    arm(view, at, turn, -1.0, canvas);
    halo(canvas, tip + Vec3::Y * 0.04, 0.3 * view.flicker(0.0), FIRE.faded(0.6));
    flame(view, canvas, "fx/flame/burn", tip, 0.115, 0.0);

    let Some((member, pose)) = weapon_hand(view, canvas) else { return };
    let (at, turn) = place(pose, 0.0);
    canvas.model("models/items/hand", at).rotate(turn).scale(SIZE).no_shadow();
    arm(view, at, turn, 1.0, canvas);
    if let Some(weapon) = member.weapon {
        canvas.model(weapon.model(), at).rotate(turn).scale(SIZE).no_shadow();
    } else if member.class == Class::Mage {
        halo(canvas, view.nearer(at, 0.06), 0.2, Color::hex(0xb868ff));
    }
}
