//! Everything that a page can do, without the page.
//!
//! ```text
//! buttons, keys, URL, calls, messages → Command → Session::apply → Result<(), Refusal>
//!                                                 Session::snapshot → picture, panels, exports
//! ```

mod changing;
mod clock;
mod command;
mod kept;
mod pupil;
mod references;
mod refusal;
mod snapshot;
mod state;
mod time;
mod trials;
mod undo;
mod undoing;

pub use clock::Clock;
pub use command::Command;
pub use refusal::Refusal;
pub use snapshot::{Seek, Snapshot};
pub use state::Session;
pub use trials::Trial;
