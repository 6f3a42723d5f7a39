//! All contacts between the balls and the container: the one interface that the solver calls.

use super::drum::{Boundary, Pose};
use super::packets::{List, Packet};
use super::search::Search;
use super::shape::Shape;
use super::surfaces::Buffers;
use super::walls;
use crate::physics::bodies::{Bodies, gather, scatter};
use crate::physics::contact::{Contact, Partner};
use crate::physics::contacts::{Contacts, Sums};
use crate::physics::grid::Grid;
use crate::physics::lanes::Lanes;
use crate::physics::law::Law;
use crate::physics::links::Links;
use crate::physics::rolling::{Rolling, RollingLaw};
use crate::physics::scratch::Scratch;
use serde::{Deserialize, Serialize};

/// What the container does to the balls at one instant.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Reaction {
    /// Of the walls and the obstacles, about the drum's centre, N m.
    pub torque: f64,
    /// The sum of the normal forces on the drum's wall, N.
    pub wall_force: f64,
}

/// The balls that are near the container, with the memory of those that touch it. An empty polygon
/// has the cheaper geometry of `walls`, and any other drum that of `surfaces`.
#[derive(Clone, Serialize, Deserialize)]
pub struct BoundaryContacts<V: Lanes> {
    shape: Shape,
    is_empty_polygon: bool,
    list: List<V>,
    search: Search<V>,
    links: Scratch<Links>,
    buffers: Scratch<Buffers>,
}

impl<V: Lanes> BoundaryContacts<V> {
    /// Empty lists.
    pub fn new(boundary: &Boundary) -> Self {
        Self {
            shape: boundary.shape().clone(),
            is_empty_polygon: !boundary.shape().is_round() && boundary.obstacles().is_empty(),
            list: List::new(boundary),
            search: Search::new(boundary),
            links: Scratch::default(),
            buffers: Scratch::default(),
        }
    }

    /// Whether surfaces may be joined, in which case all but one must stay without a force.
    pub fn has_joints(&self) -> bool {
        !self.is_empty_polygon
    }

    /// Makes the next `rebuild` list every contact anew.
    pub fn expire(&mut self) {
        self.search.expire();
    }

    /// Takes up a `boundary` in which gates have opened. The next `rebuild` drops their contacts.
    pub fn follow_gates(&mut self, boundary: &Boundary) {
        self.search = Search::new(boundary);
    }

    /// Sees to it that no gap under `skin`, m, closes unlisted. `grid` has just sorted `bodies`, and tells
    /// where each old slot went. Every loaded contact keeps its memory. `links` is working space.
    pub fn rebuild(&mut self, bodies: &Bodies<V>, grid: &Grid, pose: &Pose, skin: f64, links: &mut Links) {
        self.list.renumber(&grid.new_slots);
        if self.is_empty_polygon {
            walls::find(grid, &self.shape, pose, skin, links);
            self.relist(links, bodies, pose);
        } else {
            // This list outlives the sorting: `follow` makes it anew when it must.
            self.search.set_wall_skin(skin);
            self.follow(0.0, bodies, pose);
        }
    }

    /// Makes the list anew, from `links`.
    fn relist(&mut self, links: &Links, bodies: &Bodies<V>, pose: &Pose) {
        self.list.begin(links, bodies);
        if self.is_empty_polygon {
            walls::measure(&mut self.list.packets, &bodies.position, self.shape.apothem(), pose);
        } else {
            self.list.measure(&bodies.position, pose, &mut self.buffers.0);
        }
        self.list.finish(links);
    }

    /// Counts a step in which no ball moved against the drum by more than `closing`, m.
    #[inline(always)]
    pub fn follow(&mut self, closing: f64, bodies: &Bodies<V>, pose: &Pose) {
        if !self.is_empty_polygon && self.search.is_due(closing, bodies, pose) {
            self.search_again(closing, bodies, pose);
        }
    }

    fn search_again(&mut self, closing: f64, bodies: &Bodies<V>, pose: &Pose) {
        let mut links = std::mem::take(&mut self.links.0);
        self.search.find(closing, bodies, pose, &mut links);
        self.relist(&links, bodies, pose);
        self.links.0 = links;
    }

    /// Adds the container's forces on the balls, at the end of a step that brought it to `pose`.
    #[inline(always)]
    pub fn add_forces(&mut self, bodies: &mut Bodies<V>, law: &Law<V>, pose: &Pose, sums: &mut Sums<V>) -> Reaction {
        let (torque, wall_force) = if self.is_empty_polygon {
            walls::add_forces(&mut self.list.packets, bodies, law, self.shape.apothem(), pose, sums)
        } else {
            self.list.add_forces(bodies, law, pose, sums, &mut self.buffers.0)
        };
        Reaction { torque, wall_force }
    }

    /// Adds the torques of rolling friction, once the forces are known. Returns their sum, N m.
    pub fn resist_rolling(
        &mut self,
        bodies: &mut Bodies<V>,
        law: &RollingLaw<V>,
        pose: &Pose,
        twice_lost: &mut V,
    ) -> f64 {
        let (swept, mut torque) = (V::all(pose.swept), V::zero());
        for packet in self.list.packets.iter_mut().filter(|packet| !packet.rolling.is_idle(&packet.contacts)) {
            let [_, _, rim, radius] = V::transpose(gather(&bodies.position, packet.slots));
            let at_the_rim = -packet.rolling.respond(law, &packet.contacts, rim - radius * swept, twice_lost);
            torque += radius * at_the_rim;
            scatter(&mut bodies.force, packet.slots, V::transpose([V::zero(), V::zero(), at_the_rim, at_the_rim]));
        }
        torque.sum()
    }

    /// The memory of every listed contact's rolling, in the order of `states`.
    pub fn rolling(&self) -> impl Iterator<Item = &Rolling<V>> {
        self.list.packets.iter().map(|packet| &packet.rolling)
    }

    /// The same, to change.
    pub fn rolling_mut(&mut self) -> impl Iterator<Item = &mut Rolling<V>> {
        self.list.packets.iter_mut().map(|packet| &mut packet.rolling)
    }

    /// The state of every listed contact.
    pub fn states(&self) -> impl Iterator<Item = &Contacts<V>> {
        self.list.packets.iter().map(|packet| &packet.contacts)
    }

    /// The same, to change.
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut Contacts<V>> {
        self.list.packets.iter_mut().map(|packet| &mut packet.contacts)
    }

    /// Visits the contacts that [`Contacts::selected`] picks with `most_steps`.
    pub fn visit(
        &self,
        bodies: &Bodies<V>,
        law: &Law<V>,
        pose: &Pose,
        most_steps: Option<f64>,
        visit: &mut dyn FnMut(Contact),
    ) {
        for packet in &self.list.packets {
            for lane in packet.contacts.selected(most_steps) {
                visit(self.contact(packet, lane, bodies, law, pose));
            }
        }
    }

    /// The contact in a lane, as seen from outside. Like that of a pair, it is kept out of the search.
    #[inline(never)]
    fn contact(&self, packet: &Packet<V>, lane: usize, bodies: &Bodies<V>, law: &Law<V>, pose: &Pose) -> Contact {
        let (slot, surface) = (packet.slots[lane], usize::from(packet.surfaces[lane]));
        let obstacle = surface.checked_sub(self.shape.wall_count());
        // The two geometries count the slip in opposite directions.
        let normal = pose.turn.rotate(packet.normal(lane));
        let tangent = if self.is_empty_polygon { normal.perp() } else { -normal.perp() };
        Contact {
            ball: bodies.id(slot),
            other: obstacle.map_or(Partner::Wall(surface), Partner::Obstacle),
            normal_force: packet.contacts.force(lane),
            point: bodies.rim_point(slot, -normal),
            normal,
            friction: packet.contacts.tangential_force(lane) * tangent,
            rolling_torque: -packet.radius.get(lane) * packet.rolling.force(&packet.contacts, lane),
            slips: packet.contacts.slips(law, lane),
        }
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.list.packets[..]) + self.search.bytes()
    }
}
