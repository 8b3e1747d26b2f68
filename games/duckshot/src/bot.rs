//! Plays with the mouse and the keys, by what is on the screen and the minimap.

use crate::bestiary::{Does, Goal, Moves};
use crate::combat::{Hurts, PEA_SPEED, SLAP_REACH};
use crate::controls::{FLY, MOVE, SHOOT, SLAP, WITS};
use crate::duck::{CHEST, WALK_SPEED};
use crate::foes::{Doing, Foe, LEAP_RADIUS};
use crate::items::Item;
use crate::levels::Campus;
use crate::world::World;
use firecrest::prelude::*;

const REACTION_SECONDS: f32 = 0.6;
/// In pixels of the screen a second.
const MOUSE_SPEED: f32 = 900.0;
const FIGHTING_DISTANCE: f32 = 85.0;

/// The next step of a way, and whether the way is over things that must be flown over.
#[derive(Default, Serialize, Deserialize)]
struct Route(Option<(Vec2, bool)>);

pub fn play(world: &World, hands: &mut Hands) {
    let (campus, duck) = (hands.content.get::<Campus>(), &world.duck);
    let plan = world.plan(campus);
    if let Some(prompt) =
        world.madness.prompt.filter(|it| it.timer.elapsed(hands) > REACTION_SECONDS)
    {
        hands.press(prompt.action(&WITS));
    }
    let (air, view) = (world.walls(plan, &plan.terrain.air), world.camera.view());
    let in_sight = |foe: &&Foe| {
        world.is_in_play(foe)
            && (world.can_shoot(foe, campus) || foe.at().distance(duck.at()) < 110.0)
            && view.contains(foe.at())
            && air.is_clear(duck.at(), foe.hitbox(campus).center())
    };
    let delay = |foe: &&Foe| {
        let can_wait = !world.can_shoot(foe, campus) || foe.kind(campus).goal == Goal::Nothing;
        foe.at().distance(duck.at()) as u32 + if can_wait { 300 } else { 0 }
    };
    let target = world.foes.iter().filter(in_sight).min_by_key(delay);
    if let Some(foe) = target.filter(|_| world.opening.elapsed(hands) > 1.5) {
        fight(world, campus, hands, foe);
    }

    // It looks up from errands now and then, so that none can hold it for ever.
    let range = if hands.ticks() % 600 < 300 { 110.0 } else { 30.0 };
    let pickups = world.pickups.iter().filter(|it| {
        let is_worth_it = it.item != Item::Bread || duck.health.share() < 0.7;
        is_worth_it && it.at.distance(duck.at()) < range && air.is_clear(duck.at(), it.at)
    });
    let pickup = pickups.map(|it| it.at).min_by_key(|at| at.distance(duck.at()) as u32);
    let threat =
        target.filter(|foe| foe.kind(campus).goal != Goal::Nothing && world.opening.done(hands));
    let wish = match (pickup, threat) {
        (Some(at), _) if threat.is_none() || at.distance(duck.at()) < 60.0 => {
            travel(world, hands, at)
        }
        (_, Some(foe)) if is_shielded(foe, campus) => travel(world, hands, foe.at()),
        (_, Some(foe)) if foe.at().distance(duck.at()) < FIGHTING_DISTANCE * 1.4 => {
            let gap = foe.at() - duck.at();
            let side = if hands.ticks() % 200 < 100 { 0.7 } else { -0.7 };
            let closer = (gap.length() - FIGHTING_DISTANCE) / 30.0;
            gap.normalize_or_zero().rotate(vec2(closer, side)).clamp_length_max(1.0)
        }
        _ => {
            let wanted = world.wanted(campus).min_by_key(|at| at.distance(duck.at()) as u32);
            let goal = threat.map(Foe::at).or(wanted).or(world.signpost(campus));
            goal.map_or(Vec2::ZERO, |goal| travel(world, hands, goal))
        }
    };
    let way = dodge(world, campus, hands, wish);
    steer(world, hands, way);
}

fn is_shielded(foe: &Foe, campus: &Campus) -> bool {
    foe.kind(campus).armoured && matches!(foe.doing, Doing::Hunting | Doing::Asleep)
}

fn fight(world: &World, campus: &Campus, hands: &mut Hands, foe: &Foe) {
    let (at, hitbox) = (world.duck.at(), foe.hitbox(campus));
    let velocity = (foe.at() - foe.walker.feet.before(hands)) / DT;
    let lead = velocity * (at.distance(foe.at()) / PEA_SPEED) * 0.6;
    hands.reach_for(world.camera.to_screen(hitbox.center() + lead + CHEST), MOUSE_SPEED);
    hands.hold(SHOOT, world.can_shoot(foe, campus));
    hands.hold(
        SLAP,
        hitbox.clamp(at).distance(at) < SLAP_REACH - 4.0
            && world.duck.aim.way.dot(foe.at() - at) > 0.0,
    );
}

/// Takes to the air where it must, and gives the way to steer for a place.
pub fn travel(world: &World, hands: &mut Hands, goal: Vec2) -> Vec2 {
    let (plan, duck, at) = (world.plan(hands.content.get()), &world.duck, world.duck.at());
    let is_due = hands.ticks().is_multiple_of(8);
    let Route(route) = hands.memory();
    if is_due || route.is_none_or(|(step, _)| step.distance(at) < 5.0) {
        let [on_foot, on_wing] =
            [&plan.terrain.ground, &plan.terrain.air].map(|range| range.passages(world.part()));
        let is_perched = duck.perch == at;
        *route = on_foot.next(at, goal).filter(|_| is_perched).map(|step| (step, false));
        if route.is_none()
            || plan.terrain.ground.solids.ray(at, goal - at).is_some() && at.distance(goal) < 40.0
        {
            *route = Some((on_wing.next(at, goal).unwrap_or(goal), true));
        }
    }
    let (step, may_fly) = route.unwrap_or((goal, false));
    let way = (step - at).normalize_or_zero();
    if may_fly && !plan.terrain.ground.solids.can_move(duck.walker.rect(), way * 10.0) {
        if duck.is_flying() {
            hands.hold(FLY, true);
        } else if duck.stamina > 0.6 {
            hands.press(FLY);
        }
    }
    way
}

/// Pushes the keys that lead a way, even when they are scrambled.
pub fn steer(world: &World, hands: &mut Hands, way: Vec2) {
    let along = |key: Vec2| world.madness.steer(key).dot(way);
    hands.tilt(MOVE, vec2(along(Vec2::X), along(Vec2::Y)));
}

/// The safest way that is near to the wished one. If none is safe, it flies.
fn dodge(world: &World, campus: &Campus, hands: &mut Hands, wish: Vec2) -> Vec2 {
    let (plan, duck) = (world.plan(campus), &world.duck);
    if danger(world, campus, hands, wish * WALK_SPEED * 0.4) == 0.0 {
        return wish;
    }
    let walls = world.walls(plan, &plan.terrain.ground);
    let options = Heading::ALL.map(Heading::way).into_iter().chain([Vec2::ZERO]).map(|way| {
        let step = way * WALK_SPEED * 0.4;
        let step = walls.first_hit(duck.walker.rect(), step).map_or(step, |hit| hit.moved);
        let habit = way.dot(wish) + way.dot(duck.velocity) / WALK_SPEED;
        (way, danger(world, campus, hands, step), habit)
    });
    let cost = |&(_, danger, habit): &(Vec2, f32, f32)| danger - habit * 0.1;
    let (way, danger, _) = options.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
    if danger > 1.0 {
        hands.hold(FLY, true);
    }
    way
}

/// How bad it would be to make a move in the next 0.4 seconds.
fn danger(world: &World, campus: &Campus, clock: &impl Clock, step: Vec2) -> f32 {
    let (at, view) = (world.duck.at(), world.camera.view());
    // How deep a line cuts into a circle around the origin, from 0 to 1.
    let cuts = |from: Vec2, way: Vec2, radius: f32| {
        let share = (-from.dot(way) / way.length_squared().max(1e-3)).clamp(0.0, 1.0);
        (1.0 - (from + way * share).length() / radius).max(0.0)
    };
    let shots = world
        .bullets
        .iter()
        .filter(|it| matches!(it.hurts, Hurts::Duck(_)) && view.contains(it.shot.at.get()));
    let shots =
        shots.map(|it| 3.0 * cuts(it.shot.at.get() - at, it.shot.velocity * 0.4 - step, 13.0));
    let foes = world.foes.iter().filter(|foe| foe.is_awake()).map(|foe| {
        let from = foe.at() - at - step;
        match foe.attack(campus).map(|attack| (attack.does, attack.lasts)) {
            Some((Does::Lunge(speed), seconds))
                if foe.timer.progress(clock) > 0.4 || foe.walker.is_moving(clock) =>
            {
                3.0 * cuts(from, foe.aim * speed * seconds, foe.girth(campus) + 14.0)
            }
            Some((Does::Leap, _)) => cuts(foe.waypoint - at - step, Vec2::ZERO, LEAP_RADIUS + 30.0),
            Some((Does::Burst, _)) => cuts(from, Vec2::ZERO, 70.0),
            _ if foe.kind(campus).is_heavy() && foe.kind(campus).moves != Moves::Stands => {
                cuts(from, Vec2::ZERO, 50.0)
            }
            _ => 0.0,
        }
    });
    shots.chain(foes).sum()
}
