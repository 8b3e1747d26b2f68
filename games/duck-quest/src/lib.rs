//! A duck crosses a university campus, in turn-based battles.
