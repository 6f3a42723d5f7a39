//! The lab's notebooks, one for each experiment: recording, sweeping, and having the browser keep them.

use super::columns;
use super::sweep_form::SweepForm;
use super::view::NotebookView;
use crate::api::Answer;
use crate::catalogue::{Argument, Message};
use crate::export::{MOST_RUNS, Measured};
use crate::msg;
use crate::notebook::{MOST_ROWS, Notebook, Plotted};
use crate::quantities::RunResult;
use crate::render::notebook_table;
use crate::run::frames_in;
use crate::scene::Input;
use crate::session::{Refusal, Snapshot};
use crate::settings::Tab;
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::panels::measure::chosen_decimal_mark;
use crate::web::runner::Panel;
use crate::web::store::records::Record;
use crate::web::{dom, field_guard};
use std::collections::{HashMap, HashSet};
use web_sys::Event;

const VIEW: NotebookView = NotebookView("notebook");

struct Notebooks {
    events: Events<Self>,
    form: SweepForm,
    /// Those that have been used. Until one is, its columns follow its scene.
    used: HashMap<Record, Notebook>,
    /// Those whose rows the browser has not kept, and the reader has not downloaded.
    unkept: HashSet<Record>,
    /// The one that is open, and the piece of work that it was opened for.
    open: Option<(Record, u64)>,
    /// The one that rows are being measured for, and the input that is being swept, until its first row has come.
    measuring: Option<Record>,
    swept: Option<Input>,
    /// What it was last shown for: the run's number, the revision, the chosen ball, and whether theory is shown.
    shown: Option<(u64, u64, Option<usize>, bool)>,
}

pub fn mount() {
    VIEW.mount();
    columns::mount();
    events::mount(|events: Events<Notebooks>| {
        events.on("notebook", "change", Notebooks::change);
        events.on("notebook", "click", Notebooks::click);
        events.on("notebook-record", "click", Notebooks::record);
        events.on("sweep", "click", Notebooks::sweep);
        events.listen(&dom::window(), "storage", Notebooks::read_again);
        let (used, unkept, open, measuring, swept, shown) = Default::default();
        Notebooks { events, form: SweepForm::mount(), used, unkept, open, measuring, swept, shown }
    });
}

fn tell(problem: Option<Message>) {
    dom::set_text("notebook-news", "");
    dom::set_text_if_any("notebook-problem", problem);
}

fn record_for(snapshot: &Snapshot) -> Record {
    Record::of_a_notebook(&Notebook::name_for(snapshot.origin()))
}

fn unused(snapshot: &Snapshot) -> Notebook {
    Notebook::for_a_scene(snapshot.origin(), &snapshot.report().readings)
}

impl Notebooks {
    /// The one that is open, which from now on counts as used.
    fn notebook(&mut self, snapshot: &Snapshot) -> &mut Notebook {
        self.used.entry(record_for(snapshot)).or_insert_with(|| unused(snapshot))
    }

    /// The one that rows are being measured for.
    fn being_measured(&mut self) -> Option<&mut Notebook> {
        self.used.get_mut(self.measuring.as_ref()?)
    }

    /// Has the browser keep a notebook that has changed.
    fn keep(&mut self, page: &mut Page, record: &Record) {
        let Some(notebook) = self.used.get(record) else { return };
        if notebook.rows.is_empty() {
            record.remove();
        }
        let is_kept = notebook.rows.is_empty() || notebook.write().is_some_and(|text| record.write(&text));
        _ = if is_kept { self.unkept.remove(record) } else { self.unkept.insert(record.clone()) };
        (page.has_unkept_rows, self.shown) = (!self.unkept.is_empty(), None);
        page.refresh();
    }

    fn read_again(&mut self, page: &mut Page, event: &Event) {
        if let Some(record) =
            Record::changed_by(event).filter(|it| self.used.contains_key(it) && !self.unkept.contains(it))
        {
            match record.read().as_deref().and_then(Notebook::read) {
                Some(notebook) => _ = self.used.insert(record, notebook),
                None => _ = self.used.get_mut(&record).map(|notebook| notebook.delete(None)),
            }
            self.shown = None;
            page.refresh();
        }
    }

    fn change(&mut self, page: &mut Page, event: &Event) {
        let snapshot = page.snapshot();
        self.form.change(&snapshot.scene(), event);
        columns::change(event);
        if self.used.get_mut(&record_for(&snapshot)).is_some_and(|notebook| VIEW.change(notebook, event)) {
            self.keep(page, &record_for(&snapshot));
        }
    }

    fn click(&mut self, page: &mut Page, event: &Event) {
        let (snapshot, record) = (page.snapshot(), record_for(&page.snapshot()));
        let mut notebook = self.used.get(&record).cloned().unwrap_or_else(|| unused(&snapshot));
        if VIEW.saves(event) {
            if VIEW.save(&Plotted::of(&notebook, snapshot.view.theory), snapshot.origin(), chosen_decimal_mark(), event)
            {
                self.unkept.remove(&record);
                page.has_unkept_rows = !self.unkept.is_empty();
            }
            return;
        }
        match columns::edit(&mut notebook, event).map(|has_changed| has_changed || VIEW.edit(&mut notebook, event)) {
            Ok(false) => {}
            Ok(true) => {
                tell(None);
                let count = notebook.rows.len();
                if self.used.insert(record.clone(), notebook).is_some_and(|before| before.rows.len() > count) {
                    page.rows_deleted_at = Some(page.snapshot().revision);
                }
                self.keep(page, &record);
                self.complete(page, record);
            }
            Err(problem) => tell(Some(problem)),
        }
    }

    /// Notes that so many `more` rows are to be measured for the notebook that is open, unless that cannot be now.
    fn begin(&mut self, snapshot: &Snapshot, more: usize) -> bool {
        let problem = match self.notebook(snapshot).rows.len() + more {
            _ if self.measuring.is_some() => Some(msg!("notebook-busy")),
            count => (count > MOST_ROWS).then(|| msg!("notebook-full", most = MOST_ROWS)),
        };
        if problem.is_none() {
            self.measuring = Some(record_for(snapshot));
        }
        tell(problem.clone());
        problem.is_none()
    }

    fn record(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let Some(seconds) = self.form.seconds(snapshot.origin()) else {
            field_guard::stops(page, Action::Record);
            return;
        };
        if self.begin(&snapshot, 1) {
            let (results, callback) = (self.notebook(&snapshot).results(), self.events.callback(Self::add_recorded));
            page.api().begin_recording(frames_in(seconds), results, callback);
        }
    }

    fn add_recorded(&mut self, page: &mut Page, outcome: Result<Measured, Refusal>) {
        let news = self.being_measured().zip(outcome.as_ref().ok()).map(|(notebook, measured)| {
            notebook.record(measured);
            notebook_table::last_row(&Plotted::of(notebook, false))
        });
        self.end(page, outcome.map(drop));
        dom::set_lines("notebook-news", &news.unwrap_or_default());
        dom::reveal("lab-body", "notebook-news");
    }

    fn sweep(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let Some(mut options) = self.form.options(snapshot.origin()) else {
            field_guard::stops(page, Action::Sweep);
            return;
        };
        if self.begin(&snapshot, options["values"].as_array().map_or(0, Vec::len)) {
            options["results"] = self.notebook(&snapshot).results().into_iter().map(RunResult::write).collect();
            self.swept = Some(self.form.input());
            let end = self.events.callback(|it, page, outcome: Result<Answer, _>| it.end(page, outcome.map(drop)));
            page.api().begin_sweep(&options, Box::new(self.events.sender(Self::add_swept)), end);
        }
    }

    fn add_swept(&mut self, page: &mut Page, measured: Measured) {
        let swept = self.swept.take();
        let Some(notebook) = self.being_measured() else { return };
        if let Some(input) = swept {
            notebook.vary(input);
            // The button stays in sight, with the plot under it.
            dom::after(0, || dom::scroll_to("lab-body", "notebook-buttons"));
        }
        notebook.add(&measured);
        self.shown = None;
        page.refresh();
    }

    /// Runs the first row again that lacks a result which has since been given a column, and then the next.
    fn complete(&mut self, page: &mut Page, record: Record) {
        let next = self.used.get(&record).and_then(Notebook::next_to_complete).filter(|_| self.measuring.is_none());
        if let Some((number, procedure)) = next {
            self.measuring = Some(record);
            let deliver = self.events.sender(Self::add_results);
            page.api().begin_trial(procedure, Box::new(move |outcome| deliver((number, outcome))));
        }
    }

    fn add_results(&mut self, page: &mut Page, (number, outcome): (u32, Result<Measured, Refusal>)) {
        let row = self.being_measured().and_then(|notebook| notebook.rows.iter_mut().find(|row| row.number == number));
        if let Some((row, measured)) = row.zip(outcome.as_ref().ok()) {
            row.add_results(measured);
        }
        self.end(page, outcome.map(drop));
    }

    fn end(&mut self, page: &mut Page, outcome: Result<(), Refusal>) {
        let Some(record) = self.measuring.take() else { return };
        self.keep(page, &record);
        match outcome {
            Ok(()) => self.complete(page, record),
            Err(Refusal::Cancelled) => tell(Some(msg!("sweep-cancelled"))),
            Err(refusal) => tell(Some(refusal.message())),
        }
    }

    /// Opens the notebook of the present scene. One that has been given another title takes its rows along. Returns
    /// whether it is another notebook than before.
    fn follow_the_scene(&mut self, snapshot: &Snapshot) -> bool {
        let record = record_for(snapshot);
        let before = self.open.replace((record.clone(), snapshot.work_number));
        if before.as_ref().is_some_and(|(open, _)| *open == record) {
            return false;
        }
        let kept = self.used.remove(&record).or_else(|| Notebook::read(&record.read()?));
        let is_retitled =
            |(_, work): &(Record, u64)| *work == snapshot.work_number && !snapshot.origin().title.is_empty();
        let carried = || self.used.get(&before.filter(is_retitled)?.0).cloned();
        if let Some(notebook) = kept.or_else(|| carried().inspect(|it| _ = it.write().map(|text| record.write(&text))))
        {
            self.used.insert(record, notebook);
        }
        true
    }
}

impl Panel for Notebooks {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let now = Some((snapshot.run_number, snapshot.revision, snapshot.selected, snapshot.view.theory));
        let is_open = snapshot.view.shows(Tab::Measure) && dom::element("notebook").has_attribute("open");
        if !is_open || std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        let (is_another, record, fresh) = (self.follow_the_scene(snapshot), record_for(snapshot), unused(snapshot));
        let notebook = self.used.get(&record).unwrap_or(&fresh);
        if is_another {
            tell(None);
        }
        let first = [&notebook.plot.x, &notebook.plot.y, &fresh.plot.x].iter().find_map(|axis| axis.column.input());
        self.form.offer(&snapshot.scene(), snapshot.selected, first.filter(|_| is_another));
        VIEW.show(&Plotted::of(notebook, snapshot.view.theory));
        columns::show(notebook, snapshot);
        dom::show("notebook-empty", notebook.rows.is_empty());
        dom::show("notebook-unkept", self.unkept.contains(&record));
        dom::set_text("notebook-kept", msg!("notebook-kept", runs = Argument::count(MOST_RUNS)));
    }
}
