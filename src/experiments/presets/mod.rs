//! The list of presets. A new one is a file here that defines `PRESET`, and a line below.

mod funnel;

use super::preset::Preset;

macro_rules! presets {
    ($(mod $file:ident;)*) => {
        $(mod $file;)*

        /// The presets, in the order in which they are offered. The first is the default.
        pub static PRESETS: &[&Preset] = &[$(&$file::PRESET),*];

        /// Their names.
        pub static PRESET_NAMES: &[&str] = &[$($file::PRESET.name),*];
    };
}

presets! {
    mod classic;
    mod lively;
    mod marbles;
    mod drop;
    mod projectile;
    mod collide;
    mod cradle;
    mod ballistic;
    mod roll;
    mod block;
    mod atwood;
    mod orbit;
    mod pendulum;
    mod spring;
    mod resonance;
    mod chaos;
    mod gas;
    mod pressure;
    mod centrifuge;
    mod sand;
    mod sort;
    mod hourglass;
    mod collapse;
    mod mill;
    mod galton;
}
