//! The scene that the page opens on.

use crate::experiments::look::Look;
use crate::experiments::preset::Preset;

pub static PRESET: Preset =
    Preset { name: "classic", look: Look { graph: |_| "work,lost,total".into(), ..Look::PLAIN }, ..Preset::PLAIN };
