//! Downloading the run as CSV or as extended XYZ.

use crate::catalogue::Argument;
use crate::export::USUAL_COLUMNS;
use crate::msg;
use crate::quantities::{OF_BALL, OF_SCENE};
use crate::session::{Refusal, Snapshot};
use crate::web::calls::{self, Outcome};
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, output};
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
    dom::fill("csv-frames", &field::markup(&frame_fields()));
    dom::fill("csv-format", &field::markup(&[columns_field(), decimal_field()]));
    if JsValue::from(0.5).unchecked_ref::<LocalNumber>().as_the_reader_writes_it().contains(',') {
        decimal_field().set(",");
    }
    events::mount(|events| {
        events.on("save-csv", "click", Exports::save_csv);
        events.on("save-xyz", "click", Exports::save_xyz);
        Exports { events }
    });
}

fn frame_fields() -> [Field; 3] {
    let field = |name, label, placeholder: Argument| Field {
        name: Some(name),
        placeholder: Some(placeholder),
        ..Field::new(format!("csv-{name}"), label, Control::Count, Layout::Stacked)
    };
    [
        field("from", msg!("export-from"), 0.into()),
        field("to", msg!("export-to"), msg!("export-to.placeholder").into()),
        field("every", msg!("export-every"), 1.into()),
    ]
}

fn columns_field() -> Field {
    let choices = vec![
        Choice::new("motion", msg!("export-columns.motion")),
        Choice::new("balls", msg!("export-columns.balls")),
        Choice::new("scene", msg!("export-columns.scene")),
    ];
    Field {
        class: "wide",
        ..Field::new("csv-columns", msg!("export-columns"), Control::List(choices), Layout::Stacked)
    }
}

/// The decimal mark of every CSV that the lab saves.
pub fn decimal_field() -> Field {
    let choices = vec![Choice::new(".", msg!("export-decimal.point")), Choice::new(",", msg!("export-decimal.comma"))];
    Field::new("csv-decimal", msg!("export-decimal"), Control::List(choices), Layout::Stacked)
}

/// The names of the columns that are chosen. A file of balls names them if any has a label.
fn columns(snapshot: &Snapshot) -> Vec<String> {
    let has_labels =
        !snapshot.view.labels.is_empty() || snapshot.origin().markings.iter().any(|it| !it.label.is_empty());
    let label = has_labels.then_some("label").into_iter();
    match columns_field().text().as_str() {
        "balls" => label.chain(OF_BALL.iter().map(|row| row.name)).map(String::from).collect(),
        // The first is the time, which every CSV has.
        "scene" => OF_SCENE[1..].iter().map(|row| format!("scene.{}", row.name)).collect(),
        _ => label.chain([USUAL_COLUMNS]).map(String::from).collect(),
    }
}

impl Exports {
    fn save_csv(&mut self, page: &mut Page, _: &Event) {
        let mut options = field::options(&frame_fields());
        options["decimal"] = decimal_field().given();
        options["columns"] = columns(&page.snapshot()).into();
        options["floor"] = true.into();
        output::clear();
        let callback = self.events.callback(|_, _, outcome| deliver("heptagon-run.csv", "text/csv", outcome));
        calls::begin(page, "csv", &options, callback);
    }

    fn save_xyz(&mut self, page: &mut Page, _: &Event) {
        output::clear();
        let callback = self.events.callback(|_, _, outcome| deliver("heptagon-run.xyz", "text/plain", outcome));
        calls::begin(page, "xyz", &field::options(&frame_fields()), callback);
    }
}

fn deliver(name: &'static str, media_type: &str, outcome: Outcome) {
    match outcome {
        Ok(text) => output::deliver_text(name, media_type, text.unchecked_ref()),
        Err(Refusal::Cancelled) => output::refuse(msg!("export-cancelled")),
        Err(refusal) => output::refuse(refusal),
    }
}
