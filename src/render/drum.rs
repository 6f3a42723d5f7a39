//! The drum, what is fixed in it, and the dial that it turns within.

use super::camera::Camera;
use super::pen::Pen;
use super::sheet::Sheet;
use super::theme::Colour;
use crate::physics::{Obstacle, World, rotation};
use glam::DVec2;
use std::f64::consts::{PI, TAU};

/// The thickness of the wall, in drum radii.
const WALL: f64 = 0.026;

/// A round drum has no corners, so this many studs show that it turns.
const ROUND_STUDS: usize = 12;

/// The corners on the canvas of the drum grown by `growth` drum radii, or the places of a round drum's
/// studs. The first is the marked one: at angle 0, the top one or the next to it.
fn corners(world: &World, camera: &Camera, growth: f64) -> Vec<DVec2> {
    let (shape, sides) = (world.shape(), world.shape().normals().len());
    let (count, first) = if shape.is_round() { (ROUND_STUDS, ROUND_STUDS) } else { (sides, sides / 2 * 2 + 1) };
    let mut corners = Vec::new();
    for index in 0..count {
        let angle = world.drum_angle() + PI * (2 * index + first) as f64 / count as f64;
        corners.push(camera.to_pixels(rotation(angle).perp() * -shape.radius() * (1.0 + growth)));
    }
    corners
}

/// Begins a path along the middle of the wall.
fn trace_wall<'a>(Sheet { pen, camera, .. }: &Sheet<'a>, world: &World) -> &'a Pen {
    let shape = world.shape();
    let growth = WALL / 2.0 * shape.radius() / shape.apothem();
    if shape.is_round() {
        pen.path().circle(camera.to_pixels(DVec2::ZERO), (1.0 + growth) * shape.radius() * camera.scale)
    } else {
        pen.path().polygon(&corners(world, camera, growth))
    }
}

/// The thickness of the wall, in pixels.
fn wall_width(world: &World, camera: &Camera) -> f64 {
    WALL * world.shape().radius() * camera.scale
}

/// Fills the drum.
pub fn draw_inside(sheet: &Sheet, world: &World) {
    trace_wall(sheet, world).fill(sheet.theme.inside);
}

/// An edge to both faces of the wall, which shows it on a host's page of the wall's own colour.
pub fn draw_wall_edges(sheet: &Sheet, world: &World) {
    trace_wall(sheet, world).stroke(sheet.theme.inside, wall_width(world, sheet.camera) + 3.0 * sheet.camera.thin());
}

/// The spoke to the marked corner. A still drum has none, as it would look like a string.
pub fn draw_spoke(Sheet { pen, camera, theme }: &Sheet, world: &World) {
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

/// The ends and the width of each gate that is still shut, or else of each peg, bar and lifter that stays, in pixels. The
/// thinnest is still a line that can be seen.
pub fn obstacle_lines(world: &World, camera: &Camera, of_gates: bool) -> Vec<([DVec2; 2], f64)> {
    let turn = rotation(world.drum_angle());
    let mut lines = Vec::new();
    for &Obstacle { from, to, radius, .. } in world.boundary().standing().filter(|it| it.until.is_some() == of_gates) {
        let width = (2.0 * radius * camera.scale).max(camera.pixel_ratio);
        lines.push(([camera.to_pixels(turn.rotate(from)), camera.to_pixels(turn.rotate(to))], width));
    }
    lines
}

/// Draws whatever `draw` does, cut off at the wall if a thick obstacle is sunk so deep as to come out behind it.
pub fn trimming_obstacles(sheet: &Sheet, world: &World, draw: impl FnOnce()) {
    sheet.pen.0.save();
    let shape = world.shape();
    let juts_out = |end: DVec2, radius: f64| shape.extent(end) + radius > shape.apothem() + WALL * shape.radius();
    if world.obstacles().iter().any(|bar| juts_out(bar.from, bar.radius) || juts_out(bar.to, bar.radius)) {
        trace_wall(sheet, world).0.clip();
    }
    draw();
    sheet.pen.0.restore();
}

/// The wall, whose inner face is exactly where the physics has it, with its corners. A drum that `turns` has a dial and a
/// marked corner too.
pub fn draw_rim(sheet: &Sheet, world: &World, turns: bool) {
    let Sheet { pen, camera, theme } = sheet;
    let (radius, wall) = (world.shape().radius(), wall_width(world, camera));
    if turns && camera.has_dial() {
        pen.path();
        for tick in 0..72 {
            let turn = radius * rotation(TAU * f64::from(tick) / 72.0);
            let outer = if tick % 6 == 0 { 1.118 } else { 1.1 };
            pen.line(&[camera.to_pixels(turn * 1.088), camera.to_pixels(turn * outer)]);
        }
        // On an unknown background, only a middle grey is sure to be faint.
        let (colour, opacity) = if theme.is_clear() { (Colour(0x808080), 0.45) } else { (theme.faint, 1.0) };
        pen.faded(opacity, || _ = pen.stroke(colour, 0.16 * wall));
    }
    trace_wall(sheet, world).stroke(theme.wall, wall);
    if !turns && world.shape().is_round() {
        return;
    }

    let studs = corners(world, camera, 1.0 * WALL);
    let size = if studs.len() > 24 { 0.75 * wall } else { wall };
    let hole = if theme.is_clear() { theme.inside } else { theme.page };
    for &stud in &studs[usize::from(turns)..] {
        pen.path().circle(stud, size).fill(theme.wall).path().circle(stud, 0.4 * size).fill(hole);
    }
    if turns {
        pen.path()
            .circle(corners(world, camera, if world.shape().is_round() { 1.4 } else { 1.2 } * WALL)[0], 1.4 * wall)
            .fill(theme.accent);
    }
}
