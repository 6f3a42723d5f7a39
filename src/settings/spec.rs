//! What is known of a setting besides its value.

use super::slider::Slider;
use crate::validation::{Allowed, Range, TextKind};

/// What changing a setting does to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The run starts again.
    Restarts,
    /// The run goes on, and the change is recorded.
    Live,
    /// Nothing: the setting is about how the run is shown.
    View,
}

/// The description of a setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    /// Its public name.
    pub name: &'static str,
    /// What changing it does.
    pub effect: Effect,
    /// Its values.
    pub allowed: Allowed,
    /// Its slider, if it is a number.
    pub slider: Option<Slider>,
}

/// The values of a row of the table, and its slider.
pub type Kind = (Allowed, Option<Slider>);

pub const FLAG: Kind = (Allowed::Flag, None);

pub const fn real(min: f64, max: f64, unit: &'static str, slider: Slider) -> Kind {
    (Allowed::Number(Range::real(min, max, unit)), Some(slider))
}

pub const fn real_or_auto(min: f64, max: f64, unit: &'static str, slider: Slider) -> Kind {
    (Allowed::NumberOrAuto(Range::real(min, max, unit)), Some(slider))
}

pub const fn whole(min: f64, max: f64, slider: Slider) -> Kind {
    (Allowed::Number(Range::whole(min, max)), Some(slider))
}

pub const fn whole_or_auto(min: f64, max: f64, slider: Slider) -> Kind {
    (Allowed::NumberOrAuto(Range::whole(min, max)), Some(slider))
}

pub const fn text_of(kind: TextKind) -> Kind {
    (Allowed::Text(kind), None)
}

pub const fn one_of(names: &'static [&'static str]) -> Kind {
    (Allowed::Choice(names), None)
}
