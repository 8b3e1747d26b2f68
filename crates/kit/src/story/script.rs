//! A story as its data files tell it.

use firecrest_core::{Data, Id, Sound, Sprite, Table, Text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt::Debug;

/// What a game adds to its story. Implement it on an empty struct.
pub trait Tale: Clone + Debug + Send + Sync + 'static {
    /// The rows of its table of items.
    type Item: Clone + Debug + 'static;
    /// What a scene can ask the game to do, such as start a fight.
    type Act: Clone + Debug + DeserializeOwned + Send + Sync;
}

/// Someone who has lines.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    /// Shown over each line, unless it is empty.
    pub name: Text,
    /// Shown beside each line.
    #[serde(default)]
    pub portrait: Option<Sprite>,
    /// Played as each line appears.
    #[serde(default)]
    pub voice: Option<Sound>,
}

/// A counter that starts at 0. Its row is a note on what it counts, which players never see.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Flag(pub String);

/// A question about the story so far. Each gives a count, and holds if that is not 0.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "")]
pub enum Condition<T: Tale> {
    /// A flag's count.
    Flag(Id<Flag>),
    /// How many of an item are in the bag.
    Has(Id<T::Item>),
    /// A scene has been played to its end.
    Heard(Id<Scene<T>>),
    /// A quest has begun. It may be over.
    Started(Id<Quest<T>>),
    /// A quest is over.
    Done(Id<Quest<T>>),
    /// Another condition does not hold.
    Not(Box<Self>),
    /// Another condition counts to so many.
    AtLeast(u32, Box<Self>),
    /// How many of some others hold.
    Any(Vec<Self>),
}

/// Something that happens to the story.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "")]
pub enum Change<T: Tale> {
    /// Adds 1 to a flag.
    Raise(Id<Flag>),
    /// Sets a flag to 0.
    Clear(Id<Flag>),
    /// Puts so many of an item in the bag.
    Give(Id<T::Item>, u32),
    /// Takes up to so many out.
    Take(Id<T::Item>, u32),
    /// Begins a quest, unless it has begun before.
    Start(Id<Quest<T>>),
    /// Asks the game to do something.
    Do(T::Act),
}

/// A piece of a conversation. Every field is optional.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Scene<T: Tale> {
    /// The first of these whose condition holds is played in this one's place.
    #[serde(default)]
    pub instead: Vec<(Condition<T>, Id<Self>)>,
    /// Failing those, this is played in its place once it has been heard.
    #[serde(default)]
    pub again: Option<Id<Self>>,
    /// Its lines, each with who says it.
    #[serde(default)]
    pub say: Vec<(Id<Speaker>, Text)>,
    /// Answers, which are shown with the last line.
    #[serde(default)]
    pub choices: Vec<Choice<T>>,
    /// What happens after the last line.
    #[serde(default)]
    pub then: Vec<Change<T>>,
    /// What follows, unless a choice says otherwise.
    #[serde(default)]
    pub next: Option<Id<Self>>,
}

/// An answer that the player can give.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Choice<T: Tale> {
    /// On its button.
    pub text: Text,
    /// It is offered only if all of these hold.
    #[serde(default)]
    pub when: Vec<Condition<T>>,
    /// What follows.
    #[serde(default)]
    pub next: Option<Id<Scene<T>>>,
}

/// Steps to take in order.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Quest<T: Tale> {
    /// What players see it called.
    pub name: Text,
    /// What there is to do.
    pub steps: Vec<Step<T>>,
    /// What happens after the last step.
    #[serde(default)]
    pub then: Vec<Change<T>>,
}

/// One objective of a quest.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<T: Tale> {
    /// What the player is told to do.
    pub text: Text,
    /// It is complete when this counts to `count`. What was done early counts too.
    pub until: Condition<T>,
    /// 1 unless it is given.
    #[serde(default = "once")]
    pub count: u32,
    /// The scenes that move it on, so that a game can mark where they are.
    #[serde(default)]
    pub at: Vec<Id<Scene<T>>>,
}

fn once() -> u32 {
    1
}

/// All of a story's tables. Read it in `About::prepare`.
pub struct Script<T: Tale> {
    /// From `story/speakers`.
    pub speakers: Table<Speaker>,
    /// From `story/flags`.
    pub flags: Table<Flag>,
    /// From `story/quests`.
    pub quests: Table<Quest<T>>,
    /// From `story/scenes`.
    pub scenes: Table<Scene<T>>,
}

impl<T: Tale> Script<T> {
    /// Reads the tables, and notes what is wrong with them for [`Data::finish`].
    pub fn read(data: &mut Data) -> Self {
        let script = Self {
            speakers: data.table("story/speakers"),
            flags: data.table("story/flags"),
            quests: data.table("story/quests"),
            scenes: data.table("story/scenes"),
        };
        for (id, scene) in script.scenes.iter() {
            if scene.say.is_empty() && !scene.choices.is_empty() {
                let remedy = "Add a line to `say`, for the choices to be shown with.";
                data.fault_at(id, "this scene has choices but no lines", remedy);
            }
            if script.leads_back_in_silence(id) {
                let remedy = "Change an `instead`, `again` or `next` on the way.";
                data.fault_at(
                    id,
                    "this scene can lead back to itself before a word is said",
                    remedy,
                );
            }
        }
        for (id, quest) in script.quests.iter() {
            if quest.steps.is_empty() || quest.steps.iter().any(|step| step.count == 0) {
                let remedy = "Give it at least one step, and each step a `count` of 1 or more.";
                data.fault_at(id, "this quest has nothing to do in a step, or no steps", remedy);
            }
        }
        script
    }

    /// A conversation in such a loop would never let the player go on.
    fn leads_back_in_silence(&self, start: Id<Scene<T>>) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(id) = open.pop() {
            let Some(scene) = self.scenes.get(id) else { continue };
            let silent_next = scene.next.filter(|_| scene.say.is_empty());
            let onward =
                scene.instead.iter().map(|other| other.1).chain(scene.again).chain(silent_next);
            open.extend(onward.filter(|&next| seen.insert(next)));
        }
        seen.contains(&start)
    }
}
