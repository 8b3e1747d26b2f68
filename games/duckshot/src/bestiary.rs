//! The kinds of foe and their attacks, as the data files have them.

use firecrest::prelude::*;

pub struct Bestiary {
    pub kinds: Table<Kind>,
    pub attacks: Table<Attack>,
}

/// What an objective asks for, and so what defeating or collecting something counts towards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Foes,
    Nests,
    Eggs,
    Boss,
    Nothing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Shown over a boss's health.
    #[serde(default)]
    pub name: Text,
    pub health: u32,
    /// The width and height of what peas hit.
    pub size: (f32, f32),
    pub moves: Moves,
    #[serde(default)]
    pub speed: f32,
    /// How far from the duck it likes to be.
    #[serde(default)]
    pub keeps: f32,
    /// Peas bounce off its front, unless it is stunned.
    #[serde(default)]
    pub armoured: bool,
    #[serde(default)]
    pub goal: Goal,
    pub points: u32,
    /// The chance that it leaves an item.
    #[serde(default)]
    pub drops: f32,
    /// It uses them in turn.
    #[serde(default)]
    pub attacks: Vec<Id<Attack>>,
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// With this, it is always mad, and tea turns it into that kind.
    pub cured: Option<Id<Kind>>,
    pub cry: Option<Sound>,
    pub looks: Looks,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Moves {
    Stands,
    /// On land only. It sinks in water.
    Walks,
    /// On land and in water.
    Swims,
    /// In water only, and out of reach of peas until it attacks.
    Lurks,
    Flies,
}

/// What a foe does once its health is below a share.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub below: f32,
    pub says: Text,
    #[serde(default)]
    pub mad: bool,
    pub attacks: Vec<Id<Attack>>,
}

/// `idle` stands in for any that is left out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    pub idle: Sprite,
    pub walk: Option<Sprite>,
    pub swim: Option<Sprite>,
    pub windup: Option<Sprite>,
    pub attack: Option<Sprite>,
    pub leap: Option<Sprite>,
    pub down: Option<Sprite>,
}

/// A wind-up and a strike, perhaps several times over, and then a pause in which the foe stands still.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub does: Does,
    pub reach: f32,
    pub windup: f32,
    pub lasts: f32,
    pub times: u8,
    /// The wind-up of each strike after the first. Without one, the foe does not aim again.
    pub again: f32,
    pub pause: f32,
    /// From the last strike to the next attack.
    pub rest: f32,
    /// Thrown as the strike begins, or as a lunge or a leap ends.
    pub volley: Option<Volley>,
}

impl Default for Attack {
    fn default() -> Self {
        let (does, volley) = (Does::Throw, None);
        Self {
            does,
            reach: 150.0,
            windup: 0.6,
            lasts: 0.15,
            times: 1,
            again: 0.0,
            pause: 0.3,
            rest: 2.0,
            volley,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Does {
    Throw,
    /// At this speed.
    Lunge(f32),
    /// Comes down where the duck was.
    Leap,
    /// It is the end of the foe, and also happens when the foe is defeated.
    Burst,
    Hatch(Id<Kind>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub shot: Sprite,
    pub count: u8,
    pub speed: f32,
    /// The degrees between two shots, and between two strikes.
    #[serde(default)]
    pub spread: f32,
    #[serde(default)]
    pub turn: f32,
    range: Option<f32>,
}

impl Volley {
    pub fn range(&self) -> f32 {
        self.range.unwrap_or(280.0)
    }
}

impl Bestiary {
    pub fn read(data: &mut Data) -> Self {
        let bestiary = Self { kinds: data.table("data/foes"), attacks: data.table("data/attacks") };
        let are_sane = |numbers: &[f32]| numbers.iter().all(|it| (0.0..=1000.0).contains(it));
        let remedy = "Keep lengths, speeds and times from 0 to 1000.";
        for (id, kind) in bestiary.kinds.iter() {
            if !are_sane(&[kind.size.0, kind.size.1, kind.speed, kind.keeps]) {
                data.fault_at(id, "one of its numbers is out of range", remedy);
            }
            if !kind.phases.is_sorted_by(|earlier, later| earlier.below > later.below) {
                data.fault_at(id, "its phases are out of order", "Put the highest `below` first.");
            }
        }
        for (id, it) in bestiary.attacks.iter() {
            let lunge = if let Does::Lunge(speed) = it.does { speed } else { 0.0 };
            let mut shots =
                it.volley.iter().map(|it| [it.speed, it.spread, it.turn.abs(), it.range()]);
            let own = [lunge, it.reach, it.windup, it.lasts, it.again, it.pause, it.rest];
            if !are_sane(&own) || !shots.all(|numbers| are_sane(&numbers)) {
                data.fault_at(id, "one of its numbers is out of range", remedy);
            }
        }
        bestiary
    }
}

impl Kind {
    /// Phase 0 is the one before any of its `phases`.
    pub fn attacks_in(&self, phase: u8) -> &[Id<Attack>] {
        self.phases[..phase.into()].last().map_or(&self.attacks, |phase| &phase.attacks)
    }

    /// Too big or too firmly rooted to be pushed about or stunned.
    pub fn is_heavy(&self) -> bool {
        self.moves == Moves::Stands || self.goal == Goal::Boss
    }
}
