//! Settings by their public names.

use crate::catalogue::Argument;
use crate::experiments::{PRESET_NAMES, PRESETS};
use crate::settings::{Effect, Key, Kind, Parameter, Spec};
use crate::spelling;
use crate::validation::Allowed;
use std::sync::LazyLock;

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

/// A link looks up each of its names here, so the list is made only once.
static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let mut all = vec![Setting::Preset];
    all.extend(Key::ALL.iter().copied().map(Setting::Common));
    for &parameter in PRESETS.iter().flat_map(|preset| preset.parameters) {
        if !all.iter().any(|setting| setting.name() == parameter.name) {
            all.push(Setting::Parameter(parameter));
        }
    }
    all
});

impl Setting {
    /// Every one, in the order in which they are written.
    pub fn all() -> Vec<Self> {
        ALL.clone()
    }

    /// Every public name.
    pub fn names() -> Vec<&'static str> {
        ALL.iter().copied().map(Self::name).collect()
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = spelling::trim(name);
        ALL.iter().copied().find(|setting| spelling::same_name(setting.name(), name))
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
        Self::Setting(setting.name().into())
    }
}
