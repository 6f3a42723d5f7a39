//! What can be drawn over or under the balls: trails, arrows, forces, marks and guides.

use super::camera::Camera;
use super::palette::{Colouring, Theme};
use super::pen::Pen;
use crate::experiments::Guide;
use crate::physics::{Ball, Contact, Hand, Partner};
use crate::quantities::centre_of_mass;
use crate::run::Run;
use crate::run::traces::some_of;
use glam::DVec2;

/// In a crowd, only this many balls get an arrow.
const MOST_ARROWS: usize = 250;

/// An arrow is as long as the ball would go in this time, s.
const ARROW_SECONDS: f64 = 0.1;

/// A trail fades in this many pieces.
const TRAIL_PIECES: usize = 6;

/// The width of a thin line, in canvas pixels.
fn thin(camera: &Camera) -> f64 {
    (camera.side / 450.0).max(camera.pixel_ratio)
}

pub fn trails(pen: &Pen, run: &Run, balls: &[Ball], colouring: Colouring, camera: &Camera) {
    for (index, past) in run.trails(false) {
        let ball = &balls[index];
        let points: Vec<_> = past.into_iter().map(|point| camera.to_pixels(point)).collect();
        let end_of = |piece: usize| piece * (points.len() - 1) / TRAIL_PIECES;
        pen.0.set_line_cap("butt");
        for piece in 0..TRAIL_PIECES {
            pen.faded(0.8 * (piece + 1) as f64 / TRAIL_PIECES as f64, || {
                pen.path()
                    .line(&points[end_of(piece)..=end_of(piece + 1)])
                    .stroke(colouring.colour(index, ball), 1.5 * thin(camera));
            });
        }
    }
    pen.0.set_line_cap("round");
}

pub fn arrows(pen: &Pen, balls: &[Ball], camera: &Camera, theme: &Theme) {
    pen.path();
    for ball in some_of(balls.len(), MOST_ARROWS).map(|index| &balls[index]) {
        // From the ball's edge, so that its number stays clear.
        let from = ball.position() + ball.radius * ball.velocity().normalize_or_zero();
        let (tail, tip) = (camera.to_pixels(from), camera.to_pixels(from + ARROW_SECONDS * ball.velocity()));
        if tail.distance(tip) > thin(camera) {
            let back = (tail - tip) * (4.0 * thin(camera) / tail.distance(tip)).min(0.5);
            pen.line(&[tail, tip]).line(&[tip + back + 0.6 * back.perp(), tip, tip + back - 0.6 * back.perp()]);
        }
    }
    pen.stroke(theme.inside, 2.2 * thin(camera)).stroke(theme.ink, thin(camera));
}

/// The ends and the width of a line through each contact, in pixels. The width goes as the root of the force.
pub fn force_lines(run: &Run, balls: &[Ball], camera: &Camera) -> Vec<([DVec2; 2], f64)> {
    let (world, contacts) = (run.world(), run.contacts());
    let mean = contacts.iter().map(|contact| contact.normal_force).sum::<f64>() / contacts.len().max(1) as f64;
    // A crowd's weaker half would only blur its chains.
    let least = if contacts.len() > 200 { mean } else { 0.0 };
    let usual = mean.max(balls[0].mass * world.conditions().gravity);
    let usual_width = (0.3 * balls[0].radius * camera.scale).min(2.0 * thin(camera));
    let line = |&Contact { ball, other, normal_force: force, point }| {
        let to = if let Partner::Ball(other) = other { balls[other].position() } else { point };
        (
            [camera.to_pixels(balls[ball].position()), camera.to_pixels(to)],
            usual_width * (force / usual).sqrt().min(3.5),
        )
    };
    contacts.iter().filter(|contact| contact.normal_force > least).map(line).collect()
}

pub fn centre_mark(pen: &Pen, balls: &[Ball], camera: &Camera, theme: &Theme) {
    let (centre, size) = (camera.to_pixels(centre_of_mass(balls)), 7.0 * thin(camera));
    pen.path().circle(centre, 0.6 * size);
    for arm in [size * DVec2::X, size * DVec2::Y] {
        pen.line(&[centre - arm, centre + arm]);
    }
    pen.stroke(theme.inside, 3.0 * thin(camera)).stroke(theme.ink, 1.2 * thin(camera));
}

pub fn guides(pen: &Pen, guides: &[Guide], camera: &Camera, theme: &Theme) {
    let lines =
        guides.iter().map(|guide| guide.points.iter().map(|&point| camera.to_pixels(point)).collect::<Vec<_>>());
    lines.fold(pen.path(), |pen, points| pen.line(&points)).stroke_dashed(theme.quiet, thin(camera));
}

pub fn selection(pen: &Pen, ball: &Ball, camera: &Camera, theme: &Theme) {
    pen.path().circle(camera.to_pixels(ball.position()), ball.radius * camera.scale + 2.5 * thin(camera));
    pen.stroke(theme.inside, 3.0 * thin(camera)).stroke(theme.ink, 1.3 * thin(camera));
}

pub fn spring(pen: &Pen, hand: Hand, balls: &[Ball], camera: &Camera, theme: &Theme) {
    let (ball, target) = (&balls[hand.ball], camera.to_pixels(hand.target));
    pen.path().line(&[camera.to_pixels(ball.position()), target]).circle(target, 2.0 * thin(camera));
    pen.stroke(theme.accent, 1.6 * thin(camera));
}
