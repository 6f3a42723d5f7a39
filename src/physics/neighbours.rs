//! The lists of who may touch whom, and when they must be made anew.
//!
//! A list holds every gap narrower than its skin. It stays good until some gap that it left out
//! could have closed.

use super::bodies::{Bodies, Drift};
use super::contact::Contacts;
use super::drum::{Polygon, Turn};
use super::grid::{Extent, Grid, Links};
use super::lanes::{Lanes, larger};
use super::pairs::{self, Pairs};
use super::walls::{self, Walls};
use super::{Ball, length};

/// At most this many balls may be too large for the grid's cells.
const MOST_OUTSIZE: usize = 16;

/// Few balls are near a wall, so a thicker skin there costs little.
const WALL_SKINS: f64 = 2.0;

/// Working space for a rebuild. A copy of a run does not need its contents.
#[derive(Default)]
struct Workshop<V> {
    grid: Grid,
    links: Links,
    bodies: Bodies<V>,
    pairs: Vec<Pairs<V>>,
    walls: Vec<Walls<V>>,
}

impl<V: Lanes> Clone for Workshop<V> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone)]
pub struct Neighbours<V: Lanes> {
    pub pairs: Vec<Pairs<V>>,
    pub walls: Vec<Walls<V>>,
    /// No unlisted gap between balls, or between a ball and a wall, is narrower than this, m.
    pair_slack: f64,
    wall_slack: f64,
    extent: Extent,
    /// The radius by which skins are measured, m.
    mean_radius: f64,
    workshop: Workshop<V>,
}

impl<V: Lanes> Neighbours<V> {
    pub fn new(balls: &[Ball], shape: &Polygon) -> Self {
        // Positive floats sort as their bits do.
        let mut radii: Vec<u64> = balls.iter().map(|ball| ball.radius.to_bits()).collect();
        radii.sort_unstable();
        let largest = f64::from_bits(radii[radii.len() - 1]);
        let large = f64::from_bits(radii[radii.len().saturating_sub(MOST_OUTSIZE + 1)]);
        let usual_radius = if largest > 1.5 * large { large } else { largest };
        Self {
            pairs: Vec::new(),
            walls: Vec::new(),
            pair_slack: 0.0,
            wall_slack: 0.0,
            extent: Extent { half_width: shape.radius as f32, usual_radius: usual_radius as f32 },
            mean_radius: balls.iter().map(|ball| ball.radius).sum::<f64>() / balls.len() as f64,
            workshop: Workshop::default(),
        }
    }

    /// Counts a step's motion against the lists, and rebuilds them if two more like it could
    /// outrun them. The drum has just turned by `swept` rad.
    pub fn follow(&mut self, drift: &Drift, dt: f64, bodies: &mut Bodies<V>, shape: &Polygon, turn: Turn, swept: f64) {
        let ([left, down, ..], [right, up, ..]) = (drift.slowest, drift.fastest);
        let closing = length(right - left, up - down) * dt;
        let wall_closing = length(larger(right, -left), larger(up, -down)) * dt + swept.abs() * shape.radius;
        self.pair_slack -= closing;
        self.wall_slack -= wall_closing;
        if self.pair_slack < 2.0 * closing || self.wall_slack < 2.0 * wall_closing {
            self.rebuild(bodies, shape, turn, larger(closing, wall_closing / WALL_SKINS));
        }
    }

    /// Sorts the balls and lists their neighbours, for gaps that close by up to `closing` a step.
    /// Every loaded contact keeps its memory.
    pub fn rebuild(&mut self, bodies: &mut Bodies<V>, shape: &Polygon, turn: Turn, closing: f64) {
        // A thicker skin costs idle pairs in every step, a thinner one more rebuilds. The sum is
        // least at a skin that goes as the square root of the motion in a step.
        let radius = self.mean_radius;
        let skin = (6.0 * (closing * radius).sqrt()).clamp(0.1 * radius, 1.2 * radius).max(5.0 * closing);
        // The search is in single precision.
        let rounding = 1e-6 * shape.radius;
        (self.pair_slack, self.wall_slack) = (skin - rounding, WALL_SKINS * skin - rounding);

        let Workshop { grid, links, bodies: spare, pairs, walls } = &mut self.workshop;
        let balls = bodies.position.iter().zip(&bodies.build);
        grid.sort(
            balls.map(|(at, build)| [at.get(0) as f32, at.get(1) as f32, build.get(0) as f32]),
            self.extent,
            skin as f32,
        );
        bodies.reorder(&grid.order, spare);
        let moved = |slot: u16| grid.new_slots[usize::from(slot)];

        grid.find_pairs(skin as f32, links);
        pairs::list(links, bodies, pairs);
        for old in &self.pairs {
            for lane in old.contacts.loaded() {
                let (a, b) = (moved(old.first[lane]), moved(old.second[lane]));
                if let Some(at) = links.find(a.min(b), a.max(b)) {
                    pairs[at / 4].contacts.inherit(at % 4, &old.contacts, lane);
                }
            }
        }
        std::mem::swap(&mut self.pairs, pairs);

        walls::find(grid, shape, turn, WALL_SKINS * skin, links);
        walls::list(links, bodies, shape, turn, walls);
        for old in &self.walls {
            for lane in old.contacts.loaded() {
                if let Some(at) = links.find(moved(old.slots[lane]), old.sides[lane]) {
                    walls[at / 4].contacts.inherit(at % 4, &old.contacts, lane);
                }
            }
        }
        std::mem::swap(&mut self.walls, walls);
    }

    pub fn contacts(&self) -> impl Iterator<Item = &Contacts<V>> {
        self.pairs.iter().map(|pairs| &pairs.contacts).chain(self.walls.iter().map(|walls| &walls.contacts))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pairs[..]) + size_of_val(&self.walls[..])
    }
}
