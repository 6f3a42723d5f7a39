//! The drum, what is fixed in it, and the dial that it turns within.

use super::camera::Camera;
use super::palette::Theme;
use super::pen::Pen;
use crate::physics::{World, rotation};
use glam::{DVec2, dvec2};
use std::f64::consts::{PI, TAU};

/// The thickness of the wall, in drum radii.
const WALL: f64 = 0.026;

/// A round drum has no corners, so this many studs show that it turns.
const ROUND_STUDS: usize = 12;

/// A polygon of this many sides stays well under the wall of a round drum.
const ROUND_SIDES: usize = 48;

/// The most obstacles in one path. The time to fill a path grows faster than its length.
const OBSTACLES_A_PATH: usize = 16;

/// `count` points on the canvas, evenly spaced round the drum grown by `growth` drum radii. The first
/// is the marked one: at angle 0, the top one or the next to it.
fn ring(world: &World, camera: &Camera, count: usize, growth: f64) -> Vec<DVec2> {
    let shape = world.shape();
    let first = if shape.is_round() { count } else { count / 2 * 2 + 1 };
    let point = |index: usize| {
        let angle = world.drum_angle() + PI * (2 * index + first) as f64 / count as f64;
        camera.to_pixels(rotation(angle).rotate(dvec2(0.0, -shape.radius() * (1.0 + growth))))
    };
    (0..count).map(point).collect()
}

/// The corners of the drum grown by `growth` drum radii, or the places of a round drum's studs.
fn corners(world: &World, camera: &Camera, growth: f64) -> Vec<DVec2> {
    let shape = world.shape();
    ring(world, camera, if shape.is_round() { ROUND_STUDS } else { shape.normals().len() }, growth)
}

/// A polygon on the canvas that runs along the middle of the wall.
pub fn outline(world: &World, camera: &Camera) -> Vec<DVec2> {
    let shape = world.shape();
    let sides = if shape.is_round() { ROUND_SIDES } else { shape.normals().len() };
    ring(world, camera, sides, WALL / 2.0 * shape.radius() / shape.apothem())
}

/// Begins a path along the middle of the wall.
fn trace_wall<'a>(pen: &'a Pen, world: &World, camera: &Camera) -> &'a Pen {
    let shape = world.shape();
    if shape.is_round() {
        pen.path().circle(camera.to_pixels(DVec2::ZERO), (1.0 + WALL / 2.0) * shape.radius() * camera.scale)
    } else {
        pen.path().polygon(&outline(world, camera))
    }
}

/// Draws whatever `draw` does, but nothing of it beyond the wall.
pub fn within(pen: &Pen, world: &World, camera: &Camera, draw: &dyn Fn()) {
    pen.0.save();
    trace_wall(pen, world, camera).0.clip();
    draw();
    pen.0.restore();
}

/// What lies behind the balls.
pub fn draw_inside(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    trace_wall(pen, world, camera).fill(theme.inside);
}

/// The spoke to the marked corner. A still drum has none, as it would look like a string.
pub fn draw_spoke(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    if world.drum_spin() == 0.0 {
        return;
    }
    let (centre, width) = (camera.to_pixels(DVec2::ZERO), (camera.side / 500.0).max(camera.pixel_ratio));
    pen.faded(0.35, || {
        pen.path()
            .line(&[centre, corners(world, camera, 0.0)[0]])
            .circle(centre, 1.5 * width)
            .stroke(theme.accent, width);
    });
}

/// The pegs, bars and lifters. The thinnest is still a line that can be seen.
pub fn draw_obstacles(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    let (shape, turn) = (world.shape(), rotation(world.drum_angle()));
    let draw = || {
        for alike in world.obstacles().chunk_by(|a, b| a.radius == b.radius) {
            let width = (2.0 * alike[0].radius * camera.scale).max(camera.pixel_ratio);
            for batch in alike.chunks(OBSTACLES_A_PATH) {
                pen.path();
                for obstacle in batch {
                    let [from, to] = [obstacle.from, obstacle.to].map(|end| camera.to_pixels(turn.rotate(end)));
                    if camera.sees(from, from.distance(to) + width) {
                        // A browser may skip a line of no length, as a peg's is.
                        pen.line(&[from, to + 0.01]);
                    }
                }
                pen.stroke(theme.wall, width);
            }
        }
    };
    let outer_face = shape.apothem() + WALL * shape.radius();
    let juts_out = |end: DVec2, radius: f64| shape.extent(end) + radius > outer_face;
    if world.obstacles().iter().any(|bar| juts_out(bar.from, bar.radius) || juts_out(bar.to, bar.radius)) {
        within(pen, world, camera, &draw);
    } else {
        draw();
    }
}

/// The wall, whose inner face is exactly where the physics has it, with its corners and the dial.
pub fn draw_rim(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    let radius = world.shape().radius();
    let wall = WALL * radius * camera.scale;
    if camera.has_dial() {
        pen.path();
        for tick in 0..72 {
            let turn = rotation(TAU * f64::from(tick) / 72.0);
            let outer = if tick % 6 == 0 { 1.118 } else { 1.1 };
            pen.line(&[1.088, outer].map(|reach| camera.to_pixels(turn * reach * radius)));
        }
        pen.stroke(theme.faint, 0.16 * wall);
    }
    trace_wall(pen, world, camera).stroke(theme.wall, wall);

    let studs = corners(world, camera, 1.0 * WALL);
    let size = if studs.len() > 24 { 0.75 * wall } else { wall };
    for (stud_radius, colour) in [(size, theme.wall), (0.4 * size, theme.page)] {
        studs[1..].iter().fold(pen.path(), |pen, &stud| pen.circle(stud, stud_radius)).fill(colour);
    }
    pen.path()
        .circle(corners(world, camera, if world.shape().is_round() { 1.4 } else { 1.2 } * WALL)[0], 1.4 * wall)
        .fill(theme.accent);
}
