//! From buttons, fields and keys to the editor, and from its new scenes to the session.

use super::form;
use super::view::{MOUSE_REACH, editable, viewport};
use crate::captions::parts;
use crate::catalogue::{Argument, Message};
use crate::editing::{Editor, Kind, Outcome, Part, empty_drum, this_moment};
use crate::msg;
use crate::physics::ConnectorKind;
use crate::scene::Item;
use crate::session::{Command, Snapshot};
use crate::settings::{Change, Key, Live, Tab};
use crate::web::entry::{self, Action};
use crate::web::field::Control;
use crate::web::page::Page;
use crate::web::{dom, field_guard, keyboard};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The tools, in the order of their buttons and of the keys 1 to 8.
pub const TOOLS: [Option<Kind>; 8] = [
    None,
    Some(Kind::Ball),
    Some(Kind::Bar),
    Some(Kind::Peg),
    Some(Kind::Region),
    Some(Kind::Connector(ConnectorKind::Spring)),
    Some(Kind::Connector(ConnectorKind::Rod)),
    Some(Kind::Connector(ConnectorKind::String)),
];

#[derive(Default)]
pub struct Build {
    pub editor: Editor,
    /// The pointer that is dragging.
    pub pointer: Option<i32>,
    /// Why the last edit was refused.
    pub problem: Option<Message>,
    /// What the last edit did, if that is not plain to see.
    pub news: Option<Message>,
    /// The kind and the index of the part whose fields are shown.
    pub shown_part: Option<(Kind, Option<usize>)>,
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

    /// Starts from the scene that an edit gave, if it gave one.
    fn apply(&mut self, page: &mut Page, outcome: Outcome) -> Result<(), Message> {
        let sent = outcome.map_err(|cause| cause.message()).and_then(|edit| {
            let is_repeat = self.held_key_made == Some(page.snapshot().run_number);
            let send = |edit| page.send(Command::from(edit).continuing_if(is_repeat));
            edit.map_or(Ok(()), send).map_err(|refusal| refusal.message())
        });
        (self.problem, self.news, self.run_number) = (None, None, page.snapshot().run_number);
        // The session keeps the choice, so that it can follow an undo. The rest of the lab measures the chosen ball.
        page.request(match self.chosen(&page.snapshot()) {
            Some(Part { kind: Kind::Bar | Kind::Peg, index: Some(index), .. }) => {
                Command::SelectPart(Item::Obstacle, index)
            }
            Some(Part { kind: Kind::Connector(_), index: Some(index), .. }) => {
                Command::SelectPart(Item::Connector, index)
            }
            chosen => Command::Select(chosen.and_then(|ball| ball.index)),
        });
        if sent.is_ok() {
            let snapshot = page.snapshot();
            announce(parts::description(&editable(&snapshot), self.chosen(&snapshot).as_ref()));
        }
        sent
    }

    /// As [`Build::apply`], for an edit that no field asked for. Shows why it was refused, and returns whether all is well.
    pub fn conclude(&mut self, page: &mut Page, outcome: Outcome) -> bool {
        self.problem = self.apply(page, outcome).err();
        self.problem.clone().map(announce).is_none()
    }

    fn announce_contents(page: &Page, before: Option<Message>) {
        announce(Message::sentences(before.into_iter().chain([parts::contents(&editable(&page.snapshot()))])));
    }

    /// Pauses, and goes to the frame 0 that a command gives.
    fn begin(&mut self, page: &mut Page, command: Command) {
        page.request(Command::Pause);
        page.request(Change::Tab(Tab::Build));
        self.problem = page.send(command).err().map(|refusal| refusal.message());
        self.run_number = page.snapshot().run_number;
        Self::announce_contents(page, self.problem.clone());
    }

    pub fn click(&mut self, page: &mut Page, event: &Event) {
        let Some(action) = dom::source_attribute(event, "data-act") else { return };
        let snapshot = page.snapshot();
        match action.as_str() {
            "moment" if !snapshot.is_editing() => {
                let edit = this_moment(snapshot.scene(), snapshot.world());
                self.begin(page, edit.into());
            }
            "empty" => {
                self.editor.set_tool(&editable(&snapshot), Some(Kind::Ball));
                ["edit-parts", "edit-size"].into_iter().for_each(entry::revert_all);
                self.begin(page, Command::open_afresh(empty_drum(), &[Change::Grid(true)]));
            }
            "ramp" => {
                let usual = Live::default();
                match parts::what_a_ramp_lacks(&snapshot.scene()) {
                    Some((Key::Gravity, _)) => page.request(Change::Gravity(usual.gravity)),
                    Some((Key::Friction, _)) => page.request(Change::Friction(usual.friction)),
                    _ => page.request(Change::WallFriction(Some(usual.friction))),
                }
            }
            key if snapshot.is_editing() => _ = self.act(page, key, false),
            key if !field_guard::stops(page, Action::Run) => {
                self.go_to_the_start(page);
                self.act(page, key, false);
            }
            _ => {}
        }
    }

    fn go_to_the_start(&mut self, page: &mut Page) {
        // A run that was left alone is only rewound, which loses nothing and so is no step to undo.
        let command = if page.snapshot().has_a_record() { Command::Reset } else { Command::Seek(0) };
        self.begin(page, command);
    }

    /// Does what a key, or its button, stands for. Returns whether that is anything.
    fn act(&mut self, page: &mut Page, key: &str, is_shifted: bool) -> bool {
        let tool = key.parse().ok().and_then(|number: usize| TOOLS.get(number.checked_sub(1)?));
        let leaves_the_part = tool.is_some() || matches!(key, "n" | "p" | "PageDown" | "PageUp" | "Enter" | "c");
        if leaves_the_part && field_guard::stops(page, Action::Build) {
            return true;
        }
        let snapshot = page.snapshot();
        let (editable, viewport, editor) = (editable(&snapshot), viewport(&snapshot, MOUSE_REACH), &mut self.editor);
        let (has_chosen, is_filling) = (editor.part(&editable).is_some(), editor.tool() == Some(Kind::Region));
        let outcome = match key {
            _ if !snapshot.is_editing() || self.pointer.is_some() => return false,
            _ if tool.is_some() => {
                editor.set_tool(&editable, tool.copied().flatten());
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
        let (has_scene, balls_before) = (matches!(outcome, Ok(Some(_))), editable.balls.len());
        let connectors_before = editable.connectors.len();
        if self.conclude(page, outcome) {
            match self.chosen(&page.snapshot()) {
                None if has_scene && is_filling => {
                    let added = Argument::count(page.snapshot().world().count() - balls_before);
                    self.news = Some(msg!("edit-added", count = added));
                    Self::announce_contents(page, self.news.clone());
                }
                None if has_scene => {
                    let world = page.snapshot().world();
                    let took_others = world.count() < balls_before && world.connectors().len() < connectors_before;
                    self.news = took_others.then(|| msg!("edit-deleted-with-connectors"));
                    Self::announce_contents(page, self.news.clone().or(Some(msg!("edit-deleted"))));
                }
                // A zoomed view goes to where the part is.
                Some(part) if viewport.in_view(part.first()) != part.first() && page.snapshot().view.zoom > 1.0 => {
                    for change in [Change::PanX(part.body.x), Change::PanY(part.body.y)] {
                        page.request(Command::from(change).continuing_if(has_scene));
                    }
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

    /// Takes what was typed into a field, or has the field say why not.
    pub fn enter(&mut self, page: &mut Page, event: &Event) {
        let snapshot = page.snapshot();
        let source = form::source(event, &self.chosen(&snapshot).unwrap_or_default());
        let Some((field, value)) = source.filter(|_| snapshot.is_editing()) else { return };
        if field.control == Control::Flag {
            let outcome = self.editor.enter(&editable(&snapshot), value, &field.is_checked().to_string());
            self.conclude(page, outcome);
        } else if field.has_draft() {
            let outcome = self.editor.enter(&editable(&snapshot), value, &field.text());
            field.conclude(self.apply(page, outcome));
        }
    }

    /// Keeps the reason true while a refused value is being corrected.
    pub fn typed(&mut self, page: &mut Page, event: &Event) {
        let snapshot = page.snapshot();
        let part = self.chosen(&snapshot).unwrap_or_default();
        if let Some((field, value)) = form::source(event, &part) {
            field
                .check_again(|typed| value.read(typed, &editable(&snapshot), &part).err().map(|cause| cause.message()));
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
