//! A rod or a string, as the solver holds it.

use super::penalty::{Penalty, PenaltyLaw, PenaltyLaws};
use crate::physics::connector::{Connector, ConnectorKind, MOST_STRAIN, Span};
use crate::physics::overlap_guard::Overlaps;
use glam::DVec2;

/// A pulley is rounded off over this share of its string's length. The string then counts as up to that much longer.
const PULLEY_ROUNDING: f64 = 0.2 * MOST_STRAIN;

/// The strain that the step is to keep within. It leaves room for the rounding.
pub const ALLOWED_STRAIN: f64 = MOST_STRAIN - PULLEY_ROUNDING;

#[derive(Clone)]
pub struct Tie {
    /// Its index among the connectors.
    pub index: usize,
    /// The length that it should have, m.
    pub length: f64,
    is_a_string: bool,
    /// How it lay at the end of the last step.
    pub span: Span,
    pub penalty: Penalty,
    /// Whether it is damped in the first frame, in which it takes up its load and any velocity along it.
    pub settles_at_first: bool,
}

impl Tie {
    /// For the `connector` at `index`, which has been given its length, and has a `span`.
    pub fn new(index: usize, connector: &Connector, span: Span, laws: &PenaltyLaws) -> Self {
        let (length, is_a_string) = (connector.length.unwrap_or(span.length), connector.kind == ConnectorKind::String);
        let mut tie =
            Self { index, length, is_a_string, span, penalty: Penalty::default(), settles_at_first: !is_a_string };
        tie.penalty = Penalty::relaxed(span.length - length, tie.law(laws));
        tie
    }

    /// How a `connector` lies: see [`Connector::span`].
    #[inline]
    pub fn measure(connector: &Connector, centre: impl Fn(usize) -> DVec2, turn: DVec2) -> Span {
        connector.rounded_span(centre, turn, PULLEY_ROUNDING * connector.length.unwrap_or(0.0))
    }

    pub fn is_a_string(&self) -> bool {
        self.is_a_string
    }

    #[inline]
    pub fn law<'a>(&self, laws: &'a PenaltyLaws) -> &'a PenaltyLaw {
        if self.is_a_string { &laws.string } else { &laws.rod }
    }

    /// Its strain, and that after another step in which its error changes by `change`, m.
    #[inline]
    pub fn strains(&self, change: f64) -> Overlaps {
        let (error, per_length) = (self.penalty.error, 1.0 / self.length);
        let strain = |error: f64| if self.is_a_string { error } else { error.abs() } * per_length;
        Overlaps { now: strain(error), next: strain(error + change), travel: change.abs() * per_length }
    }
}
