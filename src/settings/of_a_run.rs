//! The settings that shape a run.

use super::choices::Outline;
use super::parameter::Parameters;
use super::table::{Change, Key, Live, Setup};
use crate::physics::Shape;
use crate::validation::Scalar;

/// The settings that scenes and links hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Those whose change starts the run again.
    pub setup: Setup,
    /// Those that may change in mid-run.
    pub live: Live,
    /// Those of the preset's own.
    pub parameters: Parameters,
}

impl Settings {
    /// Makes a change, unless it is to the view.
    pub fn apply(&mut self, change: &Change) {
        self.setup.apply(change);
        self.live.apply(change);
    }

    /// A setting's value in its public form, unless it belongs to the view.
    pub fn value(&self, key: Key) -> Option<Scalar> {
        self.setup.value(key).or_else(|| self.live.value(key))
    }
}

impl Setup {
    /// The drum's walls.
    pub fn shape(&self) -> Shape {
        let shape = match self.shape {
            Outline::Polygon => Shape::polygon(self.sides, self.drum_radius),
            Outline::Round => Shape::round(self.drum_radius),
        };
        shape.expect("the table's ranges allow only valid drums")
    }
}
