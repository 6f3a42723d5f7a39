//! The list of balls that are near a surface, four to a packet.

use super::drum::Boundary;
use crate::physics::bodies::Bodies;
use crate::physics::contacts::Contacts;
use crate::physics::lanes::{Lanes, length};
use crate::physics::links::Links;
use crate::physics::rolling::Rolling;
use crate::physics::scratch::Scratch;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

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
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Packet<V> {
    pub slots: [u16; 4],
    pub surfaces: [u16; 4],
    /// The surfaces' rows, transposed.
    pub columns: [V; 8],
    pub radius: V,
    pub centre: [V; 2],
    /// How far the centre moved and the rim turned in the last step, m.
    pub moved: [V; 3],
    /// In an empty polygon, in place of the last two: how far along its side the centre is, m.
    pub along: V,
    /// The unit vector from the surface to the centre, and their distance, m.
    pub normal: [V; 2],
    pub separation: V,
    pub contacts: Contacts<V>,
    pub rolling: Rolling<V>,
}

impl<V: Lanes> Packet<V> {
    /// The unit vector from the surface to the ball in one lane.
    pub fn normal(&self, lane: usize) -> DVec2 {
        DVec2::new(self.normal[0].get(lane), self.normal[1].get(lane))
    }

    /// Gives one lane a `normal`, and the memory of a lane of some `contacts` and their `rolling`.
    pub fn take_over(
        &mut self,
        lane: usize,
        normal: DVec2,
        (contacts, rolling): (&Contacts<V>, &Rolling<V>),
        from_lane: usize,
    ) {
        self.contacts.inherit(lane, contacts, from_lane);
        self.rolling.inherit(lane, rolling, from_lane);
        self.normal[0].set(lane, normal.x);
        self.normal[1].set(lane, normal.y);
    }

    /// These contacts as if they began at their present separation.
    pub fn unloaded(&self) -> Contacts<V> {
        Contacts::unloaded(self.radius, self.separation, self.contacts.mass, self.radius)
    }
}

/// The list. Each ball's links are next to each other.
#[derive(Clone, Serialize, Deserialize)]
pub struct List<V: Lanes> {
    rows: Arc<Vec<Row>>,
    pub packets: Vec<Packet<V>>,
    /// How many lanes of the packets are in use.
    pub len: usize,
    /// The packets of the list before.
    old: Scratch<Vec<Packet<V>>>,
}

impl<V: Lanes> List<V> {
    /// An empty list.
    pub fn new(boundary: &Boundary) -> Self {
        Self { rows: Arc::new(rows(boundary)), packets: Vec::new(), len: 0, old: Scratch::default() }
    }

    /// Follows the balls to their `new_slots`.
    pub fn renumber(&mut self, new_slots: &[u16]) {
        for packet in &mut self.packets {
            packet.slots.iter_mut().for_each(|slot| *slot = new_slots[usize::from(*slot)]);
        }
    }

    /// Begins a list of `links`. Its packets must then be measured, and the list finished.
    pub fn begin(&mut self, links: &Links, bodies: &Bodies<V>) {
        std::mem::swap(&mut self.packets, &mut self.old.0);
        let (slots, surfaces) = links.packets();
        if 2 * self.packets.capacity() < 3 * slots.len() {
            self.packets.reserve(2 * slots.len());
        }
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
    }

    /// Starts the contacts of a new list. Each that was loaded in the list before keeps its memory.
    pub fn finish(&mut self, links: &Links) {
        self.packets
            .iter_mut()
            .for_each(|packet| (packet.contacts, packet.rolling) = (packet.unloaded(), Rolling::default()));
        if let Some(last) = self.packets.last_mut() {
            last.contacts.disable_padding(self.len);
        }
        for old in &self.old.0 {
            for lane in old.contacts.loaded() {
                if let Some(at) = links.find(old.slots[lane], old.surfaces[lane]) {
                    self.packets[at / 4].take_over(at % 4, old.normal(lane), (&old.contacts, &old.rolling), lane);
                }
            }
        }
    }
}
