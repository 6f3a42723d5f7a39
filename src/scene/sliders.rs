//! The values that a setting's slider offers in a scene.

use super::input::Input;
use super::parts::Scene;
use super::setting::Setting;
use super::worksheet::InputRange;
use crate::layout::{BallValue, ConnectorValue, PartValue, limits};
use crate::settings::{Key, Slider};
use crate::validation::Range;

/// The slider of a ball's mass, kg.
const MASSES: Slider = Slider::Geometric(0.1, 10.0);

/// Those of an applied force, N, and of a spring's stiffness, N/m, and damping, N s/m.
const FORCES: Slider = Slider::Even(-20.0, 20.0, 1.0);
const STIFFNESSES: Slider = Slider::Geometric(1.0, 1000.0);
const DAMPINGS: Slider = Slider::Even(0.0, 5.0, 0.25);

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
            // The limits of these are far beyond what is of use.
            (Input::Part(PartValue::Ball(_, BallValue::AppliedX | BallValue::AppliedY)), None) => {
                FORCES.stops(limits::APPLIED)
            }
            (Input::Part(PartValue::Connector(_, value)), None) => match value {
                ConnectorValue::Length => {
                    Slider::stops_across(Range::real(0.0, 2.0 * self.settings.setup.drum_radius, "m"))
                }
                ConnectorValue::Stiffness => STIFFNESSES.stops(limits::STIFFNESS),
                ConnectorValue::Damping => DAMPINGS.stops(limits::DAMPING),
            },
            (Input::Part(part), None) => Slider::stops_across(part.range(self.settings.setup.drum_radius).on_screen()),
        }
    }

    /// An experiment's own sliders keep to its theory, which is not for parts that someone has placed.
    pub(super) fn own_slider(&self, setting: Setting) -> Option<Slider> {
        let own = self.preset.sliders.iter().find(|(key, _)| setting == Setting::Common(*key) && !self.has_own_parts());
        own.map(|&(_, slider)| slider)
    }
}
