//! Reading and setting a scene's inputs.

use super::changes::Changes;
use super::error::BadScene;
use super::file::check_own_parts;
use super::input::Input;
use super::item::Item;
use super::laying_out::Assembly;
use super::parts::Scene;
use super::setting::Setting;
use crate::layout::{BadLayout, BallValue, ConnectorValue, ObstacleValue, PartValue, connectors};
use crate::physics::{Connector, Invalid, MOST_ATTRACTING, rotation};
use crate::quantities::Measurand;
use crate::settings::{Effect, Key};
use crate::validation::Scalar;
use serde_json::Value;
use std::cell::OnceCell;
use std::collections::HashSet;

/// Up to this many balls, and as many obstacles and connectors, are offered in a list. Any other is reached by choosing it.
const MOST_OFFERED: usize = 10;

/// What a scene has to be laid out to tell. It is found once, however many values are checked against it.
#[derive(Default)]
struct LaidOut {
    obstacle_count: OnceCell<usize>,
    connectors: OnceCell<Vec<Connector>>,
}

impl Scene {
    /// This scene after all those of `changes` that are not about the view.
    pub fn with_changes(&self, changes: &Changes) -> Result<Self, BadScene> {
        changes.check_parameters(self.preset)?;
        let scene = self.changed(changes).with_part_values(&changes.parts)?;
        // A live change does not pass through a start, which would refuse this too.
        if scene.has_too_many_attracting() {
            return Err(BadLayout::from(Invalid::TooManyAttracting(scene.ball_count())).into());
        }
        Ok(scene)
    }

    pub(super) fn has_too_many_attracting(&self) -> bool {
        self.settings.live.attraction > 0.0 && self.ball_count() > MOST_ATTRACTING
    }

    /// This scene with other values for some of its parts. Those that it had are checked again, since their ranges go
    /// with the drum's size.
    pub fn with_part_values(mut self, given: &[(PartValue, Value)]) -> Result<Self, BadScene> {
        let earlier = std::mem::take(&mut self.part_values).into_iter().map(|(part, value)| (part, value.into()));
        let laid_out = LaidOut::default();
        for (part, value) in earlier.chain(given.iter().cloned()) {
            self.check_part(part, &laid_out)?;
            let value = part.range(self.settings.setup.drum_radius).read(Input::Part(part).field_name(), &value)?;
            self.part_values.push((part, value));
        }
        // Of a value that was given more than once, the last counts, and in its own place.
        let mut seen = HashSet::new();
        self.part_values.reverse();
        self.part_values.retain(|&(part, _)| seen.insert(part));
        self.part_values.reverse();
        Ok(self)
    }

    /// This scene with another value for one input. Unlike a change of settings, this never drops its own balls.
    pub fn with_input(&self, input: Input, value: &Value) -> Result<Self, BadScene> {
        self.check_input(input)?;
        let changes = Changes::of(input, value)?;
        if input != Key::DrumRadius.into() || self.own_balls.is_none() {
            return self.with_changes(&changes);
        }
        // `ballRadius` has limits that go with the drum's size, and no say in the size of a scene's own balls.
        let mut scene = self.clone();
        changes.common.iter().for_each(|change| scene.settings.apply(change));
        scene.settings.setup.ball_radius = None;
        check_own_parts(&scene)?;
        scene.with_part_values(&[])
    }

    /// Likewise for several. Settings come first, since they say what a part's values may be.
    pub fn with_inputs(&self, values: &[(Input, Scalar)]) -> Result<Self, BadScene> {
        let (mut scene, mut parts) = (self.clone(), Vec::new());
        for (input, value) in values {
            match *input {
                Input::Part(part) => parts.push((part, value.clone().into())),
                Input::Setting(_) => scene = scene.with_input(*input, &value.clone().into())?,
            }
        }
        if parts.is_empty() { Ok(scene) } else { scene.with_changes(&Changes { parts, ..Changes::default() }) }
    }

    /// Refuses an input that this scene does not have, or cannot vary.
    pub fn check_input(&self, input: Input) -> Result<(), BadScene> {
        match input {
            _ if input.lays_out_afresh() && self.own_balls.is_some() => Err(BadScene::WouldReplaceBalls(input)),
            Input::Part(part) => self.check_part(part, &LaidOut::default()),
            Input::Setting(Setting::Parameter(parameter)) => {
                Ok(Changes { parameters: vec![(parameter, 0.0)], ..Changes::default() }
                    .check_parameters(self.preset)?)
            }
            _ => Ok(()),
        }
    }

    fn check_part(&self, part: PartValue, laid_out: &LaidOut) -> Result<(), BadScene> {
        match part {
            PartValue::Ball(index, _) => self.check_ball(index),
            PartValue::Obstacle(index, _) => {
                let count = *laid_out.obstacle_count.get_or_init(|| self.obstacles().len());
                if index < count { Ok(()) } else { Err(BadScene::NoSuchPart(Item::Obstacle, index)) }
            }
            PartValue::Connector(index, value) => {
                match laid_out.connectors.get_or_init(|| self.connectors()).get(index) {
                    Some(connector) if ConnectorValue::of(connector).contains(&value) => Ok(()),
                    Some(_) => Err(BadScene::NoSpring(index)),
                    None => Err(BadScene::NoSuchPart(Item::Connector, index)),
                }
            }
        }
    }

    /// Refuses a quantity of a part that this scene does not have.
    pub fn check_measurand(&self, measurand: Measurand) -> Result<(), BadScene> {
        match measurand {
            Measurand::OfBall(_, Some(index)) => self.check_ball(index),
            Measurand::OfConnector(_, index) if index >= self.connectors().len() => {
                Err(BadScene::NoSuchPart(Item::Connector, index))
            }
            _ => Ok(()),
        }
    }

    fn check_ball(&self, index: usize) -> Result<(), BadScene> {
        if index < self.ball_count() { Ok(()) } else { Err(BadScene::NoSuchPart(Item::Ball, index)) }
    }

    /// An input's value in its public form, unless this scene lacks it.
    pub fn input_value(&self, input: Input) -> Option<Scalar> {
        match input {
            Input::Setting(setting) => self.value(setting),
            Input::Part(PartValue::Obstacle(index, value)) => Some(value.get(self.obstacles().get(index)?)?.into()),
            Input::Part(PartValue::Connector(index, value)) => {
                let Assembly { balls, connectors, .. } = self.assembly().ok()?;
                let connector = connectors.get(index).filter(|it| it.balls().all(|ball| ball < balls.len()))?;
                let distance = connectors::distance(connector, &balls, rotation(self.settings.setup.drum_angle));
                Some(value.get(connector, distance).into())
            }
            Input::Part(part @ PartValue::Ball(index, value)) => {
                let now = value.get(self.balls().ok()?.get(index)?, self.floor());
                // What was set reads back as it was given, unless another value has changed it since.
                let set = self.part_values.iter().find(|&&(other, set)| other == part && value.is_alike(set, now));
                Some(set.map_or(now, |&(_, set)| set).into())
            }
        }
    }

    /// The inputs to offer: the values of its first few parts and of the `chosen` ball, and then its settings.
    pub fn offered_inputs(&self, chosen: Option<usize>) -> Vec<Input> {
        // A crowd is not laid out only to find that it has no blocks.
        let balls =
            (self.own_balls.is_some() || self.ball_count() <= MOST_OFFERED).then(|| self.balls().ok()).flatten();
        let of_ball = |index: usize| {
            let is_a_block = balls.as_ref().and_then(|balls| balls.get(index)).is_some_and(|ball| ball.is_block);
            let values = BallValue::ALL.iter().filter(move |&&value| !(is_a_block && value == BallValue::Spin));
            values.map(move |&value| PartValue::Ball(index, value))
        };
        let obstacles = self.own_obstacles.as_deref().unwrap_or_default();
        let of_obstacle = |index: usize| {
            let values = ObstacleValue::ALL.iter().filter(move |value| value.get(&obstacles[index]).is_some());
            values.map(move |&value| PartValue::Obstacle(index, value))
        };
        // A gate is worth varying wherever it stands in the list.
        let is_offered = |&index: &usize| index < MOST_OFFERED || obstacles[index].until.is_some();
        let obstacles = (0..obstacles.len()).filter(is_offered).take(2 * MOST_OFFERED);
        let connectors = self.connectors();
        let of_connector =
            |index| ConnectorValue::of(&connectors[index]).iter().map(move |&value| PartValue::Connector(index, value));
        let parts = (self.offered_balls(chosen).flat_map(of_ball))
            .chain(offered_among(&connectors, chosen).into_iter().flat_map(of_connector))
            .chain(obstacles.flat_map(of_obstacle))
            .map(Input::Part);
        let settings = Setting::all().into_iter().filter(|&it| it != Setting::Preset).map(Input::Setting);
        let settings = settings.filter(|&it| it.effect() != Effect::View && self.check_input(it).is_ok());
        let settings = settings.filter(|&it| it != Key::Attraction.into() || self.ball_count() <= MOST_ATTRACTING);
        if self.own_balls.is_some() { parts.chain(settings).collect() } else { settings.chain(parts).collect() }
    }

    /// The indices of its connectors to offer: see [`offered_among`].
    pub fn offered_connectors(&self, chosen: Option<usize>) -> Vec<usize> {
        offered_among(&self.connectors(), chosen)
    }

    /// The indices of the balls to offer: all of a few, or else the first and the `chosen` one.
    pub fn offered_balls(&self, chosen: Option<usize>) -> impl Iterator<Item = usize> + use<> {
        let listed = if self.ball_count() <= MOST_OFFERED { self.ball_count() } else { 1 };
        (0..listed).chain(chosen.filter(|&index| index >= listed))
    }
}

/// The indices of the `connectors` to offer: the first few, and a few more of the `chosen` ball's.
pub fn offered_among(connectors: &[Connector], chosen: Option<usize>) -> Vec<usize> {
    let is_offered = |&index: &usize| index < MOST_OFFERED || connectors[index].balls().any(|it| Some(it) == chosen);
    (0..connectors.len()).filter(is_offered).take(2 * MOST_OFFERED).collect()
}
