//! Snake, about cleaning plastic from the sea.
