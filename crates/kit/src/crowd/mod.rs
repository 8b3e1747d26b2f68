//! Many things at once: keeping them, spawning them and steering them.

mod cell_walls;
mod spray;
mod steering;
mod store;

pub use cell_walls::CellWalls;
pub use spray::{Launch, Spray};
pub use steering::Wander;
pub use store::{Crowd, Placed};
