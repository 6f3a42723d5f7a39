//! The pupil's screen: their name, their notebook and their answers, kept as they work, and handed in as a file.

use super::questions;
use crate::catalogue::{Argument, Message, authored};
use crate::classroom::{HandIn, Work};
use crate::export::Measured;
use crate::msg;
use crate::notebook::{MOST_ROWS, Plotted};
use crate::render::{notebook_table, report};
use crate::scene::worksheet::Pupil;
use crate::scene::{InputValues, Scene};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Change, Key};
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::field::{self, Control, Field, Layout};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::panels::notebook::NotebookView;
use crate::web::runner::Panel;
use crate::web::store::records::{self, Record};
use crate::web::{dom, region};
use serde_json::json;
use std::collections::HashMap;
use web_sys::Event;

const VIEW: NotebookView = NotebookView("pupil");

struct PupilScreen {
    events: Events<Self>,
    /// The work on the screen, and that under other names, which the browser may not have kept.
    work: Option<Work>,
    others: HashMap<Record, Work>,
    /// The run's number and the pupil's name that it was last looked up for.
    looked_up: Option<(u64, String)>,
    is_measuring: bool,
}

fn name_field() -> Field {
    Field {
        stops: &[Action::Record, Action::HandIn],
        ..Field::new("pupil-name", msg!("pupil-name"), Control::Words, Layout::Stacked)
    }
}

fn record_of(work: &Work) -> Record {
    Record::of_a_pupil(work.pupil().key(), &work.id)
}

fn restore(work: &mut Work) {
    if let Some(kept) = record_of(work).read().and_then(|json| HandIn::from_json(&json).ok()) {
        work.restore(&kept);
    }
}

pub fn mount() {
    VIEW.mount();
    field::mount("pupil-name-place", [name_field()]);
    events::mount(|events: Events<PupilScreen>| {
        events.on("pupil-name-place", "change", |_, page, _| enter_the_name(page));
        events.on("pupil-start", "click", |_, page, _| enter_the_name(page));
        events.on("pupil-record", "click", PupilScreen::record);
        events.on("pupil-hand-in", "click", PupilScreen::hand_in);
        events.on("pupil-notebook", "click", PupilScreen::press);
        events.on("pupil-notebook", "change", |it, page, event| {
            it.change(page, |work| VIEW.change(&mut work.notebook, event))
        });
        events.on("pupil-questions", "input", |it, page, event| it.answer(page, event, false));
        events.on("pupil-questions", "change", |it, page, event| it.answer(page, event, true));
        events.listen(&dom::window(), "storage", PupilScreen::read_again);
        PupilScreen { events, work: None, others: HashMap::new(), looked_up: None, is_measuring: false }
    });
}

fn enter_the_name(page: &mut Page) {
    let outcome = match Key::Pupil.read(&name_field().given()) {
        _ if Pupil::named(&name_field().text()).key().is_empty() => Err(msg!("pupil-needs-a-name")),
        change => {
            change.map_err(Refusal::from).and_then(|change| page.send(change)).map_err(|refusal| refusal.message())
        }
    };
    name_field().conclude(outcome);
}

/// Sets the controls where pupils find them, and goes on with whoever was at work here before a reload.
fn begin(page: &mut Page) {
    let scene = page.snapshot().scene();
    for (input, value) in scene.starting_values() {
        if scene.input_value(input).as_ref() != Some(&value) {
            page.request(Command::Vary(input, value));
        }
    }
    if let Some(name) =
        scene.worksheet_id().and_then(|id| records::last_pupil(&id)).filter(|_| page.snapshot().view.pupil.is_empty())
    {
        page.request(Change::Pupil(name));
    }
}

impl PupilScreen {
    /// Makes a change to the work, which says whether it has made one.
    fn change(&mut self, page: &mut Page, change: impl FnOnce(&mut Work) -> bool) {
        if self.work.as_mut().is_some_and(change) {
            dom::set_text("pupil-news", "");
            self.keep(page);
            self.show_the_notebook();
        }
    }

    fn keep(&self, page: &mut Page) {
        let Some(work) = &self.work else { return };
        // A file that was saved before is no longer the whole of it.
        output::clear_if_perishable();
        page.has_unkept_rows = !record_of(work).write(&work.hand_in(js_sys::Date::now()).to_json());
        dom::show("pupil-unkept", page.has_unkept_rows);
    }

    fn answer(&mut self, page: &mut Page, event: &Event, is_entered: bool) {
        if let Some(work) = &mut self.work {
            let before = work.answers.clone();
            questions::take(work, event, is_entered);
            if work.answers != before {
                self.keep(page);
            }
        }
    }

    fn read_again(&mut self, _: &mut Page, event: &Event) {
        if let Some(work) = self.work.as_mut().filter(|work| Record::changed_by(event) == Some(record_of(work))) {
            restore(work);
            questions::show(work);
            self.show_the_notebook();
        }
    }

    fn press(&mut self, page: &mut Page, event: &Event) {
        if let Some(work) = self.work.as_ref().filter(|_| VIEW.saves(event)) {
            VIEW.save(&Plotted::of(&work.notebook, false), &work.scene, region::decimal_mark(), event);
        }
        self.change(page, |work| VIEW.edit(&mut work.notebook, event));
    }

    /// Shows the run from its start, and takes its results from a copy.
    fn record(&mut self, page: &mut Page, _: &Event) {
        let Some(work) = &self.work else { return };
        let values = page.snapshot().scene().control_values();
        let procedure = match work.procedure(&values) {
            _ if self.is_measuring => Err(msg!("notebook-busy")),
            _ if work.notebook.rows.len() >= MOST_ROWS => Err(msg!("notebook-full", most = MOST_ROWS)),
            procedure => procedure.map_err(|cause| cause.message()),
        };
        dom::set_text_if_any("pupil-problem", procedure.as_ref().err());
        if let Ok(procedure) = procedure {
            self.is_measuring = true;
            page.request(Command::Reset);
            page.request(Command::Resume);
            let (deliver, record) = (self.events.sender(Self::add), record_of(work));
            page.api().begin_trial(procedure, Box::new(move |outcome| deliver((record, values, outcome))));
        }
    }

    fn add(&mut self, page: &mut Page, (record, values, outcome): (Record, InputValues, Result<Measured, Refusal>)) {
        self.is_measuring = false;
        match outcome {
            // Another name may have been typed in the meantime.
            Ok(measured) => {
                let Some(work) = self.work.as_mut().filter(|work| record_of(work) == record) else { return };
                work.record(&values, &measured);
                let news = notebook_table::last_row(&Plotted::of(&work.notebook, false));
                self.change(page, |_| true);
                dom::set_lines("pupil-news", &news);
                dom::reveal("lab-body", "pupil-news");
            }
            Err(Refusal::Cancelled) => {}
            Err(refusal) => dom::set_text("pupil-problem", refusal.message()),
        }
    }

    fn hand_in(&mut self, page: &mut Page, _: &Event) {
        let Some(work) = &self.work else { return };
        let now = js_sys::Date::now();
        let html =
            report::hand_in(work, now, &region::time(now, &json!({ "dateStyle": "long", "timeStyle": "short" })));
        let unanswered: Vec<usize> =
            (1..).zip(&work.answers).filter(|(_, answer)| answer.is_empty()).map(|(number, _)| number).collect();
        let next = match unanswered.len() {
            0 if work.notebook.rows.is_empty() && !work.worksheet.results.is_empty() => msg!("pupil-no-runs"),
            0 => msg!("pupil-handed-in"),
            count => msg!("pupil-unanswered", count = Argument::count(count), numbers = Argument::list(unanswered)),
        };
        output::clear();
        output::tell(Message::sentences([output::save(&work.file_name(), Format::Html, &html.into()), next]));
        page.has_unkept_rows = false;
    }

    fn show_the_notebook(&self) {
        if let Some(work) = &self.work {
            VIEW.show(&Plotted::of(&work.notebook, false));
            dom::show("pupil-no-rows", work.notebook.rows.is_empty());
            dom::show("pupil-graph-heading", !work.notebook.rows.is_empty());
        }
    }

    /// Takes up the work of the pupil with this `name` on a `scene`, unless that is on the screen already.
    fn look_up(&mut self, scene: &Scene, name: &str) {
        let Some(mut work) = Work::new(scene, name) else { return };
        let before = self.work.take();
        if before.as_ref().is_none_or(|before| before.id != work.id) {
            self.events.soon(|_, page| begin(page));
        }
        let is_on_the_screen =
            before.as_ref().is_some_and(|it| record_of(it) == record_of(&work) && it.worksheet == work.worksheet);
        self.others.extend(before.map(|before| (record_of(&before), before)));
        match self.others.remove(&record_of(&work)) {
            Some(same) if is_on_the_screen => work = same.renamed(name),
            Some(earlier) if record_of(&work).read().is_none() => work.restore(&earlier.hand_in(0.0)),
            _ => restore(&mut work),
        }
        if !name.is_empty() {
            records::note_pupil(&work.id, name);
        }
        if !is_on_the_screen {
            dom::set_text("pupil-news", "");
            questions::show(&work);
        }
        self.work = Some(work);
        self.show_the_notebook();
    }
}

impl Panel for PupilScreen {
    fn translate(&mut self) {
        ["pupil-news", "pupil-problem"].into_iter().for_each(|id| dom::set_text(id, ""));
        self.work.iter().for_each(questions::show);
        self.show_the_notebook();
    }

    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let (worksheet, name) = (snapshot.worksheet_on_screen(), &snapshot.view.pupil);
        let comes_up = worksheet.is_some() && self.looked_up.is_none();
        dom::show("lab-worksheet", worksheet.is_some());
        let Some(worksheet) = worksheet else {
            self.others.extend(self.work.take().map(|work| (record_of(&work), work)));
            self.looked_up = None;
            return;
        };
        if self.looked_up.replace((snapshot.run_number, name.clone())) != self.looked_up {
            self.look_up(&snapshot.scene(), name);
        }
        let has_a_name = !Pupil::named(name).key().is_empty();
        name_field().show(&name.as_str().into());
        dom::show("pupil-preview", page.previewed.is_some());
        dom::set_text("pupil-title", snapshot.origin().page_title());
        dom::set_text("pupil-note", &snapshot.origin().note);
        dom::set_text("pupil-instructions", authored(&worksheet.instructions));
        dom::show("pupil-work", has_a_name);
        dom::show("pupil-start", !has_a_name);
        dom::set_text("pupil-name-hint", if has_a_name { msg!("pupil-name-kept") } else { msg!("pupil-name-hint") });
        dom::show("pupil-measuring", !worksheet.results.is_empty());
        if comes_up {
            dom::after(0, || dom::element("lab-body").set_scroll_top(0));
        }
    }
}
