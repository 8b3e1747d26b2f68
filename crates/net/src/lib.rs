//! What a game and its server say to each other, and the game's side of it.
//!
//! A [`Call`] is data. Whoever has a network sends its request, and hands back the response.

mod address;
mod call;
pub mod calls;
pub mod floor;
pub mod limits;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod native;
mod refusal;
pub mod rooms;
pub mod secret;
pub mod tablet;

pub use address::{Address, PORT};
pub use call::{Call, Request, Response, TRACE_HEADER};
pub use messages::*;
pub use refusal::{Reason, Refusal};
