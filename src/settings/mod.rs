//! The settings: one flat set of names, the same in a URL, a call, a scene file and the panel.

mod presets;
mod range;
mod table;

pub use presets::Preset;
pub use range::Range;
pub use table::{Effect, Key, Kind, MOST_BALLS, SPECS, Slider, Spec};

use crate::Checked;
use crate::physics::{Conditions, ContactModel};
use crate::text;
use crate::value::Value;
use std::f64::consts::TAU;

/// A setting and a value within its range. `None` is `auto`.
pub type Change = (Key, Option<f64>);

/// One turn a minute, in rad/s.
pub const RPM: f64 = TAU / 60.0;

impl Key {
    /// This setting's row of the table.
    pub fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        SPECS.iter().find(|spec| text::same_name(spec.name, name)).map(|spec| spec.key)
    }

    /// Checks a value for this setting, given as itself or as typed text.
    pub fn read(self, given: &Value) -> Checked<Change> {
        let spec = self.spec();
        let word = if let Value::Text(typed) = given { typed } else { "" };
        let among = |words: &[&str]| words.iter().position(|known| text::same_name(known, word));
        let index = match (spec.kind, given) {
            (Kind::Number(..), _) if spec.default.is_none() && among(&["auto"]).is_some() => return Ok((self, None)),
            (Kind::Number(range, _), _) => {
                let alternative = if spec.default.is_none() { ", or auto" } else { "" };
                return Ok((self, Some(range.read_or(spec.name, given, alternative)?)));
            }
            (Kind::Choice(names), _) => among(names),
            (Kind::Flag, Value::Flag(flag)) => Some(usize::from(*flag)),
            (Kind::Flag, _) => among(&["false", "true", "0", "1", "no", "yes", "off", "on"]).map(|index| index % 2),
        };
        let refusal = || format!("{} must be {}, not {}.", spec.name, spec.allowed(), given.describe());
        Ok((self, Some(index.ok_or_else(refusal)? as f64)))
    }
}

impl Spec {
    /// The allowed values, in words.
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number(range, _) if self.default.is_none() => format!("{}, or auto", range.describe()),
            Kind::Number(range, _) => range.describe(),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::Flag => "true or false".into(),
        }
    }
}

/// Checks an object of settings by name. An unknown name is refused.
pub fn read_changes(given: &Value) -> Checked<Vec<Change>> {
    let read = |(name, value): &(String, Value)| {
        let unknown = || {
            let names: Vec<&str> = SPECS.iter().map(|spec| spec.name).collect();
            format!("There is no setting {}. The settings are {}.", text::quote(name), names.join(", "))
        };
        Key::named(name).ok_or_else(unknown)?.read(value)
    };
    given.fields("The settings")?.iter().map(read).collect()
}

/// A value for every setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings([Option<f64>; table::COUNT]);

impl Default for Settings {
    fn default() -> Self {
        Self(std::array::from_fn(|index| SPECS[index].default))
    }
}

impl Settings {
    /// A preset's values.
    pub fn of(preset: Preset) -> Self {
        let mut settings = Self::default();
        settings.set((Key::Preset, Some(f64::from(preset as u8))));
        preset.values().for_each(|&(key, value)| settings.set((key, Some(value))));
        settings
    }

    /// These settings after those of `changes` that are not about the view. A new preset comes
    /// first, and resets the rest.
    pub fn changed(&self, changes: &[Change]) -> Self {
        let mut settings = self.clone();
        let apply = |settings: &mut Self| {
            changes
                .iter()
                .filter(|(key, _)| key.spec().effect != Effect::View)
                .for_each(|&change| settings.set(change));
        };
        apply(&mut settings);
        if settings.preset() != self.preset() {
            settings = Self::of(settings.preset());
            apply(&mut settings);
        }
        settings
    }

    /// Sets one value.
    pub fn set(&mut self, (key, value): Change) {
        self.0[key as usize] = value;
    }

    /// A value, or `None` for `auto`.
    pub fn get(&self, key: Key) -> Option<f64> {
        self.0[key as usize]
    }

    /// The value of a setting that cannot be `auto`.
    pub fn number(&self, key: Key) -> f64 {
        self.get(key).unwrap_or(0.0)
    }

    /// The value of a flag.
    pub fn is_on(&self, key: Key) -> bool {
        self.number(key) != 0.0
    }

    /// The name of a choice.
    pub fn choice(&self, key: Key) -> &'static str {
        if let Kind::Choice(names) = key.spec().kind { names[self.number(key) as usize] } else { "" }
    }

    /// The preset.
    pub fn preset(&self) -> Preset {
        Preset::ALL[self.number(Key::Preset) as usize]
    }

    /// How many balls.
    pub fn count(&self) -> usize {
        self.number(Key::Balls) as usize
    }

    /// Whether a setting with this effect has another value in `other`.
    pub fn differs(&self, other: &Self, effect: Effect) -> bool {
        SPECS.iter().any(|spec| spec.effect == effect && self.get(spec.key) != other.get(spec.key))
    }

    /// A value in its public form.
    pub fn value(&self, key: Key) -> Value {
        match key.spec().kind {
            Kind::Number(..) => self.get(key).map_or("auto".into(), Value::Number),
            Kind::Choice(_) => self.choice(key).into(),
            Kind::Flag => Value::Flag(self.is_on(key)),
        }
    }

    /// A value as text that reads back exactly.
    pub fn text(&self, key: Key) -> String {
        match self.value(key) {
            Value::Text(name) => name,
            value => value.describe(),
        }
    }

    /// The live settings, as the physics takes them.
    pub fn conditions(&self) -> Conditions {
        let restitution = self.number(Key::Restitution);
        Conditions {
            drum_spin: self.number(Key::Rpm) * RPM,
            brake: self.number(Key::Brake) * RPM,
            gravity: self.number(Key::Gravity),
            contact: ContactModel {
                restitution,
                wall_restitution: self.get(Key::WallRestitution).unwrap_or(restitution),
                friction: self.number(Key::Friction),
            },
            drag: self.number(Key::Drag),
            spin_drag: self.number(Key::SpinDrag),
            ..Conditions::default()
        }
    }
}

/// The settings that shape a run, which are those that scenes and links hold.
pub fn of_the_run() -> impl Iterator<Item = &'static Spec> {
    SPECS.iter().filter(|spec| spec.effect != Effect::View)
}
