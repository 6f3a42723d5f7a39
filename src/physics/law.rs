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
//! Unless the law is elastic in shear, kₜ is zero and cₜ is strong until a contact has outlasted a
//! collision. So a ball that grips in a bounce leaves rolling, and a pile still stands on stiff springs.
//!
//! Every coefficient is proportional to m*, so they and the forces are kept per unit of it.

use super::lanes::Lanes;

/// A contact that is [`Law::settling`] has this share of the critical damper, below this many times weight / ω.
const RESTING_DAMPING: f64 = 0.1;
const RESTING_SPEED: f64 = 4.0;

/// The coefficients of the law for one length of step. The dampers are divided by the step, so
/// that they multiply the change over a step, not a rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Law<T> {
    pub spring: T,
    pub damper: T,
    /// Whether `resting_damper` is added to that in a step that closes or opens the contact by under `resting_stride`,
    /// m.
    pub settles: bool,
    pub resting_damper: T,
    pub resting_stride: T,
    /// See [`Law::with_even_ends`].
    pub has_even_ends: bool,
    pub slip_spring: T,
    pub slip_damper: T,
    /// What takes the place of the last two in a contact that has had a force for up to `impact_steps`.
    pub impact_damper: T,
    pub impact_steps: T,
    /// Whether the tangential spring acts from the first touch instead.
    pub is_elastic_in_shear: bool,
    pub friction: T,
    /// 1 / `slip_spring`.
    pub slip_compliance: T,
    /// 1 if there is a damper, else 0. An undamped spring books no loss, so that whatever error
    /// the integration makes in it shows in the ledger.
    pub damped: T,
    /// As constants, these would be built afresh at each use, and turn each `max` into a comparison and a mask.
    pub zero: T,
    pub one: T,
}

impl Law<f64> {
    /// This law, which is for a step of 1 s, at a step of `dt` seconds.
    pub fn at_step(&self, dt: f64) -> Self {
        let scale = 1.0 / (dt * dt);
        Self {
            spring: self.spring * scale,
            damper: self.damper * scale,
            slip_spring: self.slip_spring * scale,
            slip_damper: self.slip_damper * scale,
            impact_damper: self.impact_damper * scale,
            slip_compliance: self.slip_compliance / scale,
            ..*self
        }
    }

    /// This law, at a step of `dt` seconds, with contacts that come to rest under a `weight`, m/s². Without a damper,
    /// one that takes up a load vibrates for ever, at a speed of about `weight` / ω, and its friction lets go once in
    /// each period. So only such speeds are damped, which a bounce passes through in a moment.
    pub fn settling(self, weight: f64, dt: f64) -> Self {
        let frequency = self.spring.sqrt();
        let resting_damper = 2.0 * RESTING_DAMPING * frequency / dt;
        if weight == 0.0 || self.damper > resting_damper / 10.0 {
            return self;
        }
        let resting_stride = RESTING_SPEED * weight / frequency * dt;
        Self { settles: true, resting_damper, resting_stride, damped: 1.0, ..self }
    }

    /// This law, for undamped collisions that may last any number of steps, as when a rod pulls on one of the balls.
    ///
    /// A step that closes or opens a contact by Δ, with a share p of that in touch, misplaces k Δ² p (1 − p) / 2 of
    /// energy. The first step and the last cancel only if their p match. A little more force in each makes it
    /// k Δ² / 12, which is the mean, whatever p is.
    pub fn with_even_ends(self) -> Self {
        Self { has_even_ends: self.damper == 0.0, ..self }
    }

    pub fn widen<V: Lanes>(&self) -> Law<V> {
        Law {
            spring: V::all(self.spring),
            damper: V::all(self.damper),
            settles: self.settles,
            has_even_ends: self.has_even_ends,
            resting_damper: V::all(self.resting_damper),
            resting_stride: V::all(self.resting_stride),
            slip_spring: V::all(self.slip_spring),
            slip_damper: V::all(self.slip_damper),
            impact_damper: V::all(self.impact_damper),
            impact_steps: V::all(self.impact_steps),
            is_elastic_in_shear: self.is_elastic_in_shear,
            one: V::all(self.one),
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
    /// The separation at which the surfaces meet, m.
    touching_at: V,
    /// The separation at which the spring is relaxed, m. It is `touching_at`, except for a while after
    /// balls were placed overlapping, or were touching when the stiffness changed.
    pub rest_length: V,
    /// `rest_length` less the separation, m; negative when apart.
    pub compression: V,
    /// The forces over the reduced mass, m/s².
    pub normal: V,
    pub tangential: V,
    /// The spring's share of `tangential`.
    pub tangential_spring: V,
    /// For how many steps in a row there has been a force.
    age: V,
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
    /// The deepest overlap, and the deepest after another step like the last, in radii.
    pub deepest: V,
    pub deepest_next: V,
}

impl<V: Lanes> Contacts<V> {
    /// Records the `separation` at the end of a step. Returns the compression of a step ago, and
    /// whether any of the four touched then, does now or is about to. If not, there is nothing to respond to.
    #[inline(always)]
    pub fn move_to(&mut self, separation: V) -> (V, bool) {
        let before = std::mem::replace(&mut self.compression, self.rest_length - separation);
        (before, before.max(self.compression + (self.compression - before)).positive() != 0)
    }

    /// Finds the forces after a step that began at the compression `before`, and over which the
    /// contacts slipped by `slip`. Returns the normal and the tangential force, N.
    #[inline(always)]
    pub fn respond(&mut self, law: &Law<V>, before: V, slip: V, sums: &mut Sums<V>) -> (V, V) {
        let zero = law.zero;
        // Counting only the part of a step spent in contact keeps the first and last ones right.
        let (depth, depth_before) = (self.compression.max(zero), before.max(zero));
        let (sinking, closing) = (depth - depth_before, self.compression - before);
        let mut normal = law.spring * depth + law.damper * sinking;
        if law.settles {
            normal += (law.resting_damper * sinking).where_above(law.resting_stride, closing.max(zero - closing));
        }
        if law.has_even_ends {
            let stride = closing.max(zero - closing);
            let share = depth / stride.max(depth).max(V::all(1e-30));
            let more = law.spring * stride * (V::all(1.0 / 12.0) - V::all(0.5) * share * (law.one - share));
            let more = more.where_above(depth, zero);
            let in_the_first = more - more.where_above(before, zero);
            normal += in_the_first + (more - in_the_first).where_above(zero - closing, depth);
        }
        let normal = normal.max(zero);
        let age = self.age + law.one;
        self.age = age.where_above(normal, zero);

        let (stretch, damping) = if law.is_elastic_in_shear {
            // Of a step in which they first touch, only the rest counts.
            let slip = slip - (slip * before / (before - self.compression)).where_above(zero, before * depth);
            (law.slip_spring * slip, law.slip_damper * slip)
        } else {
            let lasting = slip.where_above(age, law.impact_steps);
            (law.slip_spring * lasting, law.slip_damper * lasting + law.impact_damper * (slip - lasting))
        };
        let limit = law.friction * normal;
        let tangential_spring = (self.tangential_spring + stretch).min(limit).max(zero - limit);
        let tangential = (tangential_spring + damping).min(limit).max(zero - limit);

        // The loss is the work of each force beyond its spring's. Verlet integration does work by
        // the trapezium rule, so the sum uses the same rule.
        let normal_loss = (normal + self.normal) * closing - law.spring * (depth + depth_before) * sinking;
        let slip_loss = (tangential + self.tangential) * slip
            - law.slip_compliance
                * (tangential_spring + self.tangential_spring)
                * (tangential_spring - self.tangential_spring);
        sums.twice_lost += self.mass * (law.damped * normal_loss + slip_loss);
        let overlap = self.overlap();
        sums.deepest = sums.deepest.max(overlap * self.per_radius);
        sums.deepest_next = sums.deepest_next.max((overlap + closing) * self.per_radius);

        (self.normal, self.tangential, self.tangential_spring) = (normal, tangential, tangential_spring);
        (self.mass * normal, self.mass * tangential)
    }

    /// How far the surfaces are into each other, m.
    #[inline(always)]
    fn overlap(&self) -> V {
        self.compression + (self.touching_at - self.rest_length)
    }

    /// The normal force in one lane, N.
    pub fn force(&self, lane: usize) -> f64 {
        self.normal.get(lane) * self.mass.get(lane)
    }

    /// The tangential force in one lane, N.
    pub fn tangential_force(&self, lane: usize) -> f64 {
        self.tangential.get(lane) * self.mass.get(lane)
    }

    /// Whether the tangential force in one lane is all that friction allows, but for rounding.
    pub fn slips(&self, law: &Law<V>, lane: usize) -> bool {
        self.tangential.get(lane).abs() >= (1.0 - 1e-6) * law.friction.get(lane) * self.normal.get(lane)
    }

    /// How far apart the centres in one lane are, m.
    pub fn separation(&self, lane: usize) -> f64 {
        self.rest_length.get(lane) - self.compression.get(lane)
    }

    /// The lanes that are touching.
    #[inline(always)]
    pub fn loaded(&self) -> impl Iterator<Item = usize> + use<V> {
        set_bits(self.compression.positive())
    }

    /// The lanes that are touching, or with `Some` steps, that have had a force for no more than those.
    #[inline(always)]
    pub fn selected(&self, most_steps: Option<f64>) -> impl Iterator<Item = usize> + use<V> {
        let recent = |steps: f64| self.age.where_above(V::all(steps + 0.5), self.age);
        set_bits(most_steps.map_or(self.compression, recent).positive())
    }

    /// Starts unloaded contacts at a `separation`. Balls that already overlap start with a relaxed
    /// spring, which holds them where they are without flinging them apart.
    #[inline(always)]
    pub fn unloaded(touching_at: V, separation: V, mass: V, radius: V) -> Self {
        let rest_length = touching_at.min(separation);
        let zero = V::zero();
        let per_radius = V::all(1.0) / radius;
        Self {
            touching_at,
            age: zero,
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
            self.touching_at.set(lane, -1e3);
            self.rest_length.set(lane, -1e3);
            self.compression.set(lane, -1e3);
        }
    }

    /// Takes over the memory of a contact from an earlier list.
    #[inline(always)]
    pub fn inherit(&mut self, lane: usize, old: &Self, old_lane: usize) {
        self.rest_length.copy_lane(lane, &old.rest_length, old_lane);
        self.compression.copy_lane(lane, &old.compression, old_lane);
        self.age.copy_lane(lane, &old.age, old_lane);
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

    /// Eases `rest_length` towards `touching_at`, by `share` of the way but by at most `most`, m, and if asked
    /// `only_loaded` ones. Contacts that are parting take up their slack as well. Returns twice the energy that this
    /// put into the springs, J, and the overlap in radii.
    #[inline(always)]
    pub fn recover(&mut self, law: &Law<V>, share: V, most: V, only_loaded: bool) -> (V, V) {
        let (zero, sunk) = (law.zero, self.touching_at - self.rest_length);
        let eased = (sunk * share).min(most).max(zero - most);
        // A collision that is under way is left to finish.
        let eased = eased - eased.where_above(self.age, zero).where_above(law.impact_steps * V::all(4.0), self.age);
        let eased = if only_loaded { eased.where_above(self.age, zero) } else { eased };
        let slack = zero - self.compression;
        let change = eased + (slack.min(sunk) - eased).max(zero).where_above(slack, zero);
        let depth_before = self.compression.max(zero);
        self.rest_length += change;
        self.compression += change;
        let depth = self.compression.max(zero);
        (self.mass * law.spring * (depth + depth_before) * (depth - depth_before), self.overlap() * self.per_radius)
    }

    /// These contacts in the other precision.
    pub fn to_other(self) -> Contacts<V::Other> {
        Contacts {
            touching_at: self.touching_at.to_other(),
            rest_length: self.rest_length.to_other(),
            compression: self.compression.to_other(),
            normal: self.normal.to_other(),
            tangential: self.tangential.to_other(),
            tangential_spring: self.tangential_spring.to_other(),
            age: self.age.to_other(),
            mass: self.mass.to_other(),
            per_radius: self.per_radius.to_other(),
        }
    }

    /// Twice the energy in the springs, J.
    #[inline(always)]
    pub fn twice_stored(&self, law: &Law<V>) -> V {
        let depth = self.compression.max(V::zero());
        self.mass * (law.spring * depth * depth + law.slip_compliance * self.tangential_spring * self.tangential_spring)
    }
}

#[inline(always)]
fn set_bits(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes.wrapping_sub(1);
        (lane < 4).then_some(lane)
    })
}
