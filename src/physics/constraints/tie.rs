//! A rod or a string, as the solver holds it.

use super::penalty::{Penalty, PenaltyLaw, PenaltyLaws};
use crate::physics::connector::{Connector, ConnectorKind, MOST_STRAIN, Span};
use crate::physics::lanes::larger;
use crate::physics::overlap_guard::Overlaps;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A pulley is rounded off over this share of its string's length. The string then counts as up to that much longer.
const PULLEY_ROUNDING: f64 = 0.2 * MOST_STRAIN;

/// The strain that the step is to keep within. It leaves room for the rounding.
pub const ALLOWED_STRAIN: f64 = MOST_STRAIN - PULLEY_ROUNDING;

/// A tie may stay relaxed at up to this strain. From any more it is eased back at this rate, 1/s.
const LASTING_OFFSET: f64 = ALLOWED_STRAIN / 4.0;
const EASING_RATE: f64 = 2.0;

/// One that is stretched by this share of its length may be jammed, and easing it would only wind it up.
const JAMMED_STRAIN: f64 = ALLOWED_STRAIN / 20.0;

/// A rod's greatest stretch is remembered for about this long, s.
const MEMORY_SECONDS: f64 = 0.25;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tie {
    /// Its index among the connectors.
    pub index: usize,
    /// The length that it should have, m.
    pub length: f64,
    is_a_string: bool,
    /// How it lay at the end of the last step.
    pub span: Span,
    pub penalty: Penalty,
    /// Whether it is damped for now, while it takes up its first load or a sudden velocity along it.
    pub is_settling: bool,
    /// How fast its offset is being eased, m/s.
    easing: f64,
    /// A rod's greatest recent stretch over the step's length, m/s. A change of step leaves a vibration's as it is.
    swing: f64,
}

impl Tie {
    /// For the `connector` at `index`, which has been given its length, and has a `span`.
    pub fn new(index: usize, connector: &Connector, span: Span, laws: &PenaltyLaws) -> Self {
        let (length, is_a_string) = (connector.length.unwrap_or(span.length), connector.kind == ConnectorKind::String);
        let mut tie = Self {
            index,
            length,
            is_a_string,
            span,
            penalty: Penalty::default(),
            is_settling: !is_a_string,
            easing: 0.0,
            swing: 0.0,
        };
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

    /// By how much to ease its offset in a step of `dt` seconds, m. It is so stiff that any jump, even in the speed of
    /// this, would show in its tension. So the offset moves as a critically damped spring would.
    #[inline]
    pub fn ease(&mut self, dt: f64) -> f64 {
        let (offset, lasting) = (self.penalty.offset, LASTING_OFFSET * self.length);
        if offset.abs() <= lasting || (self.penalty.error - offset).abs() > JAMMED_STRAIN * self.length {
            self.easing = 0.0;
            return 0.0;
        }
        let excess = offset - lasting.copysign(offset);
        self.easing -= (EASING_RATE * excess + 2.0 * self.easing) * EASING_RATE * dt;
        self.easing * dt
    }

    /// How far it is from its length, as a share of that. A slack string's is negative.
    pub fn strain(&self) -> f64 {
        (if self.is_a_string { self.penalty.error } else { self.penalty.error.abs() }) / self.length
    }

    /// Its strain, and what that is about to be after a step of `dt` seconds in which its error changed by `change`, m.
    /// That is the height of a string's whole snap, or of a rod's vibration. So the step is shortened once, and does
    /// not follow each swing, which would pump it.
    #[inline]
    pub fn strains(&mut self, change: f64, dt: f64, laws: &PenaltyLaws) -> Overlaps {
        let (Penalty { error, offset, .. }, per_length) = (self.penalty, 1.0 / self.length);
        let (now, next, travel) = if !self.is_a_string {
            self.swing = larger((error - offset).abs() * (1.0 / dt), self.swing * (1.0 - dt / MEMORY_SECONDS));
            let next = larger((error + change).abs(), offset.abs() + self.swing * dt);
            (error.abs(), next, next)
        } else if larger(error, error + 2.0 * change) > offset {
            let snap = self.penalty.snap(change, &laws.string);
            (error, larger(offset + snap, error + change), snap)
        } else {
            (error, error + change, change.abs())
        };
        Overlaps { now: now * per_length, next: next * per_length, travel: travel * per_length }
    }
}
