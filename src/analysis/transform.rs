//! The functions that a column can be plotted through, to straighten a curve.

use crate::notation::CompoundUnit;
use crate::validation::choices;

choices! {
    /// A function of a column. The logarithm is the natural one.
    Transform { Plain "plain", Square "square", Root "root", Inverse "inverse", Log "log" }
}

impl Transform {
    /// Its value, where it has one.
    pub fn apply(self, value: f64) -> Option<f64> {
        let value = match self {
            Self::Plain => value,
            Self::Square => value * value,
            Self::Root => value.sqrt(),
            Self::Inverse => value.recip(),
            Self::Log => libm::log(value),
        };
        value.is_finite().then_some(value)
    }

    /// The unit of its value, for an argument in `unit`. A logarithm is of the bare number.
    pub fn unit(self, unit: &str) -> CompoundUnit {
        let unit = CompoundUnit::of(unit);
        match self {
            Self::Plain => unit,
            Self::Square => unit.power(2),
            Self::Root => unit.root(),
            Self::Inverse => unit.power(-1),
            Self::Log => CompoundUnit::default(),
        }
    }
}
