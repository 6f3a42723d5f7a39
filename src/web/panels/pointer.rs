//! Choosing, dragging and throwing a ball with a mouse or a finger.
//!
//! An event is cancelled only when it is used, so a host page keeps its scrolling.

use crate::physics::Hand;
use crate::session::{Command, Snapshot};
use crate::settings::Controls;
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::screen::PointerPosition;
use crate::web::{camera, dom, embedder, events};
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// A press that moves this far is a drag, in CSS pixels. Less is a slip of the hand.
const DRAG_FROM: f64 = 10.0;

/// In a host's page, a finger must rest this long before it takes a ball, ms. Until then it may be a swipe.
const HOLD_MS: f64 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// A pointer that has been down since this time, ms, and may yet scroll the host or pan.
    Waiting(f64),
    /// It has the ball, but has not moved. A click alone must not disturb the run.
    Resting,
    Pulling,
}

/// A pointer that is down on the drum.
struct Press {
    pointer: i32,
    run_number: u64,
    ball: Option<usize>,
    /// The ball that was chosen before it.
    chosen_before: Option<usize>,
    /// Where it came down, in CSS pixels.
    start: DVec2,
    stage: Stage,
}

struct Pointer {
    events: Events<Self>,
    press: Option<Press>,
}

impl Panel for Pointer {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        // Escape, a reset or a host has taken the ball away, and the next move must not take it again.
        self.press.take_if(|press| {
            press.stage == Stage::Pulling && !snapshot.is_holding || press.run_number != snapshot.run_number
        });
    }
}

pub fn mount() {
    events::mount(|events: Events<Pointer>| {
        events.on("drum", "pointerdown", Pointer::press);
        events.on("drum", "pointermove", Pointer::drag);
        events.on("drum", "pointerup", Pointer::lift);
        events.on("drum", "pointercancel", |pointer, page, _| pointer.release(page));
        // `pointerdown` has come first, so a swipe that missed the balls still scrolls.
        for kind in ["touchstart", "touchmove", "contextmenu"] {
            events.on("drum", kind, |pointer, _, event| _ = pointer.has_a_ball().then(|| event.prevent_default()));
        }
        events.on("drum", "blur", |pointer, page, _| _ = pointer.press.is_none().then(|| page.request(Command::LetGo)));
        Pointer { events, press: None }
    });
}

fn takes_input(snapshot: &Snapshot) -> bool {
    (snapshot.view.controls != Controls::None || snapshot.view.can_grab()) && !snapshot.is_editing()
}

impl Pointer {
    fn has_a_ball(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.ball.is_some() && !matches!(press.stage, Stage::Waiting(_)))
    }

    fn press(&mut self, page: &mut Page, event: &Event) {
        let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
        if !event.is_primary() {
            // A second finger makes it a pinch.
            return self.release(page);
        }
        if event.button() != 0 || !takes_input(&snapshot) {
            return;
        }
        let position = PointerPosition::of(event, &snapshot);
        let (ball, is_finger) = (position.ball(&snapshot), event.pointer_type() != "mouse");
        let could_scroll = is_finger && (embedder::window().is_some() || !snapshot.view.can_pull());
        let stage = if could_scroll || ball.is_none() || position.pans(&snapshot) {
            Stage::Waiting(dom::now_ms())
        } else {
            Stage::Resting
        };
        self.press = Some(Press {
            pointer: event.pointer_id(),
            run_number: snapshot.run_number,
            ball,
            chosen_before: snapshot.selected,
            start: dom::screen_position(event),
            stage,
        });
        if stage == Stage::Resting {
            _ = dom::element("drum").set_pointer_capture(event.pointer_id());
            self.mark(page);
        } else if ball.is_some() && could_scroll && snapshot.view.can_pull() {
            self.events.after(HOLD_MS as i32, |pointer, page, _| pointer.take_after_a_hold(page));
        }
    }

    /// Shows which ball is taken. A zoomed picture would move to it from under the pointer, so that waits.
    fn mark(&self, page: &mut Page) {
        if let Some(press) = self.press.as_ref().filter(|_| page.snapshot().view.zoom == 1.0) {
            _ = page.send(Command::Select(press.ball));
        }
    }

    fn take_after_a_hold(&mut self, page: &mut Page) {
        // The timer may be an earlier press's.
        let has_waited = |stage| matches!(stage, Stage::Waiting(since) if dom::now_ms() - since >= 0.9 * HOLD_MS);
        if let Some(press) = self.press.as_mut().filter(|press| press.ball.is_some() && has_waited(press.stage)) {
            press.stage = Stage::Resting;
            self.mark(page);
        }
    }

    fn drag(&mut self, page: &mut Page, event: &Event) {
        let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
        let Some(press) = &mut self.press else {
            let is_over_a_ball = |at: PointerPosition| at.ball(&snapshot).is_some() && !at.pans(&snapshot);
            return dom::set_attribute(
                "drum",
                "data-grab",
                snapshot.view.can_pull() && is_over_a_ball(PointerPosition::of(event, &snapshot)),
            );
        };
        if press.pointer != event.pointer_id()
            || press.stage != Stage::Pulling && dom::screen_position(event).distance(press.start) < DRAG_FROM
        {
            return;
        }
        match (press.stage, press.ball) {
            (Stage::Waiting(_), _) | (_, None) => self.press = None,
            (_, Some(ball)) if snapshot.view.can_pull() => {
                press.stage = Stage::Pulling;
                let target = PointerPosition::of(event, &snapshot).place;
                camera::hold_still(page);
                page.request(Command::Pull(Hand { ball, target }));
            }
            _ => {}
        }
    }

    fn lift(&mut self, page: &mut Page, event: &Event) {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        match self.press.take_if(|press| press.pointer == pointer) {
            Some(Press { stage: Stage::Pulling, .. }) => page.request(Command::LetGo),
            // A tap chooses a ball, or none.
            Some(Press { ball, .. }) => {
                camera::hold_still(page);
                page.request(Command::Select(ball));
            }
            None => {}
        }
    }

    /// The press was meant for something else, so it lets go and chooses nothing.
    fn release(&mut self, page: &mut Page) {
        if let Some(press) = self.press.take() {
            page.request(Command::Select(press.chosen_before));
        }
    }
}
