//! What a panel acts on: the API, and the notice beside the scene.

use super::host::Browser;
use crate::api::{Api, Progress};
use crate::catalogue::Message;
use crate::run::Halt;
use crate::session::{Command, Refusal, Snapshot};

pub struct Page {
    api: Api,
    notice: Option<Message>,
    noticed_halt: Option<Halt>,
    is_on_screen: bool,
    has_changed: bool,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            api: Api::new(Box::new(Browser)),
            notice: None,
            noticed_halt: None,
            is_on_screen: false,
            has_changed: false,
        }
    }
}

impl Page {
    pub fn api(&mut self) -> &mut Api {
        &mut self.api
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        self.api.snapshot()
    }

    /// Carries out a command. A seek goes on in slices.
    pub fn send(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let command = command.into();
        // A notice is about the run as it was.
        if matches!(command, Command::Undo | Command::Redo) {
            self.notice = None;
        }
        self.api.send(command)
    }

    /// Carries out a command for a control that has no place of its own for a refusal.
    pub fn request(&mut self, command: impl Into<Command>) {
        let outcome = self.send(command);
        self.notify_refusal(outcome);
    }

    /// Has the panels shown again, and the picture drawn.
    pub fn refresh(&mut self) {
        self.has_changed = true;
        let halt = self.snapshot().halt();
        if std::mem::replace(&mut self.noticed_halt, halt) != halt {
            self.notice = halt.as_ref().map(Halt::message);
        }
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        if self.api.take_change() {
            self.refresh();
        }
        std::mem::take(&mut self.has_changed)
    }

    /// Shows a message beside the scene until it is dismissed, or takes it away.
    pub fn notify(&mut self, message: Option<Message>) {
        self.refresh();
        self.notice = message;
    }

    fn notify_refusal(&mut self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.notify(Some(refusal.message()));
        }
    }

    pub fn notice(&self) -> Option<&Message> {
        self.notice.as_ref()
    }

    /// The long work in progress that someone asked for.
    pub fn progress(&self) -> Option<Progress> {
        self.api.progress()
    }

    /// Does one slice of the long work.
    pub fn work(&mut self) {
        let outcome = self.api.work();
        self.notify_refusal(outcome);
    }

    /// Time passes only while the page can be seen. None of a time out of sight is made up.
    pub fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
        self.api.stop_clock();
        self.refresh();
    }

    pub fn is_playing(&self) -> bool {
        self.is_on_screen && !self.snapshot().view.paused
    }
}
