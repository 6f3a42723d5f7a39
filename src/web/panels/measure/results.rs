//! The results table: rows that are kept or swept, their plot, and their export.

use super::markup::{self, add_cell, add_option, add_row};
use crate::experiments::Preset;
use crate::export::Cells;
use crate::export::results::{self, Column, Row};
use crate::export::sweep::{self, Sweep};
use crate::notation;
use crate::render::plots;
use crate::scene::Setting;
use crate::session::{Refusal, Snapshot};
use crate::settings::Effect;
use crate::web::dom::{self, field, set_text};
use crate::web::events::{self, Events};
use crate::web::output;
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::task::Sweeping;
use crate::words::{self, measuring};
use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;
use web_sys::Event;

/// Nothing more is begun once the table has this many rows.
const MOST_ROWS: usize = 200;

struct Results {
    events: Events<Self>,
    rows: Rc<RefCell<Vec<Row>>>,
    /// The rows that Clear took away, until there are new ones.
    cleared: Vec<Row>,
    is_busy: bool,
    /// The preset whose sweep is on offer.
    preset: Option<&'static Preset>,
    /// What the table was last written for: its length, the run's number, and whether theory is shown.
    shown: Option<(usize, u64, bool)>,
}

pub fn mount() {
    events::mount(|events: Events<Results>| {
        events.on("measure-results", "change", Results::change);
        events.on("results-buttons", "click", Results::press);
        Results { events, rows: Rc::default(), cleared: Vec::new(), is_busy: false, preset: None, shown: None }
    });
}

/// The setting that is swept, and plotted along the bottom.
fn setting() -> Setting {
    Setting::named(&field("sweep-setting").value()).unwrap_or(Setting::Preset)
}

fn tell(problem: &str) {
    set_text("results-problem", problem);
}

/// Offers the settings that a scene has, with its preset's own sweep chosen.
fn offer(snapshot: &Snapshot) {
    let (scene, mut options) = (snapshot.run.origin(), String::new());
    for setting in Setting::all() {
        let spec = setting.spec();
        if spec.effect != Effect::View && spec.allowed.range().is_some() && scene.value(setting).is_some() {
            add_option(&mut options, spec.name, &measuring::setting_title(setting));
        }
    }
    markup::replace("sweep-setting", &options);
    field("sweep-setting").set_value(scene.preset.sweep.setting);
    field("sweep-values").set_value(&sweep::suggestion(scene.preset, setting()));
    field("sweep-seconds").set_value(&notation::exact(scene.preset.sweep.seconds));
    field("results-column").set_value("");
}

fn write_table(rows: &[Row], column: Column, shows_theory: bool) {
    let (setting, mut table) = (setting(), String::new());
    let (is_plotted, mut plotted) = (results::comparable(rows, setting), Vec::new());
    for (row, _) in rows.iter().zip(&is_plotted).filter(|(_, is_plotted)| **is_plotted) {
        plotted.push(row.clone());
    }
    let measured = plots::points(&plotted, setting, column, false);
    let theory = plots::points(if shows_theory { &plotted } else { &[] }, setting, column, true);
    // All the rows have the places that give the largest four digits.
    let largest = measured.iter().fold(0.0, |largest, point| point.y.abs().max(largest));
    let decimals = [1000.0, 100.0, 10.0, 1.0, 0.1, 0.01].iter().filter(|&&limit| largest < limit).count();
    for (row, &is_plotted) in rows.iter().zip(&is_plotted) {
        // A setting's value is a number, a flag or one of our names.
        add_row(&mut table, &row.scene.value(setting).map_or(measuring::NOTHING.into(), |value| value.typed()), "");
        let apart = if is_plotted { "" } else { measuring::NOT_PLOTTED };
        _ = write!(table, r#"<div class="hint">{apart}{}</div>"#, measuring::note(row));
        add_cell(&mut table, column.value(row, false), decimals);
        add_cell(&mut table, if shows_theory { column.value(row, true) } else { f64::NAN }, decimals);
    }
    markup::replace("results-rows", &table);
    markup::replace("results-plot", &plots::results(&measured, &theory, setting, column));
    set_text("results-setting", &measuring::setting_title(setting));
    set_text("results-law", &measuring::power_law(results::exponent(&measured), results::exponent(&theory)));
}

impl Results {
    fn change(&mut self, page: &mut Page, event: &Event) {
        if dom::source(event, "#sweep-setting").is_some() {
            field("sweep-values").set_value(&sweep::suggestion(page.snapshot().run.origin().preset, setting()));
        }
        self.shown = None;
        page.refresh();
    }

    fn press(&mut self, page: &mut Page, event: &Event) {
        let (snapshot, button) = (page.snapshot(), dom::source_attribute(event, "id").unwrap_or_default());
        tell("");
        let sweep = match button.as_str() {
            "save-results" => {
                let cells = Cells { has_decimal_comma: field("csv-decimal").value() == "," };
                let text = results::csv(&self.rows.borrow(), setting(), snapshot.view.theory, cells, measuring::note);
                output::clear();
                return output::deliver_text("heptagon-results.csv", "text/csv", &text.into());
            }
            "clear-results" => {
                std::mem::swap(&mut *self.rows.borrow_mut(), &mut self.cleared);
                return page.refresh();
            }
            _ if self.is_busy => return tell(measuring::STILL_MEASURING),
            _ if self.rows.borrow().len() >= MOST_ROWS => return tell(measuring::TABLE_IS_FULL),
            "keep-result" => Ok(Sweep::of_the_present(snapshot.run)),
            "sweep" => Sweep::new(snapshot.run, &markup::typed("sweep-", &["setting", "values", "seconds"])),
            _ => return,
        };
        match sweep {
            Ok(mut sweep) => {
                (self.is_busy, sweep.counts_from_the_floor) = (true, true);
                page.start(Box::new(Sweeping { sweep, rows: self.rows.clone() }), self.events.callback(Self::end));
            }
            Err(cause) => self.end(page, &Err(cause.into())),
        }
    }

    fn end(&mut self, _: &mut Page, outcome: &Outcome) {
        self.is_busy = false;
        match outcome {
            Ok(_) => tell(""),
            Err(Refusal::Cancelled) => tell(measuring::SWEEP_CANCELLED),
            Err(refusal) => tell(&words::refusals::in_the_lab(refusal)),
        }
    }
}

impl Panel for Results {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let rows = self.rows.borrow();
        if !rows.is_empty() {
            self.cleared.clear();
        }
        let (preset, now) =
            (snapshot.run.origin().preset, Some((rows.len(), snapshot.run_number, snapshot.view.theory)));
        if !markup::is_open(snapshot, "measure-results") || std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        if self.preset.replace(preset) != Some(preset) {
            offer(snapshot);
        }
        let (columns, mut options) = (Column::all(&snapshot.run.report().readings, &rows), String::new());
        let (chosen, mut column) = (field("results-column").value(), columns[0]);
        for &other in &columns {
            let title = measuring::column_title(other);
            add_option(&mut options, &title, &title);
            column = if title == chosen || chosen.is_empty() && other.label == preset.swept_reading {
                other
            } else {
                column
            };
        }
        dom::fill("results-column", &options);
        field("results-column").set_value(&measuring::column_title(column));
        write_table(&rows, column, snapshot.view.theory);
        dom::show("results", !rows.is_empty());
        dom::set_flag("save-results", "disabled", rows.is_empty());
        dom::set_flag("clear-results", "disabled", rows.is_empty() && self.cleared.is_empty());
        set_text("clear-results", measuring::clear_button(!self.cleared.is_empty()));
    }
}
