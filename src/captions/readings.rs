//! An experiment's readings: theory beside measurement.

use crate::catalogue::Argument;
use crate::experiments::{Claim, Reading, USUAL_TOLERANCE};
use crate::msg;
use crate::notation::{Figure, fixed, significant};

/// A reading's prediction, if it has one.
pub fn predicted(reading: &Reading) -> Option<Argument> {
    let value = with_unit(figure(reading, reading.predicted?).into(), reading.unit);
    Some(match reading.claim {
        Claim::Within(_) | Claim::Near(_) => value,
        Claim::Below => msg!("result-below", value = value).into(),
        Claim::Above => msg!("result-above", value = value).into(),
    })
}

/// Its measurement, with any uncertainty and note.
pub fn measured(reading: &Reading) -> Argument {
    let Some(value) = reading.measured else {
        return reading.note.clone().unwrap_or_else(|| msg!("result-not-yet")).into();
    };
    let number = reading.uncertainty.map_or_else(|| figure(reading, value).into(), |error| give_or_take(value, error));
    match (with_unit(number, reading.unit), &reading.note) {
        (value, Some(note)) => msg!("result-with-note", value = value, note = note.clone()).into(),
        (value, None) => value,
    }
}

/// A reading's measurement beside its prediction, if it has one and that `shows_theory`.
pub fn comparison(reading: &Reading, shows_theory: bool) -> Argument {
    match predicted(reading).filter(|_| shows_theory) {
        Some(theory) if reading.measured.is_none() && reading.note.is_none() => {
            msg!("result-awaited", theory = theory).into()
        }
        Some(theory) => msg!("result-beside-theory", theory = theory, measured = measured(reading)).into(),
        None => measured(reading),
    }
}

fn figure(reading: &Reading, value: f64) -> Figure {
    // A fourth digit shows how near a measurement comes to a theory that holds to 1 %.
    let is_exact = matches!(reading.claim, Claim::Within(..=USUAL_TOLERANCE) | Claim::Near(_));
    let is_fine = reading.predicted.is_some() && reading.uncertainty.is_none() && is_exact;
    // What rounding leaves of a zero is shown as one.
    significant(if value.abs() < 5e-7 { 0.0 } else { value }, if is_fine { 4 } else { 3 })
}

/// A line never breaks between the two.
pub(super) fn with_unit(value: Argument, unit: &str) -> Argument {
    value.in_unit(unit).unbroken()
}

/// A value and its uncertainty, both to the place of the uncertainty's first digit, or its second after a 1.
fn give_or_take(value: f64, error: f64) -> Argument {
    let (mut decimals, mut scale) = (0, 1.0);
    while error * scale < 1.95 && value.abs() * scale < 1000.0 && decimals < 6 {
        (decimals, scale) = (decimals + 1, 10.0 * scale);
    }
    msg!("result-give-or-take", value = fixed(value, decimals), error = fixed(error, decimals)).into()
}
