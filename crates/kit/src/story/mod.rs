//! Conversations, quests and stats.

mod objectives;
mod script;
mod state;
mod stats;
mod talk;

pub use objectives::{Headway, Objective, Objectives};
pub use script::{Change, Choice, Condition, Flag, Quest, Scene, Script, Speaker, Step, Tale};
pub use state::{News, Story};
pub use stats::{Curve, Experience, Modifier, Stats};
pub use talk::NEXT_LINE;
