//! Fence off a field of bouncing balls.
