//! The rows of a CSV of contacts: one for each two bodies that touch at an instant.

use super::cells::Cell;
use crate::physics::{Contact, Partner, World};

/// Each column's name and unit. The forces and the torque are those on `ball`.
const COLUMNS: [(&str, &str); 14] = [
    ("time", "s"),
    ("ball", ""),
    ("with", ""),
    ("other", ""),
    ("x", "m"),
    ("y", "m"),
    ("normalX", ""),
    ("normalY", ""),
    ("normalForce", "N"),
    ("tangentialForce", "N"),
    ("forceX", "N"),
    ("forceY", "N"),
    ("rollingTorque", "N m"),
    ("slips", ""),
];

/// A contact or a bond, with what the column `with` calls its other side, and that one's index.
pub struct Touching {
    with: &'static str,
    other: usize,
    contact: Contact,
}

impl Touching {
    /// All of those in a `world`, in the order of their balls.
    pub fn all_in(world: &World) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |contact: Contact, of_two_balls| {
            let (with, other) = match contact.other {
                Partner::Ball(index) => (of_two_balls, index),
                Partner::Wall(index) => ("wall", index),
                Partner::Obstacle(index) => ("obstacle", index),
            };
            all.push(Self { with, other, contact });
        };
        world.contacts(&mut |contact| add(contact, "ball"));
        world.bonds().for_each(|bond| add(bond, "bond"));
        all.sort_by_key(|it| (it.contact.ball, it.contact.other));
        all
    }

    /// Its row at a `time`, s. The tangent is the normal turned anticlockwise by a right angle.
    pub fn cells(&self, time: f64) -> impl Iterator<Item = Cell> + use<> {
        let contact @ Contact { ball, point, normal, normal_force, friction, rolling_torque, slips, .. } = self.contact;
        let (force, tangential_force) = (contact.force(), friction.dot(normal.perp()));
        let numbers =
            [point.x, point.y, normal.x, normal.y, normal_force, tangential_force, force.x, force.y, rolling_torque];
        let number = |number: f64| Cell::Number(Some(number + 0.0));
        [number(time), number((ball + 1) as f64), Cell::Text(self.with.into()), number((self.other + 1) as f64)]
            .into_iter()
            .chain(numbers.into_iter().chain([slips.into()]).map(number))
    }

    /// The columns' titles.
    pub fn titles() -> impl Iterator<Item = Cell> {
        COLUMNS.into_iter().map(|(name, unit)| Cell::title(name, unit))
    }
}
