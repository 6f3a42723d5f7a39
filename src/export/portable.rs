//! Scenes and procedures as plain data, from which the very same run can be made elsewhere or later.

use super::trial::Procedure;
use crate::quantities::RunResult;
use crate::scene::{BadScene, Changes, Scene, file};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A scene's setup. A scene file has the values of own parts written into those parts. Here they stay apart, so that a ball
/// whose height was set keeps that height when it is given another radius.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PortableScene {
    file: Value,
    parts: Value,
}

impl PortableScene {
    /// That of a `scene`.
    pub fn of(scene: &Scene) -> Self {
        Self {
            file: file::write(&Scene { part_values: Vec::new(), ..scene.setup_alone() }),
            parts: scene.part_values.iter().map(|&(part, value)| (part.name(), value)).collect(),
        }
    }

    /// The scene, unless the data is faulty.
    pub fn scene(&self) -> Result<Scene, BadScene> {
        file::read(&self.file)?.with_part_values(&Changes::read(&self.parts)?.parts)
    }
}

#[derive(Serialize, Deserialize)]
struct PortableProcedure {
    scene: PortableScene,
    frames: u64,
    settling_frames: Option<u64>,
    results: Vec<String>,
    counts_from_the_floor: bool,
    is_for_results_alone: bool,
}

impl Procedure {
    /// It as text.
    pub fn write(&self) -> String {
        let Self { ref scene, frames, settling_frames, ref results, counts_from_the_floor, is_for_results_alone } =
            *self;
        let (scene, results) = (PortableScene::of(scene), results.iter().map(|result| result.name()).collect());
        let portable =
            PortableProcedure { scene, frames, settling_frames, results, counts_from_the_floor, is_for_results_alone };
        serde_json::to_string(&portable).unwrap_or_default()
    }

    /// The one that was written so, without the texts and markings that its run does not depend on.
    pub fn read(text: &str) -> Option<Self> {
        let PortableProcedure { scene, frames, settling_frames, results, counts_from_the_floor, is_for_results_alone } =
            serde_json::from_str(text).ok()?;
        let (scene, results) =
            (scene.scene().ok()?, results.iter().map(|name| RunResult::named(name)).collect::<Option<_>>()?);
        Some(Self { scene, frames, settling_frames, results, counts_from_the_floor, is_for_results_alone })
    }

    /// Whether its text gives it back exactly.
    pub fn is_portable(&self) -> bool {
        Self::read(&self.write()) == Some(Self { scene: self.scene.setup_alone(), ..self.clone() })
    }
}
