//! A notebook as the text that a browser keeps.

use super::book::{MOST_LAB_ROWS, MOST_MADE, Notebook};
use super::origin::{Origin, Swept};
use crate::export::PortableScene;
use crate::scene::{Input, Scene, file};
use crate::validation::Scalar;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// In version 1 each row holds its own scene, and there are no `setups`. Up to version 2 a row's notes are in English.
const VERSION: u32 = 3;
/// A browser's store has no room for more balls than this, and writing them takes long.
const MOST_BALLS: usize = 20_000;
/// The most rows that are read. It is well over the lab's limit, so that no one's rows are lost for a few too many.
const MOST_ROWS: usize = 10 * MOST_LAB_ROWS;

#[derive(Serialize, Deserialize)]
struct Stored<N> {
    version: u32,
    notebook: N,
    /// The scene of each study, the names of its inputs, and its options.
    #[serde(default)]
    origins: Vec<(PortableScene, Vec<String>, Value)>,
    /// One for each row.
    #[serde(default)]
    setups: Vec<Setup>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Setup {
    /// The index of its origin, and its values.
    Swept(usize, Vec<Scalar>),
    Recorded(PortableScene),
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
        let (mut origins, mut balls) = (Vec::<&Rc<Origin>>::new(), 0);
        let mut portable = |scene: &Scene| {
            balls += scene.own_balls.as_deref().map_or(0, <[_]>::len);
            (balls <= MOST_BALLS).then(|| PortableScene::of(scene))
        };
        let mut setups = Vec::new();
        for row in &self.rows {
            setups.push(match &row.swept {
                Some(Swept { origin, values }) => {
                    let known = origins.iter().rposition(|other| Rc::ptr_eq(other, origin));
                    origins.extend(known.is_none().then_some(origin));
                    Setup::Swept(known.unwrap_or(origins.len() - 1), values.clone())
                }
                None => Setup::Recorded(portable(&row.scene)?),
            });
        }
        let names = |origin: &Origin| origin.inputs.iter().map(|input| input.name()).collect();
        let origins = origins
            .iter()
            .map(|it| Some((portable(&it.scene)?, names(it), it.options.clone())))
            .collect::<Option<_>>()?;
        serde_json::to_string(&Stored { version: VERSION, notebook: self, origins, setups }).ok()
    }

    /// The one that was written so, by this release or an earlier one.
    pub fn read(text: &str) -> Option<Self> {
        if file::has_too_many_values(text) {
            return None;
        }
        let Stored::<Self> { version, mut notebook, origins, setups } = serde_json::from_str(text).ok()?;
        if notebook.rows.len() > MOST_ROWS || notebook.made > MOST_MADE {
            return None;
        }
        let origin = |(scene, names, options): &(PortableScene, Vec<String>, Value)| {
            let inputs = names.iter().map(|name| Input::named(name)).collect::<Option<_>>()?;
            Some(Rc::new(Origin { scene: scene.scene().ok()?, inputs, options: options.clone() }))
        };
        let origins: Vec<_> = origins.iter().map(origin).collect::<Option<_>>()?;
        let is_whole = version == 1 || (2..=VERSION).contains(&version) && setups.len() == notebook.rows.len();
        for (row, setup) in notebook.rows.iter_mut().zip(setups) {
            row.scene = match setup {
                Setup::Swept(index, values) => {
                    row.swept.insert(Swept { origin: origins.get(index)?.clone(), values }).scene()
                }
                Setup::Recorded(scene) => scene.scene().ok()?,
            };
        }
        (is_whole && !notebook.columns.is_empty()).then_some(notebook)
    }
}
