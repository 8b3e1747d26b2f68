//! Each of the game's rules.
