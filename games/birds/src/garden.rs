//! What stirs around the children's feet. It is only for show, and no chapter depends on it.

use crate::book::Book;
use firecrest::prelude::*;
use std::collections::VecDeque;

pub const TRACE_SECONDS: f32 = 3.0;
const MOST_TRACES: usize = 200;
const STRIDE: f32 = 30.0;
const REACH: f32 = 70.0;
const BUTTERFLIES: u32 = 6;

/// However many children there are, the garden makes no more than one sound in this time.
const SOUND_SECONDS: f32 = 0.3;

/// Where things are in the garden's picture.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub pond: Vec2,
    pub pond_radii: Vec2,
    pub flowers: Vec<Vec2>,
    pub leaves: Vec<Vec2>,
}

/// A footprint, or in the pond a ripple.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trace {
    pub by: Source,
    pub at: Vec2,
    pub way: Vec2,
    pub is_left: bool,
    pub is_wet: bool,
    pub age: Timer,
}

/// A leaf or a butterfly.
#[derive(Clone, Serialize, Deserialize)]
pub struct Drifter {
    pub at: Moving,
    pub velocity: Vec2,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Garden {
    /// For each flower, from 0 as a bud to 1 when open. It swells past that while someone is near.
    pub blooms: Vec<f32>,
    pub leaves: Vec<Drifter>,
    pub butterflies: Vec<Drifter>,
    pub traces: VecDeque<Trace>,
    /// Each person's latest step, and whether that was with the left foot.
    steps: Vec<(Source, Vec2, bool)>,
    hush: Timer,
}

impl Garden {
    pub fn new(start: &mut Start) -> Self {
        let plan = &start.content.get::<Book>().garden;
        Self {
            blooms: vec![0.0; plan.flowers.len()],
            leaves: plan.leaves.iter().copied().map(Drifter::new).collect(),
            butterflies: (0..BUTTERFLIES)
                .map(|_| Drifter::new(start.random.point_in(start.screen)))
                .collect(),
            traces: VecDeque::new(),
            steps: Vec::new(),
            hush: Timer::default(),
        }
    }

    pub fn update(&mut self, tick: &mut Tick, people: &[Person], wind: f32, is_speaking: bool) {
        let plan = &tick.content.get::<Book>().garden;
        let bloom = self.open_flowers(plan, people).map(|at| ("sounds/bloom", at));
        let splash = self.leave_traces(tick, plan, people).map(|at| ("sounds/splash", at));
        let rustle = self.scatter_leaves(tick, plan, people, wind).map(|at| ("sounds/rustle", at));
        self.fly_butterflies(tick, people, wind);
        if let Some((sound, at)) = bloom.or(splash).or(rustle).filter(|_| self.hush.done(tick)) {
            tick.play_at(sound, at).volume(if is_speaking { 0.45 } else { 1.0 });
            self.hush = Timer::new(tick, SOUND_SECONDS);
        }
    }

    /// Gives the place of one that has begun to open.
    fn open_flowers(&mut self, plan: &Plan, people: &[Person]) -> Option<Vec2> {
        let mut opening = None;
        for (bloom, &at) in self.blooms.iter_mut().zip(&plan.flowers) {
            if near(people, at).is_some() {
                opening = opening.or((*bloom == 0.0).then_some(at));
                *bloom = math::approach(*bloom, 1.35, 3.5 * DT);
            } else {
                // A woken flower stays open for most of a minute.
                *bloom = math::approach(*bloom, 0.0, if *bloom > 1.0 { DT } else { DT / 70.0 });
            }
        }
        opening
    }

    /// Gives the place of a step into the pond.
    fn leave_traces(&mut self, tick: &Tick, plan: &Plan, people: &[Person]) -> Option<Vec2> {
        let mut splash = None;
        self.steps.retain(|step| people.iter().any(|person| person.id == step.0));
        for person in people {
            let at = person.at.get();
            let Some((_, last, is_left)) = self.steps.iter_mut().find(|step| step.0 == person.id)
            else {
                self.steps.push((person.id, at, false));
                continue;
            };
            if last.distance(at) >= STRIDE {
                let (way, is_wet) =
                    ((at - *last).normalize(), ((at - plan.pond) / plan.pond_radii).length() < 0.9);
                (*last, *is_left) = (at, !*is_left);
                self.traces.push_back(Trace {
                    by: person.id,
                    at,
                    way,
                    is_left: *is_left,
                    is_wet,
                    age: Timer::new(tick, TRACE_SECONDS),
                });
                splash = splash.or(is_wet.then_some(at));
            }
        }
        while self.traces.len() > MOST_TRACES
            || self.traces.front().is_some_and(|trace| trace.age.done(tick))
        {
            self.traces.pop_front();
        }
        splash
    }

    /// Gives the place of one that was kicked.
    fn scatter_leaves(
        &mut self,
        tick: &Tick,
        plan: &Plan,
        people: &[Person],
        wind: f32,
    ) -> Option<Vec2> {
        let mut kicked = None;
        for (leaf, &home) in self.leaves.iter_mut().zip(&plan.leaves) {
            let at = leaf.at.get();
            let walker = near(people, at).filter(|person| person.velocity.length() > 25.0);
            let kick = walker
                .map_or(Vec2::ZERO, |person| (at - person.at.get()).normalize_or_zero() * 260.0);
            kicked = kicked.or(walker.map(|_| at));
            leaf.steer(tick, kick + (home - at) * 0.25 + Vec2::X * wind * 70.0, 0.08);
        }
        kicked
    }

    fn fly_butterflies(&mut self, tick: &Tick, people: &[Person], wind: f32) {
        for (number, butterfly) in (0u8..).zip(&mut self.butterflies) {
            let (at, number) = (butterfly.at.get(), f32::from(number));
            let wander = vec2(
                math::wave(tick.seconds() + number * 17.0, 47.0 + number * 5.0),
                math::wave(tick.seconds() + number * 7.0, 23.0 + number),
            );
            let errand =
                (tick.screen.center() + wander * vec2(430.0, 230.0) - at).clamp_length_max(55.0);
            let escape =
                near(people, at).map(|person| (at - person.at.get()).normalize_or(Vec2::X) * 330.0);
            butterfly.steer(tick, escape.unwrap_or(errand) + Vec2::X * wind * 150.0, 0.04);
        }
    }
}

impl Drifter {
    fn new(at: Vec2) -> Self {
        Self { at: Moving::new(at), velocity: Vec2::ZERO }
    }

    fn steer(&mut self, tick: &Tick, velocity: Vec2, share: f32) {
        self.velocity = self.velocity.lerp(velocity, share);
        self.at.add(tick, self.velocity * DT);
    }
}

fn near(people: &[Person], at: Vec2) -> Option<&Person> {
    people.iter().find(|person| person.at.get().distance_squared(at) < REACH * REACH)
}
