//! The Build tab.

pub fn mount() {}
