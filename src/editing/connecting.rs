//! The connectors of a scene that is being edited.
//!
//! When an end is moved, a spring keeps its rest length and a slack string its length. A rod or a taut string takes
//! the length that it then needs.

use super::editable::EditableScene;
use super::error::BadEdit;
use super::part::{Joining, Kind, Part, distances_to_legs};
use super::starts::holding;
use crate::layout::connectors;
use crate::layout::sag::hanging_line;
use crate::notation::tidy;
use crate::physics::{Ball, Connector, ConnectorKind, End, MOST_CONNECTORS, MOST_STRAIN, rotation};
use crate::scene::{Edit, Item, Renumbering};
use glam::DVec2;

/// A new connector from the keyboard reaches this share of the drum's radius.
const USUAL_REACH: f64 = 0.5;

impl EditableScene<'_> {
    /// How far apart the ends of a `connector` are among some `balls`, m.
    fn distance(&self, connector: &Connector, balls: &[Ball]) -> f64 {
        connectors::distance(connector, balls, self.turn)
    }

    /// The connector at `index`, with a length only if it is to keep that when an end is moved.
    fn loosened(&self, index: usize) -> Connector {
        let connector = &self.world.connectors()[index];
        let length = connector.length.filter(|&length| match connector.kind {
            ConnectorKind::Spring => true,
            ConnectorKind::Rod => false,
            ConnectorKind::String => length > (1.0 + MOST_STRAIN) * self.distance(connector, &self.balls),
        });
        Connector { length: length.map(tidy), ..connector.clone() }
    }

    /// Such a `connector` among some `balls`. A string that would not reach is let out.
    fn refitted(&self, connector: Connector, balls: &[Ball]) -> Connector {
        let reaches = connector.reaches(self.distance(&connector, balls));
        Connector { length: connector.length.filter(|_| reaches), ..connector }
    }

    /// The connectors among some `balls`, which are the present ones but for where they stand.
    pub(super) fn connectors_among(&self, balls: &[Ball]) -> Vec<Connector> {
        let among = |(index, connector): (usize, &Connector)| {
            let has_moved = connector.balls().any(|ball| balls[ball].position() != self.balls[ball].position());
            if has_moved { self.refitted(self.loosened(index), balls) } else { connector.clone() }
        };
        self.connectors.iter().enumerate().map(among).collect()
    }

    /// The connectors without those of the ball at `index`, which is deleted, and how that has moved them.
    pub(super) fn connectors_without(&self, index: usize) -> (Vec<Connector>, Vec<Renumbering>) {
        let (mut kept, mut moves, renumbered) = (Vec::new(), Vec::new(), |ball| ball - usize::from(ball > index));
        for connector in &self.connectors {
            if connector.balls().any(|ball| ball == index) {
                moves.push(Renumbering::Splice { item: Item::Connector, at: kept.len(), removed: 1, added: 0 });
            } else {
                let to = connector.to_ball().map_or(connector.to, |ball| End::Ball(renumbered(ball)));
                kept.push(Connector { from: renumbered(connector.from), to, ..connector.clone() });
            }
        }
        (kept, moves)
    }

    /// The scene with a `copy` of the ball at `index`, and of its connectors. Their fixed points move with the copy.
    pub(super) fn copy_ball(&self, index: usize, copy: &Part) -> Result<Edit, BadEdit> {
        let mut edit = self.put(copy)?;
        let (balls, new) = ([&self.balls[..], &[copy.body]].concat(), self.balls.len());
        let shift = self.unturned(copy.first() - self.balls[index].position());
        let (moved, mut connectors) =
            (|point: DVec2| self.fixed_point(self.turn.rotate(point + shift)), self.connectors.clone());
        for original in (0..connectors.len()).filter(|&at| self.connectors[at].balls().any(|ball| ball == index)) {
            let mut connector = self.loosened(original);
            match &mut connector.to {
                End::Ball(ball) if *ball == index => *ball = new,
                End::Ball(_) => connector.from = new,
                End::Point(point) => {
                    (*point, connector.from) = (moved(*point), new);
                    connector.via.iter_mut().for_each(|pulley| *pulley = moved(*pulley));
                }
            }
            connectors.push(self.refitted(connector, &balls));
        }
        self.check_connectors(&connectors, &balls)?;
        edit.scene = holding(edit.scene, &balls, self.obstacles, &connectors);
        Ok(edit)
    }

    /// Refuses `connectors` that are too many, or cannot lie among some `balls`.
    pub(super) fn check_connectors(&self, connectors: &[Connector], balls: &[Ball]) -> Result<(), BadEdit> {
        if connectors.len() > MOST_CONNECTORS {
            return Err(BadEdit::TooManyConnectors);
        }
        Ok(connectors::check(connectors, balls, self.turn, self.drum_radius())?)
    }

    /// The point of the unturned drum for an end or a pulley at `place`.
    fn fixed_point(&self, place: DVec2) -> DVec2 {
        self.unturned(self.within_walls(place)).map(tidy)
    }

    /// The connector at `index`, as a part.
    pub(super) fn connector_part(&self, index: usize) -> Option<Part> {
        let connector = (index < self.connectors.len()).then(|| self.loosened(index))?;
        let points: Vec<_> = connector.points(|ball| self.balls[ball].position(), self.turn).collect();
        let [first, via @ .., second] = &points[..] else { return None };
        let Connector { kind, from, length, stiffness, damping, .. } = connector;
        Some(Part {
            kind: Kind::Connector(kind),
            index: Some(index),
            body: Ball { x: first.x, y: first.y, ..Ball::default() },
            span: second - first,
            joining: Joining { balls: [Some(from), connector.to_ball()], via: via.into(), length, stiffness, damping },
            ..Part::default()
        })
    }

    /// The point that the ball at `index` hangs from by a rod or a taut string, and how far that is, m.
    pub(super) fn pivot_of(&self, index: usize) -> Option<(DVec2, f64)> {
        let hangs_it = |it: &Connector| it.from == index && it.is_straight_to_a_point();
        let tie = self.connector_part(self.connectors.iter().position(hangs_it)?)?;
        tie.joining.length.is_none().then(|| (tie.second(), tie.span.length()))
    }

    /// How far `place` is from the connector at `index`, m.
    pub(super) fn distance_to_connector(&self, index: usize, place: DVec2) -> f64 {
        let connector = &self.world.connectors()[index];
        let points: Vec<_> = connector.points(|ball| self.balls[ball].position(), self.turn).collect();
        let length = connector.length.filter(|_| connector.kind == ConnectorKind::String).unwrap_or(0.0);
        distances_to_legs(&hanging_line(&points, length), place).fold(f64::INFINITY, f64::min)
    }

    /// What a `part` of a `kind` stands for, or why it cannot be.
    pub(super) fn connector_of(&self, part: &Part, kind: ConnectorKind) -> Result<Connector, BadEdit> {
        let Joining { balls, ref via, length, stiffness, damping } = part.joining;
        let mut via: Vec<_> = via.iter().map(|&pulley| self.fixed_point(pulley)).collect();
        let (from, to) = match balls {
            [Some(from), Some(to)] if from == to => return Err(BadEdit::OnOneBall),
            [Some(from), Some(to)] => (from, End::Ball(to)),
            [Some(from), None] => (from, End::Point(self.fixed_point(part.second()))),
            [None, Some(to)] => {
                via.reverse();
                (to, End::Point(self.fixed_point(part.first())))
            }
            [None, None] => return Err(BadEdit::NeedsABall),
        };
        let mut connector = self.refitted(Connector { kind, from, to, via, length, stiffness, damping }, &self.balls);
        if kind == ConnectorKind::Spring {
            connector.length = length.or(Some(tidy(self.distance(&connector, &self.balls))));
        }
        let index = part.index.unwrap_or(self.connectors.len());
        connectors::check_one(index, &connector, &self.balls, self.turn, self.drum_radius())?;
        Ok(connector)
    }

    /// A new connector of a `kind` from the ball at `index` to a point above it or, if there is no room, below.
    pub(super) fn new_connector(&self, kind: ConnectorKind, index: usize) -> Part {
        let (mut part, centre) = (Part::new(Kind::Connector(kind), self.drum_radius()), self.balls[index].position());
        let [above, below] =
            [1.0, -1.0].map(|up| self.within_walls(centre + up * USUAL_REACH * self.drum_radius() * DVec2::Y));
        let has_room = above.y - centre.y > 2.0 * self.balls[index].radius;
        part.fix_end(0, centre, Some(index));
        part.fix_end(1, if has_room { above } else { below }, None);
        part
    }

    /// The scene with the connector at `index` given a `length`: see [`connectors::set_length`].
    pub(super) fn with_length(&self, index: usize, length: f64) -> Result<Edit, BadEdit> {
        let (mut connectors, mut balls) = (self.connectors.clone(), self.balls.to_vec());
        connectors::set_length(&mut connectors, index, length, &mut balls, self.turn);
        // The springs that this has stretched keep their rest lengths.
        let springs = self.connectors_among(&balls).into_iter().enumerate();
        for (at, spring) in springs.filter(|(at, it)| *at != index && it.kind == ConnectorKind::Spring) {
            connectors[at] = spring;
        }
        holding(self.scene.clone(), &balls, self.obstacles, &connectors).start()?;
        // Its length now follows from where its ends are, so an input that moves its ball will not be refused.
        let (distance, connector) = (self.distance(&connectors[index], &balls), &mut connectors[index]);
        connector
            .length
            .take_if(|_| connector.kind != ConnectorKind::Spring && (length - distance).abs() < 1e-9 * length);
        Ok(holding(self.scene.clone(), &balls, self.obstacles, &connectors).into())
    }

    /// The scene with the ball of a `connector` swung about its fixed point, to an `angle` from straight below that, rad.
    pub(super) fn with_angle(&self, connector: &Part, angle: f64) -> Result<Edit, BadEdit> {
        let mut ball = connector.joining.balls[0].and_then(|index| self.part(index)).ok_or(BadEdit::NeedsABall)?;
        ball.move_to(connector.second() - connector.span.length() * rotation(angle).perp());
        self.put(&ball)
    }
}
