//! The young bird and her relatives.

use crate::draw::fx;
use firecrest::prelude::*;

/// Where the young one lands, and waits for her family.
pub const MIDDLE: Vec2 = vec2(480.0, 270.0);
pub const NEST: Vec2 = vec2(150.0, 140.0);

const SPEED: f32 = 330.0;
const FALL_SECONDS: f32 = 3.5;

/// Each bird's place from the middle, and its size: the young one, her parents and their other two.
const FAMILY: [(Vec2, f32); 5] = [
    (Vec2::ZERO, 0.52),
    (vec2(-150.0, -45.0), 0.75),
    (vec2(150.0, -45.0), 0.75),
    (vec2(-270.0, 75.0), 0.5),
    (vec2(270.0, 75.0), 0.5),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Frightened,
    Calm,
    Happy,
    Asleep,
}

/// Where a script sends the birds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Flight {
    /// Each to its place around the middle.
    Resting,
    /// The relatives go round the garden.
    Circling,
    /// All go round the children.
    Playing,
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Goal {
    Perch(Vec2),
    RoundTheGarden,
    RoundAChild,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bird {
    /// Its place in the family.
    pub number: u8,
    pub at: Moving,
    pub velocity: Vec2,
    /// From 0 on the ground to 1 in the air.
    pub height: f32,
    pub mood: Mood,
    pub fall: Timer,
    goal: Goal,
}

impl Bird {
    pub fn young(mood: Mood) -> Self {
        Self::perched(0, MIDDLE, mood)
    }

    pub fn falling(clock: &impl Clock) -> Self {
        Self { fall: Timer::new(clock, FALL_SECONDS), ..Self::young(Mood::Frightened) }
    }

    pub fn relatives() -> Vec<Self> {
        (1..)
            .zip(&FAMILY[1..])
            .map(|(number, (place, _))| Self::perched(number, MIDDLE + *place, Mood::Happy))
            .collect()
    }

    pub fn relatives_far_away() -> Vec<Self> {
        (1..)
            .zip(&FAMILY[1..])
            .map(|(number, (place, _))| {
                Self::perched(number, MIDDLE + place.normalize() * 750.0, Mood::Calm)
            })
            .collect()
    }

    fn perched(number: u8, at: Vec2, mood: Mood) -> Self {
        Self {
            number,
            at: Moving::new(at),
            velocity: Vec2::ZERO,
            height: 0.0,
            mood,
            fall: Timer::default(),
            goal: Goal::Perch(at),
        }
    }

    pub fn size(&self) -> f32 {
        FAMILY[usize::from(self.number)].1
    }

    pub fn is_parent(&self) -> bool {
        matches!(self.number, 1 | 2)
    }

    pub fn fly_to(&mut self, perch: Vec2) {
        self.goal = Goal::Perch(perch);
    }

    pub fn fly(&mut self, flight: Flight) {
        let place = FAMILY[usize::from(self.number)].0;
        self.goal = match flight {
            Flight::Circling if self.number > 0 => Goal::RoundTheGarden,
            Flight::Resting | Flight::Circling => Goal::Perch(MIDDLE + place),
            Flight::Playing => Goal::RoundAChild,
            Flight::Home => Goal::Perch(
                NEST + place * vec2(0.2, 0.3)
                    + Vec2::Y * if self.number == 0 { 18.0 } else { -14.0 },
            ),
        };
    }

    pub fn update(&mut self, tick: &mut Tick, people: &[Person]) {
        if self.fall.just_done(tick) {
            tick.play("sounds/bump");
            tick.burst(fx::FEATHERS, self.at.get());
        }
        let number = f32::from(self.number);
        let round = |speed: f32, birds: f32| {
            Vec2::from_angle(tick.seconds() * speed + number * TAU / birds)
        };
        let target = match self.goal {
            Goal::Perch(at) => at,
            Goal::RoundTheGarden => MIDDLE + round(0.8, 4.0) * vec2(350.0, 190.0),
            Goal::RoundAChild => {
                let child = people.get(usize::from(self.number) * people.len() / FAMILY.len());
                tick.screen.grown(-190.0).clamp(child.map_or(MIDDLE, |child| child.at.get()))
                    + round(1.5, 5.0) * 140.0
            }
        };
        let way = target - self.at.get();
        self.velocity = self.velocity.lerp((way * 3.5).clamp_length_max(SPEED), 0.15);
        self.at.add(tick, self.velocity * DT);
        let has_landed = matches!(self.goal, Goal::Perch(_)) && way.length() < 25.0;
        self.height = math::approach(self.height, f32::from(!has_landed), 4.0 * DT);
    }
}
