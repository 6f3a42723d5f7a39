//! The lists of who may touch whom, and when they must be made anew (Verlet, Physical Review
//! 159, 98, 1967).
//!
//! A search finds every gap narrower than its skin. That stays good until some gap that it left out could have closed.
//! Of the pairs that it finds, those that touch or nearly do have a contact, and the rest are only candidates for one.

use super::ball::Ball;
use super::bodies::{Bodies, Drift};
use super::boundary::{Boundary, BoundaryContacts};
use super::candidates::Candidates;
use super::contacts::Contacts;
use super::displacement::Displacements;
use super::grid::{Extent, Grid};
use super::lanes::{Lanes, larger, length};
use super::links::Links;
use super::pair_list::PairList;
use super::rolling::{Rolling, RollingLaw};
use super::scratch::Scratch;
use super::step::Step;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// At most this many balls may be too large for the grid's cells.
const MOST_OUTSIZE: usize = 16;

/// Few balls are near a wall, so a thicker skin there costs little.
const WALL_SKINS: f64 = 3.0;

/// The skin is this many times the geometric mean of a radius and a step's motion, and at most this many radii.
const SKIN_RATE: f64 = 6.0;
const THICKEST_SKIN: f64 = 1.3;

/// A candidate gets a contact when its gap is about to be under this many radii. It loses it beyond this many times that.
const CONTACT_GAP: f64 = 0.008;
const PARTED: f64 = 1.5;

/// The next step's motion is taken to be at most this many times the last one's.
const NEXT_STEP: f64 = 1.1;

/// From this many balls, a list's life is stretched by comparing displacements, in tiles of this many
/// times the distance at which two balls are listed.
const TILED_FROM: usize = 200;
const TILE_SIDE: f64 = 1.5;

/// Working space for a rebuild.
#[derive(Default)]
struct Buffers<V: Lanes> {
    grid: Grid,
    links: Links,
    pairs: Vec<[u16; 2]>,
    ranges: Vec<[V; 2]>,
    bodies: Bodies<V>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Neighbours<V: Lanes> {
    pub pairs: PairList<V>,
    candidates: Candidates,
    pub boundary: BoundaryContacts<V>,
    /// The gap at which a candidate gets a contact, and one that no candidate's is narrower than, m.
    contact_gap: f64,
    candidate_slack: f64,
    /// No unlisted gap between balls, or between a ball and a wall, is narrower than this, m.
    pair_slack: f64,
    wall_slack: f64,
    /// The same for balls that were not in touching tiles; zero if there are no tiles.
    far_slack: f64,
    /// How fast gaps between balls, and at walls, could close in the last step, m/s.
    pub closing_speeds: [f64; 2],
    /// What `pair_slack` began as.
    skin: f64,
    displacements: Displacements<V>,
    extent: Extent,
    /// The radius by which skins are measured, m.
    mean_radius: f64,
    drum_radius: f64,
    buffers: Scratch<Buffers<V>>,
}

impl<V: Lanes> Neighbours<V> {
    pub fn new(balls: &[Ball], boundary: &Boundary) -> Self {
        // The largest radii, in falling order.
        let mut radii = [0.0; MOST_OUTSIZE + 1];
        for ball in balls {
            if let Some(rank) = radii.iter().position(|&radius| ball.radius > radius) {
                radii.copy_within(rank..MOST_OUTSIZE, rank + 1);
                radii[rank] = ball.radius;
            }
        }
        let (largest, large) = (radii[0], radii[balls.len().saturating_sub(1).min(MOST_OUTSIZE)]);
        let drum_radius = boundary.shape().radius();
        let top_speed = balls.iter().map(Ball::speed).fold(0.0, larger);
        let usual_radius = if largest > 1.5 * large { large } else { largest };
        Self {
            pairs: PairList::new(balls.len()),
            candidates: Candidates::default(),
            contact_gap: 0.0,
            candidate_slack: 0.0,
            boundary: BoundaryContacts::new(boundary),
            pair_slack: 0.0,
            wall_slack: 0.0,
            far_slack: 0.0,
            closing_speeds: [2.0 * top_speed, top_speed + boundary.spin().abs() * drum_radius],
            skin: 0.0,
            displacements: Displacements::default(),
            extent: Extent { half_width: drum_radius as f32, usual_radius: usual_radius as f32 },
            mean_radius: balls.iter().map(|ball| ball.radius).sum::<f64>() / balls.len() as f64,
            drum_radius,
            buffers: Scratch::default(),
        }
    }

    /// Counts the motion of a `step` against the lists, and gives contacts to the candidates that it has brought close.
    /// Returns the most by which any gap closed, m.
    #[inline(always)]
    pub fn follow(&mut self, drift: &Drift, bodies: &Bodies<V>, step: &Step) -> f64 {
        let ([left, down, ..], [right, up, ..]) = (drift.slowest, drift.fastest);
        let speed = length(DVec2::new(right - left, up - down));
        let wall_speed = length(DVec2::new(larger(right, -left), larger(up, -down))) + step.wall_speed;
        let (closing, wall_closing) = (speed * step.dt, wall_speed * step.dt);
        self.closing_speeds = [speed, wall_speed];
        self.candidate_slack -= closing;
        self.pair_slack -= closing;
        self.wall_slack -= wall_closing;
        self.far_slack -= closing;
        // The guard of the overlap must see a contact a step before it touches.
        if self.candidate_slack <= closing {
            self.promote(bodies, step.dt);
            self.candidate_slack = self.contact_gap - closing;
        }
        larger(closing, wall_closing)
    }

    /// Gives a contact to each candidate that is close in [`Bodies::ahead`]. It starts from where the balls were `dt`
    /// seconds ago.
    #[inline(never)]
    pub fn promote(&mut self, bodies: &Bodies<V>, dt: f64) {
        let pairs = &mut self.buffers.0.pairs;
        pairs.clear();
        self.candidates.take_closest(bodies.ahead(), pairs);
        pairs.iter().for_each(|&slots| self.pairs.push(slots, bodies, dt));
    }

    /// Adds the torques of rolling friction, once all the forces are known. Returns those of the boundary, N m, and
    /// the energy that it took, J. Inlined, it would slow the steps that do not call it.
    #[inline(never)]
    pub fn resist_rolling(&mut self, bodies: &mut Bodies<V>, step: &Step) -> (f64, f64) {
        let mut twice_lost = V::zero();
        let law: RollingLaw<V> = step.rolling.widen();
        self.pairs.resist_rolling(bodies, &law, &mut twice_lost);
        // A step with no friction has let every spring go.
        self.pairs.rolling.take_if(|_| step.rolling.friction == 0.0);
        let torque = self.boundary.resist_rolling(bodies, &law, &step.pose, &mut twice_lost);
        (torque, twice_lost.sum() / 2.0)
    }

    /// Rebuilds the lists if the next `step` could outrun them.
    #[inline(always)]
    pub fn renew(&mut self, bodies: &mut Bodies<V>, step: &Step) {
        let (closing, wall_closing) = (self.closing_speeds[0] * step.dt, self.closing_speeds[1] * step.dt);
        // A gap is watched for a step before it could go too deep, so that the step can be shortened in time.
        let margin = |closing: f64| larger(NEXT_STEP * closing, 2.0 * NEXT_STEP * closing - step.allowed_depth);
        if self.pair_slack < margin(closing) && self.far_slack > margin(closing) {
            let closed = self.displacements.most_closed(&bodies.position, &mut self.buffers.0.ranges);
            self.pair_slack = (self.skin - closed).min(self.far_slack);
        }
        if self.pair_slack < margin(closing) || self.wall_slack < margin(wall_closing) {
            self.rebuild(bodies, step);
        }
        self.boundary.follow(wall_closing, bodies, &step.pose);
    }

    /// Sorts the balls and lists their neighbours. Every loaded contact keeps its memory.
    pub fn rebuild(&mut self, bodies: &mut Bodies<V>, step: &Step) {
        if bodies.ids().is_empty() {
            return;
        }
        let closing = larger(self.closing_speeds[0], self.closing_speeds[1] / WALL_SKINS) * step.dt;
        // A thicker skin costs idle pairs in every step, a thinner one more rebuilds. The sum is
        // least at a skin that goes as the square root of the motion in a step.
        let radius = self.mean_radius;
        let skin =
            (SKIN_RATE * (closing * radius).sqrt()).min(THICKEST_SKIN * radius).max(0.1 * radius).max(3.0 * closing);
        // To keep its energy, a contact has to follow the two steps before it touches.
        self.contact_gap = larger(CONTACT_GAP * radius, if step.laws[0].keeps_energy { 2.0 * closing } else { 0.0 });
        // The search is in single precision.
        let rounding = 1e-6 * self.drum_radius;
        (self.pair_slack, self.wall_slack) = (skin - rounding, WALL_SKINS * skin - rounding);

        let Buffers { grid, links, pairs, bodies: spare, .. } = &mut self.buffers.0;
        grid.sort(&bodies.position, self.extent, skin as f32);
        bodies.reorder(&grid.order, spare);

        let count = bodies.position.len();
        grid.find_pairs(skin as f32, links);
        self.pairs.sort(&grid.new_slots, links, PARTED * (self.contact_gap + rounding), pairs);
        self.candidates.list(pairs, &grid.radius[..count], (self.contact_gap + rounding) as f32);
        (self.skin, self.candidate_slack, self.far_slack) = (self.pair_slack, 0.0, 0.0);
        if count >= TILED_FROM && !grid.has_outsize() {
            let diameter = 2.0 * f64::from(self.extent.usual_radius);
            let side = (TILE_SIDE * (diameter + skin)).max(2.0 * self.drum_radius / (count as f64).sqrt());
            self.displacements.set(&bodies.position, &grid.x, &grid.y, self.extent.half_width, side as f32);
            self.far_slack = side - diameter - rounding;
        }

        self.boundary.rebuild(bodies, grid, &step.pose, WALL_SKINS * skin, links);
    }

    /// The state of every listed contact: those of the pairs, and then those at the boundary.
    pub fn states(&self) -> impl Iterator<Item = &Contacts<V>> {
        self.pairs.packets().iter().map(|pairs| &pairs.contacts).chain(self.boundary.states())
    }

    /// The same, to change.
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut Contacts<V>> {
        self.pairs.states_mut().map(|(_, contacts)| contacts).chain(self.boundary.states_mut())
    }

    /// The memory of their rolling, in the same order. There is none without rolling friction.
    pub fn rolling_states(&self) -> impl Iterator<Item = &Rolling<V>> {
        self.pairs.rolling.iter().flat_map(|of_pairs| of_pairs.iter().chain(self.boundary.rolling()))
    }

    /// The same, to change.
    pub fn rolling_states_mut(&mut self) -> impl Iterator<Item = &mut Rolling<V>> {
        let of_the_boundary = self.boundary.rolling_mut();
        self.pairs.rolling.as_mut().map(|of_pairs| of_pairs.iter_mut().chain(of_the_boundary)).into_iter().flatten()
    }

    pub fn bytes(&self) -> usize {
        self.pairs.bytes() + self.candidates.bytes() + self.boundary.bytes() + self.displacements.bytes()
    }
}
