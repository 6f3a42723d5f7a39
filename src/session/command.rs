//! Everything that can be asked of a session.

use crate::physics::Hand;
use crate::run::MOST_FRAMES;
use crate::scene::{Changes, Scene};
use crate::settings::Change;
use crate::validation::{BadInput, Range};
use serde_json::Value;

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
    /// Starts from a scene, staying paused or running.
    Load(Box<Scene>),
    /// Pauses, and begins a seek to the end of the frame that is this many after the present one.
    Advance(u64),
    /// Pauses, and begins a seek to a frame, earlier or later.
    Seek(u64),
    /// Gives up a seek, and stays where it has got to.
    StopSeeking,
    /// Chooses the ball with this index, or none. It lets go of any that is held.
    Select(Option<usize>),
    /// Chooses a ball, and pulls it towards a point.
    Pull(Hand),
    /// Lets go of the ball that is held.
    LetGo,
    /// Goes back to the run that was last dropped, paused.
    Undo,
    /// Takes back an [`Command::Undo`].
    Redo,
    /// A command that goes on from the one before, as in a drag, so that the two are undone together.
    Continuing(Box<Command>),
}

impl Command {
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
