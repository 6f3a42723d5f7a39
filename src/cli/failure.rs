//! Why the program did not do all that it was asked, and the exit status for that.

use super::terminal;
use heptagon::catalogue::{Message, Naming};
use heptagon::run::Halt;
use heptagon::session::Refusal;
use std::io;
use std::process::ExitCode;

/// What a shell reports of a program that a closed pipe has ended: 128 + SIGPIPE.
const CLOSED_PIPE: u8 = 141;

pub enum Failure {
    /// No run was started, for this reason.
    Refused(String),
    /// The one run stopped early.
    Halted(Halt),
    /// The output of this name could not be written.
    Unwritten(String, io::Error),
}

impl Failure {
    /// A refusal in the page's words.
    pub fn refused(message: &Message) -> Self {
        Self::Refused(message.english(Naming::PublicNames))
    }

    /// Tells of it, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (status, reason) = match self {
            Self::Refused(reason) => (2, reason),
            Self::Halted(halt) => (1, Refusal::Halted(halt).to_string()),
            // The reader has had enough, as `head` has after ten lines.
            Self::Unwritten(_, cause) if cause.kind() == io::ErrorKind::BrokenPipe => return CLOSED_PIPE.into(),
            Self::Unwritten(name, cause) => (1, format!("{name} could not be written: {cause}.")),
        };
        terminal::say(&reason);
        status.into()
    }
}

impl<Cause: Into<Refusal>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::refused(&cause.into().message())
    }
}
