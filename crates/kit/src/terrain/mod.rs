//! Steps that make a world, to use alone or together.
//!
//! A [`Raster`] holds a value for each cell, and a [`Mask`] a bit. Each step takes its own seed, and
//! uses only whole numbers and plain arithmetic, so it gives the same bits on every platform.

mod cliffs;
mod crossings;
mod growth;
mod heights;
mod mask;
mod noise;
mod outline;
mod raster;
mod regions;
mod rivers;
mod ways;

pub use cliffs::Cliffs;
pub use mask::Mask;
pub use noise::Noise;
pub use raster::Raster;
pub use regions::Regions;
pub use rivers::{Bridge, Rivers};
pub use ways::Ways;

use firecrest_core::{Fault, IVec2};

const LONGEST_SIDE: i32 = 4096;

fn check_size(size: IVec2) -> Result<(), Fault> {
    if size.min_element() >= 1 && size.max_element() <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Fault::new(
        format!("terrain cannot be {} by {} cells", size.x, size.y),
        format!("Give each side from 1 to {LONGEST_SIDE} cells."),
    ))
}

/// SplitMix64's output for a number.
#[inline]
fn scramble(number: u64) -> u64 {
    let bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Random bits that depend only on a seed and a cell, such as the seed of the island at that place.
#[inline]
pub fn seed_at(seed: u64, cell: IVec2) -> u64 {
    scramble(scramble(seed) ^ (u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)))
}
