//! What a notebook can have a column of.

use crate::catalogue::{Argument, Message};
use crate::experiments::Reading;
use crate::msg;
use crate::notation::ScreenUnit;
use crate::quantities::{Measurand, RunResult, Take};
use crate::scene::Input;
use serde::{Deserialize, Serialize};

/// A column. It is stored by its [`Column::id`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Column {
    /// What a run was given.
    Input(Input),
    /// What was taken from it.
    Result(RunResult),
    /// One of its experiment's readings, or what theory predicts for that.
    #[allow(missing_docs)]
    Reading { id: String, unit: String, is_theory: bool },
    /// How long it was.
    Length,
    /// How much of that was left out of its results.
    Settling,
    /// A result or a reading of its rerun with stiffer balls.
    Stiffer(Box<Self>),
}

impl Column {
    /// That of a `reading`'s measurement, or of its prediction.
    pub fn of_reading(reading: &Reading, is_theory: bool) -> Self {
        Self::Reading { id: reading.id.into(), unit: reading.unit.into(), is_theory }
    }

    /// That of a `reading`'s measurement, and that of its prediction if it has one.
    pub fn all_of_reading(reading: &Reading) -> impl Iterator<Item = Self> + use<> {
        [Self::of_reading(reading, false)].into_iter().chain(reading.predicted.map(|_| Self::of_reading(reading, true)))
    }

    /// A name that no other column has.
    pub fn id(&self) -> String {
        match self {
            Self::Input(input) => format!("input:{}", input.name()),
            Self::Result(result) => format!("result:{}", result.name()),
            Self::Reading { id, unit, is_theory } => {
                format!("{}:{id}:{unit}", if *is_theory { "theory" } else { "reading" })
            }
            Self::Length => "length:".into(),
            Self::Settling => "settle:".into(),
            Self::Stiffer(column) => format!("stiffer:{}", column.id()),
        }
    }

    /// The one with this `id`.
    pub fn with_id(id: &str) -> Option<Self> {
        match id.split_once(':')? {
            ("input", name) => Input::named(name).map(Self::Input),
            ("result", name) => RunResult::named(name).map(Self::Result),
            (kind @ ("reading" | "theory"), rest) => {
                let (id, unit) = rest.split_once(':')?;
                Some(Self::Reading { id: id.into(), unit: unit.into(), is_theory: kind == "theory" })
            }
            ("length", _) => Some(Self::Length),
            ("settle", _) => Some(Self::Settling),
            // A rerun has no rerun, so an id cannot lead this any deeper.
            ("stiffer", id) if !id.starts_with("stiffer:") => Self::with_id(id)?.stiffer(),
            _ => None,
        }
    }

    /// Its name in a CSV.
    pub fn public_name(&self) -> String {
        match self {
            Self::Input(input) => input.name(),
            Self::Result(result) => result.name().replace(':', "_"),
            Self::Reading { id, is_theory, .. } => format!("{id}{}", if *is_theory { "_theory" } else { "" }),
            Self::Length => "length".into(),
            Self::Settling => "settle".into(),
            Self::Stiffer(column) => format!("{}_stiffer", column.public_name()),
        }
    }

    /// Its name on the screen.
    pub fn label(&self) -> Message {
        match self {
            Self::Input(input) => input.label(),
            Self::Result(result) => result.label(),
            Self::Reading { id, is_theory: false, .. } => Reading::label_of(id),
            Self::Reading { id, .. } => msg!("column-of-theory", reading = Reading::label_of(id)),
            Self::Length => msg!("column-length"),
            Self::Settling => msg!("sweep-settle"),
            Self::Stiffer(column) => msg!("column-stiffer", result = column.label()),
        }
    }

    /// The same, with its unit.
    pub fn title(&self) -> Message {
        self.label().with_unit(Argument::unit(self.unit()))
    }

    /// The symbol of the unit that it is shown in, or nothing.
    pub fn unit(&self) -> &str {
        match self {
            Self::Input(input) => ScreenUnit::of(input.unit()).symbol,
            Self::Result(result) => ScreenUnit::of(result.unit()).symbol,
            Self::Reading { unit, .. } => unit,
            Self::Length | Self::Settling => Measurand::TIME.unit(),
            Self::Stiffer(column) => column.unit(),
        }
    }

    /// Its input, if it is of one.
    pub fn input(&self) -> Option<Input> {
        if let Self::Input(input) = self { Some(*input) } else { None }
    }

    /// Whether it gives a prediction away.
    pub fn is_theory(&self) -> bool {
        matches!(self, Self::Reading { is_theory: true, .. })
    }

    /// Whether its values come of a run, and are neither given to it nor predicted.
    pub fn is_measured(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Reading { is_theory: false, .. } | Self::Stiffer(_))
    }

    /// Whether a settling time could change its values.
    pub fn depends_on_settling(&self) -> bool {
        match self {
            Self::Result(result) => result.take != Take::Final,
            Self::Stiffer(column) => column.depends_on_settling(),
            _ => false,
        }
    }

    /// The column of the same in stiffer reruns, if it is a result or a measured reading.
    pub fn stiffer(&self) -> Option<Self> {
        (self.is_measured() && !matches!(self, Self::Stiffer(_))).then(|| Self::Stiffer(self.clone().into()))
    }

    /// The column of what theory predicts for it, if it is a measured reading.
    pub fn theory(&self) -> Option<Self> {
        let Self::Reading { id, unit, is_theory: false } = self.clone() else { return None };
        Some(Self::Reading { id, unit, is_theory: true })
    }
}

impl From<Column> for String {
    fn from(column: Column) -> Self {
        column.id()
    }
}

impl TryFrom<String> for Column {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::with_id(&id).ok_or(id)
    }
}
