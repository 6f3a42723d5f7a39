//! Runs that keep no past, for a caller that only wants their results.
//!
//! The page is built without this. Its scenes, refusals and answers are those of the page's own functions.
#![cfg(not(target_arch = "wasm32"))]

use super::files::BadFile;
use super::host::Host;
use super::instance::Api;
use crate::catalogue::Naming;
use crate::export::{BadExport, Findings, PortableScene, Study, WordedReading};
use crate::physics::World;
use crate::quantities::{Instant, OF_SCENE};
use crate::run::{Halt, Replay};
use crate::scene::link::{self, Form, Opened};
use crate::scene::{Changes, Input, Scene, Setting};
use crate::session::Refusal;
use crate::settings::{Effect, View};
use crate::validation::Scalar;
use serde_json::{Value, json};
use std::hash::Hasher;

/// The release. Within one, a setup always gives the same run.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The most runs in a study.
pub const MOST_RUNS: usize = 1_000_000;

/// A link that is longer than this many characters would swell a table that has one in each row.
const LONGEST_LINK: usize = 8_000;

/// Stands in for the page, of which opening a file needs nothing.
pub struct NoPage;

impl Host for NoPage {
    fn now_ms(&self) -> f64 {
        0.0
    }

    fn address(&self) -> String {
        String::new()
    }

    fn saved_page(&self, _: &str, _: &Scene, _: &View) -> String {
        String::new()
    }
}

/// The scene in the `text` of a scene file or a saved page.
pub fn open_file(text: &str) -> Result<Scene, BadFile> {
    let mut api = Api::new(Box::new(NoPage));
    api.open_file(text).map(|_| api.snapshot().scene())
}

/// A `scene` with other `values` for some inputs, by name. As in a sweep, its own balls are never dropped.
pub fn with_values(scene: &Scene, values: &[(String, String)]) -> Result<Scene, Refusal> {
    let (mut changes, mut inputs) = (Changes::default(), Vec::new());
    for (name, typed) in values {
        let (input, given) = (Input::read_name(name)?, Value::from(typed.as_str()));
        if input.effect() == Effect::View {
            return Err(BadExport::NotSweepable((&Value::from(name.as_str())).into()).into());
        }
        changes.add(input, &given)?;
        inputs.push((input, Scalar::Text(typed.clone())));
    }
    let keeps_own_balls = scene.own_balls.is_some() && changes.preset.is_none_or(|preset| preset == scene.preset);
    Ok(if keeps_own_balls { scene.with_inputs(&inputs)? } else { scene.with_changes(&changes)? })
}

/// What to add to the page's address to open a `scene`. If that would be too long, it is what to add to the address of
/// a page that was saved with the `given` scene, unless no link can turn that into this one.
pub fn link(scene: &Scene, given: &Scene) -> Option<String> {
    let scene = scene.setup_alone();
    let over_the_given = || {
        let pair = |input: Input| Some(format!("{}={}", input.name(), scene.input_value(input)?));
        let link = format!("?{}", Vec::from_iter(scene.differences_from(given).into_iter().filter_map(pair)).join("&"));
        let opened = link::open(&link, Opened { scene: given.setup_alone(), ..Opened::default() });
        (opened.scene.canonical() == scene.canonical()).then_some(link)
    };
    let whole = link::write_with(&scene, &link::usual_view(&scene), Form::Brief).ok();
    whole.filter(|link| link.len() <= LONGEST_LINK).or_else(over_the_given)
}

/// One run, which holds only its present. Its memory does not grow with its length.
pub struct BatchRun {
    about: String,
    replay: Replay,
    halt: Option<Halt>,
}

impl BatchRun {
    /// Frame 0 of a `scene`.
    pub fn new(scene: &Scene) -> Result<Self, Refusal> {
        Ok(Self { about: scene.preset.about().english(Naming::Labels), replay: Replay::of(scene)?, halt: None })
    }

    /// Simulates up to a `frame`. Returns whether it got there without a halt.
    pub fn advance_to(&mut self, frame: u64) -> bool {
        while self.halt.is_none() && self.world().frame() < frame {
            self.halt = self.replay.work_to_frame(frame, 1 << 30).err();
        }
        self.halt.is_none()
    }

    /// Why it stopped short of a frame, if it did.
    pub fn halt(&self) -> Option<Halt> {
        self.halt
    }

    /// Its world.
    pub fn world(&self) -> &World {
        self.replay.world()
    }

    /// Its present, as the quantities read it.
    pub fn instant(&self) -> Instant<'_> {
        self.replay.instant()
    }

    /// `frame`, `hash` and `halted` as `state()` has them, what `measure()` and `experiment()` answer, and the `version`.
    pub fn summary(&self) -> Value {
        let (now, report) = (self.instant(), self.replay.report());
        json!({
            "frame": self.world().frame(),
            "hash": format!("{:016x}", self.world().hash()),
            "halted": self.halt.map(|halt| halt.message().english(Naming::PublicNames)),
            "measure": Value::from_iter(OF_SCENE.iter().map(|quantity| (quantity.name, (quantity.of)(&now) + 0.0))),
            "experiment": {
                "about": self.about,
                "readings": WordedReading::all_of(&report),
                "caveat": report.caveat.map(|caveat| caveat.message().english(Naming::Labels)),
                "softness": report.softness.map(|softness| softness.message().english(Naming::Labels)),
            },
            "version": VERSION,
        })
    }
}

/// A study as plain data, since a scene cannot be shared between threads.
#[derive(Clone)]
pub struct SendableStudy {
    scene: PortableScene,
    options: Value,
}

impl SendableStudy {
    /// That of a `study`.
    pub fn of(study: &Study) -> Result<Self, Refusal> {
        let sendable = Self { scene: PortableScene::of(study.scene()), options: study.options() };
        sendable.read().map(|_| sendable)
    }

    fn read(&self) -> Result<Study, Refusal> {
        Ok(Study::read(&self.scene.scene()?, &self.options, MOST_RUNS)?)
    }

    /// A copy for this thread.
    pub fn open(&self) -> Study {
        self.read().expect("it was read when it was made")
    }
}

/// A name for a `study` that changes with all that its rows depend on, the release included. It begins with a letter,
/// so that no spreadsheet takes it for a number.
pub fn study_id(study: &Study) -> String {
    let mut hasher = fnv::FnvHasher::default();
    let scene = PortableScene::of(&study.scene().setup_alone());
    hasher.write(json!([VERSION, scene, study.options()]).to_string().as_bytes());
    format!("s{:016x}", hasher.finish())
}

/// How many of a `study`'s first runs have, between them, every reading that any of its runs has. Which readings a run
/// has goes with its settings, and not with its seed or its course.
pub fn runs_with_own_readings(study: &Study) -> usize {
    let varies_the_preset = study.varied().iter().any(|&(input, _)| input == Setting::Preset.into());
    if varies_the_preset || study.scene().preset.probe.is_some() { study.run_count() / study.seeds() } else { 0 }
}

/// The ids of the readings of a `study`'s run at `index`. It is laid out, and not simulated.
pub fn reading_ids(study: &Study, index: usize) -> Vec<&'static str> {
    let replay = study.procedure(index).ok().and_then(|procedure| Replay::of(&procedure.scene).ok());
    replay.iter().flat_map(|replay| replay.report().readings).map(|reading| reading.id).collect()
}

/// Makes a `study`'s run at `index`.
pub fn findings(study: &Study, index: usize) -> Findings {
    study.trial(index).map_or_else(|cause| Findings::failed(&cause), |trial| (&trial.finish()).into())
}
