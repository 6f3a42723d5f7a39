//! Why something was not done.

use super::input::{bad_input, mention};
use super::measuring::bad_export;
use super::scenes::{bad_scene, misfit};
use crate::notation::{grouped, quote, significant};
use crate::run::Halt;
use crate::session::Refusal;

/// What was refused, and what is allowed.
pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Input(cause) => bad_input(cause),
        Refusal::Layout(cause) => misfit(cause),
        Refusal::Scene(cause) => bad_scene(cause),
        Refusal::Export(cause) => bad_export(cause),
        Refusal::Physics(cause) => super::scenes::invalid(cause),
        Refusal::Halted(cause) => halt(cause),
        Refusal::TooLong { frames, most } => format!(
            "That would simulate {} frames, and the limit for one call in this scene is {}. Go in stages.",
            grouped(*frames),
            grouped(*most),
        ),
        Refusal::Cancelled => "The call was cancelled before it was done.".into(),
        Refusal::UnknownFunction { name, known } => {
            format!("There is no function {}. The functions are {}.", quote(name), known.join(", "))
        }
        Refusal::NoArgumentList(given) => format!("args must be a list, not {}.", mention(given)),
        Refusal::Busy => "Heptagon is in the middle of another call. Call again when that has returned.".into(),
        Refusal::Stopped => "Heptagon has stopped after an internal error. Reload the page to start again.".into(),
    }
}

/// The same for the lab, where settings go by their labels.
pub fn in_the_lab(cause: &Refusal) -> String {
    super::input::labelled(&refusal(cause))
}

/// Why the run has stopped, and how to go on.
pub fn halt(halt: &Halt) -> String {
    format!(
        "Ball {} reached {} m/s, past the speed limit of 200 drumRadius a second ({} m/s). \
         Reset or rewind, then lower restitution or rpm.",
        halt.ball + 1,
        significant(halt.speed, 4),
        significant(halt.limit, 3),
    )
}
