//! An experiment's results. Its own question, labels, formulas and reasons are in its file.

use super::settings::wording;
use crate::experiments::{Caveat, Claim, Reading};
use crate::notation::{fixed, significant};
use crate::scene::Setting;

/// Why theory and measurement may not agree, and what to change.
pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::OwnBalls => "These balls were placed by hand. To measure, press Restore defaults in Settings.".into(),
        Caveat::OwnObstacles => "The theory is not for these obstacles. Press Restore defaults in Settings.".into(),
        Caveat::Assumes(key, value) => {
            format!("The theory needs {} to be {}.", wording(Setting::Common(*key)).label, value.typed())
        }
        Caveat::Disturbed => "Changed in mid-run. Run it again to measure.".into(),
        Caveat::Rough => "Too soon to tell. Let it run longer.".into(),
        Caveat::Because(reason) => (*reason).into(),
    }
}

/// A reading's prediction, which is empty if it has none, and its measurement with any uncertainty and note.
pub fn theory_and_measured(reading: &Reading) -> [String; 2] {
    let (relation, digits) = match reading.claim {
        Claim::Within(_) | Claim::Near(_) => ("", if reading.predicted.is_some() { 4 } else { 3 }),
        Claim::Below => ("< ", 3),
        Claim::Above => ("> ", 3),
    };
    let space = if matches!(reading.unit, "" | "°") { "" } else { "\u{a0}" };
    let unit = reading.unit;
    // What rounding leaves of a zero is shown as one.
    let number = |value: f64| significant(if value.abs() < 5e-7 { 0.0 } else { value }, digits);
    let theory = reading.predicted.map(|value| format!("{relation}{}{space}{unit}", number(value)));
    let measured = reading.measured.map(|value| {
        let figure = reading.uncertainty.map_or_else(|| number(value), |error| give_or_take(value, error));
        let note = reading.note.map(|note| format!(", {note}")).unwrap_or_default();
        format!("{figure}{space}{unit}{note}")
    });
    [theory.unwrap_or_default(), measured.unwrap_or_else(|| reading.note.unwrap_or("not yet").into())]
}

/// A value and its uncertainty, both to the place of the uncertainty's first digit, or its second after a 1.
fn give_or_take(value: f64, error: f64) -> String {
    let (mut decimals, mut scale) = (0, 1.0);
    while error * scale < 1.95 && value.abs() * scale < 1000.0 && decimals < 6 {
        (decimals, scale) = (decimals + 1, 10.0 * scale);
    }
    format!("{}\u{a0}±\u{a0}{}", fixed(value, decimals), fixed(error, decimals))
}

/// A reading in one line.
pub fn summary(reading: &Reading) -> String {
    match theory_and_measured(reading) {
        [theory, measured] if theory.is_empty() => format!("{}: {measured}", reading.label),
        [theory, measured] => format!("{}: theory {theory}, measured {measured}", reading.label),
    }
}
