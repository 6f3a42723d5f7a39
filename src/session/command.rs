//! Everything that can be asked of a session.

use crate::experiments::Preset;
use crate::physics::Hand;
use crate::run::MOST_FRAMES;
use crate::scene::worksheet::Worksheet;
use crate::scene::{Changes, Edit, Input, Item, Scene, link};
use crate::settings::{Change, Key, View};
use crate::validation::{BadInput, Range, Scalar};
use serde_json::Value;
use std::rc::Rc;

/// The changes that show the whole drum, with no ball chosen.
const WHOLE_DRUM: [Change; 4] = [Change::Zoom(1.0), Change::PanX(0.0), Change::PanY(0.0), Change::Follow(0)];

/// One thing to do, with its values already checked against their ranges.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Stops simulated time.
    Pause,
    /// Starts simulated time, unless the run has halted.
    Resume,
    /// Goes back to frame 0 of the present setup, and drops the record.
    Reset,
    /// Changes settings: all of them or none.
    Configure(Changes),
    /// As [`Command::Configure`], from one of an experiment's own controls. A measurement needs one value
    /// throughout, so a number that could change in mid-run starts the run again instead.
    Adjust(Changes),
    /// Starts again with another value for one input, from one of a scene's own controls. Its own balls stay.
    Vary(Input, Scalar),
    /// Starts from a scene, staying paused or running.
    Load(Box<Scene>),
    /// As [`Command::Load`], with changes to the view that are undone with it.
    Open(Box<Scene>, Vec<Change>),
    /// Starts from the present scene as it has been edited. What refers to a part goes on referring to it.
    Edit(Box<Edit>),
    /// Gives the scene a title and a note, in that order. The run goes on.
    Describe(String, String),
    /// Gives the scene a worksheet, or takes it away. The run goes on.
    SetWorksheet(Option<Rc<Worksheet>>),
    /// Pauses, and begins a seek to the end of the frame that is this many after the present one.
    Advance(u64),
    /// Pauses, and begins a seek to a frame, earlier or later.
    Seek(u64),
    /// Begins a seek to the experiment's result, if that is on its way. A run that was playing then plays on.
    SkipTheWait,
    /// Gives up a seek, and stays where it has got to.
    StopSeeking,
    /// Chooses the ball with this index, or none. It lets go of any that is held.
    Select(Option<usize>),
    /// Chooses the obstacle or the connector with this index, in place of any ball.
    SelectPart(Item, usize),
    /// Chooses a ball, and pulls it towards a point.
    Pull(Hand),
    /// Lets go of the ball that is held.
    LetGo,
    /// Takes back the last change to the scene, the run or the looks. A run that comes back is paused.
    Undo,
    /// Takes back an [`Command::Undo`].
    Redo,
    /// Leaves nothing to undo or redo, as when a page has just opened.
    ClearUndo,
    /// A command that goes on from the one before, as in a drag, so that the two are undone together.
    Continuing(Box<Command>),
}

impl Command {
    /// Opens a scene with some changes to the `view`. The graph, the labels and the camera were chosen for another
    /// scene, and are reset.
    pub fn open_afresh(scene: Scene, view: &[Change]) -> Self {
        let of_its_balls = [Change::Graph, Change::GraphAgainst, Change::Labels].map(|change| change(String::new()));
        Self::Open(scene.into(), [&of_its_balls, &WHOLE_DRUM[..], view].concat())
    }

    /// Opens a preset so.
    pub fn open_preset(preset: &'static Preset) -> Self {
        Self::open_afresh(Scene::of(preset), &[])
    }

    /// Opens a preset with all its usual settings, in place of `view`. Whether theory is shown stays the teacher's choice.
    pub fn restore_defaults(preset: &'static Preset, view: &View) -> Self {
        let scene = Scene::of(preset);
        let mut changes = view.changes_in_place_to(&link::usual_view(&scene));
        changes.retain(|change| change.key() != Key::Theory);
        Self::Open(scene.into(), changes)
    }

    /// The same command, to be undone together with the one before it if it `continues` that.
    pub fn continuing_if(self, continues: bool) -> Self {
        if continues { Self::Continuing(self.into()) } else { self }
    }

    /// [`Command::Advance`], from an unchecked number of frames.
    pub fn advance(frames: &Value) -> Result<Self, BadInput> {
        Ok(Self::Advance(Range::whole(0.0, MOST_FRAMES as f64).read("frames", frames)? as u64))
    }
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        Self::Configure(change.into())
    }
}

impl From<Scene> for Command {
    fn from(scene: Scene) -> Self {
        Self::Load(Box::new(scene))
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(Box::new(edit))
    }
}
