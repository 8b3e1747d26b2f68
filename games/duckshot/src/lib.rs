//! A top-down shooter with a duck, and a touch of madness.
