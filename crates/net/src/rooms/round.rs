//! One run that several devices share. It is played twice: surely, up to the last sealed tick, and
//! for show, up to now. When a guess turns out wrong, the shown run starts again from the sure one.

use super::echoes::Echoes;
use super::timeline::Timeline;
use super::{Beginning, FILE_BYTES, Move, ToRoom, WINDOW_TICKS};
use firecrest_core::cue::Cue;
use firecrest_core::input::SeatInput;
use firecrest_core::replay::{Origin, Recorder, Recording, Snapshot};
use firecrest_core::run::{Run, State};
use firecrest_core::{Netplay, Saves, Senses, TICKS_PER_SECOND};
use std::collections::VecDeque;

/// How long a sure state is kept, in case another device turns out to have had another.
const HISTORY_TICKS: usize = 5 * TICKS_PER_SECOND as usize;

/// A frame catches up by at most this much.
const MOST_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// What happened longer ago than this, such as before joining, is neither heard nor told.
const STALE_TICKS: u32 = TICKS_PER_SECOND;

/// After a long frame only so many of the latest ticks get input, since the others are late already.
const MOST_SAMPLES: u32 = 4;

/// What a frame has for the player. Nothing is in it twice, however often its tick is run.
#[derive(Default)]
pub struct Happened {
    /// As soon as they are guessed.
    pub cues: Vec<Cue>,
    /// Once they are sure.
    pub announcements: Vec<String>,
    /// Once they are sure, and not for a spectator.
    pub saves: Saves,
    /// Once they are sure, and for the first seat only.
    pub exports: Vec<(&'static str, String)>,
    /// How far, from 0 to 1 tick, the picture is to be drawn behind the shown run.
    pub lag: f32,
}

/// The game as it is guessed to stand just before the tick that input is wanted for.
pub struct Foresight<'a>(&'a Round);

impl Foresight<'_> {
    /// For a bot that plays in a person's place, and has to see what its input so far will do.
    pub fn state(&self, scratch: &mut Run) -> State {
        scratch.copy(&self.0.sure);
        (self.0.sure.ticks()..self.0.reached).for_each(|_| self.0.step(scratch));
        scratch.state.clone()
    }
}

pub(super) struct Round {
    pub number: u32,
    pub origin: f64,
    pub timeline: Timeline,
    pub sure: Run,
    pub recorder: Recorder,
    /// How many ticks the latest rollback went back, until that is read.
    pub depth: u32,
    /// The room wants a snapshot that is newer than this tick.
    pub shares_after: Option<u32>,
    history: VecDeque<State>,
    /// The shown run's tick. Its own count stops if it is guessed to have ended.
    shown: u32,
    /// The last tick that has this device's input.
    pub reached: u32,
    /// How many ticks a run that waits for sealed ticks stays behind the clock, to move evenly.
    behind: f64,
    echoes: Echoes,
}

impl Round {
    pub fn new(sure: Run, Beginning { number, origin, moves, sealed, .. }: Beginning) -> Self {
        Self {
            number,
            origin,
            timeline: Timeline::new(moves, sealed),
            recorder: Recorder::new(&sure, Origin::of(&sure, None)),
            depth: 0,
            shares_after: None,
            history: VecDeque::new(),
            shown: sure.ticks(),
            reached: sure.ticks(),
            behind: 0.0,
            echoes: Echoes::default(),
            sure,
        }
    }

    /// Whether there is nothing left to play, if no more ticks are sealed.
    pub fn has_caught_up(&self) -> bool {
        self.sure.ticks() >= self.timeline.sealed
    }

    /// Takes this device's input for the ticks up to `until`.
    pub fn sample(
        &mut self,
        seat: Option<u8>,
        until: u32,
        input: &mut dyn FnMut(Foresight) -> SeatInput,
        notes: &mut Vec<ToRoom>,
    ) {
        let until = until.min(self.timeline.sealed.saturating_add(WINDOW_TICKS));
        if until <= self.reached {
            return;
        }
        self.reached = self.reached.max(until.saturating_sub(MOST_SAMPLES));
        while let Some(seat) = seat.filter(|_| self.reached < until) {
            let new = Move::new(seat, self.reached + 1, input(Foresight(self)));
            notes.extend(self.timeline.make(new).then_some(ToRoom::Moved(new)));
            self.reached += 1;
        }
        self.reached = until;
        notes.push(ToRoom::Reached(until));
    }

    /// The moment to show, in ticks, when the clock is at `now`.
    pub fn moment(&mut self, now: f64, seconds: f64, has_seat: bool) -> f64 {
        if has_seat && self.sure.about.online == Some(Netplay::Rollback) {
            return now.min(self.reached.into());
        }
        let eased = self.behind - (2.0 + self.behind / 2.0) * seconds;
        self.behind = eased.max(now - f64::from(self.timeline.sealed)).max(0.0);
        (now - self.behind).min(self.timeline.sealed.into())
    }

    /// Brings the shown run to a moment, and the sure one as far as it can come.
    pub fn play(
        &mut self,
        shown: &mut Run,
        moment: f64,
        senses: Senses,
        notes: &mut Vec<ToRoom>,
    ) -> Happened {
        let (mut happened, sure) = (Happened::default(), self.sure.ticks());
        let now = moment.ceil() as u32;
        let goal = now.min(sure.saturating_add(MOST_TICKS)).max(self.shown);
        if self.timeline.changed.take().is_some_and(|tick| tick <= self.shown) {
            self.depth = self.depth.max(self.shown - sure);
            shown.copy(&self.sure);
            self.echoes.undo_after(sure);
            self.shown = sure;
        }
        while self.shown < goal {
            self.step(shown);
            self.shown += 1;
            // An ending is heard only once it is sure.
            if self.shown.saturating_add(STALE_TICKS) > now && !shown.is_over() {
                let new = shown.cues().iter().filter(|&&cue| self.echoes.is_new(self.shown, cue));
                happened.cues.extend(new);
            }
        }

        (self.sure.viewer, self.sure.wording) = (shown.viewer, shown.wording.clone());
        let mut hashes = Vec::new();
        while self.sure.ticks() < self.timeline.sealed.min(goal) && !self.sure.is_over() {
            hashes.push(self.confirm());
            if self.sure.ticks().saturating_add(STALE_TICKS + WINDOW_TICKS) > now {
                happened.announcements.extend(self.sure.announcements_for(senses).map(Into::into));
                happened.exports.extend(self.sure.chores().exports.iter().cloned());
            }
            happened.saves.extend(self.sure.saved());
        }
        if self.sure.is_over() {
            happened.cues.extend(self.sure.cues());
        }
        notes.extend((!hashes.is_empty()).then_some(ToRoom::Hashes(sure + 1, hashes)));
        self.timeline.forget_until(self.sure.ticks());
        self.echoes.forget_until(self.sure.ticks());
        happened.lag = (f64::from(goal) - moment).clamp(0.0, 1.0) as f32;
        happened
    }

    fn step(&self, run: &mut Run) {
        if !run.is_over() {
            let tick = run.ticks() + 1;
            let inputs = run.drive_empty_seats(|seat| self.timeline.input(seat, tick));
            run.step(&inputs);
        }
    }

    /// Runs one sure tick, and gives its hash.
    fn confirm(&mut self) -> u64 {
        let tick = self.sure.ticks() + 1;
        let inputs = self.sure.drive_empty_seats(|seat| self.timeline.input(seat, tick));
        self.recorder.step(&mut self.sure, &inputs);
        self.history.truncate(HISTORY_TICKS - 1);
        self.history.push_front(self.sure.state.clone());
        self.sure.hash()
    }

    /// For those who join later, unless it is too large to send.
    pub fn snapshot(&self) -> Option<ToRoom> {
        let bytes = Snapshot::of(&self.sure, Origin::of(&self.sure, None)).to_bytes();
        (bytes.len() <= FILE_BYTES).then(|| ToRoom::Snapshot(self.sure.ticks(), bytes))
    }

    /// The recording up to a tick on which another device differed, unless that is too long ago.
    pub fn evidence(&self, tick: u32) -> Option<Recording> {
        let state = self.history.iter().find(|state| state.ticks() == tick)?;
        Some(self.recorder.diverged_at(state))
    }
}
