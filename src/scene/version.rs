//! The version of the file and link formats.

use super::error::BadScene;
use super::limits::FORMAT_VERSION;
use crate::validation::Range;
use serde_json::Value;

/// Refuses a format version, given in `field`, that this release cannot read.
pub fn check_version(field: &'static str, given: &Value) -> Result<(), BadScene> {
    match Range::whole(1.0, 1e9).read(field, given) {
        Ok(version) if version <= f64::from(FORMAT_VERSION) => Ok(()),
        Ok(version) => Err(BadScene::Newer(version)),
        Err(_) => Err(BadScene::NoVersion { field, given: given.into() }),
    }
}
