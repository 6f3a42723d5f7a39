//! The texts of the worksheets that come with the page.
//!
//! Their scenes hold the English, as links and files do, so one link gives each pupil their own language. As in gettext,
//! the English is the key to its translations. A text that an author has changed is their own, and stays as it is.

use super::format::Naming;
use super::message::{Argument, Message};
use super::signatures::SIGNATURES;
use std::collections::HashMap;
use std::sync::LazyLock;

static IDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let ids = SIGNATURES.iter().map(|&(id, _)| id).filter(|id| id.starts_with("sheet-"));
    ids.map(|id| (Message::unchecked(id).english(Naming::Labels), id)).collect()
});

/// A scene's title, instructions or question, as the reader is shown it.
pub fn authored(text: &str) -> Argument {
    let id = (!text.is_empty()).then(|| IDS.get(text)).flatten();
    id.map_or_else(|| text.into(), |&id| Message::unchecked(id).into())
}
