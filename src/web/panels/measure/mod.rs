//! Graphs, quantities and exports.

mod ball;
mod csv;
mod plots;

use crate::web::dom;

pub fn mount() {
    dom::fill("lab-measure", include_str!("../../../../www/measure.html"));
    dom::fill("lab-export", include_str!("../../../../www/measure-export.html"));
    plots::mount();
    ball::mount();
    csv::mount();
}
