//! Choosing the tiles that give terrain its edges and corners.

mod edges;
mod layer;
mod sheet;
mod terrain_map;

pub use edges::Edges;
pub use layer::TileLayer;
pub use sheet::TileSheet;
pub use terrain_map::TerrainMap;
