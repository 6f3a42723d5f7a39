//! The lab's plots, as SVG markup. The style sheet gives them their size and type, so they
//! follow the room that there is and the reader's text size. The templates escape any text that goes into them.

mod axis;
mod chart;
mod energy;
mod envelope;
mod experiment;
mod graph;
mod heat_map;
mod histogram;
mod momentum;
mod notebook;
mod picture;
mod window;

pub use axis::Axis;
pub use chart::Chart;
pub use energy::{EnergyBar, EnergyBars};
pub use experiment::of_the_experiment;
pub use graph::{Cursor, Framing, Graph};
pub use histogram::{histogram, recent_speeds};
pub use momentum::tip_to_tail;
pub use notebook::{key_to_a_notebook, of_a_notebook};
pub use picture::Picture;
pub use window::TimeWindow;
