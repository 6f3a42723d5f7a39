//! An input: what can be varied from one run of a scene to the next.

use super::setting::Setting;
use crate::catalogue::{Argument, Message};
use crate::layout::PartValue;
use crate::notation::ScreenUnit;
use crate::settings::{Effect, Key};
use crate::validation::{Allowed, BadInput, FieldName, Range, Scalar, Subject};
use serde_json::Value;

/// A setting, or a value of one part.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Input {
    Setting(Setting),
    Part(PartValue),
}

/// Some inputs, each with a value that has been checked.
pub type InputValues = Vec<(Input, Scalar)>;

impl Input {
    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        PartValue::named(name).map(Self::Part).or_else(|| Setting::named(name).map(Self::Setting))
    }

    /// As [`Input::named`], with a refusal that lists the names that there are.
    pub fn read_name(name: &str) -> Result<Self, BadInput> {
        Self::named(name).ok_or_else(|| match PartValue::known_beside(name).zip(name.split_once('.')) {
            Some((known, (_, value))) => {
                BadInput::UnknownField { subject: Subject::PartValues, name: value.into(), known: known.into() }
            }
            None => BadInput::UnknownField { subject: Subject::Settings, name: name.into(), known: Setting::names() },
        })
    }

    /// Its public name.
    pub fn name(self) -> String {
        match self {
            Self::Setting(setting) => setting.name().into(),
            Self::Part(part) => part.name(),
        }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::Setting(setting) => setting.spec().label(),
            Self::Part(part) => part.label(),
        }
    }

    /// What changing it does to a run.
    pub fn effect(self) -> Effect {
        if let Self::Setting(setting) = self { setting.spec().effect } else { Effect::Restarts }
    }

    /// Whether it says how many balls there are or how large, so that they are laid out afresh when it changes.
    pub fn lays_out_afresh(self) -> bool {
        matches!(self, Self::Setting(Setting::Common(Key::Balls | Key::BallRadius | Key::SizeSpread)))
    }

    /// What it may be in some scene.
    pub fn allowed(self) -> Allowed {
        match self {
            Self::Setting(setting) => setting.spec().allowed,
            Self::Part(part) => Allowed::Number(part.widest_range()),
        }
    }

    /// The symbol of its unit, or nothing.
    pub fn unit(self) -> &'static str {
        self.allowed().range().map_or("", |range| range.unit)
    }

    /// What a refusal calls it.
    pub fn field_name(self) -> FieldName {
        match self {
            Self::Setting(setting) => FieldName::Setting(setting.name()),
            Self::Part(part) => FieldName::Renamed(part.label(), part.name()),
        }
    }

    /// Checks a value against what it may be in some scene.
    pub fn read(self, given: &Value) -> Result<Scalar, BadInput> {
        self.allowed().read(self.field_name(), given)
    }

    /// One of its values, as the screen has it.
    pub fn to_screen(self, value: Scalar) -> Scalar {
        value.in_unit(ScreenUnit::of(self.unit()))
    }

    /// Checks a value that was given on the screen, and gives it in the unit that programs have. It must be `within` a
    /// range, if there is one.
    pub fn read_from_screen(self, given: &Value, within: Option<Range>) -> Result<Scalar, BadInput> {
        match (self, within) {
            (Self::Setting(setting), None) => setting.spec().read_from_screen(given),
            (Self::Part(part), None) => self.read_from_screen(given, Some(part.widest_range())),
            (_, Some(range)) => Ok(range.read_from_screen(self.field_name(), given)?.into()),
        }
    }
}

impl From<Setting> for Input {
    fn from(setting: Setting) -> Self {
        Self::Setting(setting)
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Setting(Setting::Common(key))
    }
}

impl From<Input> for Argument {
    fn from(input: Input) -> Self {
        (&input.field_name()).into()
    }
}
