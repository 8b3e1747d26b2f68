//! Games that are seen from above.

mod aim;
mod heading;
mod health;
mod minimap;
mod passages;
mod prompt;
mod shot;
mod statuses;
mod walker;
mod walls;

pub use aim::Aim;
pub use heading::{Facings, Heading};
pub use health::{Health, Wound};
pub use minimap::{Minimap, MinimapView};
pub use passages::Passages;
pub use prompt::{Prompt, Response};
pub use shot::{Impact, Shot};
pub use statuses::Statuses;
pub use walker::Walker;
pub use walls::Walls;
