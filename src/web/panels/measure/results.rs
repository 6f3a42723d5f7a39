//! The results table: rows that are kept or swept, their plot, and their export.

use super::{export, table};
use crate::api::Answer;
use crate::captions::quantities::{column_title, setting_title};
use crate::catalogue::{Argument, Message};
use crate::experiments::Preset;
use crate::export::results::{self, Column, Row};
use crate::export::{DecimalMark, MOST_RUNS, MOST_SECONDS, sweep};
use crate::msg;
use crate::notation::{exact, fixed};
use crate::render::plots;
use crate::scene::{Scene, Setting};
use crate::session::{Refusal, Snapshot};
use crate::settings::Effect;
use crate::validation::FieldName;
use crate::web::dom::{self, set_text, set_text_if_any};
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Control, Field, Keys, Layout};
use crate::web::field_guard;
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::runner::Panel;
use maud::html;
use serde_json::Value;
use web_sys::Event;

/// Nothing more is begun once the table has this many rows.
const MOST_ROWS: usize = 200;

/// What is to be swept, and which result is shown.
struct Form {
    setting: Field,
    column: Field,
    values: Field,
    seconds: Field,
}

struct Results {
    events: Events<Self>,
    form: Form,
    rows: Vec<Row>,
    /// The rows that Clear took away, until there are new ones.
    cleared: Vec<Row>,
    is_busy: bool,
    /// Whether no row has come yet of those that were last asked for.
    is_first_row: bool,
    /// The preset whose sweep is on offer.
    preset: Option<&'static Preset>,
    /// What the table was last written for: its length, the run's number, and whether theory is shown.
    shown: Option<(usize, u64, bool)>,
}

pub fn mount() {
    let form = Form::new();
    dom::fill("sweep-what", &field::markup([&form.setting, &form.column]));
    dom::fill("sweep-how", &field::markup([&form.values, &form.seconds]));
    set_text(
        "results-limits",
        msg!("results-limits", runs = MOST_RUNS, seconds = Argument::Count(MOST_SECONDS as u64)),
    );
    events::mount(|events: Events<Results>| {
        events.on("measure-results", "change", Results::change);
        events.on("sweep", "click", |results, page, _| match results.form.options() {
            Some(options) => results.begin(page, Some(&options)),
            None => _ = field_guard::stops(page, Action::Sweep),
        });
        events.on("keep-result", "click", |results, page, _| results.begin(page, None));
        events.on("save-results", "click", Results::save);
        events.on("clear-results", "click", Results::clear_or_restore);
        Results {
            events,
            form,
            rows: Vec::new(),
            cleared: Vec::new(),
            is_busy: false,
            is_first_row: false,
            preset: None,
            shown: None,
        }
    });
}

fn tell(problem: Option<Message>) {
    set_text_if_any("results-problem", problem);
}

impl Form {
    fn new() -> Self {
        let wide =
            |id, name, label, control| Field { name, class: "wide", ..Field::new(id, label, control, Layout::Stacked) };
        Self {
            setting: wide("sweep-setting", Some("setting"), msg!("sweep-setting"), Control::List(Vec::new())),
            column: wide("results-column", None, msg!("sweep-result"), Control::List(Vec::new())),
            values: Field {
                stops: &[Action::Sweep],
                ..wide("sweep-values", None, msg!("sweep-values"), Control::Code)
            },
            seconds: Field {
                class: "",
                stops: &[Action::Sweep],
                ..wide("sweep-seconds", Some("seconds"), msg!("sweep-seconds"), Control::Number(Keys::DigitsAndMark))
            },
        }
    }

    /// The setting that is swept, and plotted along the bottom.
    fn setting(&self) -> Setting {
        Setting::named(&self.setting.text()).unwrap_or(Setting::Preset)
    }

    /// The values that were typed. Otherwise their field says why not.
    fn check_values(&self) -> Option<Value> {
        let values = sweep::values_from_screen(self.setting(), &self.values.text());
        self.values.conclude(values.as_ref().map(drop).map_err(|cause| cause.message()));
        values.ok()
    }

    /// Likewise for the seconds, which may be left to the experiment.
    fn check_seconds(&self) -> bool {
        let options = field::options([&self.seconds]);
        let read = |typed| sweep::SECONDS.read(FieldName::Labelled(self.seconds.label.clone()), typed).map(drop);
        self.seconds.conclude(options.get("seconds").map_or(Ok(()), read).map_err(|cause| cause.message()))
    }

    /// The options of the sweep, unless a field is refused.
    fn options(&self) -> Option<Value> {
        let (values, has_seconds) = (self.check_values(), self.check_seconds());
        let mut options = field::options([&self.setting, &self.seconds]);
        options["values"] = values?;
        has_seconds.then_some(options)
    }

    /// Offers the settings that a scene has, with its preset's own sweep chosen.
    fn offer(&self, scene: &Scene) {
        let can_be_swept = |&setting: &Setting| {
            setting.spec().effect != Effect::View
                && setting.spec().allowed.range().is_some()
                && scene.value(setting).is_some()
        };
        let settings = Setting::all().into_iter().filter(can_be_swept);
        self.setting.set_choices(&Vec::from_iter(settings.map(|it| Choice::new(it.name(), setting_title(it)))));
        self.setting.set(scene.preset.sweep.setting);
        self.values.set(sweep::suggestion(scene.preset, self.setting()));
        self.seconds.set(exact(scene.preset.sweep.seconds));
        self.column.set("");
    }

    /// Offers `columns`, and gives the one that is chosen. At first that is the one that the preset's sweep is about.
    fn choose(&self, columns: &[Column], preset: &Preset) -> Column {
        let chosen = Some(self.column.text()).filter(|id| !id.is_empty()).or(preset.swept_reading.map(String::from));
        let column = *columns.iter().find(|column| Some(column.id()) == chosen).unwrap_or(&columns[0]);
        self.column.set_choices(&Vec::from_iter(columns.iter().map(|&it| Choice::new(it.id(), column_title(it)))));
        self.column.set(column.id());
        column
    }
}

fn show_rows(rows: &[Row], setting: Setting, column: Column, shows_theory: bool) {
    let is_plotted = results::comparable(rows, setting);
    let plotted: Vec<_> =
        rows.iter().zip(&is_plotted).filter_map(|(row, is_plotted)| is_plotted.then_some(row)).collect();
    let predicted = |row: &Row| column.predicted(row).filter(|_| shows_theory);
    let measured = plots::points(&plotted, setting, |row| column.measured(row));
    let theory = plots::points(&plotted, setting, predicted);
    // All the rows have the places that give the largest four digits.
    let largest = measured.iter().fold(0.0, |largest, point| point.y.abs().max(largest));
    let decimals = [1000.0, 100.0, 10.0, 1.0, 0.1, 0.01].iter().filter(|&&limit| largest < limit).count();
    let markup = html! {
        @for (row, is_plotted) in rows.iter().zip(is_plotted) {
            @let notes = (!is_plotted).then(|| msg!("results-not-plotted")).into_iter().chain(row.note());
            tr {
                th scope="row" {
                    (row.scene.value(setting).map_or_else(|| msg!("no-value").into(), |it| Argument::from(setting.spec().to_screen(it))))
                    div.hint { (Message::sentences(notes)) }
                }
                (table::cell(column.measured(row), decimals))
                (table::cell(predicted(row), decimals))
            }
        }
    };
    dom::refill("results-rows", &markup);
    dom::refill("results-plot", &plots::results(&measured, &theory, setting, column));
    set_text("results-setting", setting_title(setting));
    let [measured, theory] = [measured, theory].map(|points| results::exponent(&points).map(|it| fixed(it, 2)));
    let law = measured.map(|measured| match theory {
        Some(theory) => msg!("results-power-law-with-theory", measured = measured, theory = theory),
        None => msg!("results-power-law", measured = measured),
    });
    set_text_if_any("results-law", law);
}

impl Results {
    fn change(&mut self, page: &mut Page, event: &Event) {
        if self.form.setting.is_source_of(event) {
            self.form.values.set(sweep::suggestion(page.snapshot().origin().preset, self.form.setting()));
        } else if self.form.values.is_source_of(event) {
            self.form.check_values();
        } else if self.form.seconds.is_source_of(event) {
            self.form.check_seconds();
        }
        self.shown = None;
        page.refresh();
    }

    /// Begins a sweep with these `options`, or else a row for the run so far.
    fn begin(&mut self, page: &mut Page, options: Option<&Value>) {
        if self.is_busy || self.rows.len() >= MOST_ROWS {
            return tell(Some(if self.is_busy { msg!("results-busy") } else { msg!("results-full") }));
        }
        tell(None);
        (self.is_busy, self.is_first_row) = (true, true);
        page.api().begin_rows(options, Box::new(self.events.sender(Self::add)), self.events.callback(Self::end));
    }

    fn add(&mut self, page: &mut Page, row: Row) {
        page.has_unsaved_results = true;
        self.rows.push(row);
        // The buttons stay in sight, with the first of the results under them.
        if std::mem::take(&mut self.is_first_row) {
            dom::after(0, || dom::scroll_to("lab-body", "results-buttons"));
        }
        self.cleared.clear();
    }

    fn end(&mut self, _: &mut Page, outcome: Result<Answer, Refusal>) {
        self.is_busy = false;
        tell(
            outcome
                .err()
                .map(|refusal| if refusal == Refusal::Cancelled { msg!("sweep-cancelled") } else { refusal.message() }),
        );
    }

    fn save(&mut self, page: &mut Page, _: &Event) {
        tell(None);
        let mark = DecimalMark::read(&export::decimal_field().given()).unwrap_or(DecimalMark::Point);
        let text = results::csv(&self.rows, self.form.setting(), page.snapshot().view.theory, mark);
        output::clear();
        let name = page.snapshot().origin().file_name("-results.csv", "heptagon-results.csv");
        output::tell(output::save(&name, Format::Csv, &text.into()));
        page.has_unsaved_results = false;
    }

    fn clear_or_restore(&mut self, page: &mut Page, _: &Event) {
        tell(None);
        std::mem::swap(&mut self.rows, &mut self.cleared);
        page.has_unsaved_results = !self.rows.is_empty();
        page.refresh();
    }
}

impl Panel for Results {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let (preset, now) =
            (snapshot.origin().preset, Some((self.rows.len(), snapshot.run_number, snapshot.view.theory)));
        if !table::is_open(snapshot, "measure-results") || std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        if self.preset.replace(preset) != Some(preset) {
            self.form.offer(snapshot.origin());
        }
        let column = self.form.choose(&Column::all(&snapshot.report().readings, &self.rows), preset);
        show_rows(&self.rows, self.form.setting(), column, snapshot.view.theory);
        dom::show("results", !self.rows.is_empty());
        dom::set_flag("save-results", "disabled", self.rows.is_empty());
        dom::set_flag("clear-results", "disabled", self.rows.is_empty() && self.cleared.is_empty());
        set_text(
            "clear-results",
            if self.cleared.is_empty() { msg!("results-clear") } else { msg!("results-restore") },
        );
    }
}
