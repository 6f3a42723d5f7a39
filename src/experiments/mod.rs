//! The presets, and how an experiment is measured. Each preset is one file in `presets`, with its
//! values, its layout and what theory says of it. Its words are in the catalogue.

mod caveat;
mod mean;
mod meter;
mod preset;
mod presets;
mod report;

pub use caveat::Caveat;
pub use meter::Meter;
pub use preset::{Layout, Look, Paint, Preset, Sweep};
pub use presets::{PRESET_NAMES, PRESETS};
pub use report::{Claim, Distribution, Guide, Reading, Report};
