//! All that belongs to one chapter, and the words that a script can use.

use crate::bird::{self, Bird, Flight, Mood};
use crate::book::{Book, Topic};
use crate::calming::{Calming, Reaction};
use crate::comparing::Comparing;
use crate::draw::fx;
use crate::exploring::{Exploring, Secret};
use firecrest::prelude::*;
use std::collections::BTreeMap;

/// What a script can do. What does not suit its chapter does nothing.
#[derive(Clone, Debug, Deserialize)]
pub enum Act {
    Play(Sound),
    /// Begins the next of some lines, in turn.
    SayOneOf(Vec<Spoken>),
    Hide(Id<Secret>),
    Gust,
    Fall,
    Fly(Flight),
    MakeRoom,
    Measure,
    LeadOut,
    Introduce,
    OfferGlass,
    Ask,
    AwaitAnswer,
    Explain,
    NextQuestion,
    SayGoodbye,
    Leave,
    Rejoice,
    Dusk,
    CloseBook,
}

/// What a script can ask.
#[derive(Clone, Debug, Deserialize)]
pub enum Check {
    Not(Box<Check>),
    /// Nothing has been said or achieved for so many seconds.
    Quiet(f32),
    /// The children have walked so far between them.
    Walked(f32),
    Hiding,
    Crowded,
    MakingRoom,
    Measuring,
    TooClose,
    Calm,
    Looking,
    HasQuestion,
    Marked,
    Right,
}

/// What the children are asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Watching,
    Exploring(Exploring),
    Calming(Calming),
    Comparing(Comparing),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub activity: Activity,
    pub young: Option<Bird>,
    pub relatives: Vec<Bird>,
    pub opened: Timer,
    pub dusk: Option<Timer>,
    pub closed: Option<Timer>,
    gust: Timer,
    quiet: Timer,
    /// How often each `SayOneOf` has been played, by its first line.
    turns: BTreeMap<Spoken, u32>,
}

impl Scene {
    pub fn exploring(&self) -> Option<&Exploring> {
        if let Activity::Exploring(exploring) = &self.activity { Some(exploring) } else { None }
    }

    pub fn calming(&self) -> Option<&Calming> {
        if let Activity::Calming(calming) = &self.activity { Some(calming) } else { None }
    }

    pub fn comparing(&self) -> Option<&Comparing> {
        if let Activity::Comparing(comparing) = &self.activity { Some(comparing) } else { None }
    }

    /// Whether this is one of the story's soft moments.
    pub fn is_hushed(&self) -> bool {
        self.dusk.is_some()
            || self.young.as_ref().is_some_and(|young| young.mood == Mood::Frightened)
    }

    /// From 0 to 1.
    pub fn wind(&self, clock: &impl Clock) -> f32 {
        let progress = self.gust.progress(clock);
        4.0 * progress * (1.0 - progress)
    }

    pub fn update(&mut self, tick: &mut Tick, floor: &TrackedFloor, narrator: &mut Narrator) {
        let people = floor.people();
        let has_achieved = match (&mut self.activity, &mut self.young) {
            (Activity::Exploring(exploring), _) => {
                exploring.update(tick, people, narrator.line().is_some())
            }
            (Activity::Comparing(comparing), _) => comparing.update(tick, floor),
            (Activity::Calming(calming), Some(young)) => {
                let reaction = calming.update(tick, people, young);
                if matches!(reaction, Some(Reaction::Fled | Reaction::Calmed)) {
                    narrator.hush();
                }
                reaction.is_some()
            }
            _ => false,
        };
        if has_achieved || narrator.line().is_some() {
            self.quiet = Timer::new(tick, 0.0);
        }
        self.birds_mut().for_each(|bird| bird.update(tick, people));
        if self.gust.running(tick) && tick.every(0.1) {
            let at = vec2(-20.0, tick.random.range(0.0..tick.screen.size().y));
            tick.burst(fx::BLOWN_LEAVES, at);
        }
    }

    fn birds_mut(&mut self) -> impl Iterator<Item = &mut Bird> {
        self.young.iter_mut().chain(&mut self.relatives)
    }

    fn say_one_of(&mut self, lines: &[Spoken], tick: &Tick, narrator: &mut Narrator) {
        let Some(&first) = lines.first() else { return };
        let turn = self.turns.entry(first).or_default();
        narrator.say(tick, lines[*turn as usize % lines.len()]);
        *turn += 1;
    }
}

impl ChapterState for Scene {
    type Act = Act;
    type Check = Check;

    fn chapters(content: &Content) -> &[Chapter<Act, Check>] {
        &content.get::<Book>().chapters
    }

    fn reset(chapter: u32, content: &Content, clock: &impl Clock, _: Random) -> Self {
        let book = content.get::<Book>();
        let young = |mood| Some(Bird::young(mood));
        let (activity, young, relatives) = match book.topics[chapter as usize] {
            Topic::Exploring => (Activity::Exploring(Exploring::default()), None, Vec::new()),
            Topic::Falling => (Activity::Watching, None, Vec::new()),
            Topic::Calming => {
                (Activity::Calming(Calming::default()), young(Mood::Frightened), Vec::new())
            }
            Topic::Comparing(id) => (
                Activity::Comparing(Comparing::new(id, &book.families[id])),
                young(Mood::Calm),
                Vec::new(),
            ),
            Topic::Reunion => (Activity::Watching, young(Mood::Calm), Bird::relatives_far_away()),
            Topic::Ending => (Activity::Watching, young(Mood::Happy), Bird::relatives()),
        };
        let now = Timer::new(clock, 0.0);
        Self {
            activity,
            young,
            relatives,
            opened: now,
            dusk: None,
            closed: None,
            gust: Timer::default(),
            quiet: now,
            turns: Default::default(),
        }
    }

    fn start(&mut self, tick: &mut Tick) {
        tick.play("sounds/page");
    }

    fn act(&mut self, act: &Act, tick: &mut Tick, narrator: &mut Narrator) {
        match (act, &mut self.activity) {
            (Act::Play(sound), _) => _ = tick.play(*sound),
            (Act::SayOneOf(lines), _) => self.say_one_of(lines, tick, narrator),
            (Act::Gust, _) => {
                self.gust = Timer::new(tick, 3.5);
                tick.play("sounds/wind");
            }
            (Act::Fall, _) => {
                self.young = Some(Bird::falling(tick));
                tick.play("sounds/fall");
            }
            (&Act::Fly(flight), _) => {
                self.birds_mut().for_each(|bird| bird.fly(flight));
                tick.play("sounds/wings");
            }
            (Act::Rejoice, _) => {
                self.birds_mut().for_each(|bird| bird.mood = Mood::Happy);
                tick.burst(fx::HEARTS.scaled(1.6), bird::MIDDLE);
                tick.play("sounds/song");
            }
            (Act::Dusk, _) => self.dusk = Some(Timer::new(tick, 6.0)),
            (Act::CloseBook, _) => {
                self.closed = Some(Timer::new(tick, 1.0));
                self.birds_mut().for_each(|bird| bird.mood = Mood::Asleep);
            }
            (&Act::Hide(secret), Activity::Exploring(exploring)) => exploring.hide(tick, secret),
            (Act::MakeRoom, Activity::Calming(calming)) => calming.make_room(tick),
            (Act::LeadOut, Activity::Calming(calming)) => calming.lead_out(tick),
            (Act::Measure, Activity::Calming(calming)) => calming.measure(tick),
            (_, Activity::Comparing(comparing)) => comparing.act(act, tick, narrator),
            _ => {}
        }
    }

    fn holds(&self, check: &Check, clock: &impl Clock) -> bool {
        let quiet = self.quiet.elapsed(clock);
        match (check, &self.activity) {
            (Check::Not(check), _) => !self.holds(check, clock),
            (Check::Quiet(seconds), _) => quiet >= *seconds,
            (Check::Walked(distance), Activity::Exploring(exploring)) => {
                exploring.walked >= *distance
            }
            (Check::Hiding, Activity::Exploring(exploring)) => exploring.hiding.is_some(),
            (_, Activity::Calming(calming)) => calming.holds(check, quiet),
            (_, Activity::Comparing(comparing)) => comparing.holds(check, clock),
            _ => false,
        }
    }
}
