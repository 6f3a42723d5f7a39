//! Downloading the run as CSV or as extended XYZ.

use super::markup;
use crate::export::USUAL_COLUMNS;
use crate::quantities::{OF_BALL, OF_SCENE};
use crate::session::{Refusal, Snapshot};
use crate::validation::Value;
use crate::web::events::{self, Events};
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::{dom, functions, output};
use crate::words;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    /// A JavaScript number.
    type LocalNumber;
    #[wasm_bindgen(method, js_name = toLocaleString)]
    fn as_the_reader_writes_it(this: &LocalNumber) -> String;
}

struct Exports {
    events: Events<Self>,
}

impl Panel for Exports {}

pub fn mount() {
    if JsValue::from(0.5).unchecked_ref::<LocalNumber>().as_the_reader_writes_it().contains(',') {
        dom::field("csv-decimal").set_value(",");
    }
    events::mount(|events| {
        events.on("save-csv", "click", Exports::save_csv);
        events.on("save-xyz", "click", Exports::save_xyz);
        Exports { events }
    });
}

/// The names of the columns that are chosen. A file of balls names them if any has a label.
fn columns(snapshot: &Snapshot) -> String {
    let has_labels =
        !snapshot.view.labels.is_empty() || snapshot.run.origin().markings.iter().any(|it| !it.label.is_empty());
    let label = String::from(if has_labels { "label," } else { "" });
    match dom::field("csv-columns").value().as_str() {
        "balls" => OF_BALL.iter().fold(label, |names, row| names + row.name + ","),
        // The first is the time, which every CSV has.
        "scene" => OF_SCENE[1..].iter().fold(String::new(), |names, row| names + "scene." + row.name + ","),
        _ => label + USUAL_COLUMNS,
    }
}

impl Exports {
    fn save_csv(&mut self, page: &mut Page, _: &Event) {
        let mut options = markup::typed("csv-", &["from", "to", "every", "decimal"]);
        if let Value::Fields(fields) = &mut options {
            fields.push(("columns".into(), columns(&page.snapshot()).into()));
            fields.push(("floor".into(), true.into()));
        }
        output::clear();
        let callback = self.events.callback(|_, _, outcome| deliver("heptagon-run.csv", "text/csv", outcome));
        functions::call_in_slices(page, "csv", &options, callback);
    }

    fn save_xyz(&mut self, page: &mut Page, _: &Event) {
        output::clear();
        let callback = self.events.callback(|_, _, outcome| deliver("heptagon-run.xyz", "text/plain", outcome));
        functions::call_in_slices(page, "xyz", &markup::typed("csv-", &["from", "to", "every"]), callback);
    }
}

fn deliver(name: &'static str, media_type: &str, outcome: &Outcome) {
    match outcome {
        Ok(text) => output::deliver_text(name, media_type, text.unchecked_ref()),
        Err(Refusal::Cancelled) => output::refuse(words::measuring::EXPORT_CANCELLED),
        Err(refusal) => output::refuse(&words::refusals::refusal(refusal)),
    }
}
