//! The first and the last step of a collision.
//!
//! A force is found at whole steps, but a contact begins and ends between them. That misplaces a part of one step's
//! impulse, which is most of a collision's error. Where it matters, these corrections save more steps than they cost.

use super::lanes::Lanes;

/// Keeps 0 / 0 away.
const TINY: f64 = 1e-30;

/// The share of a spring's force with which it keeps its energy exactly, in a step that has brought its compression
/// from `before` to `now`, and is followed by one that brings it to `next`. It is 1 unless the contact begins or ends.
///
/// The force does work over half of each step, and the energy that Verlet integration keeps in a spring is
/// k δ δ′ / 2, for the depths at the two ends of a step. Setting the work equal to the change in that gives the share,
/// as a discrete gradient does (LaBudde and Greenspan, Journal of Computational Physics 15, 134, 1974).
#[inline(always)]
pub fn share_that_keeps_energy<V: Lanes>(before: V, next: V) -> V {
    let (zero, tiny) = (V::zero(), V::all(TINY));
    ((next.max(zero) - before.max(zero)).abs() + tiny) / ((next - before).abs() + tiny)
}

/// What a tangential spring's `force` is to be, where its limit is `limit` and will be `next` after another step.
///
/// When the limit runs out, the spring lets go all at once. So the last step has the impulse of the time that is left
/// until then, and the step before it takes the part of that which the last one's limit will not allow.
#[inline(always)]
pub fn while_letting_go<V: Lanes>(force: V, limit: V, next: V) -> V {
    let (zero, half, size) = (V::zero(), V::all(0.5), force.abs());
    let fall = (limit - next).max(V::all(TINY));
    // The mean of min(size, a limit that falls to zero), counted from half a step before it is `last`.
    let impulse = |last: V| {
        let start = last + half * fall;
        let level = size.min(start);
        level * (start - half * level) / fall
    };
    let in_the_one_before = size + (impulse(next) - next).max(zero).where_above(fall, next);
    let size = in_the_one_before + (impulse(limit) - in_the_one_before).where_above(zero, next);
    size - (size + size).where_above(zero, force)
}
