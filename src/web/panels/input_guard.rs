//! Stops the events that a slip of the hand makes, before any control sees them: the second click of
//! a double click, and a slider's jump under a finger that is only scrolling.

use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, MouseEvent, PointerEvent};

/// A finger has shown which way it is going once it has moved this far, in CSS pixels.
const DECIDED_AT: f64 = 8.0;

const CLICKABLE: &str = "button, summary, a";

/// A finger on a slider, which may yet turn out to be scrolling.
struct Undecided {
    slider: HtmlInputElement,
    start: DVec2,
    /// The slider's value before the finger, and the one that the finger would give it.
    before: String,
    touched: Option<String>,
}

#[derive(Default)]
struct InputGuard {
    last_clicked: Option<Element>,
    finger: Option<Undecided>,
}

impl Panel for InputGuard {}

pub fn mount() {
    events::mount(|events: Events<InputGuard>| {
        events.intercept("click", InputGuard::click);
        events.intercept("pointerdown", InputGuard::press);
        events.intercept("pointermove", InputGuard::slide);
        events.intercept("pointerup", InputGuard::tap);
        events.intercept("input", InputGuard::hold_back);
        events.intercept("change", InputGuard::hold_back);
        events.intercept("keydown", |guard, _, _| guard.finger = None);
        InputGuard::default()
    });
}

impl InputGuard {
    /// A second click counts only on the same control, and only if that is one to press again and again.
    fn click(&mut self, _: &mut Page, event: &Event) {
        let target = dom::source(event, CLICKABLE);
        let is_repeat = event.unchecked_ref::<MouseEvent>().detail() > 1;
        let may_repeat =
            |target: &Element| target.has_attribute("data-repeats") && self.last_clicked.as_ref() == Some(target);
        if is_repeat && target.as_ref().is_some_and(|target| !may_repeat(target)) {
            event.prevent_default();
            event.stop_propagation();
        } else if event.is_trusted() {
            self.last_clicked = target;
        }
    }

    fn press(&mut self, _: &mut Page, event: &Event) {
        let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        self.finger = dom::source(event, "input[type=range]").filter(|_| is_finger).map(|slider| {
            let slider: HtmlInputElement = slider.unchecked_into();
            Undecided { before: slider.value(), slider, start: dom::screen_position(event), touched: None }
        });
    }

    /// If the finger scrolls, the browser sends no more pointer events, and it stays undecided.
    fn hold_back(&mut self, _: &mut Page, event: &Event) {
        if let Some(finger) =
            self.finger.as_mut().filter(|finger| dom::source(event, "input").as_ref() == Some(&finger.slider))
        {
            event.stop_propagation();
            if event.type_() == "input" {
                finger.touched = Some(finger.slider.value());
                finger.slider.set_value(&finger.before);
            }
        }
    }

    fn slide(&mut self, _: &mut Page, event: &Event) {
        self.finger.take_if(|finger| {
            let moved = (dom::screen_position(event) - finger.start).abs();
            moved.x > DECIDED_AT && moved.x > moved.y
        });
    }

    /// A finger that is lifted where it came down meant the slider after all.
    fn tap(&mut self, _: &mut Page, event: &Event) {
        if let Some(Undecided { slider, touched: Some(value), .. }) =
            self.finger.take_if(|finger| dom::screen_position(event).distance(finger.start) <= DECIDED_AT)
        {
            slider.set_value(&value);
            dom::fire(&slider, "input");
        }
    }
}
