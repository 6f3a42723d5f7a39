//! The values that a setting's slider offers in a scene.

use super::input::Input;
use super::parts::Scene;
use super::setting::Setting;
use super::worksheet::InputRange;
use crate::layout::{BallValue, PartValue, limits};
use crate::settings::{Key, Slider};

/// The slider of a ball's mass, kg.
const MASSES: Slider = Slider::Geometric(0.1, 10.0);

impl Scene {
    /// The values at the places of a setting's slider, from left to right, in the unit that the screen has it in.
    pub fn slider_stops(&self, setting: Setting) -> Vec<f64> {
        let (spec, drum_radius) = (setting.spec().on_screen(), self.settings.setup.drum_radius);
        let slider = match (self.own_slider(setting), setting, spec.slider) {
            (Some(slider), ..) => Some(slider),
            // The balls' radius keeps in proportion to the drum.
            (_, Setting::Common(Key::BallRadius), Some(Slider::Geometric(from, to))) => {
                Some(Slider::Geometric(from * drum_radius, to * drum_radius))
            }
            (.., slider) => slider,
        };
        slider.zip(spec.allowed.range()).map(|(slider, range)| slider.stops(range)).unwrap_or_default()
    }

    /// Likewise for any input. A control's `range`, if it has one, is spanned by round steps.
    pub fn input_stops(&self, InputRange { input, range }: InputRange) -> Vec<f64> {
        match (input, range) {
            (_, Some(range)) => Slider::stops_across(range.on_screen()),
            (Input::Setting(setting), None) => self.slider_stops(setting),
            (Input::Part(PartValue::Ball(_, BallValue::Mass)), None) => MASSES.stops(limits::MASS),
            (Input::Part(part), None) => Slider::stops_across(part.range(self.settings.setup.drum_radius).on_screen()),
        }
    }

    /// An experiment's own sliders keep to its theory, which is not for parts that someone has placed.
    pub(super) fn own_slider(&self, setting: Setting) -> Option<Slider> {
        let own = self.preset.sliders.iter().find(|(key, _)| setting == Setting::Common(*key) && !self.has_own_parts());
        own.map(|&(_, slider)| slider)
    }
}
