//! Stops the events that a slip of the hand makes, before any control sees them: the second click of
//! a double click, and a slider's jump under a finger that is only scrolling.

use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, HtmlInputElement, MouseEvent, PointerEvent};

/// A finger has shown which way it is going once it has moved this far, in CSS pixels.
const DECIDED_AT: f64 = 8.0;

/// Two taps count as a double one within this time, ms. Browsers count a mouse's clicks themselves.
const DOUBLE_TAP_MS: f64 = 500.0;

const CLICKABLE: &str = "button, summary, a";

/// A control that was clicked, where it then was, and when, ms.
struct Clicked {
    control: Element,
    bounds: DomRect,
    at_ms: f64,
}

/// A finger on a slider, which may yet turn out to be scrolling.
struct Undecided {
    slider: HtmlInputElement,
    start: DVec2,
    /// The slider's value before the finger, and the one that the finger would give it.
    before: String,
    touched: Option<String>,
    /// Whether it is the second of two taps, the first of which brought the slider up.
    is_a_second_tap: bool,
}

#[derive(Default)]
struct InputGuard {
    last_clicked: Option<Clicked>,
    finger: Option<Undecided>,
}

impl Panel for InputGuard {}

pub fn mount() {
    events::mount(|events: Events<InputGuard>| {
        events.intercept("click", InputGuard::click);
        // A slider, a list and a box act before any click.
        events.intercept("mousedown", |guard, _, event| {
            if is_a_repeat(event) && guard.falls_on_something_new(event) {
                event.prevent_default();
            }
        });
        events.intercept("pointerdown", InputGuard::press);
        events.intercept("pointermove", InputGuard::slide);
        events.intercept("pointerup", InputGuard::tap);
        events.intercept("input", InputGuard::hold_back);
        events.intercept("change", InputGuard::hold_back);
        events.intercept("keydown", |guard, _, _| guard.finger = None);
        InputGuard::default()
    });
}

fn is_a_repeat(event: &Event) -> bool {
    event.unchecked_ref::<MouseEvent>().detail() > 1
}

impl InputGuard {
    /// Whether a press falls where the control that was last clicked stood, and on something else.
    fn falls_on_something_new(&self, event: &Event) -> bool {
        let pointer: &MouseEvent = event.unchecked_ref();
        self.last_clicked.as_ref().is_some_and(|Clicked { control, bounds, .. }| {
            (bounds.left()..bounds.right()).contains(&pointer.client_x().into())
                && (bounds.top()..bounds.bottom()).contains(&pointer.client_y().into())
                && dom::source(event, CLICKABLE).as_ref() != Some(control)
        })
    }

    /// A second click counts on a control that stood beside the first, or on the same one if that is one to press again and again.
    fn click(&mut self, _: &mut Page, event: &Event) {
        let target = dom::source(event, CLICKABLE);
        let is_again = self
            .last_clicked
            .as_ref()
            .is_some_and(|last| target.as_ref() == Some(&last.control) && !last.control.has_attribute("data-repeats"));
        if is_a_repeat(event) && (is_again || self.falls_on_something_new(event)) {
            event.prevent_default();
            event.stop_propagation();
        } else if event.is_trusted() {
            let at_ms = event.time_stamp();
            self.last_clicked =
                target.map(|control| Clicked { bounds: control.get_bounding_client_rect(), control, at_ms });
        }
    }

    fn press(&mut self, _: &mut Page, event: &Event) {
        let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        let is_soon = self.last_clicked.as_ref().is_some_and(|last| event.time_stamp() - last.at_ms < DOUBLE_TAP_MS);
        let is_a_second_tap = is_soon && self.falls_on_something_new(event);
        self.finger = dom::source(event, "input[type=range]").filter(|_| is_finger).map(|slider| {
            let slider: HtmlInputElement = slider.unchecked_into();
            Undecided {
                before: slider.value(),
                slider,
                start: dom::screen_position(event),
                touched: None,
                is_a_second_tap,
            }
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
        if let Some(Undecided { slider, touched: Some(value), is_a_second_tap: false, .. }) =
            self.finger.take_if(|finger| dom::screen_position(event).distance(finger.start) <= DECIDED_AT)
        {
            slider.set_value(&value);
            dom::fire(&slider, "input");
        }
    }
}
