//! Creeping up to the frightened bird.

use crate::bird::{self, Bird, Mood};
use crate::book::Book;
use crate::draw::fx;
use crate::scene::Check;
use firecrest::prelude::*;

const MOST_RINGS: u32 = 8;

/// The silence after which those who have passed a locked ring are called back: sooner if that is everyone.
const ALL_TOO_CLOSE_SECONDS: f32 = 2.5;
const SOME_TOO_CLOSE_SECONDS: f32 = 7.0;
const LEADING_OUT_SECONDS: f32 = 8.0;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub rings: u32,
    pub inner_radius: f32,
    pub outer_radius: f32,
    pub speed: f32,
    pub room_seconds: f32,
    pub brave_seconds: f32,
    pub perches: Vec<Vec2>,
}

impl Tuning {
    pub fn check(&self) -> Result<(), Fault> {
        let needs = |is_so: bool, problem: &str, remedy: &str| {
            (!is_so).then(|| Fault::new(problem, remedy))
        };
        let has_width = 0.0 < self.inner_radius
            && self.inner_radius < self.outer_radius
            && self.outer_radius.is_finite();
        let faults = [
            needs(
                (1..=MOST_RINGS).contains(&self.rings),
                "there are too few or too many rings",
                "Give `rings` a number from 1 to 8.",
            ),
            needs(
                has_width,
                "the rings have no width",
                "Make `inner_radius` more than 0, and less than `outer_radius`.",
            ),
            needs(
                self.speed > 0.0 && self.speed.is_finite(),
                "nobody can be slow enough",
                "Give `speed` a number above 0.",
            ),
            needs(
                self.perches.len() >= 2,
                "the bird has nowhere to flutter to",
                "Put at least two places in `perches`.",
            ),
        ];
        faults.into_iter().flatten().next().map_or(Ok(()), Err)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Trusted,
    Fled,
    Calmed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Waiting,
    /// Until all are outside, or the time is up: one child who stays must not stop the class.
    MakingRoom(Timer),
    Measuring {
        rings: Rings,
        brave: Timer,
    },
    Calm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calming {
    pub perch: Vec2,
    /// How much of the ring of daisies shows, from 0 to 1.
    pub daisies: f32,
    stage: Stage,
    leading_out: Timer,
    scares: u32,
    is_crowded: bool,
    /// The share of the people who are past the next ring to unlock, and so cannot unlock it.
    too_close: f32,
}

impl Default for Calming {
    fn default() -> Self {
        Self {
            perch: bird::MIDDLE,
            daisies: 0.0,
            stage: Stage::Waiting,
            leading_out: Timer::default(),
            scares: 0,
            is_crowded: false,
            too_close: 0.0,
        }
    }
}

impl Calming {
    pub fn rings(&self) -> Option<&Rings> {
        if let Stage::Measuring { rings, .. } = &self.stage { Some(rings) } else { None }
    }

    pub fn make_room(&mut self, tick: &Tick) {
        self.lead_out(tick);
        self.stage =
            Stage::MakingRoom(Timer::new(tick, tick.content.get::<Book>().calming.room_seconds));
    }

    /// Shows the way out for a while, but goes on measuring for those who are coming in.
    pub fn lead_out(&mut self, tick: &Tick) {
        self.leading_out = Timer::new(tick, LEADING_OUT_SECONDS);
    }

    pub fn measure(&mut self, tick: &Tick) {
        let tuning = &tick.content.get::<Book>().calming;
        self.leading_out = Timer::default();
        let rings = Rings::new(
            self.perch,
            tuning.inner_radius,
            tuning.outer_radius,
            tuning.rings,
            tuning.speed,
        );
        self.stage = Stage::Measuring {
            rings,
            brave: Timer::new(tick, tuning.brave_seconds * self.scares as f32),
        };
    }

    pub fn holds(&self, check: &Check, quiet_seconds: f32) -> bool {
        match check {
            Check::Crowded => self.is_crowded,
            Check::MakingRoom => matches!(self.stage, Stage::MakingRoom(_)),
            Check::Measuring => self.rings().is_some(),
            Check::TooClose if self.too_close >= 1.0 => quiet_seconds >= ALL_TOO_CLOSE_SECONDS,
            Check::TooClose => self.too_close > 0.0 && quiet_seconds >= SOME_TOO_CLOSE_SECONDS,
            Check::Calm => self.stage == Stage::Calm,
            _ => false,
        }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        people: &[Person],
        bird: &mut Bird,
    ) -> Option<Reaction> {
        let tuning = &tick.content.get::<Book>().calming;
        let reaction = self.react(tick, people, bird);
        self.is_crowded = count_within(people, self.perch, tuning.outer_radius) > 0;
        let next_edge =
            self.rings().and_then(|rings| rings.edges().nth(rings.unlocked() as usize + 1));
        self.too_close = next_edge.map_or(0.0, |edge| {
            count_within(people, self.perch, edge) as f32 / people.len().max(1) as f32
        });
        if matches!(self.stage, Stage::MakingRoom(time) if time.done(tick) || !self.is_crowded) {
            self.stage = Stage::Waiting;
        }
        let leads_out = match self.stage {
            Stage::Waiting => self.is_crowded || self.leading_out.running(tick),
            Stage::MakingRoom(_) => true,
            Stage::Measuring { .. } => self.is_crowded && self.leading_out.running(tick),
            Stage::Calm => false,
        };
        self.daisies = math::approach(self.daisies, f32::from(leads_out), DT);
        reaction
    }

    fn react(&mut self, tick: &mut Tick, people: &[Person], bird: &mut Bird) -> Option<Reaction> {
        let Stage::Measuring { rings, brave } = &mut self.stage else { return None };
        match rings.update(tick, people)? {
            // She grows braver only in a group, where one runner could spoil it for all the others.
            Approach::TooFast(_) if brave.running(tick) && people.len() > 1 => None,
            Approach::TooFast(_) => {
                tick.play_at("sounds/flutter", self.perch);
                tick.burst(fx::FEATHERS, self.perch);
                self.perch = self.emptiest_perch(&tick.content.get::<Book>().calming, people);
                (self.stage, self.scares) = (Stage::Waiting, self.scares + 1);
                bird.fly_to(self.perch);
                Some(Reaction::Fled)
            }
            Approach::Unlocked(_) => {
                tick.play("sounds/trust").pitch(math::pow(1.122, rings.unlocked() as f32 - 1.0));
                tick.burst(fx::HEARTS, self.perch);
                if !rings.is_done() {
                    return Some(Reaction::Trusted);
                }
                tick.play("sounds/calm");
                tick.burst(fx::STARS.scaled(1.6), self.perch);
                (self.stage, bird.mood) = (Stage::Calm, Mood::Happy);
                Some(Reaction::Calmed)
            }
        }
    }

    /// Of the other perches with the fewest people in their rings, the furthest.
    fn emptiest_perch(&self, tuning: &Tuning, people: &[Person]) -> Vec2 {
        let others = tuning.perches.iter().copied().filter(|&perch| perch != self.perch);
        let rank = |&perch: &Vec2| {
            (count_within(people, perch, tuning.outer_radius), -(perch.distance(self.perch) as i32))
        };
        others.min_by_key(rank).unwrap_or(self.perch)
    }
}

fn count_within(people: &[Person], center: Vec2, radius: f32) -> usize {
    people.iter().filter(|person| person.at.get().distance(center) < radius).count()
}
