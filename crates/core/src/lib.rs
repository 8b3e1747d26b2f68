//! The heart of Firecrest: a game is plain data and a deterministic step.
//!
//! Nothing here touches a window, a device, a file or a clock. Input comes in as data, and pictures
//! and sounds go out as data. Games import all this through the `firecrest` crate.

mod about;
mod bot;
mod camera;
pub mod camera3;
pub mod canvas;
mod color;
pub mod conformance;
pub mod content;
pub mod cue;
mod data;
pub mod document;
pub mod effects;
mod fault;
mod game;
mod handle;
mod harmony;
pub mod hearing;
pub mod input;
pub mod map;
pub mod math;
pub mod media;
pub mod model;
pub mod pacer;
mod pose;
mod progress;
mod random;
mod rect;
pub mod replay;
pub mod run;
pub mod screen;
mod senses;
pub mod speech;
mod time;
pub mod ui;
pub mod words;

pub use about::{About, Netplay, Theme};
pub use bot::Hands;
pub use camera::Camera;
pub use camera3::Camera3;
pub use canvas::{Align, Blend, Canvas, Filter, Offscreen};
pub use color::Color;
pub use content::Content;
pub use cue::{Loops, Particles};
pub use data::{Data, Id, Table, Text};
pub use document::{Document, Line, Row};
pub use fault::{Fault, nearest};
pub use game::{Chores, Game, Outcome, Start, Tick};
pub use glam::{
    Affine3A, IVec2, IVec3, Mat4, Quat, UVec2, Vec2, Vec3, Vec4, ivec2, ivec3, uvec2, vec2, vec3,
};
pub use handle::{Font, Instrument, Level, Model, Shader, Sound, Sprite};
pub use harmony::{Chord, Note, Progression};
pub use input::{Action, Cheat, Controller, Headset, Key, Mouse, Pad, Seat, Stick, Typed};
pub use map::TileMap;
pub use math::Ease;
pub use model::{Mesh, Vertex};
pub use pose::Pose;
pub use progress::{Progress, Saves};
pub use random::Random;
pub use rect::Rect;
pub use senses::{Comfort, Senses};
pub use speech::Spoken;
pub use time::{Clock, DT, Mix, Moving, Place, TICKS_PER_SECOND, Timer, Tween, ticks_in};
pub use ui::{Anchor, Ui};
pub use words::{Minutes, Words, phrase};
