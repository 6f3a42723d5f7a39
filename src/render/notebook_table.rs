//! A notebook's rows as a table, the same on the screen and in a hand-in.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{at_most, brief, exact, fixed, with_unit};
use crate::notebook::{Column, Plotted, Row};
use crate::validation::Scalar;
use maud::{Markup, html};

/// The largest measured value in a column has this many digits, and the others have as many places.
const DIGITS: usize = 4;
const MOST_DECIMALS: usize = 6;

/// What stands in a row's cell of each of the table's columns.
fn cells(plotted: &Plotted) -> impl Fn(&Row) -> Vec<Argument> {
    let places = |column: &Column| {
        let values: Vec<_> = plotted.notebook.rows.iter().filter_map(|row| row.value(column)?.number()).collect();
        // A prediction of 1 and a measurement of 0.9999 get the same places.
        let largest = 0.99 * values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        let most = at_most(largest, DIGITS, MOST_DECIMALS).decimals();
        // Values that were rounded to their noise get no zero after their last place.
        let places_of =
            |&value: &f64| exact(value).to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        values.iter().map(places_of).max().unwrap_or(0).min(most)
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

/// The lines that tell of the row that has just been recorded, which may be out of sight.
pub fn last_row(plotted: &Plotted) -> Vec<Message> {
    let Some((row, notes)) = plotted.rows().last() else { return Vec::new() };
    let is_measured = |(column, _): &(&Column, _)| column.input().is_none() && **column != Column::Length;
    let line = |(column, value): (&Column, Argument)| {
        let unit = if row.value(column).is_some() { column.unit() } else { "" };
        msg!("notebook-value", label = column.label(), value = with_unit(&value.to_string(), unit))
    };
    let values = plotted.columns.iter().zip(cells(plotted)(row)).filter(is_measured).map(line);
    [msg!("notebook-recorded", place = plotted.notebook.rows.len())].into_iter().chain(values).chain(notes).collect()
}
