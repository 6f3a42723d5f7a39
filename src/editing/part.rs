//! One thing that can be chosen, moved and typed into.

use crate::layout::limits::{MOST_PULLEYS, USUAL_STIFFNESS};
use crate::layout::sag::length_of;
use crate::notation::tidy;
use crate::physics::{Ball, ConnectorKind, Obstacle};
use crate::scene::Marking;
use glam::DVec2;

/// What a part is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// A ball.
    #[default]
    Ball,
    /// An obstacle with two ends.
    Bar,
    /// A round obstacle.
    Peg,
    /// A rectangle that is to be filled with balls.
    Region,
    /// A spring, a rod or a string.
    Connector(ConnectorKind),
}

impl Kind {
    /// Whether it has two ends or corners.
    pub fn has_ends(self) -> bool {
        matches!(self, Self::Bar | Self::Region | Self::Connector(_))
    }

    /// Whether it is a spring, a rod or a string.
    pub fn is_a_connector(self) -> bool {
        matches!(self, Self::Connector(_))
    }
}

/// Where a part is taken hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// Anywhere on it, to move it whole.
    Body,
    /// Its first end or corner.
    First,
    /// Its second end or corner.
    Second,
    /// The tip of a ball's velocity arrow.
    Arrow,
    /// The pulley of a string with this index.
    Pulley(usize),
}

/// What a part has if it is a connector.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joining {
    /// The index of the ball at each end, unless that is a point.
    pub balls: [Option<usize>; 2],
    /// A string's pulleys, m.
    pub via: Vec<DVec2>,
    /// The length that it keeps when an end is moved, m, if it keeps one.
    pub length: Option<f64>,
    /// A spring's, N/m.
    pub stiffness: f64,
    /// A spring's, N s/m.
    pub damping: f64,
}

/// A ball, an obstacle, a connector or a region. Places are in the room, as they are seen, however the drum is turned.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// What it is.
    pub kind: Kind,
    /// Its index among the balls, the obstacles or the connectors. A new part has none.
    pub index: Option<usize>,
    /// Its place, size and motion. If it has two ends or corners the place is the first, and
    /// for a region the rest describes the balls that will fill it.
    pub body: Ball,
    /// From its first end or corner to its second, m. It is zero for a ball or a peg.
    pub span: DVec2,
    /// The direction that a speed would take while it has none, rad.
    pub heading: f64,
    /// The most balls that a region is to get, if it is not to be full.
    pub count: Option<usize>,
    /// The time from which a bar or a peg is gone, s, if it is a gate.
    pub until: Option<f64>,
    /// A ball's label and colour.
    pub marking: Marking,
    /// What a connector joins, and how.
    pub joining: Joining,
}

impl Part {
    /// A part of a usual size for a drum of `drum_radius`, at rest at the centre.
    pub fn new(kind: Kind, drum_radius: f64) -> Self {
        let (radius, span) = match kind {
            Kind::Ball => (0.1, DVec2::ZERO),
            Kind::Bar => (0.015, DVec2::new(0.6, 0.0)),
            Kind::Peg => (0.04, DVec2::ZERO),
            Kind::Region => (0.04, DVec2::splat(0.8)),
            Kind::Connector(_) => (0.0, DVec2::ZERO),
        };
        let body = Ball { radius: tidy(radius * drum_radius), mass: 1.0, ..Ball::default() };
        let mut part = Self { kind, body, span: span * drum_radius, ..Self::default() };
        part.move_to(-part.span / 2.0);
        if kind == Kind::Connector(ConnectorKind::Spring) {
            part.joining.stiffness = USUAL_STIFFNESS;
        }
        part
    }

    /// The centre, or the first end or corner, m.
    pub fn first(&self) -> DVec2 {
        self.body.position()
    }

    /// The centre, or the second end or corner, m.
    pub fn second(&self) -> DVec2 {
        self.first() + self.span
    }

    /// Whether it has two ends or corners.
    pub fn has_ends(&self) -> bool {
        self.kind.has_ends()
    }

    /// The space that a ball, a bar or a peg takes up.
    pub fn outline(&self) -> Obstacle {
        Obstacle::bar(self.first(), self.second(), self.body.radius)
    }

    /// Moves it whole, so that [`Part::first`] is at `place`.
    pub fn move_to(&mut self, place: DVec2) {
        (self.body.x, self.body.y) = (tidy(place.x), tidy(place.y));
    }

    /// Moves the first end or corner alone.
    pub fn move_first(&mut self, place: DVec2) {
        self.span = self.second() - place;
        self.move_to(place);
    }

    /// Puts a connector's first `end`, 0, or its second at a `place`, which may be the centre of a `ball`.
    pub fn fix_end(&mut self, end: usize, place: DVec2, ball: Option<usize>) {
        self.joining.balls[end] = ball;
        if end == 0 { self.move_first(place) } else { self.span = place - self.first() }
    }

    /// Its first end, any pulleys and its second end, m.
    pub fn points(&self) -> Vec<DVec2> {
        [&[self.first()], &self.joining.via[..], &[self.second()]].concat()
    }

    /// How far it is through those, m.
    pub fn distance(&self) -> f64 {
        tidy(length_of(self.points().into_iter()))
    }

    /// Gives a string a pulley at `place`, on the leg that is nearest to that. Returns its index, unless it has no room.
    pub fn add_pulley(&mut self, place: DVec2) -> Option<usize> {
        let (index, _) = distances_to_legs(&self.points(), place).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let has_room = self.kind == Kind::Connector(ConnectorKind::String) && self.joining.via.len() < MOST_PULLEYS;
        has_room.then(|| self.joining.via.insert(index, place)).and(Some(index))
    }

    /// Sets the velocity, m/s.
    pub fn set_velocity(&mut self, velocity: DVec2) {
        (self.body.vx, self.body.vy) = (tidy(velocity.x), tidy(velocity.y));
    }

    /// The direction of the velocity, rad anticlockwise from the right.
    pub fn direction(&self) -> f64 {
        if self.body.speed() > 0.0 { libm::atan2(self.body.vy, self.body.vx) } else { self.heading }
    }
}

/// The nearest point of a square grid through the origin, whose lines are `step` apart.
pub fn snap(point: DVec2, step: f64) -> DVec2 {
    (point / step).round() * step
}

/// The greatest power of ten that does not exceed `number`, from 1e-9 to 1,000.
pub fn power_of_ten_below(number: f64) -> f64 {
    let mut power = 1000.0;
    while power > number && power > 2e-9 {
        power /= 10.0;
    }
    power
}

/// How far `place` is from each leg of a line through some `points`, m.
pub(super) fn distances_to_legs(points: &[DVec2], place: DVec2) -> impl Iterator<Item = f64> {
    points.windows(2).map(move |leg| Obstacle::bar(leg[0], leg[1], 0.0).distance(place))
}
