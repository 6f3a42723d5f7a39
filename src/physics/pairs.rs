//! Ball against ball: the geometry that feeds the force law, four pairs at a time.

use super::bodies::{Bodies, gather};
use super::contact::{Contacts, Law, Tally};
use super::grid::Links;
use super::lanes::Lanes;

/// Four pairs of balls that are near each other.
#[derive(Clone, Copy, Default)]
pub struct Pairs<V> {
    pub first: [u16; 4],
    pub second: [u16; 4],
    /// The unit vector from the first ball to the second.
    normal: [V; 2],
    /// The sum of the radii, m.
    span: V,
    pub contacts: Contacts<V>,
}

/// Where four pairs stand now.
struct Placing<V> {
    distance: V,
    per_distance: V,
    normal: [V; 2],
    /// How far the two rims turned in the last step, together, m.
    rims: V,
}

#[inline(always)]
fn place<V: Lanes>(positions: &[V], first: [u16; 4], second: [u16; 4]) -> Placing<V> {
    let (a, b, sign) = (gather(positions, first), gather(positions, second), V::of([-1.0, -1.0, 1.0, 1.0]));
    let [dx, dy, rims, _] =
        V::transpose([b[0] + a[0] * sign, b[1] + a[1] * sign, b[2] + a[2] * sign, b[3] + a[3] * sign]);
    // The padding of a list pairs a ball with itself, and must not divide by zero.
    let distance = (dx * dx + dy * dy + V::all(1e-30)).sqrt();
    let per_distance = V::all(1.0) / distance;
    Placing { distance, per_distance, normal: [dx * per_distance, dy * per_distance], rims }
}

/// Fills `list` with the pairs in `links`, all unloaded.
#[inline(never)]
pub fn list<V: Lanes>(links: &Links, bodies: &Bodies<V>, list: &mut Vec<Pairs<V>>) {
    list.clear();
    list.extend(links.packets().map(|(first, second)| {
        let [radius_a, mass_a, ..] = V::transpose(gather(&bodies.build, first));
        let [radius_b, mass_b, ..] = V::transpose(gather(&bodies.build, second));
        let Placing { distance, normal, .. } = place(&bodies.position, first, second);
        let (span, mass) = (radius_a + radius_b, mass_a * mass_b / (mass_a + mass_b));
        Pairs {
            first,
            second,
            normal,
            span,
            contacts: Contacts::unloaded(span, distance, mass, radius_a.min(radius_b)),
        }
    }));
    if let Some(last) = list.last_mut() {
        last.contacts.disable_padding(links.len());
    }
}

/// Adds the forces between balls.
#[inline(never)]
pub fn add_forces<V: Lanes>(list: &mut [Pairs<V>], bodies: &mut Bodies<V>, law: &Law<f64>) -> Tally<V> {
    let (law, sign) = (law.widen::<V>(), V::of([-1.0, -1.0, 1.0, 1.0]));
    let (positions, forces) = (&bodies.position[..], &mut bodies.force[..]);
    let mut tally = Tally::default();
    for pairs in list {
        let Placing { distance, per_distance, normal: [nx, ny], rims } = place(positions, pairs.first, pairs.second);
        let [old_nx, old_ny] = std::mem::replace(&mut pairs.normal, [nx, ny]);
        let compression = pairs.contacts.reach - distance;
        if !pairs.contacts.in_play(compression) {
            pairs.contacts.compression = compression;
            continue;
        }
        // Rolling without slip, the line of centres turns by the rims' travel over the span.
        let slip = pairs.span * (old_nx * ny - old_ny * nx) - rims;
        let (push, grip) = pairs.contacts.respond(&law, compression, slip, &mut tally);

        // The rims' torques come to grip × span. The centres, only `distance` apart, take a little
        // more than `grip`, so that angular momentum is kept exactly.
        let shear = grip * pairs.span * per_distance;
        let on_second = V::transpose([push * nx + shear * ny, push * ny - shear * nx, grip, grip]);
        for lane in 0..4 {
            forces[usize::from(pairs.first[lane])] += on_second[lane] * sign;
            forces[usize::from(pairs.second[lane])] += on_second[lane];
        }
    }
    tally
}
