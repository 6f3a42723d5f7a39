//! What can be drawn over or under the balls: trails, arrows, forces and marks.

use super::camera::Camera;
use super::marks::{Marks, outer_radius};
use super::scales::ArrowScale;
use super::scales::amount;
use super::sheet::Sheet;
use crate::physics::{Ball, Contact, Hand, Partner};
use crate::quantities::centre_of_mass;
use crate::run::traces::{Trail, some_of};
use crate::scene::Setting;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};

/// In a crowd, only this many of the balls in view get an arrow.
const MOST_ARROWS: usize = 250;

/// A short trail fades in this many pieces.
const TRAIL_PIECES: usize = 6;

/// The most points in a piece of a long trail. The time to draw a path grows faster than its length.
const PIECE_POINTS: usize = 100;

/// Where the balls have been: in the last second, fading, or in the whole run.
pub fn trails(Sheet { pen, camera, .. }: &Sheet, snapshot: &Snapshot, marks: &Marks) {
    let are_long = snapshot.view.long_trails;
    pen.0.set_line_cap("butt");
    for Trail { ball, points } in &mut snapshot.trails() {
        for point in points.iter_mut() {
            *point = camera.to_pixels(*point);
        }
        let pieces = TRAIL_PIECES.max(points.len() / PIECE_POINTS);
        let end_of = |piece: usize| piece * (points.len() - 1) / pieces;
        for piece in 0..pieces {
            let (opacity, weight) = if are_long { (0.7, 1.0) } else { (0.8 * (piece + 1) as f64 / pieces as f64, 1.5) };
            pen.faded(opacity, || {
                pen.path().line(&points[end_of(piece)..=end_of(piece + 1)]);
                pen.stroke(marks.colour(*ball), weight * camera.thin());
            });
        }
    }
    pen.0.set_line_cap("round");
}

/// Where the balls went in the earlier runs that this one is compared with, each with the value that set it apart.
pub fn earlier_trails(sheet: &Sheet, snapshot: &Snapshot, marks: &Marks) {
    let Sheet { pen, camera, theme } = sheet;
    let unit = Setting::named(snapshot.origin().preset.sweep.setting).map_or("", |setting| setting.spec().unit());
    for trial in snapshot.earlier_trials() {
        for Trail { ball, points } in &trial.trails {
            let points: Vec<_> = points.iter().map(|&point| camera.to_pixels(point)).collect();
            pen.faded(0.35, || _ = pen.path().line(&points).stroke(marks.colour(*ball), camera.thin()));
            if let Some(top) = points.iter().min_by(|a, b| a.y.total_cmp(&b.y)) {
                sheet.note(amount(trial.point.x, unit), top - 0.7 * sheet.em() * DVec2::Y, "center", theme.quiet);
            }
        }
    }
}

/// What an arrow stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrows {
    Velocity,
    Momentum,
}

/// An arrow from each ball's edge, so that its label stays clear, and their key at the top left.
/// Those of a second `row` lie beside the first's.
pub fn arrows(sheet: &Sheet, snapshot: &Snapshot, marks: &Marks, kind: Arrows, row: f64) {
    let (Sheet { pen, camera, theme }, balls) = (sheet, snapshot.balls());
    let (scale, weight, unit) = match kind {
        Arrows::Velocity => (ArrowScale::velocity(snapshot, camera), 1.3, "m/s"),
        Arrows::Momentum => (ArrowScale::momentum(snapshot, camera), 3.0, "kg m/s"),
    };
    let weight = if balls.len() > 50 { 0.7 * weight } else { weight };
    let draw = |tail: DVec2, length: DVec2, colour| {
        pen.path().arrow(tail, tail + length, (3.5 + 1.2 * weight) * camera.thin());
        sheet.stroke(colour, weight);
    };
    let zoom = snapshot.view.zoom;
    for index in some_of(balls.len(), (MOST_ARROWS as f64 * zoom * zoom) as usize) {
        let ball = &balls[index];
        let factor = if kind == Arrows::Momentum { ball.mass } else { 1.0 };
        let length = dvec2(ball.vx, -ball.vy) * factor * scale.pixels;
        let tail = camera.to_pixels(ball.position() + ball.radius * ball.velocity().normalize_or_zero());
        if length.length() > 2.0 * camera.thin() && camera.sees(tail, length.length()) {
            draw(
                tail + 6.0 * row * camera.thin() * length.normalize_or_zero().perp(),
                length,
                marks.arrow_colour(index, theme),
            );
        }
    }
    if sheet.has_notes() {
        // A zoomed picture has a button in its corner.
        let indent = if zoom > 1.0 { 3.9 } else { 0.7 };
        let (tail, length) = (dvec2(indent, 0.8 + 1.4 * row) * sheet.em(), dvec2(scale.key * scale.pixels, 0.0));
        draw(tail, length, theme.quiet);
        sheet.note(amount(scale.key, unit), tail + length + dvec2(0.5 * sheet.em(), 0.0), "left", theme.quiet);
    }
}

/// The ends and the width of a line through each contact, in pixels. The width goes as the root of the force.
pub fn force_lines(snapshot: &Snapshot, camera: &Camera) -> Vec<([DVec2; 2], f64)> {
    let (world, balls, contacts) = (snapshot.world(), snapshot.balls(), snapshot.contacts());
    let mean = contacts.iter().map(|contact| contact.normal_force).sum::<f64>() / contacts.len().max(1) as f64;
    // A crowd's weaker half would only blur its chains.
    let least = if contacts.len() > 200 { mean } else { 0.0 };
    let usual = mean.max(balls[0].mass * world.conditions().gravity);
    let usual_width = (0.3 * balls[0].radius * camera.scale).min(2.0 * camera.thin());
    let mut lines = Vec::new();
    for &Contact { ball, other, normal_force: force, point, .. } in &contacts {
        if force > least {
            let to = if let Partner::Ball(other) = other { balls[other].position() } else { point };
            let ends = [camera.to_pixels(balls[ball].position()), camera.to_pixels(to)];
            lines.push((ends, usual_width * (force / usual).sqrt().min(3.5)));
        }
    }
    lines
}

pub fn centre_mark(sheet: &Sheet, balls: &[Ball]) {
    let (centre, size) = (sheet.camera.to_pixels(centre_of_mass(balls)), 7.0 * sheet.camera.thin());
    sheet.pen.path().circle(centre, 0.6 * size);
    let arm = size * DVec2::X;
    sheet.pen.line(&[centre - arm, centre + arm]).line(&[centre - arm.perp(), centre + arm.perp()]);
    sheet.stroke(sheet.theme.ink, 1.2);
}

pub fn selection(sheet: &Sheet, ball: &Ball) {
    let camera = sheet.camera;
    sheet.pen.path().circle(camera.to_pixels(ball.position()), outer_radius(ball) * camera.scale + 2.5 * camera.thin());
    sheet.stroke(sheet.theme.ink, 1.3);
}

/// The spring from a held ball to the hand. None of it is drawn over the ball, whose label it would hide.
pub fn spring(Sheet { pen, camera, theme }: &Sheet, hand: Hand, ball: &Ball) {
    let (centre, target) = (camera.to_pixels(ball.position()), camera.to_pixels(hand.target));
    let (radius, dot) = (outer_radius(ball) * camera.scale, 2.0 * camera.thin());
    if centre.distance(target) > radius + dot {
        let edge = centre + (target - centre).normalize_or_zero() * radius;
        pen.path().line(&[edge, target]).circle(target, dot).stroke(theme.accent, 1.6 * camera.thin());
    }
    pen.path().circle(centre, radius + 2.5 * camera.thin()).stroke(theme.accent, 1.6 * camera.thin());
}
