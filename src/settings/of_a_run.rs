//! The settings that shape a run, and what they come to in the physics.

use super::choices::Outline;
use super::parameter::Parameters;
use super::table::{Change, Key, Live, Setup};
use crate::physics::{Accuracy, Conditions, ContactModel, Shape};
use crate::validation::Value;

/// One turn a minute, in rad/s: the one unit of a setting that is not SI.
pub const RPM: f64 = std::f64::consts::TAU / 60.0;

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
    pub fn value(&self, key: Key) -> Option<Value> {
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

impl Live {
    /// These settings in SI units, with each `auto` worked out.
    pub fn conditions(&self) -> Conditions {
        Conditions {
            drum_spin: self.rpm * RPM,
            brake: self.brake * RPM,
            gravity: self.gravity,
            drag: self.drag,
            spin_drag: self.spin_drag,
            turned_over: self.turned_over,
            contact: ContactModel {
                restitution: self.restitution,
                wall_restitution: self.wall_restitution.unwrap_or(self.restitution),
                friction: self.friction,
                wall_friction: self.wall_friction,
                shear_stiffness: self.shear_stiffness,
            },
            accuracy: Accuracy {
                overlap: self.overlap.map(|per_cent| per_cent / 100.0),
                collision_steps: self.collision_steps.map(|steps| steps as u32),
            },
        }
    }
}
