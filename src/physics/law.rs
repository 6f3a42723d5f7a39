//! The force law, for four contacts at a time: the same for ball on ball and ball on wall.
//!
//! It is the linear spring and dashpot of Cundall and Strack (Géotechnique 29, 47, 1979).
//! With compression δ, slip s and reduced mass m*:
//!
//! ```text
//! Fₙ = max(0, k δ + c dδ/dt)          along the normal; it never pulls
//! Fₜ = clamp(kₜ s + cₜ ds/dt, ±μ Fₙ)    along the tangent; the spring kₜ s is capped too
//! ```
//!
//! Every coefficient is proportional to m*, so they and the forces are kept per unit of it.

use super::lanes::Lanes;

/// The coefficients of the law for one length of step. The dampers are divided by the step, so
/// that they multiply the change over a step, not a rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Law<T> {
    pub spring: T,
    pub damper: T,
    pub slip_spring: T,
    pub slip_damper: T,
    pub friction: T,
    /// 1 / `slip_spring`.
    pub slip_compliance: T,
    /// 1 if there is a damper, else 0. An undamped spring books no loss, so that whatever error
    /// the integration makes in it shows in the ledger.
    pub damped: T,
    /// Zero. As a constant it would turn each `max` into a comparison and a mask.
    pub zero: T,
}

impl Law<f64> {
    pub fn widen<V: Lanes>(&self) -> Law<V> {
        Law {
            spring: V::all(self.spring),
            damper: V::all(self.damper),
            slip_spring: V::all(self.slip_spring),
            slip_damper: V::all(self.slip_damper),
            friction: V::all(self.friction),
            slip_compliance: V::all(self.slip_compliance),
            damped: V::all(self.damped),
            zero: V::all(self.zero),
        }
    }
}

/// What four contacts remember from one step to the next.
#[derive(Clone, Copy, Default)]
pub struct Contacts<V> {
    /// The separation at which the spring is relaxed, m. It is the sum of the radii, except for
    /// balls that were placed overlapping or were touching when the stiffness changed.
    pub rest_length: V,
    /// `rest_length` less the separation, m; negative when apart.
    pub compression: V,
    /// The forces over the reduced mass, m/s².
    pub normal: V,
    pub tangential: V,
    /// The spring's share of `tangential`.
    pub tangential_spring: V,
    /// Reduced mass, kg.
    pub mass: V,
    /// 1 / the smaller radius, 1/m.
    pub per_radius: V,
}

/// Sums over all the contacts of a step.
#[derive(Clone, Copy)]
pub struct Sums<V> {
    /// Twice the energy that damping and friction took, J.
    pub twice_lost: V,
    /// The deepest compression, in radii.
    pub deepest: V,
}

impl<V: Lanes> Contacts<V> {
    /// Records the `separation` at the end of a step. Returns the compression of a step ago, and
    /// whether any of the four touches now or did then. If none does, there is nothing to respond to.
    #[inline(always)]
    pub fn move_to(&mut self, separation: V) -> (V, bool) {
        let before = std::mem::replace(&mut self.compression, self.rest_length - separation);
        (before, before.max(self.compression).positive() != 0)
    }

    /// Finds the forces after a step that began at the compression `before`, and over which the
    /// contacts slipped by `slip`. Returns the normal and the tangential force, N.
    #[inline(always)]
    pub fn respond(&mut self, law: &Law<V>, before: V, slip: V, sums: &mut Sums<V>) -> (V, V) {
        let zero = law.zero;
        // Counting only the part of a step spent in contact keeps the first and last ones right.
        let (depth, depth_before) = (self.compression.max(zero), before.max(zero));
        let sinking = depth - depth_before;
        let normal = (law.spring * depth + law.damper * sinking).max(zero);

        let limit = law.friction * normal;
        let tangential_spring = (self.tangential_spring + law.slip_spring * slip).min(limit).max(zero - limit);
        let tangential = (tangential_spring + law.slip_damper * slip).min(limit).max(zero - limit);

        // The loss is the work of each force beyond its spring's. Verlet integration does work by
        // the trapezium rule, so the sum uses the same rule.
        let normal_loss =
            (normal + self.normal) * (self.compression - before) - law.spring * (depth + depth_before) * sinking;
        let slip_loss = (tangential + self.tangential) * slip
            - law.slip_compliance
                * (tangential_spring + self.tangential_spring)
                * (tangential_spring - self.tangential_spring);
        sums.twice_lost += self.mass * (law.damped * normal_loss + slip_loss);
        sums.deepest = sums.deepest.max(depth * self.per_radius);

        (self.normal, self.tangential, self.tangential_spring) = (normal, tangential, tangential_spring);
        (self.mass * normal, self.mass * tangential)
    }

    /// The normal force in one lane, N.
    pub fn force(&self, lane: usize) -> f64 {
        self.normal.get(lane) * self.mass.get(lane)
    }

    /// The lanes that are touching.
    #[inline(always)]
    pub fn loaded(&self) -> impl Iterator<Item = usize> + use<V> {
        let mut lanes = self.compression.positive();
        std::iter::from_fn(move || {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes.wrapping_sub(1);
            (lane < 4).then_some(lane)
        })
    }

    /// Starts unloaded contacts at a `separation`. Balls that already overlap start with a relaxed
    /// spring, which holds them where they are without flinging them apart.
    #[inline(always)]
    pub fn unloaded(touching_at: V, separation: V, mass: V, radius: V) -> Self {
        let rest_length = touching_at.min(separation);
        let zero = V::zero();
        let per_radius = V::all(1.0) / radius;
        Self {
            rest_length,
            compression: rest_length - separation,
            normal: zero,
            tangential: zero,
            tangential_spring: zero,
            mass,
            per_radius,
        }
    }

    /// In the last packet of a list of `len` contacts, makes the spare lanes unable to touch.
    pub fn disable_padding(&mut self, len: usize) {
        for lane in (len - 1) % 4 + 1..4 {
            self.rest_length.set(lane, -1e3);
            self.compression.set(lane, -1e3);
        }
    }

    /// Takes over the memory of a contact from an earlier list.
    #[inline(always)]
    pub fn inherit(&mut self, lane: usize, old: &Self, old_lane: usize) {
        self.rest_length.copy_lane(lane, &old.rest_length, old_lane);
        self.compression.copy_lane(lane, &old.compression, old_lane);
        self.normal.copy_lane(lane, &old.normal, old_lane);
        self.tangential.copy_lane(lane, &old.tangential, old_lane);
        self.tangential_spring.copy_lane(lane, &old.tangential_spring, old_lane);
    }

    /// Prepares for springs whose frequency is `ratio` times as high. Each compression shrinks by
    /// that ratio and each force grows by it, which leaves the stored energy as it was.
    pub fn stiffen(&mut self, ratio: V, slip_ratio: V) {
        let depth = self.compression.max(V::zero());
        let change = depth / ratio - depth;
        self.rest_length += change;
        self.compression += change;
        (self.normal, self.tangential, self.tangential_spring) =
            (self.normal * ratio, self.tangential * ratio, self.tangential_spring * slip_ratio);
    }

    /// Twice the energy in the springs, J.
    #[inline(always)]
    pub fn twice_stored(&self, law: &Law<V>) -> V {
        let depth = self.compression.max(V::zero());
        self.mass * (law.spring * depth * depth + law.slip_compliance * self.tangential_spring * self.tangential_spring)
    }
}
