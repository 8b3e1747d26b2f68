//! Sort eggs on three conveyor belts.
