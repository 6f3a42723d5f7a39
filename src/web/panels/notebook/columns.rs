//! Choosing a notebook's columns.

use crate::catalogue::Message;
use crate::editing::worksheet::measurands_to_offer;
use crate::msg;
use crate::notebook::{Column, MOST_COLUMNS, Notebook};
use crate::quantities::{RunResult, Take};
use crate::session::Snapshot;
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::{dom, lists};
use maud::html;
use web_sys::Event;

fn what_field() -> Field {
    Field { class: "wide", ..lists::list("column-what", msg!("column-to-add"), Layout::Stacked) }
}

fn take_field() -> Field {
    Field::new("column-take", msg!("author-take"), Control::List(lists::takes()), Layout::Stacked)
}

pub fn mount() {
    field::mount("column-lists", [what_field()]);
    field::mount("column-take-place", [take_field()]);
}

/// The line that is chosen. A quantity stands in the list with its usual take.
fn chosen() -> Option<Column> {
    Column::with_id(&what_field().text())
}

fn choices(notebook: &Notebook, snapshot: &Snapshot) -> Vec<Choice> {
    let scene = snapshot.origin();
    let of_readings = snapshot.report().readings.iter().flat_map(Column::all_of_reading);
    let of_readings = of_readings.filter(|column| snapshot.view.theory || !column.is_theory());
    let is_new = |column: &Column| !notebook.columns.contains(column);
    let own = of_readings.chain([Column::Length]).filter(is_new);
    let own = own.map(|it| Choice { group: Some(msg!("group-readings")), ..Choice::new(it.id(), it.title()) });
    let regrouped = |choice: Choice, column: Column, heading: fn(Message) -> Message| Choice {
        value: column.id(),
        group: choice.group.clone().map(heading),
        ..choice
    };
    let results = measurands_to_offer(scene, snapshot.selected).into_iter().map(|it| {
        regrouped(lists::measurand(it), Column::Result(RunResult::usual(it)), |group| {
            msg!("group-results-of", group = group)
        })
    });
    let inputs = scene.offered_inputs(snapshot.selected).into_iter().filter(|&it| is_new(&Column::Input(it)));
    let inputs =
        inputs.map(|it| regrouped(lists::input(it), Column::Input(it), |group| msg!("group-inputs-of", group = group)));
    own.chain(results).chain(inputs).collect()
}

pub fn show(notebook: &Notebook, snapshot: &Snapshot) {
    let chips = html! {
        @for column in notebook.columns.iter().filter(|column| snapshot.view.theory || !column.is_theory()) {
            button.chip type="button" data-removes-column=(column.id()) aria-label=(msg!("column-remove", column = column.label())) {
                (column.label()) (dom::cross())
            }
        }
    };
    dom::fill("column-chips", &chips);
    let (before, choices) = (what_field().text(), choices(notebook, snapshot));
    what_field().set_choices(&choices);
    what_field().set(&choices.iter().find(|choice| choice.value == before).unwrap_or(&choices[0]).value);
    show_take(what_field().text() != before);
}

fn show_take(is_another: bool) {
    dom::show("column-take-place", matches!(chosen(), Some(Column::Result(_))));
    if let Some(Column::Result(usual)) = chosen().filter(|_| is_another) {
        take_field().set(usual.take.name());
    }
}

pub fn change(event: &Event) {
    show_take(what_field().is_source_of(event));
}

/// Takes a press that adds or removes a column. Gives whether the event was that, or why there is no room.
pub fn edit(notebook: &mut Notebook, event: &Event) -> Result<bool, Message> {
    if let Some(column) = dom::source_attribute(event, "data-removes-column").as_deref().and_then(Column::with_id) {
        notebook.remove_column(&column);
        return Ok(true);
    }
    let column = match chosen().filter(|_| dom::source(event, "#column-add").is_some()) {
        Some(Column::Result(it)) => {
            Column::Result(RunResult { take: Take::named(&take_field().text()).unwrap_or(it.take), ..it })
        }
        Some(column) => column,
        None => return Ok(false),
    };
    if notebook.add_column(column) { Ok(true) } else { Err(msg!("columns-full", most = MOST_COLUMNS)) }
}
