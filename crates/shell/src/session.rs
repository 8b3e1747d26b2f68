//! A run together with what is shown, heard and recorded of it.

use firecrest_audio::Mixer;
use firecrest_core::canvas::DisplayList;
use firecrest_core::cue::{Cue, Voice};
use firecrest_core::effects::Effects;
use firecrest_core::hearing::Soundscape;
use firecrest_core::input::Inputs;
use firecrest_core::replay::{History, Mark, Origin, Playback, Recorder, Recording};
use firecrest_core::run::{Cartridge, Run};
use firecrest_core::{Fault, Senses};
use std::cell::RefCell;
use std::rc::Rc;

/// One run from its start to its end. A restart makes a new one, so nothing of the old survives.
pub struct Session {
    /// The run.
    pub run: Run,
    /// Kept only while its maker works on it.
    pub history: Option<History>,
    tape: Tape,
    senses: Senses,
    effects: Effects,
    soundscape: Soundscape,
    /// The senses that `soundscape` is up to date for.
    listened: Option<Senses>,
    /// Ticks since the run ended, during which its animations finish.
    overtime: u32,
}

enum Tape {
    None,
    /// A room's guest steps it, and has the sure run of which this is a guess.
    Shared,
    /// Shared with the panic hook, and so never borrowed while the game runs a new tick.
    Recording(Rc<RefCell<Recorder>>),
    /// With whether it has come to its end.
    Playing(Box<Playback>, bool),
}

impl Session {
    /// With an origin, it is recorded.
    pub fn new(run: Run, origin: Option<Origin>) -> Self {
        let recorder = origin.map(|origin| Recorder::new(&run, origin));
        Self::with(
            run,
            recorder.map_or(Tape::None, |recorder| Tape::Recording(Rc::new(recorder.into()))),
        )
    }

    /// One that goes on with a recording.
    pub fn resuming((run, recorder): (Run, Recorder)) -> Self {
        Self::with(run, Tape::Recording(Rc::new(recorder.into())))
    }

    /// One that takes its inputs from a recording.
    pub fn replaying((run, playback): (Run, Playback)) -> Self {
        Self::with(run, Tape::Playing(Box::new(playback), false))
    }

    /// One that shows a round in a room.
    pub(crate) fn shared(run: Run) -> Self {
        Self::with(run, Tape::Shared)
    }

    /// Whether it is that, and the round is going on.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.tape, Tape::Shared)
    }

    /// Its run has been moved on by a room's guest, with these new cues.
    pub fn show(&mut self, cues: &[Cue]) {
        self.listened = None;
        self.effects.add(self.run.ticks(), cues);
    }

    /// Its round has ended, and from here on it is like any recorded run.
    pub fn settle(&mut self, (run, recorder): (Run, Recorder)) {
        self.run.copy(&run);
        (self.tape, self.listened) = (Tape::Recording(Rc::new(recorder.into())), None);
    }

    fn with(run: Run, tape: Tape) -> Self {
        Self {
            run,
            history: None,
            tape,
            senses: Senses::Both,
            effects: Effects::default(),
            soundscape: Soundscape::default(),
            listened: None,
            overtime: 0,
        }
    }

    /// If it is recorded and the game panics, `keep` gets the recording.
    pub fn on_panic(&self, keep: impl Fn(&Recording) + 'static) {
        if let Tape::Recording(recorder) = &self.tape {
            crate::crash::watch(recorder, Box::new(keep));
        }
    }

    /// Begins a history, if it is recorded and has none.
    pub(crate) fn keep_history(&mut self, game: &Cartridge) {
        if let (Tape::Recording(recorder), None) = (&self.tape, &self.history) {
            self.history = Some(History::new(game, &self.run, recorder.borrow().so_far().clone()));
        }
    }

    /// Its run was changed from outside, so its recording begins again.
    pub(crate) fn record_afresh(&mut self, origin: Origin) {
        self.tape = Tape::Recording(Rc::new(Recorder::new(&self.run, origin).into()));
        (self.overtime, self.listened) = (0, None);
        self.effects.clear();
        self.mark(Mark::Restored);
    }

    /// Notes in its recording how it is being played.
    pub fn mark(&mut self, mark: Mark) {
        if let Mark::Senses(senses) = mark {
            self.senses = senses;
        }
        if let Tape::Recording(recorder) = &self.tape {
            recorder.borrow_mut().mark(mark);
        }
    }

    /// The senses that the latest tick was played with.
    pub fn senses(&self) -> Senses {
        let marks = self.playback().map_or(&[][..], |playback| &playback.recording().marks);
        let recorded = marks.iter().rev().find_map(|&(tick, mark)| match mark {
            Mark::Senses(senses) if tick < self.run.ticks().max(1) => Some(senses),
            _ => None,
        });
        recorded.unwrap_or(self.senses)
    }

    /// What it takes its inputs from, if that is a recording.
    pub fn playback(&self) -> Option<&Playback> {
        if let Tape::Playing(playback, _) = &self.tape { Some(playback) } else { None }
    }

    /// Whether the game has ended, or its recording has.
    pub fn is_over(&self) -> bool {
        match self.tape {
            Tape::Playing(_, played) => played,
            Tape::Shared => false,
            _ => self.run.is_over(),
        }
    }

    /// Ticks since it was over.
    pub fn overtime(&self) -> u32 {
        self.overtime
    }

    /// Runs one tick, and gives whether the game did. A recording that is being played ignores `inputs`.
    pub fn step(&mut self, inputs: impl FnOnce(&mut Run) -> Inputs) -> Result<bool, Fault> {
        self.listened = None;
        if self.is_over() {
            self.overtime += u32::from(self.run.is_over());
            return Ok(false);
        }
        match &mut self.tape {
            Tape::Playing(playback, played) => *played = !playback.step(&mut self.run)?,
            Tape::Recording(recorder) => {
                let inputs = inputs(&mut self.run);
                self.history.iter_mut().for_each(|history| history.note(&self.run, &inputs));
                recorder.borrow_mut().before_step(&self.run, &inputs);
                self.run.step(&inputs);
                recorder.borrow_mut().after_step(&mut self.run);
            }
            Tape::None | Tape::Shared => {
                let inputs = inputs(&mut self.run);
                self.run.step(&inputs);
            }
        }
        if matches!(self.tape, Tape::Playing(_, true)) {
            return Ok(false);
        }
        self.effects.add(self.run.ticks(), self.run.cues());
        self.run.content.check().map(|()| true)
    }

    /// Takes back some ticks of a run that is being recorded.
    pub fn rewind(&mut self, ticks: u32) -> Result<(), Fault> {
        let Tape::Recording(recorder) = &self.tape else { return Ok(()) };
        (self.overtime, self.listened) = (0, None);
        self.effects.clear();
        recorder.borrow_mut().rewind(&mut self.run, ticks)
    }

    /// Moves to a tick of a recording that is being played.
    pub fn seek(&mut self, tick: u32) -> Result<(), Fault> {
        let Tape::Playing(playback, played) = &mut self.tape else { return Ok(()) };
        (self.overtime, self.listened, *played) = (0, None, false);
        self.effects.clear();
        playback.seek(&mut self.run, tick)
    }

    /// The sounds of the latest tick, for some senses.
    pub fn sounds(&self, senses: Senses) -> impl Iterator<Item = Voice> {
        self.run.sounds().filter(move |voice| !voice.guide || senses == Senses::Sound).copied()
    }

    /// The loops that should be playing for some senses, the listener and the room.
    pub fn soundscape(&mut self, senses: Senses) -> &Soundscape {
        if self.listened.replace(senses) != Some(senses) {
            self.run.listen(&mut self.soundscape);
            let (over, loops) = (self.run.is_over(), &mut self.soundscape.loops);
            loops.retain(|voice| !over && (!voice.guide || senses == Senses::Sound));
        }
        &self.soundscape
    }

    /// As [`soundscape`](Self::soundscape) last gave it.
    pub fn latest_soundscape(&self) -> &Soundscape {
        &self.soundscape
    }

    /// Plays what the latest tick asked for.
    pub fn play(&mut self, mixer: &mut Mixer, senses: Senses) {
        mixer.set_soundscape(self.soundscape(senses));
        self.sounds(senses).for_each(|voice| mixer.play(voice));
    }

    /// Fills a display list with the moment `lag` of a tick before the latest.
    pub fn draw(&self, list: &mut DisplayList, lag: f32) -> Result<(), Fault> {
        self.run.draw(list, &self.effects, self.run.ticks() + self.overtime, lag);
        self.run.content.check()
    }

    /// The recording so far, if it is recorded.
    pub fn recording(&mut self) -> Option<Recording> {
        let Tape::Recording(recorder) = &self.tape else { return None };
        Some(recorder.borrow().recording(&mut self.run))
    }

    /// The same, with the state to go on from.
    pub fn save(&mut self) -> Option<Recording> {
        let Tape::Recording(recorder) = &self.tape else { return None };
        Some(recorder.borrow().save(&mut self.run))
    }
}
