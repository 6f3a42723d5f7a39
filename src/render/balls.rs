//! Balls that are few enough to draw one by one: shaded spheres with turning numbers.

use super::camera::Camera;
use super::palette::{Colouring, LABEL, NUMERAL};
use super::pen::{FONT, Pen};
use crate::physics::Ball;
use glam::{DVec2, dvec2};
use web_sys::CanvasGradient;

/// A ball is drawn at this radius and scaled, so that one font and one gradient serve for all.
const UNIT: f64 = 100.0;

/// The least radius, in canvas pixels, that shows a number: for a set that one could count by eye,
/// and for more.
const NUMBERED_FROM: [f64; 2] = [5.0, 11.0];

/// The least radius that shows shading and the spin mark.
const SHADED_FROM: f64 = 2.5;

/// Light from the upper left: a glint, the ball's own colour, then shadow towards the far edge.
fn lighting(pen: &Pen) -> Option<CanvasGradient> {
    let gradient =
        pen.0.create_radial_gradient(-0.42 * UNIT, -0.52 * UNIT, 0.0, -0.12 * UNIT, -0.16 * UNIT, 1.22 * UNIT).ok()?;
    let stops = [
        (0.0, "#ffffffe0"),
        (0.1, "#ffffff80"),
        (0.3, "#ffffff20"),
        (0.5, "#80808000"),
        (0.75, "#0a0a2830"),
        (1.0, "#0a0a2890"),
    ];
    stops.into_iter().try_for_each(|(place, colour)| gradient.add_color_stop(place, colour)).ok()?;
    Some(gradient)
}

pub fn draw(pen: &Pen, balls: &[Ball], colouring: Colouring, camera: &Camera) {
    let Some(lighting) = lighting(pen) else { return };
    let numbered_from = NUMBERED_FROM[usize::from(balls.len() > 50)];
    pen.0.set_font(&format!("700 {}px {FONT}", if balls.len() < 100 { 72 } else { 52 }));
    for (index, ball) in balls.iter().enumerate() {
        // The smallest ball is still a speck that can be seen.
        let (centre, radius) = (camera.to_pixels(ball.position()), (ball.radius * camera.scale).max(0.75));
        let turned = || pen.in_frame(centre, radius / UNIT, ball.angle);
        turned();
        pen.path().circle(DVec2::ZERO, UNIT).fill(colouring.colour(index, ball));
        if radius < SHADED_FROM {
            continue;
        }
        if radius >= numbered_from {
            pen.path().circle(DVec2::ZERO, 0.58 * UNIT).circle(dvec2(0.0, -0.79 * UNIT), 0.09 * UNIT).fill(LABEL);
        } else {
            pen.path().circle(dvec2(0.0, -0.62 * UNIT), 0.17 * UNIT).fill(LABEL);
        }
        pen.in_frame(centre, radius / UNIT, 0.0);
        pen.0.set_fill_style_canvas_gradient(&lighting);
        pen.path().circle(DVec2::ZERO, UNIT).0.fill();
        // The numeral goes on after the light, which would wash it out.
        if radius >= numbered_from {
            turned();
            write_number(pen, index + 1, if balls.len() < 100 { 26.0 } else { 19.0 });
        }
    }
    pen.in_pixels();
}

fn write_number(pen: &Pen, number: usize, baseline: f64) {
    let digits = number.to_string();
    // Upside down, such a number would read as another.
    let is_underlined = digits.contains(['6', '9']) && digits.bytes().all(|digit| b"0689".contains(&digit));
    let baseline = if is_underlined { baseline - 6.0 } else { baseline };
    pen.text(&digits, dvec2(0.0, baseline), "center", NUMERAL);
    if is_underlined {
        pen.path().line(&[-17.0, 17.0].map(|x| dvec2(x, baseline + 14.0))).stroke(NUMERAL, 8.0);
    }
}
