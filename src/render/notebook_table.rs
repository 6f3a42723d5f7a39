//! A notebook's rows as a table, the same on the screen and in a hand-in.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{at_most, brief, exact, fixed};
use crate::notebook::{Column, Plotted, Row};
use crate::validation::Scalar;
use maud::{Markup, html};
use std::ops::Range;

/// The largest measured value in a column has this many digits, and the others have as many places.
const DIGITS: usize = 4;
const MOST_DECIMALS: usize = 6;

/// What stands in a row's cell of each of the table's columns, among some `rows`.
fn cells(plotted: &Plotted, rows: &[Row]) -> impl Fn(&Row) -> Vec<Argument> {
    let places = |column: &Column| {
        let values: Vec<_> = rows.iter().filter_map(|row| row.value(column)?.number()).collect();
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
            (Column::Input(_) | Column::Length | Column::Settling, Some(Scalar::Number(number))) => {
                brief(number, MOST_DECIMALS).into()
            }
            (_, Some(Scalar::Number(number))) => fixed(number, places).into(),
            (_, Some(other)) => other.into(),
        };
        plotted.columns.iter().zip(&places).map(cell).collect()
    }
}

/// The table's head and body. Each row ends with the cell that `last_cell` gives for its place in the table, from 1.
pub fn table(plotted: &Plotted, last_cell: impl Fn(usize, &Row) -> Markup) -> Markup {
    part_of_a_table(plotted, 0..plotted.notebook.rows.len(), last_cell)
}

/// The same with only the rows at some `indices`.
pub fn part_of_a_table(plotted: &Plotted, indices: Range<usize>, last_cell: impl Fn(usize, &Row) -> Markup) -> Markup {
    let cells = cells(plotted, &plotted.notebook.rows[indices.clone()]);
    html! {
        thead {
            tr {
                th.place scope="col" { (msg!("column-row")) }
                @for column in &plotted.columns { th scope="col" { (column.title()) } }
            }
        }
        @for index in indices {
            @let (place, row, notes) = (index + 1, &plotted.notebook.rows[index], plotted.notes(index));
            tbody.unplotted[plotted.exclusions[index].is_some()] {
                tr {
                    th.place scope="row" { @if row.softness.is_some() { (msg!("row-soft", place = place)) } @else { (Argument::from(place)) } }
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
    let rows = &plotted.notebook.rows;
    let Some(row) = rows.last() else { return Vec::new() };
    let notes = plotted.notes(rows.len() - 1).into_iter().chain(row.softness.map(|softness| softness.message()));
    let is_measured = |(column, _): &(&Column, _)| column.stiffer().is_some() || column.is_theory();
    let line = |(column, value): (&Column, Argument)| {
        let unit = if row.value(column).is_some() { column.unit() } else { "" };
        msg!("notebook-value", label = column.label(), value = value.in_unit(unit))
    };
    let values = plotted.columns.iter().zip(cells(plotted, rows)(row)).filter(is_measured).map(line);
    [msg!("notebook-recorded", place = rows.len())].into_iter().chain(values).chain(notes).collect()
}
