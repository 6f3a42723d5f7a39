//! Which tab shows which section of the lab.

use super::dom;
use crate::settings::Tab::{self, *};
use web_sys::Element;

/// Each section's id, and the tabs that show it.
pub const SECTIONS: [(&str, &[Tab]); 10] = [
    ("lab-brief", &[Measure, Settings]),
    ("lab-gallery", &[Gallery]),
    ("lab-experiment", &[Experiment]),
    ("lab-graph", &[Experiment, Measure]),
    ("lab-about", &[Experiment]),
    ("lab-editor", &[Build]),
    ("lab-measure", &[Measure]),
    ("lab-settings", &[Settings]),
    ("lab-share", &[Share]),
    ("lab-export", &[Share]),
];

/// A tab that shows an element of the lab.
pub fn tab_of(element: &Element) -> Option<Tab> {
    SECTIONS.iter().find(|(id, _)| dom::element(id).contains(Some(element))).map(|(_, tabs)| tabs[0])
}
