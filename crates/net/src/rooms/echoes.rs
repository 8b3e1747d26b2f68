//! Tells a cue that is new from one that only happens again after a rollback.

use firecrest_core::cue::Cue;

/// A corrected input can move what it causes by up to so many ticks.
const SHIFT: u32 = 15;

#[derive(Default)]
pub(super) struct Echoes {
    played: Vec<Played>,
}

struct Played {
    cue: Cue,
    tick: u32,
    /// Whether its tick was rolled back, and it has not happened again since.
    is_undone: bool,
}

/// A correction also changes places and volumes, so those do not count.
fn are_alike(a: &Cue, b: &Cue) -> bool {
    match (a, b) {
        (Cue::Sound(a), Cue::Sound(b)) => a.sound == b.sound,
        (Cue::Burst(a, _), Cue::Burst(b, _)) => (a.sprite, a.colors) == (b.sprite, b.colors),
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}

impl Echoes {
    /// The game has gone back to this tick.
    pub fn undo_after(&mut self, tick: u32) {
        self.played.iter_mut().for_each(|played| played.is_undone |= played.tick > tick);
    }

    /// Notes a tick's cue, and gives whether it has yet to be played.
    pub fn is_new(&mut self, tick: u32, cue: Cue) -> bool {
        let undone = (self.played.iter_mut())
            .filter(|played| played.is_undone && played.tick.abs_diff(tick) <= SHIFT)
            .filter(|played| are_alike(&played.cue, &cue));
        let again = Played { cue, tick, is_undone: false };
        if let Some(played) = undone.min_by_key(|played| played.tick.abs_diff(tick)) {
            *played = again;
            return false;
        }
        self.played.push(again);
        true
    }

    /// The game will never go back beyond this tick.
    pub fn forget_until(&mut self, tick: u32) {
        self.played.retain(|played| played.tick + SHIFT > tick);
    }
}
