//! What a panel acts on: the API, the notice beside the scene, and what is known of the reader's work.

use super::host::Browser;
use super::store::recent::Recent;
use crate::api::{Api, Progress};
use crate::catalogue::Message;
use crate::msg;
use crate::run::Halt;
use crate::scene::Scene;
use crate::scene::link::Opened;
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::View;
use std::collections::HashMap;

pub struct Page {
    api: Api,
    notice: Option<Message>,
    noticed_halt: Option<Halt>,
    is_on_screen: bool,
    has_changed: bool,
    /// What the address opens.
    pub opened: Opened,
    /// The drafts that were kept through a reload, until the lab is there to take them: each field's id and text.
    pub kept_drafts: Vec<(String, String)>,
    /// What was chosen for readers to get, as that list's value.
    pub readers_get: Option<String>,
    /// Whether a notebook has rows that neither the browser nor a file has.
    pub has_unkept_rows: bool,
    /// The revision at which rows were last deleted from the lab's notebook.
    pub rows_deleted_at: Option<u64>,
    /// The author's scene and view, while they preview their worksheet.
    pub previewed: Option<(Scene, View)>,
    /// The revision that was last saved as a file or a link.
    saved_revision: Option<u64>,
    /// When the page was loaded, ms since 1970.
    loaded_at_ms: f64,
    /// The kept scenes that pieces of work were opened from, by their numbers.
    originals: HashMap<u64, Recent>,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            api: Api::new(Box::new(Browser)),
            notice: None,
            noticed_halt: None,
            is_on_screen: false,
            has_changed: false,
            opened: Opened::default(),
            kept_drafts: Vec::new(),
            readers_get: None,
            has_unkept_rows: false,
            rows_deleted_at: None,
            previewed: None,
            saved_revision: None,
            loaded_at_ms: js_sys::Date::now(),
            originals: HashMap::new(),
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
        let items = |page: &Self| page.snapshot().origin().worksheet.as_ref().map_or(0, |it| it.item_count());
        let before = if matches!(command, Command::Edit(_)) { items(self) } else { 0 };
        self.api.send(command)?;
        if items(self) < before {
            self.notify(Some(msg!("worksheet-lost-items")));
        }
        Ok(())
    }

    /// Carries out a command for a control that has no place of its own for a refusal.
    pub fn request(&mut self, command: impl Into<Command>) {
        let outcome = self.send(command);
        self.notify_refusal(outcome);
    }

    /// Has the panels shown again, and the picture drawn.
    pub fn refresh(&mut self) {
        self.has_changed = true;
        // A host or a link can end a preview too.
        if self.snapshot().worksheet_on_screen().is_none() {
            self.previewed = None;
        }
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

    /// About how long that will yet take, s.
    pub fn seconds_left(&self) -> Option<f64> {
        self.api.seconds_left()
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

    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    /// Notes that the reader has the scene, as it is now, in a file or a link.
    pub fn note_saved(&mut self) {
        self.saved_revision = Some(self.snapshot().revision);
        self.has_changed = true;
    }

    pub fn is_saved(&self) -> bool {
        self.saved_revision == Some(self.snapshot().revision)
    }

    /// The id under which the browser keeps the piece of work that is open.
    pub fn work_id(&self) -> String {
        format!("{}-{}", self.loaded_at_ms, self.snapshot().work_number)
    }

    /// Notes that the piece of work that is open goes on from a kept scene.
    pub fn continue_work(&mut self, original: Recent) {
        self.originals.insert(self.snapshot().work_number, original);
    }

    /// That scene, as it was then.
    pub fn original(&self) -> Option<&Recent> {
        self.originals.get(&self.snapshot().work_number)
    }

    pub fn is_playing(&self) -> bool {
        self.is_on_screen && !self.snapshot().view.paused
    }
}
