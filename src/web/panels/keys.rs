//! The keys of the focused drum, and the page's shortcuts.
//!
//! An event is cancelled only when it is used, so a host page keeps its keys.

use crate::catalogue::Message;
use crate::msg;
use crate::physics::Hand;
use crate::session::{Command, Snapshot};
use crate::settings::{Controls, View};
use crate::web::entry::{Action, Entry};
use crate::web::events::Events;
use crate::web::keyboard::{self, TYPED_IN};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{camera, dom, events, field_guard};
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// An arrow key moves the hand by this many drum radii, and to at most this many strides from the ball.
const STRIDE: f64 = 0.08;
const LONGEST_LEAD: f64 = 3.0;

/// The controls that the space bar presses.
const PRESSED_BY_SPACE: &str = "button, summary, input[type=checkbox]";

#[derive(Default)]
struct Keys {
    /// The control that has the focus only because it was clicked. Space is not meant for it.
    clicked: Option<Element>,
    /// The run, the chosen ball and whether it was held, when a screen reader was last told of them.
    announced: Option<(u64, Option<usize>, bool)>,
}

fn hold_of(snapshot: &Snapshot) -> (u64, Option<usize>, bool) {
    (snapshot.run_number, snapshot.selected, snapshot.is_holding)
}

impl Panel for Keys {
    fn translate(&mut self) {
        dom::set_text("announcer", "");
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if self.announced.take_if(|announced| *announced != hold_of(snapshot)).is_some() {
            dom::set_text("announcer", "");
        }
    }
}

pub fn mount() {
    events::mount(|events: Events<Keys>| {
        events.on("drum", "keydown", Keys::steer);
        events.listen(&dom::document(), "keydown", Keys::shortcut);
        // Firefox presses a button when the key comes up, whatever became of its going down.
        events.listen(&dom::document(), "keyup", |keys, page, event| {
            if keyboard::key(event, &page.snapshot()).as_deref() == Some(" ") && keys.space_is_free(event) {
                event.prevent_default();
            }
        });
        events.intercept("pointerdown", |keys, _, event| keys.clicked = dom::source(event, PRESSED_BY_SPACE));
        Keys::default()
    });
}

impl Keys {
    fn steer(&mut self, page: &mut Page, event: &Event) {
        let snapshot = page.snapshot();
        let key = keyboard::key(event, &snapshot).filter(|_| !snapshot.is_editing());
        if let Some((command, news)) = key.and_then(|key| steering(&key, &snapshot)) {
            event.prevent_default();
            camera::hold_still(page);
            page.request(command);
            self.announced = Some(hold_of(&page.snapshot()));
            dom::set_text("announcer", news);
        }
    }

    fn space_is_free(&self, event: &Event) -> bool {
        let pressed = dom::source(event, PRESSED_BY_SPACE);
        dom::source(event, TYPED_IN).is_none() && (pressed.is_none() || pressed == self.clicked)
    }

    fn shortcut(&mut self, page: &mut Page, event: &Event) {
        let snapshot = page.snapshot();
        let View { controls, paused, .. } = *snapshot.view;
        let command = match keyboard::key(event, &snapshot).as_deref() {
            _ if event.default_prevented() => return,
            Some("Tab") => return self.clicked = None,
            Some(" ") if self.space_is_free(event) => {
                if paused {
                    Command::Resume
                } else {
                    Command::Pause
                }
            }
            Some("r") if controls != Controls::None && !snapshot.is_editing() => Command::Reset,
            _ => match undo_or_redo(event).filter(|_| controls == Controls::Full) {
                Some(command) => command,
                None => return,
            },
        };
        event.prevent_default();
        let (is_a_reset, is_held) = (command == Command::Reset, event.unchecked_ref::<KeyboardEvent>().repeat());
        if is_held || (is_a_reset || command == Command::Resume) && field_guard::stops(page, Action::Run) {
            return;
        }
        match command {
            Command::Undo => field_guard::undo(page),
            command => page.request(command),
        }
        if is_a_reset {
            camera::go_home(page);
        }
    }
}

/// Ctrl+Z and its kin, unless a text field has them.
fn undo_or_redo(event: &Event) -> Option<Command> {
    let keys = event.dyn_ref::<KeyboardEvent>().filter(|keys| keys.ctrl_key() || keys.meta_key())?;
    // Once a value has gone into the scene, it is the scene that has to take it back.
    let is_in_the_scene = Entry::at(event).is_some_and(|entry| entry.stops(Action::Share.name()) && !entry.has_draft());
    match keyboard::name(keys).as_str() {
        _ if dom::source(event, "input[type=text], textarea").is_some() && !is_in_the_scene => None,
        "z" if !keys.shift_key() => Some(Command::Undo),
        "z" | "y" => Some(Command::Redo),
        _ => None,
    }
}

/// What a key does to the chosen ball, and what a screen reader is told of it.
fn steering(key: &str, snapshot: &Snapshot) -> Option<(Command, Message)> {
    let count = Some(snapshot.world().count()).filter(|&count| count > 0)?;
    let select = |ball: Option<usize>| {
        let news = ball.map_or_else(|| msg!("ball-not-selected"), |index| msg!("ball-selected", number = index + 1));
        Some((Command::Select(ball), news))
    };
    match key {
        "n" | "PageDown" if key == "n" || !snapshot.view.shortcuts => {
            select(Some(snapshot.selected.map_or(0, |ball| (ball + 1) % count)))
        }
        "p" | "PageUp" if key == "p" || !snapshot.view.shortcuts => {
            select(Some(snapshot.selected.map_or(0, |ball| (ball + count - 1) % count)))
        }
        "Enter" | "Escape" if snapshot.is_holding => Some((Command::LetGo, msg!("ball-let-go"))),
        "Escape" if snapshot.selected.is_some() => select(None),
        _ => pull(keyboard::direction(key).filter(|_| snapshot.view.can_grab())?, snapshot),
    }
}

fn pull(direction: DVec2, snapshot: &Snapshot) -> Option<(Command, Message)> {
    let (index, ball) = snapshot.selected_ball()?;
    if snapshot.view.paused {
        return Some((Command::Select(Some(index)), msg!("resume-to-pull")));
    }
    let stride = STRIDE * snapshot.world().shape().radius();
    let hand = snapshot.world().hand().filter(|hand| hand.ball == index);
    // A ball that is blocked falls behind the hand. Turning back starts from the ball, so that it answers at once.
    let lead = hand.map(|hand| hand.target - ball.position()).filter(|lead| lead.dot(direction) > -stride / 2.0);
    let lead = (lead.unwrap_or_default() + stride * direction).clamp_length_max(LONGEST_LEAD * stride);
    Some((Command::Pull(Hand { ball: index, target: ball.position() + lead }), msg!("ball-held", number = index + 1)))
}
