//! Mechanics that many games need: collision, pointing, spawning, scrolling, boards and platforming.
//!
//! Everything here is deterministic, and what changes during a game is plain data for its state.

mod chances;
mod collision;
mod floors;
mod grid;
mod inventory;
mod log;
mod packing;
mod patrol;
mod platformer;
mod pointing;
mod scroller;
mod spawner;
mod story;
mod tabletop;
mod topdown;
mod transition;

pub use chances::Chances;
pub use collision::{Circle, Ellipse, Hit, Hitbox, Shape, ShowHitboxes, Silhouette, Solid, Solids};
pub use floors::{Automap, Facing, Floors, Glider, MapStyle, Reach, Side, Triggers, Walled};
pub use grid::{Grid, Steps};
pub use inventory::Inventory;
pub use log::{Gap, Log, Message};
pub use packing::Field;
pub use patrol::Patrol;
pub use platformer::{Body, Distances, Gait, Intent, Move, Platform, Routes, Stage, Stepped};
pub use pointing::{Cursor, Drag, PICKING, Picker, Tap, Taps};
pub use scroller::{Carried, Scroller};
pub use spawner::{Spawner, Wave, Waves};
pub use story::*;
pub use tabletop::{Bag, Die, Turns};
pub use topdown::*;
pub use transition::{Transition, Wipe};
