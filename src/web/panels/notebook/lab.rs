//! The lab's notebooks, one for each experiment: recording, sweeping, and having the browser keep them.

use super::sweep_form::SweepForm;
use super::view::NotebookView;
use super::{columns, command};
use crate::catalogue::{Argument, Message};
use crate::export::{Findings, MOST_RUNS, Measured, Procedure, RegimeMap, Study, Trials};
use crate::msg;
use crate::notebook::{Column, MOST_LAB_ROWS, Notebook, Origin, Plotted, Row};
use crate::quantities::RunResult;
use crate::render::notebook_table;
use crate::run::frames_in;
use crate::session::{Refusal, Snapshot};
use crate::settings::Tab;
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::panels::measure::chosen_decimal_mark;
use crate::web::runner::Panel;
use crate::web::store::records::Record;
use crate::web::{dom, field_guard};
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use web_sys::Event;

const VIEW: NotebookView = NotebookView("notebook");

/// While rows come in, they are shown at most this often and kept this often, ms.
const SHOW_EVERY_MS: f64 = 1000.0;
const KEEP_EVERY_MS: f64 = 5000.0;

/// The runs need the time, so the next showing waits at least this many times as long as the last one took.
const SHOWING_SHARE: f64 = 50.0;

/// What the trials in progress are for.
enum Purpose {
    /// A row of the run on the screen.
    Recording,
    /// The rows of a study, with the number of the first. Nothing in the notebook changes until one has come.
    Sweeping { study: Rc<Study>, origin: Rc<Origin>, first_number: u32, has_begun: bool },
    /// More values for the rows with some numbers: the results that each lacks, or those of its stiffer rerun.
    Rerunning { numbers: Vec<u32>, procedures: Rc<[Procedure]>, is_stiffer: bool },
}

struct Notebooks {
    events: Events<Self>,
    form: SweepForm,
    /// Those that have been used. Until one is, its columns follow its scene.
    used: HashMap<Record, Notebook>,
    /// Those whose rows the browser has not kept, and the reader has not downloaded.
    unkept: HashSet<Record>,
    /// The one that is open, and the piece of work that it was opened for.
    open: Option<(Record, u64)>,
    /// The one that rows are being measured for, and to what end.
    measuring: Option<(Record, Purpose)>,
    /// When those rows may next be shown and when they were last kept, ms, and whether showing them is arranged.
    show_at_ms: f64,
    kept_at_ms: f64,
    is_show_due: bool,
    /// What it was last shown for: the run's number, the revision, the chosen ball, whether theory is shown, and the tab.
    shown: Option<(u64, u64, Option<usize>, bool, Tab)>,
}

pub fn mount() {
    VIEW.mount();
    columns::mount();
    command::mount();
    events::mount(|events: Events<Notebooks>| {
        events.on("notebook", "change", Notebooks::change);
        events.on("notebook", "input", |it, page, _| it.form.show_size(page.snapshot().origin()));
        events.on("notebook", "click", Notebooks::click);
        events.on("notebook-record", "click", Notebooks::record);
        events.on("sweep", "click", Notebooks::sweep);
        events.on("sweep-regimes", "click", Notebooks::offer_regimes);
        events.on("notebook-stiffen", "click", Notebooks::stiffen);
        events.listen(&dom::window(), "storage", Notebooks::read_again);
        let (used, unkept, open, measuring, show_at_ms, kept_at_ms, is_show_due, shown) = Default::default();
        Notebooks {
            events,
            form: SweepForm::mount(),
            used,
            unkept,
            open,
            measuring,
            show_at_ms,
            kept_at_ms,
            is_show_due,
            shown,
        }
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
        self.used.get_mut(&self.measuring.as_ref()?.0)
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
        self.kept_at_ms = dom::now_ms();
        page.refresh();
    }

    fn read_again(&mut self, page: &mut Page, event: &Event) {
        let has_more =
            |it: &Record| self.unkept.contains(it) || self.measuring.as_ref().is_some_and(|own| own.0 == *it);
        if let Some(record) = Record::changed_by(event).filter(|it| self.used.contains_key(it) && !has_more(it)) {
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
        self.form.press(&snapshot.scene(), event);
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
                let has_deleted = self.used.insert(record.clone(), notebook).is_some_and(|it| it.rows.len() > count);
                if has_deleted {
                    page.rows_deleted_at = Some(page.snapshot().revision);
                }
                self.keep(page, &record);
                if !has_deleted {
                    self.complete(page, record);
                }
            }
            Err(problem) => tell(Some(problem)),
        }
    }

    /// Whether so many `more` rows can now be measured for the notebook that is open. If not, the reader is told why.
    fn can_measure(&mut self, snapshot: &Snapshot, more: usize) -> bool {
        let problem = match self.notebook(snapshot).rows.len() + more {
            _ if self.measuring.is_some() => Some(msg!("notebook-busy")),
            count => (count > MOST_LAB_ROWS).then(|| msg!("notebook-full", most = Argument::count(MOST_LAB_ROWS))),
        };
        tell(problem.clone());
        problem.is_none()
    }

    fn record(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let Some((seconds, settle)) = self.form.take_times(snapshot.origin()) else {
            field_guard::stops(page, Action::Record);
            return;
        };
        if self.can_measure(&snapshot, 1) {
            self.measuring = Some((record_for(&snapshot), Purpose::Recording));
            let (results, callback) = (self.notebook(&snapshot).results(), self.events.callback(Self::add_recorded));
            page.api().begin_recording(frames_in(seconds), settle.map(frames_in), results, callback);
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

    /// The options of the study in the form, with the results that a `notebook` has columns for.
    fn options(&self, snapshot: &Snapshot, notebook: &Notebook) -> Result<Value, Message> {
        let mut options = self.form.options(snapshot.origin())?;
        options["results"] = notebook.results().into_iter().map(RunResult::write).collect();
        Ok(options)
    }

    fn sweep(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        if !self.form.take_all(snapshot.origin()) {
            field_guard::stops(page, Action::Sweep);
            return;
        }
        self.notebook(&snapshot);
        let options = self.options(&snapshot, &self.used[&record_for(&snapshot)]);
        let study = match options.and_then(|options| page.api().study(&options).map_err(|cause| cause.message())) {
            Ok(study) => Rc::new(study),
            Err(problem) => return tell(Some(problem)),
        };
        let snapshot = page.snapshot();
        if self.can_measure(&snapshot, study.run_count()) {
            let (origin, first_number) = (Origin::of(&study), self.notebook(&snapshot).reserve(study.run_count()));
            let purpose = Purpose::Sweeping { study: study.clone(), origin, first_number, has_begun: false };
            self.begin(page, record_for(&page.snapshot()), purpose, Trials::Study(study));
        }
    }

    /// Fills in the form for a map of the drum's regimes, and has the plot ready for it.
    fn offer_regimes(&mut self, page: &mut Page, _: &Event) {
        let (snapshot, record) = (page.snapshot(), record_for(&page.snapshot()));
        let Some(map) = RegimeMap::of(&snapshot.scene()) else { return tell(Some(msg!("sweep-no-regimes"))) };
        let (notebook, column) = (self.notebook(&snapshot), Column::Result(map.result));
        if notebook.add_column(column.clone()) {
            (notebook.plot.x, notebook.plot.y) = (notebook.columns[0].clone().into(), column.into());
            notebook.plot.is_a_map = true;
        }
        tell(None);
        dom::set_lines(
            "notebook-news",
            &[msg!("sweep-regimes-heading"), self.form.offer_a_map(&snapshot.scene(), &map)],
        );
        self.keep(page, &record);
        dom::after(0, || dom::reveal("lab-body", "notebook-news"));
    }

    fn stiffen(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        if self.can_measure(&snapshot, 0) {
            let (reruns, record) = (self.notebook(&snapshot).to_stiffen(), record_for(&snapshot));
            self.rerun(page, record, reruns, true);
        }
    }

    /// Runs those rows again that lack a result which has since been given a column.
    fn complete(&mut self, page: &mut Page, record: Record) {
        if let Some(notebook) = self.used.get(&record).filter(|_| self.measuring.is_none()) {
            self.rerun(page, record, notebook.to_complete(), false);
        }
    }

    fn rerun(&mut self, page: &mut Page, record: Record, reruns: Vec<(u32, Procedure)>, is_stiffer: bool) {
        let (numbers, procedures): (Vec<_>, Vec<_>) = reruns.into_iter().unzip();
        if !numbers.is_empty() {
            let procedures = Rc::<[_]>::from(procedures);
            let purpose = Purpose::Rerunning { numbers, procedures: procedures.clone(), is_stiffer };
            self.begin(page, record, purpose, Trials::Listed(procedures));
        }
    }

    fn begin(&mut self, page: &mut Page, record: Record, purpose: Purpose, trials: Trials) {
        (self.measuring, self.kept_at_ms, self.show_at_ms) = (Some((record, purpose)), dom::now_ms(), 0.0);
        let (deliver, end) = (self.events.sender(Self::add_findings), self.events.callback(Self::end));
        page.api().begin_sweep(trials, Box::new(move |index, findings| deliver((index, findings))), end);
    }

    fn add_findings(&mut self, page: &mut Page, (index, findings): (usize, Findings)) {
        let Some((record, purpose)) = &mut self.measuring else { return };
        let Some(notebook) = self.used.get_mut(record) else { return };
        match purpose {
            Purpose::Recording => {}
            Purpose::Sweeping { study, origin, first_number, has_begun } => {
                if !std::mem::replace(has_begun, true) {
                    notebook.plot_study(study);
                    // The button stays in sight, with the plot under it.
                    dom::after(0, || dom::scroll_to("lab-body", "notebook-buttons"));
                }
                notebook.insert(Row::of_a_study(*first_number + index as u32, study, origin, index, &findings));
            }
            Purpose::Rerunning { numbers, procedures, is_stiffer } => {
                let add = if *is_stiffer { Row::add_stiffer } else { Row::add_results };
                notebook
                    .row_mut(numbers[index])
                    .into_iter()
                    .for_each(|it| add(it, &procedures[index].results, &findings));
            }
        }
        page.has_unkept_rows = true;
        match self.show_at_ms - dom::now_ms() {
            _ if self.is_show_due => {}
            ..=0.0 => self.show_new_rows(page),
            wait_ms => {
                self.is_show_due = true;
                self.events.after(wait_ms as i32, |it, page, _| it.show_new_rows(page));
            }
        }
    }

    fn show_new_rows(&mut self, page: &mut Page) {
        (self.is_show_due, self.shown, self.show_at_ms) = (false, None, dom::now_ms() + SHOW_EVERY_MS);
        page.refresh();
        if let Some((record, _)) = self.measuring.as_ref().filter(|_| dom::now_ms() - self.kept_at_ms >= KEEP_EVERY_MS)
        {
            self.keep(page, &record.clone());
        }
    }

    fn end(&mut self, page: &mut Page, outcome: Result<(), Refusal>) {
        let Some((record, purpose)) = self.measuring.take() else { return };
        self.keep(page, &record);
        if let Purpose::Rerunning { is_stiffer: true, .. } = purpose {
            dom::after(0, || dom::reveal("lab-body", "notebook-soft"));
        }
        match outcome {
            Ok(()) => {
                // A press that had to wait is now possible.
                dom::set_text("notebook-problem", "");
                self.complete(page, record);
            }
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
    fn translate(&mut self) {
        self.shown = None;
        tell(None);
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let (view, began_at_ms) = (snapshot.view, dom::now_ms());
        let now = Some((snapshot.run_number, snapshot.revision, snapshot.selected, view.theory, view.tab));
        let is_open = view.shows(Tab::Measure) && dom::element("notebook").has_attribute("open");
        if !(is_open || view.shows(Tab::Share)) || std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        let (is_another, record, fresh) = (self.follow_the_scene(snapshot), record_for(snapshot), unused(snapshot));
        let notebook = self.used.get(&record).unwrap_or(&fresh);
        if is_another {
            tell(None);
        }
        let first = [&notebook.plot.x, &notebook.plot.y, &fresh.plot.x].iter().find_map(|axis| axis.column.input());
        self.form.offer(&snapshot.scene(), snapshot.selected, first.filter(|_| is_another));
        if let Some(study) = is_another.then(|| notebook.latest_study(&snapshot.scene())).flatten() {
            self.form.restore(&study);
        }
        if !is_open {
            let read = |options| Study::read(&snapshot.scene(), &options, MOST_RUNS).map_err(|cause| cause.message());
            return command::show(self.options(snapshot, notebook).and_then(read));
        }
        VIEW.show(&Plotted::of(notebook, view.theory));
        columns::show(notebook, snapshot);
        dom::show("notebook-empty", notebook.rows.is_empty());
        dom::show("notebook-unkept", self.unkept.contains(&record));
        dom::set_text("notebook-kept", msg!("notebook-kept", runs = Argument::count(MOST_RUNS)));
        self.show_at_ms = self.show_at_ms.max(began_at_ms + SHOWING_SHARE * (dom::now_ms() - began_at_ms));
    }
}
