//! The values that a setting's slider offers in a scene.

use super::changes::Setting;
use super::parts::Scene;
use crate::settings::{Key, Slider};

impl Scene {
    /// The values at the places of a setting's slider, from left to right, in the unit that the screen has it in.
    pub fn slider_stops(&self, setting: Setting) -> Vec<f64> {
        let (spec, drum_radius) = (setting.spec().on_screen(), self.settings.setup.drum_radius);
        // An experiment's own sliders keep to its theory, which is not for parts that someone has placed.
        let own = self.preset.sliders.iter().find(|(key, _)| setting == Setting::Common(*key) && !self.has_own_parts());
        let slider = match (own, setting, spec.slider) {
            (Some(&(_, slider)), ..) => Some(slider),
            // The balls' radius keeps in proportion to the drum.
            (_, Setting::Common(Key::BallRadius), Some(Slider::Geometric(from, to))) => {
                Some(Slider::Geometric(from * drum_radius, to * drum_radius))
            }
            (.., slider) => slider,
        };
        slider.zip(spec.allowed.range()).map(|(slider, range)| slider.stops(range)).unwrap_or_default()
    }
}
