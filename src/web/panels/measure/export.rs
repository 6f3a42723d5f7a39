//! Downloading the run as CSV or as extended XYZ, and its contacts.

use crate::catalogue::{Argument, Message};
use crate::export::{DecimalMark, Frames, USUAL_COLUMNS};
use crate::msg;
use crate::quantities::{Measurand, OF_BALL, OF_SCENE};
use crate::session::{Refusal, Snapshot};
use crate::validation::FieldName;
use crate::web::calls::{self, Outcome};
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Control, Field, Keys, Layout};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, field_guard, localise, region};
use maud::html;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use web_sys::Event;

struct Exports {
    events: Events<Self>,
}

impl Panel for Exports {}

pub fn mount() {
    field::mount("csv-frames", frame_fields());
    frame_fields().iter().for_each(|field| field.set(""));
    field::mount("csv-format", [columns_field(), decimal_field()]);
    if region::decimal_mark() == DecimalMark::Comma {
        decimal_field().set(",");
    }
    let switches = || {
        html! {
            @for (heading, measurands) in [msg!("group-each-ball"), msg!("group-whole-scene")].into_iter().zip(pickable()) {
                h2 { (heading) }
                div.switches { (field::markup(&Vec::from_iter(measurands.into_iter().map(switch_for)))) }
            }
        }
    };
    localise::fill("csv-picked", switches);
    events::mount(|events| {
        events.on("csv-format", "change", |_, _, _| dom::show("csv-picked", columns_field().text() == "picked"));
        events.on("csv-frames", "change", |_, page, _| _ = check_frames(page));
        events.on("save-csv", "click", Exports::save_csv);
        events.on("save-xyz", "click", Exports::save_xyz);
        events.on("save-contacts", "click", Exports::save_contacts);
        Exports { events }
    });
}

fn frame_fields() -> [Field; 3] {
    let field = |name, label, placeholder: Argument| Field {
        name: Some(name),
        placeholder: Some(placeholder),
        stops: &[Action::Export],
        ..Field::new(format!("csv-{name}"), label, Control::Number(Keys::Digits), Layout::Stacked)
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
        Choice::new("graph", msg!("export-columns.graph")),
        Choice::new("picked", msg!("export-columns.picked")),
    ];
    Field {
        class: "wide",
        ..Field::new("csv-columns", msg!("export-columns"), Control::List(choices), Layout::Stacked)
    }
}

/// The columns that can be picked: those of each ball, and those of the scene. Every CSV has the time.
fn pickable() -> [Vec<Measurand>; 2] {
    [
        (0..OF_BALL.len()).map(|row| Measurand::OfBall(row, None)).collect(),
        (1..OF_SCENE.len()).map(Measurand::OfScene).collect(),
    ]
}

fn switch_for(measurand: Measurand) -> Field {
    Field::new(
        format!("csv-pick-{}", measurand.full_name().replace('.', "-")),
        measurand.label(),
        Control::Flag,
        Layout::Inline,
    )
}

/// The decimal mark of every CSV that the lab saves.
pub fn chosen_decimal_mark() -> DecimalMark {
    DecimalMark::read(&decimal_field().given()).unwrap_or(DecimalMark::Point)
}

fn decimal_field() -> Field {
    let choices = vec![Choice::new(".", msg!("export-decimal.point")), Choice::new(",", msg!("export-decimal.comma"))];
    Field::new("csv-decimal", msg!("export-decimal"), Control::List(choices), Layout::Stacked)
}

/// The names of the columns that are chosen. A file of balls names them if any has a label.
fn columns(snapshot: &Snapshot) -> Vec<String> {
    let has_labels =
        !snapshot.view.labels.is_empty() || snapshot.origin().markings.iter().any(|it| !it.label.is_empty());
    let [of_each_ball, of_the_scene] = pickable();
    let measurands: Vec<_> = match columns_field().text().as_str() {
        "balls" => of_each_ball,
        "scene" => {
            let connectors = snapshot.offered_connectors();
            of_the_scene.into_iter().chain(connectors.into_iter().flat_map(Measurand::of_connector)).collect()
        }
        "graph" => snapshot.graph_measurands().into_iter().filter(|&it| it != Measurand::TIME).collect(),
        "picked" => pickable().concat().into_iter().filter(|&it| switch_for(it).is_checked()).collect(),
        _ => Measurand::list(USUAL_COLUMNS).unwrap_or_default(),
    };
    let is_of_each_ball = measurands.iter().any(|it| matches!(it, Measurand::OfBall(_, None)));
    let label = (has_labels && is_of_each_ball).then(|| "label".into());
    label.into_iter().chain(measurands.into_iter().map(Measurand::full_name)).collect()
}

/// The options that the fields for frames give, and those frames. Otherwise the field at fault says why not.
fn check_frames(page: &mut Page) -> Option<(Value, Frames)> {
    let (mut unfaulted, mut options) = (Vec::from(frame_fields()), field::options(&frame_fields()));
    // A check names only its first fault, so it is made again without each field that is at fault.
    loop {
        // The whole run is wanted, wherever the timeline stands.
        options.as_object_mut()?.entry("to").or_insert("end".into());
        let mut cause = match page.api().frames_to_export(&options) {
            Ok(frames) => {
                unfaulted.iter().for_each(|field| _ = field.conclude(Ok(())));
                return (unfaulted.len() == frame_fields().len()).then_some((options, frames));
            }
            Err(cause) => cause,
        };
        let name = cause.field_mut()?;
        let index = unfaulted.iter().position(|field| field.name.map(FieldName::Public).as_ref() == Some(name))?;
        let field = unfaulted.remove(index);
        *name = FieldName::Labelled(field.label.clone());
        field.conclude(Err(cause.message()));
        options.as_object_mut()?.remove(field.name?);
    }
}

/// The option with which a file says that the balls are soft, if they are.
fn note(page: &Page) -> (&'static str, Value) {
    ("note", page.snapshot().report().softness.is_some().into())
}

fn account(frames: Frames) -> Message {
    let [from, to, every] = [frames.from, frames.last(), frames.every].map(Argument::Count);
    msg!("export-frames", from = from, to = to, every = every)
}

impl Exports {
    fn save_csv(&mut self, page: &mut Page, _: &Event) {
        let columns = columns(&page.snapshot());
        if columns.is_empty() {
            output::clear();
            return output::refuse(msg!("export-none-picked"));
        }
        let more =
            [("decimal", decimal_field().given()), ("columns", columns.into()), ("floor", true.into()), note(page)];
        self.save(page, "csv", "run.csv", Format::Csv, &more);
    }

    fn save_xyz(&mut self, page: &mut Page, _: &Event) {
        let more = [note(page)];
        self.save(page, "xyz", "run.xyz", Format::Xyz, &more);
    }

    fn save_contacts(&mut self, page: &mut Page, _: &Event) {
        self.save(page, "contacts", "contacts.csv", Format::Csv, &[("decimal", decimal_field().given())]);
    }

    /// Calls the `function` that writes a `format`, with `more` options than the frames. The file's name has this `ending`.
    fn save(&self, page: &mut Page, function: &str, ending: &str, format: Format, more: &[(&str, Value)]) {
        output::clear();
        let Some((mut options, frames)) = check_frames(page) else {
            field_guard::stops(page, Action::Export);
            return;
        };
        more.iter().for_each(|(name, value)| options[name] = value.clone());
        let name = page.snapshot().origin().file_name(&format!("-{ending}"), &format!("heptagon-{ending}"));
        let deliver =
            self.events.sender(|_, _, (name, format, frames, outcome): (String, _, _, Outcome)| match outcome {
                Ok(text) => output::tell(Message::sentences([
                    output::save(&name, format, text.unchecked_ref()),
                    account(frames),
                ])),
                Err(Refusal::Cancelled) => output::refuse(msg!("export-cancelled")),
                Err(refusal) => output::refuse(refusal.message()),
            });
        calls::begin(page, function, &options, Box::new(move |outcome| deliver((name, format, frames, outcome))));
    }
}
