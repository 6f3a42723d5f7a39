//! Ball against ball: the geometry that feeds the force law, four pairs at a time.

use super::bodies::{Bodies, gather, scatter};
use super::contact::{Contact, Partner};
use super::lanes::{Lanes, opaque};
use super::law::{Contacts, Law, Sums};
use super::links::Links;
use super::rolling::{Rolling, RollingLaw};
use glam::DVec2;

/// Four slots, as byte offsets into an array of `V`.
///
/// Reaching them unchecked is the only `unsafe` in the crate. `docs/performance.md` says what
/// bounds checks would cost.
#[derive(Clone, Copy, Default)]
pub struct Slots([u32; 4]);

impl Slots {
    #[inline(always)]
    fn new<V>([a, b, c, d]: [u16; 4]) -> Self {
        let size = size_of::<V>() as u32;
        Self([u32::from(a) * size, u32::from(b) * size, u32::from(c) * size, u32::from(d) * size])
    }

    #[inline(always)]
    fn get<V>(&self, lane: usize) -> u16 {
        (self.0[lane % 4] as usize / size_of::<V>()) as u16
    }

    /// # Safety
    /// These slots were made for `V`, and are within `items`.
    #[inline(always)]
    unsafe fn item<V: Copy>(&self, lane: usize, items: &[V]) -> V {
        // SAFETY: the offset is that of an element, as the caller promises.
        unsafe { *items.as_ptr().byte_add(self.0[lane] as usize) }
    }

    /// # Safety
    /// As for [`Slots::item`].
    #[inline(always)]
    unsafe fn add<V: Lanes>(&self, lane: usize, items: &mut [V], value: V) {
        // SAFETY: the offset is that of an element, as the caller promises.
        unsafe { *items.as_mut_ptr().byte_add(self.0[lane] as usize) += value }
    }
}

/// Four pairs of balls that are near each other.
#[derive(Clone, Copy, Default)]
pub struct Pairs<V> {
    first: Slots,
    second: Slots,
    /// The unit vector from the first ball to the second.
    normal: [V; 2],
    pub contacts: Contacts<V>,
}

impl<V: Lanes> Pairs<V> {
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
        let [first, second] = [self.first, self.second].map(|slots| [0, 1, 2, 3].map(|lane| slots.get::<V>(lane)));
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
        (self.first.get::<V>(lane), self.second.get::<V>(lane))
    }
}

/// The direction from first to second ball, their distance, and its inverse.
#[inline(always)]
fn direction<V: Lanes>(dx: V, dy: V, [tiny, one]: [V; 2]) -> ([V; 2], V, V) {
    // The padding of a list pairs a ball with itself, and must not divide by zero.
    let distance = (dx * dx + dy * dy + tiny).sqrt();
    let per_distance = one / distance;
    ([dx * per_distance, dy * per_distance], distance, per_distance)
}

#[inline(always)]
fn tiny_and_one<V: Lanes>() -> [V; 2] {
    opaque([V::all(1e-30), V::all(1.0)])
}

/// Fills `list` with the pairs in `links`, all unloaded. A slot that `bodies` lacks is a panic.
pub fn list<V: Lanes>(links: &Links, bodies: &Bodies<V>, list: &mut Vec<Pairs<V>>) {
    let ((firsts, seconds), constants @ [_, one]) = (links.packets(), tiny_and_one());
    let count = bodies.position.len();
    let (positions, motion, seconds) = (&bodies.position[..], &bodies.motion[..count], &seconds[..firsts.len()]);
    // Equal balls have at most three later neighbours each in a tight pack, and a few more within a skin.
    list.reserve_exact((count + count / 4 + 4).saturating_sub(list.len()));
    list.resize(firsts.len(), Pairs::default());
    for (index, pairs) in list.iter_mut().enumerate() {
        let (first, second) = (firsts[index], seconds[index]);
        let [ax, ay, _, a_radius] = V::transpose(gather(positions, first));
        let [bx, by, _, b_radius] = V::transpose(gather(positions, second));
        let (normal, distance, _) = direction(bx - ax, by - ay, constants);
        let mass = one / (Bodies::inverse_masses(motion, first) + Bodies::inverse_masses(motion, second));
        let contacts = Contacts::unloaded(a_radius + b_radius, distance, mass, a_radius.min(b_radius));
        *pairs = Pairs { first: Slots::new::<V>(first), second: Slots::new::<V>(second), normal, contacts };
    }
    if let Some(last) = list.last_mut() {
        last.contacts.disable_padding(links.len());
    }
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
    /// The force on the second ball: along x, along y, and at the rim.
    force: [V; 3],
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
/// `list` was filled by [`list`] for as many bodies as there are now.
#[inline(always)]
pub unsafe fn add_forces<V: Lanes>(
    list: &mut [Pairs<V>],
    bodies: &mut Bodies<V>,
    law: &Law<V>,
    PassBuffer(buffer): &mut PassBuffer<V>,
    sums: &mut Sums<V>,
) {
    for block in list.chunks_mut(BLOCK) {
        // SAFETY: `list` checked every slot against the number of bodies.
        unsafe {
            let active = measure(block, &bodies.position, buffer);
            if active != 0 {
                respond(block, active, buffer, law, sums);
                apply(block, active, buffer, &mut bodies.force);
            }
        }
    }
}

/// Takes the lowest packet out of a set of them.
#[inline(always)]
fn take_lowest(packets: &mut u64) -> usize {
    let index = packets.trailing_zeros() as usize % BLOCK;
    *packets &= *packets - 1;
    index
}

/// Updates the geometry. Returns a bit for each packet that is active.
///
/// # Safety
/// The block's slots are within `positions`.
unsafe fn measure<V: Lanes>(block: &mut [Pairs<V>], positions: &[V], buffer: &mut [Intermediate<V>; BLOCK]) -> u64 {
    let (constants, [sign]) = (tiny_and_one(), opaque([V::of([-1.0, -1.0, 1.0, 1.0])]));
    let mut active = 0;
    for (index, (pairs, values)) in block.iter_mut().zip(buffer).enumerate() {
        // SAFETY: the caller's promise.
        let [dx, dy, rims, span] = V::transpose(unsafe {
            let (a, b) = (&pairs.first, &pairs.second);
            [
                b.item(0, positions) + a.item(0, positions) * sign,
                b.item(1, positions) + a.item(1, positions) * sign,
                b.item(2, positions) + a.item(2, positions) * sign,
                b.item(3, positions) + a.item(3, positions) * sign,
            ]
        });
        let ([nx, ny], distance, per_distance) = direction(dx, dy, constants);
        let [old_nx, old_ny] = std::mem::replace(&mut pairs.normal, [nx, ny]);
        let (before, is_active) = pairs.contacts.move_to(distance);
        // Rolling without slip, the line of centres turns by the rims' travel over the span.
        (values.before, values.slip, values.lever) =
            (before, span * (old_nx * ny - old_ny * nx) - rims, span * per_distance);
        active |= u64::from(is_active) << index;
    }
    active
}

fn respond<V: Lanes>(
    block: &mut [Pairs<V>],
    mut active: u64,
    buffer: &mut [Intermediate<V>; BLOCK],
    law: &Law<V>,
    total: &mut Sums<V>,
) {
    let (law, mut sums) = (*law, *total);
    while active != 0 {
        let index = take_lowest(&mut active);
        let (Pairs { normal: [nx, ny], contacts, .. }, values) = (&mut block[index], &mut buffer[index]);
        let (normal, tangential) = contacts.respond(&law, values.before, values.slip, &mut sums);
        // The rims' torques come to tangential × span. The centres, a little closer than the span, take a
        // little more than `tangential`, so that angular momentum is kept exactly.
        let shear = tangential * values.lever;
        values.force = [normal * *nx + shear * *ny, normal * *ny - shear * *nx, tangential];
    }
    *total = sums;
}

/// # Safety
/// The block's slots are within `forces`.
unsafe fn apply<V: Lanes>(block: &[Pairs<V>], mut active: u64, buffer: &[Intermediate<V>; BLOCK], forces: &mut [V]) {
    let [sign] = opaque([V::of([-1.0, -1.0, 1.0, 1.0])]);
    while active != 0 {
        let index = take_lowest(&mut active);
        let (Pairs { first, second, .. }, [x, y, rim]) = (&block[index], buffer[index].force);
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
