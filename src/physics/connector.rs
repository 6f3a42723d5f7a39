//! Springs, rods and strings: what they join, and their geometry.

use super::invalid::Invalid;
use super::lanes::length;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// The most connectors that a world holds.
pub const MOST_CONNECTORS: usize = 2000;

/// A rod or a taut string keeps its length to within this share of it.
pub const MOST_STRAIN: f64 = 0.001;

/// What a connector is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConnectorKind {
    /// Its tension is `stiffness` × its stretch + `damping` × the rate of that.
    Spring,
    /// It keeps its length, by pulling or pushing.
    Rod,
    /// It keeps within its length, by pulling.
    String,
}

/// What a connector's second end is fixed to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    /// The centre of the ball with this index.
    Ball(usize),
    /// This point of the unturned drum, m.
    Point(DVec2),
}

/// Joins a ball's centre to another's, or to the drum. It has no mass, and collides with nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Connector {
    /// What it is.
    pub kind: ConnectorKind,
    /// The index of the ball at its first end.
    pub from: usize,
    /// Its second end.
    pub to: End,
    /// The pulleys that a string runs over on its way, as points of the unturned drum, m.
    pub via: Vec<DVec2>,
    /// m. A spring's is its rest length. `None` is the length that it has at frame 0.
    pub length: Option<f64>,
    /// A spring's, N/m.
    pub stiffness: f64,
    /// A spring's, N s/m.
    pub damping: f64,
}

/// How a connector lies at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// From end to end, by way of any pulleys, m.
    pub length: f64,
    /// The directions in which a tension pulls the first end and the second.
    pub pulls: [DVec2; 2],
    /// The torque of the drum on the balls, for each newton of tension, m.
    pub drum_lever: f64,
}

impl Connector {
    /// A straight one of the length that it has at frame 0. As a spring it has no stiffness yet.
    pub fn new(kind: ConnectorKind, from: usize, to: End) -> Self {
        Self { kind, from, to, via: Vec::new(), length: None, stiffness: 0.0, damping: 0.0 }
    }

    /// The index of the ball at its second end, if there is one.
    pub fn to_ball(&self) -> Option<usize> {
        if let End::Ball(index) = self.to { Some(index) } else { None }
    }

    /// Whether it runs straight from its ball to a fixed point, as a pendulum's does.
    pub fn is_straight_to_a_point(&self) -> bool {
        self.to_ball().is_none() && self.via.is_empty()
    }

    /// Whether the drum holds it anywhere, by a fixed end or by a pulley.
    pub fn is_held_by_the_drum(&self) -> bool {
        self.to_ball().is_none() || !self.via.is_empty()
    }

    /// The indices of its one or two balls.
    pub fn balls(&self) -> impl Iterator<Item = usize> + use<> {
        [self.from].into_iter().chain(self.to_ball())
    }

    /// Its first end, its pulleys and its second end, m. `centre` gives a ball's, and the drum is at the cosine and
    /// sine in `turn`.
    pub fn points(&self, centre: impl Fn(usize) -> DVec2, turn: DVec2) -> impl Iterator<Item = DVec2> {
        let [first, last] = self.ends(centre, turn);
        [first].into_iter().chain(self.via.iter().map(move |&pulley| turn.rotate(pulley))).chain([last])
    }

    #[inline]
    fn ends(&self, centre: impl Fn(usize) -> DVec2, turn: DVec2) -> [DVec2; 2] {
        let last = match self.to {
            End::Ball(index) => centre(index),
            End::Point(point) => turn.rotate(point),
        };
        [centre(self.from), last]
    }

    /// How it lies among the same.
    #[inline]
    pub fn span(&self, centre: impl Fn(usize) -> DVec2, turn: DVec2) -> Span {
        self.rounded_span(centre, turn, 0.0)
    }

    /// Likewise, but a ball at a distance d from its pulley takes √(d² + `rounding`²) of the string, so that the pull
    /// turns round smoothly if it passes through.
    #[inline]
    pub(super) fn rounded_span(&self, centre: impl Fn(usize) -> DVec2, turn: DVec2, rounding: f64) -> Span {
        let leg = |from: DVec2, to: DVec2, rounding: f64| {
            let length = (from.distance_squared(to) + rounding * rounding).sqrt();
            (length, if length > 0.0 { (to - from) * (1.0 / length) } else { DVec2::ZERO })
        };
        let ([first, last], is_between_balls) = (self.ends(centre, turn), self.to_ball().is_some());
        let (Some(&first_pulley), Some(&last_pulley)) = (self.via.first(), self.via.last()) else {
            let (length, pull) = leg(first, last, 0.0);
            let drum_lever = if is_between_balls { 0.0 } else { first.perp_dot(pull) };
            return Span { length, pulls: [pull, -pull], drum_lever };
        };
        let (first_leg, first_pull) = leg(first, turn.rotate(first_pulley), rounding);
        let (last_leg, last_pull) = leg(last, turn.rotate(last_pulley), rounding);
        let between: f64 = self.via.windows(2).map(|pair| length(pair[1] - pair[0])).sum();
        Span {
            length: first_leg + between + last_leg,
            pulls: [first_pull, last_pull],
            drum_lever: first.perp_dot(first_pull) + if is_between_balls { last.perp_dot(last_pull) } else { 0.0 },
        }
    }

    /// How fast it lengthens while it has a `span`, m/s. `velocity` gives a ball's, and the drum turns at `drum_spin`.
    #[inline]
    pub fn lengthening(&self, span: &Span, velocity: impl Fn(usize) -> DVec2, drum_spin: f64) -> f64 {
        let of_the_second = self.to_ball().map_or(0.0, |index| span.pulls[1].dot(velocity(index)));
        drum_spin * span.drum_lever - span.pulls[0].dot(velocity(self.from)) - of_the_second
    }

    /// Whether a rod or a string can lie over a `distance`, m. A spring always can.
    pub fn reaches(&self, distance: f64) -> bool {
        let length = self.length.unwrap_or(distance);
        match self.kind {
            ConnectorKind::Spring => true,
            ConnectorKind::Rod => length > 0.0 && (distance - length).abs() <= MOST_STRAIN * length,
            ConnectorKind::String => length > 0.0 && distance - length <= MOST_STRAIN * length,
        }
    }

    /// Refuses the connector at `index` if it makes no sense among `count` balls.
    pub(super) fn check(&self, index: usize, count: usize) -> Result<(), Invalid> {
        if let Some(missing) = self.balls().find(|&ball| ball >= count) {
            return Err(Invalid::NoSuchBall(missing));
        }
        let are_numbers = self.points(|_| DVec2::ZERO, DVec2::X).all(DVec2::is_finite)
            && [self.length.unwrap_or(0.0), self.stiffness, self.damping]
                .iter()
                .all(|it| (0.0..=f64::MAX).contains(it));
        let is_valid = are_numbers
            && self.to_ball() != Some(self.from)
            && (self.via.is_empty() || self.kind == ConnectorKind::String);
        if is_valid { Ok(()) } else { Err(Invalid::Connector(index)) }
    }
}
