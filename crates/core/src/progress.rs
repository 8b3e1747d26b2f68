//! What a game keeps from one run to the next.

use crate::Fault;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

/// A game's saved values, by name. Each is RON text, so a struct's fields are found by name too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(pub BTreeMap<String, String>);

impl Progress {
    /// The value of a name, if it has one. It is a fault if that is not of this type.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.0.get(name).map(|text| ron::from_str(text)).transpose().map_err(|error| {
            let problem = format!("the saved progress \"{name}\" does not fit its type: {error}");
            Fault::new(problem, "Convert older progress with `About::migrate`.")
        })
    }

    /// Gives a name a value.
    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.into(), ron::to_string(value).expect("progress is plain data"));
    }
}

/// Changes to progress that are not yet stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saves {
    pub(crate) set: Progress,
    pub(crate) raised: BTreeMap<String, i64>,
    /// These go before the others are made.
    removed: BTreeSet<String>,
}

impl Saves {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.set.0.is_empty() && self.raised.is_empty()
    }

    /// Adds later ones.
    pub fn extend(&mut self, later: &Self) {
        later.removed.iter().for_each(|name| self.remove(name.clone()));
        self.raised.retain(|name, _| !later.set.0.contains_key(name));
        self.set.0.extend(later.set.0.clone());
        later.raised.iter().for_each(|(name, &number)| self.raise(name, number));
    }

    /// Without whatever would replace or remove the values of some names. Raising one loses nothing.
    pub fn sparing(&self, names: &[String]) -> Self {
        let mut rest = self.clone();
        rest.set.0.retain(|name, _| !names.contains(name));
        rest.removed.retain(|name| !names.contains(name));
        rest
    }

    /// Makes them.
    pub fn apply(&self, progress: &mut Progress) {
        progress.0.retain(|name, _| !self.removed.contains(name));
        progress.0.extend(self.set.0.clone());
        for (name, &number) in &self.raised {
            progress.set(
                name,
                &progress.get(name).ok().flatten().map_or(number, |old| number.max(old)),
            );
        }
    }

    /// Sets a value under a name that no other value has, in place of what `name` was.
    pub(crate) fn revise(&mut self, kind: &str, name: &mut String, value: &impl Serialize) {
        let text = ron::to_string(value).expect("progress is plain data");
        let new = format!("{kind}/{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()));
        self.remove(std::mem::replace(name, new.clone()));
        self.set.0.insert(new, text);
    }

    fn remove(&mut self, name: String) {
        self.set.0.remove(&name);
        self.removed.insert(name);
    }

    pub(crate) fn raise(&mut self, name: &str, number: i64) {
        self.raised.entry(name.into()).and_modify(|old| *old = number.max(*old)).or_insert(number);
    }
}
