//! The lab's plots, as SVG markup. The style sheet gives them their size, type and colours, so they
//! follow the theme and the reader's text size. The templates escape any text that goes into them.

mod axis;
mod chart;
mod graph;
mod histogram;
mod momentum;
mod results;

pub use axis::Axis;
pub use graph::{Graph, series_class};
pub use histogram::{histogram, recent_speeds};
pub use momentum::tip_to_tail;
pub use results::{points, results};
