//! A bicycle ride over an obstacle course to Juliet.
