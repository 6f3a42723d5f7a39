//! What the browser keeps of the reader's work, if it will at all. A sandbox denies both its stores, and each holds about
//! 5 MB. A scene and its view are kept as the text of a link, which every later release can open.

pub mod language;
pub mod recent;
pub mod records;
pub mod tab;
