//! Which rows belong in one plot: those that differ in nothing but what is being varied.

use super::book::Notebook;
use super::column::Column;
use super::row::Row;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::scene::{Input, Scene};

/// Why a row is not plotted.
#[derive(Clone, Debug, PartialEq)]
pub enum Exclusion {
    /// A setting was changed or a ball was pulled in mid-run.
    Disturbed,
    /// It differs from the plotted rows in these inputs or, if there are none, in its balls or obstacles.
    Differs(Vec<Input>),
    /// It differs from them in length.
    OtherLength,
    /// Its value has no root, inverse or logarithm.
    Undefined,
}

impl Exclusion {
    /// The reason.
    pub fn message(&self) -> Message {
        match self {
            Self::Disturbed => msg!("row-disturbed"),
            Self::Differs(inputs) if inputs.is_empty() => msg!("row-other-parts"),
            Self::Differs(inputs) => msg!("row-differs", inputs = Argument::list(inputs.iter().copied())),
            Self::OtherLength => msg!("row-other-length"),
            Self::Undefined => msg!("row-undefined"),
        }
    }
}

/// All of a row's run that is not being varied.
#[derive(PartialEq)]
struct Conditions {
    scene: Scene,
    /// Its length, if that matters.
    frames: Option<u64>,
}

/// The rows under each of their conditions, and those that are plotted.
struct Comparison {
    conditions: Vec<Conditions>,
    /// The index of the latest row that others are like but for what is varied, if there is one.
    anchor: Option<usize>,
}

impl Notebook {
    /// For each row, why it does not belong with those that are plotted, if it does not.
    pub(super) fn exclusions(&self) -> Vec<Option<Exclusion>> {
        let of_the_axes: Vec<_> = [&self.plot.x, &self.plot.y].iter().filter_map(|axis| axis.column.input()).collect();
        // Between two results, what is varied may be any one input.
        let each_input = self.columns.iter().filter_map(Column::input).map(|input| vec![input]);
        let others = each_input.filter(|_| of_the_axes.is_empty());
        let comparisons =
            others.chain([of_the_axes.clone()]).filter(|_| !self.plot.mixes_rows).map(|it| self.compare(&it));
        let comparison = comparisons.max_by_key(|comparison| comparison.anchor);

        let latest = self.rows.iter().rposition(|row| !row.was_disturbed);
        let exclusion = |(index, row): (usize, &Row)| {
            if row.was_disturbed {
                return Some(Exclusion::Disturbed);
            }
            let Comparison { conditions, anchor } = comparison.as_ref()?;
            match (&conditions[index], &conditions[anchor.or(latest)?]) {
                (own, plotted) if own.scene != plotted.scene => {
                    Some(Exclusion::Differs(own.scene.differences_from(&plotted.scene)))
                }
                (own, plotted) if own.frames.zip(plotted.frames).is_some_and(|(a, b)| a != b) => {
                    Some(Exclusion::OtherLength)
                }
                _ => None,
            }
        };
        self.rows.iter().enumerate().map(exclusion).collect()
    }

    fn compare(&self, varied: &[Input]) -> Comparison {
        let axes = [&self.plot.x.column, &self.plot.y.column];
        let value_of = |&input: &Input| Some((input, self.rows.last()?.scene.input_value(input)?));
        let same_values: Vec<_> = varied.iter().filter_map(value_of).collect();
        let conditions_of = |row: &Row| {
            let length_matters =
                !axes.contains(&&Column::Length) && axes.iter().any(|axis| row.depends_on_length(axis));
            let scene = row.scene.with_inputs(&same_values).unwrap_or_else(|_| row.scene.clone());
            Conditions { scene: scene.canonical(), frames: length_matters.then_some(row.frames) }
        };
        let conditions: Vec<_> = self.rows.iter().map(conditions_of).collect();
        let undisturbed = || (0..self.rows.len()).filter(|&index| !self.rows[index].was_disturbed);
        let has_company = |&index: &usize| {
            undisturbed()
                .any(|other| conditions[other] == conditions[index] && self.rows[other].scene != self.rows[index].scene)
        };
        Comparison { anchor: undisturbed().rfind(has_company), conditions }
    }
}
