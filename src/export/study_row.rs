//! What `sweep()` answers for one run.

use super::findings::{Findings, WordedReading};
use crate::catalogue::Naming;
use crate::quantities::OF_SCENE;
use crate::scene::InputValues;
use crate::validation::Scalar;
use serde::{Serialize, Serializer};

/// One run of a study. It is plain data, which can be sent to another thread. No number of a result or a mean is
/// infinite, NaN or -0.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StudyRow {
    /// The value of the one input, in a study that was asked for by `setting` and `values`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Scalar>,
    /// The varied inputs and the seed, by their public names.
    #[serde(serialize_with = "as_an_object")]
    pub inputs: Vec<(String, Scalar)>,
    /// The results that were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<Option<f64>>,
    /// Why each of them that is missing is.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Option<String>>,
    /// Its experiment's, at its end.
    pub readings: Vec<WordedReading>,
    /// The mean of each quantity of the scene, by name.
    #[serde(serialize_with = "as_an_object")]
    pub means: Vec<(&'static str, Option<f64>)>,
    /// Why theory and measurement may not agree.
    pub caveat: Option<String>,
    /// Why it stopped early.
    pub halted: Option<String>,
    /// Why it could not start.
    pub failed: Option<String>,
    /// The warning that its balls are soft.
    pub softness: Option<String>,
    /// That of its last state, as `state()` gives it, unless it could not start.
    pub hash: Option<String>,
}

fn as_an_object<S: Serializer>(pairs: &[(impl Serialize, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

fn finite(number: f64) -> Option<f64> {
    number.is_finite().then_some(number + 0.0)
}

impl StudyRow {
    pub(super) fn new(inputs: InputValues, has_a_value: bool, result_count: usize, findings: &Findings) -> Self {
        let failed = findings.failure.as_ref().map(|reason| reason.english(Naming::PublicNames));
        let result = |index: usize| match findings.results.get(index) {
            Some(&Ok(value)) => (finite(value), None),
            Some(Err(missing)) => (None, Some(missing.message().english(Naming::Labels))),
            None => (None, failed.clone()),
        };
        let (results, notes) = (0..result_count).map(result).unzip();
        let mean = |index: usize| finite(findings.means.as_ref()?[index]);
        Self {
            value: has_a_value.then(|| inputs[0].1.clone()),
            inputs: inputs.into_iter().map(|(input, value)| (input.name(), value)).collect(),
            results,
            notes,
            readings: findings.readings.clone(),
            means: OF_SCENE.iter().enumerate().map(|(index, quantity)| (quantity.name, mean(index))).collect(),
            caveat: findings.caveat.as_ref().map(|caveat| caveat.english(Naming::Labels)),
            halted: findings.halt.as_ref().map(|reason| reason.english(Naming::PublicNames)),
            failed,
            softness: findings.softness.map(|softness| softness.message().english(Naming::Labels)),
            hash: findings.hash.clone(),
        }
    }
}
