//! A set of changes to settings and to the values of parts.

use super::input::Input;
use super::setting::Setting;
use crate::experiments::{PRESETS, Preset};
use crate::layout::PartValue;
use crate::quantities;
use crate::settings::{Change, Effect, Parameter};
use crate::validation::{self, Allowed, BadInput, FieldName, Given, Subject, TextKind};
use serde_json::Value;

/// Checked values for some settings. They are made all together or not at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// A preset. If it is a new one it comes first, and resets all but the view.
    pub preset: Option<&'static Preset>,
    /// Values for rows of the table.
    pub common: Vec<Change>,
    /// Values for a preset's own settings.
    pub parameters: Vec<(&'static Parameter, f64)>,
    /// Values for parts, as they were given. Their ranges go with the scene, which checks them.
    pub parts: Vec<(PartValue, Value)>,
}

impl Changes {
    /// Checks an object of settings by name. An unknown name is refused.
    pub fn read(given: &Value) -> Result<Self, BadInput> {
        let mut changes = Self::default();
        for (name, value) in validation::fields(given, Subject::Settings)? {
            changes.add(Input::read_name(name)?, value)?;
        }
        Ok(changes)
    }

    /// Checks a value for one input.
    pub fn of(input: impl Into<Input>, given: &Value) -> Result<Self, BadInput> {
        let mut changes = Self::default();
        changes.add(input, given).map(|()| changes)
    }

    /// Checks one more value, and adds it.
    pub fn add(&mut self, input: impl Into<Input>, given: &Value) -> Result<(), BadInput> {
        match input.into() {
            Input::Part(part) => self.parts.push((part, given.clone())),
            Input::Setting(Setting::Preset) => {
                let name = Setting::Preset.spec().read(given)?;
                self.preset = PRESETS.iter().copied().find(|preset| name.text() == Some(preset.name));
            }
            Input::Setting(Setting::Common(key)) => {
                let change = key.read(given)?;
                if key.spec().allowed == Allowed::Text(TextKind::Quantities) {
                    quantities::check_names(&Given::from(given).as_text().unwrap_or_default())?;
                }
                self.common.push(change);
            }
            Input::Setting(Setting::Parameter(parameter)) => {
                self.parameters.push((parameter, parameter.range.read(FieldName::Setting(parameter.name), given)?))
            }
        }
        Ok(())
    }

    /// Refuses a parameter that neither the `present` preset nor the new one has. The present one's are
    /// let through so that `settings()` can be given back with another preset.
    pub fn check_parameters(&self, present: &Preset) -> Result<(), BadInput> {
        for (parameter, _) in &self.parameters {
            let has_it = |preset: &Preset| preset.parameters.contains(parameter);
            if let Some(owner) = PRESETS.iter().find(|preset| has_it(preset))
                && !(has_it(present) || self.preset.is_some_and(has_it))
            {
                return Err(BadInput::OtherPreset { setting: parameter.name, preset: owner.name });
            }
        }
        Ok(())
    }

    /// Those that are about the view.
    pub fn of_the_view(&self) -> Vec<Change> {
        self.common.iter().filter(|change| change.key().spec().effect == Effect::View).cloned().collect()
    }
}

impl From<Change> for Changes {
    fn from(change: Change) -> Self {
        Self { common: vec![change], ..Self::default() }
    }
}
