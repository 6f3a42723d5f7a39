//! Graphs, quantities and exports.

pub fn mount() {}
