//! Quantities by their public names.

use super::table::{OF_BALL, OF_SCENE};
use crate::input::{self, BadInput, Subject};
use crate::text;

/// Refuses a list, with commas between, that names something which is no quantity.
pub fn check_names(list: &str) -> Result<(), BadInput> {
    let known: Vec<_> = OF_SCENE.iter().map(|row| row.name).chain(OF_BALL.iter().map(|row| row.name)).collect();
    let unknown = input::items(list).find(|name| !known.iter().any(|known| text::same_name(known, name)));
    unknown
        .map_or(Ok(()), |name| Err(BadInput::UnknownField { subject: Subject::Quantities, name: name.into(), known }))
}
