//! Where surfaces meet: which of a ball's contacts are really one.
//!
//! A ball that is sunk into one bar is also sunk into the round end of the next before it gets
//! there. As two contacts, they would push twice and make a bump of a flat joint. So a surface that
//! a ball meets within the patch of a contact that it already has *joins* that contact. The nearest
//! of the joined surfaces carries the contact's memory, and the others carry no force.
//!
//! The contact's depth is the shortest move that would free the ball from them all. That changes
//! smoothly with the ball's place, so crossing a joint neither gives energy nor takes it.

use crate::physics::lanes::{larger, length};
use glam::DVec2;

/// Normals this nearly parallel are one however shallow the overlap: 1 - cos 2°.
const PARALLEL: f64 = 6e-4;

/// Normals more than 60° apart are never one.
const LEAST_COSINE: f64 = 0.5;

/// Three contacts hold a disc. Further ones join those if they can, or a snug cup of many short bars
/// would be too stiff for the step.
const ENOUGH_CONTACTS: usize = 3;

/// A surface that a ball is touching or nearly touching.
#[derive(Clone, Copy, Debug)]
pub struct Nearby {
    /// Its place in the caller's list.
    pub link: usize,
    /// The unit vector from the surface to the ball's centre.
    pub normal: DVec2,
    /// From the surface to the centre, now and a step ago, m.
    pub separation: f64,
    pub separation_before: f64,
    /// The separation at which the contact's spring is relaxed, m.
    pub rest_length: f64,
    /// The link whose memory this surface is to have; none if it is to carry no force.
    pub memory: Option<usize>,
}

impl Nearby {
    fn was_loaded(&self) -> bool {
        self.separation_before < self.rest_length
    }

    /// Whether `other` meets the ball within this contact's patch. An overlap of depth δ in a disc of radius r
    /// spans the normals for which r cos θ ≥ r - δ.
    fn patch_contains(&self, other: &Self) -> bool {
        let nearest = -larger(-self.separation, -other.separation);
        self.normal.dot(other.normal) >= nearest / self.rest_length - PARALLEL
    }
}

/// Working space for joining one ball's surfaces.
#[derive(Default)]
pub struct Joints {
    /// The ball's surfaces, each at first with its own memory.
    pub surfaces: Vec<Nearby>,
    /// The surfaces that began a contact, and for each surface the one of those that it is joined to.
    heads: Vec<usize>,
    head_of: Vec<usize>,
}

impl Joints {
    /// Joins `surfaces` into contacts. In each, the nearest gets the memory and the geometry of the whole.
    pub fn join(&mut self) {
        self.group();
        for index in 0..self.heads.len() {
            self.merge(self.heads[index]);
        }
    }

    fn group(&mut self) {
        let Self { surfaces, heads, head_of } = self;
        heads.clear();
        head_of.clear();
        for (index, surface) in surfaces.iter().enumerate() {
            head_of.push(index);
            if surface.was_loaded() {
                heads.push(index);
            }
        }
        for (index, surface) in surfaces.iter().enumerate().filter(|(_, surface)| !surface.was_loaded()) {
            let mut best_cosine = LEAST_COSINE;
            for &head in heads.iter() {
                let cosine = surfaces[head].normal.dot(surface.normal);
                if cosine > best_cosine && (heads.len() >= ENOUGH_CONTACTS || surfaces[head].patch_contains(surface)) {
                    (head_of[index], best_cosine) = (head, cosine);
                }
            }
            if head_of[index] == index && surface.separation < surface.rest_length {
                heads.push(index);
            }
        }
    }

    /// Makes one contact of the surfaces that are joined to `head`.
    fn merge(&mut self, head: usize) {
        let Self { surfaces, head_of, .. } = self;
        let members = || (0..head_of.len()).filter(|&index| head_of[index] == head);
        let nearer = |best: usize, index: usize| {
            if surfaces[index].separation < surfaces[best].separation { index } else { best }
        };
        let nearest = members().fold(head, nearer);
        let (old, mut whole) = (surfaces[head], surfaces[nearest]);
        if nearest != head && old.was_loaded() {
            // A ball that was placed in the new surface is deeper there already. That must not load the spring.
            whole.rest_length = old.rest_length - larger(old.separation_before - whole.separation_before, 0.0);
            whole.memory = old.memory;
        }

        // Moving out of the nearest surface by δ₁ leaves δ₂ - δ₁ cos θ of another. A move along the first clears that.
        let (depth, mut sideways) = (whole.rest_length - whole.separation, 0.0_f64);
        for index in members() {
            let other = &mut surfaces[index];
            let sine = whole.normal.perp_dot(other.normal);
            let left = whole.rest_length - other.separation - depth * (1.0 - sine * sine).sqrt();
            if depth > 0.0 && left > (sideways * sine).abs() {
                sideways = left / sine;
            }
            other.memory = None;
        }
        if sideways != 0.0 {
            let escape = whole.normal.rotate(DVec2::new(depth, sideways));
            (whole.normal, whole.separation) = (escape / length(escape), whole.rest_length - length(escape));
        }
        surfaces[nearest] = whole;
    }
}
