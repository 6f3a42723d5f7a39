//! Reading values as people and programs give them: as themselves, or as typed text.

use super::allowed::Allowed;
use super::error::{BadInput, Subject};
use super::range::Range;
use super::texts::TextKind;
use super::value::Value;
use crate::{notation, spelling};

const NO: [&str; 4] = ["false", "0", "no", "off"];
const YES: [&str; 4] = ["true", "1", "yes", "on"];

impl Allowed {
    /// Checks a value for `field`, and gives it in its clean form: a number, a flag, or a name as we spell it.
    pub fn read(&self, field: &'static str, given: &Value) -> Result<Value, BadInput> {
        let among = |names: &[&'static str]| {
            names.iter().copied().find(|name| given.text().is_some_and(|typed| spelling::same_name(name, typed)))
        };
        let clean = match (self, given) {
            (Self::NumberOrAuto(_), _) if among(&["auto"]).is_some() => Some("auto".into()),
            (Self::Number(range) | Self::NumberOrAuto(range), _) => number(range, field, given)?.map(Value::from),
            (Self::Choice(names), _) => among(names).map(Value::from),
            (Self::Text(kind), Value::Text(_) | Value::Number(_)) => kind.clean(&given.typed()).map(Value::from),
            (Self::Text(_), _) => None,
            (Self::Flag, Value::Flag(flag)) => Some((*flag).into()),
            (Self::Flag, _) => among(&YES).map(|_| true).or(among(&NO).map(|_| false)).map(Value::from),
        };
        clean.ok_or_else(|| self.refuse(field, given))
    }

    /// The refusal of a value for `field`.
    pub fn refuse(&self, field: &'static str, given: &Value) -> BadInput {
        BadInput::NotAllowed { field, allowed: *self, given: given.abridged() }
    }
}

impl Range {
    /// Reads a number for `field`. As text it may carry its unit.
    pub fn read(&self, field: &'static str, given: &Value) -> Result<f64, BadInput> {
        number(self, field, given)?.ok_or_else(|| Allowed::Number(*self).refuse(field, given))
    }

    /// As [`Range::read`], for a field that may be left out.
    pub fn read_or(&self, field: &'static str, given: &Value, default: f64) -> Result<f64, BadInput> {
        self.read(field, given.given().unwrap_or(&default.into()))
    }
}

impl TextKind {
    /// Reads a text for `field`. One that is left out is empty.
    pub fn read(self, field: &'static str, given: &Value) -> Result<String, BadInput> {
        if given.given().is_none() || given.text() == Some("") {
            return Ok(String::new());
        }
        Allowed::Text(self).read(field, given).map(|clean| clean.typed())
    }
}

/// The number in `range` that was given, if there is one.
fn number(range: &Range, field: &'static str, given: &Value) -> Result<Option<f64>, BadInput> {
    let readings = match given {
        Value::Number(number) => [Some(*number), None],
        Value::Text(typed) => {
            let typed = notation::plain(typed);
            let [decimal, thousands] =
                notation::readings(typed.strip_suffix(&notation::plain(range.unit)).unwrap_or(&typed));
            [decimal, thousands.filter(|_| range.whole)]
        }
        _ => [None; 2],
    };
    let in_range = |number: &f64| range.contains(*number);
    match [readings[0].filter(in_range), readings[1].filter(in_range)] {
        [Some(small), Some(large)] => {
            Err(BadInput::Ambiguous { field, readings: [small, large], given: given.clone() })
        }
        // "60,000" is a count past the limit, not 60. Adding zero turns -0 into 0.
        [Some(number), None] if readings[1].is_none() => Ok(Some(number + 0.0)),
        [_, thousands] => Ok(thousands),
    }
}

impl Value {
    /// The fields of an object.
    pub fn fields(&self, subject: Subject) -> Result<&[(String, Value)], BadInput> {
        match self {
            Self::Fields(fields) => Ok(fields),
            _ => Err(BadInput::NotAnObject { subject, given: self.abridged() }),
        }
    }

    /// The values of the fields called `names`, in any letter case. Any other field is refused.
    pub fn pick<const N: usize>(&self, subject: Subject, names: [&'static str; N]) -> Result<[&Value; N], BadInput> {
        let mut picked = [&Self::Nothing; N];
        self.pick_into(subject, &names, &mut picked).map(|()| picked)
    }

    /// As [`Value::pick`], for an object that may be left out.
    pub fn options<const N: usize>(&self, subject: Subject, names: [&'static str; N]) -> Result<[&Value; N], BadInput> {
        self.given().map_or(Ok([&Self::Nothing; N]), |given| given.pick(subject, names))
    }

    fn pick_into<'a>(
        &'a self,
        subject: Subject,
        names: &[&'static str],
        picked: &mut [&'a Value],
    ) -> Result<(), BadInput> {
        for (name, value) in self.fields(subject)? {
            let index = names.iter().position(|known| spelling::same_name(known, name));
            let unknown = || BadInput::UnknownField { subject, name: name.clone(), known: names.to_vec() };
            picked[index.ok_or_else(unknown)?] = value;
        }
        Ok(())
    }
}
