//! Why a scene was not opened or not written. `words` puts it into sentences.

use super::items::{BALL_FIELDS, OBSTACLE_FIELDS};
use crate::layout::BadLayout;
use crate::physics::MOST_OBSTACLES;
use crate::settings::MOST_BALLS;
use crate::validation::{BadInput, Value};

/// A fault in a scene, its file or its link.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadScene {
    /// One of its values is not allowed.
    Input(BadInput),
    /// Its balls cannot stand where they are.
    Layout(BadLayout),
    /// It is in a format version that this release does not know.
    Newer(f64),
    /// What was `given` in `field` is no format version.
    NoVersion { field: &'static str, given: Value },
    /// What was `given` as its balls or obstacles is no list of an allowed length.
    NoList { item: Item, given: Value },
    /// A value of the ball or obstacle at `index` is not allowed.
    Item { item: Item, index: usize, cause: Box<BadInput> },
    /// An address has a `name` that is not ours, but is very like the one that may be `meant`.
    NearMiss { name: String, meant: &'static str },
    /// An address's balls did not fit, for this reason, and were given a size that does.
    MadeSmaller(BadLayout),
    /// A link has no end.
    LinkCutShort,
    /// This `row` of a link's list is no ball or obstacle.
    LinkRow { item: Item, row: String },
    /// A link cannot list `count` balls or obstacles.
    TooManyForLink { item: Item, count: usize },
}

/// What a scene has lists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Item {
    Ball,
    Obstacle,
}

impl Item {
    /// The most that a scene may have.
    pub fn most(self) -> usize {
        if self == Self::Ball { MOST_BALLS } else { MOST_OBSTACLES }
    }

    /// The name of their list.
    pub fn list_name(self) -> &'static str {
        if self == Self::Ball { "balls" } else { "obstacles" }
    }

    /// The numeric fields of each.
    pub fn fields(self) -> &'static [&'static str] {
        if self == Self::Ball { &BALL_FIELDS } else { &OBSTACLE_FIELDS }
    }

    /// The items of a list that is not too long.
    pub(super) fn list(self, given: &Value) -> Result<&[Value], BadScene> {
        match given {
            Value::List(list) if list.len() <= self.most() => Ok(list),
            _ => Err(BadScene::NoList { item: self, given: given.abridged() }),
        }
    }

    pub(super) fn blame(self, index: usize, cause: BadInput) -> BadScene {
        BadScene::Item { item: self, index, cause: Box::new(cause) }
    }
}

impl From<BadInput> for BadScene {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}

impl From<BadLayout> for BadScene {
    fn from(cause: BadLayout) -> Self {
        Self::Layout(cause)
    }
}
