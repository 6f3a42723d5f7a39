//! Graphs, quantities, collisions, the results table and exports.

mod export;

pub fn mount() {
    export::mount();
}
