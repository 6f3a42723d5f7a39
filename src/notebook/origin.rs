//! Where a swept row comes from. Thousands of rows share one origin, so they are quick to compare and small to keep.

use crate::export::Study;
use crate::export::study::scene_with;
use crate::scene::{Input, InputValues, Scene};
use crate::validation::Scalar;
use serde_json::Value;
use std::rc::Rc;

/// What the rows of one study have in common.
#[derive(Debug, PartialEq)]
pub struct Origin {
    /// The setup that was varied.
    pub scene: Scene,
    /// The inputs that each row has a value for. The seed is among them.
    pub inputs: Vec<Input>,
    /// All that was asked for, as [`Study::options`] has it.
    pub options: Value,
}

impl Origin {
    /// That of a `study`.
    pub fn of(study: &Study) -> Rc<Self> {
        let inputs = study.inputs(0).into_iter().map(|(input, _)| input).collect();
        Rc::new(Self { scene: study.scene().setup_alone(), inputs, options: study.options() })
    }
}

/// One run of a study.
#[derive(Clone, Debug, PartialEq)]
pub struct Swept {
    /// The study.
    pub origin: Rc<Origin>,
    /// Its value of each of that one's inputs.
    pub values: Vec<Scalar>,
}

impl Swept {
    /// Its inputs, with their values.
    pub fn inputs(&self) -> impl Iterator<Item = (Input, &Scalar)> {
        self.origin.inputs.iter().copied().zip(&self.values)
    }

    /// Its setup. If its values do not go together, that is the study's own.
    pub fn scene(&self) -> Scene {
        let inputs: InputValues = self.inputs().map(|(input, value)| (input, value.clone())).collect();
        scene_with(&self.origin.scene, &inputs).unwrap_or_else(|_| self.origin.scene.clone())
    }

    /// What it has in common with the runs of its study that differ from it in some `varied` inputs alone.
    pub fn key_without(&self, varied: &[Input]) -> (*const Origin, Vec<String>) {
        let others = self.inputs().filter(|(input, _)| !varied.contains(input));
        (Rc::as_ptr(&self.origin), others.map(|(_, value)| value.to_string()).collect())
    }
}
