//! A fit that a program asks for.

use super::fit::{Fit, Model, NoFit};
use crate::catalogue::Message;
use crate::msg;
use crate::validation::{BadInput, Given, Object, Range};
use glam::dvec2;
use serde_json::Value;

/// The most points that a call may give.
const MOST_POINTS: usize = 50_000;
/// The fourth power of any of these, which a parabola needs, can be held.
const COORDINATE: Range = Range::either_way(1e50, "");

/// Why a fit that was asked for was not made.
#[derive(Clone, Debug, PartialEq)]
pub enum BadFit {
    /// One of its options is not allowed.
    Input(BadInput),
    /// What was given for this option is no list of an allowed length.
    NoList(&'static str, Given),
    /// The lists of x and y have these two lengths.
    Unpaired([usize; 2]),
    /// The points have none.
    Points(NoFit),
}

impl BadFit {
    /// The reason.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(cause) => cause.message(),
            Self::NoList(name, given) => msg!("fit-no-list", name = *name, most = MOST_POINTS, given = given),
            Self::Unpaired([x, y]) => msg!("fit-unpaired", x = *x, y = *y),
            Self::Points(cause) => cause.message(),
        }
    }
}

impl Fit {
    /// The fit that the `options` `x`, `y` and `model` ask for. The model is a line unless another is named.
    pub fn read(options: &Value) -> Result<Self, BadFit> {
        let options = Object::options(options, &["x", "y", "model"]).map_err(BadFit::Input)?;
        let model =
            options.given("model").map_or(Ok(Model::Line), |it| Model::read("model", it)).map_err(BadFit::Input)?;
        let numbers = |name| match options.get(name) {
            Value::Array(list) if list.len() <= MOST_POINTS => {
                list.iter().map(|number| COORDINATE.read(name, number).map_err(BadFit::Input)).collect()
            }
            other => Err(BadFit::NoList(name, other.into())),
        };
        let [x, y]: [Vec<f64>; 2] = [numbers("x")?, numbers("y")?];
        if x.len() != y.len() {
            return Err(BadFit::Unpaired([x.len(), y.len()]));
        }
        Self::of(&Vec::from_iter(x.into_iter().zip(y).map(|(x, y)| dvec2(x, y))), model).map_err(BadFit::Points)
    }
}
