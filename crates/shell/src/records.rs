//! What is stored for each game: best results, saved runs and progress.

use crate::online::Ticket;
use crate::store::{Store, Trouble};
use base64::prelude::{BASE64_STANDARD, Engine};
use firecrest_core::replay::{Origin, Recording, Tally};
use firecrest_core::run::{Run, Setup};
use firecrest_core::{About, Fault, Progress, Saves};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_RESULTS: usize = 10;
pub(crate) const SLOTS: u8 = 3;

/// Runs that were left unfinished are kept until this many newer ones of their mode are.
const MOST_SUSPENDED: usize = 8;

const MOST_OUTRUN: usize = 256;

/// One finished run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Best {
    pub name: String,
    pub score: i64,
    pub ticks: u32,
    pub won: bool,
    /// Whether it was rewound, slowed, loaded from a save slot, or cheated in.
    pub assisted: bool,
}

impl Best {
    pub(crate) fn of(run: &Run, recording: &Recording, name: &str) -> Self {
        let Tally { score, ticks, won } = Tally::of(run);
        let assisted = recording.assistance(&run.about).is_some();
        Self { name: name.into(), score, ticks, won, assisted }
    }

    fn merit(&self) -> (i64, bool, i64) {
        Tally { score: self.score, ticks: self.ticks, won: self.won }.merit()
    }
}

/// A run that can be played on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    pub id: String,
    pub score: i64,
    pub ticks: u32,
    /// So many seats, from the seat `role` on, are people's. The computer has the others.
    pub people: u8,
    pub role: u8,
    pub ticket: Option<Ticket>,
    /// The names in the progress that it must not replace.
    pub spared: Vec<String>,
    mode: u8,
    rules: u32,
    content: String,
    recording: String,
}

impl Save {
    pub fn new(mut recording: Recording, score: i64, people: u8, spared: Vec<String>) -> Self {
        // A run is only ever resumed on the map that it was played on, so that need not be kept.
        recording.origin.level = None;
        let (bytes, Origin { rules, content, setup, .. }) =
            (recording.to_bytes(), &recording.origin);
        Self {
            id: format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes)),
            score,
            ticks: recording.span().1,
            people,
            role: 0,
            ticket: None,
            spared,
            mode: setup.mode,
            rules: *rules,
            content: format!("{content:016x}"),
            recording: BASE64_STANDARD.encode(bytes),
        }
    }

    pub fn suits(&self, about: &About, content: u64) -> bool {
        self.rules == about.rules && u64::from_str_radix(&self.content, 16) == Ok(content)
    }

    pub fn recording(&self) -> Result<Recording, Fault> {
        Recording::from_bytes(&BASE64_STANDARD.decode(&self.recording).unwrap_or_default())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct KeptProgress {
    version: usize,
    values: Progress,
}

/// The records of one game.
pub struct Records<'a> {
    /// Where they are.
    pub store: &'a mut Store,
    /// Whose they are.
    pub about: &'a About,
}

impl Records<'_> {
    pub(crate) fn name(&self, file: &str) -> String {
        format!("{}/{file}", self.about.id)
    }

    /// Results are compared only under the same rules and choices, and on the same map.
    fn board(&self, setup: Setup, other_level: Option<u64>) -> String {
        let [mode, difficulty] =
            setup.names(self.about).map(|name| if name.is_empty() { "-" } else { name });
        let level = other_level.map(|hash| format!("/{hash:016x}")).unwrap_or_default();
        format!("{}/{mode}/{difficulty}/{}{level}", self.about.rules, setup.players)
    }

    /// The best results, best first.
    pub fn results(&mut self, setup: Setup, other_level: Option<u64>) -> Vec<Best> {
        let mut boards: BTreeMap<String, Vec<Best>> = self.store.read(&self.name("results.json"));
        boards.remove(&self.board(setup, other_level)).unwrap_or_default()
    }

    /// Adds a result, and gives its place from 0 if it is among the best.
    pub fn add_result(
        &mut self,
        setup: Setup,
        other_level: Option<u64>,
        result: Best,
    ) -> Option<usize> {
        let board = self.board(setup, other_level);
        let place = self.store.update(
            &self.name("results.json"),
            |boards: &mut BTreeMap<String, Vec<Best>>| {
                let results = boards.entry(board).or_default();
                let place = results.partition_point(|other| other.merit() >= result.merit());
                results.insert(place, result);
                results.truncate(MOST_RESULTS);
                Ok(place)
            },
        );
        place.filter(|&place| place < MOST_RESULTS)
    }

    pub(crate) fn slot(&mut self, slot: u8) -> Option<Save> {
        self.store.read(&self.name(&format!("slot-{}.json", slot + 1)))
    }

    /// Gives whether it was saved. It is not if the slot holds anything but the save with the id
    /// `replacing`, which another copy of the program may have put there a moment ago.
    pub(crate) fn save_in(
        &mut self,
        slot: u8,
        save: Save,
        replacing: Option<&str>,
    ) -> Option<bool> {
        self.store.update(
            &self.name(&format!("slot-{}.json", slot + 1)),
            |kept: &mut Option<Save>| {
                let free = kept.as_ref().is_none_or(|kept| Some(kept.id.as_str()) == replacing);
                *kept = if free { Some(save) } else { kept.take() };
                Ok(free)
            },
        )
    }

    /// Newest first.
    pub(crate) fn suspended(&mut self) -> Vec<Save> {
        self.store.read(&self.name("suspended.json"))
    }

    /// Replaces the save that a run has so far with a newer one, or with none.
    pub(crate) fn suspend(&mut self, old: Option<&str>, new: Option<Save>) -> bool {
        let change = |saves: &mut Vec<Save>| {
            saves.retain(|save| Some(save.id.as_str()) != old && Some(save) != new.as_ref());
            saves.splice(0..0, new);
            let mut counts = [0; 256];
            saves.retain(|save| {
                counts[usize::from(save.mode)] += 1;
                counts[usize::from(save.mode)] <= MOST_SUSPENDED
            });
            Ok(())
        };
        self.store.update(&self.name("suspended.json"), change).is_some()
    }

    /// Notes that play has gone on past an unfinished run's save.
    pub(crate) fn outrun(&mut self, id: &str) {
        self.store.update(&self.name("outrun.json"), |ids: &mut Vec<String>| {
            ids.insert(0, id.into());
            ids.truncate(MOST_OUTRUN);
            Ok(())
        });
    }

    pub(crate) fn is_outrun(&mut self, save: &Save) -> bool {
        self.store.read::<Vec<String>>(&self.name("outrun.json")).contains(&save.id)
    }

    /// What earlier runs saved, in today's shape.
    pub fn progress(&mut self) -> Progress {
        let name = self.name("progress.json");
        let mut kept: KeptProgress = self.store.read(&name);
        let upgraded = upgrade(&mut kept, self.about, self.store.disk.place(&name));
        upgraded
            .map(|()| kept.values)
            .map_err(|trouble| self.store.troubles.push(trouble))
            .unwrap_or_default()
    }

    /// Stores values that have had so many migrations in place of all that are there.
    pub(crate) fn replace_progress(&mut self, version: u32, values: Progress) -> bool {
        let (name, about) = (self.name("progress.json"), self.about);
        let place = self.store.disk.place(&name);
        let change = |kept: &mut KeptProgress| {
            upgrade(kept, about, place.clone())?;
            *kept = KeptProgress { version: version as usize, values };
            upgrade(kept, about, place)
        };
        self.store.update(&name, change).is_some()
    }

    /// Stores some values beside those that are there.
    pub fn add_progress(&mut self, new: &Saves) -> bool {
        let (name, about) = (self.name("progress.json"), self.about);
        let place = self.store.disk.place(&name);
        let change = |kept: &mut KeptProgress| {
            upgrade(kept, about, place).map(|()| new.apply(&mut kept.values))
        };
        self.store.update(&name, change).is_some()
    }
}

fn upgrade(kept: &mut KeptProgress, about: &About, place: String) -> Result<(), Trouble> {
    let Some(steps) = about.migrations.get(kept.version..) else {
        return Err(Trouble::Newer(place));
    };
    if !kept.values.0.is_empty() {
        let migrated = steps.iter().try_for_each(|step| step(&mut kept.values));
        migrated.map_err(|fault| Trouble::Unreadable(place, fault.problem))?;
    }
    kept.version = about.migrations.len();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Memory;
    use std::rc::Rc;

    #[test]
    fn unfinished_runs_give_way_only_to_those_of_their_own_mode() {
        let (about, mut store) = (About::new("a", "A"), Store::new(Rc::new(Memory::default())));
        let mut records = Records { store: &mut store, about: &about };
        for ticks in 0..12 {
            let ([id, content, recording], mode) =
                (["", "", ""].map(String::from), u8::from(ticks > 0));
            let save = Save {
                id,
                score: 0,
                ticks,
                people: 1,
                role: 0,
                ticket: None,
                spared: Vec::new(),
                mode,
                rules: 0,
                content,
                recording,
            };
            assert!(records.suspend(None, Some(save)));
        }
        let kept: Vec<_> = records.suspended().iter().map(|save| save.ticks).collect();
        assert_eq!(kept, [11, 10, 9, 8, 7, 6, 5, 4, 0]);
    }
}
