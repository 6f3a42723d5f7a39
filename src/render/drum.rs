//! The drum, and the fixed dial that it turns within.

use super::camera::Camera;
use super::palette::Theme;
use super::pen::Pen;
use crate::physics::{World, rotation};
use glam::{DVec2, dvec2};
use std::f64::consts::{PI, TAU};

/// The thickness of the wall, in drum radii.
const WALL: f64 = 0.026;

/// The corners on the canvas of the drum grown by `growth` drum radii. The first is the marked one:
/// at angle 0, the top one or the next to it.
pub fn corners(world: &World, camera: &Camera, growth: f64) -> Vec<DVec2> {
    let shape = world.shape();
    let sides = shape.normals().len();
    let corner = |index: usize| {
        let angle = world.drum_angle() + PI * (2 * (index + sides / 2) + 1) as f64 / sides as f64;
        camera.to_pixels(rotation(angle).rotate(dvec2(0.0, -shape.radius() * (1.0 + growth))))
    };
    (0..sides).map(corner).collect()
}

/// How far the middle of the wall's corners lie beyond the inner ones, in drum radii.
pub fn mid_wall(world: &World) -> f64 {
    let shape = world.shape();
    WALL / 2.0 * shape.radius() / shape.apothem()
}

/// What lies behind the balls.
pub fn draw_inside(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    pen.path().polygon(&corners(world, camera, mid_wall(world))).fill(theme.inside);
}

/// The spoke to the marked corner.
pub fn draw_spoke(pen: &Pen, world: &World, camera: &Camera, theme: &Theme) {
    let (centre, width) = (camera.to_pixels(DVec2::ZERO), (camera.side / 500.0).max(camera.pixel_ratio));
    pen.faded(0.35, || {
        pen.path()
            .line(&[centre, corners(world, camera, 0.0)[0]])
            .circle(centre, 1.5 * width)
            .stroke(theme.accent, width);
    });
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
    pen.path().polygon(&corners(world, camera, mid_wall(world))).stroke(theme.wall, wall);

    let studs = corners(world, camera, 1.0 * WALL);
    let size = if studs.len() > 24 { 0.75 * wall } else { wall };
    for (stud_radius, colour) in [(size, theme.wall), (0.4 * size, theme.page)] {
        studs[1..].iter().fold(pen.path(), |pen, &stud| pen.circle(stud, stud_radius)).fill(colour);
    }
    pen.path().circle(corners(world, camera, 1.2 * WALL)[0], 1.4 * wall).fill(theme.accent);
}
