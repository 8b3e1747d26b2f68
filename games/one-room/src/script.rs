//! What can happen, and all that the guide can say about it.

use crate::exhibits::{Item, Perch};
use crate::layout::Fixture;
use firecrest::prelude::*;
use std::collections::BTreeMap;

/// Something to remark on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Event {
    Take(Item),
    TakeInDark,
    Carry,
    Drop,
    Throw,
    Catch,
    Juggle,
    /// A thing falls that was not held.
    Topple,
    Landed(Perch),
    Tower,
    /// Something lies on the founder's head.
    Crowned,
    AllOnTable,
    AllOnFloor,
    /// A thing takes a hard knock.
    Hurt(Item),
    Hit(Fixture),
    LightsOff,
    LightsOn,
    Flicker,
    Dark,
    Note,
    Tune,
    Scale,
    /// On the door.
    Knock,
    Still,
    Spin,
    Bump,
    Stare(Fixture),
    StareAtDuck,
}

/// Lines that are said in order, once so many remarks have been found.
#[derive(Deserialize)]
pub struct Scene {
    pub found: u32,
    pub lines: Vec<Spoken>,
}

pub struct Script {
    pub remarks: BTreeMap<Event, Remarks>,
    /// For the second half of the story.
    pub later: BTreeMap<Event, Remarks>,
    pub hints: Vec<(Event, Remarks)>,
    pub story: Vec<Scene>,
}

impl Script {
    pub fn read(content: &Content) -> Result<Self, Fault> {
        let mut data = Data::new(content);
        let script = Self {
            remarks: data.read("data/remarks"),
            later: data.read("data/later"),
            hints: data.read("data/hints"),
            story: data.read("data/story"),
        };
        data.finish()?;
        if script.goal() == 0 {
            return Err(Fault::new(
                "data/story.ron has no ending",
                "End it with a scene whose `found` is above 0.",
            ));
        }
        Ok(script)
    }

    /// How many remarks bring the ending.
    pub fn goal(&self) -> u32 {
        self.story.last().map_or(0, |ending| ending.found)
    }

    /// Each line of the story, with how many remarks come before it.
    pub fn story_lines(&self) -> impl Iterator<Item = (u32, Spoken)> {
        self.story.iter().flat_map(|scene| scene.lines.iter().map(|&line| (scene.found, line)))
    }
}
