//! Sounds from their places, and the music.

use super::{Crawl, Phase};
use crate::dungeon::{CELL, Decoration, Enemy, Trigger, center};
use firecrest::cue::Playing;
use firecrest::prelude::*;

/// How high the party's eyes and ears are, in metres.
pub const EYE_HEIGHT: f32 = 1.5;

/// Loops are looked for this many cells around the party.
const EARSHOT: i32 = 4;

fn ear_level(at: IVec3) -> Vec3 {
    center(at) + Vec3::Y * EYE_HEIGHT
}

impl Crawl {
    /// Where the party's eyes are, in metres.
    pub fn eye(&self, clock: &impl Clock) -> Vec3 {
        self.glider.position(clock) * CELL + Vec3::Y * EYE_HEIGHT
    }

    /// Plays a sound from a cell.
    pub(super) fn sound<'t>(
        &self,
        tick: &'t mut Tick,
        name: &'static str,
        at: IVec3,
    ) -> Playing<'t> {
        tick.play(name).at(ear_level(at)).muffled(self.muffling(at))
    }

    fn muffling(&self, at: IVec3) -> f32 {
        (self.dungeon.cells.walls_between(self.here(), at) as f32 * 0.45).min(1.0)
    }

    /// Names the listener, the room, the music and the loops that are near.
    pub fn music(&self, loops: &mut Loops) {
        let (here, cells) = (self.here(), &self.dungeon.cells);
        loops.listen_from(self.eye(loops), self.glider.forward(loops));
        let span = |way: Facing| {
            1 + cells.line(here, way).count() + cells.line(here, way.opposite()).count()
        };
        loops.room(CELL * (span(Facing::North) * span(Facing::East)).isqrt() as f32);

        let faces_king = self.monsters.iter().any(|it| it.kind == Enemy::King && it.is_awake());
        loops.play(match self.phase {
            Phase::Cleared | Phase::Over(Outcome::Won) => "music/victory",
            Phase::Fallen | Phase::Over(_) => "music/death",
            _ if faces_king => "music/king",
            _ if self.is_in_battle() => "music/battle",
            _ => "music/explore",
        });
        if matches!(self.phase, Phase::Cleared | Phase::Fallen | Phase::Over(_)) {
            return;
        }
        if self.party.is_in_danger() {
            loops.play("sounds/heartbeat");
        }
        let around =
            (-EARSHOT..=EARSHOT).flat_map(|z| (-EARSHOT..=EARSHOT).map(move |x| ivec3(x, 0, z)));
        for at in around.map(|offset| here + offset) {
            let cell = cells.get(at);
            let (name, range) = match (cell.trigger(), cell.decoration()) {
                (Some(Trigger::Sound), _) => ("sounds/chant", 13.0),
                (_, Some(Decoration::Fountain)) => ("sounds/water", 11.0),
                (_, Some(Decoration::Brazier)) => ("sounds/fire", 8.0),
                (_, Some(Decoration::Crystals)) => ("sounds/hum", 7.0),
                (_, Some(Decoration::Chains)) => ("sounds/chains", 7.0),
                _ => continue,
            };
            let id = (at.y << 16 | at.z << 8 | at.x) as u32;
            loops.play(name).id(id).at(ear_level(at)).range(range).muffled(self.muffling(at));
        }
    }
}
