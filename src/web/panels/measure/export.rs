//! Downloading the run as CSV or as extended XYZ.

use crate::input::Value;
use crate::quantities::{Measurand, OF_BALL, OF_SCENE};
use crate::render::plots::Graph;
use crate::session::{Refusal, Snapshot};
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::wire::{self, Wire};
use crate::web::{dom, functions, outlet};
use crate::{text, words};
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
    wire: Wire<Self>,
}

impl Panel for Exports {}

pub fn mount() {
    if JsValue::from(0.5).unchecked_ref::<LocalNumber>().as_the_reader_writes_it().contains(',') {
        dom::field("csv-decimal").set_value(",");
    }
    wire::mount(|wire| {
        wire.on("save-csv", "click", Exports::save_csv);
        wire.on("save-xyz", "click", |exports, page, _| {
            let waiter = exports.wire.waiter(|_, _, outcome| deliver("heptagon-run.xyz", "text/plain", outcome));
            functions::call_in_slices(page, "xyz", &Value::object(frames()), waiter);
        });
        Exports { wire }
    });
}

/// The options that both formats take. It begins an attempt, and clears what came of the last.
fn frames() -> Vec<(&'static str, Value)> {
    outlet::clear();
    let option = |name| {
        let typed = dom::field(&format!("csv-{name}")).value();
        (name, (!text::trim(&typed).is_empty()).then_some(typed).into())
    };
    ["from", "to", "every"].map(option).into()
}

/// The names of the columns that are chosen. A file of balls names them if any has a label.
fn columns(snapshot: &Snapshot) -> String {
    let has_labels =
        !snapshot.view.labels.is_empty() || snapshot.run.origin().markings.iter().any(|it| !it.label.is_empty());
    let label = if has_labels { "label," } else { "" };
    let (start, measurands) = match dom::field("csv-columns").value().as_str() {
        "balls" => (label, (0..OF_BALL.len()).map(|row| Measurand::OfBall(row, None)).collect()),
        "scene" => ("", (0..OF_SCENE.len()).map(Measurand::OfScene).collect()),
        "graph" => ("", Graph::of(snapshot).measurands),
        names => return [label, names].concat(),
    };
    let names = measurands.iter().filter(|&&it| it != Measurand::TIME).map(|it| it.name(true) + ",");
    names.fold(start.into(), |list: String, name| list + &name)
}

impl Exports {
    fn save_csv(&mut self, page: &mut Page, _: &Event) {
        let mut options = frames();
        options.push(("columns", columns(&page.snapshot()).into()));
        options.push(("decimal", dom::field("csv-decimal").value().into()));
        options.push(("floor", true.into()));
        let waiter = self.wire.waiter(|_, _, outcome| deliver("heptagon-run.csv", "text/csv", outcome));
        functions::call_in_slices(page, "csv", &Value::object(options), waiter);
    }
}

fn deliver(name: &'static str, media_type: &str, outcome: &Outcome) {
    match outcome {
        Ok(text) => outlet::deliver_text(name, media_type, text.unchecked_ref()),
        Err(Refusal::Cancelled) => outlet::refuse(words::measuring::EXPORT_CANCELLED),
        Err(refusal) => outlet::refuse(&words::refusals::refusal(refusal)),
    }
}
