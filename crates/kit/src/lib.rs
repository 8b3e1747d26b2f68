//! Mechanics that many games need: collision, pointing, spawning, scrolling, boards and platforming.
//!
//! Everything here is deterministic, and what changes during a game is plain data for its state.

mod autotile;
mod chances;
mod collision;
mod crowd;
mod floors;
mod grid;
mod inventory;
mod lights;
mod log;
mod packing;
mod paths;
mod patrol;
#[cfg(feature = "physics")]
mod physics;
mod platformer;
mod pointing;
mod scroller;
mod space;
mod spawner;
mod story;
mod tabletop;
mod telling;
mod terrain;
mod territory;
mod topdown;
mod tracking;
mod transition;

pub use autotile::*;
pub use chances::Chances;
pub use collision::{Circle, Ellipse, Hit, Hitbox, Shape, ShowHitboxes, Silhouette, Solid, Solids};
pub use crowd::*;
pub use floors::{Automap, Facing, Floors, Glider, MapStyle, Reach, Side, Triggers, Walled};
pub use grid::{Grid, Steps};
pub use inventory::Inventory;
pub use lights::*;
pub use log::{Gap, Log, Message};
pub use packing::Field;
pub use paths::{Flow, Path, Paths};
pub use patrol::Patrol;
#[cfg(feature = "physics")]
pub use physics::*;
pub use platformer::{Body, Distances, Gait, Intent, Move, Platform, Routes, Stage, Stepped};
pub use pointing::{Cursor, Drag, PICKING, Picker, Tap, Taps};
pub use scroller::{Carried, Scroller};
pub use space::Space;
pub use spawner::{Spawner, Wave, Waves};
pub use story::*;
pub use tabletop::{Bag, Die, Turns};
pub use telling::*;
pub use terrain::*;
pub use territory::*;
pub use topdown::*;
pub use tracking::*;
pub use transition::{Transition, Wipe};
