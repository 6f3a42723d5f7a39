//! What is known of a setting besides its value.

use super::slider::Slider;
use crate::catalogue::Message;
use crate::notation::{ScreenUnit, round_down};
use crate::physics::World;
use crate::spelling;
use crate::validation::{Allowed, BadInput, FieldName, Range, Scalar, TextKind};
use serde_json::Value;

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
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// Its public name.
    pub name: &'static str,
    /// What changing it does.
    pub effect: Effect,
    /// Its values.
    pub allowed: Allowed,
    /// Its slider, if it is a number, in the unit that the screen has it in.
    pub slider: Option<Slider>,
    /// Reads from a world what `auto` comes to, which is where the slider then stands.
    pub in_force: Option<fn(&World) -> f64>,
}

impl Spec {
    /// The description of a setting whose values are of a `kind`.
    pub const fn new(name: &'static str, effect: Effect, Kind { allowed, slider, in_force }: Kind) -> Self {
        Self { name, effect, allowed, slider, in_force }
    }

    /// Checks a value for it, and gives that in its clean form.
    pub fn read(&self, given: &Value) -> Result<Scalar, BadInput> {
        self.allowed.read(FieldName::Setting(self.name), given)
    }

    /// The unit that the screen has it in.
    pub fn screen_unit(&self) -> ScreenUnit {
        ScreenUnit::of(self.unit())
    }

    /// Its description with its range in that unit.
    pub fn on_screen(&self) -> Self {
        let unit = self.screen_unit();
        let Some(Range { min, max, .. }) = self.allowed.range().filter(|_| unit.is_converted()) else { return *self };
        let [min, max] = [min, max].map(|end| round_down(end * unit.factor));
        Self { allowed: Allowed::Number(Range::real(min, max, unit.symbol)), ..*self }
    }

    /// As [`Spec::read`], for a value that was given on the screen. An emptied field is `auto`, if that is allowed.
    pub fn read_from_screen(&self, given: &Value) -> Result<Scalar, BadInput> {
        let is_emptied = given.as_str().is_some_and(|typed| spelling::trim(typed).is_empty());
        if is_emptied && matches!(self.allowed, Allowed::NumberOrAuto(_)) {
            return Ok("auto".into());
        }
        let clean = self.on_screen().read(given)?;
        Ok(clean.number().map_or(clean, |number| (number / self.screen_unit().factor).into()))
    }

    /// One of its values, as the screen has it.
    pub fn to_screen(&self, value: Scalar) -> Scalar {
        value.in_unit(self.screen_unit())
    }

    /// Its name in the lab.
    pub fn label(&self) -> Message {
        Message::setting_label(self.name)
    }

    /// What it means.
    pub fn help(&self) -> Message {
        Message::unchecked(format!("setting-{}.help", self.name))
    }

    /// The symbol of its unit, or nothing.
    pub fn unit(&self) -> &'static str {
        self.allowed.range().map_or("", |range| range.unit)
    }
}

/// The values of a setting, and how they are offered.
#[derive(Clone, Copy)]
pub struct Kind {
    allowed: Allowed,
    slider: Option<Slider>,
    in_force: Option<fn(&World) -> f64>,
}

impl Kind {
    /// These values, with no slider.
    pub const fn of(allowed: Allowed) -> Self {
        Self { allowed, slider: None, in_force: None }
    }

    pub(super) const fn sliding(allowed: Allowed, slider: Slider) -> Self {
        Self { slider: Some(slider), ..Self::of(allowed) }
    }

    pub(super) const fn auto_is(self, in_force: fn(&World) -> f64) -> Self {
        Self { in_force: Some(in_force), ..self }
    }
}

pub const FLAG: Kind = Kind::of(Allowed::Flag);

/// A number that has no field in the lab.
pub const fn number(range: Range) -> Kind {
    Kind::of(Allowed::Number(range))
}

pub const fn real(min: f64, max: f64, unit: &'static str, slider: Slider) -> Kind {
    Kind::sliding(Allowed::Number(Range::real(min, max, unit)), slider)
}

pub const fn real_or_auto(min: f64, max: f64, unit: &'static str, slider: Slider) -> Kind {
    Kind::sliding(Allowed::NumberOrAuto(Range::real(min, max, unit)), slider)
}

pub const fn whole(min: f64, max: f64, slider: Slider) -> Kind {
    Kind::sliding(Allowed::Number(Range::whole(min, max)), slider)
}

pub const fn whole_or_auto(min: f64, max: f64, slider: Slider) -> Kind {
    Kind::sliding(Allowed::NumberOrAuto(Range::whole(min, max)), slider)
}

pub const fn text_of(kind: TextKind) -> Kind {
    Kind::of(Allowed::Text(kind))
}

pub const fn one_of(names: &'static [&'static str]) -> Kind {
    Kind::of(Allowed::Choice(names))
}
