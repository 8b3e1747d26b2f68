//! One island, made whole from the seed and its place.
