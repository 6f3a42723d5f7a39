//! A notebook as a heat map: one input along the bottom, another upwards, and a result as the colour.

use super::axis::Axis;
use super::chart::{Chart, Strip, percent};
use crate::captions::fit::axis_title;
use crate::captions::study::value_name;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notebook::{Column, Line, Mean, Plotted};
use crate::render::palette::{Colour, along};
use maud::{Markup, html};

/// From the least value to the greatest. It grows lighter all the way, so it reads without colour vision too.
const SCALE: [u32; 6] = [0x2b1a5e, 0x3b4f9c, 0x21869b, 0x35b27f, 0xa3d14a, 0xfbe847];
const KEY_STEPS: usize = 32;

/// A phone has room for so many letters along the bottom, and for so many values up the side.
const LETTERS_ACROSS: usize = 32;
const MOST_TICKS_UP: usize = 8;

/// With more columns or rows than these, a cell has no room for the letter of its regime.
const MOST_LETTERED: [usize; 2] = [16, 12];

/// The x of each column of the map. Columns are equally wide, however their values are spaced.
fn columns_of(plotted: &Plotted) -> Vec<f64> {
    let mut values: Vec<_> = plotted.points.iter().map(|point| point.x).collect();
    values.sort_by(f64::total_cmp);
    values.dedup();
    values
}

/// The regimes that are named in a map, from left to right. Each is marked with the letter of its place in this list.
fn regimes<'a>(plotted: &Plotted<'a>) -> Vec<&'a Message> {
    let mut all: Vec<_> = plotted.lines.iter().flat_map(|line| &line.regimes).collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    let has_room = columns_of(plotted).len() <= MOST_LETTERED[0] && plotted.lines.len() <= MOST_LETTERED[1];
    let mut names = Vec::new();
    for &(_, name) in all.into_iter().filter(|_| has_room) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    names
}

fn letter(place: usize) -> char {
    ('A'..).nth(place).unwrap_or('?')
}

/// What the letters in a map's cells stand for, if it has any.
pub fn key_to_regimes(plotted: &Plotted) -> Option<Message> {
    let entry =
        |(place, name): (usize, &Message)| msg!("map-regime", letter = letter(place).to_string(), name = name.clone());
    let entries: Vec<_> = regimes(plotted).into_iter().enumerate().map(entry).collect();
    (plotted.is_a_map() && !entries.is_empty()).then(|| msg!("map-regimes", regimes = Argument::list(entries)))
}

/// The place in `names` of the regime that most of a `line`'s rows at `x` are in.
fn regime_at(line: &Line, x: f64, names: &[&Message]) -> Option<usize> {
    let count = |&place: &usize| line.regimes.iter().filter(|&&regime| regime == (x, names[place])).count();
    (0..names.len()).max_by_key(count).filter(|place| count(place) > 0)
}

/// Every so many of `count` cells, as each one's middle along the axis and its `label`.
fn ticks(count: usize, most: usize, label: impl Fn(usize) -> Argument) -> Vec<(f64, Argument)> {
    let every = count.div_ceil(most.max(1)).max(1);
    (0..count).step_by(every).map(|index| ((index as f64 + 0.5) / count as f64, label(index))).collect()
}

/// The bar of colours to the right of the map, with its values.
fn key(scale: Axis) -> Markup {
    html! {
        g transform="translate(10)" {
            @for step in 0..KEY_STEPS {
                @let colour = along(&SCALE, 1.0 - (step as f64 + 0.5) / KEY_STEPS as f64);
                rect.cell x="100%" y=(percent(step as f64 / KEY_STEPS as f64)) width="10"
                    height=(percent(1.0 / KEY_STEPS as f64)) fill=(colour.css()) stroke=(colour.css()) {}
            }
            @for (share, label) in scale.ticks().map(|tick| scale.tick(tick)) {
                text.key x="100%" dx="15" y=(percent(1.0 - share)) dy=".35em" { (label) }
            }
        }
    }
}

/// A cell for each pair of values that has a result. Its colour is the mean over its seeds.
pub fn heat_map(plotted: &Plotted) -> Chart {
    let (Plotted { axes: [x, y], lines, .. }, columns, names) = (plotted, columns_of(plotted), regimes(plotted));
    let mut cells = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        for means in line.means.chunk_by(|a, b| a.point.x == b.point.x) {
            let point = Mean::of(&Vec::from_iter(means.iter().map(|mean| mean.point))).point;
            let column = columns.partition_point(|&other| other < point.x);
            cells.push((column, row, point.y, regime_at(line, point.x, &names)));
        }
    }
    let values = || cells.iter().map(|&(_, _, value, _)| value);
    let scale = match values().reduce(f64::min).zip(values().reduce(f64::max)) {
        Some((least, most)) => Axis::between(least, most, 6, 4.0),
        None => Axis::between(0.0, 1.0, 0, 4.0),
    };
    let (width, height) = (1.0 / columns.len().max(1) as f64, 1.0 / lines.len() as f64);
    let drawing = html! {
        @for &(column, row, value, regime) in &cells {
            @let (left, top, share) = (column as f64 * width, 1.0 - (row + 1) as f64 * height, scale.share(value));
            @let colour = along(&SCALE, share).css();
            rect.cell data-cell="" x=(percent(left)) y=(percent(top)) width=(percent(width)) height=(percent(height))
                fill=(colour) stroke=(colour) {}
            @if let Some(place) = regime {
                @let ink = Colour(if share < 0.45 { 0xffffff } else { 0 }).css();
                text.across x=(percent(left + width / 2.0)) y=(percent(top + height / 2.0)) dy=".35em"
                    style={ "color:" (ink) } { (letter(place)) }
            }
        }
        (key(scale))
    };
    let by = plotted.notebook.plot.by().map_or(Column::Length, Column::Input);
    let name = |index: usize| value_name(Some(&columns[index].into()), 3);
    let longest = (0..columns.len()).map(|index| name(index).bare_words().chars().count()).max().unwrap_or(0);
    let strip = Strip::of_cells(
        msg!("map-title", up = by.title(), colour = axis_title(y)),
        ticks(columns.len(), LETTERS_ACROSS / (longest + 1), name),
        ticks(lines.len(), MOST_TICKS_UP, |index| value_name(lines[index].value.as_ref(), 3)),
        drawing,
    );
    Chart::new(vec![strip], axis_title(x))
}
