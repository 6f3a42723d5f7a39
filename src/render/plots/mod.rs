//! The lab's plots, as SVG markup. The style sheet gives them their size and type, so they
//! follow the room that there is and the reader's text size. The templates escape any text that goes into them.

mod axis;
mod chart;
mod experiment;
mod graph;
mod histogram;
mod momentum;
mod results;

pub use axis::Axis;
pub use experiment::of_the_experiment;
pub use graph::{Cursor, Graph};
pub use histogram::{histogram, recent_speeds};
pub use momentum::tip_to_tail;
pub use results::{points, results};
