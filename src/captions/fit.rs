//! A fit's equation and coefficients, and the axes that it is between.

use super::quantities::unit_symbol;
use super::study::{is_named, value_name};
use crate::analysis::{Fit, Model, NoFit, Transform};
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{CompoundUnit, Figure, fixed, significant};
use crate::notebook::{Column, Line, PlotAxis, Plotted};

/// A power law that explains less of the variance than this, on logarithmic axes, is said not to fit.
const LEAST_R_SQUARED: f64 = 0.95;
/// A coefficient has at most this many significant digits, and this many decimal places.
const MOST_DIGITS: i32 = 7;
const MOST_DECIMALS: i32 = 12;

/// A model's name, with its equation.
pub fn model_name(model: Option<Model>) -> Message {
    msg!("fit-model", model = model.map_or("none", Model::name))
}

/// The `lines` that tell of a fit, under the name of its `model`, as a picture has them.
pub fn under_its_name(model: Option<Model>, lines: Vec<Message>) -> Vec<Message> {
    model.map(|model| model_name(Some(model))).into_iter().chain(lines).collect()
}

/// A transform's name.
pub fn transform_name(transform: Transform) -> Message {
    msg!("transform-name", transform = transform.name())
}

fn axis_unit(axis: &PlotAxis) -> CompoundUnit {
    axis.transform.unit(&unit_symbol(axis.column.unit()))
}

/// Such as "(Time)² (s²)". A logarithm is of the number in the column's unit, so that unit stands inside it.
pub fn axis_title(axis: &PlotAxis) -> Message {
    let of = |quantity| msg!("transformed", quantity = quantity, transform = axis.transform.name());
    match axis.transform {
        Transform::Plain => axis.column.title(),
        Transform::Log => of(axis.column.title()),
        _ => of(axis.column.label()).with_unit(Argument::unit(&axis_unit(axis).symbol())),
    }
}

/// The lines that tell of a notebook's fit, if it is to have one. Where its plot has several lines, each that is named
/// there has one.
pub fn of_a_notebook(plotted: &Plotted) -> Vec<Message> {
    let (units, lines) = (plotted.axes.each_ref().map(axis_unit), &plotted.lines);
    let account = |line: &Line| line.fit.as_ref().filter(|_| !plotted.is_a_map()).map(|fit| account(fit, &units));
    let Some(by) = plotted.notebook.plot.by() else { return account(&lines[0]).unwrap_or_default() };
    let of_a_line = |(_, line): (usize, &Line)| {
        let (input, value) = (Column::Input(by).title(), value_name(line.value.as_ref(), 4));
        Some(msg!("fit-of-a-line", input = input, value = value, fit = Argument::list(account(line)?)))
    };
    lines.iter().enumerate().filter(|&(index, _)| is_named(index, lines.len())).filter_map(of_a_line).collect()
}

/// The lines that tell of a fit between axes in these `units`: one for each coefficient, and one for how good it is.
pub fn account(fit: &Result<Fit, NoFit>, [x, y]: &[CompoundUnit; 2]) -> Vec<Message> {
    let fit = match fit {
        Ok(fit) => fit,
        Err(reason) => return vec![reason.message()],
    };
    let per = |power: i32| y.times(&x.power(-power)).symbol();
    let names = match fit.model {
        Model::Line => vec![("intercept", per(0)), ("slope", per(1))],
        Model::Proportional => vec![("slope", per(1))],
        Model::Parabola => vec![("a", per(0)), ("b", per(1)), ("c", per(2))],
        Model::Power => vec![("a", y.over_nth_power_of(x)), ("exponent", String::new())],
    };
    let line = |((name, unit), (&value, &error)): ((&str, String), (&f64, &Option<f64>))| {
        msg!("fit-coefficient", name = name, value = give_or_take(value, error).in_unit(&unit))
    };
    let mut lines: Vec<_> = names.into_iter().zip(fit.coefficients.iter().zip(&fit.errors)).map(line).collect();
    lines.extend(match fit.r_squared {
        _ if fit.errors[0].is_none() => Some(msg!("fit-no-errors")),
        Some(share) if fit.model == Model::Power && share < LEAST_R_SQUARED => {
            Some(msg!("fit-poor", share = fixed(share, 4)))
        }
        share => share.map(|share| msg!("fit-quality", share = fixed(share, 4))),
    });
    lines
}

/// A value and its standard error, both to the place of the error's second digit.
fn give_or_take(value: f64, error: Option<f64>) -> Argument {
    let Some(error) = error else { return significant(value, 4).into() };
    let place_of = |number: f64, digits: i32| digits - 1 - libm::log10(number.abs()).floor().clamp(-99.0, 99.0) as i32;
    // What rounding leaves of a zero is shown as one.
    let most = if value.abs() > 1e-9 { place_of(value, MOST_DIGITS).min(MOST_DECIMALS) } else { MOST_DIGITS - 1 };
    let [value, error]: [Figure; 2] =
        [value, error].map(|number| fixed(number, place_of(error, 2).min(most).max(0) as usize));
    msg!("result-give-or-take", value = value, error = error).into()
}
