//! A notebook's table and its plot, with the controls that choose the axes and the fit.

use super::pages::Pages;
use crate::analysis::{Model, Transform};
use crate::captions::fit;
use crate::catalogue::Message;
use crate::export::DecimalMark;
use crate::msg;
use crate::notebook::{Column, Exclusion, Notebook, Plotted, Row};
use crate::render::{notebook_table, plots};
use crate::scene::Scene;
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::output::{self, Format};
use crate::web::{dom, lists, localise, plot_picture};
use maud::html;
use web_sys::Event;

/// One place where a notebook is shown, by what its ids begin with.
#[derive(Clone, Copy)]
pub struct NotebookView(pub &'static str);

impl NotebookView {
    fn id(self, part: &str) -> String {
        format!("{}-{part}", self.0)
    }

    /// The lists for the column and the function of each axis, that along the bottom first.
    fn axis_fields(self) -> [[Field; 2]; 2] {
        let transforms = Transform::ALL.iter().map(|&it| Choice::new(it.name(), fit::transform_name(it)));
        let fields = |axis: &str, label, of_the_function| {
            let function = Control::List(transforms.clone().collect());
            [
                Field { class: "wide", ..lists::list(self.id(axis), label, Layout::Stacked) },
                Field::new(self.id(&format!("{axis}-transform")), of_the_function, function, Layout::Bare),
            ]
        };
        [
            fields("x", msg!("notebook-x"), msg!("notebook-x-transform")),
            fields("y", msg!("notebook-y"), msg!("notebook-y-transform")),
        ]
    }

    fn fit_field(self) -> Field {
        lists::fit_field(self.id("fit"))
    }

    fn mixing_field(self) -> Field {
        Field::new(self.id("mixes"), msg!("notebook-mixes"), Control::Flag, Layout::Inline)
    }

    fn lines_field(self) -> Field {
        Field { class: "wide", ..lists::list(self.id("lines"), msg!("notebook-lines"), Layout::Stacked) }
    }

    fn map_field(self) -> Field {
        Field::new(self.id("map"), msg!("notebook-map"), Control::Flag, Layout::Inline)
    }

    fn pages(self) -> Pages {
        Pages::with_id(self.id("pages"))
    }

    /// Fills the elements `…-rows-place` and `…-plot-place`.
    pub fn mount(self) {
        let button = move |part: &str, label: Message| html! { button type="button" id=(self.id(part)) { (label) } };
        let rows = move || {
            html! {
                (self.pages().markup())
                div.sideways.notebook id=(self.id("table-frame")) role="group" aria-label=(msg!("notebook-table.aria-label"))
                    tabindex="0" data-focus-goes-to=(self.id("undo")) { table id=(self.id("table")) {} }
                p.hint id=(self.id("soft-rows")) {}
                div.row.halves {
                    button type="button" id=(self.id("undo")) data-repeats { (msg!("notebook-undo")) }
                    (button("clear", msg!("notebook-clear")))
                    (button("csv", msg!("notebook-csv")))
                }
            }
        };
        localise::fill(&self.id("rows-place"), rows);
        let plot = move || {
            html! {
                div.figure { div.plot id=(self.id("plot")) role="img" {} }
                p.hint.lined id=(self.id("key")) {}
                div.soft-note id=(self.id("soft")) data-focus-goes-to=(self.id("y")) {
                    p.lined id=(self.id("soft-text")) role="status" {}
                    (button("stiffen", msg!("notebook-stiffen")))
                }
                @for fields in self.axis_fields().iter().rev() { div.row.labelled.axis { (field::markup(fields)) } }
                div.row.labelled.axis id=(self.id("split")) { (field::markup([&self.lines_field(), &self.map_field()])) }
                (field::markup([&self.fit_field()]))
                p.fitted id=(self.id("fitted")) role="status" {}
                div id=(self.id("mixing")) { (field::markup([&self.mixing_field()])) }
                div.row { (button("picture", msg!("save-graph"))) }
            }
        };
        localise::fill(&self.id("plot-place"), plot);
    }

    pub fn show(self, plotted: &Plotted) {
        let (notebook, has_rows) = (plotted.notebook, !plotted.notebook.rows.is_empty());
        let delete = |place: usize, row: &Row| {
            html! {
                td.delete {
                    button.icon type="button" data-deletes=(row.number) aria-label=(msg!("notebook-delete-row", place = place)) {
                        (dom::cross())
                    }
                }
            }
        };
        dom::show(&self.id("undo"), notebook.can_undo());
        let page = self.pages().offer(notebook.rows.len());
        dom::fill(&self.id("table"), &notebook_table::part_of_a_table(plotted, page, delete));
        dom::set_text_if_any(&self.id("soft-rows"), plotted.softness_of_the_table());
        self.show_split(plotted);
        ["table-frame", "clear", "csv", "plot-place"].into_iter().for_each(|part| dom::show(&self.id(part), has_rows));

        let choices: Vec<_> = plotted.columns.iter().map(|column| Choice::new(column.id(), column.title())).collect();
        for ([column, function], axis) in self.axis_fields().iter().zip(&plotted.axes) {
            column.set_choices(&choices);
            column.set(axis.column.id());
            function.set(axis.transform.name());
        }
        self.fit_field().set(notebook.plot.model.map_or("", Model::name));
        self.mixing_field().show(&notebook.plot.mixes_rows.into());
        // The switch is there while it makes a difference.
        let could_mix =
            plotted.exclusions.iter().flatten().any(|it| matches!(it, Exclusion::Differs(_) | Exclusion::OtherLength));
        dom::show(&self.id("mixing"), could_mix || notebook.plot.mixes_rows);

        let chart = plots::of_a_notebook(plotted);
        dom::fill(&self.id("plot"), &chart.markup());
        dom::set_attribute(&self.id("plot"), "aria-label", chart.description());
        dom::set_lines(&self.id("fitted"), &fit::of_a_notebook(plotted));
        dom::set_lines(&self.id("key"), &plots::key_to_a_notebook(plotted));
        let softness = plotted.softness_of_the_plot();
        dom::set_lines(&self.id("soft-text"), &softness);
        dom::show(&self.id("stiffen"), notebook.can_be_stiffened());
        dom::show(&self.id("soft"), !softness.is_empty());
    }

    /// Shows the choice of an input to split the plot by, while there is one besides those on the axes.
    fn show_split(self, plotted: &Plotted) {
        let plot = &plotted.notebook.plot;
        let is_free = |column: &&Column| plotted.axes.iter().all(|axis| axis.column != **column);
        let inputs = plotted.columns.iter().filter(|column| column.input().is_some()).filter(is_free);
        let none = Choice::new("", msg!("notebook-lines-none"));
        let choices = Vec::from_iter([none].into_iter().chain(inputs.map(|it| Choice::new(it.id(), it.title()))));
        dom::show(&self.id("split"), choices.len() > 1);
        self.lines_field().set_choices(&choices);
        self.lines_field().set(plot.by().map(|input| Column::Input(input).id()).unwrap_or_default());
        self.map_field().show(&plot.is_a_map.into());
        self.map_field().set_hidden(!plotted.can_be_a_map());
        self.fit_field().set_hidden(plotted.is_a_map());
    }

    /// Takes a change of one of its lists. Returns whether the event was that.
    pub fn change(self, notebook: &mut Notebook, event: &Event) -> bool {
        if !self.is_pressed("plot-place", event) {
            return self.is_pressed("pages", event);
        }
        let (before, plot) = (notebook.plot.clone(), &mut notebook.plot);
        let along_the_bottom = before.x.column.clone();
        for ([column, function], axis) in self.axis_fields().iter().zip([&mut plot.x, &mut plot.y]) {
            axis.column = Column::with_id(&column.text()).unwrap_or(Column::Length);
            axis.transform = Transform::named(&function.text()).unwrap_or(Transform::Plain);
        }
        // Choosing the other axis's column means that the two are to change places.
        if plot.x.column == plot.y.column && before.x.column != before.y.column {
            (plot.x, plot.y) = (before.y, before.x);
        }
        (plot.lines, plot.is_a_map) = (Column::with_id(&self.lines_field().text()), self.map_field().is_checked());
        // Likewise for the input of the lines, and that along the bottom.
        if plot.lines.as_ref() == Some(&plot.x.column) {
            plot.lines = along_the_bottom.input().map(Column::Input);
        }
        (plot.model, plot.mixes_rows) = (Model::named(&self.fit_field().text()), self.mixing_field().is_checked());
        true
    }

    /// Takes a press that deletes rows, or brings them back. Returns whether the event was that.
    pub fn edit(self, notebook: &mut Notebook, event: &Event) -> bool {
        match dom::source_attribute(event, "data-deletes").and_then(|number| number.parse().ok()) {
            Some(number) => notebook.delete(Some(number)),
            None if self.is_pressed("clear", event) => notebook.delete(None),
            None if self.is_pressed("undo", event) => notebook.undo(),
            None => return false,
        }
        true
    }

    /// Takes a press that saves the rows or the plot of a `scene`'s notebook. Returns whether the rows were saved.
    pub fn save(self, plotted: &Plotted, scene: &Scene, mark: DecimalMark, event: &Event) -> bool {
        if self.is_pressed("picture", event) {
            let model = plotted.notebook.plot.model.filter(|_| !plotted.is_a_map());
            let of_the_fit = fit::under_its_name(model, fit::of_a_notebook(plotted));
            let notes = [plots::key_to_a_notebook(plotted), plotted.softness_of_the_plot(), of_the_fit].concat();
            plot_picture::save(&plots::of_a_notebook(plotted), &notes, scene);
        } else if self.is_pressed("csv", event) {
            output::clear();
            let name = scene.file_name("-notebook.csv", "heptagon-notebook.csv");
            output::tell(output::save(&name, Format::Csv, &plotted.csv(mark).into()));
            return true;
        }
        false
    }

    /// Whether a press is on a button that saves something.
    pub fn saves(self, event: &Event) -> bool {
        self.is_pressed("picture", event) || self.is_pressed("csv", event)
    }

    fn is_pressed(self, part: &str, event: &Event) -> bool {
        dom::source(event, &format!("#{}", self.id(part))).is_some()
    }
}
