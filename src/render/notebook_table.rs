//! A notebook's rows as a table, the same on the screen and in a hand-in.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{at_most, brief, fixed};
use crate::notebook::{Column, Plotted, Row};
use crate::validation::Scalar;
use maud::{Markup, html};

/// The largest measured value in a column has this many digits, and the others have as many places.
const DIGITS: usize = 4;
const MOST_DECIMALS: usize = 6;

/// What stands in a row's cell of each of the table's columns.
pub fn cells(plotted: &Plotted) -> impl Fn(&Row) -> Vec<Argument> {
    let places = |column: &Column| {
        let values = plotted.notebook.rows.iter().filter_map(|row| row.value(column)?.number());
        // A prediction of 1 and a measurement of 0.9999 get the same places.
        at_most(0.99 * values.fold(0.0, |largest, value| value.abs().max(largest)), DIGITS, MOST_DECIMALS).decimals()
    };
    let places: Vec<_> = plotted.columns.iter().map(|it| if it.input().is_some() { 0 } else { places(it) }).collect();
    move |row| {
        let cell = |(column, &places): (&Column, _)| match (column, row.value(column)) {
            (_, None) => msg!("no-value").into(),
            (Column::Input(_) | Column::Length, Some(Scalar::Number(number))) => brief(number, MOST_DECIMALS).into(),
            (_, Some(Scalar::Number(number))) => fixed(number, places).into(),
            (_, Some(other)) => other.into(),
        };
        plotted.columns.iter().zip(&places).map(cell).collect()
    }
}

/// The table's head and body. Each row ends with the cell that `last_cell` gives for its place in the table, from 1.
pub fn table(plotted: &Plotted, last_cell: impl Fn(usize, &Row) -> Markup) -> Markup {
    let cells = cells(plotted);
    html! {
        thead {
            tr {
                th.place scope="col" { (msg!("column-row")) }
                @for column in &plotted.columns { th scope="col" { (column.title()) } }
            }
        }
        @for (place, ((row, notes), exclusion)) in (1..).zip(plotted.rows().zip(&plotted.exclusions)) {
            tbody.unplotted[exclusion.is_some()] {
                tr {
                    th.place scope="row" { (place) }
                    @for cell in cells(row) { td { (cell) } }
                    (last_cell(place, row))
                }
                @if !notes.is_empty() {
                    tr.remark { td {} td colspan=(plotted.columns.len() + 1) { (Message::sentences(notes)) } }
                }
            }
        }
    }
}

/// What is said of the row that has just been recorded, which may be out of sight.
pub fn last_row(plotted: &Plotted) -> Option<Message> {
    let (row, notes) = plotted.rows().last()?;
    let cells = plotted.columns.iter().zip(cells(plotted)(row)).filter(|(column, _)| **column != Column::Length);
    let values =
        Argument::list(cells.map(|(column, value)| msg!("notebook-value", title = column.title(), value = value)));
    let recorded = msg!("notebook-recorded", place = plotted.notebook.rows.len(), values = values);
    Some(Message::sentences([recorded].into_iter().chain(notes)))
}
