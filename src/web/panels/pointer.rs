//! Choosing, dragging and throwing a ball with a mouse or a finger.
//!
//! An event is cancelled only when it is used, so a host page keeps its scrolling.

use crate::physics::Hand;
use crate::session::Command;
use crate::settings::Controls;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::screen::Spot;
use crate::web::wire::Wire;
use crate::web::{dom, wire};
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// A press that moves this far is a drag, in CSS pixels.
const DRAG_FROM: f64 = 3.0;

/// A pointer that is down on a ball.
struct Press {
    pointer: i32,
    /// Where it came down, m, until it has moved. A click alone must not disturb the run.
    resting_at: Option<DVec2>,
}

struct Pointer {
    press: Option<Press>,
}

impl Panel for Pointer {}

pub fn mount() {
    wire::mount(|wire: Wire<Pointer>| {
        wire.on("drum", "pointerdown", Pointer::press);
        wire.on("drum", "pointermove", Pointer::drag);
        wire.on("drum", "lostpointercapture", Pointer::lift);
        // `pointerdown` has come first. A swipe that missed the balls still scrolls.
        wire.on("drum", "touchstart", |pointer, _, event| {
            _ = pointer.press.as_ref().inspect(|_| event.prevent_default())
        });
        wire.on("drum", "blur", |pointer, page, _| _ = pointer.press.is_none().then(|| page.request(Command::LetGo)));
        Pointer { press: None }
    });
}

impl Pointer {
    fn press(&mut self, page: &mut Page, event: &Event) {
        let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
        if event.button() != 0 || self.press.is_some() || snapshot.view.controls == Controls::None {
            return;
        }
        let spot = Spot::of(event, &snapshot);
        let ball = spot.ball(&snapshot);
        page.request(Command::Select(ball));
        if ball.is_some() && dom::element("drum").set_pointer_capture(event.pointer_id()).is_ok() {
            self.press = Some(Press { pointer: event.pointer_id(), resting_at: Some(spot.place) });
        }
    }

    fn drag(&mut self, page: &mut Page, event: &Event) {
        let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
        let spot = Spot::of(event, &snapshot);
        match &mut self.press {
            None => {
                let can_grab = snapshot.view.controls != Controls::None && spot.ball(&snapshot).is_some();
                dom::set_attribute("drum", "data-grab", &can_grab.to_string());
            }
            Some(press) if press.pointer == event.pointer_id() => {
                press.resting_at = press.resting_at.filter(|start| start.distance(spot.place) < DRAG_FROM * spot.pixel);
                if let Some(ball) = snapshot.selected.filter(|_| press.resting_at.is_none()) {
                    page.request(Command::Pull(Hand { ball, target: spot.place }));
                }
            }
            Some(_) => {}
        }
    }

    fn lift(&mut self, page: &mut Page, event: &Event) {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        if self.press.take_if(|press| press.pointer == pointer).is_some() {
            page.request(Command::LetGo);
        }
    }
}
