//! The keys of the focused drum, and the page's shortcuts.
//!
//! An event is cancelled only when it is used, so a host page keeps its keys.

use crate::physics::Hand;
use crate::session::{Command, Snapshot};
use crate::settings::{Change, Controls};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, wire};
use crate::words;
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// An arrow key moves the hand by this many drum radii.
const STRIDE: f64 = 0.08;

struct Keys;

impl Panel for Keys {}

pub fn mount() {
    wire::mount(|wire| {
        wire.on("drum", "keydown", steer);
        wire.listen(&dom::document(), "keydown", shortcut);
        Keys
    });
}

/// The key, unless it is meant for the browser or the page takes none.
fn plain_key(event: &Event, snapshot: &Snapshot) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    (!has_modifier && snapshot.view.controls != Controls::None).then(|| event.key())
}

fn steer(_: &mut Keys, page: &mut Page, event: &Event) {
    let snapshot = page.snapshot();
    if let Some((command, news)) = plain_key(event, &snapshot).and_then(|key| steering(&key, &snapshot)) {
        event.prevent_default();
        page.request(command);
        dom::set_text("announcer", &news);
    }
}

/// What a key does to the chosen ball, and what a screen reader is told of it.
fn steering(key: &str, snapshot: &Snapshot) -> Option<(Command, String)> {
    let (world, count) = (snapshot.world(), snapshot.world().count());
    let select = |ball| (Command::Select(ball), words::page::selection(ball));
    let pull = |direction: DVec2| {
        let ball = snapshot.selected.unwrap_or(0);
        let held_at = world.hand().filter(|hand| hand.ball == ball).map(|hand| hand.target);
        let target = held_at.unwrap_or(snapshot.balls()[ball].position()) + direction * STRIDE * world.shape().radius();
        (Command::Pull(Hand { ball, target }), words::page::holding(ball))
    };
    Some(match key {
        "ArrowLeft" => pull(DVec2::NEG_X),
        "ArrowRight" => pull(DVec2::X),
        "ArrowUp" => pull(DVec2::Y),
        "ArrowDown" => pull(DVec2::NEG_Y),
        "n" | "N" => select(Some(snapshot.selected.map_or(0, |ball| (ball + 1) % count))),
        "p" | "P" => select(Some(snapshot.selected.map_or(0, |ball| (ball + count - 1) % count))),
        "Enter" | "Escape" if snapshot.is_holding => (Command::LetGo, words::page::LET_GO.into()),
        "Escape" if snapshot.selected.is_some() => select(None),
        _ => return None,
    })
}

/// Space and R, wherever the focused control has no use for them itself.
fn shortcut(_: &mut Keys, page: &mut Page, event: &Event) {
    let is_within = |selector| dom::source(event, selector).is_some();
    let command = match plain_key(event, &page.snapshot()).as_deref() {
        _ if is_within("input:read-write, textarea, select") => return,
        Some(" ") if !is_within("button, input[type=checkbox]") => Change::Paused(!page.snapshot().view.paused).into(),
        Some("r" | "R") => Command::Reset,
        _ => return,
    };
    event.prevent_default();
    if !event.unchecked_ref::<KeyboardEvent>().repeat() {
        page.request(command);
    }
}
