//! What the measuring panels share: their tables, and the folding parts that hold them.

use crate::captions::quantities::titled;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{ScreenUnit, at_most};
use crate::session::Snapshot;
use crate::settings::Tab;
use crate::web::dom;
use maud::{Markup, html};

/// A value in a table has at most this many significant digits. The exports have them all.
const DIGITS: usize = 4;

/// The row of a quantity, with a cell for each of its `values`.
pub fn row(
    label: Message,
    unit: &'static str,
    values: impl IntoIterator<Item = Option<f64>>,
    decimals: usize,
) -> Markup {
    html! {
        tr {
            th scope="row" { (titled(label, unit)) }
            @for value in values { (cell(value.map(|value| value * ScreenUnit::of(unit).factor), decimals)) }
        }
    }
}

/// A cell. What is no number gets a dash.
pub fn cell(value: Option<f64>, decimals: usize) -> Markup {
    let text = value
        .filter(|value| value.is_finite())
        .map_or_else(|| msg!("no-value").into(), |it| Argument::from(at_most(it, DIGITS, decimals)));
    html! { td { (text) } }
}

/// Whether a folding part of the Measure tab can be seen.
pub fn is_open(snapshot: &Snapshot, id: &str) -> bool {
    snapshot.view.shows(Tab::Measure) && dom::element(id).has_attribute("open")
}
