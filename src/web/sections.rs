//! Which tab shows which section of the lab.

use super::dom;
use crate::settings::Tab::{self, *};
use web_sys::Element;

/// Each section's id, and the tabs that show it.
pub const SECTIONS: [(&str, &[Tab]); 13] = [
    ("lab-brief", &[Measure]),
    ("lab-gallery", &[Gallery]),
    ("bench", &[Experiment, Measure]),
    ("lab-experiment", &[Experiment]),
    ("lab-verdict", &[Experiment]),
    ("lab-graph", &[Experiment, Measure]),
    ("try", &[Experiment]),
    ("lab-softness", &[Experiment, Measure]),
    ("lab-about", &[Experiment]),
    ("lab-editor", &[Build, Settings]),
    ("lab-settings", &[Build, Settings]),
    ("lab-measure", &[Measure]),
    ("lab-share", &[Share]),
];

/// A tab that shows an element of the lab.
pub fn tab_of(element: &Element) -> Option<Tab> {
    SECTIONS.iter().find(|(id, _)| dom::element(id).contains(Some(element))).map(|(_, tabs)| tabs[0])
}
