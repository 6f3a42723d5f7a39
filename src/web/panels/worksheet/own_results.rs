//! The results that a scene has chosen for itself, in Explore. They come from a run on a copy, as a notebook's row does.

use crate::captions::quantities::amount;
use crate::export::{Measured, Procedure};
use crate::msg;
use crate::notation::exact;
use crate::run::frames_in;
use crate::session::{Refusal, Snapshot};
use crate::settings::Tab;
use crate::web::dom;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use maud::html;

/// A result has at most this many digits, and this many decimal places.
const DIGITS: usize = 4;
const DECIMALS: usize = 6;

struct OwnResults {
    events: Events<Self>,
    measured: Option<Measured>,
    is_measuring: bool,
}

pub fn mount() {
    events::mount(|events| OwnResults { events, measured: None, is_measuring: false });
}

/// The trial that gives them, if they are on the screen.
fn procedure(snapshot: &Snapshot) -> Option<Procedure> {
    let worksheet = snapshot.origin().worksheet.as_ref().filter(|_| snapshot.view.shows(Tab::Experiment))?;
    let (frames, results) = (frames_in(worksheet.seconds), worksheet.run_results());
    (!results.is_empty()).then(|| Procedure::for_results(snapshot.scene(), frames, results))
}

impl OwnResults {
    fn begin(&mut self, page: &mut Page) {
        match procedure(&page.snapshot()) {
            Some(procedure) => page.api().begin_own_results(procedure, self.events.callback(Self::end)),
            None => self.is_measuring = false,
        }
    }

    /// One that was given up is begun again when it is next shown. A scene that cannot start again has none.
    fn end(&mut self, page: &mut Page, outcome: Result<Measured, Refusal>) {
        self.is_measuring = false;
        if matches!(outcome, Ok(_) | Err(Refusal::Cancelled)) {
            self.measured = outcome.ok();
            page.refresh();
        }
    }
}

impl Panel for OwnResults {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let procedure = procedure(snapshot);
        dom::show("own-results", procedure.is_some());
        let Some(procedure) = procedure else { return };
        let measured = self.measured.as_ref().filter(|measured| measured.procedure == procedure);
        if measured.is_none() && !std::mem::replace(&mut self.is_measuring, true) {
            self.events.soon(Self::begin);
        }
        let seconds = snapshot.origin().worksheet.as_ref().map_or(0.0, |worksheet| worksheet.seconds);
        let rows = html! {
            @for (index, result) in procedure.results.iter().enumerate() {
                div title=(msg!("own-results", seconds = exact(seconds))) {
                    dt { (result.label()) }
                    @match measured.map(|measured| measured.results[index]) {
                        Some(Ok(value)) => dd { (amount(Some(value), DIGITS, DECIMALS, result.unit())) },
                        Some(Err(missing)) => dd.hint { (missing.message()) },
                        None => dd { (msg!("own-results-pending")) },
                    }
                }
            }
        };
        dom::fill("own-results", &rows);
    }
}
