//! What four contacts remember from step to step, and how they answer a step under the [`Law`].

use super::ends::{share_that_keeps_energy, while_letting_go};
use super::lanes::{Lanes, set_bits};
use super::law::Law;
use serde::{Deserialize, Serialize};

/// A separation that is never reached, m.
const NEVER: f64 = -1e3;

/// A contact is followed from this many steps before it touches, so that it can foresee its first step.
const STEPS_AHEAD: f64 = 4.0;

/// What four contacts remember from one step to the next.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Contacts<V> {
    /// The separation at which the surfaces meet, m.
    pub touching_at: V,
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
    /// Under a law that keeps energy, how far the last step closed the contact, and how much all other forces added to that,
    /// m. Each is zero if it is not known.
    closing: V,
    by_others: V,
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
    pub deepest: Deepest<V>,
}

/// The deepest overlap, and the deepest after another step like the last, in radii.
#[derive(Clone, Copy)]
pub struct Deepest<V> {
    pub now: V,
    pub next: V,
}

impl<V: Lanes> Contacts<V> {
    /// Records the `separation` at the end of a step. Returns the compression of a step ago.
    #[inline(always)]
    pub fn move_to(&mut self, separation: V, deepest: &mut Deepest<V>) -> V {
        let before = std::mem::replace(&mut self.compression, self.rest_length - separation);
        let overlap = self.touching_at - separation;
        deepest.now = deepest.now.max(overlap * self.per_radius);
        deepest.next = deepest.next.max((overlap + (self.compression - before)) * self.per_radius);
        before
    }

    /// Whether any of the four touched at the compression `before`, does now or is about to. If not, there is nothing to
    /// respond to.
    #[inline(always)]
    pub fn is_active(&self, before: V) -> bool {
        before.max(self.compression + (self.compression - before) * V::all(STEPS_AHEAD)).positive() != 0
    }

    /// Finds the forces after a step that began at the compression `before`, and over which the contacts slipped by
    /// `slip`. Returns twice the energy that they took, J.
    #[inline(always)]
    pub fn respond(&mut self, law: &Law<V>, before: V, slip: V) -> V {
        self.respond_as(law, law.is_plain(), law.is_elastic_in_shear, before, slip)
    }

    /// The same, with what the `law` says of itself. Given as constants, those keep all else out of a loop.
    #[inline(always)]
    pub fn respond_as(&mut self, law: &Law<V>, is_plain: bool, is_elastic_in_shear: bool, before: V, slip: V) -> V {
        let (zero, age) = (law.zero, self.age + law.one);
        let in_impact = |value: V| value.where_above(law.impact_steps, age);

        // Counting only the part of a step spent in contact keeps the first and last ones right.
        let (mut depth, depth_before) = (self.compression.max(zero), before.max(zero));
        let (sinking, closing) = (depth - depth_before, self.compression - before);
        let damper = law.damper + in_impact(law.more_in_impact);
        let (mut damping, mut slip_spring) = (damper * sinking, law.slip_spring);
        if !is_plain {
            if law.yields {
                let yielded = in_impact(law.yielding * sinking.max(zero));
                self.lengthen(zero - yielded);
                (depth, slip_spring) =
                    (self.compression.max(zero), slip_spring - in_impact(law.yielding * slip_spring));
            }
            if law.settles {
                damping += (law.resting_damper * sinking).where_above(law.resting_stride, closing.abs());
            }
        }
        let mut elastic = law.spring * depth;
        if !is_plain && law.keeps_energy {
            elastic = self.keep_energy(law, elastic, before);
        }
        let normal = (elastic + damping).max(zero);
        // The loss is the work of each force beyond its spring's. Verlet integration does work by
        // the trapezium rule, so the sum uses the same rule.
        let normal_loss =
            (normal + self.normal) * closing - law.spring * (depth + depth_before) * (depth - depth_before);
        let normal_loss = if !is_plain && law.is_undamped { zero } else { normal_loss };
        (self.normal, self.age) = (normal, age.where_above(normal, zero));

        let (limit, slip_damper) = (law.friction * normal, law.slip_damper + in_impact(law.more_slip_in_impact));
        let within_limit = |force: V| force.min(limit).max(zero - limit);
        let (spring, tangential) = if is_elastic_in_shear {
            // Of a step in which they first touch, only the rest counts.
            let slip = slip + (slip * before / closing).where_above(zero, before * depth);
            let spring = within_limit(self.tangential_spring + slip_spring * slip);
            let mut force = spring + slip_damper * slip;
            let next_closing = closing - normal * law.squared_step;
            let next = law.spring * (depth + next_closing) + damper * next_closing;
            let is_ending = in_impact(normal - next - next).where_above(normal, zero);
            if is_ending.positive() != 0 {
                force += (while_letting_go(force, limit, law.friction * next) - force).where_above(is_ending, zero);
            }
            (spring, within_limit(force))
        } else {
            let spring =
                within_limit(self.tangential_spring + (law.slip_spring * slip).where_above(age, law.impact_steps));
            (spring, within_limit(spring + slip_damper * slip))
        };
        let slip_loss = (tangential + self.tangential) * slip
            - law.slip_compliance * (spring + self.tangential_spring) * (spring - self.tangential_spring);
        (self.tangential, self.tangential_spring) = (tangential, spring);
        self.mass * (normal_loss + slip_loss)
    }

    /// Corrects the springs' `force` where a collision begins or ends. That takes the compression after the next step,
    /// which is foreseen by taking all other forces to go on changing as they did in the last two.
    #[inline(always)]
    fn keep_energy(&mut self, law: &Law<V>, force: V, before: V) -> V {
        let (zero, closing) = (law.zero, self.compression - before);
        let closing_before = std::mem::replace(&mut self.closing, closing);
        let by_others =
            (closing - closing_before + self.normal * law.squared_step).where_above(closing_before.abs(), zero);
        let before_that = std::mem::replace(&mut self.by_others, by_others);
        let by_others = by_others + (by_others - before_that).where_above(before_that.abs(), zero);
        let next = |force: V| self.compression + closing + by_others - force * law.squared_step;
        if (zero - before.min(next(force))).where_above(force, zero).positive() == 0 {
            return force;
        }
        let roughly = force * share_that_keeps_energy(before, next(force));
        force * share_that_keeps_energy(before, next(roughly))
    }

    /// The normal and the tangential force, N.
    #[inline(always)]
    pub fn forces(&self) -> (V, V) {
        (self.mass * self.normal, self.mass * self.tangential)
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
            closing: zero,
            by_others: zero,
            rest_length,
            compression: rest_length - separation,
            normal: zero,
            tangential: zero,
            tangential_spring: zero,
            mass,
            per_radius,
        }
    }

    /// Lanes that are not in use, and cannot touch.
    pub fn vacant() -> Self {
        Self { touching_at: V::all(NEVER), rest_length: V::all(NEVER), compression: V::all(NEVER), ..Self::default() }
    }

    /// A bit for each lane that is loaded, or whose gap is under `gap`, m.
    #[inline(always)]
    pub fn lanes_within(&self, gap: V) -> u32 {
        self.compression.max(self.overlap() + gap).positive()
    }

    /// In the last packet of a list of `len` contacts, makes the spare lanes unable to touch.
    pub fn disable_padding(&mut self, len: usize) {
        for lane in (len - 1) % 4 + 1..4 {
            self.touching_at.set(lane, NEVER);
            self.rest_length.set(lane, NEVER);
            self.compression.set(lane, NEVER);
        }
    }

    /// Makes a lane a copy of one of some other contacts.
    #[inline(always)]
    pub fn copy_lane(&mut self, lane: usize, source: &Self, source_lane: usize) {
        self.touching_at.copy_lane(lane, &source.touching_at, source_lane);
        self.mass.copy_lane(lane, &source.mass, source_lane);
        self.per_radius.copy_lane(lane, &source.per_radius, source_lane);
        self.inherit(lane, source, source_lane);
    }

    /// Takes over the memory of a contact from an earlier list.
    #[inline(always)]
    pub fn inherit(&mut self, lane: usize, old: &Self, old_lane: usize) {
        self.rest_length.copy_lane(lane, &old.rest_length, old_lane);
        self.compression.copy_lane(lane, &old.compression, old_lane);
        self.age.copy_lane(lane, &old.age, old_lane);
        self.closing.copy_lane(lane, &old.closing, old_lane);
        self.by_others.copy_lane(lane, &old.by_others, old_lane);
        self.normal.copy_lane(lane, &old.normal, old_lane);
        self.tangential.copy_lane(lane, &old.tangential, old_lane);
        self.tangential_spring.copy_lane(lane, &old.tangential_spring, old_lane);
    }

    /// Prepares for springs whose frequency is `ratio` times as high. Each compression shrinks by
    /// that ratio and each force grows by it, which leaves the stored energy as it was.
    pub fn stiffen(&mut self, ratio: V, slip_ratio: V) {
        let depth = self.compression.max(V::zero());
        self.lengthen(depth / ratio - depth);
        (self.closing, self.by_others) = (self.closing / ratio, self.by_others / ratio);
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
        self.lengthen(change);
        let depth = self.compression.max(zero);
        (self.mass * law.spring * (depth + depth_before) * (depth - depth_before), self.overlap() * self.per_radius)
    }

    /// Adds to `rest_length`. What rounding keeps out of that is kept out of the compression too.
    #[inline(always)]
    fn lengthen(&mut self, change: V) {
        let before = self.rest_length;
        self.rest_length += change;
        self.compression += self.rest_length - before;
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
            closing: self.closing.to_other(),
            by_others: self.by_others.to_other(),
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
