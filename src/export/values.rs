//! The values of a sweep, as a list or as people type them: `1, 2, 5`, `0,2; 0,4` or `0 to 1 by 0.25`.

use super::error::BadExport;
use super::limits::MOST_RUNS;
use crate::settings::Spec;
use crate::validation::{FieldName, Range};
use crate::{notation, spelling};
use serde_json::Value;

/// A range that names no step has this many.
const USUAL_STEPS: f64 = 4.0;

/// Splits what was given into values, which are still to be checked.
pub fn read(spec: &Spec, given: &Value) -> Result<Vec<Value>, BadExport> {
    let (typed, range) =
        (given.as_str().map_or("", spelling::trim), spec.allowed.range().unwrap_or(Range::whole(0.0, 0.0)));
    let separator = if typed.contains(';') {
        ';'
    } else if typed.contains(' ') {
        ' '
    } else {
        ','
    };
    let mut values = given.as_array().cloned().unwrap_or_default();
    for word in typed.split(separator).map(spelling::trim).filter(|word| !(word.is_empty() || *word == range.unit)) {
        values.push(word.strip_suffix(',').unwrap_or(word).into());
    }
    let is = |value: &Value, word| value.as_str().is_some_and(|typed| spelling::same_name(word, typed));
    let (from, to, step) = match &values[..] {
        [from, word, to] if is(word, "to") => (from, to, &Value::Null),
        [from, word, to, by, step] if is(word, "to") && is(by, "by") => (from, to, step),
        [_, _] if separator == ',' && notation::readings(typed)[0].is_some() => {
            return Err(BadExport::AmbiguousValues(given.into()));
        }
        [] => return Err(BadExport::NoValues(given.into())),
        _ if values.len() > MOST_RUNS => return Err(BadExport::TooLargeASweep),
        _ => return Ok(values),
    };
    let (from, least) = (range.read(FieldName::Setting(spec.name), from)?, if range.whole { 1.0 } else { 1e-6 });
    let span = range.read(FieldName::Setting(spec.name), to)? - from;
    let usual = if range.whole { (span.abs() / USUAL_STEPS).ceil() } else { span.abs() / USUAL_STEPS };
    let step = Range { min: least, max: range.max - range.min, ..range }.read_or("by", step, usual.max(least))?;
    let steps = (span.abs() / step + 1e-9) as usize;
    if steps >= MOST_RUNS {
        return Err(BadExport::TooLargeASweep);
    }
    // Rounding makes 0.1 + 0.2 the 0.3 that was meant.
    Ok((0..=steps).map(|index| (((from + index as f64 * step.copysign(span)) * 1e9).round() / 1e9).into()).collect())
}
