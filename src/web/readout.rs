//! What is always beside the drum: the buttons' state, the readout, and the canvas's description.

use super::app::App;
use super::dom::{self, set_attribute, set_text, show};
use super::lab;
use crate::physics::Ball;
use crate::plane::larger;
use crate::settings::{Key, RPM};
use crate::text::{fixed, grouped, significant};

/// The description is no live region, but some screen readers repeat a label that changes under them.
const DESCRIBE_EVERY_MS: f64 = 5000.0;

pub fn show_controls(app: &App) {
    let (view, is_paused, lab_is_open) = (&app.session.view, app.session.is_paused(), app.lab_is_open());
    set_attribute("root", "data-theme", view.choice(Key::Theme));
    set_attribute("root", "data-controls", view.choice(Key::Controls));
    set_text("pause-label", if is_paused { "Resume" } else { "Pause" });
    set_attribute("page", "data-paused", &is_paused.to_string());
    set_attribute("page", "data-lab", &lab_is_open.to_string());
    set_attribute("lab-toggle", "aria-expanded", &lab_is_open.to_string());
    set_attribute("drum", "tabindex", if view.choice(Key::Controls) == "none" { "-1" } else { "0" });
    show("lab", lab_is_open);
}

pub fn show_numbers(app: &App) {
    let (run, is_paused) = (&app.session.run, app.session.is_paused());
    let (world, balls) = (run.world(), run.world().balls());
    let [top_speed, top_spin] = top_speed_and_spin(&balls);
    set_text("state", if is_paused { "Paused" } else { "Running" });
    set_text("time", &format!("{} s", fixed(world.time(), 2)));
    set_text("angle", &format!("{}°", (world.drum_angle().to_degrees().round() as i64).rem_euclid(360)));
    set_text("top-speed", &format!("{} m/s", fixed(top_speed, 1)));
    set_text("top-spin", &format!("{} rad/s", fixed(top_spin, 1)));
    set_text("contacts", &grouped(run.touch_count() as u64));

    let slowed = app
        .clock
        .shortfall()
        .map(|pace| format!("Slowed to {}× real time", significant(pace * app.session.view.number(Key::Speed), 2)));
    show("badge", is_paused || slowed.is_some());
    set_text("badge", slowed.as_deref().unwrap_or(if is_paused { "Paused" } else { "" }));

    // One line stands in for the lab: the ball that is followed, or the experiment.
    let followed = app.grip.selected.and_then(|index| Some((index + 1, balls.get(index)?)));
    let caption = followed.map(|(number, ball)| {
        format!(
            "Ball {number}: {} m/s, {} rad/s, at ({}, {}) m",
            fixed(ball.speed(), 2),
            fixed(ball.spin, 1),
            fixed(ball.x, 2),
            fixed(ball.y, 2)
        )
    });
    let caption = caption.or_else(|| {
        let reading = run.report().readings.into_iter().next()?;
        let [predicted, measured] = lab::reading_texts(&reading);
        Some(format!("{}: theory {predicted}, measured {measured}", reading.label))
    });
    set_text("caption", &caption.unwrap_or_default());
}

/// Rewrites the canvas's text description, if it is due.
pub fn describe(app: &mut App) {
    if dom::now_ms() - app.described_at_ms < DESCRIBE_EVERY_MS {
        return;
    }
    app.described_at_ms = dom::now_ms();
    let world = app.session.run.world();
    let (balls, rpm) = (world.balls(), world.drum_spin() / RPM);
    let turning = match rpm {
        0.0 => "standing still".into(),
        _ => format!("turning {}clockwise at {} rpm", if rpm > 0.0 { "anti" } else { "" }, fixed(rpm.abs(), 1)),
    };
    let description = format!(
        "{} numbered ball{} in a drum of {} sides, {turning}. {} at {} s. {} of them below the centre; the fastest moves at {} m/s.",
        grouped(balls.len() as u64),
        if balls.len() == 1 { "" } else { "s" },
        world.shape().normals().len(),
        if app.session.is_paused() { "Paused" } else { "Running" },
        fixed(world.time(), 0),
        grouped(balls.iter().filter(|ball| ball.y < 0.0).count() as u64),
        fixed(top_speed_and_spin(&balls)[0], 1),
    );
    set_attribute("drum", "aria-label", &description);
}

fn top_speed_and_spin(balls: &[Ball]) -> [f64; 2] {
    let (mut square, mut spin) = (0.0, 0.0);
    for ball in balls {
        (square, spin) = (larger(square, ball.vx * ball.vx + ball.vy * ball.vy), larger(spin, ball.spin.abs()));
    }
    [square.sqrt(), spin]
}
