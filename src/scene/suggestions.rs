//! Which input of a scene is worth varying, and over what range.

use super::input::Input;
use super::parts::Scene;
use super::setting::Setting;
use crate::layout::{BallValue, ConnectorValue, ObstacleValue, PartValue};
use crate::notation::{ScreenUnit, round_to_digits};
use crate::physics::ConnectorKind;
use crate::quantities::{Measurand, RunResult, Take};
use crate::settings::{Key, Slider};
use crate::validation::Range;
use std::f64::consts::{FRAC_PI_2, PI};
use std::iter::successors;

/// An end at which the scene cannot start is moved a third of the way to the present value, up to this many times.
const MOST_TRIES: usize = 10;

/// For a scene that has none: from the Moon's gravity to a little over Neptune's, m/s².
const SOME_GRAVITY: [f64; 2] = [1.6, 12.0];

impl Scene {
    /// If the first of its own connectors hangs a ball from a point: what that one's period depends on, and the period.
    pub fn oscillation(&self) -> Option<(Input, RunResult)> {
        let connector = self.own_connectors.as_deref()?.first().filter(|it| it.is_straight_to_a_point())?;
        let (value, measurand) = match connector.kind {
            ConnectorKind::Spring => {
                (PartValue::Ball(connector.from, BallValue::Mass), Measurand::of_connector(0).next()?)
            }
            _ => (
                PartValue::Connector(0, ConnectorValue::Length),
                Measurand::named("x", true).ok()?.with_ball(connector.from),
            ),
        };
        Some((Input::Part(value), RunResult { measurand, take: Take::Period }))
    }

    /// A range of an input that is a number. Its ends are round on the screen, and the scene can start at both and at
    /// the quarters between. For a part that has no room to move, both are its present value.
    pub fn suggested_range(&self, input: Input) -> Option<Range> {
        let (allowed, factor) = (input.allowed().range()?, ScreenUnit::of(input.unit()).factor);
        let present = match input {
            Input::Setting(Setting::Common(Key::BallRadius)) => Some(self.plan().ball_radius()),
            _ => self.input_value(input)?.number(),
        };
        let whole = |value: f64| if allowed.whole { value.round() } else { value };
        let round = |value: f64| whole((round_to_digits(value * factor, 2) / factor).clamp(allowed.min, allowed.max));
        let can_start = |&value: &f64| self.with_input(input, &value.into()).is_ok_and(|scene| scene.start().is_ok());
        let nearer = |&value: &f64| Some(value + (present? - value) / 3.0);
        let ends = self
            .wide_range(input, present)
            .map(|end| successors(Some(end), nearer).take(MOST_TRIES).map(round).find(can_start));
        // Something may stand between the ends.
        let is_clear = |&[from, to]: &[f64; 2]| {
            (0..=4).map(|step| from + (to - from) * f64::from(step) / 4.0).all(|it| can_start(&whole(it)))
        };
        // A part that rests on a slope has no room on one side, even to be rounded.
        let near_the_present = |other: Option<f64>| {
            let present = present?;
            Some(
                other
                    .filter(|_| !can_start(&round(present)))
                    .map_or(present, |other| present + (other - present) / 10.0),
            )
        };
        let ends = [0, 1].map(|side| ends[side].or_else(|| near_the_present(ends[1 - side])));
        let ends = ends[0].zip(ends[1]).map(|(first, second)| [first, second]);
        let narrower = successors(ends, |[first, second]| Some([nearer(first)?, nearer(second)?]));
        let clear = narrower.take(MOST_TRIES).map(|ends| ends.map(round)).find(is_clear);
        let [first, second] = clear.or(present.map(|present| [present; 2]))?;
        Some(Range { min: first.min(second), max: first.max(second), ..allowed })
    }

    /// The same, whether the parts have room for it or not. An input that is `auto` has no `present` value.
    fn wide_range(&self, input: Input, present: Option<f64>) -> [f64; 2] {
        let (size, value) = (self.settings.setup.drum_radius, present.unwrap_or(0.0));
        let around_or = |otherwise| if value == 0.0 { otherwise } else { [value / 2.0, 2.0 * value] };
        match input {
            Input::Part(PartValue::Ball(_, of_a_ball)) => match of_a_ball {
                BallValue::Mass => [value / 2.0, 4.0 * value],
                BallValue::Radius => [value / 2.0, 2.0 * value],
                BallValue::Height => [0.2 * size, 1.4 * size],
                BallValue::X | BallValue::Y => [-0.6 * size, 0.6 * size],
                BallValue::Speed | BallValue::Vx | BallValue::Vy => around_or([0.0, 2.0 * size]),
                BallValue::Spin => around_or([-10.0, 10.0]),
                BallValue::Direction => [0.0, FRAC_PI_2],
                BallValue::Angle => [0.0, PI],
                BallValue::AppliedX | BallValue::AppliedY => around_or([0.0, 5.0]),
            },
            Input::Part(PartValue::Connector(_, ConnectorValue::Length)) if value > 0.0 => [value / 4.0, 2.0 * value],
            Input::Part(PartValue::Connector(_, of_a_connector)) => {
                around_or([0.0, if of_a_connector == ConnectorValue::Length { size / 2.0 } else { 2.0 }])
            }
            Input::Part(PartValue::Obstacle(_, ObstacleValue::Radius)) => around_or([0.0, 0.04 * size]),
            Input::Part(PartValue::Obstacle(_, ObstacleValue::Until)) => around_or([0.0, 2.0]),
            Input::Part(PartValue::Obstacle(..)) => [value - 0.2 * size, value + 0.2 * size],
            Input::Setting(setting) => {
                let factor = setting.spec().screen_unit().factor;
                let stops: Vec<_> = self.slider_stops(setting).iter().map(|stop| stop / factor).collect();
                let is_the_presets = self.own_slider(setting).is_some() || matches!(setting, Setting::Parameter(_));
                match setting.spec().slider {
                    _ if stops.is_empty() => [value; 2],
                    _ if input == Key::Gravity.into() && value == 0.0 => SOME_GRAVITY,
                    // These span several powers of ten, and their ends are seldom of use.
                    Some(Slider::Geometric(..) | Slider::Stops(_)) if !is_the_presets && present.is_some() => {
                        around_or([0.0, stops[2 * stops.len() / 3]])
                    }
                    _ => [stops[0], stops[stops.len() - 1]],
                }
            }
        }
    }
}
