//! Playing together. Each device runs the whole game, and the room only puts their input in order.
//!
//! A device sends a [`Move`] whenever its input changes, and how far it has come. The room passes
//! each move on at once, and seals a tick when no move for it can follow.

mod clock;
mod echoes;
mod guest;
mod invitation;
mod moves;
mod notes;
mod round;
#[cfg(not(target_family = "wasm"))]
mod socket;
mod timeline;

pub use guest::{Guest, Link, News, Signal};
pub use invitation::Invitation;
pub use moves::{Move, Moves};
pub use notes::*;
pub use round::{Foresight, Happened};
#[cfg(not(target_family = "wasm"))]
pub use socket::connect;

/// Raised whenever a note changes.
pub const VERSION: u32 = 1;

/// Where a server takes WebSocket connections.
pub const PATH: &str = "/api/rooms";

/// The letters in a room's code: 35 bits.
pub const CODE_LETTERS: usize = 7;

/// Players and spectators in one room.
pub const MOST_MEMBERS: usize = 32;

/// The largest snapshot or recording that goes through a room.
pub const FILE_BYTES: usize = 1 << 20;

/// The largest message to a room.
pub const MESSAGE_BYTES: usize = FILE_BYTES + (64 << 10);

/// How far past the last sealed tick a device may guess, and make moves.
pub const WINDOW_TICKS: u32 = 48;

/// The most ticks by which a device holds its own input back.
pub const MOST_DELAY: u32 = 4;
