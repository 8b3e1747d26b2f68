//! One voice, which says one line at a time.

use firecrest_core::speech::Speaking;
use firecrest_core::{Clock, Loops, Spoken, Tick, Timer, ticks_in};
use serde::de::{Deserializer, Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The silence after each line.
const BREATH_SECONDS: f32 = 0.35;

/// A remark that has had to wait for longer than this is about something that is past.
const FRESH_SECONDS: f32 = 2.5;

/// What can be said about one event.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remarks {
    /// Give rare events more. A remark cuts in on one that has less.
    #[serde(default)]
    pub priority: u8,
    /// The seconds for which each line cannot be said again, unless it has its own.
    #[serde(default = "a_minute")]
    pub cooldown: f32,
    /// One is picked each time.
    pub lines: Vec<Remark>,
}

fn a_minute() -> f32 {
    60.0
}

/// One of those lines: `"Again?"`, or with its own cooldown `("Again?", 300)`.
#[derive(Clone, Copy, Debug)]
pub struct Remark {
    /// The line.
    pub line: Spoken,
    /// Its own cooldown, in seconds.
    pub cooldown: Option<f32>,
}

impl<'de> Deserialize<'de> for Remark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RemarkVisitor)
    }
}

struct RemarkVisitor;

impl<'de> Visitor<'de> for RemarkVisitor {
    type Value = Remark;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a line in quotes, or (\"a line\", seconds)")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Remark, E> {
        Ok(Remark { line: Spoken::deserialize(text.into_deserializer())?, cooldown: None })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Remark, A::Error> {
        let line = parts.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        Ok(Remark { line, cooldown: parts.next_element()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Turn {
    line: Spoken,
    priority: u8,
    began: u32,
    ends: Timer,
}

/// Speaks lines, with subtitles. Call [`update`](Self::update) on every tick, and
/// [`speak`](Self::speak) in `Game::music`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Narrator {
    speaking: Option<Turn>,
    waiting: Option<Turn>,
    /// The tick on which each remark was last begun.
    said: BTreeMap<Spoken, u32>,
}

impl Narrator {
    /// Says a line at once, in place of any other. No remark cuts in on it.
    pub fn say(&mut self, tick: &Tick, line: Spoken) {
        self.waiting = None;
        self.begin(tick, line, u8::MAX);
    }

    /// Remarks on an event, with a line that is past its cooldown, and first with those that are
    /// new. It cuts in on a remark of less priority, and otherwise waits a moment for its turn.
    /// Gives the line, if that has begun.
    pub fn remark(&mut self, tick: &mut Tick, event: &Remarks) -> Option<Spoken> {
        let (now, priority) = (tick.ticks(), event.priority.min(u8::MAX - 1));
        let is_ready = |remark: &&Remark| {
            let rest = ticks_in(remark.cooldown.unwrap_or(event.cooldown));
            self.said.get(&remark.line).is_none_or(|&said| now - said >= rest)
        };
        let ready = event.lines.iter().filter(is_ready).map(|remark| remark.line);
        let new = ready.clone().filter(|line| !self.said.contains_key(line));
        let line = tick.random.pick(new).or_else(|| tick.random.pick(ready))?;
        if self.speaking.is_some_and(|turn| turn.priority >= priority) {
            let turn = Turn { line, priority, began: now, ends: Timer::new(tick, FRESH_SECONDS) };
            self.waiting = self.waiting.filter(|other| other.priority > priority).or(Some(turn));
            return None;
        }
        self.waiting = None;
        self.said.insert(line, now);
        self.begin(tick, line, priority);
        Some(line)
    }

    /// Ends a line whose time is up. Gives a remark that has begun in its place.
    pub fn update(&mut self, tick: &Tick) -> Option<Spoken> {
        self.speaking.take_if(|turn| turn.ends.done(tick));
        self.waiting.take_if(|turn| turn.ends.done(tick));
        let Turn { line, priority, .. } = self.waiting.take_if(|_| self.speaking.is_none())?;
        self.said.insert(line, tick.ticks());
        self.begin(tick, line, priority);
        Some(line)
    }

    /// Stops in the middle of a line.
    pub fn hush(&mut self) {
        (self.speaking, self.waiting) = (None, None);
    }

    /// The line that it is saying.
    pub fn line(&self) -> Option<Spoken> {
        self.speaking.map(|turn| turn.line)
    }

    /// Whether it has ever begun a line as a remark.
    pub fn has_said(&self, line: Spoken) -> bool {
        self.said.contains_key(&line)
    }

    /// How many different remarks it has begun.
    pub fn remarks_made(&self) -> u32 {
        self.said.len() as u32
    }

    /// Has its line heard and shown.
    pub fn speak(&self, loops: &mut Loops) {
        if let Some(Turn { line, began, .. }) = self.speaking {
            loops.speak(Speaking { line, began });
        }
    }

    fn begin(&mut self, tick: &Tick, line: Spoken, priority: u8) {
        let ends = Timer::new(tick, tick.content.utterance(line).seconds + BREATH_SECONDS);
        self.speaking = Some(Turn { line, priority, began: tick.ticks(), ends });
    }
}
