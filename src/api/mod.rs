//! The public functions, from JSON-shaped arguments to JSON-shaped answers, and the long work that they start.
//!
//! Nothing here knows of a browser or a terminal. The little that it needs of one is a [`Host`].
//! `docs/reference.md` describes each function.

mod answers;
pub mod batch;
mod files;
mod functions;
mod host;
mod instance;
mod lookahead;
mod player;
mod scheduler;
mod step_worker;
mod tasks;

pub use crate::export::{Study, StudyRow};
pub use answers::{Answer, State};
pub use files::BadFile;
pub use functions::function_names;
pub use host::Host;
pub use instance::Api;
pub use scheduler::{Activity, Callback, Progress, SLICE_MS};
pub use step_worker::{StepWorker, Stepping, WorkerStatus};
pub use tasks::{Preview, TextSink};
