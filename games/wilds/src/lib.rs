//! Sail an endless sea of islands, and light three beacons.

pub mod island;
