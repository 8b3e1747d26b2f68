//! Hold the line against waves of invaders.
