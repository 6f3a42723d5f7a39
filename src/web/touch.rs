//! Selecting, dragging and throwing a ball with a pointer or the keyboard, and the shortcut keys.
//!
//! An event is cancelled only when it is used, so a host page keeps its scrolling and its keys.

use super::app::{self, App};
use super::{dom, exports, jobs};
use crate::physics::Hand;
use crate::plane::length;
use crate::settings::Key;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

/// A press this near a ball takes it, and one that moves this far is a drag, in CSS pixels.
const NEAR: f64 = 10.0;
const DRAG_FROM: f64 = 3.0;

/// An arrow key moves the hand by this many drum radii.
const KEY_STRIDE: f64 = 0.08;

/// A pointer that is down on a ball.
struct Press {
    pointer: i32,
    /// Where it came down, m, until it has moved. A click alone must not disturb the run.
    resting_at: Option<[f64; 2]>,
}

/// What a person has hold of.
#[derive(Default)]
pub struct Grip {
    /// The index of the ball that is followed.
    pub selected: Option<usize>,
    press: Option<Press>,
    /// Whether the world's hand is this person's, and not one that is being replayed.
    is_holding: bool,
}

pub fn listen() {
    dom::on("drum", "pointerdown", |event| handle(&event, press));
    dom::on("drum", "pointermove", |event| handle(&event, drag));
    dom::on("drum", "lostpointercapture", |event| handle(&event, lift));
    // `pointerdown` has come first. A swipe that missed the balls still scrolls.
    dom::on("drum", "touchstart", |event| {
        if app::with(|app| app.grip.press.is_some()) == Some(true) {
            event.prevent_default();
        }
    });
    dom::on("drum", "keydown", |event| handle(&event, steer));
    dom::on("drum", "blur", |_| _ = app::change(|app| app.grip.press.is_none().then(|| let_go(app))));
    dom::listen(&dom::document(), "keydown", shortcut);
}

fn takes_input(app: &App) -> bool {
    app.session.view.choice(Key::Controls) != "none"
}

/// Gives `event` to `handler`, which says whether it changed anything.
fn handle<E: JsCast>(event: &Event, handler: fn(&mut App, &E) -> bool) {
    app::with(|app| (takes_input(app) && handler(app, event.unchecked_ref())).then(|| app.refresh()));
}

/// Where a pointer is, m, and the length of a CSS pixel, m.
fn locate(app: &App, event: &PointerEvent) -> ([f64; 2], f64) {
    let (camera, bounds) = (app.camera(), app.canvas.get_bounding_client_rect());
    let on_canvas = [f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top()];
    (camera.to_metres(on_canvas.map(|c| c * camera.pixel_ratio)), camera.pixel_ratio / camera.scale)
}

/// The ball whose edge is nearest a pointer, if it is near enough.
fn ball_under(app: &App, event: &PointerEvent) -> Option<usize> {
    let (([x, y], pixel), balls) = (locate(app, event), app.session.run.world().balls());
    let gaps = balls.iter().map(|ball| length(ball.x - x, ball.y - y) - ball.radius).enumerate();
    gaps.fold((None, NEAR * pixel), |best, (index, gap)| if gap < best.1 { (Some(index), gap) } else { best }).0
}

fn press(app: &mut App, event: &PointerEvent) -> bool {
    if event.button() != 0 || app.grip.press.is_some() {
        return false;
    }
    let_go(app);
    app.grip.selected = ball_under(app, event);
    if app.grip.selected.is_some() && app.canvas.set_pointer_capture(event.pointer_id()).is_ok() {
        app.grip.press = Some(Press { pointer: event.pointer_id(), resting_at: Some(locate(app, event).0) });
    }
    true
}

fn drag(app: &mut App, event: &PointerEvent) -> bool {
    let (target @ [x, y], pixel) = locate(app, event);
    match &mut app.grip.press {
        None => dom::set_attribute("drum", "data-grab", &ball_under(app, event).is_some().to_string()),
        Some(press) if press.pointer == event.pointer_id() => {
            press.resting_at = press.resting_at.filter(|[x0, y0]| length(x - x0, y - y0) < DRAG_FROM * pixel);
            if press.resting_at.is_none() {
                pull(app, target);
                return app.session.is_paused();
            }
        }
        Some(_) => {}
    }
    false
}

fn lift(app: &mut App, event: &PointerEvent) -> bool {
    app.grip.press.take_if(|press| press.pointer == event.pointer_id()).map(|_| let_go(app)).is_some()
}

fn pull(app: &mut App, target: [f64; 2]) {
    if let Some(ball) = app.grip.selected {
        jobs::abandon_travel(app);
        app.grip.is_holding = true;
        app.session.run.hold(Some(Hand { ball, target: target.into() }));
    }
}

fn let_go(app: &mut App) {
    if std::mem::take(&mut app.grip.is_holding) {
        app.session.run.hold(None);
    }
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// The keys of the focused drum.
fn steer(app: &mut App, event: &KeyboardEvent) -> bool {
    let (count, key) = (app.session.run.world().count(), event.key());
    let direction =
        [("ArrowLeft", [-1.0, 0.0]), ("ArrowRight", [1.0, 0.0]), ("ArrowUp", [0.0, 1.0]), ("ArrowDown", [0.0, -1.0])];
    let news = match (key.as_str(), direction.into_iter().find(|(name, _)| *name == key)) {
        _ if has_modifier(event) => return false,
        (_, Some((_, [dx, dy]))) => {
            let (world, index) = (app.session.run.world(), *app.grip.selected.get_or_insert(0));
            let (ball, stride) = (world.balls()[index], KEY_STRIDE * world.shape().radius());
            let [x, y] =
                world.hand().filter(|hand| hand.ball == index).map_or([ball.x, ball.y], |hand| hand.target.into());
            pull(app, [x + dx * stride, y + dy * stride]);
            format!("Holding ball {}. Enter lets go.", index + 1)
        }
        ("n" | "N" | "p" | "P", _) => {
            let_go(app);
            let stride = if key.eq_ignore_ascii_case("n") { 1 } else { count - 1 };
            let index = app.grip.selected.map_or(0, |index| (index + stride) % count);
            app.grip.selected = Some(index);
            format!("Ball {} selected.", index + 1)
        }
        ("Enter" | "Escape", _) if app.grip.is_holding => {
            let_go(app);
            "Let go.".into()
        }
        ("Escape", _) if app.grip.selected.take().is_some() => "No ball selected.".into(),
        _ => return false,
    };
    event.prevent_default();
    dom::set_text("announcer", &news);
    true
}

/// Space and R, wherever the focused control has no use for them itself.
fn shortcut(event: Event) {
    let is_within = |selector| dom::source(&event).is_some_and(|source| source.matches(selector).unwrap_or(false));
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if has_modifier(event)
        || is_within("input:read-write, textarea, select")
        || app::with(|app| takes_input(app)) != Some(true)
    {
        return;
    }
    let action: fn() = match event.key().as_str() {
        " " if !is_within("button, input[type=checkbox]") => app::toggle_pause,
        "r" | "R" => || _ = exports::reset(),
        _ => return,
    };
    event.prevent_default();
    if !event.repeat() {
        action();
    }
}
