//! The version of the file and link formats.

use super::error::BadScene;
use crate::validation::{Range, Value};

/// The version of the scene file and link formats.
pub const FORMAT_VERSION: u32 = 1;

/// Refuses a format version, given in `field`, that this release cannot read.
pub fn check_version(field: &'static str, given: &Value) -> Result<(), BadScene> {
    match Range::whole(1.0, 1e9).read(field, given) {
        Ok(version) if version <= f64::from(FORMAT_VERSION) => Ok(()),
        Ok(version) => Err(BadScene::Newer(version)),
        Err(_) => Err(BadScene::NoVersion { field, given: given.abridged() }),
    }
}
