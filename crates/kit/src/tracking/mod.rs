//! People on a floor that a game is projected on.

mod floor;
mod rings;
#[cfg(test)]
mod tests;

pub use floor::{Person, Source, TrackedFloor};
pub use rings::{Approach, Rings};
