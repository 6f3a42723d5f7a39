//! Which surfaces each ball is near, and when that must be found anew.
//!
//! Any ball may be near an obstacle, so the thick skin that suits a wall would list too many. The skin
//! here is thinner, and lasts because it is spent only by the balls' true motion against the drum.

use super::drum::{Boundary, Pose};
use crate::physics::bodies::Bodies;
use crate::physics::lanes::{Lanes, larger};
use crate::physics::links::Links;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// The skin is this share of a wall's, and at least this many steps' motion.
const SKIN_SHARE: f64 = 0.4;
const LEAST_STEPS: f64 = 6.0;

/// A search is due when the skin that is left would not last this many steps.
const SPARE_STEPS: f64 = 2.2;

/// The last search.
#[derive(Clone, Serialize, Deserialize)]
pub struct Search<V> {
    /// Only its shape and its obstacles are read, which change only when a gate opens.
    boundary: Boundary,
    /// Where each ball was, by its index, and the drum's cosine and sine then.
    positions: Vec<V>,
    turn: DVec2,
    /// Every gap under this was listed, m.
    skin: f64,
    next_skin: f64,
    /// No unlisted gap is narrower than this at present, m.
    slack: f64,
}

impl<V: Lanes> Search<V> {
    /// The first search is due.
    pub fn new(boundary: &Boundary) -> Self {
        Self {
            boundary: boundary.clone(),
            positions: Vec::new(),
            turn: DVec2::X,
            skin: 0.0,
            next_skin: 0.0,
            slack: 0.0,
        }
    }

    /// Makes a search due.
    pub fn expire(&mut self) {
        self.positions.clear();
        self.slack = 0.0;
    }

    /// Takes up the skin, m, that suits a wall at the balls' present speeds.
    pub fn set_wall_skin(&mut self, skin: f64) {
        self.next_skin = SKIN_SHARE * skin;
    }

    /// Counts a step in which gaps closed by up to `closing`, m. Returns whether the next could outrun the list.
    #[inline(always)]
    pub fn is_due(&mut self, closing: f64, bodies: &Bodies<V>, pose: &Pose) -> bool {
        self.slack -= closing;
        if self.slack <= SPARE_STEPS * closing && !self.positions.is_empty() {
            self.slack = self.skin - self.furthest_move(bodies, pose);
        }
        self.slack <= SPARE_STEPS * closing
    }

    /// The furthest that a ball is from the place in the drum that it had at the search, m.
    fn furthest_move(&self, bodies: &Bodies<V>, pose: &Pose) -> f64 {
        let (cos, sin) = (V::all(self.turn.dot(pose.turn)), self.turn.perp_dot(pose.turn));
        let (sin, mut most) = (V::of([-sin, sin, 0.0, 0.0]), V::zero());
        for (&position, &id) in bodies.position.iter().zip(bodies.ids()) {
            let then = self.positions[usize::from(id)];
            let moved = position - (cos * then + sin * then.swap_pairs());
            let squares = moved * moved;
            most = most.max(squares + squares.swap_pairs());
        }
        most.get(0).sqrt()
    }

    /// Links each ball to the surfaces near it. The walls are numbered first, and the obstacles on from them.
    pub fn find(&mut self, closing: f64, bodies: &Bodies<V>, pose: &Pose, links: &mut Links) {
        self.skin = larger(self.next_skin, LEAST_STEPS * closing);
        (self.slack, self.turn) = (self.skin, pose.turn);
        self.positions.resize(bodies.ids().len(), V::zero());
        let mut linked_to = vec![u16::MAX; self.boundary.obstacles().len()];
        links.clear(bodies.ids().len());
        for (slot, (&position, &id)) in bodies.position.iter().zip(bodies.ids()).enumerate() {
            self.positions[usize::from(id)] = position;
            // Single precision is enough, and then both precisions make the very same list.
            let [x, y, _, radius] = position.lanes().map(|value| f64::from(value as f32));
            link(slot, pose.unturn(DVec2::new(x, y)), radius + self.skin, &self.boundary, &mut linked_to, links);
        }
        links.finish();
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.positions[..])
    }
}

/// Links `slot` to each surface within `reach` of `centre`. `linked_to` is each obstacle's latest slot.
fn link(slot: usize, centre: DVec2, reach: f64, boundary: &Boundary, linked_to: &mut [u16], links: &mut Links) {
    let shape = boundary.shape();
    links.begin(slot);
    let near_beyond = shape.apothem() - reach;
    if near_beyond < 0.0 || centre.length_squared() > near_beyond * near_beyond {
        links.columns.add(slot, 0, shape.is_round().into());
        for (side, normal) in shape.normals().iter().enumerate() {
            if normal.dot(centre) > near_beyond {
                links.columns.add(slot, side, 1);
            }
        }
    }
    boundary.standing_near(centre, reach, |obstacle| {
        let is_new = std::mem::replace(&mut linked_to[obstacle], slot as u16) != slot as u16;
        links.columns.add(slot, shape.wall_count() + obstacle, is_new.into());
    });
}
