//! A story as chapters, each a script of beats, which can be skipped or restarted at any tick.

use super::Narrator;
use firecrest_core::{Clock, Content, Random, Spoken, Start, Text, Tick, Timer, Ui};
use serde::{Deserialize, Serialize};

/// One line of a chapter's script. `A` is what the game can do, and `C` what it can be asked.
#[derive(Clone, Debug, Deserialize)]
pub enum Beat<A, C> {
    /// Says a line, and waits until that is over.
    Say(Spoken),
    /// Waits until no line is being said.
    Listen,
    /// Waits for some seconds.
    Wait(f32),
    /// Waits until something holds.
    Until(C),
    /// Does something.
    Do(A),
    /// Plays some beats if something holds.
    If(C, Vec<Beat<A, C>>),
    /// Plays some beats for as long as something holds, at most once a tick.
    While(C, Vec<Beat<A, C>>),
}

/// A chapter, as data.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter<A, C> {
    /// For the list of chapters.
    pub title: Text,
    /// Its script. It ends after the last.
    pub beats: Vec<Beat<A, C>>,
}

/// All that belongs to the chapter that is being played. Each entry makes a new one, so nothing is
/// left over from before.
pub trait ChapterState: Sized {
    /// What a script can have done.
    type Act;
    /// What it can ask.
    type Check;

    /// The game's chapters, in order.
    fn chapters(content: &Content) -> &[Chapter<Self::Act, Self::Check>];

    /// The state in which a chapter begins. `random` is the same for each entry in a run.
    fn reset(chapter: u32, content: &Content, clock: &impl Clock, random: Random) -> Self;

    /// The chapter has begun, just after its reset.
    fn start(&mut self, _tick: &mut Tick) {}

    /// It is being left, in whatever way.
    fn end(&mut self, _tick: &mut Tick) {}

    /// For [`Beat::Do`].
    fn act(&mut self, act: &Self::Act, tick: &mut Tick, narrator: &mut Narrator);

    /// For the beats that ask.
    fn holds(&self, check: &Self::Check, clock: &impl Clock) -> bool;
}

/// A way to leave a chapter early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    /// To the next.
    Skip,
    /// To its own start.
    Restart,
    /// To the chapter with this number, from 0.
    To(u32),
}

/// Plays the chapters, one after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapters<S> {
    /// The present chapter's.
    pub state: S,
    /// It says the script's lines, and is new in each chapter.
    pub narrator: Narrator,
    number: u32,
    seed: u64,
    /// The present beat in the script, and then in each block that it is inside. It is empty once
    /// the story is over.
    place: Vec<u32>,
    /// Since when that beat has been waiting.
    waiting: Option<Timer>,
    has_started: bool,
}

/// What comes of a beat in one tick.
enum Outcome {
    Waits,
    Done,
    Enters,
}

impl<S: ChapterState> Chapters<S> {
    /// At the start of the first chapter.
    pub fn new(start: &Start) -> Self {
        Self::fresh(0, start.seed, start.content, start)
    }

    fn fresh(number: u32, seed: u64, content: &Content, clock: &impl Clock) -> Self {
        let state = S::reset(
            number,
            content,
            clock,
            Random::with_stream(seed, 1 << 60 | u64::from(number)),
        );
        let (narrator, place) = (Narrator::default(), vec![0]);
        Self { state, narrator, number, seed, place, waiting: None, has_started: false }
    }

    /// The present chapter's number, from 0.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether the last chapter has ended.
    pub fn is_over(&self) -> bool {
        self.place.is_empty()
    }

    /// Ends the present chapter. Another is reset at once, and starts with the next update.
    pub fn jump(&mut self, tick: &mut Tick, jump: Jump) {
        if self.has_started && !self.is_over() {
            self.state.end(tick);
        }
        let number = match jump {
            Jump::Skip => self.number + 1,
            Jump::Restart => self.number,
            Jump::To(number) => number,
        };
        if (number as usize) < S::chapters(tick.content).len() {
            *self = Self::fresh(number, self.seed, tick.content, tick);
        } else {
            self.narrator.hush();
            self.place.clear();
        }
    }

    /// Follows the buttons of [`ui`](Self::ui), and plays beats until one has to wait.
    pub fn update(&mut self, tick: &mut Tick) {
        if let Some(jump) = tick.command() {
            return self.jump(tick, jump);
        }
        let chapter = S::chapters(tick.content).get(self.number as usize);
        let Some(chapter) = chapter.filter(|_| !self.is_over()) else { return self.place.clear() };
        if !std::mem::replace(&mut self.has_started, true) {
            self.state.start(tick);
        }
        self.narrator.update(tick);
        loop {
            match beat_at(&chapter.beats, &self.place).map(|beat| self.play(beat, tick)) {
                Some(Outcome::Waits) => return,
                Some(Outcome::Done) => self.advance(),
                Some(Outcome::Enters) => self.place.push(0),
                None if self.place.len() == 1 => return self.jump(tick, Jump::Skip),
                None => {
                    self.place.pop();
                    match beat_at(&chapter.beats, &self.place) {
                        Some(Beat::While(..)) => return,
                        _ => self.advance(),
                    }
                }
            }
        }
    }

    /// Buttons to restart and skip the chapter, and one for each chapter.
    pub fn ui(&self, ui: &mut Ui) {
        ui.grid(2, |ui| {
            ui.button("Restart the chapter", Jump::Restart);
            ui.button("Skip the chapter", Jump::Skip);
        });
        ui.list(|ui| {
            for (number, chapter) in (0..).zip(S::chapters(ui.content)) {
                ui.button(&chapter.title, Jump::To(number)).selected(number == self.number);
            }
        });
    }

    fn advance(&mut self) {
        self.waiting = None;
        self.place.last_mut().into_iter().for_each(|beat| *beat += 1);
    }

    fn play(&mut self, beat: &Beat<S::Act, S::Check>, tick: &mut Tick) -> Outcome {
        let done_if = |is_done| if is_done { Outcome::Done } else { Outcome::Waits };
        match beat {
            Beat::Say(line) if self.waiting.is_none() => {
                self.narrator.say(tick, *line);
                self.waiting = Some(Timer::default());
                Outcome::Waits
            }
            Beat::Say(_) | Beat::Listen => done_if(self.narrator.line().is_none()),
            Beat::Wait(seconds) => {
                done_if(self.waiting.get_or_insert(Timer::new(tick, *seconds)).done(tick))
            }
            Beat::Until(check) => done_if(self.state.holds(check, tick)),
            Beat::Do(act) => {
                self.state.act(act, tick, &mut self.narrator);
                Outcome::Done
            }
            Beat::If(check, _) | Beat::While(check, _) if self.state.holds(check, tick) => {
                Outcome::Enters
            }
            Beat::If(..) | Beat::While(..) => Outcome::Done,
        }
    }
}

fn beat_at<'a, A, C>(beats: &'a [Beat<A, C>], place: &[u32]) -> Option<&'a Beat<A, C>> {
    let (&index, inner) = place.split_first()?;
    match beats.get(index as usize)? {
        Beat::If(_, block) | Beat::While(_, block) if !inner.is_empty() => beat_at(block, inner),
        beat => Some(beat),
    }
}
