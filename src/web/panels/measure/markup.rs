//! What the measuring panels share: their tables, lists of choices and folding parts.
//!
//! All the text that goes through here is the program's own.

use crate::session::Snapshot;
use crate::settings::Tab;
use crate::validation::Value;
use crate::web::dom;
use crate::words::measuring::{NOTHING, titled};
use crate::{notation, spelling};
use std::fmt::Write;

/// Replaces what is in an element with markup that has no ids, and changes too often to be worth remembering.
pub fn replace(id: &str, markup: &str) {
    dom::element(id).set_inner_html(markup);
}

/// Begins a table's row. HTML ends it at the next.
pub fn add_row(table: &mut String, label: &str, unit: &str) {
    _ = write!(table, r#"<tr><th scope="row">{}"#, titled(label, unit));
}

/// Adds a cell to the last row. What is no number gets a dash.
pub fn add_cell(table: &mut String, value: f64, decimals: usize) {
    *table += "<td>";
    if value.is_finite() { *table += &notation::fixed(value, decimals) } else { *table += NOTHING }
}

/// Adds a choice to a list.
pub fn add_option(list: &mut String, value: &str, label: &str) {
    _ = write!(list, r#"<option value="{value}">{label}</option>"#);
}

/// Whether a folding part of the measure tab can be seen.
pub fn is_open(snapshot: &Snapshot, id: &str) -> bool {
    snapshot.view.shows(Tab::Measure) && dom::element(id).has_attribute("open")
}

/// What has been typed or chosen in the fields whose ids are `prefix` and a name, by name. Blank ones are left out.
pub fn typed(prefix: &str, names: &[&str]) -> Value {
    let mut fields = Vec::new();
    for &name in names {
        let typed = dom::field(&[prefix, name].concat()).value();
        if !spelling::trim(&typed).is_empty() {
            fields.push((name.into(), typed.into()));
        }
    }
    Value::Fields(fields)
}
