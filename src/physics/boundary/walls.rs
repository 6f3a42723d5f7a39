//! Ball against the side of an empty polygon: the geometry that feeds the force law, four contacts at a time.
//!
//! A wall is a half-plane, so nothing can pass through it. A ball is measured in the wall's own
//! turning frame, which brings the wall's motion into both the damping and the slip.

use super::drum::Pose;
use super::shape::Shape;
use crate::physics::bodies::{Bodies, gather, scatter};
use crate::physics::grid::Grid;
use crate::physics::lanes::{Lanes, pinned};
use crate::physics::law::{Contacts, Law, Sums};
use crate::physics::links::Links;
use glam::DVec2;

/// Four balls, each near one wall.
#[derive(Clone, Copy, Default)]
pub struct Walls<V> {
    pub slots: [u16; 4],
    pub sides: [u16; 4],
    /// The walls' outward normals in the unturned drum.
    unturned_normal: [V; 2],
    radius: V,
    /// How far along its wall each centre was a step ago, anticlockwise from the middle, m.
    along: V,
    pub contacts: Contacts<V>,
}

/// Where four balls stand against their walls.
struct Geometry<V> {
    normal: [V; 2],
    /// The centre's coordinates along the normal and along the wall, m.
    outward: V,
    along: V,
    /// How far the rim turned in the last step, m.
    rim: V,
}

#[inline(always)]
fn place<V: Lanes>(positions: &[V], slots: [u16; 4], [ux, uy]: [V; 2], [sin, cos]: [V; 2]) -> Geometry<V> {
    let (nx, ny) = (cos * ux - sin * uy, sin * ux + cos * uy);
    let [x, y, rim, _] = V::transpose(gather(positions, slots));
    Geometry { normal: [nx, ny], outward: nx * x + ny * y, along: nx * y - ny * x, rim }
}

/// Links each ball of `grid` to the walls that are within `skin` of it.
pub fn find(grid: &Grid, shape: &Shape, pose: &Pose, skin: f64, links: &mut Links) {
    links.clear(grid.order.len());
    for slot in 0..grid.order.len() {
        links.begin(slot);
        let centre = DVec2::new(grid.x[slot].into(), grid.y[slot].into());
        let near_beyond = shape.apothem() - f64::from(grid.radius[slot]) - skin;
        if near_beyond < 0.0 || centre.length_squared() > near_beyond * near_beyond {
            let centre = pose.unturn(centre);
            for (side, normal) in shape.normals().iter().enumerate() {
                if normal.dot(centre) > near_beyond {
                    links.columns.add(slot, side, 1);
                }
            }
        }
    }
    links.finish();
}

/// Fills `list` with the contacts in `links`, all unloaded.
pub fn list<V: Lanes>(links: &Links, bodies: &Bodies<V>, shape: &Shape, pose: &Pose, list: &mut Vec<Walls<V>>) {
    list.clear();
    let (slots, sides) = links.packets();
    list.extend(slots.iter().zip(sides).map(|(&slots, &sides)| {
        let component = |axis: usize| V::of(sides.map(|side| shape.normals()[usize::from(side)][axis]));
        let unturned_normal = [component(0), component(1)];
        let radius = V::transpose(gather(&bodies.position, slots))[3];
        let mass = V::all(1.0) / Bodies::inverse_masses(&bodies.motion, slots);
        let Geometry { outward, along, .. } =
            place(&bodies.position, slots, unturned_normal, [V::all(pose.turn.y), V::all(pose.turn.x)]);
        let contacts = Contacts::unloaded(radius, V::all(shape.apothem()) - outward, mass, radius);
        Walls { slots, sides, unturned_normal, radius, along, contacts }
    }));
    if let Some(last) = list.last_mut() {
        last.contacts.disable_padding(links.len());
    }
}

/// Adds the walls' forces, at the end of a step that brought the drum to `pose`.
/// Returns the drum's torque on the balls, N m, and the sum of the normal forces, N.
#[inline(never)]
pub fn add_forces<V: Lanes>(
    list: &mut [Walls<V>],
    bodies: &mut Bodies<V>,
    law: &Law<V>,
    apothem: f64,
    pose: &Pose,
    sums: &mut Sums<V>,
) -> (f64, f64) {
    let [apothem, swept, sin, cos] =
        pinned([V::all(apothem), V::all(pose.swept), V::all(pose.turn.y), V::all(pose.turn.x)]);
    let (mut torque, mut wall_force) = (V::zero(), V::zero());
    for walls in list {
        let Geometry { normal: [nx, ny], outward, along, rim } =
            place(&bodies.position, walls.slots, walls.unturned_normal, [sin, cos]);
        let slid = along - std::mem::replace(&mut walls.along, along);
        let (before, is_in_play) = walls.contacts.move_to(apothem - outward);
        if !is_in_play {
            continue;
        }
        let slip = slid + rim - walls.radius * swept;
        let (normal, tangential) = walls.contacts.respond(law, before, slip, sums);
        torque += normal * along - tangential * (outward + walls.radius);
        wall_force += normal;
        let on_ball =
            V::transpose([tangential * ny - normal * nx, -(tangential * nx + normal * ny), -tangential, -tangential]);
        scatter(&mut bodies.force, walls.slots, on_ball);
    }
    (torque.sum(), wall_force.sum())
}
