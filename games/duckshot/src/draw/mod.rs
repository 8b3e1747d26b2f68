//! How the world looks.

mod duck;
mod foes;
pub mod hud;

use crate::Scene;
use crate::combat::Hurts;
use crate::duck::{CHEST, Gait};
use crate::levels::{Campus, Plan};
use crate::world::World;
use firecrest::prelude::*;

pub const THEME: Theme = Theme {
    background: Color::hex(0x1f1a2e),
    panel: Color::hex(0x2b2440),
    text: Color::hex(0xfff6e0),
    accent: Color::hex(0xffd24a),
    won: "Passed with honours!",
    lost: "Plucked!",
    ..Theme::STANDARD
};
pub const INK: Color = Color::hex(0x2a1c30);
pub const RED: Color = Color::hex(0xe0484e);
pub const GREEN: Color = Color::hex(0x7bc255);
pub const BLUE: Color = Color::hex(0x4fa4d8);
pub const VIOLET: Color = Color::hex(0xa855e8);
const DANGER: Color = Color::hex(0xff2848);
const DUSK: Color = Color::hex(0xa498dc);
const LAMPLIGHT: Color = Color::hex(0xffeec8);

pub const FEATHERS: Particles = Particles {
    sizes: [7.0, 5.0],
    seconds: 1.1,
    speed: 130.0,
    gravity: 70.0,
    drag: 4.5,
    spin: 7.0,
    ..Particles::of("fx/feather")
};
pub const CONFETTI: Particles = Particles { count: 24, speed: 280.0, seconds: 2.4, ..FEATHERS };
pub const SPLINTERS: Particles = Particles {
    sprite: Some(Sprite::named("fx/chip")),
    colors: [Color::hex(0xc88a4c); 2],
    sizes: [4.0, 2.0],
    seconds: 0.6,
    gravity: 260.0,
    ..FEATHERS
};
pub const DROPLETS: Particles = Particles { colors: [Color::hex(0xb8e4f8); 2], ..SPLINTERS };
pub const SPARKLES: Particles =
    Particles { count: 7, sizes: [9.0, 3.0], speed: 70.0, ..Particles::of("fx/sparkle") };
pub const SPARKS: Particles = Particles {
    count: 5,
    colors: [Color::WHITE, THEME.accent],
    sizes: [2.5, 1.0],
    seconds: 0.3,
    speed: 170.0,
    spread: 1.8,
    ..Particles::DEFAULT
};

pub fn world(canvas: &mut Canvas, world: &World, scene: Scene) {
    let campus = canvas.content.get::<Campus>();
    let plan = world.plan(campus);
    let map = canvas.content.map(plan.map);
    canvas.camera(&world.camera);
    ground(canvas, map);
    canvas.sprites("things/puddle", plan.puddles.iter().copied());
    world.foes.iter().for_each(|foe| foes::marks_under(canvas, campus, plan, foe));
    shadows(canvas, world);
    puffs(canvas, world, true);

    canvas.map(map).layer("Props").by_depth();
    fixtures(canvas, world, plan);
    world.foes.iter().for_each(|foe| foes::figure(canvas, campus, plan, foe));
    duck::figure(canvas, &world.duck, scene);
    if plan.dusk {
        dusk(canvas, world, map);
    }

    puffs(canvas, world, false);
    bullets(canvas, world);
    world
        .foes
        .iter()
        .filter(|foe| foe.is_up())
        .for_each(|foe| foes::marks_over(canvas, campus, foe));
    canvas.solids(&plan.terrain.ground.solids);
    canvas.hitbox(world.duck.hitbox());
    if let Some((_, timer)) = world.madness.scramble {
        let strength = (timer.elapsed(canvas).min(timer.left(canvas)) * 2.0).min(1.0);
        let sway = if canvas.comfort().reduced_motion { 0.0 } else { 0.006 };
        canvas.screen_shader("dizzy", &[sway * strength, 0.4 * strength]);
    }
    if scene == Scene::Playing {
        duck::marks(canvas, world);
    }
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let width = (area.size().x * share.min(1.0)).ceil();
    canvas.rect(area.grown(1.0), INK);
    canvas.rect(Rect::at(area.min, area.size().with_x(width)), color);
    canvas.rect(Rect::at(area.min, vec2(width, 1.0)), Color::WHITE.faded(0.35));
}

/// Every layer but the props, whatever a maker has called them.
fn ground(canvas: &mut Canvas, map: &TileMap) {
    for (index, layer) in map.layers.iter().enumerate() {
        let is_first = map.layers[..index].iter().all(|other| other.name != layer.name);
        if layer.visible && is_first && layer.name != "Props" {
            canvas.map(map).layer(&layer.name);
        }
    }
}

fn shadows(canvas: &mut Canvas, world: &World) {
    if world.duck.gait != Gait::Swimming {
        canvas.sprite("fx/shadow", world.duck.walker.feet);
    }
    canvas.sprites("fx/shadow", world.pickups.iter().map(|pickup| pickup.at));
    for bullet in &world.bullets {
        canvas.sprite("fx/shadow", bullet.shot.at).scale(0.35);
    }
}

fn puffs(canvas: &mut Canvas, world: &World, underfoot: bool) {
    for puff in &world.puffs {
        let is_underfoot = ["fx/dust", "fx/ripple"].map(Sprite::named).contains(&puff.sprite);
        if is_underfoot == underfoot && puff.timer.running(canvas) {
            let age = puff.timer.elapsed(canvas);
            canvas.sprite(puff.sprite, puff.at).time(age);
        }
    }
}

fn fixtures(canvas: &mut Canvas, world: &World, plan: &Plan) {
    let mut stand = |sprites: [&'static str; 2], is_on: bool, at: Vec2| {
        canvas.sprite(sprites[usize::from(is_on)], at).depth(at.y);
    };
    for (part, gate) in (0..).zip(&plan.gates) {
        let cells = (gate.size() / 16.0).round().max(Vec2::ONE);
        let grid = Grid::new(*gate, cells.x as u16, cells.y as u16);
        let sprites = if cells.y > cells.x {
            ["things/gate-upright/shut", "things/gate-upright/open"]
        } else {
            ["things/gate/shut", "things/gate/open"]
        };
        for cell in grid.cells() {
            stand(sprites, part < world.part(), grid.center(cell) + Vec2::Y * 6.0);
        }
    }
    for &at in &plan.checkpoints {
        stand(["things/checkpoint/off", "things/checkpoint/on"], at == world.checkpoint, at);
    }
    stand(["things/flag/furled", "things/flag/waving"], world.objectives.is_done(), plan.flag);
    for &(at, _) in &plan.signs {
        canvas.sprite("things/sign", at).depth(at.y);
    }
    for pickup in &world.pickups {
        let bob = math::wave(canvas.ambient_seconds() + pickup.at.x * 0.01, 1.1) * 2.0;
        let at = pickup.at + Vec2::Y * (bob - 10.0);
        canvas.sprite(pickup.item.looks().0, at).depth(pickup.at.y);
        canvas.sprite("fx/sparkle", at + vec2(6.0, -6.0)).depth(pickup.at.y);
    }
}

/// Evening, with pools of light around the lamps and the duck.
fn dusk(canvas: &mut Canvas, world: &World, map: &TileMap) {
    let light = canvas.offscreen(|canvas| {
        canvas.rect(canvas.visible().grown(8.0), DUSK);
        let lamps = map.objects().filter(|object| object.is("lamp"));
        let lamps = lamps.map(|lamp| (lamp.position - Vec2::Y * 14.0, 1.0));
        for (at, size) in lamps.chain([(world.duck.walker.feet.shown(canvas) + CHEST, 1.5)]) {
            for radius in [56.0, 44.0, 33.0, 23.0] {
                canvas.circle(at, radius * size, LAMPLIGHT.faded(0.3));
            }
        }
    });
    canvas.blended(Blend::Multiply, |canvas| _ = canvas.show(light));
}

/// The duck's have a trail, and its foes' a red outline.
fn bullets(canvas: &mut Canvas, world: &World) {
    for bullet in &world.bullets {
        let at = bullet.shot.at.shown(canvas) + CHEST - Vec2::Y * bullet.lift;
        let (velocity, angle) = (bullet.shot.velocity, bullet.shot.velocity.to_angle());
        if let Hurts::Foes(_) = bullet.hurts {
            canvas.line(at - velocity * 0.035, at, 2.0, THEME.text.faded(0.7));
        } else {
            tinged(canvas, DANGER, |canvas| {
                for heading in Heading::ALL {
                    canvas.sprite(bullet.sprite, at + heading.way() * 1.5).rotate(angle);
                }
            });
        }
        canvas.sprite(bullet.sprite, at).rotate(angle);
    }
}

/// Mixes a colour into sprites, by as much as it is opaque.
fn tinged(canvas: &mut Canvas, Color { r, g, b, a }: Color, draw: impl FnOnce(&mut Canvas)) {
    canvas.shaded("tinge", &[r, g, b, a].map(|channel| f32::from(channel) / 255.0), draw);
}
