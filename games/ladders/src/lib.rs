//! Snakes and ladders for two to four.
