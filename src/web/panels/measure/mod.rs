//! Graphs, quantities, collisions and exports.

mod collisions;
mod energy;
mod export;
mod gesture;
mod graph;
mod pickers;
mod quantities;
mod stretch;
mod table;

use crate::web::localise;
pub use export::chosen_decimal_mark;

pub fn mount() {
    localise::mount("lab-graph", include_str!("../../../../www/measure-graph.html"));
    localise::mount("lab-measure", include_str!("../../../../www/measure.html"));
    graph::mount();
    pickers::mount();
    quantities::mount();
    energy::mount();
    collisions::mount();
    export::mount();
}
