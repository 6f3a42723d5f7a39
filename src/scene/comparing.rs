//! How the setups of two runs differ.

use super::input::Input;
use super::parts::Scene;
use super::setting::Setting;
use crate::layout::{BallValue, ConnectorValue, PartValue};

/// The values by which two versions of a ball are told apart. The others follow from these.
const INDEPENDENT: [BallValue; 10] = {
    use BallValue::*;
    [Mass, Height, X, Vx, Vy, Spin, Radius, Angle, AppliedX, AppliedY]
};

impl Scene {
    /// This scene without all that a run does not depend on.
    pub fn setup_alone(&self) -> Self {
        let (title, note, markings, worksheet) = Default::default();
        Self { title, note, markings, worksheet, ..self.clone() }
    }

    /// The one form of this scene that every way of setting the same values for its parts comes to.
    pub fn canonical(&self) -> Self {
        let mut scene = self.folded();
        let mut values = std::mem::take(&mut scene.part_values);
        values.retain(|&(part, value)| scene.input_value(Input::Part(part)) != Some(value.into()));
        values.sort_by_key(|(part, _)| part.name());
        Self { part_values: values, ..scene }
    }

    /// The inputs whose values are not those of an `other` scene. Of own parts, only the first few are looked at.
    pub fn differences_from(&self, other: &Self) -> Vec<Input> {
        let mut inputs: Vec<_> = Setting::all().into_iter().map(Input::Setting).collect();
        let of_ball = |index| INDEPENDENT.map(|value| PartValue::Ball(index, value));
        let were_edited = self.own_balls.is_some() && other.own_balls.is_some() && self.own_balls != other.own_balls;
        let set = self.part_values.iter().chain(&other.part_values).map(|&(part, _)| part);
        let of_connector = |index| ConnectorValue::ALL.iter().map(move |&value| PartValue::Connector(index, value));
        let were_joined_anew = were_edited || self.own_connectors != other.own_connectors;
        let connectors = if were_joined_anew { self.offered_connectors(None) } else { Vec::new() };
        let balls = self.offered_balls(None).filter(|_| were_edited);
        for part in set.chain(connectors.into_iter().flat_map(of_connector)).chain(balls.flat_map(of_ball)) {
            if !inputs.contains(&Input::Part(part)) {
                inputs.push(Input::Part(part));
            }
        }
        inputs.retain(|&input| self.input_value(input).zip(other.input_value(input)).is_some_and(|(a, b)| a != b));
        inputs
    }
}
