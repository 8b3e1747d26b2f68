//! Things to do, counted and in order.

use serde::{Deserialize, Serialize};

/// A goal that must be met so many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objective<G> {
    /// What counts towards it.
    pub goal: G,
    /// How often it has been met. This never passes `needed`.
    pub count: u32,
    /// How often it must be met.
    pub needed: u32,
}

/// What came of meeting a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headway {
    /// It is not what the current objective asks for.
    None,
    /// It counted, and more is needed.
    Counted,
    /// It completed the objective.
    Completed,
}

/// Objectives that must be completed in order, so that none can be rushed past.
///
/// ```
/// # use firecrest_kit::{Headway, Objectives};
/// let mut level = Objectives::new([("defeat", 2), ("flag", 1)]);
/// assert_eq!(level.record("flag"), Headway::None);
/// assert_eq!(level.record("defeat"), Headway::Counted);
/// assert_eq!(level.record("defeat"), Headway::Completed);
/// assert_eq!(level.record("flag"), Headway::Completed);
/// assert!(level.is_done());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objectives<G> {
    list: Vec<Objective<G>>,
}

impl<G: Copy + PartialEq> Objectives<G> {
    /// From goals, each with how often it must be met.
    pub fn new(goals: impl IntoIterator<Item = (G, u32)>) -> Self {
        let fresh = |(goal, needed)| Objective { goal, count: 0, needed };
        Self { list: goals.into_iter().map(fresh).collect() }
    }

    /// How many are complete, which is also the index of the current one.
    pub fn completed(&self) -> usize {
        self.list.iter().take_while(|objective| objective.count >= objective.needed).count()
    }

    /// The first that is not complete.
    pub fn current(&self) -> Option<Objective<G>> {
        self.list.get(self.completed()).copied()
    }

    /// Whether all are complete.
    pub fn is_done(&self) -> bool {
        self.current().is_none()
    }

    /// Counts a goal once, if the current objective asks for it.
    pub fn record(&mut self, goal: G) -> Headway {
        match self.current() {
            Some(current) if current.goal == goal => self.reach(current.count + 1),
            _ => Headway::None,
        }
    }

    /// Raises the current objective's count to a total that is kept elsewhere, so that what was done
    /// early counts too.
    pub fn reach(&mut self, total: u32) -> Headway {
        let index = self.completed();
        let Some(current) = self.list.get_mut(index).filter(|current| total > current.count) else {
            return Headway::None;
        };
        current.count = total.min(current.needed);
        if total >= current.needed { Headway::Completed } else { Headway::Counted }
    }
}
