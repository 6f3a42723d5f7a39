//! All contacts between the balls and the container: the one interface that the solver calls.

use super::drum::{Boundary, Pose};
use super::shape::Shape;
use super::walls::{self, Walls};
use crate::physics::bodies::Bodies;
use crate::physics::contact::{Contact, Partner};
use crate::physics::grid::Grid;
use crate::physics::lanes::Lanes;
use crate::physics::law::{Contacts, Law, Sums};
use crate::physics::links::Links;
use crate::physics::scratch::Scratch;

/// What the container does to the balls at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reaction {
    /// About the drum's centre, N m.
    pub torque: f64,
    /// The sum of the normal forces on the drum's wall, N.
    pub wall_force: f64,
}

/// The balls that are near the container, with the memory of those that touch it.
#[derive(Clone)]
pub struct BoundaryContacts<V: Lanes> {
    shape: Shape,
    walls: Vec<Walls<V>>,
    spare: Scratch<Vec<Walls<V>>>,
}

impl<V: Lanes> BoundaryContacts<V> {
    /// Empty lists.
    pub fn new(boundary: &Boundary) -> Self {
        Self { shape: boundary.shape().clone(), walls: Vec::new(), spare: Scratch::default() }
    }

    /// Lists every gap under `skin`, m. `grid` has just sorted `bodies`, and tells where each old slot
    /// went. Every loaded contact keeps its memory. `links` is working space.
    pub fn rebuild(&mut self, bodies: &Bodies<V>, grid: &Grid, pose: &Pose, skin: f64, links: &mut Links) {
        let new = &mut self.spare.0;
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

    /// Adds the container's forces on the balls, at the end of a step that brought it to `pose`.
    #[inline(always)]
    pub fn add_forces(&mut self, bodies: &mut Bodies<V>, law: &Law<V>, pose: &Pose, sums: &mut Sums<V>) -> Reaction {
        let (torque, wall_force) = walls::add_forces(&mut self.walls, bodies, law, self.shape.apothem(), pose, sums);
        Reaction { torque, wall_force }
    }

    /// The state of every listed contact.
    pub fn states(&self) -> impl Iterator<Item = &Contacts<V>> {
        self.walls.iter().map(|walls| &walls.contacts)
    }

    /// The same, to change.
    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut Contacts<V>> {
        self.walls.iter_mut().map(|walls| &mut walls.contacts)
    }

    /// Visits the loaded contacts.
    pub fn visit(&self, bodies: &Bodies<V>, pose: &Pose, visit: &mut dyn FnMut(Contact)) {
        for walls in &self.walls {
            for lane in walls.contacts.loaded() {
                let (slot, side) = (walls.slots[lane], usize::from(walls.sides[lane]));
                visit(Contact {
                    ball: bodies.id(slot),
                    other: Partner::Wall(side),
                    normal_force: walls.contacts.force(lane),
                    point: bodies.rim_point(slot, pose.turn.rotate(self.shape.normals()[side])),
                });
            }
        }
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.walls[..])
    }
}
