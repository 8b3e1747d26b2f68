//! Games that are seen from above.
