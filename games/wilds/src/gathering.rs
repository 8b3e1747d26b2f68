//! What the hands do: cutting, gathering, crafting and making fire.

use crate::controls::{ARROWS, EAT, FIRE, USE};
use crate::hero::{Item, Pose};
use crate::island::PropKind;
use crate::land::{Standing, middle};
use crate::voyage::GANGWAY;
use crate::{Wilds, fx};
use firecrest::prelude::*;

/// From the hero to the middle of a prop's cell.
const REACH: f32 = 25.0;
/// A swing of the axe, and the tick of it in which the blow lands.
const SWING_SECONDS: f32 = 0.34;
const BLOW_TICK: u32 = 10;

pub const ARROWS_COST: [(Item, u32); 2] = [(Item::Wood, 1), (Item::Stone, 1)];
pub const ARROWS_MADE: u32 = 6;
pub const FIRE_COST: [(Item, u32); 1] = [(Item::Wood, 3)];
const FIRE_SECONDS: f32 = 60.0;
/// Within this distance of a flame, wounds heal and no panther comes.
pub const FIRELIGHT: f32 = 62.0;

const SPILL: Spray = Spray { speeds: [70.0, 110.0], ..Spray::ONE };

/// What using would do now.
#[derive(Clone, Copy)]
pub enum Task {
    Strike(Vec2),
    Gather(Standing),
    Kindle,
    Board,
    Land(Vec2),
}

/// Something that jumps out, and then flies to the hero.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Loot {
    pub item: Item,
    pub at: Moving,
    velocity: Vec2,
    pub jump: Timer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Campfire {
    pub at: Vec2,
    pub fuel: Timer,
}

/// The blows that a prop takes, and how many of what it gives.
pub fn harvest(kind: PropKind) -> (u8, Item, u16) {
    match kind {
        PropKind::Oak | PropKind::Pine | PropKind::Palm => (3, Item::Wood, 2),
        PropKind::Stump => (2, Item::Wood, 1),
        PropKind::Rock => (4, Item::Stone, 3),
        PropKind::Bush => (1, Item::Berries, 2),
    }
}

impl Wilds {
    pub(crate) fn task(&self) -> Option<Task> {
        if self.boat.is_manned {
            return self.shore().map(Task::Land);
        }
        let (at, facing) = (self.hero.at(), self.hero.walker.heading.way());
        let foe = self.beasts.near(at, REACH + 5.0).find(|beast| beast.kind.is_hostile());
        let effort = |standing: &Standing| {
            let way = middle(standing.prop.cell) - at;
            way.length() - 6.0 * way.normalize_or_zero().dot(facing)
        };
        let props = self.land.props().near(at, REACH + 12.0).copied();
        let prop = props
            .filter(|it| middle(it.prop.cell).distance(at) <= REACH && !self.land.is_taken(it.id))
            .min_by(|a, b| effort(a).total_cmp(&effort(b)));
        foe.map(|foe| Task::Strike(foe.at()))
            .or(self.can_kindle().then_some(Task::Kindle))
            .or(prop.map(Task::Gather))
            .or((self.boat.at().distance(at) < GANGWAY).then_some(Task::Board))
    }

    pub(crate) fn use_hands(&mut self, tick: &mut Tick) {
        self.use_bow(tick);
        let hero = &mut self.hero;
        if hero.pose_timer.done(tick) {
            hero.pose = Pose::Free;
        }
        if hero.pose == Pose::Chopping && ticks_in(hero.pose_timer.elapsed(tick)) == BLOW_TICK {
            self.land_blow(tick);
        } else if hero.pose == Pose::Free && tick.held(USE) {
            let is_fresh = tick.pressed(USE);
            match self.task() {
                Some(Task::Land(shore)) if is_fresh => self.go_ashore(tick, shore),
                Some(Task::Board) if is_fresh => self.board(tick),
                Some(Task::Kindle) if is_fresh => self.begin_siege(tick),
                Some(Task::Strike(at)) => self.swing(tick, at),
                Some(Task::Gather(standing)) => self.swing(tick, middle(standing.prop.cell)),
                None if is_fresh && !self.boat.is_manned => self.swing(tick, self.hero.at()),
                _ => {}
            }
        }
    }

    fn swing(&mut self, tick: &mut Tick, at: Vec2) {
        self.hero.walker.heading.turn_to(at - self.hero.at());
        self.hero.begin(tick, Pose::Chopping, SWING_SECONDS);
        tick.play("sounds/swish");
    }

    fn land_blow(&mut self, tick: &mut Tick) {
        let way = self.hero.walker.heading.way();
        let swept = Rect::centered(self.hero.at() + way * 14.0, Vec2::splat(40.0));
        let task = self.task();
        self.wound_beasts(tick, swept, way, |_| true);
        let Some(Task::Gather(standing @ Standing { id, prop, foot })) = task else { return };
        let blows = 1 + self.hero.struck.filter(|last| last.0 == id).map_or(0, |last| last.1);
        self.hero.struck = Some((id, blows, Timer::new(tick, 0.25)));
        let (needed, item, count) = harvest(prop.kind);
        let (blow, last_blow, chips) = match item {
            Item::Wood => ("sounds/chop", "sounds/timber", fx::CHIPS),
            Item::Stone => ("sounds/clink", "sounds/crumble", fx::GRIT),
            _ => ("sounds/rustle", "sounds/rustle", fx::LEAVES.scaled(0.7)),
        };
        tick.play(if blows < needed { blow } else { last_blow });
        tick.burst(chips, foot - Vec2::Y * 7.0);
        if needed == 3 {
            let count = if blows < needed { 4 } else { 26 };
            tick.burst(Particles { count, ..fx::LEAVES }, foot - Vec2::Y * 30.0);
        }
        if blows >= needed {
            self.land.take(standing);
            self.spill(tick, item, count, foot);
            self.score += 5;
            tick.burst(fx::PUFF, foot - Vec2::Y * 6.0);
            tick.shake(f32::from(needed) / 2.0);
        }
    }

    pub(crate) fn spill(&mut self, tick: &mut Tick, item: Item, count: u16, from: Vec2) {
        for Launch { at, velocity } in (Spray { count, ..SPILL }).launch(tick.random, from, Vec2::Y)
        {
            self.loot.push(Loot {
                item,
                at: Moving::new(at),
                velocity,
                jump: Timer::new(tick, 0.45),
            });
        }
    }

    pub(crate) fn collect_loot(&mut self, tick: &mut Tick) {
        let hero = &mut self.hero;
        self.loot.retain_mut(|loot| {
            if loot.jump.running(tick) {
                loot.velocity *= 0.92;
                loot.at.add(tick, loot.velocity * DT);
                return true;
            }
            loot.at.set(tick, loot.at.get().move_towards(hero.at(), 260.0 * DT));
            let arrives = loot.at.get() == hero.at();
            if arrives {
                hero.gain(tick, loot.item, 1);
                tick.play("sounds/collect");
            }
            !arrives
        });
    }

    pub(crate) fn craft(&mut self, tick: &mut Tick) {
        let hero = &mut self.hero;
        if tick.pressed(EAT) {
            hero.eat(tick);
        }
        if tick.pressed(ARROWS) {
            if hero.pay(&ARROWS_COST) {
                hero.gain(tick, Item::Arrows, ARROWS_MADE);
                tick.play("sounds/craft");
                let words = phrase("{count} arrows").with("count", ARROWS_MADE);
                tick.popup(words, hero.at() - Vec2::Y * 34.0, fx::GOLD);
            } else {
                hero.refuse(tick, "Needs wood and stone");
            }
        }
        if tick.pressed(FIRE) {
            if self.boat.is_manned {
                hero.refuse(tick, "Not on a boat");
            } else if hero.pay(&FIRE_COST) {
                let ahead = hero.walker.heading.way() * 14.0;
                let hit = self.land.walls_on_foot().first_hit(hero.walker.rect(), ahead);
                let at = (hero.at() + hit.map_or(ahead, |hit| hit.moved)).round();
                self.fires.push(Campfire { at, fuel: Timer::new(tick, FIRE_SECONDS) });
                tick.play("sounds/ignite");
                tick.burst(fx::SPARKS, at - Vec2::Y * 6.0);
            } else {
                hero.refuse(tick, "Needs 3 wood");
            }
        }
    }

    /// Where the campfires and the beacon burn.
    pub(crate) fn flames(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.fires.iter().map(|fire| fire.at).chain(self.is_lit_here().then(|| self.land.summit()))
    }

    pub(crate) fn tend_fires(&mut self, tick: &mut Tick) {
        let now = tick.ticks();
        for fire in self.fires.extract_if(.., |fire| fire.fuel.done(&now)) {
            tick.burst(fx::PUFF, fire.at);
        }
        if tick.every(0.3) {
            self.flames().for_each(|at| tick.burst(fx::EMBER, at - Vec2::Y * 12.0));
        }
        let is_warm = self.flames().any(|at| at.distance(self.hero.at()) < FIRELIGHT);
        if is_warm && self.hero.fed > 0.0 && tick.every(5.0) {
            self.hero.heal(tick, 1);
        }
    }
}
