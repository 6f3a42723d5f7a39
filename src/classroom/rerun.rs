//! Runs a hand-in's rows again, to see whether the simulation gave them.

use super::hand_in::{HandIn, HandInRow, SOLVER};
use super::work::Work;
use crate::export::{Measured, Trial};
use crate::notebook::Outcome;

/// Another release may give a result that differs by this share, or by its last place, even where nothing is chaotic.
const DRIFT: f64 = 1e-3;

/// What came of running a hand-in's rows again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowCheck {
    /// The places in its table, counted from 1, of the rows that the simulation did not give.
    pub flagged: Vec<usize>,
    /// Those of the rows that came out otherwise, but were made by another release, whose runs differ.
    pub doubtful: Vec<usize>,
}

/// The check of one hand-in, in progress.
pub struct Rerun {
    work: Work,
    rows: Vec<HandInRow>,
    is_of_this_release: bool,
    /// The index of the row that is being run.
    index: usize,
    trial: Option<Box<Trial>>,
    check: RowCheck,
}

impl Rerun {
    /// Sets out on the rows of a `hand_in`, which is this `work`.
    pub fn new(work: Work, hand_in: &HandIn) -> Self {
        let (rows, is_of_this_release) = (hand_in.rows.clone(), hand_in.solver == *SOLVER);
        Self { work, rows, is_of_this_release, index: 0, trial: None, check: RowCheck::default() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.index as f64 / self.rows.len().max(1) as f64
    }

    /// Does at most about as much work as `effort` steps of one ball. Gives the check, once it is over.
    pub fn work(&mut self, effort: usize) -> Option<RowCheck> {
        let Some(row) = self.rows.get(self.index) else { return Some(self.check.clone()) };
        let place = self.index + 1;
        if let Some(trial) = &mut self.trial {
            match trial.work(effort)? {
                measured if self.agrees(row, &measured) => {}
                _ if self.is_of_this_release => self.check.flagged.push(place),
                _ => self.check.doubtful.push(place),
            }
            (self.trial, self.index) = (None, place);
        } else if let Some(trial) = self.begin(row) {
            self.trial = Some(trial);
        } else {
            self.check.flagged.push(place);
            self.index = place;
        }
        None
    }

    /// A row's trial, unless the worksheet could not have given that row: its inputs are not allowed, or it is a copy.
    fn begin(&self, row: &HandInRow) -> Option<Box<Trial>> {
        let is_a_copy = self.rows[..self.index].iter().any(|earlier| earlier.number == row.number);
        let values = self.work.values_of(row).filter(|_| !is_a_copy)?;
        Trial::new(self.work.procedure(&values).ok()?).ok()
    }

    fn agrees(&self, row: &HandInRow, measured: &Measured) -> bool {
        let observed = self.work.observe(row.number, measured);
        observed.iter().zip(&row.results).zip(&self.work.worksheet.results).all(|(pair, result)| match pair {
            (Outcome::Value(again), Outcome::Value(given)) if !self.is_of_this_release => {
                (again - given).abs() <= DRIFT * again.abs() + result.noise / 9.0
            }
            (again, given) => again == given,
        })
    }
}
