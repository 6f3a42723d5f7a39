//! The numbers that a field allows, and reading one from what was given.

use crate::Checked;
use crate::text;
use crate::value::Value;

/// The numbers from `min` to `max`.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// The least allowed.
    pub min: f64,
    /// The greatest allowed.
    pub max: f64,
    /// Whether only whole numbers are allowed.
    pub whole: bool,
    /// The unit's symbol, or nothing.
    pub unit: &'static str,
}

impl Range {
    /// Any number in a range.
    pub const fn real(min: f64, max: f64, unit: &'static str) -> Self {
        Self { min, max, whole: false, unit }
    }

    /// The whole numbers in a range.
    pub const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true, unit: "" }
    }

    /// Such as "a number from 0 to 100 m/s²".
    pub fn describe(&self) -> String {
        let kind = if self.whole { "a whole number" } else { "a number" };
        format!("{kind} from {} to {} {}", text::exact(self.min), text::exact(self.max), self.unit).trim_end().into()
    }

    /// Reads the field called `name`, given as a number or as typed text, with or without its unit.
    pub fn read(&self, name: &str, given: &Value) -> Checked<f64> {
        self.read_or(name, given, "")
    }

    /// As `read`, for a field that also allows `alternative`, such as ", or auto".
    pub fn read_or(&self, name: &str, given: &Value, alternative: &str) -> Checked<f64> {
        let readings = match given {
            Value::Number(number) => [Some(*number), None],
            Value::Text(typed) => {
                let typed = text::trim(typed);
                let [decimal, thousands] = text::readings(typed.strip_suffix(self.unit).unwrap_or(typed));
                [decimal, thousands.filter(|_| self.whole)]
            }
            _ => [None; 2],
        };
        let allowed = |number: &f64| (self.min..=self.max).contains(number) && (!self.whole || number.fract() == 0.0);
        match readings.map(|reading| reading.filter(allowed)) {
            [Some(small), Some(large)] => Err(format!(
                "{name} {} could mean {} or {}. Write it without a separator.",
                given.describe(),
                text::exact(small),
                text::exact(large)
            )),
            // "60,000" is a count past the limit, not 60.
            [Some(number), None] if readings[1].is_none() => Ok(number + 0.0),
            [None, Some(number)] => Ok(number),
            _ => Err(format!("{name} must be {}{alternative}, not {}.", self.describe(), given.describe())),
        }
    }
}
