//! The drum with all that is fixed in it, and how it turns.

use super::index::Index;
use super::obstacle::{MOST_OBSTACLES, Obstacle, lifters};
use super::rotation::rotation;
use super::shape::Shape;
use crate::physics::ball::Ball;
use crate::physics::invalid::{FINITE, Invalid, check};
use crate::physics::lanes::{larger, length};
use crate::physics::schedule::FRAME_RATE;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use std::sync::Arc;

/// How many frames it takes to turn the drum over.
const HALF_TURN_FRAMES: u32 = 150;

/// The container of the balls. Its angle is a function of the time, so no error gathers from step to step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boundary {
    shape: Shape,
    /// The obstacles. Clones share them.
    index: Arc<Index>,
    /// The time up to which gates have opened, and that of the next to open, s.
    opened_by: f64,
    next_opening: Option<f64>,
    /// The greatest speed of any surface along its own normal, for each rad/s of spin, m.
    lever: f64,
    /// Angular velocity, rad/s.
    spin: f64,
    /// Its two parts: the set speed less what braking has taken, and that of turning over.
    driven_spin: f64,
    turning_spin: f64,
    /// How many frames of turning over are still to come.
    turning_frames: u32,
    /// When `spin` last changed, s, and the angle then.
    since: f64,
    angle_then: f64,
}

impl Boundary {
    /// An empty drum that is turned by `angle`, rad, at time 0.
    pub fn new(shape: Shape, angle: f64) -> Self {
        Self {
            lever: shape.half_side(),
            shape,
            index: Arc::default(),
            opened_by: f64::NEG_INFINITY,
            next_opening: None,
            spin: 0.0,
            driven_spin: 0.0,
            turning_spin: 0.0,
            turning_frames: 0,
            since: 0.0,
            angle_then: angle,
        }
    }

    /// The same drum with `obstacles`, up to [`MOST_OBSTACLES`] of them, in place of any that it had.
    pub fn with_obstacles(self, obstacles: Vec<Obstacle>) -> Result<Self, Invalid> {
        if obstacles.len() > MOST_OBSTACLES {
            return Err(Invalid::ObstacleCount(obstacles.len()));
        }
        obstacles.iter().enumerate().try_for_each(|(index, obstacle)| obstacle.check(index, &self.shape))?;
        Ok(self.holding(obstacles))
    }

    /// The same drum with 0 to 64 [`lifters`] after its obstacles. `height_share` is 0.01 to 0.5.
    pub fn with_lifters(self, count: usize, height_share: f64) -> Result<Self, Invalid> {
        check("lifters", count as f64, 0.0..=64.0)?;
        check("height_share", height_share, 0.01..=0.5)?;
        let mut obstacles = self.obstacles().to_vec();
        obstacles.extend_from_slice(&lifters(&self.shape, count, height_share));
        Ok(if count == 0 { self } else { self.holding(obstacles) })
    }

    fn holding(self, obstacles: Vec<Obstacle>) -> Self {
        let furthest_end = |most, obstacle: &Obstacle| larger(most, larger(length(obstacle.from), length(obstacle.to)));
        let lever = obstacles.iter().fold(self.shape.half_side(), furthest_end);
        let mut boundary = Self { index: Arc::new(Index::new(obstacles, self.shape.radius())), lever, ..self };
        boundary.open_gates(f64::NEG_INFINITY);
        boundary
    }

    /// When the next gate opens, s.
    #[inline]
    pub(crate) fn next_opening(&self) -> Option<f64> {
        self.next_opening
    }

    /// Opens the gates that are due by `time`, s.
    pub(crate) fn open_gates(&mut self, time: f64) {
        let openings = self.obstacles().iter().filter_map(|obstacle| obstacle.until);
        (self.next_opening, self.opened_by) = (openings.filter(|&until| until > time).reduce(f64::min), time);
    }

    /// Whether an `obstacle` is a gate that has opened.
    pub fn is_gone(&self, obstacle: &Obstacle) -> bool {
        obstacle.until.is_some_and(|until| until <= self.opened_by)
    }

    /// The obstacles and the lifters that are there now, unturned.
    pub fn standing(&self) -> impl Iterator<Item = &Obstacle> {
        self.obstacles().iter().filter(|obstacle| !self.is_gone(obstacle))
    }

    /// Visits, once or more, the index of each of those whose surface is within `reach` of `point`.
    #[inline(always)]
    pub(super) fn standing_near(&self, point: DVec2, reach: f64, mut visit: impl FnMut(usize)) {
        self.index.near(point, reach, |index| {
            if !self.is_gone(&self.obstacles()[index]) {
                visit(index);
            }
        });
    }

    /// What finds the obstacles near a place, gone or not.
    pub(super) fn index(&self) -> &Index {
        &self.index
    }

    /// The obstacles and then the lifters, unturned.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.index.obstacles
    }

    /// The index of the obstacle that a disc overlaps most, and by how much, m. `centre` is in the
    /// unturned drum. Only obstacles near the disc take any time.
    pub fn deepest_obstacle(&self, centre: DVec2, radius: f64) -> Option<(usize, f64)> {
        let mut deepest: Option<(usize, f64)> = None;
        self.standing_near(centre, radius, |index| {
            let depth = radius - self.obstacles()[index].distance(centre);
            if deepest.is_none_or(|(_, most)| depth > most) {
                deepest = Some((index, depth));
            }
        });
        deepest
    }

    /// How far the nearest wall or obstacle is from `point`, m, and the unit vector towards it, if it is within `reach`.
    /// Both are in the unturned drum.
    pub fn nearest_surface(&self, point: DVec2, reach: f64) -> Option<(f64, DVec2)> {
        let outward = self.shape.normals().iter().copied().max_by(|a, b| a.dot(point).total_cmp(&b.dot(point)));
        let wall = (self.shape.apothem() - self.shape.extent(point), outward.unwrap_or(point));
        let obstacle = self.deepest_obstacle(point, reach);
        let obstacle = obstacle.map(|(index, depth)| (reach - depth, self.obstacles()[index].nearest(point) - point));
        let (distance, towards) = obstacle.filter(|obstacle| obstacle.0 < wall.0).unwrap_or(wall);
        (distance < reach).then(|| (distance, towards.normalize_or(DVec2::NEG_Y)))
    }

    /// The walls, unturned.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Refuses a start with one of `balls` outside, or with its centre in an obstacle.
    pub(crate) fn check(&self, balls: &[Ball]) -> Result<(), Invalid> {
        check("angle", self.angle_then, FINITE)?;
        let back = rotation(-self.angle_then);
        for (index, ball) in balls.iter().enumerate() {
            let centre = back.rotate(ball.position());
            if self.shape.extent(centre) >= self.shape.apothem() {
                return Err(Invalid::Outside(index));
            }
            if let Some((obstacle, _)) = self.deepest_obstacle(centre, 0.0) {
                return Err(Invalid::InObstacle { ball: index, obstacle });
            }
        }
        Ok(())
    }

    /// Angular velocity, rad/s.
    pub(crate) fn spin(&self) -> f64 {
        self.spin
    }

    /// The greatest speed at which any surface moves along its own normal, m/s.
    pub(crate) fn normal_speed(&self) -> f64 {
        self.spin.abs() * self.lever
    }

    pub(crate) fn angle_at(&self, time: f64) -> f64 {
        self.angle_then + self.spin * (time - self.since)
    }

    /// Adds half a turn anticlockwise to the drum's motion, from the next frame or after those under way.
    pub(crate) fn turn_over(&mut self) {
        self.turning_frames += HALF_TURN_FRAMES;
    }

    /// Sets the angular velocity for the frame that begins at `time`, with a `brake` in rad/s².
    pub(crate) fn begin_frame(&mut self, brake: f64, time: f64) {
        // A speed that goes as sin² starts and stops gently, and its mean over the frames is exactly 1/2.
        let frames = f64::from(HALF_TURN_FRAMES);
        let sine = rotation(PI * f64::from(self.turning_frames % HALF_TURN_FRAMES) / frames).y;
        self.turning_spin = 2.0 * PI * FRAME_RATE / frames * sine * sine;
        self.turning_frames = self.turning_frames.saturating_sub(1);
        self.set_spin((self.driven_spin.abs() - brake / FRAME_RATE).max(0.0).copysign(self.driven_spin), time);
    }

    /// Changes the set speed, rad/s, at `time`, leaving the angle where it is.
    pub(crate) fn set_spin(&mut self, driven_spin: f64, time: f64) {
        self.driven_spin = driven_spin;
        let spin = driven_spin + self.turning_spin;
        if spin != self.spin {
            (self.angle_then, self.since, self.spin) = (self.angle_at(time), time, spin);
        }
    }

    /// The pose at `time`, ready for steps of `dt` seconds.
    pub(crate) fn pose(&self, time: f64, dt: f64) -> Pose {
        let swept = self.spin * dt;
        Pose { turn: rotation(self.angle_at(time)), swept, turn_per_step: rotation(swept) }
    }
}

/// Where the drum stands at one step.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pose {
    /// The cosine and sine of its angle.
    pub turn: DVec2,
    /// The angle by which it turns in a step, rad.
    pub swept: f64,
    turn_per_step: DVec2,
}

impl Pose {
    /// Turns on by one step.
    pub fn advance(&mut self) {
        self.turn = self.turn_per_step.rotate(self.turn);
    }

    /// A point of the room, in the unturned drum.
    pub fn unturn(&self, point: DVec2) -> DVec2 {
        DVec2::new(self.turn.x, -self.turn.y).rotate(point)
    }
}
