//! Ball against obstacle or curved wall: the geometry that feeds the force law, four contacts at a time.
//!
//! Every surface is a distance from a segment. A drum with obstacles has its walls in the same list,
//! so that a ball can pass from a wall to a bar as it does from bar to bar. Balls are measured in the
//! drum's frame, which brings the surface's motion into both the damping and the slip.

use super::drum::Pose;
use super::joints::{Joints, Nearby};
use super::packets::{List, Packet};
use crate::physics::bodies::{Bodies, gather, scatter};
use crate::physics::contacts::Sums;
use crate::physics::lanes::{Lanes, TINY_SQUARE, opaque};
use crate::physics::law::Law;
use crate::physics::rolling::Rolling;

/// A surface within this many radii of a ball's centre may be part of a joint. It is more than one
/// because a spring that was softened under load reaches beyond the rim.
const NEARBY: f64 = 1.25;

impl<V: Lanes> Packet<V> {
    #[inline(always)]
    fn measure(&mut self, positions: &[V], [sin, cos, zero, tiny]: [V; 4]) {
        let [start_x, start_y, along_x, along_y, span, thickness, mut facing, _] = self.columns;
        let [x, y, rim, radius] = V::transpose(gather(positions, self.slots));
        let (x, y) = (cos * x + sin * y, cos * y - sin * x);
        let along = ((x - start_x) * along_x + (y - start_y) * along_y).min(span).max(zero);
        let (dx, dy) = (x - start_x - along * along_x, y - start_y - along * along_y);
        // A centre that has been driven through a segment is pushed back to the side that it came from.
        let crossed = (zero - (dx * self.normal[0] + dy * self.normal[1])).min(along).min(span - along).positive();
        if crossed != 0 {
            facing = flipped(facing, crossed);
        }
        let distance = (dx * dx + dy * dy + tiny).sqrt();
        let scale = facing / distance;
        (self.normal, self.separation) = ([dx * scale, dy * scale], facing * distance - thickness);
        (self.moved, self.centre, self.radius) = ([x - self.centre[0], y - self.centre[1], rim], [x, y], radius);
    }
}

#[cold]
fn flipped<V: Lanes>(mut facing: V, lanes: u32) -> V {
    (0..4).filter(|lane| lanes >> lane & 1 == 1).for_each(|lane| facing.set(lane, -1.0));
    facing
}

/// Working space for a step.
#[derive(Default)]
pub struct Buffers {
    /// The links whose surface is nearby, in order, each with its slot.
    nearby: Vec<(usize, u16)>,
    joints: Joints,
}

impl<V: Lanes> List<V> {
    /// Adds the surfaces' forces, at the end of a step that brought the drum to `pose`.
    /// Returns their torque on the balls, N m, and the sum of the normal forces on the walls, N.
    pub fn add_forces(
        &mut self,
        bodies: &mut Bodies<V>,
        law: &Law<V>,
        pose: &Pose,
        sums: &mut Sums<V>,
        buffers: &mut Buffers,
    ) -> (f64, f64) {
        let count = self.measure(&bodies.position, pose, buffers);
        for ball in buffers.nearby[..count].chunk_by(|a, b| a.1 == b.1) {
            if ball.len() > 1 {
                self.join(ball, &mut buffers.joints);
            }
        }

        let (swept, sin, cos) = (V::all(pose.swept), V::all(pose.turn.y), V::all(pose.turn.x));
        let (mut torque, mut wall_force) = (V::zero(), V::zero());
        for packet in &mut self.packets {
            let before = packet.contacts.move_to(packet.separation, &mut sums.deepest);
            if !packet.contacts.is_active(before) {
                continue;
            }
            let Packet {
                normal: [nx, ny], moved: [dx, dy, rim], centre: [x, y], radius, columns: [.., is_wall], ..
            } = *packet;
            let slip = nx * dy - ny * dx - (rim - radius * swept);
            sums.twice_lost += packet.contacts.respond(law, before, slip);
            let (normal, tangential) = packet.contacts.forces();
            let (fx, fy) = (normal * nx + tangential * ny, normal * ny - tangential * nx);
            torque += x * fy - y * fx + radius * tangential;
            wall_force += normal * is_wall;
            let on_ball = V::transpose([cos * fx - sin * fy, sin * fx + cos * fy, tangential, tangential]);
            scatter(&mut bodies.force, packet.slots, on_ball);
        }
        (torque.sum(), wall_force.sum())
    }

    /// Updates the geometry, and puts the links that are nearby at the start of `nearby`. Returns how many.
    pub fn measure(&mut self, positions: &[V], pose: &Pose, Buffers { nearby, .. }: &mut Buffers) -> usize {
        nearby.resize(4 * self.packets.len(), (0, 0));
        let constants = opaque([V::all(pose.turn.y), V::all(pose.turn.x), V::zero(), V::all(TINY_SQUARE)]);
        let (reach, mut count) = (V::all(NEARBY), 0);
        for (index, packet) in self.packets.iter_mut().enumerate() {
            packet.measure(positions, constants);
            let lanes = (reach * packet.radius - packet.separation).max(packet.contacts.compression).positive();
            for lane in 0..4 {
                nearby[count] = (4 * index + lane, packet.slots[lane]);
                count += (lanes >> lane & 1) as usize;
            }
        }
        // The spare lanes of the last packet are no links.
        count - nearby[..count].iter().rev().take_while(|(link, _)| *link >= self.len).count()
    }

    /// Joins the contacts of one ball, from its `links`.
    fn join(&mut self, links: &[(usize, u16)], joints: &mut Joints) {
        joints.surfaces.clear();
        for &(link, _) in links {
            let (packet, lane) = (&self.packets[link / 4], link % 4);
            let rest_length = packet.contacts.rest_length.get(lane);
            joints.surfaces.push(Nearby {
                link,
                normal: packet.normal(lane),
                separation: packet.separation.get(lane),
                separation_before: rest_length - packet.contacts.compression.get(lane),
                rest_length,
                memory: Some(link),
            });
        }
        joints.join();
        for surface in &joints.surfaces {
            if let Some(memory) = surface.memory {
                let Packet { contacts, rolling, .. } = self.packets[memory / 4];
                let (packet, lane) = (&mut self.packets[surface.link / 4], surface.link % 4);
                packet.take_over(lane, surface.normal, (&contacts, &rolling), memory % 4);
                packet.contacts.rest_length.set(lane, surface.rest_length);
                packet.separation.set(lane, surface.separation);
            }
        }
        // These come second, because one of them may have had a memory to hand on.
        for surface in joints.surfaces.iter().filter(|surface| surface.memory.is_none()) {
            let (packet, lane) = (&mut self.packets[surface.link / 4], surface.link % 4);
            packet.take_over(lane, surface.normal, (&packet.unloaded(), &Rolling::default()), lane);
        }
    }
}
