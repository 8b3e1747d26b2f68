//! Memory with dinosaur cards.
