//! How far a story has come.

use super::talk::Talk;
use super::{
    Change, Condition, Flag, Headway, Objective, Objectives, Quest, Scene, Script, Step, Tale,
};
use crate::Inventory;
use firecrest_core::Id;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What has been said, found and done. Keep it in the game's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Story<T: Tale> {
    /// What the player carries.
    pub bag: Inventory<Id<T::Item>>,
    flags: BTreeMap<Id<Flag>, u32>,
    quests: Vec<(Id<Quest<T>>, Objectives<()>)>,
    pub(super) heard: BTreeSet<Id<Scene<T>>>,
    pub(super) talk: Option<Talk<T>>,
}

/// Something for the game to show or to do.
#[derive(Clone, Debug)]
pub enum News<T: Tale> {
    /// So many of an item were put in the bag.
    Got(Id<T::Item>, u32),
    /// A quest began.
    Started(Id<Quest<T>>),
    /// A quest's count went up, or its next step began.
    Advanced(Id<Quest<T>>),
    /// A quest's last step was completed.
    Finished(Id<Quest<T>>),
    /// The story asks this of the game.
    Do(T::Act),
}

impl<T: Tale> Default for Story<T> {
    fn default() -> Self {
        let (bag, flags, quests, heard, talk) = Default::default();
        Self { bag, flags, quests, heard, talk }
    }
}

impl<T: Tale> Story<T> {
    /// Whether a condition holds.
    pub fn holds(&self, condition: &Condition<T>) -> bool {
        self.count(condition) > 0
    }

    /// What a condition counts.
    pub fn count(&self, condition: &Condition<T>) -> u32 {
        match condition {
            Condition::Flag(flag) => self.flags.get(flag).copied().unwrap_or(0),
            Condition::Has(item) => self.bag.count(*item),
            Condition::Heard(scene) => self.heard.contains(scene).into(),
            Condition::Started(quest) => self.objectives(*quest).is_some().into(),
            Condition::Done(quest) => {
                self.objectives(*quest).is_some_and(Objectives::is_done).into()
            }
            Condition::Not(other) => (!self.holds(other)).into(),
            Condition::AtLeast(least, other) => (self.count(other) >= *least).into(),
            Condition::Any(others) => {
                others.iter().filter(|other| self.holds(other)).count() as u32
            }
        }
    }

    /// The quests that have begun, oldest first.
    pub fn quests(&self) -> impl DoubleEndedIterator<Item = Id<Quest<T>>> {
        self.quests.iter().map(|quest| quest.0)
    }

    /// The current step of a quest that is under way, with its count.
    pub fn step<'s>(
        &self,
        script: &'s Script<T>,
        quest: Id<Quest<T>>,
    ) -> Option<(&'s Step<T>, Objective<()>)> {
        let objectives = self.objectives(quest)?;
        script.quests[quest].steps.get(objectives.completed()).zip(objectives.current())
    }

    /// Makes changes, and moves on every quest that they help. After changing the bag yourself, call
    /// it with none.
    #[must_use]
    pub fn change(&mut self, script: &Script<T>, changes: &[Change<T>]) -> Vec<News<T>> {
        let mut news = Vec::new();
        changes.iter().for_each(|change| self.apply(script, change, &mut news));
        // One quest's end may complete a step of any other.
        while let Some(quest) = self.advance_a_quest(script) {
            if self.holds(&Condition::Done(quest)) {
                news.push(News::Finished(quest));
                script.quests[quest]
                    .then
                    .iter()
                    .for_each(|change| self.apply(script, change, &mut news));
            } else {
                news.push(News::Advanced(quest));
            }
        }
        news
    }

    fn apply(&mut self, script: &Script<T>, change: &Change<T>, news: &mut Vec<News<T>>) {
        match *change {
            Change::Raise(flag) => *self.flags.entry(flag).or_default() += 1,
            Change::Clear(flag) => _ = self.flags.remove(&flag),
            Change::Give(item, count) => {
                self.bag.add(item, count);
                news.push(News::Got(item, count));
            }
            Change::Take(item, count) => self.bag.remove(item, count),
            Change::Start(quest) if self.objectives(quest).is_none() => {
                let steps = script.quests[quest].steps.iter().map(|step| ((), step.count));
                self.quests.push((quest, Objectives::new(steps)));
                news.push(News::Started(quest));
            }
            Change::Start(_) => {}
            Change::Do(ref act) => news.push(News::Do(act.clone())),
        }
    }

    fn advance_a_quest(&mut self, script: &Script<T>) -> Option<Id<Quest<T>>> {
        (0..self.quests.len()).find_map(|index| {
            let quest = self.quests[index].0;
            let total = self.count(&self.step(script, quest)?.0.until);
            (self.quests[index].1.reach(total) != Headway::None).then_some(quest)
        })
    }

    fn objectives(&self, quest: Id<Quest<T>>) -> Option<&Objectives<()>> {
        self.quests.iter().find(|begun| begun.0 == quest).map(|begun| &begun.1)
    }
}
