//! Springs, rods and strings, with their fixed points and pulleys, and the marks of sticky balls.

use super::beside::Beside;
use super::camera::Camera;
use super::marks::CROWD;
use super::sheet::Sheet;
use crate::layout::sag::hanging_line;
use crate::physics::{Ball, Connector, ConnectorKind, World, rotation};
use glam::DVec2;
use std::f64::consts::TAU;

/// Up to this many connectors are drawn in full. More have thinner lines, and springs that only zigzag.
const MOST_IN_FULL: usize = 60;

/// Texts keep off up to this many.
const MOST_KEPT_CLEAR: usize = 12;

/// A path takes so many connectors. The time to draw one grows faster than its length.
const PER_PATH: usize = 20;

/// Draws the connectors of a `world` among its `balls`. The balls are to be painted over their ends.
pub fn draw(sheet: &Sheet, world: &World, balls: &[Ball]) {
    let (Sheet { pen, camera, theme }, turn) = (sheet, rotation(world.drum_angle()));
    let is_in_full = world.connectors().len() <= MOST_IN_FULL;
    // In a thumbnail, lines of the usual width would hide the balls.
    let thin = if sheet.has_notes() { camera.thin() } else { 0.5 * camera.thin() };
    let points = |connector: &Connector| Vec::from_iter(connector.points(|ball| balls[ball].position(), turn));
    let on_canvas = |points: &[DVec2]| Vec::from_iter(points.iter().map(|&point| camera.to_pixels(point)));
    for (kind, colour, weight) in [
        (ConnectorKind::Rod, theme.wall, 3.4),
        (ConnectorKind::Spring, theme.quiet, 1.5),
        (ConnectorKind::String, theme.ink, 1.2),
    ] {
        let of_the_kind: Vec<_> = world.connectors().iter().filter(|connector| connector.kind == kind).collect();
        for connectors in of_the_kind.chunks(PER_PATH) {
            pen.path();
            for connector in connectors {
                let (points, length) = (points(connector), connector.length.unwrap_or(0.0));
                pen.line(&match kind {
                    ConnectorKind::Rod => on_canvas(&points),
                    ConnectorKind::String => on_canvas(&hanging_line(&points, length)),
                    ConnectorKind::Spring => {
                        let radius = |ball: Option<usize>| ball.map_or(0.0, |ball| balls[ball].radius * camera.scale);
                        let (ends, radii) =
                            (on_canvas(&points), [Some(connector.from), connector.to_ball()].map(radius));
                        let width = (0.55 * radii[0]).clamp(if is_in_full { 3.0 * thin } else { 0.0 }, 9.0 * thin);
                        coil([ends[0], ends[1]], radii, length * camera.scale, width, is_in_full)
                    }
                });
            }
            match (is_in_full, theme.is_clear()) {
                (true, true) => sheet.stroke(colour, weight),
                _ => _ = pen.stroke(colour, if is_in_full { weight } else { (weight / 2.0_f64).max(0.7) } * thin),
            }
        }
    }
    let size = if is_in_full { thin } else { 0.5 * thin };
    for connector in world.connectors() {
        let points = on_canvas(&points(connector));
        let [_, pulleys @ .., end] = &points[..] else { continue };
        for &pulley in pulleys {
            pen.path().circle(pulley, 5.5 * size).fill(theme.inside).stroke(theme.wall, 1.8 * size);
            pen.path().circle(pulley, 1.6 * size).fill(theme.wall);
        }
        if connector.to_ball().is_none() {
            pen.path().circle(*end, 4.2 * size).fill(theme.wall).path().circle(*end, 1.6 * size).fill(theme.inside);
        }
    }
}

/// The line of a spring between two `ends`, clear of balls of these `radii` there. All is in pixels. Its turns are
/// `half_width` from its axis, and their number goes with its `rest_length`, so that they spread as it stretches.
fn coil(ends: [DVec2; 2], radii: [f64; 2], rest_length: f64, half_width: f64, is_round: bool) -> Vec<DVec2> {
    let (along, gap) = ((ends[1] - ends[0]).normalize_or_zero(), ends[0].distance(ends[1]) - radii[0] - radii[1]);
    if gap <= 0.0 || half_width < 1.0 {
        return ends.into();
    }
    let lead = (0.12 * gap).min(1.5 * half_width);
    let (start, length) = (ends[0] + (radii[0] + lead) * along, gap - 2.0 * lead);
    let room = (rest_length - radii[0] - radii[1]) / half_width;
    let (turns, per_turn) =
        if is_round { ((0.9 * room).clamp(7.0, 14.0), 16.0) } else { ((0.5 * room).clamp(2.0, 5.0), 4.0) };
    let (turns, count) = (turns.round(), turns.round() * per_turn);
    // A helix that is seen a little from one end shows its loops.
    let slant = if is_round { (0.4 * half_width).min(0.2 * length) } else { 0.0 };
    let point = |index: u32| {
        let share = f64::from(index) / count;
        let around = rotation(TAU * turns * share);
        start + (share * (length - slant) + slant * (1.0 - around.x)) * along + half_width * around.y * along.perp()
    };
    [ends[0]].into_iter().chain((0..=count as u32).map(point)).chain([ends[1]]).collect()
}

/// Has the texts that stand `beside` the `balls` keep off the connectors of a `world`, if those are few.
pub fn keep_clear(beside: &mut Beside, camera: &Camera, world: &World, balls: &[Ball]) {
    for connector in world.connectors().iter().filter(|_| world.connectors().len() <= MOST_KEPT_CLEAR) {
        let points = connector.points(|ball| balls[ball].position(), rotation(world.drum_angle()));
        let points: Vec<_> = points.map(|point| camera.to_pixels(point)).collect();
        points.windows(2).for_each(|leg| beside.keep_clear_of([leg[0], leg[1]]));
    }
}

/// A dashed edge on each sticky ball, and a spot where two are joined.
pub fn draw_stickiness(Sheet { pen, camera, theme }: &Sheet, world: &World, balls: &[Ball]) {
    if balls.len() > CROWD {
        return;
    }
    for ball in balls.iter().filter(|ball| ball.is_sticky && !ball.is_block) {
        pen.path().circle(camera.to_pixels(ball.position()), ball.radius * camera.scale);
        pen.stroke_dashed(theme.ink, 1.1 * camera.thin());
    }
    for bond in world.bonds() {
        let radius = (0.25 * balls[bond.ball].radius * camera.scale).min(2.5 * camera.thin());
        pen.path().circle(camera.to_pixels(bond.point), radius).fill(theme.ink);
    }
}
