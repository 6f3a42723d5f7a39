//! The stretch of the graph that is being measured: its two ends, its measures and its fit.

use crate::analysis::{Fit, Model, Stretch};
use crate::captions::fit;
use crate::captions::quantities::unit_symbol;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{CompoundUnit, at_most, fixed};
use crate::physics::FRAME_RATE;
use crate::quantities::Measurand;
use crate::render::plots::Graph;
use crate::run::frames_in;
use crate::session::Snapshot;
use crate::validation::{FieldName, Range, Scalar};
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Keys, Layout};
use crate::web::{dom, lists};
use maud::html;
use web_sys::Event;

/// A measure has this many digits. Times have the graph's own places, which tell one frame's length to 0.06 %.
const DIGITS: usize = 6;

/// All that its measures depend on: the run's number and revision, what is plotted, its ends and the model.
type Inputs = (u64, u64, Vec<Measurand>, [u64; 2], Option<Model>);

#[derive(Default)]
pub struct StretchForm {
    /// Its first frame and its last.
    pub ends: Option<[u64; 2]>,
    /// The fit to each line of the graph, and the words for those fits.
    pub fits: Vec<Option<Fit>>,
    account: Vec<Message>,
    /// What those were last worked out from.
    pub shown: Option<Inputs>,
}

fn end_fields() -> [Field; 2] {
    let field = |id, label| Field {
        unit: Measurand::TIME.unit(),
        stops: &[Action::Measure],
        ..Field::new(id, label, Control::Number(Keys::DigitsAndMark), Layout::Stacked)
    };
    [field("stretch-from", msg!("stretch-from")), field("stretch-to", msg!("stretch-to"))]
}

fn fit_field() -> Field {
    lists::fit_field("stretch-fit".into())
}

fn unit_of(graph: &Graph, column: usize) -> CompoundUnit {
    CompoundUnit::of(&unit_symbol(graph.unit(column).symbol))
}

fn amount(value: Option<f64>, unit: &CompoundUnit) -> Argument {
    value.map_or_else(
        || msg!("no-value").into(),
        |it| Argument::from(at_most(it, DIGITS, DIGITS)).in_unit(&unit.symbol()),
    )
}

impl StretchForm {
    pub fn mount() -> Self {
        field::mount("stretch-ends", end_fields());
        field::mount("stretch-fit-place", [fit_field()]);
        Self::default()
    }

    pub fn choose(&mut self, [first, second]: [u64; 2]) {
        self.ends = Some([first.min(second), first.max(second)]);
        end_fields().iter().filter_map(Field::entry).for_each(|entry| entry.revert());
    }

    /// Moves the nearer end to a `frame`.
    pub fn move_an_end(&mut self, frame: u64) {
        let [first, last] = self.ends.unwrap_or([frame; 2]);
        self.choose([frame, if frame.abs_diff(first) <= frame.abs_diff(last) { last } else { first }]);
    }

    /// Takes a time that was typed. One that passes the other end takes that along.
    pub fn enter(&mut self, snapshot: &Snapshot, event: &Event) {
        let typed =
            end_fields().into_iter().enumerate().find(|(_, field)| field.is_source_of(event) && field.has_draft());
        let Some(((side, field), mut ends)) = typed.zip(self.ends) else { return };
        let (earliest, latest) = (snapshot.earliest_frame(), snapshot.latest_frame());
        // The run's own end, as it is shown, can be typed back.
        let times = Range::real(0.0, (latest as f64 / FRAME_RATE * 100.0).ceil() / 100.0, field.unit);
        let frame = times.read(FieldName::Labelled(field.label.clone()), &field.given()).map(frames_in);
        if let Ok(frame) = frame.clone().map(|frame| frame.clamp(earliest, latest)) {
            ends = if side == 0 { [frame, ends[1].max(frame)] } else { [ends[0].min(frame), frame] };
        }
        field.conclude(frame.map(drop).map_err(|cause| cause.message()));
        self.ends = Some(ends);
    }

    /// The fit's equation and coefficients, for a picture.
    pub fn notes(&self) -> Vec<Message> {
        fit::under_its_name(Model::named(&fit_field().text()), self.account.clone())
    }

    pub fn show(&mut self, snapshot: &Snapshot, graph: &Graph) {
        dom::show("stretch", self.ends.is_some());
        dom::set_text("stretch-hint", if self.ends.is_some() { msg!("stretch-hint") } else { msg!("stretch-none") });
        let Some(ends) = self.ends else { return };
        for (field, frame) in end_fields().iter().zip(ends) {
            field.show(&Scalar::Text(fixed(frame as f64 / FRAME_RATE, Measurand::TIME.decimals()).to_string()));
        }
        let model = Model::named(&fit_field().text());
        let inputs = Some((snapshot.run_number, snapshot.revision, graph.measurands.clone(), ends, model));
        if self.shown != inputs {
            let lines: Option<Vec<_>> = (1..graph.measurands.len()).map(|column| graph.stretch(column)).collect();
            // While the past is being filled in there is nothing to measure, and this is tried again.
            self.shown = lines.as_ref().and(inputs);
            let lines = lines.unwrap_or_else(|| vec![Vec::new(); graph.measurands.len() - 1]);
            show_measures(graph, &Vec::from_iter(lines.iter().map(|points| Stretch::of(points))));

            let fits: Vec<_> =
                model.iter().flat_map(|&model| lines.iter().map(move |points| Fit::of(points, model))).collect();
            let account = |(column, fit)| {
                let name = (lines.len() > 1).then(|| graph.name(column, false));
                name.into_iter().chain(fit::account(fit, &[0, column].map(|it| unit_of(graph, it))))
            };
            self.account = (1..).zip(&fits).filter(|_| self.shown.is_some()).flat_map(account).collect();
            self.fits = fits.into_iter().map(Result::ok).collect();
            dom::set_lines("stretch-fitted", &self.account);
        }
    }
}

/// The table has a column for what lies along the bottom, and one for each line.
fn show_measures(graph: &Graph, stretches: &[Option<Stretch>]) {
    let units: Vec<_> = (0..graph.measurands.len()).map(|column| unit_of(graph, column)).collect();
    let along = stretches.iter().flatten().next();
    let across = |of: fn(&Stretch) -> f64| match along.map(of) {
        Some(time) if graph.measurands[0] == Measurand::TIME => {
            fixed(time, Measurand::TIME.decimals()).in_unit(Measurand::TIME.unit()).into()
        }
        other => amount(other, &units[0]),
    };
    // Each measure is in the line's unit, times that along the bottom to a power.
    let row = |label: Message, across: Option<Argument>, power: i32, of: fn(&Stretch) -> Option<f64>| {
        html! {
            tr {
                th scope="row" { (label) }
                td { @if let Some(across) = across { (across) } }
                @for (stretch, unit) in stretches.iter().zip(&units[1..]) {
                    td { (amount(stretch.as_ref().and_then(of), &unit.times(&units[0].power(power)))) }
                }
            }
        }
    };
    let table = html! {
        thead { tr { td {} @for column in 0..units.len() { th scope="col" { (graph.name(column, false)) } } } }
        tbody {
            (row(msg!("stretch-first"), Some(across(|it| it.first.x)), 0, |it| Some(it.first.y)))
            (row(msg!("stretch-last"), Some(across(|it| it.last.x)), 0, |it| Some(it.last.y)))
            (row(msg!("stretch-change"), Some(across(|it| it.last.x - it.first.x)), 0, |it| Some(it.last.y - it.first.y)))
            (row(msg!("stretch-slope"), None, -1, |it| it.slope))
            (row(msg!("stretch-area"), None, 1, |it| Some(it.area)))
            (row(msg!("stretch-mean"), None, 0, |it| Some(it.mean)))
        }
    };
    dom::refill("stretch-table", &table);
}
