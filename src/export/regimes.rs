//! The study that maps a turning drum's regimes, by its speed and by how full it is.

use crate::experiments::Topic;
use crate::notation::round_to_digits;
use crate::quantities::RunResult;
use crate::scene::{Input, Scene};
use crate::settings::{Key, RPM};

/// The speeds, as shares of the critical one, at which Ω² R = g. A load needs more than that to be flung to the wall.
const SPEEDS: [f64; 8] = [0.05, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4];

/// The shares of the drum's area that the most balls may cover. The first at which they can be laid out is taken.
const FULLEST: [f64; 4] = [0.4, 0.32, 0.24, 0.16];

/// The fillings, as shares of that.
const FILLINGS: [f64; 4] = [0.25, 0.5, 0.75, 1.0];

/// The balls are of a size of which so many cover the whole area: few, so that the map comes soon.
const BALLS_TO_COVER: f64 = 600.0;

/// A run lasts this many times √(R / g), which is about three turns at the critical speed.
const LENGTH: f64 = 20.0;

/// What to sweep for such a map.
#[derive(Clone, Debug, PartialEq)]
pub struct RegimeMap {
    /// The speed, the number of balls and their one radius. A radius of `auto` would keep the filling the same.
    pub varied: Vec<(Input, Vec<f64>)>,
    /// The length of each run, s.
    pub seconds: f64,
    /// How much of that is left out, s.
    pub settle: f64,
    /// The drum's power, which rises as the load cascades, and falls to nothing as it centrifuges.
    pub result: RunResult,
    /// The least and the greatest share of the drum's area that the balls cover.
    pub fillings: [f64; 2],
    /// The critical speed, rpm.
    pub critical_rpm: f64,
}

impl RegimeMap {
    /// Whether a `scene` is of grains that tumble in a drum.
    pub fn suits(scene: &Scene) -> bool {
        let tumbles = scene.preset.topic == Topic::Grains && scene.preset.settings().live.rpm != 0.0;
        tumbles && !scene.has_own_parts() && scene.settings.live.gravity > 0.0
    }

    /// That for such a scene, unless its drum has no room.
    pub fn of(scene: &Scene) -> Option<Self> {
        let (setup, gravity) = (&scene.settings.setup, scene.settings.live.gravity);
        if !Self::suits(scene) {
            return None;
        }
        let (time_scale, area) = ((setup.drum_radius / gravity).sqrt(), setup.shape().area());
        let critical_rpm = 1.0 / (time_scale * RPM);
        let mut speeds = SPEEDS.map(|share| round_to_digits(share * critical_rpm, 2)).to_vec();
        speeds.retain(|&rpm| Input::from(Key::Rpm).read(&rpm.into()).is_ok());

        // The sizes are spread about the radius, so the mean area is taken from the scene's own balls.
        let plan = scene.plan();
        let balls = plan.unplaced();
        let mean_square = balls.iter().map(|ball| ball.radius * ball.radius).sum::<f64>() / balls.len() as f64;
        let radius = plan.ball_radius() * (area / (BALLS_TO_COVER * std::f64::consts::PI * mean_square)).sqrt();
        let (radius, count) = (round_to_digits(radius, 3), |share: f64| (share * BALLS_TO_COVER).round());
        let has_room = |&share: &f64| {
            let inputs = [(Key::Balls.into(), count(share).into()), (Key::BallRadius.into(), radius.into())];
            scene.with_inputs(&inputs).is_ok_and(|scene| scene.start().is_ok())
        };
        let fillings = FULLEST.into_iter().find(has_room).map(|fullest| FILLINGS.map(|share| share * fullest))?;
        let seconds = 2.0 * (LENGTH / 2.0 * time_scale).ceil();
        (!speeds.is_empty()).then_some(Self {
            varied: vec![
                (Key::Rpm.into(), speeds),
                (Key::Balls.into(), fillings.map(count).into()),
                (Key::BallRadius.into(), vec![radius]),
            ],
            seconds,
            settle: seconds / 2.0,
            result: RunResult::named("power:mean")?,
            fillings: [fillings[0], fillings[fillings.len() - 1]],
            critical_rpm,
        })
    }
}
