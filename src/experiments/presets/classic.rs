//! The scene that the page opens on.

use crate::experiments::preset::Preset;

pub static PRESET: Preset = Preset { name: "classic", ..Preset::PLAIN };
