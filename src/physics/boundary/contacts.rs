//! All contacts between the balls and the container: the one interface that the solver calls.

use super::drum::{Boundary, Pose};
use super::search::Search;
use super::shape::Shape;
use super::surfaces::{self, Surfaces};
use super::walls::{self, Walls};
use crate::physics::bodies::Bodies;
use crate::physics::contact::{Contact, Partner};
use crate::physics::grid::Grid;
use crate::physics::lanes::Lanes;
use crate::physics::law::{Contacts, Law, Sums};
use crate::physics::links::Links;
use crate::physics::scratch::Scratch;
use glam::DVec2;

/// What the container does to the balls at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reaction {
    /// Of the walls and the obstacles, about the drum's centre, N m.
    pub torque: f64,
    /// The sum of the normal forces on the drum's wall, N.
    pub wall_force: f64,
}

/// The balls that are near the container, with the memory of those that touch it. An empty polygon
/// has a list of `walls`, whose geometry is the cheaper. Any other drum has a list of `surfaces`.
#[derive(Clone)]
pub struct BoundaryContacts<V: Lanes> {
    shape: Shape,
    is_empty_polygon: bool,
    walls: Vec<Walls<V>>,
    surfaces: Surfaces<V>,
    search: Search<V>,
    spare_walls: Scratch<Vec<Walls<V>>>,
    links: Scratch<Links>,
    buffers: Scratch<surfaces::Buffers<V>>,
}

impl<V: Lanes> BoundaryContacts<V> {
    /// Empty lists.
    pub fn new(boundary: &Boundary) -> Self {
        Self {
            shape: boundary.shape().clone(),
            is_empty_polygon: !boundary.shape().is_round() && boundary.obstacles().is_empty(),
            walls: Vec::new(),
            surfaces: Surfaces::new(boundary),
            search: Search::new(boundary),
            spare_walls: Scratch::default(),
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

    /// Sees to it that no gap under `skin`, m, closes unlisted. `grid` has just sorted `bodies`, and tells
    /// where each old slot went. Every loaded contact keeps its memory. `links` is working space.
    pub fn rebuild(&mut self, bodies: &Bodies<V>, grid: &Grid, pose: &Pose, skin: f64, links: &mut Links) {
        if !self.is_empty_polygon {
            // This list outlives the sorting: `follow` makes it anew when it must.
            self.surfaces.renumber(&grid.new_slots);
            self.search.set_wall_skin(skin);
            return self.follow(0.0, bodies, pose);
        }
        let new = &mut self.spare_walls.0;
        walls::find(grid, &self.shape, pose, skin, links);
        walls::list(links, bodies, &self.shape, pose, new);
        for old in &self.walls {
            for lane in old.contacts.loaded() {
                if let Some(at) = links.find(grid.new_slots[usize::from(old.slots[lane])], old.sides[lane]) {
                    new[at / 4].contacts.inherit(at % 4, &old.contacts, lane);
                }
            }
        }
        std::mem::swap(&mut self.walls, new);
    }

    /// Counts a step in which no ball moved against the drum by more than `closing`, m.
    #[inline(always)]
    pub fn follow(&mut self, closing: f64, bodies: &Bodies<V>, pose: &Pose) {
        if !self.is_empty_polygon && self.search.is_due(closing, bodies, pose) {
            self.search.find(closing, bodies, pose, &mut self.links.0);
            self.surfaces.list(&self.links.0, bodies, pose, &mut self.buffers.0);
        }
    }

    /// Adds the container's forces on the balls, at the end of a step that brought it to `pose`.
    #[inline(always)]
    pub fn add_forces(&mut self, bodies: &mut Bodies<V>, law: &Law<V>, pose: &Pose, sums: &mut Sums<V>) -> Reaction {
        let (torque, wall_force) = if self.is_empty_polygon {
            walls::add_forces(&mut self.walls, bodies, law, self.shape.apothem(), pose, sums)
        } else {
            self.surfaces.add_forces(bodies, law, pose, sums, &mut self.buffers.0)
        };
        Reaction { torque, wall_force }
    }

    /// The state of every listed contact.
    pub fn states(&self) -> impl Iterator<Item = &Contacts<V>> {
        let of_walls = self.walls.iter().map(|walls| &walls.contacts);
        of_walls.chain(self.surfaces.packets.iter().map(|packet| &packet.contacts))
    }

    /// The same, to change.
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut Contacts<V>> {
        let of_walls = self.walls.iter_mut().map(|walls| &mut walls.contacts);
        of_walls.chain(self.surfaces.packets.iter_mut().map(|packet| &mut packet.contacts))
    }

    /// Visits the contacts that [`Contacts::selected`] picks with `most_steps`.
    pub fn visit(&self, bodies: &Bodies<V>, pose: &Pose, most_steps: Option<f64>, visit: &mut dyn FnMut(Contact)) {
        let shape = &self.shape;
        let mut report = |slot: u16, surface: u16, towards: DVec2, normal_force: f64| {
            let surface = usize::from(surface);
            let other = surface.checked_sub(shape.wall_count()).map_or(Partner::Wall(surface), Partner::Obstacle);
            let point = bodies.rim_point(slot, pose.turn.rotate(towards));
            visit(Contact { ball: bodies.id(slot), other, normal_force, point });
        };
        for walls in &self.walls {
            for lane in walls.contacts.selected(most_steps) {
                let side = walls.sides[lane];
                report(walls.slots[lane], side, shape.normals()[usize::from(side)], walls.contacts.force(lane));
            }
        }
        for packet in &self.surfaces.packets {
            for lane in packet.contacts.selected(most_steps) {
                report(packet.slots[lane], packet.surfaces[lane], -packet.normal(lane), packet.contacts.force(lane));
            }
        }
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.walls[..]) + size_of_val(&self.surfaces.packets[..]) + self.search.bytes()
    }
}
