//! Which rows belong in one plot: those that differ in nothing but what is being varied, and the seed.

use super::book::Notebook;
use super::column::Column;
use super::row::Row;
use crate::catalogue::{Argument, Message};
use crate::export::study::SEED;
use crate::msg;
use crate::scene::{Input, Scene};
use std::collections::BTreeMap;

/// The rows to plot are chosen by one of the latest so many.
const MOST_CANDIDATES: usize = 200;

/// Why a row is not plotted.
#[derive(Clone, Debug, PartialEq)]
pub enum Exclusion {
    /// A setting was changed or a ball was pulled in mid-run.
    Disturbed,
    /// It differs from the plotted rows in these inputs or, if there are none, in its balls or obstacles.
    Differs(Vec<Input>),
    /// It differs from them in length, or in how much of that was left out.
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

/// The rows, but for some inputs that are varied.
struct Comparison {
    varied: Vec<Input>,
    /// Setups in which those inputs have been given the same values, and for each row the index of its own.
    scenes: Vec<Scene>,
    scene_of_row: Vec<usize>,
    /// The index of the latest row that others are like but for what is varied, if there is one.
    anchor: Option<usize>,
}

impl Notebook {
    /// For each row, why it does not belong with those that are plotted, if it does not. With them come the inputs in which
    /// the plotted rows may differ, unless they may differ in anything.
    pub(super) fn exclusions(&self) -> (Vec<Option<Exclusion>>, Option<Vec<Input>>) {
        let of_the_axes: Vec<_> = [&self.plot.x, &self.plot.y].iter().filter_map(|axis| axis.column.input()).collect();
        // Between two results, what is varied may be any one input.
        let each_input = self.columns.iter().filter_map(Column::input).filter(|&input| Some(input) != self.plot.by());
        let mut others: Vec<_> = each_input.filter(|_| of_the_axes.is_empty()).map(|input| vec![input]).collect();
        // Of equals the last is taken, and the seed is the least likely to be meant.
        others.sort_by_key(|inputs| inputs[0] != SEED);
        let comparisons =
            others.into_iter().chain([of_the_axes]).filter(|_| !self.plot.mixes_rows).map(|it| self.compare(&it));
        let comparison = comparisons.max_by_key(|comparison| comparison.anchor);

        let latest = self.rows.iter().rposition(|row| !row.was_disturbed);
        let mut differences = BTreeMap::new();
        let exclusion = |(index, row): (usize, &Row)| {
            if row.was_disturbed {
                return Some(Exclusion::Disturbed);
            }
            let Comparison { scenes, scene_of_row, anchor, .. } =
                comparison.as_ref().filter(|_| row.failure.is_none())?;
            let anchor = anchor.or(latest)?;
            let (own, plotted) = (&scenes[scene_of_row[index]], &scenes[scene_of_row[anchor]]);
            let differs = || (own != plotted).then(|| Exclusion::Differs(own.differences_from(plotted)));
            let other_length = self.length_of(row).zip(self.length_of(&self.rows[anchor])).filter(|(a, b)| a != b);
            let differs = differences.entry(scene_of_row[index]).or_insert_with(differs);
            differs.clone().or(other_length.map(|_| Exclusion::OtherLength))
        };
        (self.rows.iter().enumerate().map(exclusion).collect(), comparison.map(|it| it.varied))
    }

    /// A row's length and its settling time, in frames, if the plotted values depend on either. One that is plotted counts
    /// as 0.
    fn length_of(&self, row: &Row) -> Option<[u64; 2]> {
        let axes = [&self.plot.x.column, &self.plot.y.column];
        let frames = !axes.contains(&&Column::Length) && axes.iter().any(|axis| row.depends_on_length(axis));
        let settling = !axes.contains(&&Column::Settling) && axes.iter().any(|axis| axis.depends_on_settling());
        let lengths = [u64::from(frames) * row.frames, u64::from(settling) * row.settling_frames.unwrap_or(0)];
        (frames || settling).then_some(lengths)
    }

    fn compare(&self, along_the_axes: &[Input]) -> Comparison {
        let varied = Vec::from_iter(along_the_axes.iter().copied().chain(self.plot.by()).chain([SEED]));
        let last = self.rows.iter().rfind(|row| row.failure.is_none());
        let same_values: Vec<_> = varied.iter().filter_map(|&input| Some((input, last?.input(input)?))).collect();
        let (mut scenes, mut known) = (Vec::new(), BTreeMap::new());
        let scene_of = |row: &Row| {
            let mut add = || {
                scenes.push(row.scene.with_inputs(&same_values).unwrap_or_else(|_| row.scene.clone()).canonical());
                scenes.len() - 1
            };
            match row.swept.as_ref().filter(|_| row.failure.is_none()) {
                Some(swept) => *known.entry(swept.key_without(&varied)).or_insert_with(add),
                None => add(),
            }
        };
        let scene_of_row: Vec<_> = self.rows.iter().map(scene_of).collect();

        let is_plain = |&index: &usize| !self.rows[index].was_disturbed && self.rows[index].failure.is_none();
        let plain = || (0..self.rows.len()).rev().filter(is_plain);
        let has_company = |&index: &usize| {
            let (row, own) = (&self.rows[index], scene_of_row[index]);
            plain().any(|other| {
                (scene_of_row[other] == own || scenes[scene_of_row[other]] == scenes[own])
                    && self.length_of(&self.rows[other]) == self.length_of(row)
                    && along_the_axes.iter().any(|&input| self.rows[other].input(input) != row.input(input))
            })
        };
        let anchor = plain().take(if along_the_axes.is_empty() { 0 } else { MOST_CANDIDATES }).find(has_company);
        Comparison { varied, scenes, scene_of_row, anchor }
    }
}
