//! Ball against ball: the geometry that feeds the force law, four pairs at a time.

use super::bodies::{Bodies, gather, scatter};
use super::contact::{Contact, Partner};
use super::contacts::{Contacts, Deepest, Sums};
use super::lanes::{Lanes, TINY_SQUARE, opaque};
use super::law::Law;
use super::rolling::{Rolling, RollingLaw};
use super::slots::Slots;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Four pairs of balls that touch or nearly do.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Pairs<V: Copy> {
    first: Slots<V>,
    second: Slots<V>,
    /// The unit vector from the first ball to the second.
    normal: [V; 2],
    pub contacts: Contacts<V>,
}

impl<V: Lanes> Pairs<V> {
    /// Four lanes that are not in use. Each pairs slot 0 with itself, and cannot touch.
    pub fn vacant() -> Self {
        Self { contacts: Contacts::vacant(), ..Self::default() }
    }

    /// Starts an unloaded contact in a lane, as it was `dt` seconds ago. A slot that `bodies` lacks is a panic.
    pub fn start(&mut self, lane: usize, [first, second]: [u16; 2], bodies: &Bodies<V>, dt: f64) {
        let (a, b) = (usize::from(first), usize::from(second));
        let moved = (bodies.motion[b].velocity - bodies.motion[a].velocity) * V::all(dt);
        let [dx, dy, ..] = V::transpose([bodies.position[b] - bodies.position[a] - moved; 4]);
        let (normal, distance, _) = direction(dx, dy, [V::all(TINY_SQUARE), V::all(1.0)]);
        let [first_radius, second_radius] = [first, second].map(|slot| V::all(bodies.radius(slot)));
        let mass = V::all(1.0 / (bodies.motion[a].response + bodies.motion[b].response).get(0));
        let contacts =
            Contacts::unloaded(first_radius + second_radius, distance, mass, first_radius.min(second_radius));
        let (first, second) = (Slots::new([first; 4]), Slots::new([second; 4]));
        self.copy_lane(lane, &Self { first, second, normal, contacts }, 0);
    }

    /// Makes a lane a copy of one in another packet.
    #[inline(always)]
    pub fn copy_lane(&mut self, lane: usize, source: &Self, source_lane: usize) {
        self.first.set(lane, source.first.get(source_lane));
        self.second.set(lane, source.second.get(source_lane));
        self.normal[0].copy_lane(lane, &source.normal[0], source_lane);
        self.normal[1].copy_lane(lane, &source.normal[1], source_lane);
        self.contacts.copy_lane(lane, &source.contacts, source_lane);
    }

    /// Follows the balls of a lane to their `new_slots`, and returns those. A slot beyond that list is a panic.
    #[inline(always)]
    pub fn renumber(&mut self, lane: usize, new_slots: &[u16]) -> [u16; 2] {
        let (a, b) = self.slots(lane);
        let (a, b) = (new_slots[usize::from(a)], new_slots[usize::from(b)]);
        assert!(usize::from(a.max(b)) < new_slots.len());
        self.first.set(lane, a);
        self.second.set(lane, b);
        [a, b]
    }

    /// The contact in a lane, as seen from outside. The search for collisions seldom finds one, and is quicker without this in it.
    #[inline(never)]
    pub fn contact(&self, lane: usize, bodies: &Bodies<V>, law: &Law<V>, rolling: Option<&Rolling<V>>) -> Contact {
        let ((a, b), contacts) = (self.slots(lane), &self.contacts);
        let (a, b, sign) = if bodies.id(a) < bodies.id(b) { (a, b, 1.0) } else { (b, a, -1.0) };
        let towards = sign * DVec2::new(self.normal[0].get(lane), self.normal[1].get(lane));
        let span = bodies.radius(a) + bodies.radius(b);
        // This is the lever of `respond`.
        let lever = span / contacts.separation(lane);
        let torque = |rolling: &Rolling<V>| rolling.force(contacts, lane) * bodies.radius(a) * bodies.radius(b) / span;
        Contact {
            ball: bodies.id(a),
            other: Partner::Ball(bodies.id(b)),
            normal_force: contacts.force(lane),
            point: bodies.rim_point(a, towards * (1.0 / lever)),
            normal: -towards,
            friction: lever * contacts.tangential_force(lane) * towards.perp(),
            rolling_torque: -sign * rolling.map_or(0.0, torque),
            slips: contacts.slips(law, lane),
        }
    }

    /// Adds the torques of rolling friction, once the forces are known. `rolling` counts the first ball's turning
    /// less the second's.
    #[inline(always)]
    pub fn resist_rolling(
        &self,
        rolling: &mut Rolling<V>,
        bodies: &mut Bodies<V>,
        law: &RollingLaw<V>,
        twice_lost: &mut V,
    ) {
        let [first, second] = self.all_slots();
        let [_, _, first_rim, first_radius] = V::transpose(gather(&bodies.position, first));
        let [_, _, second_rim, second_radius] = V::transpose(gather(&bodies.position, second));
        // Each is the rolling radius over that ball's own.
        let first_lever = second_radius / (first_radius + second_radius);
        let second_lever = V::all(1.0) - first_lever;
        let force =
            rolling.respond(law, &self.contacts, first_lever * first_rim - second_lever * second_rim, twice_lost);
        let at_the_rim = |force: V| V::transpose([V::zero(), V::zero(), force, force]);
        scatter(&mut bodies.force, first, at_the_rim(-force * first_lever));
        scatter(&mut bodies.force, second, at_the_rim(force * second_lever));
    }

    /// The slots of the two balls in a lane.
    #[inline(always)]
    pub fn slots(&self, lane: usize) -> (u16, u16) {
        (self.first.get(lane), self.second.get(lane))
    }

    /// Those of the four first balls, and of the four second.
    #[inline(always)]
    pub fn all_slots(&self) -> [[u16; 4]; 2] {
        [self.first.all(), self.second.all()]
    }

    pub fn has_slots_under(&self, count: usize) -> bool {
        self.first.are_under(count) && self.second.are_under(count)
    }

    /// This packet in the other precision.
    pub fn to_other(self) -> Pairs<V::Other> {
        Pairs {
            first: Slots::new(self.first.all()),
            second: Slots::new(self.second.all()),
            normal: self.normal.map(V::to_other),
            contacts: self.contacts.to_other(),
        }
    }
}

/// The direction from first to second ball, their distance, and its inverse.
#[inline(always)]
fn direction<V: Lanes>(dx: V, dy: V, [tiny, one]: [V; 2]) -> ([V; 2], V, V) {
    let distance = (dx * dx + dy * dy + tiny).sqrt();
    let per_distance = one / distance;
    ([dx * per_distance, dy * per_distance], distance, per_distance)
}

/// Packets go through the passes in blocks of this many, so that what is handed on stays in cache.
const BLOCK: usize = 64;

/// What one pass hands to the next.
#[derive(Clone, Copy, Default)]
struct Intermediate<V> {
    /// The compression a step ago, the slip since, and the sum of the radii over the distance.
    before: V,
    slip: V,
    lever: V,
}

/// Working space for [`add_forces`].
pub struct PassBuffer<V>(Box<[Intermediate<V>; BLOCK]>);

impl<V: Lanes> Default for PassBuffer<V> {
    fn default() -> Self {
        Self(Box::new([Intermediate::default(); BLOCK]))
    }
}

/// Adds the forces between balls.
///
/// From positions to forces is one long chain of dependent instructions. Cut into three passes,
/// each is short enough for the processor to overlap several packets.
///
/// # Safety
/// The slots in `list` are within `bodies`.
#[inline(always)]
pub unsafe fn add_forces<V: Lanes>(
    list: &mut [Pairs<V>],
    bodies: &mut Bodies<V>,
    law: &Law<V>,
    PassBuffer(buffer): &mut PassBuffer<V>,
    sums: &mut Sums<V>,
) {
    for block in list.chunks_mut(BLOCK) {
        // SAFETY: the caller's promise.
        unsafe {
            measure(block, &bodies.position, buffer, &mut sums.deepest);
            sums.twice_lost += match (law.is_plain(), law.is_elastic_in_shear) {
                (true, false) => respond::<V, true, false>(block, buffer, law),
                (true, true) => respond::<V, true, true>(block, buffer, law),
                (false, false) => respond::<V, false, false>(block, buffer, law),
                (false, true) => respond::<V, false, true>(block, buffer, law),
            };
            apply(block, buffer, &mut bodies.force);
        }
    }
}

/// Updates the geometry.
///
/// # Safety
/// The block's slots are within `positions`.
#[inline(never)]
unsafe fn measure<V: Lanes>(
    block: &mut [Pairs<V>],
    positions: &[V],
    buffer: &mut [Intermediate<V>; BLOCK],
    deepest_of_all: &mut Deepest<V>,
) {
    let mut deepest = *deepest_of_all;
    let [tiny, one, sign] = opaque([V::all(TINY_SQUARE), V::all(1.0), V::of([-1.0, -1.0, 1.0, 1.0])]);
    for (pairs, values) in block.iter_mut().zip(buffer) {
        // SAFETY: the caller's promise.
        let [dx, dy, rims, _] = V::transpose(unsafe {
            let (a, b) = (&pairs.first, &pairs.second);
            [
                b.item(0, positions) + a.item(0, positions) * sign,
                b.item(1, positions) + a.item(1, positions) * sign,
                b.item(2, positions) + a.item(2, positions) * sign,
                b.item(3, positions) + a.item(3, positions) * sign,
            ]
        });
        let ([nx, ny], distance, per_distance) = direction(dx, dy, [tiny, one]);
        let span = pairs.contacts.touching_at;
        let [old_nx, old_ny] = std::mem::replace(&mut pairs.normal, [nx, ny]);
        let before = pairs.contacts.move_to(distance, &mut deepest);
        // Rolling without slip, the line of centres turns by the rims' travel over the span.
        (values.before, values.slip, values.lever) =
            (before, span * (old_nx * ny - old_ny * nx) - rims, span * per_distance);
    }
    *deepest_of_all = deepest;
}

/// Applies the law. Returns twice the energy that it took, J.
#[inline(never)]
fn respond<V: Lanes, const IS_PLAIN: bool, const IS_ELASTIC_IN_SHEAR: bool>(
    block: &mut [Pairs<V>],
    buffer: &[Intermediate<V>; BLOCK],
    law: &Law<V>,
) -> V {
    let mut twice_lost = V::zero();
    for (pairs, values) in block.iter_mut().zip(buffer) {
        twice_lost += pairs.contacts.respond_as(law, IS_PLAIN, IS_ELASTIC_IN_SHEAR, values.before, values.slip);
    }
    twice_lost
}

/// # Safety
/// The block's slots are within `forces`.
#[inline(never)]
unsafe fn apply<V: Lanes>(block: &[Pairs<V>], buffer: &[Intermediate<V>; BLOCK], forces: &mut [V]) {
    let [sign] = opaque([V::of([-1.0, -1.0, 1.0, 1.0])]);
    for (Pairs { first, second, normal: [nx, ny], contacts }, values) in block.iter().zip(buffer) {
        // The rims' torques come to `rim` × span. The centres, a little closer than the span, take a little more than
        // `rim`, so that angular momentum is kept exactly.
        let (normal, rim) = contacts.forces();
        let shear = rim * values.lever;
        let (x, y) = (normal * *nx + shear * *ny, normal * *ny - shear * *nx);
        let [a, b, c, d] = V::transpose([x, y, rim, rim]);
        // SAFETY: the caller's promise.
        unsafe {
            first.add(0, forces, a * sign);
            second.add(0, forces, a);
            first.add(1, forces, b * sign);
            second.add(1, forces, b);
            first.add(2, forces, c * sign);
            second.add(2, forces, c);
            first.add(3, forces, d * sign);
            second.add(3, forces, d);
        }
    }
}
