//! A result: a quantity, and how it is taken from a run.

use super::names::Measurand;
use crate::catalogue::Message;
use crate::msg;
use crate::validation::{BadInput, Given, Object, Subject, choices};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

choices! {
    /// How one number is taken from a quantity's course. `lateMean` is the mean over the second half of the run.
    Take {
        Final "final", Mean "mean", LateMean "lateMean", Max "max", Min "min", Period "period",
        FirstCollision "firstCollision",
    }
}

/// One number that a run gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunResult {
    /// The quantity. If it is a ball's, it names its ball.
    pub measurand: Measurand,
    /// How it is taken.
    pub take: Take,
}

/// Why a run does not give a result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Missing {
    /// It is of a ball or a connector that is not there.
    NoSuchBall,
    /// Nothing collided.
    NoCollision,
    /// The quantity did not repeat twice.
    TooFewCycles,
    /// It rose and fell, but at uneven intervals.
    Irregular,
    /// The run stopped at the speed limit.
    Halted,
    /// It is an experiment's reading, and that was not over.
    TooShort,
    /// It is an experiment's reading, which that did not give.
    NoReading,
}

/// A result's value, or why it has none.
pub type Taken = Result<f64, Missing>;

impl RunResult {
    /// The names of its fields.
    pub const FIELDS: [&str; 2] = ["quantity", "take"];

    /// The result that is most often wanted of a quantity.
    pub fn usual(measurand: Measurand) -> Self {
        let take = match measurand {
            Measurand::TIME => Take::FirstCollision,
            _ if measurand.is_of_a_frame() => Take::Mean,
            _ => Take::Final,
        };
        Self { measurand: measurand.with_ball(0), take }
    }

    /// Reads `{ quantity, take }`.
    pub fn read(given: &Value) -> Result<Self, BadInput> {
        Self::from_fields(&Object::read(given, Subject::Result, &Self::FIELDS)?)
    }

    /// Reads those two fields of an object. A ball's quantity that names no ball is the first ball's.
    pub fn from_fields(given: &Object) -> Result<Self, BadInput> {
        let measurand = Measurand::named(&Given::from(given.get("quantity")).as_text().unwrap_or_default(), false)?;
        let take = given.given("take").map_or(Ok(Take::Final), |take| Take::read("take", take))?;
        Ok(Self { measurand: measurand.with_ball(0), take })
    }

    /// It as [`RunResult::read`] takes it.
    pub fn write(self) -> Value {
        json!({ "quantity": self.measurand.name(false), "take": self.take })
    }

    /// One name for it, such as `1.speed:max`.
    pub fn name(self) -> String {
        format!("{}:{}", self.measurand.name(false), self.take.name())
    }

    /// The one with such a name.
    pub fn named(name: &str) -> Option<Self> {
        let (quantity, take) = name.split_once(':')?;
        Some(Self { measurand: Measurand::named(quantity, false).ok()?.with_ball(0), take: Take::named(take)? })
    }

    /// Its unit's symbol, or nothing.
    pub fn unit(self) -> &'static str {
        if self.take == Take::Period { Measurand::TIME.unit() } else { self.measurand.unit() }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        msg!("result-taken", quantity = self.measurand.full_label(), take = self.take.name())
    }
}

impl Missing {
    /// The reason, and what to change.
    pub fn message(self) -> Message {
        match self {
            Self::NoSuchBall => msg!("missing-ball"),
            Self::NoCollision => msg!("missing-collision"),
            Self::TooFewCycles => msg!("missing-cycles"),
            Self::Irregular => msg!("missing-regularity"),
            Self::Halted => msg!("missing-halted"),
            Self::TooShort => msg!("missing-time"),
            Self::NoReading => msg!("missing-reading"),
        }
    }
}
