//! Reading values as people and programs give them: as themselves, or as typed text.

use super::allowed::Allowed;
use super::error::{BadInput, FieldName};
use super::given::Given;
use super::range::Range;
use super::scalar::Scalar;
use super::texts::TextKind;
use crate::notation::ScreenUnit;
use crate::{notation, spelling};
use serde_json::Value;

/// The most characters in a typed number and its unit. A pupil's longest answer has as many.
const LONGEST_NUMBER: usize = TextKind::Answer.most();

const NO: [&str; 4] = ["false", "0", "no", "off"];
const YES: [&str; 4] = ["true", "1", "yes", "on"];

impl Allowed {
    /// Checks a value for `field`, and gives it in its clean form: a number, a flag, or a name as we spell it.
    pub fn read(&self, field: impl Into<FieldName>, given: &Value) -> Result<Scalar, BadInput> {
        let field = field.into();
        let among = |names: &[&'static str]| {
            names.iter().copied().find(|name| given.as_str().is_some_and(|typed| spelling::same_name(name, typed)))
        };
        let clean = match (self, given) {
            (Self::NumberOrAuto(_), _) if among(&["auto"]).is_some() => Some("auto".into()),
            (Self::Number(range) | Self::NumberOrAuto(range), _) => number(range, &field, given)?.map(Scalar::from),
            (Self::Choice(names), _) => among(names).map(Scalar::from),
            (Self::Text(kind), _) => {
                let clean = Given::from(given).as_text().map(|typed| kind.clean(&typed)).transpose();
                clean.map_err(|fault| self.refuse(field.clone(), &fault.into()))?.map(Scalar::Text)
            }
            (Self::Flag, Value::Bool(flag)) => Some((*flag).into()),
            (Self::Flag, _) => among(&YES).map(|_| true).or(among(&NO).map(|_| false)).map(Scalar::from),
        };
        clean.ok_or_else(|| self.refuse(field, given))
    }

    /// The refusal of a value for `field`.
    pub fn refuse(&self, field: impl Into<FieldName>, given: &Value) -> BadInput {
        BadInput::NotAllowed { field: Box::new(field.into()), allowed: *self, given: given.into() }
    }

    /// Reads a flag for `field`. One that is left out is false.
    pub fn read_flag(field: &'static str, given: &Value) -> Result<bool, BadInput> {
        Ok(!given.is_null() && Self::Flag.read(field, given)? == Scalar::Flag(true))
    }
}

impl Range {
    /// Reads a number for `field`. As text it may carry its unit.
    pub fn read(&self, field: impl Into<FieldName>, given: &Value) -> Result<f64, BadInput> {
        let field = field.into();
        number(self, &field, given)?.ok_or_else(|| Allowed::Number(*self).refuse(field, given))
    }

    /// As [`Range::read`], for a number that was typed in the unit that the screen has.
    pub fn read_from_screen(&self, field: FieldName, given: &Value) -> Result<f64, BadInput> {
        let number = self.on_screen().read(field, given)? / ScreenUnit::of(self.unit).factor;
        // An end that was rounded for the screen stands for the end itself.
        Ok(number.clamp(self.min, self.max))
    }

    /// As [`Range::read`], for a field that may be left out.
    pub fn read_or(&self, field: &'static str, given: &Value, default: f64) -> Result<f64, BadInput> {
        if given.is_null() { self.read(field, &default.into()) } else { self.read(field, given) }
    }
}

impl TextKind {
    /// Reads a text for `field`. One that is left out is empty.
    pub fn read(self, field: &'static str, given: &Value) -> Result<String, BadInput> {
        if given.is_null() || given == "" {
            return Ok(String::new());
        }
        Allowed::Text(self).read(field, given).map(|clean| clean.to_string())
    }
}

/// The number in `range` that was given, if there is one.
fn number(range: &Range, field: &FieldName, given: &Value) -> Result<Option<f64>, BadInput> {
    let (decimal, thousands) = match given {
        Value::String(typed) if spelling::trim(typed).chars().nth(LONGEST_NUMBER).is_some() => (None, None),
        Value::String(typed) => {
            let (digits, divisor) = notation::without_unit(typed, range.unit);
            let [decimal, thousands] = notation::readings(&digits).map(|reading| Some(reading? / divisor));
            (decimal, thousands.filter(|_| range.whole || notation::has_a_comma(typed)))
        }
        _ => (given.as_f64(), None),
    };
    let in_range = |number: &f64| range.contains(*number);
    // Few people write 1 kg as "1,000", so that may be a thousand even where a thousand is too much.
    let may_be_meant = |number: &f64| in_range(number) || !range.unit.is_empty() && number % 1000.0 == 0.0;
    match (decimal.filter(in_range), thousands.filter(may_be_meant)) {
        (Some(small), Some(large)) => {
            Err(BadInput::Ambiguous { field: field.clone().into(), readings: [small, large], given: given.into() })
        }
        // "60,000" is a count past the limit, not 60. Adding zero turns -0 into 0.
        (Some(number), None) if thousands.is_none() || !range.whole => Ok(Some(number + 0.0)),
        (_, thousands) => Ok(thousands.filter(in_range)),
    }
}
