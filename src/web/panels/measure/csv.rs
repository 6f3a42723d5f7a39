//! Downloading the run as CSV.

use crate::input::Value;
use crate::session::Refusal;
use crate::web::outlet;
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::wire::{self, Wire};
use crate::web::{dom, functions};
use crate::{text, words};
use wasm_bindgen::JsCast;
use web_sys::Event;

struct Csv {
    wire: Wire<Self>,
}

impl Panel for Csv {}

pub fn mount() {
    wire::mount(|wire| {
        wire.on("save-csv", "click", Csv::start);
        Csv { wire }
    });
}

impl Csv {
    fn start(&mut self, page: &mut Page, _: &Event) {
        outlet::clear();
        let option = |name| {
            let typed = dom::field(&format!("csv-{name}")).value();
            (name, (!text::trim(&typed).is_empty()).then_some(typed).into())
        };
        let options = Value::object(["from", "to", "every"].map(option));
        functions::call_in_slices(page, "csv", &options, self.wire.waiter(Self::deliver));
    }

    fn deliver(&mut self, _: &mut Page, outcome: &Outcome) {
        match outcome {
            Ok(text) => outlet::deliver_text("heptagon-run.csv", "text/csv", text.unchecked_ref()),
            Err(Refusal::Cancelled) => {}
            Err(refusal) => outlet::refuse(&words::refusals::refusal(refusal)),
        }
    }
}
