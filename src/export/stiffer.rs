//! A check of what softness does to a run: the same run twice, as it is and with stiffer balls.

use super::study::usual_seconds;
use super::trial::{Measured, Procedure};
use crate::catalogue::Message;
use crate::experiments::Softness;
use crate::quantities::{Measurand, OF_SCENE, RunResult, Take};
use crate::run::frames_in;
use crate::scene::Scene;

/// A run that is older than this is checked only so far, s.
const LONGEST: f64 = 30.0;

/// The means that tell how a crowd lies and moves.
const MEANS: [&str; 5] = ["torque", "kinetic", "centreY", "pressure", "coordination"];

/// One result of the two runs.
#[derive(Clone, Debug)]
pub struct Shift {
    /// Its name on the screen.
    pub label: Message,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
    /// Its value with the balls as they are, and with stiffer ones.
    pub values: [Option<f64>; 2],
}

impl Shift {
    /// The trials to compare for a `scene` of this `softness` that has run for so many `seconds`, if it can be stiffer.
    pub fn procedures(scene: Scene, softness: Softness, seconds: f64) -> Option<[Procedure; 2]> {
        let frames = frames_in(seconds.min(LONGEST).max(usual_seconds(&scene)));
        let results = scene.worksheet.as_ref().map(|worksheet| worksheet.run_results()).unwrap_or_default();
        let soft = Procedure { is_for_results_alone: false, ..Procedure::for_results(scene, frames, results) };
        let mut stiff = soft.clone();
        stiff.scene.settings.live.overlap = Some(softness.stiffer?);
        Some([soft, stiff])
    }

    /// What came of them: their experiment's readings, their scene's own results, and some means. A value that two readings
    /// share stands once, and a still drum has no torque to speak of.
    pub fn all_of(runs @ [soft, _]: [&Measured; 2]) -> Vec<Self> {
        let mut shifts: Vec<_> = Vec::from_iter(soft.report.readings.iter().map(|reading| {
            let of = |run: &Measured| run.report.readings.iter().find(|it| it.id == reading.id)?.measured;
            Self { label: reading.label(), unit: reading.unit, values: runs.map(of) }
        }));
        shifts.dedup_by_key(|shift| shift.values);
        shifts.extend(soft.procedure.results.iter().enumerate().map(|(index, result)| Self {
            label: result.label(),
            unit: result.unit(),
            values: runs.map(|run| run.results[index].ok()),
        }));
        let is_wanted =
            |name: &str| MEANS.contains(&name) && (name != "torque" || soft.procedure.scene.settings.live.rpm != 0.0);
        for (row, quantity) in OF_SCENE.iter().enumerate().filter(|(_, quantity)| is_wanted(quantity.name)) {
            let label = RunResult { measurand: Measurand::OfScene(row), take: Take::LateMean }.label();
            shifts.push(Self { label, unit: quantity.unit, values: runs.map(|run| Some(run.means.as_ref()?[row])) });
        }
        shifts.retain(|shift| shift.values != [None; 2]);
        shifts
    }

    /// By how much stiffer balls change it, as a share of its size with soft ones, unless that is nothing.
    pub fn change(&self) -> Option<f64> {
        let [soft, stiff] = self.values;
        Some((stiff? - soft?) / soft?.abs()).filter(|share| share.is_finite())
    }
}
