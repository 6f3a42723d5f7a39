//! The presets, and how an experiment is measured. Each preset is one file in `presets`, with its
//! values, its layout and what theory says of it. Its words are in the catalogue.

mod aftermath;
mod between_frames;
mod bounds;
mod caveat;
mod heap;
mod look;
mod mean;
mod meter;
mod preset;
mod presets;
mod report;
mod softness;
mod trend;
mod verdict;

pub use bounds::Bounds;
pub use caveat::Caveat;
pub use look::{Look, Paint, Plot, Topic};
pub use meter::Meter;
pub use preset::{Layout, Preset, Sweep};
pub use presets::{PRESET_NAMES, PRESETS};
pub use report::{Claim, Distribution, Guide, Reading, Report, TheoryLine, USUAL_TOLERANCE};
pub use softness::Softness;
pub use verdict::{Outcome, Verdict};
