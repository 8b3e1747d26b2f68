//! The story's data, read and checked once.

use crate::calming::Tuning;
use crate::exploring::Secret;
use crate::family::Family;
use crate::garden::Plan;
use crate::scene::{Act, Check};
use firecrest::prelude::*;

/// What a chapter is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Exploring,
    Falling,
    Calming,
    Comparing(Id<Family>),
    Reunion,
    Ending,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    exploring: Chapter<Act, Check>,
    falling: Chapter<Act, Check>,
    calming: Chapter<Act, Check>,
    comparing: Vec<Beat<Act, Check>>,
    reunion: Chapter<Act, Check>,
    ending: Chapter<Act, Check>,
}

pub struct Book {
    pub chapters: Vec<Chapter<Act, Check>>,
    /// One for each chapter.
    pub topics: Vec<Topic>,
    pub families: Table<Family>,
    pub secrets: Table<Secret>,
    pub calming: Tuning,
    pub garden: Plan,
}

impl Book {
    pub fn read(content: &Content) -> Result<Self, Fault> {
        let mut data = Data::new(content);
        let script: Option<Script> = data.read("data/story");
        let (calming, garden): (Tuning, Plan) =
            (data.read("data/calming"), data.read("data/garden"));
        let secrets = data.table("data/secrets");
        let families: Table<Family> = data.table("families");
        for (id, family) in families.iter() {
            family.check(id, families.name(id), &mut data);
        }
        data.finish()?;
        calming.check().map_err(|fault| fault.in_file("data/calming.ron"))?;
        let script = script.ok_or_else(|| {
            Fault::new("there is no script", "Write the chapters here.").in_file("data/story.ron")
        })?;

        let opening = [
            (Topic::Exploring, script.exploring),
            (Topic::Falling, script.falling),
            (Topic::Calming, script.calming),
        ];
        let comparing = families.iter().map(|(id, family)| {
            (
                Topic::Comparing(id),
                Chapter { title: family.name.clone(), beats: script.comparing.clone() },
            )
        });
        let closing = [(Topic::Reunion, script.reunion), (Topic::Ending, script.ending)];
        let (topics, chapters) = opening.into_iter().chain(comparing).chain(closing).unzip();
        Ok(Self { chapters, topics, families, secrets, calming, garden })
    }
}
