//! Hit the beavers before they hide.
