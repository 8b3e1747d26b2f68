//! The animals, and what each decides to do.

use crate::combat::Missile;
use crate::gathering::FIRELIGHT;
use crate::island::TILE;
use crate::land::Land;
use crate::{Wilds, fx};
use firecrest::prelude::*;

const FOOTPRINT: Vec2 = vec2(10.0, 8.0);
/// How near a peaceful one lets the hero come, how far a hostile one sees, and where it gives up.
const SHY: f32 = 52.0;
const SIGHT: f32 = 105.0;
const GIVES_UP: f32 = 190.0;
const SPIT: Spray =
    Spray { speeds: [105.0; 2], distances: [8.0; 2], fan: 1.1, jitter: 0.0, ..Spray::ONE };

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Rabbit,
    Turtle,
    Boar,
    Toad,
    Panther,
}

pub struct Nature {
    pub health: u32,
    /// When it flees or chases.
    pub speed: f32,
    /// From how far it attacks.
    pub reach: f32,
    /// The speed and the seconds of its attack.
    pub rush: (f32, f32),
    pub meat: u16,
    pub cry: &'static str,
}

impl Kind {
    #[rustfmt::skip]
    pub fn nature(self) -> Nature {
        let (health, speed, reach, rush, meat, cry) = match self {
            Self::Rabbit =>  (1, 84.0,   0.0, (  0.0, 0.0),  1, "sounds/squeak"),
            Self::Turtle =>  (1, 20.0,   0.0, (  0.0, 0.0),  0, "sounds/clink"),
            Self::Boar =>    (4, 50.0,  80.0, (175.0, 0.75), 1, "sounds/snort"),
            Self::Toad =>    (2, 38.0, 100.0, (  0.0, 0.3),  0, "sounds/croak"),
            Self::Panther => (3, 74.0,  48.0, (210.0, 0.3),  0, "sounds/growl"),
        };
        Nature { health, speed, reach, rush, meat, cry }
    }

    pub fn is_hostile(self) -> bool {
        self.nature().reach > 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    Wandering,
    Fleeing,
    Hiding,
    Chasing,
    WindingUp(Vec2),
    Attacking(Vec2),
    Resting,
    Dazed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Beast {
    pub id: u32,
    pub kind: Kind,
    /// One without a lair is a hunter: it always knows where the hero is.
    pub lair: Option<u8>,
    pub walker: Walker,
    pub health: Health,
    pub doing: Doing,
    pub timer: Timer,
    /// Runs just after it is hit.
    pub flinch: Timer,
    pub shove: Vec2,
    wander: Wander,
}

impl Placed for Beast {
    fn at(&self) -> Vec2 {
        self.walker.at()
    }
}

/// What a beast goes by.
struct Senses<'a> {
    land: &'a Land,
    hero: Vec2,
    is_ashore: bool,
    /// The nearest to the hero.
    flame: Option<Vec2>,
    is_hunt_on: bool,
    pace: f32,
}

impl Beast {
    pub fn new(id: u32, kind: Kind, at: Vec2, lair: Option<u8>) -> Self {
        Self {
            id,
            kind,
            lair,
            walker: Walker::new(at, FOOTPRINT),
            health: Health::new(kind.nature().health),
            doing: if lair.is_some() { Doing::Wandering } else { Doing::Chasing },
            timer: Timer::default(),
            flinch: Timer::default(),
            shove: Vec2::ZERO,
            wander: Wander::new(at, 56.0),
        }
    }

    /// On the ground, under where an arrow is seen to meet it.
    pub fn hitbox(&self) -> Rect {
        let size = if self.kind.is_hostile() { vec2(22.0, 20.0) } else { vec2(14.0, 16.0) };
        Rect::centered(self.at() + Vec2::Y * 3.0, size)
    }

    pub fn begin(&mut self, clock: &impl Clock, doing: Doing, seconds: f32) {
        (self.doing, self.timer) = (doing, Timer::new(clock, seconds));
    }

    /// What to do next and for at least how long, once the last thing is done.
    fn decide(&self, senses: &Senses) -> (Doing, f32) {
        let (nature, distance) = (self.kind.nature(), self.at().distance(senses.hero));
        let is_seen = |within: f32| {
            distance < within && senses.land.walls_in_flight().is_clear(self.at(), senses.hero)
        };
        let is_hunter = self.lair.is_none();
        match (self.kind, self.doing) {
            (Kind::Rabbit, _) if distance < SHY => (Doing::Fleeing, 0.9),
            (Kind::Turtle, _) if distance < SHY / 2.0 => (Doing::Hiding, 1.5),
            (Kind::Rabbit | Kind::Turtle, _) => (Doing::Wandering, 0.0),
            (_, Doing::WindingUp(way)) => (Doing::Attacking(way), nature.rush.1),
            (Kind::Toad, Doing::Attacking(_)) => (Doing::Resting, 1.5 / senses.pace),
            (_, Doing::Attacking(_)) => (Doing::Resting, 0.8 / senses.pace),
            _ if is_hunter && !senses.is_hunt_on => (Doing::Fleeing, 5.0),
            _ if !senses.is_ashore || (!is_hunter && distance > GIVES_UP) => {
                (Doing::Wandering, 0.5)
            }
            (_, Doing::Wandering) if !is_hunter && !is_seen(SIGHT) => (Doing::Wandering, 0.2),
            (_, Doing::Wandering) => (Doing::Chasing, 0.5),
            (Kind::Panther, _) if senses.is_firelit(senses.hero) => (Doing::Chasing, 0.2),
            _ if is_seen(nature.reach) && self.has_a_run_up(senses) => {
                let way = (senses.hero - self.at()).normalize_or(Vec2::Y);
                (Doing::WindingUp(way), 0.55 / senses.pace)
            }
            _ => (Doing::Chasing, 0.1),
        }
    }

    fn has_a_run_up(&self, senses: &Senses) -> bool {
        self.kind == Kind::Toad || senses.land.walls_on_foot().is_clear(self.at(), senses.hero)
    }

    fn velocity(&mut self, tick: &mut Tick, senses: &Senses) -> Vec2 {
        let (nature, at, now) = (self.kind.nature(), self.at(), tick.ticks());
        // No two are quite as fast, so that a pack spreads out.
        let speed = nature.speed * senses.pace * (1.0 - 0.04 * (self.id % 5) as f32);
        let flame = senses.flame.filter(|_| self.kind == Kind::Panther && senses.is_firelit(at));
        match (self.doing, flame) {
            (Doing::Chasing | Doing::Attacking(_), Some(flame)) => {
                let out = (at - flame).normalize_or(Vec2::Y);
                let round = if self.id.is_multiple_of(2) { out.perp() } else { -out.perp() };
                let depth = (FIRELIGHT + 8.0 - at.distance(flame)) / 6.0;
                (round * 0.5 + out * depth).clamp_length_max(1.0) * speed
            }
            (Doing::Chasing, _) => senses.land.paths().chase(TILE, at, senses.hero) * speed,
            (Doing::Fleeing, _) => senses.land.paths().flee(TILE, at, senses.hero) * speed,
            (Doing::Wandering, _) => self.wander.way(&now, tick.random, at) * nature.speed * 0.45,
            (Doing::Attacking(way), _) => way * nature.rush.0,
            _ => Vec2::ZERO,
        }
    }

    /// Gives whether it began something new.
    fn act(&mut self, tick: &mut Tick, senses: &Senses) -> bool {
        let before = self.doing;
        if self.timer.done(tick) {
            let (doing, seconds) = self.decide(senses);
            self.begin(tick, doing, seconds);
        }
        let velocity = self.velocity(tick, senses);
        let moved = self.walker.step(tick, velocity + self.shove, &senses.land.walls_on_foot());
        self.shove = self.shove.move_towards(Vec2::ZERO, 700.0 * DT);
        self.walker.heading.turn_to(if let Doing::WindingUp(way) = self.doing {
            way
        } else {
            velocity
        });
        let is_charging = self.kind == Kind::Boar && matches!(self.doing, Doing::Attacking(_));
        if is_charging && moved.dot(velocity) < 0.3 * velocity.length_squared() * DT {
            self.begin(tick, Doing::Dazed, 1.8);
            tick.play("sounds/thunk").at(self.at());
            tick.burst(fx::PUFF, self.at() - Vec2::Y * 8.0);
        } else if is_charging && tick.every(0.1) {
            tick.burst(fx::DUST, self.at());
        }
        self.doing != before
    }
}

impl Senses<'_> {
    fn is_firelit(&self, at: Vec2) -> bool {
        self.flame.is_some_and(|flame| flame.distance(at) < FIRELIGHT + 12.0)
    }
}

impl Wilds {
    pub(crate) fn wake_beasts(&mut self, tick: &mut Tick) {
        let (at, awake, view) = (self.hero.at(), self.awake(), self.camera.view().grown(24.0));
        let senses = Senses {
            land: &self.land,
            hero: at,
            is_ashore: !self.boat.is_manned,
            flame: self.flames().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))),
            is_hunt_on: self.is_hunt_on(),
            pace: self.difficulty.pace,
        };
        let spit = Spray { count: if self.lit() < 2 { 1 } else { 3 }, ..SPIT };
        self.beasts.update(awake, |beast| {
            let is_new = beast.act(tick, &senses);
            match (beast.kind, beast.doing) {
                (_, Doing::WindingUp(_)) if is_new => {
                    tick.play(beast.kind.nature().cry).at(beast.at());
                }
                (Kind::Toad, Doing::Attacking(way)) if is_new => {
                    self.missiles
                        .extend(spit.launch(tick.random, beast.at(), way).map(Missile::spit));
                    tick.play("sounds/spit").at(beast.at());
                }
                (Kind::Boar | Kind::Panther, Doing::Attacking(way))
                    if senses.is_ashore && beast.at().distance(at) < 13.0 =>
                {
                    self.hero.hurt(tick, 2, way)
                }
                _ => {}
            }
            // A hunter that cannot get off the screen in time goes to ground.
            let is_cornered = beast.doing == Doing::Fleeing && beast.timer.left(tick) < 0.1;
            let leaves = beast.lair.is_none()
                && !senses.is_hunt_on
                && (is_cornered || !view.contains(beast.at()));
            if leaves {
                tick.burst(fx::PUFF, beast.at() - Vec2::Y * 8.0);
            }
            !leaves
        });
    }
}
