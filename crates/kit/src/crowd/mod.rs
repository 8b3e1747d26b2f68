//! Many things at once.
