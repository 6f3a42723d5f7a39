//! The energy ledger as bars from a common zero.

use crate::quantities::{Instant, Measurand};

/// The quantities that have a bar, from the top.
const ENTRIES: &str = "kinetic,rotational,potential,elastic,total,lost,work";

/// The scale of one run's bars. It only ever widens, so that a bar's length can be compared from moment to moment.
#[derive(Default)]
pub struct EnergyBars {
    /// The least and the greatest value so far, J.
    range: [f64; 2],
}

/// One of them.
pub struct EnergyBar {
    /// What it shows.
    pub measurand: Measurand,
    /// Its value.
    pub joules: f64,
    /// Where it begins and where it ends, as shares of the scale.
    pub ends: [f64; 2],
}

impl EnergyBars {
    /// The bars of an instant.
    pub fn of(&mut self, now: &Instant) -> Vec<EnergyBar> {
        let measurands = Measurand::list(ENTRIES).unwrap_or_default();
        let values: Vec<_> = measurands.into_iter().filter_map(|it| Some((it, it.value(now)?))).collect();
        // The table beside them shows thousandths of a joule. What is less than those must not fill the scale.
        let least = [self.range[0], self.range[1].max(1e-3)];
        self.range = values.iter().fold(least, |[least, most], &(_, value)| [least.min(value), most.max(value)]);
        let share = |value: f64| (value - self.range[0]) / (self.range[1] - self.range[0]);
        let bar = |(measurand, joules): (_, f64)| EnergyBar {
            measurand,
            joules,
            ends: [joules.min(0.0), joules.max(0.0)].map(share),
        };
        values.into_iter().map(bar).collect()
    }
}

impl EnergyBar {
    /// Its place, for the style sheet.
    pub fn style(&self) -> String {
        format!("--from:{:.4};--to:{:.4}", self.ends[0], self.ends[1])
    }
}
