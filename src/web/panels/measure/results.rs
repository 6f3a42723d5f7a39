//! The results table: rows that are kept or swept, their plot, and their export.

use super::markup::{self, option, row};
use crate::experiments::Preset;
use crate::export::Cells;
use crate::export::results::{self, Column, Row};
use crate::export::sweep::{self, Sweep};
use crate::input::Value;
use crate::render::plots;
use crate::scene::Setting;
use crate::session::{Refusal, Snapshot};
use crate::settings::Effect;
use crate::text;
use crate::web::dom::{self, field, set_text};
use crate::web::outlet;
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::task::Sweeping;
use crate::web::wire::{self, Wire};
use crate::words::{self, measuring};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Event;

/// Nothing more is begun once the table has this many rows.
const MOST_ROWS: usize = 200;

struct Results {
    wire: Wire<Self>,
    rows: Rc<RefCell<Vec<Row>>>,
    /// The rows that Clear took away, until there are new ones.
    cleared: Vec<Row>,
    is_busy: bool,
    /// The preset whose sweep is on offer.
    preset: Option<&'static Preset>,
    /// The kinds of result that can be chosen, and the one that was.
    columns: Vec<Column>,
    chosen: Option<Column>,
    /// What the table was last written for: its length, the count of readings, and whether theory is shown.
    shown: Option<(usize, usize, bool)>,
}

pub fn mount() {
    wire::mount(|wire: Wire<Results>| {
        markup::show_on_opening(&wire, "measure-results");
        wire.on("sweep-setting", "change", |results, page, _| {
            field("sweep-values").set_value(&sweep::suggestion(page.snapshot().run.origin().preset, setting()));
            results.rewrite(page);
        });
        wire.on("results-column", "change", |results, page, _| {
            let index = field("results-column").value().parse::<usize>();
            results.chosen = index.ok().and_then(|index| results.columns.get(index).copied());
            results.rewrite(page);
        });
        wire.on("sweep", "click", Results::sweep);
        wire.on("keep-result", "click", |results, page, _| {
            results.start(page, Ok(Sweep::of_the_present(page.snapshot().run)));
        });
        wire.on("clear-results", "click", |results, page, _| {
            let rows = &mut *results.rows.borrow_mut();
            results.cleared =
                std::mem::replace(rows, if rows.is_empty() { results.cleared.clone() } else { Vec::new() });
            set_text("results-problem", "");
            page.refresh();
        });
        wire.on("save-results", "click", Results::save);
        let (rows, cleared, columns) = Default::default();
        Results { wire, rows, cleared, is_busy: false, preset: None, columns, chosen: None, shown: None }
    });
}

/// The setting that is swept, and plotted along the bottom.
fn setting() -> Setting {
    Setting::named(&field("sweep-setting").value()).unwrap_or(Setting::Preset)
}

fn shown(value: f64) -> String {
    if value.is_finite() { text::significant(value, 4) } else { measuring::NOTHING.into() }
}

impl Results {
    fn rewrite(&mut self, page: &mut Page) {
        self.shown = None;
        set_text("results-problem", "");
        page.refresh();
    }

    fn sweep(&mut self, page: &mut Page, _: &Event) {
        let option = |name| (name, field(&format!("sweep-{name}")).value().into());
        let options = Value::object(Vec::from(["setting", "values", "seconds"].map(option)));
        self.start(page, Sweep::new(page.snapshot().run, &options).map_err(Refusal::from));
    }

    fn start(&mut self, page: &mut Page, sweep: Result<Sweep, Refusal>) {
        match sweep {
            _ if self.is_busy => set_text("results-problem", measuring::STILL_MEASURING),
            _ if self.rows.borrow().len() >= MOST_ROWS => {
                set_text("results-problem", &measuring::table_is_full(MOST_ROWS))
            }
            Ok(mut sweep) => {
                (self.is_busy, sweep.counts_from_the_floor) = (true, true);
                self.rewrite(page);
                page.start(Box::new(Sweeping { sweep, rows: self.rows.clone() }), self.wire.waiter(Self::end));
            }
            Err(refusal) => self.end(page, &Err(refusal)),
        }
    }

    fn end(&mut self, page: &mut Page, outcome: &Outcome) {
        self.is_busy = false;
        self.rewrite(page);
        match outcome {
            Ok(_) => {}
            Err(Refusal::Cancelled) => set_text("results-problem", measuring::SWEEP_CANCELLED),
            Err(refusal) => set_text("results-problem", &words::refusals::in_the_lab(refusal)),
        }
    }

    fn save(&mut self, page: &mut Page, _: &Event) {
        let cells = Cells { has_decimal_comma: field("csv-decimal").value() == "," };
        let text = results::csv(&self.rows.borrow(), setting(), page.snapshot().view.theory, cells, measuring::note);
        outlet::clear();
        outlet::deliver_text("heptagon-results.csv", "text/csv", &text.into());
    }

    /// Offers the settings that a scene has, with its preset's own sweep chosen.
    fn offer(&mut self, snapshot: &Snapshot) {
        let (scene, mut options) = (snapshot.run.origin(), String::new());
        for setting in Setting::all() {
            let spec = setting.spec();
            if spec.effect != Effect::View && spec.allowed.range().is_some() && scene.value(setting).is_some() {
                options += &option(spec.name, &measuring::setting_title(setting));
            }
        }
        markup::choose("sweep-setting", &options, scene.preset.sweep.setting);
        field("sweep-values").set_value(&sweep::suggestion(scene.preset, setting()));
        field("sweep-seconds").set_value(&text::exact(scene.preset.sweep.seconds));
        (self.chosen, self.shown) = (None, None);
    }

    fn write_table(&self, column: Column, shows_theory: bool) {
        let (rows, setting, mut table, mut notes) = (self.rows.borrow(), setting(), String::new(), Vec::new());
        let [measured, mut theory] = plots::points(&rows, setting, column);
        theory.retain(|_| shows_theory);
        for it in rows.iter() {
            // A setting's value is a number, a flag or one of our names.
            let value = it.scene.value(setting).map_or(measuring::NOTHING.into(), |value| value.typed());
            let (note, [measured, predicted]) = (measuring::note(it), column.values(it));
            if !note.is_empty() && !notes.contains(&note) {
                notes.push(note.clone());
            }
            let marker = notes.iter().position(|it| *it == note).map(measuring::footnote).unwrap_or_default();
            let cells = [shown(measured), shown(if shows_theory { predicted } else { f64::NAN })];
            table += &row(&(value + &marker), &mut cells.into_iter());
        }
        markup::replace("results-rows", &table);
        set_text("results-setting", &measuring::setting_title(setting));
        let mut others = results::varied(&rows);
        others.retain(|other| other.name() != setting.name());
        let exponents = [&measured, &theory].map(|points| results::exponent(points));
        set_text("results-notes", &measuring::remarks(exponents, &others, &notes));
        markup::replace("results-plot", &plots::results([measured, theory], setting, column).markup());
    }
}

impl Panel for Results {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !markup::is_open(snapshot, "measure-results") {
            return;
        }
        let (preset, report, count) = (snapshot.run.origin().preset, snapshot.run.report(), self.rows.borrow().len());
        if self.preset.replace(preset) != Some(preset) {
            self.offer(snapshot);
        }
        let now = Some((count, report.readings.len(), snapshot.view.theory));
        if std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        self.cleared.retain(|_| count == 0);
        self.columns = Column::all(&mut [&report].into_iter().chain(self.rows.borrow().iter().map(|row| &row.report)));
        let chosen = self.columns.iter().position(|&column| Some(column) == self.chosen).unwrap_or(0);
        let choice = |(index, &column): (usize, _)| option(&index.to_string(), &measuring::column_title(column));
        let options: String = self.columns.iter().enumerate().map(choice).collect();
        markup::choose("results-column", &options, &chosen.to_string());
        self.write_table(self.columns[chosen], snapshot.view.theory);
        dom::show("results", count > 0);
        dom::set_flag("save-results", "disabled", count == 0);
        dom::set_flag("clear-results", "disabled", count + self.cleared.len() == 0);
        set_text("clear-results", measuring::clear_button(!self.cleared.is_empty()));
    }
}
