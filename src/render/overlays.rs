//! What can be drawn over or under the balls: trails, arrows, forces, marks and guides.

use super::Camera;
use super::palette::{Colouring, Theme};
use super::pen::Pen;
use crate::experiments::centre_of_mass;
use crate::physics::{Ball, Contact, Hand, Partner};
use crate::run::Run;
use crate::run::traces::{Traces, some_of};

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

pub fn trails(pen: &Pen, traces: &Traces, balls: &[Ball], colouring: Colouring, camera: &Camera) {
    for (place, index) in Traces::trailed(balls.len()).enumerate() {
        let ball = &balls[index];
        let past = traces.trails.iter().map(|centres| centres[place]);
        let points: Vec<_> = past.chain([[ball.x, ball.y]]).map(|point| camera.to_pixels(point)).collect();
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
        let (speed, long) = (ball.speed(), ball.speed() * ARROW_SECONDS * camera.scale);
        let after = |seconds: f64| camera.to_pixels([ball.x + ball.vx * seconds, ball.y + ball.vy * seconds]);
        let (tail @ [x0, y0], tip @ [x1, y1]) =
            (after(ball.radius / speed), after(ball.radius / speed + ARROW_SECONDS));
        if long > thin(camera) {
            let head = (4.0 * thin(camera) / long).min(0.5);
            let (dx, dy) = ((x1 - x0) * head, (y1 - y0) * head);
            pen.line(&[tail, tip]).line(&[
                [x1 - dx - 0.6 * dy, y1 - dy + 0.6 * dx],
                tip,
                [x1 - dx + 0.6 * dy, y1 - dy - 0.6 * dx],
            ]);
        }
    }
    pen.stroke(theme.inside, 2.2 * thin(camera)).stroke(theme.ink, thin(camera));
}

/// The ends and the width of a line through each contact, in pixels. The width goes as the root of the force.
pub fn force_lines(run: &Run, balls: &[Ball], camera: &Camera) -> Vec<([[f64; 2]; 2], f64)> {
    let (world, touches) = (run.world(), run.touches());
    let mean = touches.iter().map(|touch| touch.normal_force).sum::<f64>() / touches.len().max(1) as f64;
    // A crowd's weaker half would only blur its chains.
    let least = if touches.len() > 200 { mean } else { 0.0 };
    let usual = mean.max(balls[0].mass * world.conditions().gravity);
    let usual_width = (0.3 * balls[0].radius * camera.scale).min(2.0 * thin(camera));
    let line = |&Contact { ball, other, normal_force: force, point }| {
        let Ball { x, y, .. } = balls[ball];
        let to = if let Partner::Ball(other) = other { balls[other].position() } else { point }.into();
        ([camera.to_pixels([x, y]), camera.to_pixels(to)], usual_width * (force / usual).sqrt().min(3.5))
    };
    touches.iter().filter(|touch| touch.normal_force > least).map(line).collect()
}

pub fn centre_mark(pen: &Pen, balls: &[Ball], camera: &Camera, theme: &Theme) {
    let (centre @ [x, y], size) = (camera.to_pixels(centre_of_mass(balls)), 7.0 * thin(camera));
    pen.path().circle(centre, 0.6 * size).line(&[[x - size, y], [x + size, y]]).line(&[[x, y - size], [x, y + size]]);
    pen.stroke(theme.inside, 3.0 * thin(camera)).stroke(theme.ink, 1.2 * thin(camera));
}

pub fn guides(pen: &Pen, guides: &[[[f64; 2]; 2]], camera: &Camera, theme: &Theme) {
    let lines = guides.iter().map(|ends| ends.map(|end| camera.to_pixels(end)));
    lines.fold(pen.path(), |pen, ends| pen.line(&ends)).stroke_dashed(theme.quiet, thin(camera));
}

pub fn selection(pen: &Pen, ball: &Ball, camera: &Camera, theme: &Theme) {
    pen.path().circle(camera.to_pixels([ball.x, ball.y]), ball.radius * camera.scale + 2.5 * thin(camera));
    pen.stroke(theme.inside, 3.0 * thin(camera)).stroke(theme.ink, 1.3 * thin(camera));
}

pub fn spring(pen: &Pen, hand: Hand, balls: &[Ball], camera: &Camera, theme: &Theme) {
    let (ball, target) = (&balls[hand.ball], camera.to_pixels(hand.target.into()));
    pen.path().line(&[camera.to_pixels([ball.x, ball.y]), target]).circle(target, 2.0 * thin(camera));
    pen.stroke(theme.accent, 1.6 * thin(camera));
}
