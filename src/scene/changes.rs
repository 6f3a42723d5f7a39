//! Settings by their public names, and a set of changes to them.

use crate::catalogue::Argument;
use crate::experiments::{PRESET_NAMES, PRESETS, Preset};
use crate::settings::{Change, Effect, Key, Kind, Parameter, Spec};
use crate::validation::{self, Allowed, BadInput, FieldName, Given, Subject, TextKind};
use crate::{quantities, spelling};
use serde_json::Value;

/// Anything that can be set by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// `preset`, which gives all the others their base values.
    Preset,
    /// A row of the table of settings.
    Common(Key),
    /// A setting of one preset's own.
    Parameter(&'static Parameter),
}

impl Setting {
    /// Every one, in the order in which they are written.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Preset];
        all.extend(Key::ALL.iter().copied().map(Self::Common));
        for &parameter in PRESETS.iter().flat_map(|preset| preset.parameters) {
            if !all.iter().any(|setting| setting.name() == parameter.name) {
                all.push(Self::Parameter(parameter));
            }
        }
        all
    }

    /// Every public name.
    pub fn names() -> Vec<&'static str> {
        Self::all().into_iter().map(Self::name).collect()
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|setting| spelling::same_name(setting.name(), name))
    }

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Its name, effect and values.
    pub fn spec(self) -> Spec {
        match self {
            Self::Preset => Spec::new("preset", Effect::Restarts, Kind::of(Allowed::Choice(PRESET_NAMES))),
            Self::Common(key) => *key.spec(),
            Self::Parameter(parameter) => parameter.spec(),
        }
    }
}

impl From<Setting> for Argument {
    fn from(setting: Setting) -> Self {
        Self::Setting(setting.name())
    }
}

/// Checked values for some settings. They are made all together or not at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// A preset. If it is a new one it comes first, and resets all but the view.
    pub preset: Option<&'static Preset>,
    /// Values for rows of the table.
    pub common: Vec<Change>,
    /// Values for a preset's own settings.
    pub parameters: Vec<(&'static Parameter, f64)>,
}

impl Changes {
    /// Checks an object of settings by name. An unknown name is refused.
    pub fn read(given: &Value) -> Result<Self, BadInput> {
        let mut changes = Self::default();
        for (name, value) in validation::fields(given, Subject::Settings)? {
            let unknown = || {
                let known = Setting::names();
                BadInput::UnknownField { subject: Subject::Settings, name: name.clone(), known }
            };
            changes.add(Setting::named(name).ok_or_else(unknown)?, value)?;
        }
        Ok(changes)
    }

    /// Checks a value for one setting.
    pub fn of(setting: Setting, given: &Value) -> Result<Self, BadInput> {
        let mut changes = Self::default();
        changes.add(setting, given).map(|()| changes)
    }

    /// Checks one more value, and adds it.
    pub fn add(&mut self, setting: Setting, given: &Value) -> Result<(), BadInput> {
        match setting {
            Setting::Preset => {
                let name = setting.spec().read(given)?;
                self.preset = PRESETS.iter().copied().find(|preset| name.text() == Some(preset.name));
            }
            Setting::Common(key) => {
                let change = key.read(given)?;
                if key.spec().allowed == Allowed::Text(TextKind::Quantities) {
                    quantities::check_names(&Given::from(given).as_text().unwrap_or_default())?;
                }
                self.common.push(change);
            }
            Setting::Parameter(parameter) => {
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
