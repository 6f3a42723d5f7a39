//! Zooming and panning, by buttons, keys, dragging and pinching. The plain wheel is never taken, nor is
//! one finger's swipe in a host's page.

use crate::quantities::centre_of_mass;
use crate::render::Camera;
use crate::session::Snapshot;
use crate::settings::{Change, Controls, Key};
use crate::web::camera::look_at;
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::screen::{self, PointerPosition};
use crate::web::{dom, embedder, events, keyboard};
use glam::{DVec2, dvec2};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

/// A button or a key pans by this share of the picture's width.
const PAN_STRIDE: f64 = 0.2;

/// A trackpad's pinch doubles the zoom over this much of a wheel's travel, in CSS pixels.
const WHEEL_DOUBLING: f64 = 100.0;

#[derive(Default)]
struct Zoom {
    /// The pointers that are down on the drum, and where, in CSS pixels from its middle with y up.
    pointers: Vec<(i32, DVec2)>,
    /// Whether a lone pointer pans.
    drags_the_view: bool,
}

impl Panel for Zoom {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let is_zoomed = snapshot.view.can_pan();
        dom::show("zoom", is_zoomed || snapshot.view.controls == Controls::Full);
        dom::set_flag("zoom", "data-waits", !is_zoomed && !snapshot.view.shows_lab());
        dom::show("pan", is_zoomed);
        dom::set_attribute("zoom-out", "aria-disabled", !is_zoomed);
    }
}

pub fn mount() {
    events::mount(|events: Events<Zoom>| {
        events.on("zoom-in", "click", |_, page, _| step_in(page));
        events.on("zoom-out", "click", |_, page, _| look(page, 0.5, DVec2::ZERO, DVec2::ZERO));
        events.on("zoom-fit", "click", |_, page, _| look(page, 0.0, DVec2::ZERO, DVec2::ZERO));
        events.on("pan", "click", |_, page, event| {
            // Each button names the arrow key that does the same.
            if let Some(direction) = dom::source_attribute(event, "data-pan").as_deref().and_then(keyboard::direction) {
                pan(page, direction);
            }
        });
        events.listen(&dom::document(), "keydown", key);
        events.on("drum", "wheel", trackpad_pinch);
        events.on("drum", "pointerdown", Zoom::press);
        events.on("drum", "pointermove", Zoom::drag);
        for kind in ["pointerup", "pointercancel", "pointerleave"] {
            events.on("drum", kind, |zoom, _, event| {
                zoom.pointers.retain(|(id, _)| *id != event.unchecked_ref::<PointerEvent>().pointer_id());
                zoom.drags_the_view = false;
            });
        }
        events.on("drum", "touchmove", |zoom, _, event| {
            if (zoom.pointers.len() > 1 || zoom.drags_the_view) && event.cancelable() {
                event.prevent_default();
            }
        });
        Zoom::default()
    });
}

fn can_zoom(snapshot: &Snapshot) -> bool {
    snapshot.view.controls != Controls::None
}

fn place(event: &MouseEvent) -> DVec2 {
    let bounds = dom::element("drum").get_bounding_client_rect();
    let middle = dvec2(bounds.left() + bounds.right(), bounds.top() + bounds.bottom()) / 2.0;
    (dvec2(event.client_x().into(), event.client_y().into()) - middle) * dvec2(1.0, -1.0)
}

/// Multiplies the zoom by `factor`, and takes what was at the place `from` to the place `to`.
fn look(page: &mut Page, factor: f64, from: DVec2, to: DVec2) {
    let snapshot = page.snapshot();
    let (camera, most) = (screen::camera(&snapshot), Key::Zoom.spec().allowed.range().map_or(1.0, |range| range.max));
    let zoom = ((camera.magnification * factor).min(most) * 1000.0).round() / 1000.0;
    // Zooming out ends at the view that there is with no zoom, which may be closer than the whole drum.
    let least = Camera::unzoomed(&snapshot, camera.side, camera.pixel_ratio).magnification;
    let zoom = if zoom < least + 0.001 { 1.0 } else { zoom };
    let pixel = camera.pixel_ratio / camera.scale;
    let centre = camera.centre + pixel * (from - to * camera.magnification / zoom);
    let reach = if zoom > 1.0 { snapshot.world().shape().radius() } else { 0.0 };
    // In a pan, the picture would stay on a chosen ball.
    let lets_go = factor == 1.0 && from != to && !snapshot.is_editing();
    look_at(page, zoom, centre.clamp_length_max(reach), lets_go.then_some(Change::Follow(0)));
}

/// The middle of a drum is mostly empty, so the first step in is towards the balls.
fn step_in(page: &mut Page) {
    let snapshot = page.snapshot();
    let camera = screen::camera(&snapshot);
    let is_first = snapshot.view.zoom == 1.0 && !snapshot.balls().is_empty();
    let towards = if is_first { centre_of_mass(snapshot.balls()) - camera.centre } else { DVec2::ZERO };
    look(page, 2.0, towards * camera.scale / camera.pixel_ratio, DVec2::ZERO);
}

fn pan(page: &mut Page, direction: DVec2) {
    look(page, 1.0, direction * PAN_STRIDE * f64::from(dom::element("drum").client_width()), DVec2::ZERO);
}

fn key(_: &mut Zoom, page: &mut Page, event: &Event) {
    let snapshot = page.snapshot();
    let Some(key) = keyboard::key(event, &snapshot).filter(|_| can_zoom(&snapshot) && !event.default_prevented())
    else {
        return;
    };
    let is_zoomed = snapshot.view.zoom > 1.0;
    match (key.as_str(), keyboard::direction(&key)) {
        ("+" | "=", _) => step_in(page),
        ("-", _) if is_zoomed => look(page, 0.5, DVec2::ZERO, DVec2::ZERO),
        ("0", _) if is_zoomed => look(page, 0.0, DVec2::ZERO, DVec2::ZERO),
        (_, Some(direction)) if is_zoomed && dom::has_focus("drum") => pan(page, direction),
        _ => return,
    }
    event.prevent_default();
}

/// Browsers report a trackpad's pinch as a wheel with Ctrl.
fn trackpad_pinch(_: &mut Zoom, page: &mut Page, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    if wheel.ctrl_key() && page.snapshot().view.shows_lab() {
        event.prevent_default();
        look(page, libm::exp2((-wheel.delta_y() / WHEEL_DOUBLING).clamp(-1.0, 1.0)), place(wheel), place(wheel));
    }
}

impl Zoom {
    fn press(&mut self, page: &mut Page, event: &Event) {
        let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
        if event.is_primary() {
            self.pointers.clear();
        }
        if can_zoom(&snapshot) && event.button() == 0 {
            self.pointers.push((event.pointer_id(), place(event)));
            let is_ours = event.pointer_type() == "mouse" || embedder::window().is_none();
            self.drags_the_view =
                is_ours && !snapshot.is_editing() && PointerPosition::of(event, &snapshot).pans(&snapshot);
            if self.drags_the_view {
                // It goes on over the buttons, and past the picture's edge.
                _ = dom::element("drum").set_pointer_capture(event.pointer_id());
            }
        }
    }

    fn drag(&mut self, page: &mut Page, event: &Event) {
        let event: &PointerEvent = event.unchecked_ref();
        let Some(moved) = self.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let (from, to) = (self.pointers[moved].1, place(event));
        self.pointers[moved].1 = to;
        match self.pointers[..] {
            [_] if self.drags_the_view => look(page, 1.0, from, to),
            [first, second] if from != to => {
                let other = if moved == 0 { second.1 } else { first.1 };
                look(
                    page,
                    to.distance(other) / from.distance(other).max(1.0),
                    from.midpoint(other),
                    to.midpoint(other),
                );
            }
            _ => {}
        }
    }
}
