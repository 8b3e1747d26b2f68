//! The hero, the boat and the animals.

use crate::beasts::{Beast, Doing, Kind};
use crate::fx::{CORAL, INK};
use crate::hero::Pose;
use crate::{Scene, Wilds};
use firecrest::prelude::*;

/// An animation that is drawn in four directions. A diagonal shows the side.
macro_rules! four {
    ($name:literal) => {
        const {
            let [right, left] = [concat!($name, "-right"), concat!($name, "-left")];
            let [down, up] = [concat!($name, "-down"), concat!($name, "-up")];
            Facings::named([right, right, down, left, left, left, up, right])
        }
    };
}

const SAILING: Facings = facings!("boat/sail");
const MOORED: Facings = facings!("boat/moored");
const REACH: f32 = 32.0;

pub fn draw(canvas: &mut Canvas, game: &Wilds) {
    let Wilds { boat, beasts, .. } = game;
    for beast in beasts.within(canvas.visible().grown(REACH)) {
        let (shadow, at) = (
            if beast.kind.is_hostile() { "shadow/large" } else { "shadow/small" },
            beast.walker.feet,
        );
        canvas.sprite(shadow, at).depth(beast.at().y - 6.0);
    }
    beasts.draw(canvas, REACH, |canvas, beast| {
        let (look, seconds) = (look(canvas, beast), seconds(canvas, beast));
        let tint = if beast.flinch.running(canvas) { CORAL } else { Color::WHITE };
        canvas.sprite(look[beast.walker.heading], beast.walker.feet).time(seconds).tint(tint)
    });
    let bob = Vec2::Y * (0.7 * math::wave(canvas.ambient_seconds(), 1.9)).round();
    let look = if boat.is_manned { SAILING } else { MOORED };
    canvas.sprite(look[boat.hull.heading], boat.hull.feet.shown(canvas) + bob).depth(boat.at().y);
    if !boat.is_manned {
        hero(canvas, game);
    }
}

fn hero(canvas: &mut Canvas, Wilds { hero, scene, .. }: &Wilds) {
    let (Walker { feet, heading, .. }, now) = (hero.walker, canvas.seconds());
    let (is_moving, posed) = (hero.walker.is_moving(canvas), hero.pose_timer.elapsed(canvas));
    let (look, seconds) = match (*scene, hero.pose) {
        (Scene::Fallen(timer), _) => (Sprite::named("hero/fallen"), timer.elapsed(canvas)),
        (Scene::Cheering(_), _) => (Sprite::named("hero/cheer"), now),
        (_, Pose::Free) if is_moving => (four!("hero/walk")[heading], now),
        (_, Pose::Free) => (four!("hero/idle")[heading], now),
        (_, Pose::Drawing | Pose::Loosing) if is_moving => (four!("hero/stalk")[heading], now),
        (_, Pose::Drawing) => (four!("hero/draw")[heading], posed),
        (_, Pose::Loosing) => (four!("hero/loose")[heading], posed),
        (_, Pose::Chopping) => (four!("hero/chop")[heading], posed),
        (_, Pose::Hurt) => (four!("hero/hurt")[heading], posed),
    };
    let (opacity, depth) = (hero.health.opacity(canvas), hero.at().y);
    canvas.sprite("shadow/medium", feet).depth(depth - 6.0);
    canvas.sprite(look, feet).time(seconds).opacity(opacity).depth(depth);
    if hero.pose == Pose::Chopping && *scene == Scene::Playing && (0.14..0.29).contains(&posed) {
        let at = feet.shown(canvas) + heading.way() * 12.0 - Vec2::Y * 10.0;
        canvas
            .sprite("fx/slash", at)
            .time(posed - 0.14)
            .rotate(heading.way().to_angle())
            .depth(depth + 24.0);
    }
}

fn look(canvas: &Canvas, beast: &Beast) -> Facings {
    let [idle, walk] = match (beast.kind, beast.doing) {
        (Kind::Turtle, Doing::Hiding) => return four!("turtle/hide"),
        (Kind::Boar, Doing::Dazed) => return four!("boar/dazed"),
        (Kind::Boar, Doing::WindingUp(_)) => return four!("boar/windup"),
        (Kind::Boar, Doing::Attacking(_)) => return four!("boar/attack"),
        (Kind::Toad, Doing::WindingUp(_)) => return four!("toad/windup"),
        (Kind::Toad, Doing::Attacking(_)) => return four!("toad/attack"),
        (Kind::Panther, Doing::WindingUp(_)) => return four!("panther/windup"),
        (Kind::Panther, Doing::Attacking(_)) => return four!("panther/attack"),
        (Kind::Rabbit, _) => [four!("rabbit/idle"), four!("rabbit/hop")],
        (Kind::Turtle, _) => [four!("turtle/idle"), four!("turtle/walk")],
        (Kind::Boar, _) => [four!("boar/idle"), four!("boar/walk")],
        (Kind::Toad, _) => [four!("toad/idle"), four!("toad/walk")],
        (Kind::Panther, _) => [four!("panther/idle"), four!("panther/walk")],
    };
    if beast.walker.is_moving(canvas) { walk } else { idle }
}

fn seconds(canvas: &Canvas, beast: &Beast) -> f32 {
    match beast.doing {
        Doing::WindingUp(_) | Doing::Attacking(_) => beast.timer.elapsed(canvas),
        _ => canvas.seconds() + (beast.id % 16) as f32 * 0.17,
    }
}

/// What shows through the dark and the trees: eyes, warnings and wounds.
pub fn marks(canvas: &mut Canvas, game: &Wilds) {
    canvas.hitbox(game.hero.hitbox());
    for beast in game.beasts.within(canvas.visible().grown(REACH)) {
        let (at, heading) = (beast.walker.feet.shown(canvas), beast.walker.heading);
        canvas.hitbox(beast.hitbox());
        match (beast.kind, beast.doing) {
            (_, Doing::WindingUp(_)) => _ = canvas.sprite("icon/alert", at - Vec2::Y * 31.0),
            (_, Doing::Dazed) => _ = canvas.sprite("fx/stars", at - Vec2::Y * 20.0),
            (Kind::Panther, Doing::Chasing | Doing::Wandering) => {
                _ = canvas.sprite(four!("panther/eyes")[heading], at)
            }
            _ => {}
        }
        let (left, full) = (beast.health.left(), beast.health.full());
        if left < full {
            let bar = Rect::centered(at - Vec2::Y * 23.0, vec2(4.0 * full as f32 + 1.0, 4.0));
            canvas.rect(bar, INK);
            for pip in 0..left {
                canvas.rect(
                    Rect::at(bar.min + vec2(1.0 + 4.0 * pip as f32, 1.0), vec2(3.0, 2.0)),
                    CORAL,
                );
            }
        }
    }
}
