//! Frame 0 of a scene, and the edits that make a new scene of it.

use super::error::BadEdit;
use super::part::{Kind, Part};
use super::starts::{holding, without_lifters};
use crate::layout::{ObstacleName, limits};
use crate::notation::{round_down, tidy};
use crate::physics::{Ball, Connector, ConnectorKind, MOST_OBSTACLES, Obstacle, SPEED_LIMIT_IN_RADII, World, rotation};
use crate::scene::{Edit, Item, Marking, Renumbering, Scene};
use crate::settings::{DRUM_RADII, MOST_BALLS};
use crate::validation::Range;
use glam::{DVec2, dvec2};
use std::borrow::Cow;

/// Parts may touch. An overlap of up to this many metres is taken for rounding.
const ROUNDING: f64 = 1e-9;

/// A free place is looked for up to this many steps away, in each direction.
const SEARCH_STEPS: i32 = 30;

/// Copies of a pendulum hang this many radii apart. The gaps let one hit end before the next begins.
const CRADLE_PITCH: f64 = 2.02;

/// A scene, laid out.
pub struct EditableScene<'a> {
    /// The scene.
    pub scene: &'a Scene,
    /// Its balls, whether its own or its preset's.
    pub balls: Cow<'a, [Ball]>,
    /// Its obstacles likewise, in the unturned drum.
    pub obstacles: &'a [Obstacle],
    /// Its connectors likewise.
    pub connectors: Vec<Connector>,
    pub(super) world: &'a World,
    /// The drum's orientation, as (cos, sin).
    pub(super) turn: DVec2,
}

impl<'a> EditableScene<'a> {
    /// `scene`, whose frame 0 is `world`.
    pub fn new(scene: &'a Scene, world: &'a World) -> Self {
        let obstacles = without_lifters(scene, world);
        let connectors = if world.connectors().is_empty() { Vec::new() } else { scene.connectors() };
        Self { scene, balls: world.balls(), obstacles, connectors, world, turn: rotation(world.drum_angle()) }
    }

    /// m.
    pub fn drum_radius(&self) -> f64 {
        self.world.shape().radius()
    }

    /// The greatest speed that a ball or its rim may have, m/s.
    pub fn speed_limit(&self) -> f64 {
        limits::speed_limit(self.drum_radius())
    }

    /// How many parts there are.
    pub fn count(&self) -> usize {
        self.position_of(Item::Connector, self.connectors.len())
    }

    /// Where the `item` at `index` is in a list of the balls, the obstacles and then the connectors.
    pub fn position_of(&self, item: Item, index: usize) -> usize {
        index + [0, self.balls.len(), self.balls.len() + self.obstacles.len()][item as usize]
    }

    /// The part at `position` in that list.
    pub fn part(&self, position: usize) -> Option<Part> {
        if let Some(&body) = self.balls.get(position) {
            let marking = self.scene.markings.get(position).cloned().unwrap_or_default();
            return Some(Part { index: Some(position), body, marking, ..Part::default() });
        }
        let index = position - self.balls.len();
        if let Some(index) = index.checked_sub(self.obstacles.len()) {
            return self.connector_part(index);
        }
        let obstacle @ Obstacle { from, to, radius, until } = self.turned(self.obstacles.get(index)?);
        Some(Part {
            kind: if obstacle.is_peg() { Kind::Peg } else { Kind::Bar },
            index: Some(index),
            body: Ball { x: from.x, y: from.y, radius, ..Ball::default() },
            span: to - from,
            until,
            ..Part::default()
        })
    }

    /// Where a part is in that list, or will be once it has been put in.
    pub fn position(&self, part: &Part) -> usize {
        match part.kind {
            Kind::Ball => part.index.unwrap_or(self.balls.len()),
            Kind::Connector(_) => self.position_of(Item::Connector, part.index.unwrap_or(self.connectors.len())),
            _ => self.position_of(Item::Obstacle, part.index.unwrap_or(self.obstacles.len())),
        }
    }

    /// The number by which a person knows a part, unless it is new. Balls, bars, pegs and connectors are each
    /// counted from 1.
    pub fn number(&self, part: &Part) -> Option<usize> {
        let index = part.index?;
        Some(match part.kind {
            Kind::Ball | Kind::Connector(_) => index + 1,
            kind => ObstacleName::after(&self.obstacles[..index], kind == Kind::Peg).number,
        })
    }

    /// The position of the part whose edge is nearest to `place`, if that is within `reach`, m.
    pub fn part_at(&self, place: DVec2, reach: f64) -> Option<usize> {
        let (mut nearest, mut least) = (None, reach);
        for position in 0..self.count() {
            let gap = match self.balls.get(position) {
                Some(ball) => ball.position().distance(place) - ball.radius,
                None => match position.checked_sub(self.position_of(Item::Connector, 0)) {
                    Some(index) => self.distance_to_connector(index, place),
                    None => self.obstacles[position - self.balls.len()].distance(self.unturned(place)),
                },
            };
            if gap <= least {
                (nearest, least) = (Some(position), gap);
            }
        }
        nearest
    }

    /// The index of the ball whose edge is nearest to `place`, if that is within `reach`, m.
    pub fn ball_at(&self, place: DVec2, reach: f64) -> Option<usize> {
        let gaps = self.balls.iter().map(|ball| ball.position().distance(place) - ball.radius).enumerate();
        gaps.filter(|&(_, gap)| gap <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// An obstacle as it is seen in the room.
    pub fn turned(&self, obstacle: &Obstacle) -> Obstacle {
        Obstacle { from: self.turn.rotate(obstacle.from), to: self.turn.rotate(obstacle.to), ..*obstacle }
    }

    pub(super) fn unturned(&self, place: DVec2) -> DVec2 {
        dvec2(self.turn.x, -self.turn.y).rotate(place)
    }

    fn obstacle_of(&self, part: &Part) -> Obstacle {
        let [from, to] = [part.first(), part.second()].map(|end| self.unturned(end).map(tidy));
        Obstacle { from, to, radius: part.body.radius, until: part.until }
    }

    /// `place` or, if that is outside the drum, the point of the wall on the way from there to the centre.
    pub fn within_walls(&self, place: DVec2) -> DVec2 {
        let shape = self.world.shape();
        place / (shape.extent(self.unturned(place)) / shape.apothem()).max(1.0)
    }

    /// Where a disc at `centre` just touches the nearest obstacle or wall, if it overlaps that or is within `reach`.
    pub(super) fn resting_place(&self, centre: DVec2, radius: f64, reach: f64) -> Option<DVec2> {
        let (gap, towards) = self.world.boundary().nearest_surface(self.unturned(centre), radius + reach)?;
        Some(centre + (gap - radius) * self.turn.rotate(towards))
    }

    /// Refuses a disc that is in a wall or on an obstacle.
    pub(super) fn check_clear(&self, centre: DVec2, radius: f64) -> Result<(), BadEdit> {
        let (centre, radius, shape) = (self.unturned(centre), radius - ROUNDING, self.world.shape());
        if shape.extent(centre) + radius > shape.apothem() {
            return Err(BadEdit::InWall);
        }
        self.world.boundary().deepest_obstacle(centre, radius).map_or(Ok(()), |_| Err(BadEdit::OnObstacle))
    }

    /// Refuses a part that cannot be where it is, or as it is. Obstacles may cross each other.
    pub fn check(&self, part: &Part) -> Result<(), BadEdit> {
        if let Kind::Connector(kind) = part.kind {
            return self.connector_of(part, kind).map(drop);
        }
        let outline = part.outline();
        if part.body.speed() > self.speed_limit() {
            return Err(BadEdit::TooFast(self.speed_limit()));
        }
        // The balls of a pile press into each other a little. One that stays where it is may go on doing so.
        let stays = |before: Part| before.outline() == outline;
        if part.kind == Kind::Region
            || self.part(self.position(part)).filter(|_| part.index.is_some()).is_some_and(stays)
        {
            return Ok(());
        }
        let itself = if part.kind == Kind::Ball {
            self.check_clear(part.first(), part.body.radius)?;
            part.index
        } else {
            self.obstacle_of(part).check(0, self.world.shape()).map_err(|_| BadEdit::InWall)?;
            None
        };
        for (index, ball) in self.balls.iter().enumerate() {
            if Some(index) != itself && outline.distance(ball.position()) < ball.radius - ROUNDING {
                return Err(BadEdit::OnBall(index));
            }
        }
        Ok(())
    }

    /// `part` as a new one, at the nearest free place that is a whole number of `step`s from where it is.
    /// A row is tried before the next one, so that balls line up for a head-on collision. Pendulums all but touch.
    pub fn find_room(&self, part: &Part, step: f64) -> Result<Part, BadEdit> {
        let is_a_bob = part.kind == Kind::Ball && part.index.and_then(|ball| self.pivot_of(ball)).is_some();
        let spaced = tidy(3.0 * part.body.radius / step).ceil().max(1.0) * step;
        let stride = if is_a_bob { CRADLE_PITCH * part.body.radius } else { spaced };
        let along = if part.span.x.abs() > part.span.y.abs() { DVec2::NEG_Y } else { DVec2::X };
        let to_and_fro = |count: i32| f64::from(if count % 2 == 1 { (count + 1) / 2 } else { -count / 2 });
        let mut new = Part { index: None, ..part.clone() };
        for row in 0..=2 * SEARCH_STEPS {
            for column in 0..=2 * SEARCH_STEPS {
                new.move_to(part.first() + stride * along.rotate(dvec2(to_and_fro(column), to_and_fro(row))));
                let middle = new.first() + new.span / 2.0;
                if self.check_clear(middle, new.body.radius).is_ok() && self.check(&new).is_ok() {
                    return Ok(new);
                }
            }
        }
        Err(BadEdit::NoRoom)
    }

    /// The scene with a `part` in place of the one at its index, or added if it has none.
    pub fn put(&self, part: &Part) -> Result<Edit, BadEdit> {
        self.check(part)?;
        match part.kind {
            Kind::Ball => self.splice_balls(part.index, &[part.body], &part.marking),
            Kind::Connector(kind) => self.splice_connectors(part.index, &[self.connector_of(part, kind)?]),
            _ => self.splice_obstacles(part.index, &[self.obstacle_of(part)]),
        }
    }

    /// The scene without a part. A ball takes its connectors with it.
    pub fn remove(&self, part: &Part) -> Result<Edit, BadEdit> {
        match part.kind {
            Kind::Ball => self.splice_balls(part.index, &[], &part.marking),
            Kind::Connector(_) => self.splice_connectors(part.index, &[]),
            _ => self.splice_obstacles(part.index, &[]),
        }
    }

    /// The scene with `new` balls in place of the one at `index`, or after the last.
    pub(super) fn splice_balls(&self, index: Option<usize>, new: &[Ball], marking: &Marking) -> Result<Edit, BadEdit> {
        let (start, end) = replaced(index, self.balls.len());
        let balls = [&self.balls[..start], new, &self.balls[end..]].concat();
        if balls.len() > MOST_BALLS {
            return Err(BadEdit::TooManyBalls);
        }
        let (plain, mut markings) = (Marking::default(), Vec::new());
        for index in 0..balls.len() {
            let marking = match index {
                _ if index < start => self.scene.markings.get(index),
                _ if index < start + new.len() => Some(marking),
                _ => self.scene.markings.get(index - start - new.len() + end),
            };
            markings.push(marking.unwrap_or(&plain).clone());
        }
        while markings.pop_if(|last| *last == plain).is_some() {}
        let (connectors, mut renumberings) = match index.filter(|_| new.is_empty()) {
            Some(deleted) => self.connectors_without(deleted),
            None => (self.connectors_among(&balls), Vec::new()),
        };
        self.check_connectors(&connectors, &balls)?;
        renumberings.extend(renumbering(Item::Ball, start..end, new.len()));
        let scene = holding(self.scene.clone(), &balls, self.obstacles, &connectors);
        Ok(Edit { scene: Scene { markings: markings.into(), ..scene }, renumberings })
    }

    fn splice_connectors(&self, index: Option<usize>, new: &[Connector]) -> Result<Edit, BadEdit> {
        let (start, end) = replaced(index, self.connectors.len());
        let connectors = [&self.connectors[..start], new, &self.connectors[end..]].concat();
        self.check_connectors(&connectors, &self.balls)?;
        let scene = holding(self.scene.clone(), &self.balls, self.obstacles, &connectors);
        Ok(Edit { scene, renumberings: renumbering(Item::Connector, start..end, new.len()).into_iter().collect() })
    }

    fn splice_obstacles(&self, index: Option<usize>, new: &[Obstacle]) -> Result<Edit, BadEdit> {
        let (start, end) = replaced(index, self.obstacles.len());
        let obstacles = [&self.obstacles[..start], new, &self.obstacles[end..]].concat();
        if obstacles.len() > MOST_OBSTACLES {
            return Err(BadEdit::TooManyObstacles);
        }
        let scene = holding(self.scene.clone(), &self.balls, &obstacles, &self.connectors);
        Ok(Edit { scene, renumberings: renumbering(Item::Obstacle, start..end, new.len()).into_iter().collect() })
    }

    /// The radii of the drums that would hold every part as it is, within the limits of a scene file.
    pub fn drum_radii(&self) -> Range {
        let shape = self.world.shape();
        let to_reach = |place, margin: f64| (shape.extent(place) + margin) * shape.radius() / shape.apothem();
        let (mut least, mut most) = (DRUM_RADII.min, DRUM_RADII.max);
        for ball in self.balls.iter() {
            let fastest = ball.speed().max(ball.spin.abs() * ball.radius);
            least =
                to_reach(self.unturned(ball.position()), ball.radius).max(fastest / SPEED_LIMIT_IN_RADII).max(least);
            most = limits::largest_drum_radius(ball.radius).min(most);
        }
        for &Obstacle { from, to, radius, .. } in self.obstacles {
            least = to_reach(from, -radius).max(to_reach(to, -radius)).max(radius).max(least);
        }
        for connector in self.world.connectors() {
            let points = connector.points(|_| DVec2::ZERO, DVec2::X).map(|point| to_reach(point, 0.0));
            let length = connector.length.unwrap_or(0.0);
            least = points.fold(least, f64::max).max(length / limits::length(1.0).max);
            if connector.kind != ConnectorKind::Spring {
                most = most.min(length / limits::least_length(1.0));
            }
        }
        let least = (least * 1000.0 - 1e-6).ceil() / 1000.0;
        Range::real(least.min(shape.radius()), round_down(most).max(shape.radius()), "m")
    }

    /// The scene in a drum whose `radius` is one of [`EditableScene::drum_radii`].
    pub(super) fn resized(&self, radius: f64) -> Scene {
        let mut scene = holding(self.scene.clone(), &self.balls, self.obstacles, &self.connectors);
        // `ballRadius` has limits that go with the drum's size, and no say in the size of a scene's own balls.
        (scene.settings.setup.drum_radius, scene.settings.setup.ball_radius) = (radius, None);
        scene
    }
}

/// The start and the end of what is replaced in a list of `length`: the item at `index`, or nothing after the last.
fn replaced(index: Option<usize>, length: usize) -> (usize, usize) {
    index.map_or((length, length), |index| (index, index + 1))
}

/// What comes of putting so many `added` parts in place of those that are `replaced`. One for one is the same part, changed.
fn renumbering(item: Item, replaced: std::ops::Range<usize>, added: usize) -> Option<Renumbering> {
    (replaced.len() != added).then(|| Renumbering::Splice { item, at: replaced.start, removed: replaced.len(), added })
}
