//! Graphs, quantities, collisions, the results table and exports.

mod collisions;
mod export;
mod graph;
mod markup;
mod pickers;
mod quantities;
mod results;

use crate::web::dom;

pub fn mount() {
    dom::fill("lab-graph", include_str!("../../../../www/measure-graph.html"));
    dom::fill("lab-measure", include_str!("../../../../www/measure.html"));
    dom::fill("lab-export", include_str!("../../../../www/measure-export.html"));
    graph::mount();
    pickers::mount();
    quantities::mount();
    collisions::mount();
    results::mount();
    export::mount();
}
