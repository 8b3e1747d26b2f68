//! Stories that are told aloud: chapters, a narrator, and the changes that it remarks on.

mod chapters;
mod machine;
mod narrator;

pub use chapters::{Beat, Chapter, ChapterState, Chapters, Jump};
pub use machine::StateMachine;
pub use narrator::{Narrator, Remark, Remarks};
