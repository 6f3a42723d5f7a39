//! The values of a sweep, as a list or as people type them: `1, 2, 5`, `0,2; 0,4` or `0 to 1 by 0.25`.

use super::error::BadExport;
use crate::input::{Range, Value};
use crate::settings::Spec;
use crate::text;

/// A range that names no step has this many.
const USUAL_STEPS: f64 = 4.0;

/// Splits what was given into values, which are still to be checked. A range of more than `most` is
/// an error that holds its count.
pub fn read(spec: &Spec, given: &Value, most: usize) -> Result<Result<Vec<Value>, usize>, BadExport> {
    let values = match given {
        Value::List(values) => values.clone(),
        &Value::ListOf(count) => return Ok(Err(count)),
        Value::Text(typed) => {
            let typed = typed.to_ascii_lowercase();
            if let Some(((from, rest), range)) = typed.split_once(" to ").zip(spec.allowed.range()) {
                let (to, step) = rest.split_once(" by ").map_or((rest, None), |(to, step)| (to, Some(step)));
                let [from, to] = [range.read(spec.name, &from.into())?, range.read(spec.name, &to.into())?];
                let least = if range.whole { 1.0 } else { 1e-6 };
                let usual = (to - from).abs() / USUAL_STEPS;
                let usual = if range.whole { usual.ceil() } else { usual }.max(least);
                let step = Range { min: least, max: 1e10, ..range }.read_or("by", &step.into(), usual)?;
                let count = (((to - from).abs() / step + 1e-9) as usize).saturating_add(1);
                if count > most {
                    return Ok(Err(count));
                }
                // Rounding makes 0.1 + 0.2 the 0.3 that was meant.
                let value = |index: usize| ((from + index as f64 * step.copysign(to - from)) * 1e9).round() / 1e9;
                (0..count).map(|index| value(index).into()).collect()
            } else {
                list(text::trim(&typed)).ok_or_else(|| BadExport::AmbiguousValues(given.clone()))?
            }
        }
        _ => Vec::new(),
    };
    if values.is_empty() { Err(BadExport::NoValues(given.abridged())) } else { Ok(Ok(values)) }
}

/// Splits a list at the first kind of separator that it has, unless that is a lone comma between whole numbers.
fn list(typed: &str) -> Option<Vec<Value>> {
    let separator = [";", ", ", " "].into_iter().find(|separator| typed.contains(separator));
    let items: Vec<_> = typed.split(separator.unwrap_or(",")).filter(|item| !text::trim(item).is_empty()).collect();
    let is_ambiguous =
        separator.is_none() && items.len() == 2 && typed.bytes().all(|byte| b"0123456789,-".contains(&byte));
    (!is_ambiguous).then(|| items.into_iter().map(Value::from).collect())
}
