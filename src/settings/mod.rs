//! The settings: one flat set of names, the same in a URL, a call, a scene file and the lab.
//!
//! One table makes three structs with typed fields: the [`Setup`], whose change restarts a run; the
//! [`Live`] conditions, which may change in mid-run; and the [`View`].

mod choices;
mod declare;
mod field;
mod of_a_run;
mod parameter;
mod slider;
mod spec;
mod table;
mod view;

pub use choices::*;
pub use of_a_run::Settings;
pub use parameter::{Parameter, Parameters};
pub use slider::Slider;
pub use spec::{Effect, Kind, Spec};
pub use table::{Change, DRUM_RADII, Key, Live, MOST_BALLS, RPM, Setup, View};
