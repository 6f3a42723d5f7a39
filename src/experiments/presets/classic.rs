//! The scene that the page opens on.

use crate::experiments::preset::Preset;

pub static PRESET: Preset = Preset {
    name: "classic",
    title: "Twenty balls",
    question: "Where does the drum’s work go?",
    about: "Twenty balls fall into a turning drum. Friction alone makes them spin.",
    ..Preset::PLAIN
};
