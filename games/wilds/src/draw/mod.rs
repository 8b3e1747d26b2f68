//! How the world looks.

mod ambience;
mod chart;
mod figures;
pub mod hud;
mod night;

use crate::beacons::RING;
use crate::beasts::Kind;
use crate::fx::{CREAM, GLOWING, GOLD};
use crate::island::{self, PropKind};
use crate::land::{AREA, Standing};
use crate::{Wilds, combat};
use firecrest::prelude::*;

pub const THEME: Theme = Theme {
    background: Color::hex(0x10202c),
    panel: Color::hex(0x16303a),
    text: CREAM,
    accent: GOLD,
    won: "A ship is on its way!",
    lost: "Lost to the wilds",
    ..Theme::STANDARD
};

/// How far the tallest prop reaches from its foot.
const TALLEST: f32 = 56.0;

pub fn world(canvas: &mut Canvas, game: &Wilds) {
    canvas.camera(&game.camera);
    island::draw_sea(canvas);
    // Out at sea the island's props are left alone, so that making them does not share a tick with making it.
    let sees_land = canvas.visible().overlaps(AREA.grown(-24.0));
    if sees_land {
        game.land.island().draw(canvas, Vec2::ZERO);
        ground_marks(canvas, game);
    }
    ambience::on_the_water(canvas, game);
    if sees_land {
        props(canvas, game);
        fixtures(canvas, game);
    }
    figures::draw(canvas, game);
    canvas.layer(1);
    ambience::in_the_air(canvas, game);
    night::draw(canvas, game);
    canvas.layer(GLOWING);
    ambience::fireflies(canvas, game);
    figures::marks(canvas, game);
    missiles(canvas, game);
    for loot in &game.loot {
        let lift = 6.0 + 14.0 * math::sin(PI * loot.jump.progress(canvas));
        canvas.sprite(hud::icon(loot.item), loot.at.shown(canvas) - Vec2::Y * lift);
    }
}

/// What lies flat.
fn ground_marks(canvas: &mut Canvas, game: &Wilds) {
    for lair in game.lairs.all.iter().filter(|lair| lair.kind != Kind::Turtle) {
        canvas.sprite(if lair.kind.is_hostile() { "home/den" } else { "home/burrow" }, lair.at);
    }
    let seen = game.land.props().within(canvas.visible().grown(16.0));
    for Standing { prop, foot, .. } in seen.filter(|standing| game.land.is_taken(standing.id)) {
        let remains = match prop.kind {
            PropKind::Oak => "oak/stump",
            PropKind::Pine => "pine/stump",
            PropKind::Palm => "palm/stump",
            PropKind::Rock => "rock/rubble",
            PropKind::Stump | PropKind::Bush => continue,
        };
        canvas.sprite(remains, *foot);
    }
    if game.siege.is_some() {
        let turn = canvas.ambient_seconds() * 0.2;
        for dot in 0..40u8 {
            let at =
                game.land.summit() + Vec2::from_angle(turn + f32::from(dot) * TAU / 40.0) * RING;
            canvas.rect(Rect::centered(at + Vec2::Y, Vec2::splat(2.0)), THEME.background);
            canvas.rect(Rect::centered(at, Vec2::splat(2.0)), GOLD);
        }
    }
}

fn props(canvas: &mut Canvas, game: &Wilds) {
    let hero = game.hero.walker.feet.shown(canvas);
    game.land.props().draw(canvas, TALLEST, |canvas, &Standing { id, prop, foot }| {
        let is_taken = game.land.is_taken(id);
        let (looks, is_tall) = match prop.kind {
            PropKind::Oak => (["oak/0", "oak/1", "oak/2"], true),
            PropKind::Pine => (["pine/0", "pine/1", "pine/2"], true),
            PropKind::Palm => (["palm/0", "palm/1", "palm/2"], true),
            PropKind::Rock => (["rock/0", "rock/1", "rock/2"], false),
            PropKind::Stump => (["stump/0", "stump/1", "stump/2"], false),
            PropKind::Bush if is_taken => (["bush/bare-0", "bush/bare-1", "bush/bare-2"], false),
            PropKind::Bush => (["bush/full-0", "bush/full-1", "bush/full-2"], false),
        };
        // A crown fades while the hero is behind it.
        let cover = (foot - Vec2::Y * 19.0 - hero).length() / 12.0 - 1.3;
        let opacity = match is_tall && foot.y > hero.y {
            _ if is_taken && prop.kind != PropKind::Bush => 0.0,
            true => 0.45 + 0.55 * cover.clamp(0.0, 1.0),
            false => 1.0,
        };
        let shaking =
            game.hero.struck.filter(|struck| struck.0 == id).map_or(0.0, |it| it.2.left(canvas));
        let shake = Vec2::X * (shaking * 9.0 * math::wave(shaking, 0.1)).round();
        let seconds = canvas.ambient_seconds() + f32::from(prop.look) * 0.05;
        canvas
            .sprite(looks[usize::from(prop.look) % 3], foot + shake)
            .time(seconds)
            .opacity(opacity)
    });
}

fn fixtures(canvas: &mut Canvas, game: &Wilds) {
    let summit = game.land.summit();
    if game.has_beacon() {
        let kindling = ["beacon/kindling-0", "beacon/kindling-1", "beacon/kindling-2"];
        let look = match game.siege {
            Some(siege) => kindling[((siege.flame * 3.0) as usize).min(2)],
            None if game.is_lit_here() => "beacon/lit",
            None => "beacon/unlit",
        };
        let hides_hero = Rect::standing(summit, vec2(26.0, 40.0)).contains(game.hero.at());
        canvas.sprite(look, summit).opacity(if hides_hero { 0.6 } else { 1.0 }).depth(summit.y);
    } else if game.has_heart() {
        let bob = (2.0 * math::wave(canvas.ambient_seconds(), 1.4)).round();
        canvas.sprite("rock/rubble", summit).depth(summit.y - 8.0);
        canvas.sprite("icon/heart", summit - Vec2::Y * (14.0 + bob)).depth(summit.y);
    }
    for fire in &game.fires {
        canvas.sprite("campfire/lit", fire.at).depth(fire.at.y);
    }
}

fn missiles(canvas: &mut Canvas, game: &Wilds) {
    for combat::Missile { shot, is_arrow } in &game.missiles {
        let at = shot.at.shown(canvas);
        if *is_arrow {
            let (at, tail) =
                (at - combat::ARROW_HEIGHT, (combat::ARROW_RANGE - shot.range).min(24.0));
            canvas.line(at - shot.velocity.normalize() * tail, at, 1.0, CREAM.faded(0.35));
            canvas.sprite("shot/arrow", at).rotate(shot.velocity.to_angle());
        } else {
            canvas.sprite("shot/spit", at - Vec2::Y * 7.0);
        }
    }
}
