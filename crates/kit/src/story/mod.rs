//! Conversations, quests and stats.

mod objectives;
mod stats;

pub use objectives::{Headway, Objective, Objectives};
pub use stats::{Curve, Experience, Modifier, Stats};
