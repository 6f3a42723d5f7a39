//! Objects from outside, whose fields may be named in any letter case.

use super::error::{BadInput, Subject};
use super::given::Given;
use crate::spelling::same_name;
use serde_json::{Map, Value};

/// The fields of what should be an object.
pub fn fields(given: &Value, subject: Subject) -> Result<&Map<String, Value>, BadInput> {
    match (given.as_object(), Given::from(given)) {
        (Some(fields), Given::Object) => Ok(fields),
        (_, given) => Err(BadInput::NotAnObject { subject, given }),
    }
}

/// An object that has none but known fields.
#[derive(Default)]
pub struct Object<'a>(Vec<(&'static str, &'a Value)>);

impl<'a> Object<'a> {
    /// Refuses what is no object, or has a field that is not among the `known` ones.
    pub fn read(given: &'a Value, subject: Subject, known: &[&'static str]) -> Result<Self, BadInput> {
        let field = |(name, value): (&String, &'a Value)| {
            let unknown = || BadInput::UnknownField { subject, name: name.clone(), known: known.to_vec() };
            Ok((*known.iter().find(|known| same_name(known, name)).ok_or_else(unknown)?, value))
        };
        fields(given, subject)?.iter().map(field).collect::<Result<_, _>>().map(Self)
    }

    /// As [`Object::read`], for the options of a call, which may be left out.
    pub fn options(given: &'a Value, known: &[&'static str]) -> Result<Self, BadInput> {
        if given.is_null() { Ok(Self::default()) } else { Self::read(given, Subject::Options, known) }
    }

    /// A field's value, which is null if it was left out.
    pub fn get(&self, name: &str) -> &'a Value {
        self.0.iter().rfind(|(known, _)| *known == name).map_or(&Value::Null, |(_, value)| value)
    }

    /// A field's value, unless it is null or was left out.
    pub fn given(&self, name: &str) -> Option<&'a Value> {
        Some(self.get(name)).filter(|value| !value.is_null())
    }
}
