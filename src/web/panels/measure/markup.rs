//! What the measuring panels share: their tables, lists of choices and folding parts.
//!
//! All the text that goes through here is the program's own.

use crate::session::Snapshot;
use crate::settings::Tab;
use crate::web::dom;
use crate::web::wire::Wire;

/// Replaces what is in an element with markup that has no ids, and changes too often to be worth remembering.
pub fn replace(id: &str, markup: &str) {
    dom::element(id).set_inner_html(markup);
}

/// A table's row.
pub fn row(heading: &str, cells: &mut dyn Iterator<Item = String>) -> String {
    cells.fold(format!(r#"<tr><th scope="row">{heading}</th>"#), |row, cell| row + "<td>" + &cell + "</td>") + "</tr>"
}

/// A choice in a list.
pub fn option(value: &str, label: &str) -> String {
    format!(r#"<option value="{value}">{label}</option>"#)
}

/// Gives a list its choices, and picks one. A list that is open is disturbed only by a real change.
pub fn choose(id: &str, options: &str, value: &str) {
    dom::fill(id, options);
    if dom::field(id).value() != value {
        dom::field(id).set_value(value);
    }
}

/// Has a panel shown when its folding part is opened.
pub fn show_on_opening<P: 'static>(wire: &Wire<P>, id: &str) {
    wire.on(id, "toggle", |_, page, _| page.refresh());
}

/// Whether a folding part of the measure tab can be seen.
pub fn is_open(snapshot: &Snapshot, id: &str) -> bool {
    snapshot.view.shows(Tab::Measure) && dom::element(id).has_attribute("open")
}
