//! Why a scene was not opened or not written.

use super::connector_data::CONNECTOR_CELLS;
use super::input::{Input, InputValues};
use super::item::Item;
use super::items::{BALL_FIELDS, OBSTACLE_FIELDS};
use super::limits::{FORMAT_VERSION, MOST_FILE_BYTES, MOST_LISTED, MOST_TRIED_ALONE, MOST_UNUSED_NAMES};
use super::worksheet::BadWorksheet;
use crate::catalogue::{Argument, Message};
use crate::layout::BadLayout;
use crate::msg;
use crate::notation::exact;
use crate::physics::SPEED_LIMIT_IN_RADII;
use crate::settings::Key;
use crate::validation::{BadInput, FieldName, Given, Scalar};
use serde_json::Value;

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
    NoVersion { field: &'static str, given: Given },
    /// What was `given` as its parts of one kind is no list of an allowed length.
    NoList { item: Item, given: Given },
    /// A value of the part at `index` is not allowed.
    Item { item: Item, index: usize, cause: Box<BadInput> },
    /// An address has a `name` that is not ours, but is very like the one that may be `meant`.
    NearMiss { name: String, meant: &'static str },
    /// An address's balls did not fit, for this reason, and were given a size that does.
    MadeSmaller(BadLayout),
    /// It has no such part at this index.
    NoSuchPart(Item, usize),
    /// The connector at this index has no stiffness or damping.
    NoSpring(usize),
    /// Varying this input would put other balls in place of its own.
    WouldReplaceBalls(Input),
    /// With these values of some inputs, it has this fault.
    CannotStartAt(InputValues, Box<Self>),
    /// Its worksheet is faulty.
    Worksheet(BadWorksheet),
    /// A link has no end.
    LinkCutShort,
    /// A link has more bytes than a scene file may.
    LinkTooLong,
    /// Too many of a link's names are not ours, or have values that are refused.
    TooManyUnusedNames,
    /// A link's values of single parts have this fault, and are too many to be tried one by one.
    NoPartValues(Box<Self>),
    /// This `row` of a link's list is no such part.
    LinkRow { item: Item, row: String },
    /// A link cannot list `count` such parts.
    TooManyForLink { item: Item, count: usize },
}

impl BadScene {
    /// Why it was not opened or not written.
    pub fn message(&self) -> Message {
        let version = FORMAT_VERSION as usize;
        match self {
            Self::Input(cause) => cause.message(),
            Self::Layout(cause) => cause.message(),
            Self::Newer(given) => msg!("scene-newer", given = exact(*given), version = version),
            Self::NoVersion { field, given } => msg!("no-version", field = *field, version = version, given = given),
            Self::NoList { item, given } => msg!("no-list", list = item.list_name(), most = item.most(), given = given),
            Self::Item { item, index, cause } => {
                let reason = Message::sentences([cause.message()].into_iter().chain(reason_for_the_range(cause)));
                match item {
                    Item::Ball => msg!("bad-ball", number = index + 1, reason = reason),
                    Item::Obstacle => msg!("bad-obstacle", number = index + 1, reason = reason),
                    Item::Connector => msg!("bad-connector", number = index + 1, reason = reason),
                }
            }
            Self::NearMiss { name, meant } => msg!("near-miss", name = Argument::Typed(name.clone()), meant = *meant),
            Self::MadeSmaller(cause) => msg!("balls-made-smaller", reason = cause.message()),
            Self::NoSuchPart(Item::Ball, index) => msg!("no-such-ball", number = index + 1),
            Self::NoSuchPart(Item::Obstacle, index) => msg!("no-such-obstacle", number = index + 1),
            Self::NoSuchPart(Item::Connector, index) => msg!("no-such-connector", number = index + 1),
            Self::NoSpring(index) => msg!("no-spring", number = index + 1),
            Self::WouldReplaceBalls(input) => msg!("would-replace-balls", input = *input),
            Self::CannotStartAt(values, cause) => {
                let value = |(input, value): &(Input, Scalar)| {
                    msg!(
                        "input-at",
                        input = *input,
                        value = Argument::renamed(input.to_screen(value.clone()), value.clone())
                    )
                };
                msg!("cannot-start-at", values = Argument::list(values.iter().map(value)), reason = cause.message())
            }
            Self::Worksheet(cause) => cause.message(),
            Self::LinkCutShort => msg!("link-cut-short"),
            Self::LinkTooLong => msg!("address-too-long", most = exact(MOST_FILE_BYTES / 1e6)),
            Self::TooManyUnusedNames => msg!("address-too-many-unused", most = Argument::count(MOST_UNUSED_NAMES)),
            Self::NoPartValues(cause) => {
                msg!("address-no-part-values", reason = cause.message(), most = MOST_TRIED_ALONE)
            }
            Self::LinkRow { item, row } => msg!(
                "link-row",
                list = item.list_name(),
                fields = item.fields().join(","),
                row = Argument::Typed(row.clone()),
            ),
            Self::TooManyForLink { item, count } => {
                msg!(
                    "too-many-for-a-link",
                    most = MOST_LISTED,
                    list = item.list_name(),
                    count = Argument::count(*count)
                )
            }
        }
    }
}

/// Why a ball's or an obstacle's value has the range that it is outside, where that is not plain.
fn reason_for_the_range(cause: &BadInput) -> Option<Message> {
    let BadInput::NotAllowed { field, given, .. } = cause else { return None };
    match **field {
        _ if *given == Given::Nothing => None,
        FieldName::Public("x" | "y" | "x1" | "y1" | "x2" | "y2") => Some(msg!("range-of-a-place")),
        FieldName::Public("vx" | "vy") => {
            Some(msg!("range-of-a-velocity", radii = exact(SPEED_LIMIT_IN_RADII), drumRadius = Key::DrumRadius))
        }
        _ => None,
    }
}

impl Item {
    /// The cells that each one's row in a link must have.
    pub fn fields(self) -> &'static [&'static str] {
        [&BALL_FIELDS[..], &OBSTACLE_FIELDS[..5], &CONNECTOR_CELLS][self as usize]
    }

    /// The items of a list that is not too long.
    pub(super) fn list(self, given: &Value) -> Result<&[Value], BadScene> {
        match given {
            Value::Array(list) if list.len() <= self.most() => Ok(list),
            _ => Err(BadScene::NoList { item: self, given: given.into() }),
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

impl From<BadWorksheet> for BadScene {
    fn from(cause: BadWorksheet) -> Self {
        Self::Worksheet(cause)
    }
}

impl From<BadLayout> for BadScene {
    fn from(cause: BadLayout) -> Self {
        Self::Layout(cause)
    }
}
