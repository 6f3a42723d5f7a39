//! An experiment's results. Its own question, labels and formulas are in its file.

use crate::experiments::{Caveat, Claim, Reading};
use crate::text::significant;

/// Why theory and measurement may not agree.
pub fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::NoLayout => "These balls are not laid out as the experiment needs, so nothing is measured.".into(),
        Caveat::Assumes(key, value) => format!("The theory assumes that {} is {}.", key.spec().name, value.typed()),
        Caveat::Disturbed => "Changed in mid-run. Run it again to measure.".into(),
    }
}

/// A reading's prediction and measurement, with their unit.
pub fn theory_and_measured(reading: &Reading) -> [String; 2] {
    let (relation, digits) = match reading.claim {
        Claim::Within(_) => ("", 4),
        Claim::Below => ("< ", 3),
        Claim::Above => ("> ", 3),
    };
    let space = if matches!(reading.unit, "" | "°") { "" } else { "\u{a0}" };
    let with_unit = |value: f64| format!("{}{space}{}", significant(value, digits), reading.unit);
    [format!("{relation}{}", with_unit(reading.predicted)), reading.measured.map_or("not yet".into(), with_unit)]
}

/// A reading in one line.
pub fn summary(reading: &Reading) -> String {
    let [predicted, measured] = theory_and_measured(reading);
    format!("{}: theory {predicted}, measured {measured}", reading.label)
}
