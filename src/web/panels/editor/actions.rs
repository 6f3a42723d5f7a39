//! From buttons, fields and keys to the editor, and from its new scenes to the session.

use super::form;
use super::view::{MOUSE_REACH, editable, viewport};
use crate::captions::parts;
use crate::catalogue::Message;
use crate::editing::{Editor, Kind, Outcome, Part, empty_drum, this_moment};
use crate::msg;
use crate::scene::Scene;
use crate::session::{Command, Snapshot};
use crate::settings::Change;
use crate::web::page::Page;
use crate::web::{dom, keyboard};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The tools, in the order of their buttons and of the keys 1 to 5.
pub const TOOLS: [Option<Kind>; 5] = [None, Some(Kind::Ball), Some(Kind::Bar), Some(Kind::Peg), Some(Kind::Region)];

#[derive(Default)]
pub struct Build {
    pub editor: Editor,
    /// The pointer that is dragging.
    pub pointer: Option<i32>,
    /// Why the last edit was refused.
    pub problem: Option<Message>,
    /// The number of the run that the key which is being held has made. Its repeats are one step to undo.
    pub held_key_made: Option<u64>,
    /// The number of the run that all this is about.
    pub run_number: u64,
}

fn announce(news: Message) {
    dom::set_text("announcer", news);
}

impl Build {
    pub fn chosen(&self, snapshot: &Snapshot) -> Option<Part> {
        self.editor.part(&editable(snapshot))
    }

    /// Starts from the scene that an edit gave, or shows why there is none. Returns whether all is well.
    pub fn conclude(&mut self, page: &mut Page, outcome: Outcome) -> bool {
        let sent = outcome.map_err(|cause| cause.message()).and_then(|scene| {
            let Some(load) = scene.map(Command::from) else { return Ok(()) };
            let is_repeat = self.held_key_made == Some(page.snapshot().run_number);
            let command = if is_repeat { Command::Continuing(load.into()) } else { load };
            page.send(command).map_err(|refusal| refusal.message())
        });
        (self.problem, self.run_number) = (sent.err(), page.snapshot().run_number);
        let chosen = self.chosen(&page.snapshot());
        // The chosen ball is also the one that the rest of the lab measures.
        page.request(Command::Select(
            chosen.as_ref().filter(|part| part.kind == Kind::Ball).and_then(|ball| ball.index),
        ));
        announce(self.problem.clone().unwrap_or_else(|| parts::description(chosen.as_ref())));
        self.problem.is_none()
    }

    fn announce_contents(page: &Page, before: Option<Message>) {
        announce(Message::sentences(before.into_iter().chain([parts::contents(&editable(&page.snapshot()))])));
    }

    /// Pauses at the start of `scene`.
    fn begin(&mut self, page: &mut Page, scene: Scene) {
        page.request(Command::Pause);
        if self.conclude(page, Ok(Some(scene))) {
            Self::announce_contents(page, None);
        }
    }

    pub fn click(&mut self, page: &mut Page, event: &Event) {
        let Some(action) = dom::source_attribute(event, "data-act") else { return };
        self.enter(page, event);
        let snapshot = page.snapshot();
        match action.as_str() {
            "start" if snapshot.is_editing() => page.request(Command::Resume),
            "start" => {
                let scene = snapshot.scene();
                self.begin(page, scene);
            }
            "moment" if !snapshot.is_editing() => {
                let scene = this_moment(snapshot.scene(), snapshot.world());
                self.begin(page, scene);
            }
            "empty" => {
                self.editor = Editor::default();
                self.editor.set_tool(&editable(&snapshot), Some(Kind::Ball));
                self.begin(page, empty_drum());
                page.request(Change::Grid(true));
                page.request(Change::Zoom(1.0));
            }
            key => _ = self.act(page, key, false),
        }
    }

    /// Does what a key, or its button, stands for. Returns whether that is anything.
    fn act(&mut self, page: &mut Page, key: &str, is_shifted: bool) -> bool {
        let snapshot = page.snapshot();
        let (editable, viewport, editor) = (editable(&snapshot), viewport(&snapshot, MOUSE_REACH), &mut self.editor);
        let (has_chosen, is_filling) = (editor.part(&editable).is_some(), editor.tool() == Some(Kind::Region));
        let outcome = match key {
            _ if !snapshot.is_editing() || self.pointer.is_some() => return false,
            "1" | "2" | "3" | "4" | "5" => {
                editor.set_tool(&editable, TOOLS[usize::from(key.as_bytes()[0] - b'1')]);
                self.conclude(page, Ok(None));
                announce(parts::hint(self.editor.tool(), None));
                return true;
            }
            "n" | "p" | "PageDown" | "PageUp" => {
                editor.choose_next(&editable, matches!(key, "n" | "PageDown"));
                Ok(None)
            }
            "Enter" => editor.add(&editable, &viewport),
            _ if !has_chosen => return false,
            "c" => editor.copy(&editable, &viewport),
            "Delete" | "Backspace" => editor.delete(&editable),
            "Escape" => {
                editor.choose(None);
                Ok(None)
            }
            _ => match keyboard::direction(key) {
                Some(direction) => editor.nudge(&editable, &viewport, direction, is_shifted),
                None => return false,
            },
        };
        let has_scene = matches!(outcome, Ok(Some(_)));
        if self.conclude(page, outcome) {
            match self.chosen(&page.snapshot()) {
                None if has_scene => Self::announce_contents(page, (!is_filling).then(|| msg!("edit-deleted"))),
                // A zoomed view goes to where the part is.
                Some(part) if viewport.in_view(part.first()) != part.first() && page.snapshot().view.zoom > 1.0 => {
                    page.request(Change::PanX(part.body.x));
                    page.request(Change::PanY(part.body.y));
                }
                _ => {}
            }
        }
        true
    }

    pub fn key(&mut self, page: &mut Page, event: &Event) {
        let Some(key) = keyboard::key(event, &page.snapshot()) else { return };
        let event = event.unchecked_ref::<KeyboardEvent>();
        self.held_key_made = self.held_key_made.filter(|_| event.repeat());
        let before = self.run_number;
        if key == "Escape" && self.abandon(page) || self.act(page, &key, event.shift_key()) {
            event.prevent_default();
        }
        if self.run_number != before {
            self.held_key_made = Some(self.run_number);
        }
    }

    /// Enters what has been typed, if anything has. That comes before anything else is done, so that it goes
    /// to the part that it was typed for.
    pub fn enter(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        if snapshot.is_editing()
            && let Some((field, typed)) = form::take_draft(self.chosen(&snapshot).unwrap_or_default().kind)
        {
            let outcome = self.editor.enter(&editable(&snapshot), field, &typed);
            self.conclude(page, outcome);
        }
    }

    /// Gives up the drag for good. Returns whether there was one.
    pub fn abandon(&mut self, page: &mut Page) -> bool {
        let was_dragging = self.pointer.take().is_some();
        if was_dragging {
            self.editor.abandon();
            announce(msg!("edit-abandoned"));
            page.refresh();
        }
        was_dragging
    }
}
