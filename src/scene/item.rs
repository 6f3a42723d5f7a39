//! The kinds of part that a scene has lists of, and how what names a part follows it to another place in its list.

use crate::layout::PartValue;
use crate::physics::{MOST_CONNECTORS, MOST_OBSTACLES};
use crate::quantities::Measurand;
use crate::settings::MOST_BALLS;

/// What a scene has lists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Item {
    Ball,
    Obstacle,
    Connector,
}

impl Item {
    /// The most that a scene may have.
    pub fn most(self) -> usize {
        [MOST_BALLS, MOST_OBSTACLES, MOST_CONNECTORS][self as usize]
    }

    /// The name of their list.
    pub fn list_name(self) -> &'static str {
        ["balls", "obstacles", "connectors"][self as usize]
    }
}

/// A value of a part, after its list has changed. `moved` says where the item at an index is now, unless it has gone.
pub fn renumbered_value(part: PartValue, moved: impl Fn(Item, usize) -> Option<usize>) -> Option<PartValue> {
    Some(match part {
        PartValue::Ball(index, value) => PartValue::Ball(moved(Item::Ball, index)?, value),
        PartValue::Obstacle(index, value) => PartValue::Obstacle(moved(Item::Obstacle, index)?, value),
        PartValue::Connector(index, value) => PartValue::Connector(moved(Item::Connector, index)?, value),
    })
}

/// Likewise for a quantity.
pub fn renumbered_measurand(measurand: Measurand, moved: impl Fn(Item, usize) -> Option<usize>) -> Option<Measurand> {
    Some(match measurand {
        Measurand::OfBall(row, Some(index)) => Measurand::OfBall(row, Some(moved(Item::Ball, index)?)),
        Measurand::OfConnector(row, index) => Measurand::OfConnector(row, moved(Item::Connector, index)?),
        Measurand::OfBall(_, None) | Measurand::OfScene(_) => measurand,
    })
}
