//! Whether a measurement agrees with theory, and how nearly.

use super::readings::with_unit;
use crate::catalogue::{Argument, Message};
use crate::experiments::{Caveat, Claim, Outcome, Reading, USUAL_TOLERANCE, Verdict};
use crate::msg;
use crate::notation::brief;
use crate::session::Snapshot;

/// A margin of more than this share of its prediction is given in the reading's unit, and not in per cent.
const LARGEST_SHARE: f64 = 0.25;

/// A margin up to this, in any unit, allows only for rounding.
const ROUNDING: f64 = 1e-6;

/// A verdict in a few words. One that would give the theory away needs `shows_theory`.
pub fn headline(Verdict { outcome, reading }: Verdict, shows_theory: bool) -> Message {
    match outcome {
        Outcome::Waiting(..=0.0) => msg!("verdict-overdue"),
        Outcome::Waiting(seconds) => msg!("verdict-waiting", seconds = Argument::Count(seconds.ceil() as u64)),
        Outcome::Undecided => msg!("verdict-undecided"),
        _ if !shows_theory => msg!("verdict-measured"),
        Outcome::StandsAlone => msg!("verdict-stands-alone"),
        Outcome::TooSoon => msg!("verdict-too-soon"),
        Outcome::Agrees => match tolerance(reading) {
            Some(tolerance) => msg!("verdict-agrees-within", tolerance = tolerance),
            None => msg!("verdict-agrees"),
        },
        Outcome::AgreesWithCaveat => msg!("verdict-agrees-with-caveat"),
        Outcome::Misses => msg!("verdict-misses", gap = gap(reading)),
    }
}

/// The same for one row of a table, once it has a prediction and a measurement.
pub fn of_a_reading(reading: &Reading) -> Option<Message> {
    Some(match (reading.agrees()?, tolerance(reading)) {
        (true, Some(tolerance)) => msg!("result-within", tolerance = tolerance),
        (true, None) => msg!("result-as-predicted"),
        (false, _) => msg!("result-off-by", gap = gap(reading)),
    })
}

/// The line under an experiment's verdict: why its theory may not hold and what to change, or that nobody knows.
pub fn reason(snapshot: &Snapshot) -> Option<Message> {
    match &snapshot.report().caveat {
        // The headline has said so.
        Some(Caveat::Rough) => None,
        Some(caveat) => {
            let (reason, controls) = (caveat.message(), snapshot.origin().controls());
            let is_elsewhere = reason.settings().iter().any(|name| !controls.iter().any(|it| it.input.name() == *name));
            Some(Message::sentences([reason].into_iter().chain(is_elsewhere.then(|| msg!("caveat-see-build")))))
        }
        None => {
            let miss = snapshot.verdict().filter(|it| snapshot.view.theory && it.outcome == Outcome::Misses);
            miss.map(|it| unexplained(it.reading))
        }
    }
}

/// What is said of a miss that has no caveat.
pub fn unexplained(reading: &Reading) -> Message {
    match tolerance(reading) {
        Some(tolerance) => msg!("verdict-unexplained-beyond", tolerance = tolerance),
        None => msg!("verdict-unexplained"),
    }
}

/// How far a measurement may lie from its prediction, unless that is only a bound, or exact but for rounding.
fn tolerance(reading: &Reading) -> Option<Argument> {
    match reading.claim {
        Claim::Within(share) => Some(difference(reading, share * reading.predicted?.abs())),
        Claim::Near(..=ROUNDING) => None,
        // A margin is there for a prediction near zero. A measurement that has no need of it is held to the usual share.
        Claim::Near(margin) => {
            let usual = USUAL_TOLERANCE * reading.predicted?.abs();
            let needs_it = reading.uncertainty.is_some() || distance(reading) >= usual;
            Some(difference(reading, if needs_it { margin } else { usual.min(margin) }))
        }
        Claim::Below | Claim::Above => None,
    }
}

/// How far it does.
fn gap(reading: &Reading) -> Argument {
    difference(reading, distance(reading))
}

fn distance(reading: &Reading) -> f64 {
    (reading.measured.unwrap_or_default() - reading.predicted.unwrap_or_default()).abs()
}

/// A difference of this `size` from the prediction: as a share of that, unless the claim is of a margin that a share
/// would not make plain.
fn difference(reading: &Reading, size: f64) -> Argument {
    let (predicted, unit) = (reading.predicted.unwrap_or_default().abs(), reading.unit);
    let is_absolute = matches!(reading.claim, Claim::Near(margin) if unit == "%" || margin > LARGEST_SHARE * predicted);
    match unit {
        _ if predicted > 0.0 && !is_absolute => with_unit(brief(100.0 * size / predicted, 2).into(), "%"),
        "%" => msg!("result-points", value = brief(size, 2)).into(),
        _ => with_unit(brief(size, 2).into(), unit),
    }
}
