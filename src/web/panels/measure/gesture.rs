//! What a mouse, a finger or two fingers on the graph mean.

use crate::web::dom;
use glam::{DVec2, dvec2};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// A pointer has shown that it is dragging once it has moved this far sideways, in CSS pixels.
const DECIDED_AT: f64 = 8.0;

/// Places are on the screen.
#[derive(Clone, Copy, Default)]
pub enum Gesture {
    #[default]
    Away,
    Hovering(DVec2),
    /// The pointer with this id has come down here. A finger may yet scroll.
    Undecided(i32, DVec2),
    /// It began at the first place, and is at the second.
    Dragging(i32, [DVec2; 2]),
    /// Two fingers, each with its id and its x.
    Pinching([(i32, f64); 2]),
}

/// What a gesture asks for.
pub enum Intent {
    /// The cursor is to go here, where a mouse is down.
    Point(DVec2),
    /// A tap or a click has ended here.
    Tap(DVec2),
    /// A drag has gone from the first place to the second.
    Drag([DVec2; 2]),
    /// Two fingers have gone from the first pair of x to the second.
    Pinch([[f64; 2]; 2]),
}

impl Gesture {
    /// Goes on by one pointer event on the element with this `id`.
    pub fn follow(&mut self, id: &str, event: &Event) -> Option<Intent> {
        let event: &PointerEvent = event.unchecked_ref();
        let (pointer, place) = (event.pointer_id(), dvec2(event.client_x().into(), event.client_y().into()));
        let is_mouse = event.pointer_type() == "mouse";
        let (gesture, intent) = match (event.type_().as_str(), *self) {
            ("pointerdown", _) if event.button() != 0 => return None,
            ("pointerdown", Self::Undecided(first, at) | Self::Dragging(first, [_, at])) if first != pointer => {
                (Self::Pinching([(first, at.x), (pointer, place.x)]), None)
            }
            ("pointerdown", _) => {
                _ = dom::element(id).set_pointer_capture(pointer);
                (Self::Undecided(pointer, place), is_mouse.then_some(Intent::Point(place)))
            }
            ("pointermove", Self::Pinching(before)) => {
                let after = before.map(|(finger, x)| (finger, if finger == pointer { place.x } else { x }));
                (Self::Pinching(after), Some(Intent::Pinch([before, after].map(|fingers| fingers.map(|(_, x)| x)))))
            }
            ("pointermove", Self::Undecided(_, start)) => match (place - start).abs() {
                moved if moved.x > DECIDED_AT && (is_mouse || moved.x > moved.y) => {
                    (Self::Dragging(pointer, [start, place]), Some(Intent::Drag([start, place])))
                }
                _ => return is_mouse.then_some(Intent::Point(place)),
            },
            ("pointermove", Self::Dragging(_, [start, _])) => {
                (Self::Dragging(pointer, [start, place]), Some(Intent::Drag([start, place])))
            }
            ("pointermove", _) if is_mouse => (Self::Hovering(place), None),
            ("pointerup", Self::Undecided(_, start)) => {
                (Self::Away, (place.distance(start) <= DECIDED_AT).then_some(Intent::Tap(place)))
            }
            _ => (Self::Away, None),
        };
        *self = gesture;
        intent
    }
}
