//! Looking at a family through the magnifying glass, and answering questions about it.

use crate::bird::MIDDLE;
use crate::book::Book;
use crate::draw::fx;
use crate::family::{Family, Question};
use crate::scene::{Act, Check};
use crate::teacher::{self, Mark};
use firecrest::prelude::*;

pub const GLASS_RADIUS: f32 = 130.0;

/// The questions begin after this long, even if a class has not taken the glass to every animal.
const LOOKING_SECONDS: f32 = 25.0;

/// The share of its way that the glass covers in a tick.
const FOLLOWING: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Between,
    Asking,
    Awaiting,
    Marked(Mark),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparing {
    pub family: Id<Family>,
    pub glass: Moving,
    /// It begins when the glass appears.
    pub looking: Option<Timer>,
    /// For each animal, whether it has been under the glass.
    pub seen: Vec<bool>,
    pub cheering: Timer,
    pub leaving: Option<Timer>,
    /// How many questions have been answered rightly and explained.
    pub answered: u32,
    questions: u32,
    stage: Stage,
}

impl Comparing {
    pub fn new(id: Id<Family>, family: &Family) -> Self {
        Self {
            family: id,
            glass: Moving::new(MIDDLE),
            looking: None,
            seen: vec![false; family.animals.len()],
            cheering: Timer::default(),
            leaving: None,
            answered: 0,
            questions: family.questions.len() as u32,
            stage: Stage::Between,
        }
    }

    /// The animals stand around the bird.
    pub fn place(&self, animal: usize) -> Vec2 {
        let count = self.seen.len() as f32;
        let first = if self.seen.len() > 2 { PI + PI / count } else { PI };
        MIDDLE - Vec2::Y * 10.0
            + Vec2::from_angle(first + TAU * animal as f32 / count) * vec2(310.0, 150.0)
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Awaiting
    }

    /// The one that has been asked, until the next is due.
    pub fn question<'a>(&self, content: &'a Content) -> Option<&'a Question> {
        let questions = &content.get::<Book>().families[self.family].questions;
        questions.get(self.answered as usize).filter(|_| self.stage != Stage::Between)
    }

    pub fn act(&mut self, act: &Act, tick: &mut Tick, narrator: &mut Narrator) {
        let family = &tick.content.get::<Book>().families[self.family];
        let question = family.questions.get(self.answered as usize);
        match (act, question, &family.goodbye) {
            (Act::Introduce, ..) => narrator.say(tick, family.introduction.line),
            (Act::OfferGlass, ..) => {
                self.looking = Some(Timer::new(tick, LOOKING_SECONDS));
                tick.play("sounds/twinkle");
            }
            (Act::Ask, Some(question), _) => {
                self.stage = Stage::Asking;
                narrator.say(tick, question.ask.line);
            }
            (Act::AwaitAnswer, ..) => self.stage = Stage::Awaiting,
            (Act::Explain, Some(question), _) => narrator.say(tick, question.explain.line),
            (Act::NextQuestion, ..) => {
                (self.stage, self.answered) = (Stage::Between, self.answered + 1)
            }
            (Act::SayGoodbye, _, Some(goodbye)) => narrator.say(tick, goodbye.line),
            (Act::Leave, ..) => self.leaving = Some(Timer::new(tick, 1.4)),
            _ => {}
        }
    }

    pub fn holds(&self, check: &Check, clock: &impl Clock) -> bool {
        match check {
            Check::Looking => {
                self.looking.is_some_and(|time| time.running(clock)) && self.seen.contains(&false)
            }
            Check::HasQuestion => self.answered < self.questions,
            Check::Marked => matches!(self.stage, Stage::Marked(_)),
            Check::Right => self.stage == Stage::Marked(Mark::Right),
            _ => false,
        }
    }

    /// Gives whether another animal has just been seen.
    pub fn update(&mut self, tick: &mut Tick, floor: &TrackedFloor) -> bool {
        if let Some(mark) = teacher::mark(tick).filter(|_| self.awaits_answer()) {
            self.take_mark(tick, mark);
        }
        if let Some(target) = glass_target(floor) {
            self.glass.set(tick, self.glass.get().lerp(target, FOLLOWING));
        }
        let is_in_view = |animal| {
            self.looking.is_some()
                && self.place(animal).distance(self.glass.get()) < GLASS_RADIUS * 0.6
        };
        let Some(animal) =
            (0..self.seen.len()).find(|&animal| !self.seen[animal] && is_in_view(animal))
        else {
            return false;
        };
        self.seen[animal] = true;
        tick.play_at("sounds/spotted", self.place(animal));
        tick.burst(fx::STARS, self.place(animal));
        true
    }

    fn take_mark(&mut self, tick: &mut Tick, mark: Mark) {
        self.stage = Stage::Marked(mark);
        tick.play(if mark == Mark::Right { "sounds/right" } else { "sounds/wrong" });
        if mark == Mark::Right {
            self.cheering = Timer::new(tick, 1.8);
            (0..self.seen.len()).for_each(|animal| tick.burst(fx::PETALS, self.place(animal)));
        }
    }
}

/// The middle of the people, or at a desk the mouse, whatever stand-ins have been left about.
fn glass_target(floor: &TrackedFloor) -> Option<Vec2> {
    let walkers =
        floor.people().iter().filter(|person| floor.has_tracker() || person.id == Source::Pointer);
    let (sum, count) = walkers
        .fold((Vec2::ZERO, 0.0), |(sum, count), person| (sum + person.at.get(), count + 1.0));
    (count > 0.0).then(|| sum / count)
}
