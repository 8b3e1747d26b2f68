//! What stands in a cell: its decoration, trigger, gate and item, and their lights.

use super::air::{FIRE, flame, halo};
use super::names::{Icon, Modelled};
use super::rooms::TO_WALL;
use super::view::View;
use crate::crawl::Gate;
use crate::dungeon::{Decoration, Dungeon, Item, Shape, Trigger, center};
use firecrest::prelude::*;

const ICE: Color = Color::hex(0x70e0ff);
const WITCH: Color = Color::hex(0xb868ff);
const SUN: Color = Color::hex(0xffe0a0);

/// A decoration's light.
struct Lamp {
    /// In the model's own space.
    at: Vec3,
    color: Color,
    range: f32,
    /// The sprite and height of its flame.
    flame: Option<(&'static str, f32)>,
}

fn lamp_of(decoration: Decoration) -> Option<Lamp> {
    let (at, color, range, flame) = match decoration {
        Decoration::Torch => (vec3(0.0, 1.86, 0.35), FIRE, 5.0, Some(("fx/flame/burn", 0.55))),
        Decoration::Brazier => (vec3(0.0, 0.95, 0.45), FIRE, 6.0, Some(("fx/flame/burn", 0.95))),
        Decoration::Altar => (vec3(0.0, 1.2, 0.45), WITCH, 6.0, Some(("fx/witchfire/burn", 0.6))),
        Decoration::Candles => (vec3(0.6, 1.2, 0.35), Color::hex(0xc88438), 4.0, None),
        Decoration::Mushrooms => (vec3(-0.1, 0.9, 0.5), Color::hex(0x40f0d0), 4.4, None),
        Decoration::Crystals => (vec3(0.0, 0.8, 0.5), WITCH, 4.8, None),
        Decoration::Fountain => (vec3(0.0, 0.7, 0.55), Color::hex(0x58b8f0), 4.0, None),
        _ => return None,
    };
    Some(Lamp { at, color, range, flame })
}

/// The wall with a cell's lever or inscription, and the one with its decoration. They share one
/// only if there is no other.
pub fn walls_taken(dungeon: &Dungeon, at: IVec3) -> [Option<Facing>; 2] {
    let (cell, mount) = (dungeon.cells.get(at), dungeon.mount(at));
    let is_hung = matches!(cell.trigger(), Some(Trigger::Lever | Trigger::Inscription));
    let taken = mount.filter(|_| is_hung);
    let is_free = |&way: &Facing| Some(way) != taken && dungeon.cells.beside(at, way).is_none();
    let other = taken.and_then(|_| Facing::ALL.into_iter().find(is_free));
    [taken, cell.decoration().and(other.or(mount))]
}

pub fn draw(view: &View, at: IVec3, canvas: &mut Canvas) {
    let cell = view.crawl.dungeon.cells.get(at);
    if let Some(decoration) = cell.decoration() {
        decorate(view, at, decoration, canvas);
    }
    if let Some(trigger) = cell.trigger() {
        draw_trigger(view, at, trigger, canvas);
    }
    if let Some(gate) = view.crawl.gate_at(at) {
        draw_gate(view, gate, canvas);
    }
    if let Some(item) = cell.item() {
        draw_item(view, center(at), item, canvas);
    }
    if cell.shape() == Shape::StairsDown && at != view.crawl.here() {
        // Its steps are below the floor, and out of sight.
        let above = center(at) + Vec3::Y * (1.1 + 0.07 * math::wave(view.time, 1.6));
        canvas.billboard(Shape::StairsDown.icon(), above).size(0.5);
    } else if cell.shape() == Shape::StairsUp {
        canvas.light(center(at) + Vec3::Y * 2.4, ICE, 4.5).brightness(2.0);
    }
}

fn decorate(view: &View, at: IVec3, decoration: Decoration, canvas: &mut Canvas) {
    let (dungeon, middle) = (&view.crawl.dungeon, center(at));
    let (foot, angle, size) = match walls_taken(dungeon, at) {
        [taken, Some(wall)] if taken == Some(wall) => {
            let aside = wall.turned(Side::Left).forward() * 0.88;
            (middle + wall.forward() * TO_WALL + aside, wall.opposite().angle(), 0.6)
        }
        [_, Some(wall)] => (middle + wall.forward() * TO_WALL, wall.opposite().angle(), 1.0),
        // With no wall, it leans on a column in a corner.
        [_, None] => (middle - vec3(1.35, 0.0, 1.35), PI / 4.0, 0.85),
    };
    let turn = Quat::from_rotation_y(angle);
    // With its back to the wall, the camera would be inside it.
    let is_in_the_way = (foot - view.camera.position).with_y(0.0).length() < 1.0;
    if !is_in_the_way {
        canvas.model(decoration.model(), foot).rotate(turn).scale(size);
    }
    let Some(lamp) = lamp_of(decoration) else { return };
    let (place, phase) = (foot + turn * lamp.at * size, foot.x * 0.37 + foot.z * 0.61);
    let flicker = if lamp.flame.is_some() { view.flicker(phase) } else { 1.0 };
    let shine = place + turn * vec3(0.0, 0.2, 0.45);
    canvas.light(shine, lamp.color, lamp.range).brightness(2.4 * flicker);
    if !is_in_the_way && place.distance(view.camera.position) > 1.45 {
        let glow = view.nearer(place + Vec3::Y * 0.2, 0.6);
        halo(canvas, glow, 0.36 * lamp.range * flicker, lamp.color.faded(0.5));
        if let Some((sprite, height)) = lamp.flame {
            flame(view, canvas, sprite, place, height * size, phase);
        }
    }
}

fn draw_trigger(view: &View, at: IVec3, trigger: Trigger, canvas: &mut Canvas) {
    let (crawl, middle) = (view.crawl, center(at));
    let wall = crawl.dungeon.mount(at).unwrap_or_default();
    let (foot, angle) = (middle + wall.forward() * TO_WALL, wall.opposite().angle());
    match trigger {
        Trigger::Lever => {
            let swing = crawl.lever_at(at).map_or(0.0, |lever| lever.swing.value(canvas));
            let hinge = foot + Vec3::Y * 1.35 - wall.forward() * 0.1;
            let tilt = Quat::from_rotation_x((swing - 0.5) * 1.9);
            canvas.model("models/fittings/lever-plate", foot).turn(angle).no_shadow();
            canvas.model("models/fittings/lever-handle", hinge).rotate(tilt).turn(angle);
        }
        Trigger::Inscription => {
            canvas.model("models/fittings/inscription", foot).turn(angle).no_shadow();
            halo(canvas, view.nearer(foot + Vec3::Y * 1.5, 0.5), 1.6, SUN.faded(0.25));
        }
        Trigger::Plate => {
            let sunk = if crawl.here() == at || crawl.race_steps() > 0 { 0.08 } else { 0.0 };
            canvas.model("models/fittings/plate", middle - Vec3::Y * sunk).no_shadow();
        }
        Trigger::Checkpoint => {
            canvas.model("models/fittings/checkpoint", middle).turn(view.time * 0.3).no_shadow();
            canvas.light(middle + Vec3::Y * 0.7, ICE, 4.2).brightness(1.4);
            if crawl.checkpoint == at {
                sparkle(view, middle, ICE, canvas);
            }
        }
        Trigger::Exit => {
            canvas.model("models/fittings/exit", middle).turn(view.time * 0.3).no_shadow();
            canvas.light(middle + Vec3::Y, SUN, 6.0).brightness(2.0);
            sparkle(view, middle, SUN, canvas);
        }
        Trigger::Start | Trigger::Battle | Trigger::Sound => {}
    }
}

/// Stars that spiral up from a place on the floor.
fn sparkle(view: &View, from: Vec3, color: Color, canvas: &mut Canvas) {
    for star in 0..8u8 {
        let age = (view.time * 0.3 + f32::from(star) / 8.0).fract();
        let out = Vec2::from_angle(f32::from(star) * 2.4 + age * 3.0) * 0.55;
        let place = from + vec3(out.x, age * 2.2, out.y);
        canvas.billboard("fx/twinkle", place).size(0.25 * math::sin(PI * age)).tint(color);
    }
}

fn draw_gate(view: &View, gate: &Gate, canvas: &mut Canvas) {
    let (angle, lift) = (view.crawl.dungeon.passage(gate.cell).angle(), gate.lift.value(canvas));
    // It is squeezed as it rises, so that it never pokes through the floor above.
    let (foot, squeeze) = (center(gate.cell) + Vec3::Y * 2.2 * lift, 1.0 - 0.72 * lift);
    canvas.model("models/fittings/portcullis", foot).turn(angle).stretch(vec3(1.0, squeeze, 1.0));
    let lock = match gate.shape {
        Shape::IronGate => "models/fittings/iron-lock",
        Shape::SilverGate => "models/fittings/silver-lock",
        Shape::GoldGate => "models/fittings/gold-lock",
        _ => return,
    };
    if !gate.is_open {
        canvas.model(lock, foot).turn(angle);
    }
}

fn draw_item(view: &View, floor: Vec3, item: Item, canvas: &mut Canvas) {
    let time = view.time + floor.x + floor.z;
    let place = floor + Vec3::Y * (0.85 + 0.06 * math::wave(time, 2.4));
    let (size, grip, color) = match item {
        Item::Dagger => (1.5, 0.3, ICE),
        Item::Sword | Item::GreatSword => (1.1, 0.45, ICE),
        Item::Potion | Item::Heart => (1.15, 0.0, Color::hex(0xff6090)),
        _ => (1.2, 0.0, SUN),
    };
    // It rocks instead of spinning, so that it is never seen edge on.
    let turn = view.rotation
        * Quat::from_rotation_y(0.7 * math::wave(time, 3.7))
        * Quat::from_rotation_z(if item == Item::Heart { 0.0 } else { -0.4 });
    let origin = place - turn * Vec3::Y * grip;
    canvas.model(item.model(), origin).rotate(turn).scale(size).glow(color.faded(0.12));
    halo(canvas, view.nearer(place, -0.3), 1.9, color.faded(0.75));
    for (phase, offset) in [(0.0, vec3(0.25, 0.3, 0.2)), (0.5, vec3(-0.28, -0.1, 0.2))] {
        let size = 0.12 + 0.3 * math::wave(time / 1.6 + phase, 1.0).max(0.0);
        canvas.billboard("fx/twinkle", place + view.rotation * offset).size(size);
    }
}
