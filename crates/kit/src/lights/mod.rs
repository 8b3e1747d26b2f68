//! Light and shadow in two dimensions.
