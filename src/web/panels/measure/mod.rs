//! Graphs, quantities, collisions, the results table and exports.

mod collisions;
mod export;
mod graph;
mod pickers;
mod quantities;
mod results;
mod table;

use crate::web::localise;

pub fn mount() {
    localise::mount("lab-graph", include_str!("../../../../www/measure-graph.html"));
    localise::mount("lab-measure", include_str!("../../../../www/measure.html"));
    localise::mount("lab-export", include_str!("../../../../www/measure-export.html"));
    graph::mount();
    pickers::mount();
    quantities::mount();
    collisions::mount();
    results::mount();
    export::mount();
}
