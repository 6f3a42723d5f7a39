//! A notebook as the text that a browser keeps.

use super::book::Notebook;
use crate::scene::Scene;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Each row is kept with its scene. A browser's store has no room for more balls than this, and writing them takes long.
const MOST_BALLS: usize = 20_000;

#[derive(Serialize, Deserialize)]
struct Stored<N> {
    version: u32,
    notebook: N,
}

impl Notebook {
    /// The name under which that of a `scene` is kept. Each experiment has its own, and so has each title.
    pub fn name_for(scene: &Scene) -> String {
        match scene.title.as_str() {
            "" if scene.own_balls.is_none() => format!("preset {}", scene.preset.name),
            title => format!("scene {title}"),
        }
    }

    /// It as text, unless it is too large to keep.
    pub fn write(&self) -> Option<String> {
        let balls: usize = self.rows.iter().filter_map(|row| row.scene.own_balls.as_deref()).map(<[_]>::len).sum();
        (balls <= MOST_BALLS).then(|| serde_json::to_string(&Stored { version: VERSION, notebook: self }).ok())?
    }

    /// The one that was written so.
    pub fn read(text: &str) -> Option<Self> {
        let Stored::<Self> { version, notebook } = serde_json::from_str(text).ok()?;
        (version == VERSION && !notebook.columns.is_empty()).then_some(notebook)
    }
}
