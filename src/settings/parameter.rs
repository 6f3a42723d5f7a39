//! Settings that belong to one experiment, and are declared in its file.

use super::slider::Slider;
use super::spec::{Effect, Kind, Spec};
use crate::catalogue::Argument;
use crate::validation::{Allowed, Range};

/// A number that shapes one experiment's frame 0, such as a launch angle.
#[derive(Debug, PartialEq)]
pub struct Parameter {
    /// Its public name, which no other setting may have. Its label and meaning are the message `setting-<name>`.
    pub name: &'static str,
    /// Its value until it is set.
    pub default: f64,
    /// Its values.
    pub range: Range,
    /// Its slider.
    pub slider: Slider,
}

impl Parameter {
    /// Its name, effect and values.
    pub fn spec(&self) -> Spec {
        Spec::new(self.name, Effect::Restarts, Kind::sliding(Allowed::Number(self.range), self.slider))
    }
}

impl From<&Parameter> for Argument {
    fn from(parameter: &Parameter) -> Self {
        Self::Setting(parameter.name.into())
    }
}

/// The values of a preset's parameters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters(Vec<(&'static str, f64)>);

impl Parameters {
    /// These parameters, at their defaults.
    pub fn of(parameters: &[&Parameter]) -> Self {
        Self(parameters.iter().map(|parameter| (parameter.name, parameter.default)).collect())
    }

    /// A parameter's value, if it is one of these.
    pub fn find(&self, parameter: &Parameter) -> Option<f64> {
        self.0.iter().find(|(name, _)| *name == parameter.name).map(|&(_, value)| value)
    }

    /// A parameter's value.
    pub fn get(&self, parameter: &Parameter) -> f64 {
        self.find(parameter).unwrap_or(parameter.default)
    }

    /// Sets a parameter, if it is one of these.
    pub fn set(&mut self, parameter: &Parameter, value: f64) {
        if let Some(entry) = self.0.iter_mut().find(|(name, _)| *name == parameter.name) {
            entry.1 = value;
        }
    }
}
