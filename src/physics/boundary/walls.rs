//! Ball against the side of an empty polygon: the geometry that feeds the force law, four contacts at a time.
//!
//! A wall is a half-plane, so nothing can pass through it. A ball is measured in the wall's own
//! turning frame, which brings the wall's motion into both the damping and the slip.

use super::drum::Pose;
use super::packets::Packet;
use super::shape::Shape;
use crate::physics::bodies::{Bodies, gather, scatter};
use crate::physics::contacts::Sums;
use crate::physics::grid::Grid;
use crate::physics::lanes::{Lanes, opaque};
use crate::physics::law::Law;
use crate::physics::links::Links;
use glam::DVec2;

/// Where four balls stand against their walls.
struct Geometry<V> {
    normal: [V; 2],
    /// The centre's coordinates along the normal and along the wall, m.
    outward: V,
    along: V,
    /// How far the rim turned in the last step, m.
    rim: V,
    radius: V,
}

#[inline(always)]
fn place<V: Lanes>(positions: &[V], packet: &Packet<V>, [sin, cos]: [V; 2]) -> Geometry<V> {
    // A side runs anticlockwise, so its outward normal is its direction turned back by a right angle.
    let [_, _, along_x, along_y, ..] = packet.columns;
    let (nx, ny) = (cos * along_y + sin * along_x, sin * along_y - cos * along_x);
    let [x, y, rim, radius] = V::transpose(gather(positions, packet.slots));
    Geometry { normal: [nx, ny], outward: nx * x + ny * y, along: nx * y - ny * x, rim, radius }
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

/// Measures the packets of a new list.
pub fn measure<V: Lanes>(packets: &mut [Packet<V>], positions: &[V], apothem: f64, pose: &Pose) {
    for packet in packets {
        let Geometry { outward, along, radius, .. } =
            place(positions, packet, [V::all(pose.turn.y), V::all(pose.turn.x)]);
        let [_, _, along_x, along_y, ..] = packet.columns;
        (packet.radius, packet.along) = (radius, along);
        (packet.normal, packet.separation) = ([-along_y, along_x], V::all(apothem) - outward);
    }
}

/// Adds the walls' forces, at the end of a step that brought the drum to `pose`.
/// Returns the drum's torque on the balls, N m, and the sum of the normal forces, N.
pub fn add_forces<V: Lanes>(
    list: &mut [Packet<V>],
    bodies: &mut Bodies<V>,
    law: &Law<V>,
    apothem: f64,
    pose: &Pose,
    sums: &mut Sums<V>,
) -> (f64, f64) {
    let [apothem, swept, sin, cos] =
        opaque([V::all(apothem), V::all(pose.swept), V::all(pose.turn.y), V::all(pose.turn.x)]);
    let (mut torque, mut wall_force) = (V::zero(), V::zero());
    for walls in list {
        let Geometry { normal: [nx, ny], outward, along, rim, radius } = place(&bodies.position, walls, [sin, cos]);
        let slid = along - std::mem::replace(&mut walls.along, along);
        let before = walls.contacts.move_to(apothem - outward, &mut sums.deepest);
        if !walls.contacts.is_active(before) {
            continue;
        }
        let slip = slid + rim - radius * swept;
        sums.twice_lost += walls.contacts.respond(law, before, slip);
        let (normal, tangential) = walls.contacts.forces();
        torque += normal * along - tangential * (outward + radius);
        wall_force += normal;
        let on_ball =
            V::transpose([tangential * ny - normal * nx, -(tangential * nx + normal * ny), -tangential, -tangential]);
        scatter(&mut bodies.force, walls.slots, on_ball);
    }
    (torque.sum(), wall_force.sum())
}
