//! Choosing edge tiles.
