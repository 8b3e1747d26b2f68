//! The narrator: his remarks, his hints and his story.

use crate::layout::{DOOR, HORN};
use crate::script::{Event, Script};
use firecrest::prelude::*;

/// The bulbs on the wall, which are all lit at the ending.
pub const BULBS: u32 = 12;
/// A player who finds nothing new for so long is given a hint.
const STUCK_SECONDS: f32 = 14.0;
/// He waits to see what a thrown thing hits, so as not to interrupt himself.
const WINCE_SECONDS: f32 = 0.7;
/// The shop opens with so many lines of the story left.
const LINES_IN_SHOP: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Guide {
    pub narrator: Narrator,
    /// How many different remarks he has made, hints aside.
    pub found: u32,
    pub goal: u32,
    /// Runs from the latest of those.
    pub delight: Timer,
    /// From 0, shut, to 1.
    pub door: Tween<f32>,
    /// How many lines of the story he has begun.
    told: u32,
    patience: Timer,
    wince: Option<Timer>,
    /// The rarest thing that has happened during the story, to remark on afterwards.
    kept: Option<Event>,
}

impl Guide {
    pub fn new(start: &Start) -> Self {
        Self {
            narrator: Narrator::default(),
            found: 0,
            goal: start.content.get::<Script>().goal(),
            delight: Timer::default(),
            door: Tween::new(0.0),
            told: 0,
            patience: Timer::new(start, STUCK_SECONDS),
            wince: None,
            kept: None,
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.narrator.line().is_some()
    }

    pub fn has_given_in(&self) -> bool {
        2 * self.found >= self.goal
    }

    pub fn bulbs_lit(&self) -> u32 {
        (self.found * BULBS / self.goal).min(BULBS)
    }

    pub fn update(&mut self, tick: &mut Tick, events: &[Event]) {
        let script: &Script = tick.content.get();
        self.narrator.update(tick);
        let topics = self.topics(tick, script, events);
        match script.story_lines().nth(self.told as usize) {
            Some((found, line)) if found <= self.found => {
                self.kept = topics.first().map(|&(event, _)| event);
                self.tell(tick, script, line);
            }
            Some(_) if self.is_telling(script) => {
                self.kept = topics.first().map(|&(event, _)| event)
            }
            Some(_) => self.react(tick, script, &topics),
            None if self.is_speaking() => {}
            None => tick.win(),
        }
        self.count(tick, script);
    }

    fn is_telling(&self, script: &Script) -> bool {
        script.story_lines().any(|(_, line)| Some(line) == self.narrator.line())
    }

    fn tell(&mut self, tick: &mut Tick, script: &Script, line: Spoken) {
        if self.is_speaking() {
            return;
        }
        self.narrator.say(tick, line);
        (self.told, self.patience) = (self.told + 1, Timer::new(tick, STUCK_SECONDS));
        if script.story_lines().count() - self.told as usize == LINES_IN_SHOP {
            self.door.go(tick, 1.0, 3.0, Ease::InOut);
            tick.play("sounds/shop").at(DOOR);
        }
    }

    /// What there is to remark on now, the kept event included.
    fn topics<'s>(
        &mut self,
        tick: &Tick,
        script: &'s Script,
        events: &[Event],
    ) -> Vec<(Event, &'s Remarks)> {
        if events.contains(&Event::Throw) {
            self.wince = Some(Timer::new(tick, WINCE_SECONDS));
        }
        let throw = self.wince.take_if(|wince| wince.done(tick)).map(|_| Event::Throw);
        let events = events.iter().copied().filter(|&event| event != Event::Throw).chain(throw);
        let events = events.chain(self.kept.take());
        let mut topics: Vec<_> =
            events.filter_map(|event| Some((event, self.remarks_on(script, event)?))).collect();
        // The rarest goes first, or it would cut off a line that nobody had heard a word of.
        topics.sort_by_key(|(_, remarks)| std::cmp::Reverse(remarks.priority));
        topics
    }

    fn react(&mut self, tick: &mut Tick, script: &Script, topics: &[(Event, &Remarks)]) {
        for (_, remarks) in topics {
            self.narrator.remark(tick, remarks);
        }
        if self.patience.done(tick) && !self.is_speaking() {
            self.hint(tick, script);
        }
    }

    fn remarks_on<'s>(&self, script: &'s Script, event: Event) -> Option<&'s Remarks> {
        let early = script.remarks.get(&event);
        let later = script.later.get(&event).filter(|_| self.has_given_in());
        [later, early]
            .into_iter()
            .flatten()
            .find(|remarks| self.has_more(remarks))
            .or(later)
            .or(early)
    }

    fn has_more(&self, remarks: &Remarks) -> bool {
        remarks.lines.iter().any(|remark| !self.narrator.has_said(remark.line))
    }

    fn hint(&mut self, tick: &mut Tick, script: &Script) {
        self.patience = Timer::new(tick, STUCK_SECONDS);
        let is_fruitful =
            |event| self.remarks_on(script, event).is_some_and(|remarks| self.has_more(remarks));
        let mut hints: Vec<_> = script
            .hints
            .iter()
            .filter(|(event, _)| is_fruitful(*event))
            .map(|(_, hint)| hint)
            .collect();
        hints.sort_by_key(|hint| !self.has_more(hint));
        hints.into_iter().find_map(|hint| self.narrator.remark(tick, hint));
    }

    fn count(&mut self, tick: &mut Tick, script: &Script) {
        let hints = script.hints.iter().flat_map(|(_, hint)| &hint.lines);
        let found = self.narrator.remarks_made()
            - hints.filter(|hint| self.narrator.has_said(hint.line)).count() as u32;
        if found > self.found {
            let lit = self.bulbs_lit();
            (self.found, self.delight, self.patience) =
                (found, Timer::new(tick, 0.8), Timer::new(tick, STUCK_SECONDS));
            tick.play(if self.bulbs_lit() > lit { "sounds/bulb" } else { "sounds/found" }).at(HORN);
        }
    }
}
