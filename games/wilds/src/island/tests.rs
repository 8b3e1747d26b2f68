//! What holds for every island.
