//! What someone carries.

use serde::{Deserialize, Serialize};

/// Things and how many there are of each, in the order in which they were first added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory<T> {
    stacks: Vec<(T, u32)>,
}

impl<T> Default for Inventory<T> {
    fn default() -> Self {
        Self { stacks: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Inventory<T> {
    /// Adds so many of a thing.
    pub fn add(&mut self, thing: T, count: u32) {
        match self.stacks.iter_mut().find(|stack| stack.0 == thing) {
            Some(stack) => stack.1 = stack.1.saturating_add(count),
            None => self.stacks.extend((count > 0).then_some((thing, count))),
        }
    }

    /// Removes one of a thing, or gives false if there is none.
    pub fn take(&mut self, thing: T) -> bool {
        let had = self.count(thing) > 0;
        self.remove(thing, 1);
        had
    }

    /// Removes so many of a thing, or all that there are if that is fewer.
    pub fn remove(&mut self, thing: T, count: u32) {
        if let Some(stack) = self.stacks.iter_mut().find(|stack| stack.0 == thing) {
            stack.1 = stack.1.saturating_sub(count);
        }
        self.stacks.retain(|stack| stack.1 > 0);
    }

    /// How many there are of a thing.
    pub fn count(&self, thing: T) -> u32 {
        self.iter().find(|stack| stack.0 == thing).map_or(0, |stack| stack.1)
    }

    /// Drops all but some kinds of thing.
    pub fn retain(&mut self, wanted: impl Fn(T) -> bool) {
        self.stacks.retain(|stack| wanted(stack.0));
    }

    /// Each thing, with how many there are.
    pub fn iter(&self) -> impl Iterator<Item = (T, u32)> {
        self.stacks.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_stack_and_the_last_one_leaves() {
        let mut bag = Inventory::default();
        [('k', 1), ('p', 1), ('x', 0), ('p', 2)].into_iter().for_each(|(c, n)| bag.add(c, n));
        assert_eq!(bag.iter().collect::<Vec<_>>(), [('k', 1), ('p', 3)]);
        assert_eq!([bag.take('k'), bag.take('k'), bag.take('p')], [true, false, true]);
        assert_eq!(bag.iter().collect::<Vec<_>>(), [('p', 2)]);
        bag.retain(|thing| thing != 'p');
        assert_eq!(bag.count('p'), 0);
    }
}
