//! Blocks: balls that cannot turn. Each is drawn as the square around its disc, flat on whatever it is about to touch.

use super::marks::{Label, Marks};
use super::sheet::Sheet;
use super::theme::Colour;
use crate::physics::{Ball, World, rotation};
use glam::{DVec2, dvec2};
use std::f64::consts::FRAC_PI_2;

/// A block lies flat on a surface that is within this many radii of its edge. Its corners reach 0.41 further.
const NEAR: f64 = 0.45;

/// The colour of the disc under a label.
const PALE: Colour = Colour(0xfbf8f1);

/// The angle at which a `block` is drawn, rad. It is the nearest to its own at which a side lies flat.
pub fn angle_of(block: &Ball, world: &World) -> f64 {
    let centre = rotation(-world.drum_angle()).rotate(block.position());
    let surface = world.boundary().nearest_surface(centre, (1.0 + NEAR) * block.radius);
    let flat = surface.map_or(block.angle, |(_, towards)| world.drum_angle() + libm::atan2(towards.y, towards.x));
    block.angle + libm::remainder(flat - block.angle, FRAC_PI_2)
}

/// Draws the `block` at `index` at an `angle`, with a disc for its `label` if it has one.
pub fn draw(
    Sheet { pen, camera, theme }: &Sheet,
    marks: &Marks,
    index: usize,
    block: &Ball,
    angle: f64,
    label: Option<&str>,
) {
    let (centre, radius) = (camera.to_pixels(block.position()), block.radius * camera.scale);
    let (colour, turn) = (marks.colour(index), rotation(-angle));
    let square = |half: f64| {
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
            .map(|(x, y)| -> DVec2 { centre + half * turn.rotate(dvec2(x, y)) })
    };
    // A wide line with round joins rounds the corners.
    let edge = theme.outline(colour).unwrap_or(colour.mix(Colour(0), 0.25 + 0.35 * marks.heaviness(index)));
    pen.path().polygon(&square(0.86 * radius)).stroke(edge, 0.28 * radius);
    pen.path().polygon(&square(0.82 * radius)).fill(colour).stroke(colour, 0.16 * radius);
    if let Some(label) = label {
        pen.path().circle(centre, Label::fit(label).disc * radius).fill(PALE);
    }
    if block.is_sticky {
        pen.path().polygon(&square(radius)).stroke_dashed(theme.ink, 1.1 * camera.thin());
    }
}
