//! Which frames an export has.

use crate::run::Run;
use crate::settings::View;
use crate::spelling;
use crate::validation::{BadInput, Object, Range};
use serde_json::Value;

/// Evenly spaced frames of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frames {
    /// The first.
    pub from: u64,
    /// None comes after this one.
    pub to: u64,
    /// How far apart they are.
    pub every: u64,
    /// Whether the instant on the screen, which lies between two frames, comes last.
    pub ends_now: bool,
}

impl Frames {
    /// The names of the options that choose them.
    pub const OPTIONS: [&str; 3] = ["from", "to", "every"];

    /// Reads those options. `to` is a frame, `now` or `end`, which is the furthest that the run has been.
    pub fn read(run: &Run, view: &View, options: &Object) -> Result<Self, BadInput> {
        let (reachable, world, to) = (run.reachable_frames(), run.world(), options.get("to"));
        let is = |word| to.as_str().is_some_and(|typed| spelling::same_name(word, typed));
        let (to, usual) = match to {
            _ if is("end") => (&Value::Null, run.latest_frame()),
            _ if is("now") => (&Value::Null, world.frame()),
            to => (to, world.frame()),
        };
        let ends_now = to.is_null() && usual == world.frame() && view.paused && !world.is_between_frames();
        let to = reachable.read_or("to", to, reachable.min.max(usual as f64))?;
        let from = Range::whole(reachable.min, to).read_or("from", options.get("from"), reachable.min)?;
        let every = Range::whole(1.0, 1e9).read_or("every", options.get("every"), 1.0)?;
        Ok(Self { from: from as u64, to: to as u64, every: every as u64, ends_now })
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        (self.to - self.from) / self.every + 1
    }

    /// The last.
    pub fn last(&self) -> u64 {
        self.from + (self.count() - 1) * self.every
    }
}
