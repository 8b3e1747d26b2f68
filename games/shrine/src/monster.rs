//! The monsters, and what sets each kind apart.

use crate::dungeon::{Enemy, center};
use firecrest::prelude::*;
use std::ops::RangeInclusive;

/// How a kind of monster fights, in the crypt and on the middle difficulty.
#[derive(Clone, Debug)]
pub struct Nature {
    /// Its health.
    pub health: u32,
    /// The damage of a blow.
    pub damage: RangeInclusive<u32>,
    /// How many blows it deals in a turn.
    pub blows: u32,
    /// Its chance in a hundred to block.
    pub block: u32,
    /// Its chance in a hundred to dodge.
    pub dodge: u32,
    /// Its chance in a hundred to wind up for a heavy blow, which hits everyone.
    pub heavy: u32,
    /// Whether it throws curses down a passage.
    pub curses: bool,
    /// Whether it moves only every other turn.
    pub is_slow: bool,
    /// Whether fire does it double harm.
    pub burns: bool,
    /// What each member earns when it dies.
    pub experience: u32,
    /// Its own sound.
    pub growl: &'static str,
    /// The pitch of the sounds that all monsters share.
    pub pitch: f32,
    /// What the party notices on first meeting it.
    pub lore: &'static str,
}

const RAT: Nature = Nature {
    health: 11,
    damage: 2..=5,
    blows: 1,
    block: 0,
    dodge: 10,
    heavy: 0,
    curses: false,
    is_slow: false,
    burns: false,
    experience: 6,
    growl: "sounds/rat",
    pitch: 1.6,
    lore: "Blows that fail build spirit for skills.",
};

impl Enemy {
    /// How it fights.
    pub fn nature(self) -> Nature {
        match self {
            Self::Rat => RAT,
            Self::Slime => Nature {
                health: 24,
                damage: 4..=7,
                dodge: 0,
                is_slow: true,
                burns: true,
                experience: 10,
                growl: "sounds/slime",
                pitch: 0.8,
                lore: "Slimes are slow, and burn well.",
                ..RAT
            },
            Self::Skeleton => Nature {
                health: 28,
                damage: 4..=7,
                block: 22,
                dodge: 0,
                heavy: 50,
                experience: 16,
                growl: "sounds/skeleton",
                pitch: 1.1,
                lore: "Skeletons block, and swing heavy blows.",
                ..RAT
            },
            Self::Spider => Nature {
                health: 26,
                damage: 3..=6,
                blows: 2,
                dodge: 28,
                experience: 20,
                growl: "sounds/spider",
                pitch: 1.35,
                lore: "Spiders bite twice, but cannot dodge fire.",
                ..RAT
            },
            Self::Cultist => Nature {
                health: 32,
                damage: 5..=9,
                block: 8,
                heavy: 25,
                curses: true,
                experience: 26,
                growl: "sounds/cultist",
                pitch: 0.95,
                lore: "Cultists curse from afar. Close in, or hide.",
                ..RAT
            },
            Self::King => Nature {
                health: 220,
                damage: 6..=10,
                blows: 2,
                block: 12,
                dodge: 0,
                heavy: 45,
                curses: true,
                experience: 200,
                growl: "sounds/king",
                pitch: 0.55,
                lore: "Keep spirit to guard against his blows.",
                ..RAT
            },
        }
    }
}

/// What a monster is seen doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Clip {
    Idle,
    Walk,
    Attack,
    Hurt,
    Die,
}

impl Clip {
    /// Its name in a model.
    pub fn name(self) -> &'static str {
        ["idle", "walk", "attack", "hurt", "die"][self as usize]
    }

    /// For how long it plays.
    pub fn seconds(self) -> f32 {
        [0.0, 0.35, 0.6, 0.35, 1.2][self as usize]
    }
}

/// What a monster will do with its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    /// Nothing: it is not there until something with this link calls it.
    Hidden(u32),
    /// Nothing, unless it notices the party.
    Asleep,
    /// Come closer, or strike.
    Hunting,
    /// Bring a heavy blow down on the cell that it faces.
    WindingUp,
    /// Recover from a parry. Until then it cannot block or dodge.
    Reeling,
    /// Nothing, ever again.
    Dead,
}

/// One monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    /// Its kind.
    pub kind: Enemy,
    /// Where it is.
    pub glider: Glider,
    /// Its health.
    pub health: u32,
    /// The health that it began with.
    pub most_health: u32,
    /// What it will do.
    pub mood: Mood,
    /// The clip that it last began.
    pub clip: Clip,
    /// Runs while that plays.
    pub playing: Timer,
    pub(crate) lair: IVec3,
    /// Whether it has just made a heavy blow or a slow step, and so makes no other this turn.
    pub(crate) is_tired: bool,
    pub(crate) summons: u32,
}

impl Monster {
    /// Asleep in its lair.
    pub fn new(kind: Enemy, lair: IVec3, facing: Facing, health: u32) -> Self {
        Self {
            kind,
            glider: Glider::new(lair, facing),
            health,
            most_health: health,
            mood: Mood::Asleep,
            clip: Clip::Idle,
            playing: Timer::default(),
            lair,
            is_tired: false,
            summons: 0,
        }
    }

    /// The cell that it is in.
    pub fn cell(&self) -> IVec3 {
        self.glider.cell()
    }

    /// Whether it is alive, and not hidden.
    pub fn is_there(&self) -> bool {
        !matches!(self.mood, Mood::Hidden(_) | Mood::Dead)
    }

    /// Whether it is after the party.
    pub fn is_awake(&self) -> bool {
        self.is_there() && self.mood != Mood::Asleep
    }

    /// The clip to draw and the seconds into it, or nothing if it is hidden or has finished dying.
    pub fn shown(&self, clock: &impl Clock) -> Option<(Clip, f32)> {
        if self.playing.running(clock) {
            return Some((self.clip, self.playing.elapsed(clock)));
        }
        // Monsters that stand together must not breathe in step.
        let offset = center(self.lair).element_sum().abs() * 0.37;
        self.is_there().then(|| (Clip::Idle, clock.seconds() + offset))
    }

    pub(crate) fn play(&mut self, clock: &impl Clock, clip: Clip) {
        (self.clip, self.playing) = (clip, Timer::new(clock, clip.seconds()));
    }
}
