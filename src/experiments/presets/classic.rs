//! The scene that the page opens on.

use crate::experiments::preset::Preset;

pub static PRESET: Preset = Preset {
    name: "classic",
    about: "Twenty balls fall into a turning drum. Friction alone makes them spin.",
    ..Preset::PLAIN
};
