//! Ball against obstacle or curved wall: the geometry that feeds the force law, four contacts at a time.
//!
//! Every surface is a distance from a segment. A drum with obstacles has its walls in the same list,
//! so that a ball can pass from a wall to a bar as it does from bar to bar. Balls are measured in the
//! drum's frame, which brings the surface's motion into both the damping and the slip.

use super::drum::{Boundary, Pose};
use super::joints::{Joints, Nearby};
use crate::physics::bodies::{Bodies, gather, scatter};
use crate::physics::lanes::{Lanes, length, pinned};
use crate::physics::law::{Contacts, Law, Sums};
use crate::physics::links::Links;
use glam::DVec2;
use std::sync::Arc;

/// A surface within this many radii of a ball's centre may be part of a joint. It is more than one
/// because a spring that was softened under load reaches beyond the rim.
const NEARBY: f64 = 1.25;

/// A squared length that only keeps 0 / 0 away, m².
const TINY_SQUARE: f64 = 1e-30;

/// A surface: its segment's start (x, y), direction (x, y) and length; its radius; its facing, ±1; and 1 if
/// it is a wall. A point at a distance d from the segment is facing × d - radius from the surface, so a
/// round drum is a peg turned inside out.
type Row = [f64; 8];

/// The walls, and then the obstacles.
fn rows(boundary: &Boundary) -> Vec<Row> {
    let (shape, mut rows) = (boundary.shape(), Vec::new());
    let radius = shape.radius();
    if shape.is_round() {
        rows.push([0.0, 0.0, 0.0, 0.0, 0.0, -radius, -1.0, 1.0]);
    }
    for normal in shape.normals() {
        // A side runs on past its corners, so that no ball meets its ends.
        let (start, direction) = (shape.apothem() * *normal - radius * normal.perp(), normal.perp());
        rows.push([start.x, start.y, direction.x, direction.y, 2.0 * radius, 0.0, 1.0, 1.0]);
    }
    for obstacle in boundary.obstacles() {
        let (start, span) = (obstacle.from, length(obstacle.to - obstacle.from));
        let direction = if span > 0.0 { (obstacle.to - start) / span } else { DVec2::ZERO };
        rows.push([start.x, start.y, direction.x, direction.y, span, obstacle.radius, 1.0, 0.0]);
    }
    rows
}

/// Four balls, each near one surface. All vectors are in the unturned drum.
#[derive(Clone, Copy, Default)]
pub struct Packet<V> {
    pub slots: [u16; 4],
    pub surfaces: [u16; 4],
    /// The surfaces' rows, transposed.
    columns: [V; 8],
    radius: V,
    centre: [V; 2],
    /// How far the centre moved and the rim turned in the last step, m.
    moved: [V; 3],
    /// The unit vector from the surface to the centre, and their distance, m.
    normal: [V; 2],
    separation: V,
    pub contacts: Contacts<V>,
}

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
            facing = turned_over(facing, crossed);
        }
        let distance = (dx * dx + dy * dy + tiny).sqrt();
        let scale = facing / distance;
        (self.normal, self.separation) = ([dx * scale, dy * scale], facing * distance - thickness);
        (self.moved, self.centre, self.radius) = ([x - self.centre[0], y - self.centre[1], rim], [x, y], radius);
    }

    /// The unit vector from the surface to the ball in one lane.
    #[inline(never)]
    pub fn normal(&self, lane: usize) -> DVec2 {
        DVec2::new(self.normal[0].get(lane), self.normal[1].get(lane))
    }

    /// Gives one lane a `normal`, and the memory of a lane of `contacts`.
    #[inline(never)]
    fn take_over(&mut self, lane: usize, normal: DVec2, contacts: &Contacts<V>, from_lane: usize) {
        self.contacts.inherit(lane, contacts, from_lane);
        self.normal[0].set(lane, normal.x);
        self.normal[1].set(lane, normal.y);
    }

    /// These contacts as if they began at their present separation.
    #[inline(never)]
    fn unloaded(&self) -> Contacts<V> {
        Contacts::unloaded(self.radius, self.separation, self.contacts.mass, self.radius)
    }
}

#[cold]
fn turned_over<V: Lanes>(mut facing: V, lanes: u32) -> V {
    (0..4).filter(|lane| lanes >> lane & 1 == 1).for_each(|lane| facing.set(lane, -1.0));
    facing
}

/// Working space for [`Surfaces`].
#[derive(Default)]
pub struct Buffers<V> {
    packets: Vec<Packet<V>>,
    /// The links whose surface is nearby, in order, each with its slot.
    nearby: Vec<(usize, u16)>,
    joints: Joints,
}

/// The list of balls that are near a surface. Each ball's links are next to each other.
#[derive(Clone)]
pub struct Surfaces<V> {
    rows: Arc<Vec<Row>>,
    pub packets: Vec<Packet<V>>,
    /// How many lanes of the packets are in use.
    len: usize,
}

impl<V: Lanes> Surfaces<V> {
    /// An empty list.
    pub fn new(boundary: &Boundary) -> Self {
        Self { rows: Arc::new(rows(boundary)), packets: Vec::new(), len: 0 }
    }

    /// Follows the balls to their `new_slots`.
    pub fn renumber(&mut self, new_slots: &[u16]) {
        for packet in &mut self.packets {
            packet.slots.iter_mut().for_each(|slot| *slot = new_slots[usize::from(*slot)]);
        }
    }

    /// Lists `links`. Each loaded contact keeps its memory.
    #[inline(never)]
    pub fn list(&mut self, links: &Links, bodies: &Bodies<V>, pose: &Pose, buffers: &mut Buffers<V>) {
        std::mem::swap(&mut self.packets, &mut buffers.packets);
        let (slots, surfaces) = links.packets();
        self.packets.resize(slots.len(), Packet::default());
        self.len = links.len();
        for (index, packet) in self.packets.iter_mut().enumerate() {
            (packet.slots, packet.surfaces, packet.normal) = (slots[index], surfaces[index], [V::zero(); 2]);
            for lane in 0..4 {
                let row = &self.rows[usize::from(packet.surfaces[lane])];
                packet.columns.iter_mut().zip(row).for_each(|(column, &value)| column.set(lane, value));
                packet.contacts.mass.set(lane, 1.0 / bodies.motion[usize::from(packet.slots[lane])].response.get(0));
            }
        }
        self.measure(&bodies.position, pose, &mut buffers.nearby);
        self.packets.iter_mut().for_each(|packet| packet.contacts = packet.unloaded());
        if let Some(last) = self.packets.last_mut() {
            last.contacts.disable_padding(links.len());
        }
        for old in &buffers.packets {
            for lane in old.contacts.loaded() {
                if let Some(at) = links.find(old.slots[lane], old.surfaces[lane]) {
                    self.packets[at / 4].take_over(at % 4, old.normal(lane), &old.contacts, lane);
                }
            }
        }
    }

    /// Adds the surfaces' forces, at the end of a step that brought the drum to `pose`.
    /// Returns their torque on the balls, N m, and the sum of the normal forces on the walls, N.
    #[inline(never)]
    pub fn add_forces(
        &mut self,
        bodies: &mut Bodies<V>,
        law: &Law<V>,
        pose: &Pose,
        sums: &mut Sums<V>,
        buffers: &mut Buffers<V>,
    ) -> (f64, f64) {
        let count = self.measure(&bodies.position, pose, &mut buffers.nearby);
        for ball in buffers.nearby[..count].chunk_by(|a, b| a.1 == b.1) {
            if ball.len() > 1 {
                self.join(ball, &mut buffers.joints);
            }
        }

        let (swept, sin, cos) = (V::all(pose.swept), V::all(pose.turn.y), V::all(pose.turn.x));
        let (mut torque, mut wall_force) = (V::zero(), V::zero());
        for packet in &mut self.packets {
            let (before, is_in_play) = packet.contacts.move_to(packet.separation);
            if !is_in_play {
                continue;
            }
            let Packet {
                normal: [nx, ny], moved: [dx, dy, rim], centre: [x, y], radius, columns: [.., is_wall], ..
            } = *packet;
            let slip = nx * dy - ny * dx - (rim - radius * swept);
            let (normal, tangential) = packet.contacts.respond(law, before, slip, sums);
            let (fx, fy) = (normal * nx + tangential * ny, normal * ny - tangential * nx);
            torque += x * fy - y * fx + radius * tangential;
            wall_force += normal * is_wall;
            let on_ball = V::transpose([cos * fx - sin * fy, sin * fx + cos * fy, tangential, tangential]);
            scatter(&mut bodies.force, packet.slots, on_ball);
        }
        (torque.sum(), wall_force.sum())
    }

    /// Updates the geometry, and puts the links that are nearby at the start of `nearby`. Returns how many.
    #[inline(never)]
    fn measure(&mut self, positions: &[V], pose: &Pose, nearby: &mut Vec<(usize, u16)>) -> usize {
        nearby.resize(4 * self.packets.len(), (0, 0));
        let constants = pinned([V::all(pose.turn.y), V::all(pose.turn.x), V::zero(), V::all(TINY_SQUARE)]);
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
    #[inline(never)]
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
                let old = self.packets[memory / 4].contacts;
                let (packet, lane) = (&mut self.packets[surface.link / 4], surface.link % 4);
                packet.take_over(lane, surface.normal, &old, memory % 4);
                packet.contacts.rest_length.set(lane, surface.rest_length);
                packet.separation.set(lane, surface.separation);
            }
        }
        // These come second, because one of them may have had a memory to hand on.
        for surface in joints.surfaces.iter().filter(|surface| surface.memory.is_none()) {
            let (packet, lane) = (&mut self.packets[surface.link / 4], surface.link % 4);
            packet.take_over(lane, surface.normal, &packet.unloaded(), lane);
        }
    }
}
