//! The values of a sweep, as a list or as people type them: `1, 2, 5`, `0,2; 0,4` or `0 to 1 step 0.25`.

use super::error::BadExport;
use super::limits::MOST_RUNS;
use crate::notation::exact;
use crate::scene::{Input, Scene};
use crate::spelling;
use crate::validation::{Allowed, FieldName, Range};
use serde_json::Value;

/// A range that names no step has this many.
const USUAL_STEPS: f64 = 4.0;
/// The most words in a range, as in `0 to 1 step 0.25`.
const WORDS_OF_A_RANGE: usize = 5;
/// The words that may stand before a range's step, and those that add nothing to a range.
const STEP_WORDS: [&str; 3] = ["by", "step", "steps"];
const FILLERS: [&str; 3] = ["from", "in", "of"];

/// Values to offer for a sweep of an `input`, as one would type them on the screen: the preset's own, the range of the
/// scene's own control, or else a range that suits the scene.
pub fn suggestion(scene: &Scene, input: Input) -> String {
    let (sweep, controls) = (scene.preset.sweep, scene.worksheet.iter().flat_map(|worksheet| &worksheet.inputs));
    let own = controls.filter(|control| control.input == input).find_map(|control| control.range);
    match input.allowed() {
        _ if own.is_none() && scene.own_balls.is_none() && sweep.setting == input.name() => {
            Vec::from_iter(sweep.values.iter().map(|&value| exact(value).to_string())).join("; ")
        }
        Allowed::Choice(names) => names.join("; "),
        Allowed::Flag => "false; true".into(),
        _ => (own.or_else(|| scene.suggested_range(input)).map(|range| range.on_screen()))
            .map_or_else(String::new, |range| format!("{} to {}", exact(range.min), exact(range.max))),
    }
}

/// The values that were `typed` on the screen for a sweep of an `input`, as a program would give them.
pub fn from_screen(input: Input, typed: &str) -> Result<Value, BadExport> {
    let allowed = match input.allowed() {
        Allowed::Number(range) => Allowed::Number(range.on_screen()),
        allowed => allowed,
    };
    let values = read(input.field_name(), allowed, &typed.into(), MOST_RUNS)?;
    Ok(values.iter().map(|value| input.read_from_screen(value, None).map(Value::from)).collect::<Result<_, _>>()?)
}

/// Splits what was given for a `field` into at most so many values, which are still to be checked against what is `allowed`.
pub fn read(field: FieldName, allowed: Allowed, given: &Value, most: usize) -> Result<Vec<Value>, BadExport> {
    let (typed, range) = (given.as_str().map_or("", spelling::trim), allowed.range().unwrap_or(Range::whole(0.0, 0.0)));
    let separator = [';', ' '].into_iter().find(|&separator| typed.contains(separator)).unwrap_or(',');
    // One more than may be given is enough to refuse them by.
    let enough = most.max(WORDS_OF_A_RANGE) + 1;
    let values = match given {
        Value::Array(values) => values.iter().take(enough).cloned().collect(),
        _ => words(typed, separator, allowed.range().is_some(), enough),
    };
    let is = |value: &Value, words: &[&str]| value.as_str().is_some_and(|typed| is_one_of(words, typed));
    let is_allowed = |value: &Value| allowed.read(field.clone(), value).is_ok();
    let (from, to, step) = match &values[..] {
        [from, word, to] if is(word, &["to"]) => (from, to, &Value::Null),
        [from, word, to, by, step] if is(word, &["to"]) && is(by, &STEP_WORDS) => (from, to, step),
        // The comma in `0,5` is a decimal mark where there can be no 5.
        [_, _] if separator == ',' && is_allowed(given) => {
            let could_be_two = values.iter().all(is_allowed);
            return if could_be_two { Err(BadExport::AmbiguousValues(given.into())) } else { Ok(vec![given.clone()]) };
        }
        [] => return Err(BadExport::NoValues(given.into())),
        _ if values.len() > most => return Err(BadExport::TooManyRuns(most)),
        _ => return Ok(values),
    };
    let (from, least) = (range.read(field.clone(), from)?, if range.whole { 1.0 } else { 1e-6 });
    let span = range.read(field, to)? - from;
    let usual = if range.whole { (span.abs() / USUAL_STEPS).ceil() } else { span.abs() / USUAL_STEPS };
    let step = Range { min: least, max: range.max - range.min, ..range }.read_or("step", step, usual.max(least))?;
    let steps = (span.abs() / step + 1e-9) as usize;
    if steps >= most {
        return Err(BadExport::TooManyRuns(most));
    }
    // Rounding makes 0.1 + 0.2 the 0.3 that was meant.
    Ok((0..=steps).map(|index| (((from + index as f64 * step.copysign(span)) * 1e9).round() / 1e9).into()).collect())
}

fn is_one_of(words: &[&str], typed: &str) -> bool {
    words.iter().any(|word| spelling::same_name(word, typed))
}

/// Up to `most` words between `separator`s. Among values that `are_numbers`, a unit stays with the number before it.
fn words(typed: &str, separator: char, are_numbers: bool, most: usize) -> Vec<Value> {
    let mut words: Vec<String> = Vec::new();
    for word in typed.split(separator).map(spelling::trim).filter(|word| !word.is_empty() && !is_one_of(&FILLERS, word))
    {
        if words.len() == most {
            break;
        }
        let word = word.strip_suffix(',').unwrap_or(word);
        let may_be_a_unit = word.starts_with(|first: char| first.is_alphabetic() || "°/%".contains(first));
        let is_a_unit =
            are_numbers && may_be_a_unit && !is_one_of(&["to", "auto"], word) && !is_one_of(&STEP_WORDS, word);
        match words.last_mut() {
            Some(number) if is_a_unit && separator == ' ' => *number += &format!(" {word}"),
            _ => words.push(word.into()),
        }
    }
    words.into_iter().map(Value::from).collect()
}
