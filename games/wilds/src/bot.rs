//! Plays as a careful person would. It knows what the screen and the map show: the island's ground and
//! props, and the animals that are in view.

use crate::Wilds;
use crate::beasts::{Beast, Doing, Kind};
use crate::controls::{AIM, ARROWS, EAT, FIRE, MOVE, USE};
use crate::gathering::{ARROWS_COST, FIRE_COST, FIRELIGHT, Task, harvest};
use crate::hero::Item;
use crate::island::{SIDE, TILE};
use crate::land::{MARGIN, Standing, cell, middle};
use firecrest::prelude::*;

#[derive(Default, Serialize, Deserialize)]
struct Plan {
    /// The island that the plan is for, and whether it is for the boat.
    made_for: (IVec2, bool),
    goal: IVec2,
    /// The cells to go by, the next one last.
    route: Vec<IVec2>,
    /// The prop to take, and the cell to stand on.
    errand: Option<(u16, IVec2)>,
}

pub fn play(game: &Wilds, hands: &mut Hands) {
    let mut plan = std::mem::take(hands.memory::<Plan>());
    let situation = (game.land.place(), game.boat.is_manned);
    if plan.made_for != situation {
        plan = Plan { made_for: situation, ..Plan::default() };
    }
    provide(game, hands);
    if game.boat.is_manned {
        sail(game, hands, &mut plan);
    } else if !fight(game, hands) {
        work(game, hands, &mut plan);
    }
    *hands.memory() = plan;
}

fn food(game: &Wilds) -> u32 {
    game.hero.bag.count(Item::Berries) + 2 * game.hero.bag.count(Item::Meat)
}

fn provide(game: &Wilds, hands: &mut Hands) {
    let hero = &game.hero;
    if food(game) > 0
        && (hero.fed < 0.45 || hero.health.share() < 0.6)
        && hands.ticks().is_multiple_of(20)
    {
        hands.press(EAT);
    }
    let has_spare = hero.bag.count(Item::Stone) > game.beacon_cost()[1].1;
    if hero.bag.count(Item::Arrows) < if has_spare { 24 } else { 4 } && hero.has(&ARROWS_COST) {
        hands.press(ARROWS);
    }
    let panthers = game.beasts.near(hero.at(), 110.0).filter(|beast| beast.kind == Kind::Panther);
    let is_pressed = panthers.count() > 1 || game.siege.is_some();
    let is_warm = game.flames().any(|at| at.distance(hero.at()) < 2.0 * FIRELIGHT);
    if is_pressed && !is_warm && !game.boat.is_manned && hero.has(&FIRE_COST) {
        hands.press(FIRE);
    }
}

/// Gives whether there is anything to fight.
fn fight(game: &Wilds, hands: &mut Hands) -> bool {
    let (at, walls) = (game.hero.at(), game.land.walls_in_flight());
    let distance = |beast: &&Beast| beast.at().distance(at);
    let foes = game.beasts.within(game.camera.view()).filter(|beast| beast.kind.is_hostile());
    let is_near = |beast: &&Beast| distance(beast) < 28.0;
    let is_a_mark = |beast: &&Beast| {
        game.hero.bag.count(Item::Arrows) > 0
            && distance(beast) < 115.0
            && walls.is_clear(at, beast.at())
    };
    let marks = foes.clone().filter(|beast| is_near(beast) || is_a_mark(beast));
    let mark = marks.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    match mark {
        Some(foe) if is_near(&foe) => hands.hold(USE, true),
        Some(foe) => hands.tilt(AIM, (foe.at() - at).normalize()),
        None => {}
    }
    let rushes = foes.filter_map(|beast| match beast.doing {
        Doing::WindingUp(way) | Doing::Attacking(way) => Some((beast.at(), way)),
        _ => None,
    });
    let spits = game.missiles.iter().filter(|missile| !missile.is_arrow);
    let spits = spits.map(|spit| (spit.shot.at.get(), spit.shot.velocity.normalize()));
    let aside = rushes.chain(spits).find_map(|(from, way)| {
        let (along, across) = (way.dot(at - from), way.perp_dot(at - from));
        let side = way.perp() * across.signum();
        let is_blocked =
            game.land.walls_on_foot().first_hit(game.hero.walker.rect(), side * 8.0).is_some();
        (along > 0.0 && along < 110.0 && across.abs() < 17.0).then_some(if is_blocked {
            -side
        } else {
            side
        })
    });
    hands.tilt(MOVE, aside.unwrap_or_default());
    let has_strayed = game.siege.is_some() && !game.is_guarding();
    aside.is_some() || (mark.is_some() && !has_strayed)
}

fn work(game: &Wilds, hands: &mut Hands, plan: &mut Plan) {
    let is_here = game.next_beacon() == game.land.place();
    plan.errand = plan.errand.filter(|errand| !game.land.is_taken(errand.0));
    if plan.errand.is_none() && hands.ticks().is_multiple_of(10) && game.siege.is_none() {
        plan.errand = choose_errand(game, is_here);
    }
    let goal = match plan.errand {
        Some((_, stand)) => stand,
        None if is_here => game.land.island().beacon + IVec2::Y,
        None => cell(game.shore().unwrap_or(game.boat.at())),
    };
    let at = game.hero.at();
    if plan.goal != goal || hands.ticks().is_multiple_of(30) {
        plan.aim(game.land.paths(), IVec2::ZERO, cell(at), goal);
    }
    let has_arrived = at.distance(middle(goal)) < 2.0;
    match (game.task(), plan.errand) {
        (Some(Task::Gather(near)), Some((id, _))) if near.id == id || has_arrived => {
            hands.hold(USE, true)
        }
        (Some(Task::Gather(_)), None) if has_arrived && !is_here => hands.hold(USE, true),
        (Some(Task::Kindle), None) if game.hero.has(&game.beacon_cost()) => _ = hands.press(USE),
        (Some(Task::Board), None) if !is_here => _ = hands.press(USE),
        (_, Some(_)) if has_arrived => plan.errand = None,
        _ if has_arrived => {}
        _ => hands.tilt(MOVE, plan.follow(at, 5.0)),
    }
}

/// The nearest prop that gives something wanted. What lies off the way is left for as long as can be.
fn choose_errand(game: &Wilds, is_here: bool) -> Option<(u16, IVec2)> {
    let (hero, land) = (&game.hero, &game.land);
    let [(_, wood), (_, stone)] = game.beacon_cost();
    let is_at_the_top = is_here && hero.at().distance(land.summit()) < 60.0;
    let is_urgent = (is_at_the_top && !hero.has(&game.beacon_cost())) || food(game) == 0;
    let (reach, spare) = if is_urgent { (1500.0, 0) } else { (130.0, 3 + 2 * game.lit()) };
    let is_wanted = |standing: &&Standing| match harvest(standing.prop.kind).1 {
        Item::Wood => is_here && hero.bag.count(Item::Wood) < wood + spare,
        Item::Stone => is_here && hero.bag.count(Item::Stone) < stone + spare,
        _ => food(game) <= spare,
    };
    let own = cell(hero.at());
    let props =
        land.props().near(hero.at(), reach).filter(is_wanted).filter(|it| !land.is_taken(it.id));
    let stands = props.flat_map(|it| Action::WAYS.map(|(_, step)| (it.id, it.prop.cell + step)));
    let effort = |&(_, stand): &(u16, IVec2)| {
        let climb = land.island().height(stand).abs_diff(land.island().height(own));
        stand.as_vec2().distance(own.as_vec2()) as u32 + 20 * u32::from(climb)
    };
    let stands = stands.filter(|errand| land.paths().are_joined(own, errand.1));
    stands.filter(|errand| effort(errand) as f32 * TILE < reach).min_by_key(effort)
}

fn sail(game: &Wilds, hands: &mut Hands, plan: &mut Plan) {
    let (at, island) = (game.boat.at(), game.land.island());
    let is_here = game.next_beacon() == game.land.place();
    // The trail on the map begins at the mooring.
    let harbour = if is_here { middle(island.mooring) } else { game.destination() };
    if plan.route.is_empty() {
        // The chart reaches a little into the next island's waters.
        let rim = IVec2::splat(MARGIN + 4);
        let chart = Paths::new(SIDE + 2 * rim, |cell| island.ground(cell - rim).is_sailable());
        let goal = cell(harbour).clamp(-rim, SIDE + rim - 1);
        plan.aim(&chart.expect("an island is small"), rim, cell(at), goal);
    }
    let is_a_way_up = |shore| game.land.paths().are_joined(cell(shore), island.beacon);
    if is_here && at.distance(harbour) < 20.0 && game.shore().is_some_and(is_a_way_up) {
        hands.press(USE);
    }
    let way = plan.follow(at, 11.0);
    hands.tilt(MOVE, (way * 1.6 - game.boat.velocity / 250.0).clamp_length_max(1.0));
    if game.boat.speed_share() < 0.3 && hands.ticks().is_multiple_of(60) {
        plan.route.clear();
    }
}

impl Plan {
    /// `shift` leads from the island's cells to those of the paths.
    fn aim(&mut self, paths: &Paths, shift: IVec2, from: IVec2, goal: IVec2) {
        self.goal = goal;
        self.route.clear();
        let path = paths.find(from + shift, goal + shift);
        self.route
            .extend(path.iter().flat_map(|path| path.cells().skip(1)).map(|cell| cell - shift));
        self.route.reverse();
    }

    /// A cell counts as passed from some distance, or when the one after it is within a step.
    fn follow(&mut self, at: Vec2, near_enough: f32) -> Vec2 {
        while let [.., after, next] = self.route[..]
            && (middle(next).distance(at) < near_enough || middle(after).distance(at) < TILE)
        {
            self.route.pop();
        }
        (middle(self.route.last().copied().unwrap_or(self.goal)) - at).normalize_or_zero()
    }
}
