//! The warning that the balls are soft, and the check of what that does to the results.

use crate::captions::quantities::{ALL_DIGITS, amount};
use crate::export::stiffer::Shift;
use crate::export::{Measured, Procedure};
use crate::msg;
use crate::notation::{brief, fixed};
use crate::physics::FRAME_RATE;
use crate::scene::Scene;
use crate::session::{Refusal, Snapshot};
use crate::web::dom::{self, set_text, set_text_if_any};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use maud::html;
use web_sys::Event;

/// A result has at most this many digits.
const DIGITS: usize = 3;

/// The check of one scene.
struct Check {
    scene: Scene,
    /// The trials that are still to be begun, the next last, and those that are over.
    to_run: Vec<Procedure>,
    done: Vec<Measured>,
    refusal: Option<Refusal>,
}

struct Softness {
    events: Events<Self>,
    check: Option<Check>,
    is_running: bool,
}

pub fn mount() {
    events::mount(|events| {
        events.on("soft-check", "click", Softness::begin);
        Softness { events, check: None, is_running: false }
    });
}

impl Softness {
    fn begin(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let (scene, time) = (snapshot.scene(), snapshot.world().time());
        let is_under_way = self.is_running && self.check.as_ref().is_some_and(|check| check.scene == scene);
        let procedures = snapshot.report().softness.and_then(|it| Shift::procedures(scene.clone(), it, time));
        if let Some([soft, stiff]) = procedures.filter(|_| !is_under_way) {
            self.check = Some(Check { scene, to_run: vec![stiff, soft], done: Vec::new(), refusal: None });
            self.go_on(page);
        }
        self.show(&page.snapshot(), page);
        dom::scroll_to("lab-body", "lab-softness");
    }

    /// Begins the next trial, unless one is running.
    fn go_on(&mut self, page: &mut Page) {
        let next = self.check.as_mut().filter(|_| !self.is_running).and_then(|check| check.to_run.pop());
        if let Some(procedure) = next {
            self.is_running = true;
            page.api().begin_trial(procedure, self.events.callback(Self::end));
        }
    }

    fn end(&mut self, page: &mut Page, outcome: Result<Measured, Refusal>) {
        self.is_running = false;
        // A check that has begun neither of its trials has taken the place of the one that this was for.
        match (self.check.as_mut().filter(|check| check.to_run.len() < 2), outcome) {
            (_, Err(Refusal::Cancelled)) => self.check = None,
            (Some(check), Ok(measured)) => check.done.push(measured),
            (Some(check), Err(refusal)) => (check.refusal, check.to_run) = (Some(refusal), Vec::new()),
            (None, _) => {}
        }
        self.go_on(page);
        page.refresh();
    }
}

impl Panel for Softness {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        let softness = snapshot.report().softness;
        let check = self.check.as_ref().filter(|check| softness.is_some() && check.scene == snapshot.scene());
        dom::show("soft", softness.is_some());
        dom::show("soft-results", check.is_some());
        let Some(softness) = softness else { return };
        set_text("soft-brief", softness.brief());
        dom::show("soft-check", softness.stiffer.is_some());
        let Some(check) = check else { return };
        set_text("soft-warning", softness.message());
        set_text_if_any("soft-problem", check.refusal.as_ref().map(Refusal::message));
        dom::show("soft-table", check.done.len() == 2);
        match &check.done[..] {
            [soft, stiff] => show_shifts([soft, stiff]),
            _ => set_text_if_any("soft-news", check.refusal.is_none().then(|| msg!("soft-checking"))),
        }
    }
}

fn show_shifts(runs @ [soft, stiff]: [&Measured; 2]) {
    let rows = html! {
        @for shift in Shift::all_of(runs) {
            tr {
                th scope="row" { (shift.label) }
                @for value in shift.values { td { (amount(value, DIGITS, ALL_DIGITS, shift.unit)) } }
                td {
                    @match shift.change().map(|share| (100.0 * share).round()) {
                        Some(per_cent @ 1.0..) => (msg!("soft-change.up", change = fixed(per_cent, 0))),
                        Some(per_cent) => (msg!("soft-change", change = fixed(per_cent + 0.0, 0))),
                        None => (msg!("no-value")),
                    }
                }
            }
        }
    };
    dom::fill("soft-rows", &rows);
    let (seconds, overlap) = (soft.procedure.frames as f64 / FRAME_RATE, stiff.procedure.scene.settings.live.overlap);
    set_text(
        "soft-news",
        msg!("soft-checked", seconds = brief(seconds, 3), overlap = brief(overlap.unwrap_or_default(), 3)),
    );
}
