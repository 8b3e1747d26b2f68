//! To come.

use crate::report::Report;

pub fn run(_: Report) {}
