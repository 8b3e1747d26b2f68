//! Mechanics that many games need: collision and platforming.
//!
//! Everything here is deterministic, and what changes during a game is plain data for its state.

mod collision;
mod patrol;
mod platformer;

pub use collision::{Circle, Hit, Hitbox, ShowHitboxes, Solid, Solids};
pub use patrol::Patrol;
pub use platformer::{Body, Distances, Gait, Intent, Move, Platform, Routes, Stepped};
