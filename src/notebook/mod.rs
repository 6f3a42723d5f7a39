//! The notebook: a row for each run that was recorded or swept, in columns of the reader's choosing, with a plot and a fit.

mod book;
mod column;
mod comparing;
mod csv;
mod means;
mod origin;
mod plotting;
mod row;
mod softness;
mod stored;

pub use book::{MOST_COLUMNS, MOST_LAB_ROWS, MOST_MADE, MOST_ROWS, Notebook, PlotAxis, PlotChoice};
pub use column::Column;
pub use comparing::Exclusion;
pub use means::Mean;
pub use origin::{Origin, Swept};
pub use plotting::{Line, Plotted};
pub use row::{Outcome, Row};
