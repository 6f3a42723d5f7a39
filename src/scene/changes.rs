//! Settings by their public names, and a set of changes to them.

use crate::experiments::{PRESET_NAMES, PRESETS, Preset};
use crate::input::{Allowed, BadInput, Subject, Value};
use crate::settings::{Change, Effect, Key, Spec};
use crate::text;

/// Anything that can be set by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// `preset`, which gives all the others their base values.
    Preset,
    /// A row of the table of settings.
    Common(Key),
}

impl Setting {
    /// Every one, in the order in which they are written.
    pub fn all() -> Vec<Self> {
        [Self::Preset].into_iter().chain(Key::ALL.iter().copied().map(Self::Common)).collect()
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|setting| text::same_name(setting.name(), name))
    }

    /// Its public name.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Its name, effect and values.
    pub fn spec(self) -> Spec {
        match self {
            Self::Preset => {
                Spec { name: "preset", effect: Effect::Restarts, allowed: Allowed::Choice(PRESET_NAMES), slider: None }
            }
            Self::Common(key) => *key.spec(),
        }
    }
}

/// Checked values for some settings. They are made all together or not at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// A preset. If it is a new one it comes first, and resets all but the view.
    pub preset: Option<&'static Preset>,
    /// Values for rows of the table.
    pub common: Vec<Change>,
}

impl Changes {
    /// Checks an object of settings by name. An unknown name is refused.
    pub fn read(given: &Value) -> Result<Self, BadInput> {
        let mut changes = Self::default();
        for (name, value) in given.fields(Subject::Settings)? {
            let unknown = || {
                let known = Setting::all().into_iter().map(Setting::name).collect();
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
                let name = setting.spec().allowed.read(setting.name(), given)?;
                self.preset = PRESETS.iter().copied().find(|preset| name.text() == Some(preset.name));
            }
            Setting::Common(key) => self.common.push(key.read(given)?),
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
