//! A change to a scene's parts, and what becomes of the parts that it leaves in place.

use super::item::Item;
use super::parts::Scene;

/// The same piece of work, changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The scene after the change.
    pub scene: Scene,
    /// How its parts have moved in their lists, one move after another.
    pub renumberings: Vec<Renumbering>,
}

impl From<Scene> for Edit {
    /// An edit after which every part has the number that it had.
    fn from(scene: Scene) -> Self {
        Self { scene, renumberings: Vec::new() }
    }
}

/// Parts are known by their places in a list. This says where each has gone, so that whatever
/// refers to one can go on doing so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum Renumbering {
    /// In the list of an `item`, so many were `removed` at the index `at`, and so many `added` there.
    Splice { item: Item, at: usize, removed: usize, added: usize },
    /// The parts are those of another scene.
    Replaced,
}

impl Renumbering {
    /// Where the part at `index` is now, unless it has gone.
    pub fn index_of(self, of: Item, index: usize) -> Option<usize> {
        match self {
            Self::Splice { item, at, .. } if item != of || index < at => Some(index),
            Self::Splice { at, removed, added, .. } => (index >= at + removed).then(|| index + added - removed),
            Self::Replaced => None,
        }
    }

    /// The one that takes this back.
    pub fn inverse(self) -> Self {
        match self {
            Self::Splice { item, at, removed, added } => Self::Splice { item, at, removed: added, added: removed },
            Self::Replaced => Self::Replaced,
        }
    }
}
