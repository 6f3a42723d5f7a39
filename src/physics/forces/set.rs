//! At most one force of each kind.

use super::applied::Applied;
use super::attraction::Attraction;
use super::force::Force;
use super::hand::Hand;
use super::springs::Springs;
use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::any::{Any, type_name};
use std::collections::BTreeMap;

/// They are kept by the name of their type, so that the order of a sum does not depend on which was set first.
#[derive(Clone, Default)]
pub struct ForceSet(BTreeMap<&'static str, Box<dyn Force>>);

impl ForceSet {
    pub fn get<F: Force>(&self) -> Option<&F> {
        let force: &dyn Any = self.0.get(type_name::<F>())?.as_ref();
        force.downcast_ref()
    }

    /// Replaces or removes the force of one kind.
    pub fn set<F: Force>(&mut self, force: Option<F>) {
        match force {
            Some(force) => self.0.insert(type_name::<F>(), Box::new(force)),
            None => self.0.remove(type_name::<F>()),
        };
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn Force> {
        self.0.values().map(Box::as_ref)
    }
}

/// The kinds of force that can be serialised.
#[derive(Serialize, Deserialize)]
enum Known {
    Applied(Applied),
    Attraction(Attraction),
    Hand(Hand),
    Springs(Springs),
}

impl Known {
    fn of(force: &dyn Any) -> Option<Self> {
        None.or_else(|| force.downcast_ref().cloned().map(Self::Applied))
            .or_else(|| force.downcast_ref().copied().map(Self::Attraction))
            .or_else(|| force.downcast_ref().copied().map(Self::Hand))
            .or_else(|| force.downcast_ref().cloned().map(Self::Springs))
    }
}

impl Serialize for ForceSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known: Option<Vec<_>> = self.iter().map(|force| Known::of(force)).collect();
        known.ok_or_else(|| S::Error::custom("a force of an unknown kind"))?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ForceSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::default();
        for known in Vec::deserialize(deserializer)? {
            match known {
                Known::Applied(force) => set.set(Some(force)),
                Known::Attraction(force) => set.set(Some(force)),
                Known::Hand(force) => set.set(Some(force)),
                Known::Springs(force) => set.set(Some(force)),
            }
        }
        Ok(set)
    }
}
