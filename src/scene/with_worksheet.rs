//! What a scene and its worksheet say of each other.

use super::connector_data::{connector_values, kind_name};
use super::error::BadScene;
use super::input::{Input, InputValues};
use super::items::{Extras, ball_values, obstacle_values};
use super::parts::Scene;
use super::setting::Setting;
use super::worksheet::{InputRange, Worksheet, digest};
use crate::notation::{ScreenUnit, round_to_digits};
use crate::validation::{Allowed, Scalar};

/// A value that someone would type has at most this many digits.
const TYPED_DIGITS: usize = 3;

impl Scene {
    /// This scene with a `worksheet`, if it has the parts and the settings that this names.
    pub fn with_worksheet(self, worksheet: Worksheet) -> Result<Self, BadScene> {
        for InputRange { input, .. } in worksheet.varied() {
            // Editing the balls may bring this about, and such a scene must still open.
            self.check_input(*input).or_else(|cause| if input.lays_out_afresh() { Ok(()) } else { Err(cause) })?;
        }
        worksheet.results.iter().try_for_each(|it| self.check_measurand(it.result.measurand))?;
        Ok(Self { worksheet: Some(worksheet.into()), ..self })
    }

    /// Refuses a worksheet with which some pupil could not start a run. Each range is tried at both ends, alone and with
    /// all the others at the same end.
    pub fn check_worksheet(&self) -> Result<(), BadScene> {
        let Some(worksheet) = &self.worksheet else { return Ok(()) };
        let ends =
            |&InputRange { input, range }: &InputRange| Some([range?.min, range?.max].map(|end| (input, end.into())));
        let ends: Vec<[_; 2]> = worksheet.varied().filter_map(ends).collect();
        let alone = ends.iter().flatten().map(|end| vec![end.clone()]);
        let together = [0, 1].map(|side| ends.iter().map(|ends| ends[side].clone()).collect());
        alone.chain(together).try_for_each(|values: InputValues| {
            let start = self.with_inputs(&values).and_then(|scene| Ok(scene.start().map(drop)?));
            start.map_err(|cause| BadScene::CannotStartAt(values, cause.into()))
        })
    }

    /// The controls that are offered with it: those of its own choosing, or else its preset's.
    pub fn controls(&self) -> Vec<InputRange> {
        match self.worksheet.as_ref().filter(|worksheet| !worksheet.inputs.is_empty()) {
            Some(worksheet) => worksheet.inputs.clone(),
            None => {
                let inputs = self.preset.controls.iter().copied().filter_map(Input::named);
                // A preset's own settings place its parts, and do nothing to those of the scene's own.
                let has_its_own_layout =
                    self.own_balls.is_some() && (self.own_obstacles.is_some() || self.obstacles().is_empty());
                let has_an_effect = |&input: &Input| match input {
                    Input::Setting(Setting::Parameter(_)) => !has_its_own_layout,
                    Input::Setting(_) => true,
                    Input::Part(_) => self.check_input(input).is_ok(),
                };
                inputs.filter(has_an_effect).map(|input| InputRange { input, range: None }).collect()
            }
        }
    }

    /// The value of each of its worksheet's inputs, brought into that input's range.
    pub fn control_values(&self) -> InputValues {
        let value = |it: &InputRange| Some((it.input, it.nearest(self.input_value(it.input))?));
        self.worksheet.iter().flat_map(|worksheet| &worksheet.inputs).filter_map(value).collect()
    }

    /// The same, as a pupil first finds them. A value that came of dragging a ball is rounded to one that could be typed.
    pub fn starting_values(&self) -> InputValues {
        let value = |it: &InputRange| {
            let (value, factor) = (self.input_value(it.input)?, ScreenUnit::of(it.input.unit()).factor);
            let of_a_part = value.number().filter(|_| matches!(it.input, Input::Part(_)));
            let round =
                of_a_part.map_or(value, |number| (round_to_digits(number * factor, TYPED_DIGITS) / factor).into());
            Some((it.input, it.nearest(Some(round))?))
        };
        self.worksheet.iter().flat_map(|worksheet| &worksheet.inputs).filter_map(value).collect()
    }

    /// What a hand-in knows its worksheet by: a fingerprint of all that the rows depend on, and of the number of
    /// questions. Words, right answers and the present values of the controls are no part of it, so they can be changed
    /// after a worksheet has been handed out. Nor are settings that are at their preset's values, which a later release
    /// may add.
    pub fn worksheet_id(&self) -> Option<String> {
        let worksheet = self.worksheet.as_ref()?;
        let least = |&InputRange { input, range }: &InputRange| match input.allowed() {
            Allowed::Choice(names) => (input, names[0].into()),
            _ => (input, range.map_or(false.into(), |range| range.min.into())),
        };
        let least: InputValues = worksheet.varied().map(least).collect();
        let (scene, usual) =
            (self.with_inputs(&least).unwrap_or_else(|_| self.clone()).folded(), Self::of(self.preset).values());

        // Nine places leave out the rounding by which a height becomes a place, and a place a height again.
        let number = |number: f64| format!("{:.0}", (number * 1e9).round() + 0.0);
        let scalar = |value: &Scalar| value.number().map_or_else(|| value.to_string(), number);
        let settings = scene.values().into_iter().filter(|value| !usual.contains(value));
        let mut facts: Vec<_> = settings.map(|(name, value)| format!("{name}={}", scalar(&value))).collect();
        facts.extend(scene.part_values.iter().map(|&(part, value)| format!("{}={}", part.name(), number(value))));
        facts.sort();
        facts.extend(scene.own_balls.iter().flat_map(|balls| balls.iter().flat_map(ball_values)).map(number));
        facts.extend(scene.own_obstacles.iter().flat_map(|all| all.iter().flat_map(obstacle_values)).map(number));
        let extras = scene.own_balls.iter().flat_map(|balls| balls.iter().map(Extras::of).enumerate());
        facts.extend(extras.filter_map(|(index, extras)| Some(format!("{index}:{}", extras?.cells()))));
        for connector in scene.own_connectors.iter().flat_map(|all| all.iter()) {
            facts.push(kind_name(connector.kind).into());
            facts.extend(connector_values(connector).into_iter().map(|value| value.map(number).unwrap_or_default()));
        }
        facts.extend(worksheet.inputs.iter().map(|it| it.input.name()));
        facts.extend(worksheet.results.iter().map(|it| format!("{}~{}", it.result.name(), number(it.noise))));
        for InputRange { input, range } in &worksheet.secrets {
            facts.extend([input.name()].into_iter().chain(range.iter().flat_map(|it| [it.min, it.max].map(number))));
        }
        facts.extend([scene.preset.name.into(), number(worksheet.seconds), worksheet.questions.len().to_string()]);
        Some(format!("{:016x}", digest(&facts.join(" "))))
    }
}
