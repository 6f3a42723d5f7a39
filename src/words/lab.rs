//! The lab's fields and timeline.

use super::input::allowed;
use super::settings::wording;
use crate::notation::{fixed, grouped, significant};
use crate::physics::AccuracyInForce;
use crate::scene::Setting;

/// What a field is for, and what it takes.
pub fn field_help(setting: Setting) -> String {
    let (help, values) = (wording(setting).help, setting.spec().allowed);
    if values.range().is_some() { format!("{help} It takes {}.", allowed(&values)) } else { help.into() }
}

/// The name of a setting's slider, for a screen reader.
pub fn slider(setting: Setting) -> String {
    format!("{} slider", wording(setting).label)
}

/// Where the timeline stands.
pub fn position(frame: u64, latest: u64) -> String {
    format!("Frame {} of {}", grouped(frame), grouped(latest))
}

/// The speed of a drum that is being braked.
pub fn braking(rpm: f64) -> String {
    format!("The drum is at {} rpm.", fixed(rpm, 1))
}

/// What stands in place of a prediction that is hidden.
pub const HIDDEN: &str = "?";

/// The title of a scene that was built, and has none.
pub const UNTITLED: &str = "Your own scene";

/// The accuracy that the run has, whether it was set or left to auto.
pub fn accuracy(accuracy: &AccuracyInForce) -> String {
    format!(
        "In force: overlap under {} %, {} steps in a collision, {} steps in a frame, {} precision.",
        significant(100.0 * accuracy.overlap, 2),
        significant(accuracy.collision_steps, 2),
        grouped(accuracy.frame_steps.round() as u64),
        if accuracy.is_double_precision { "double" } else { "single" },
    )
}

/// That a setting has taken the place of balls that were placed by hand.
pub const LAID_OUT_AFRESH: &str = "That setting has replaced the balls that you placed. Undo brings them back.";
