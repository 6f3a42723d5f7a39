//! Graphs, collisions, the results table and exports.

use super::input::{bad_input, mention};
use super::scenes::misfit;
use super::settings::wording;
use crate::experiments::Distribution;
use crate::export::results::{Column, Row};
use crate::export::sweep::MOST_SECONDS;
use crate::export::{BadExport, MOST_COLUMNS, MOST_RUNS};
use crate::notation::{exact, fixed, grouped};
use crate::physics::{Collision, DVec2, MOST_BALLS_LOGGED, MOST_COLLISIONS, Partner};
use crate::run::collisions::SEARCH_SECONDS;
use crate::scene::Setting;

/// The label of the progress bar during an export.
pub const EXPORTING: &str = "Exporting";

/// The same during a sweep.
pub const MEASURING: &str = "Measuring";

/// The titles of the axes of the distribution of speeds.
pub const SPEED_AXES: [&str; 2] = ["speed (m/s)", "probability density (s/m)"];

/// The groups in a list of quantities, and the choice of none.
pub const WHOLE_SCENE: &str = "Whole scene";
/// See [`WHOLE_SCENE`].
pub const CHOSEN_BALL: &str = "Chosen ball";
/// See [`WHOLE_SCENE`].
pub const NOTHING: &str = "–";

/// A number with its unit, or a dash if there is none.
pub fn amount(value: f64, decimals: usize, unit: &str) -> String {
    if value.is_finite() { super::page::amount(value, decimals, unit) } else { NOTHING.into() }
}

/// A histogram, for someone who cannot see it.
pub fn histogram(distribution: &Distribution) -> String {
    format!("Histogram of {} against {}", distribution.up, distribution.across)
}

/// Such as "Speed (m/s)".
pub fn titled(label: &str, unit: &str) -> String {
    if unit.is_empty() { label.into() } else { format!("{label} ({unit})") }
}

/// A setting's label, with its unit.
pub fn setting_title(setting: Setting) -> String {
    titled(wording(setting).label, setting.spec().allowed.range().map_or("", |range| range.unit))
}

/// A kind of result, with its unit.
pub fn column_title(column: Column) -> String {
    titled(&[column.label, if column.mean_of.is_some() { ", mean" } else { "" }].concat(), column.unit)
}

/// A ball, by its label or number.
pub fn ball(name: &str) -> String {
    format!("Ball {name}")
}

/// A quantity of a ball, in a legend or a list.
pub fn of_ball(name: &str, label: &str) -> String {
    format!("{name}: {label}")
}

/// The sum of the momenta, kg m/s, under a diagram that may join some of them in one arrow.
pub fn total_momentum(DVec2 { x, y }: DVec2, has_others: bool) -> String {
    let others = if has_others { " The grey one stands for all but ten of the balls." } else { "" };
    format!("The dashed arrow is the total, ({}, {})\u{a0}kg\u{a0}m/s.{others}", fixed(x, 3), fixed(y, 3))
}

/// When the ball called `first` hit what, and the energy that was `lost`, J. A ball that it hit is called `second`.
pub fn collision(collision: &Collision, first: &str, second: &str, lost: f64) -> String {
    let other = match collision.other {
        Partner::Ball(_) => format!("and ball {second} collided"),
        Partner::Wall(_) => "hit the wall".into(),
        Partner::Obstacle(_) => "hit an obstacle".into(),
    };
    format!(
        "At {} s, ball {first} {other}.\nImpulse {} N s. Energy {} {} J.",
        fixed(collision.time, 3),
        fixed(collision.impulse, 3),
        if lost < -5e-4 { "gained" } else { "lost" },
        fixed(lost.abs(), 3),
    )
}

/// The two balls' momenta added together, before and after their collision, kg m/s.
pub fn momentum_of_pair([before, after]: [DVec2; 2]) -> String {
    let pair = |momentum: DVec2| format!("({}, {})", fixed(momentum.x, 3), fixed(momentum.y, 3));
    format!("\nTotal momentum {} before, and {} kg m/s after.", pair(before), pair(after))
}

/// That the log is empty.
pub const NO_COLLISION_YET: &str = "No collision yet.";

/// That Next, or Previous, found nothing. The search was of one ball's collisions or of all.
pub fn no_collision(is_next: bool, is_of_one_ball: bool) -> String {
    let whose = if is_of_one_ball { " of the chosen ball" } else { "" };
    if is_next {
        format!("There is no collision{whose} in the next {} s.", exact(SEARCH_SECONDS))
    } else {
        format!("There is no earlier collision{whose} among the last {MOST_COLLISIONS}.")
    }
}

/// The exponents of the power laws that fit a table's measurements and its theory, if they have any.
pub fn power_law(measured: Option<f64>, theory: Option<f64>) -> String {
    let Some(measured) = measured else { return String::new() };
    let theory = theory.map(|exponent| format!(", and {} for the theory", fixed(exponent, 2))).unwrap_or_default();
    format!("The power law that fits best has the exponent {}{theory}.", fixed(measured, 2))
}

/// The label of the button that clears the table, and then takes that back.
pub fn clear_button(has_cleared: bool) -> &'static str {
    if has_cleared { "Restore" } else { "Clear" }
}

/// Why a row is left out of the plot.
pub const NOT_PLOTTED: &str = "Not plotted: another setting differs. ";

/// That one sweep must end before the next.
pub const STILL_MEASURING: &str = "The last rows are still being measured. Wait, or cancel them.";

/// Why a row of results is not to be taken at its word, or nothing.
pub fn note(row: &Row) -> String {
    match row.halt {
        Some(_) => format!("It stopped at the speed limit after {} s.", fixed(row.seconds, 1)),
        None => row.report.caveat.as_ref().map(super::experiments::caveat).unwrap_or_default(),
    }
}

/// That no more rows are begun.
pub const TABLE_IS_FULL: &str = "The table is full. Export it, then clear it.";

/// That a sweep was given up.
pub const SWEEP_CANCELLED: &str = "The sweep was cancelled. The rows that were done are kept.";

/// That an export was given up.
pub const EXPORT_CANCELLED: &str = "The export was cancelled, and no file was made.";

/// Why an export, a sweep or a list of collisions was refused.
pub fn bad_export(cause: &BadExport) -> String {
    match cause {
        BadExport::Input(cause) => bad_input(cause),
        BadExport::TooManyRows { rows, most_rows, least_every, longest_span } => format!(
            "That file would have {} rows, and the limit is {}. \
             Set every to {least_every} or more, or bring from and to within {longest_span} frames.",
            grouped(*rows),
            grouped(*most_rows),
        ),
        BadExport::NoColumns(given) => {
            format!("columns must be a list of 1 to {MOST_COLUMNS} names of quantities, not {}.", mention(given))
        }
        BadExport::NoSuchBall(index) => format!("A column is of ball {}, and there is no such ball.", index + 1),
        BadExport::NotSweepable(given) => {
            format!("setting must name a setting of the run, such as gravity, not {}.", mention(given))
        }
        BadExport::NoValues(given) => {
            format!(
                "The values must be a list such as 1; 2; 5, or a range such as 1 to 9 by 2, not {}.",
                mention(given)
            )
        }
        BadExport::AmbiguousValues(given) => {
            format!("{} could be one value or two. Put semicolons between values.", mention(given))
        }
        BadExport::TooLargeASweep => format!(
            "A sweep can have up to {MOST_RUNS} runs, which last up to {} s together. Use fewer values or seconds.",
            grouped(MOST_SECONDS as u64),
        ),
        BadExport::Layout(value, cause) => format!("The run for {} cannot start. {}", mention(value), misfit(cause)),
        BadExport::NoCollisionLog(count) => {
            format!(
                "Collisions are kept for up to {MOST_BALLS_LOGGED} balls, and there are {}.",
                grouped(*count as u64)
            )
        }
    }
}
