//! Making a recording and playing one, forwards and backwards.

use super::keyframes::Keyframes;
use super::recording::TICKS_PER_HASH;
use super::{Mark, Origin, Recording, restore};
use crate::input::Inputs;
use crate::run::{Cartridge, Run, State};
use crate::{Content, Fault};
use std::sync::Arc;

impl Recording {
    /// The run at its start, and the playback that steps it.
    pub fn play(
        self,
        cartridge: &Cartridge,
        content: Arc<Content>,
    ) -> Result<(Run, Playback), Fault> {
        let run = self.origin.start(cartridge, content, &self.first_state)?;
        let playback = Playback { keyframes: Keyframes::new(&run), recording: self };
        Ok((run, playback))
    }

    /// The run at the end of a recording from [`Recorder::save`], and a recorder that goes on.
    pub fn resume(
        mut self,
        cartridge: &Cartridge,
        content: Arc<Content>,
    ) -> Result<(Run, Recorder), Fault> {
        let mut run =
            self.origin.start(cartridge, content, &std::mem::take(&mut self.last_state))?;
        if run.ticks() != self.last_tick || self.last_hash.take() != Some(run.hash()) {
            return Err(differs(&run));
        }
        let recorder = Recorder::going_on(&run, self);
        Ok((run, recorder))
    }
}

/// Writes down what happens in a run, and can take it back.
pub struct Recorder(Playback);

impl Recorder {
    /// Begins from the run as it is now.
    pub fn new(run: &Run, origin: Origin) -> Self {
        Self::going_on(run, Recording::new(run, origin))
    }

    fn going_on(run: &Run, mut recording: Recording) -> Self {
        recording.reserve();
        Self(Playback { recording, keyframes: Keyframes::new(run) })
    }

    /// Runs and records one tick, unless the run is over.
    pub fn step(&mut self, run: &mut Run, inputs: &Inputs) {
        self.before_step(run, inputs);
        run.step(inputs);
        self.after_step(run);
    }

    /// The first half of [`step`](Self::step). From here on, a tick that panics is in the recording.
    pub fn before_step(&mut self, run: &Run, inputs: &Inputs) {
        if !run.is_over() {
            self.0.recording.push(run, inputs);
        }
    }

    /// The second half of [`step`](Self::step).
    pub fn after_step(&mut self, run: &mut Run) {
        let Playback { recording, keyframes } = &mut self.0;
        if recording.hashes.len() < recording.hashes_until(run.ticks()) {
            recording.hashes.push(run.hash());
            keyframes.add(run);
        }
    }

    /// Notes something about how the run is played. A repeat of the last such note is left out.
    pub fn mark(&mut self, mark: Mark) {
        let Recording { marks, last_tick, .. } = &mut self.0.recording;
        let same_kind = |other: &&(u32, Mark)| {
            std::mem::discriminant(&other.1) == std::mem::discriminant(&mark)
        };
        let lasts = matches!(mark, Mark::Senses(_) | Mark::Speed(_));
        let last = marks.iter().rfind(same_kind);
        if !last.is_some_and(|&(tick, other)| other == mark && (lasts || tick == *last_tick)) {
            marks.push((*last_tick, mark));
        }
    }

    /// Takes back some ticks, as far as where this recorder began.
    pub fn rewind(&mut self, run: &mut Run, ticks: u32) -> Result<(), Fault> {
        let tick = run.ticks().saturating_sub(ticks).max(self.0.keyframes.first_tick());
        if tick < run.ticks() {
            self.0.seek(run, tick)?;
            self.0.recording.truncate(tick);
            self.0.keyframes.truncate(tick);
            // A bot's plan was made for a future that is gone.
            run.memories = Default::default();
            self.mark(Mark::Rewound);
        }
        Ok(())
    }

    /// The recording so far, without a last hash: all that there is when the game has panicked.
    pub fn so_far(&self) -> &Recording {
        &self.0.recording
    }

    /// The recording so far.
    pub fn recording(&self, run: &mut Run) -> Recording {
        let mut recording = self.so_far().clone();
        recording.last_hash = Some(run.hash());
        recording
    }

    /// The recording up to an earlier state, which it keeps, since a replay might not reach it.
    pub fn diverged_at(&self, state: &State) -> Recording {
        let mut recording = self.so_far().clone();
        recording.truncate(state.ticks());
        recording.marks.push((state.ticks(), Mark::Diverged));
        state.write(&mut recording.last_state);
        recording.last_hash = Some(xxhash_rust::xxh3::xxh3_64(&recording.last_state));
        recording
    }

    /// The recording so far, with the state that [`Recording::resume`] goes on from.
    pub fn save(&self, run: &mut Run) -> Recording {
        let mut recording = self.recording(run);
        run.state.write(&mut recording.last_state);
        recording
    }
}

/// Steps a run by a recording, and checks that it goes the same way.
pub struct Playback {
    recording: Recording,
    keyframes: Keyframes,
}

impl Playback {
    /// What it plays.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The inputs of the coming tick, if there is one.
    pub fn inputs(&self, run: &Run) -> Option<Inputs> {
        self.recording.inputs(run).filter(|_| run.ticks() < self.recording.last_tick)
    }

    /// Runs the next tick and gives true, or checks the ending and gives false.
    pub fn step(&mut self, run: &mut Run) -> Result<bool, Fault> {
        let Recording { hashes, last_tick, last_hash, .. } = &self.recording;
        let Some(inputs) = self.inputs(run).filter(|_| !run.is_over()) else {
            let whole =
                run.ticks() == *last_tick && last_hash.is_none_or(|hash| hash == run.hash());
            return if whole { Ok(false) } else { Err(differs(run)) };
        };
        run.step(&inputs);
        if run.ticks().is_multiple_of(TICKS_PER_HASH) {
            let recorded = hashes.get(self.recording.hashes_until(run.ticks()).wrapping_sub(1));
            let panicked_here = last_hash.is_none() && run.ticks() == *last_tick;
            if recorded.map_or(!panicked_here, |&hash| hash != run.hash()) {
                return Err(differs(run));
            }
            self.keyframes.add(run);
        }
        Ok(true)
    }

    /// Moves the run to a tick, backwards or forwards.
    pub fn seek(&mut self, run: &mut Run, tick: u32) -> Result<(), Fault> {
        let (kept, state) = self.keyframes.before(tick);
        if !(kept..=tick).contains(&run.ticks()) {
            restore(run, state)?;
        }
        while run.ticks() < tick && self.step(run)? {}
        Ok(())
    }
}

fn differs(run: &Run) -> Fault {
    let last_agreed = run.ticks().saturating_sub(1) / TICKS_PER_HASH * TICKS_PER_HASH;
    let remedy = "Replay it with the version of the game that made it. If this is that version, \
                  the game reads something outside its state, such as a clock or a hash map's order.";
    Fault::new("the run goes differently from the recording", remedy)
        .at(format!("between ticks {last_agreed} and {}", run.ticks()))
}
