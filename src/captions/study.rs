//! The words for a plot of a study: its lines, and its means over seeds.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::brief;
use crate::notebook::Plotted;
use crate::validation::Scalar;

/// There is room beside a plot for the names of so many lines.
const MOST_NAMED: usize = 7;

/// Whether the line at an `index` among `count` is named. Among many, the first, the last and some between are.
pub fn is_named(index: usize, count: usize) -> bool {
    (0..MOST_NAMED).any(|step| step * (count - 1) / (MOST_NAMED - 1) == index)
}

/// The `value` that a line is for, with up to so many `digits`.
pub fn value_name(value: Option<&Scalar>, digits: usize) -> Argument {
    match value {
        Some(&Scalar::Number(number)) if number.fract() != 0.0 => brief(number, digits).into(),
        Some(other) => other.clone().into(),
        None => msg!("no-value").into(),
    }
}

/// What a plot's dots or cells are, if they are means.
pub fn of_the_means(plotted: &Plotted) -> Option<Message> {
    let [least, most] = plotted.seed_counts()?;
    let seeds = match least == most {
        true => msg!("seeds-exactly", count = Argument::count(most)),
        false => msg!("seeds-between", least = Argument::count(least), most = Argument::count(most)),
    };
    Some(if plotted.is_a_map() { msg!("map-means", seeds = seeds) } else { msg!("plot-means", seeds = seeds) })
}
