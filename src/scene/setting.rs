//! Settings by their public names.

use crate::catalogue::Argument;
use crate::experiments::{PRESET_NAMES, PRESETS};
use crate::settings::{Effect, Key, Kind, Parameter, Spec};
use crate::spelling;
use crate::validation::Allowed;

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
