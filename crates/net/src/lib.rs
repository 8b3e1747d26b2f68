//! What a game and its server say to each other.
