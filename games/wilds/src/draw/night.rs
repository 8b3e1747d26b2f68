//! The dark, and what lights it.

use crate::Wilds;
use crate::fx::FLAME_HEIGHT;
use crate::island::PropKind;
use crate::land::AREA;
use firecrest::prelude::*;

const FIRELIGHT: Color = Color::hex(0xffa030);
const EMBERS: Color = Color::hex(0xff5010);
const LANTERN: Color = Color::hex(0x9c8438);

pub fn draw(canvas: &mut Canvas, game: &Wilds) {
    let (darkness, now) = (game.sky.darkness(), canvas.ticks());
    let seconds = if canvas.comfort().reduced_flashing { 0.0 } else { canvas.ambient_seconds() };
    let flicker = 1.0 + 0.02 * math::wave(seconds, 0.37) + 0.015 * math::wave(seconds, 0.23);
    let hero = game.hero.walker.feet.shown(canvas);
    let fire = |at, radius: f32| Light::new(at, radius * flicker, FIRELIGHT.faded(darkness));
    canvas.lights(game.sky.light(), |lights| {
        let lantern = Light::new(hero - Vec2::Y * 5.0, 84.0, LANTERN.faded(darkness));
        lights.shine(lantern, casters(game, lantern));
        for campfire in &game.fires {
            let light = fire(campfire.at, 50.0 + 60.0 * (campfire.fuel.left(&now) / 8.0).min(1.0));
            lights.shine(light, casters(game, light).chain([Circle::new(hero, 4.0)]));
        }
        let flame =
            if game.is_lit_here() { Some(1.0) } else { game.siege.map(|siege| siege.flame) };
        if let Some(flame) = flame {
            let light = fire(game.land.summit(), 70.0 + 110.0 * flame);
            lights.shine(light, casters(game, light).chain([Circle::new(hero, 4.0)]));
            lights.glow(fire(game.land.summit() - FLAME_HEIGHT, 20.0 + 30.0 * flame));
        }
    });
    // Light only multiplies, and could never make grass orange.
    canvas.blended(Blend::Add, |canvas| {
        let beacon = game.is_lit_here().then(|| game.land.summit() - FLAME_HEIGHT);
        for at in game.fires.iter().map(|fire| fire.at - Vec2::Y * 4.0).chain(beacon) {
            for radius in [16.0, 28.0, 42.0] {
                canvas.circle(at, radius * flicker, EMBERS.faded(0.03 + 0.1 * darkness));
            }
        }
    });
}

/// The trunks, rocks and animals in a light.
fn casters(game: &Wilds, light: Light) -> impl Iterator<Item = Circle> {
    let props =
        light.bounds().overlaps(AREA).then(|| game.land.props().near(light.at, light.radius));
    let props = props.into_iter().flatten().filter_map(|standing| {
        let radius = match standing.prop.kind {
            PropKind::Bush => 6.0,
            _ if game.land.is_taken(standing.id) => return None,
            PropKind::Rock => 6.5,
            _ => 4.5,
        };
        Some(Circle::new(standing.foot - Vec2::Y * 3.0, radius))
    });
    let beasts = game.beasts.near(light.at, light.radius);
    props.chain(beasts.map(|beast| Circle::new(beast.at() - Vec2::Y * 2.0, 4.0)))
}
