//! Things of one kind, by the hashes of their names.

use crate::handle::Name;
use crate::{Fault, nearest};

pub(super) struct Named<T> {
    pub id: u64,
    pub name: String,
    pub item: T,
}

/// Sorted by id, so that the order of loading changes nothing.
pub(super) struct Catalog<T>(pub Vec<Named<T>>);

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Catalog<T> {
    /// Adds an item, or replaces the one of that name.
    pub fn put(&mut self, id: u64, name: &str, item: T) {
        let named = Named { id, name: name.into(), item };
        match self.0.binary_search_by_key(&id, |named| named.id) {
            Ok(index) => self.0[index] = named,
            Err(index) => self.0.insert(index, named),
        }
    }

    pub fn get(&self, id: u64) -> Option<&T> {
        self.0.binary_search_by_key(&id, |named| named.id).ok().map(|index| &self.0[index].item)
    }

    pub fn all(&self) -> Vec<(u64, &T)> {
        self.0.iter().map(|named| (named.id, &named.item)).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|named| named.name.as_str())
    }

    pub fn missing(&self, kind: &str, Name(name): Name) -> Fault {
        if name.is_empty() {
            let remedy = "Check the names given to `find`, and those that a snapshot may hold.";
            return Fault::new(format!("a {kind} that the game asks for does not exist"), remedy);
        }
        let remedy = match nearest(name, self.names()) {
            Some(near) => format!("Did you mean \"{near}\"?"),
            None => "Put it in the content folder, and give that to `About::content`.".into(),
        };
        Fault::new(format!("there is no {kind} named \"{name}\""), remedy)
    }
}
