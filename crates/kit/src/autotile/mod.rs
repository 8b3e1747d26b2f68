//! Choosing the tiles that give terrain its edges and corners.

mod edges;
mod layer;
mod sheet;

pub use edges::Edges;
pub use layer::TileLayer;
pub use sheet::TileSheet;
