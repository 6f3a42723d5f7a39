//! Filling a region with balls, on the lattice of the packed start.

use super::editable::EditableScene;
use super::error::BadEdit;
use super::part::{Part, power_of_ten_below, snap};
use crate::layout::Random;
use crate::layout::packing::{PITCH, ROW};
use crate::physics::rotation;
use crate::scene::Edit;
use glam::{DVec2, dvec2};
use std::f64::consts::PI;

/// A perfect lattice can balance as no real pile does, so each ball is moved by up to this many radii each way.
const NUDGE: f64 = 0.01;

/// The places in a `region` that are free for one of its balls, row by row from the bottom.
fn free_sites(editable: &EditableScene, region: &Part) -> Vec<DVec2> {
    let (radius, bound) = ((1.0 + 2.0 * NUDGE) * region.body.radius, DVec2::splat(editable.drum_radius()));
    let low = region.first().min(region.second()).max(-bound) + radius;
    let high = region.first().max(region.second()).min(bound) - radius;
    let pitch = PITCH * region.body.radius * dvec2(1.0, ROW);
    // The column and the row at or before a place. Before the first, they are 0.
    let cell = |place: DVec2| ((place.min(high) - low) / pitch).to_array().map(|count| count as usize);
    let site = |column: usize, row: usize| low + pitch * dvec2(column as f64 + (row % 2) as f64 / 2.0, row as f64);
    let [columns, rows] = cell(high).map(|last| last + 1);
    let mut is_taken = vec![false; columns * rows];
    for ball in editable.balls.iter() {
        let (centre, reach) = (ball.position(), ball.radius + radius);
        let ([left, bottom], [right, top]) = (cell(centre - reach), cell(centre + reach));
        for row in bottom..=top {
            for column in left..=right {
                is_taken[row * columns + column] |= site(column, row).distance(centre) < reach;
            }
        }
    }
    let mut sites = Vec::new();
    for (index, is_taken) in is_taken.into_iter().enumerate() {
        let place = site(index % columns, index / columns);
        if !is_taken && place.cmple(high).all() && editable.check_clear(place, radius).is_ok() {
            sites.push(place);
        }
    }
    sites
}

/// Where a `region`'s balls would go. If it is to have fewer than fit, they are spread over all of it.
pub fn sites(editable: &EditableScene, region: &Part) -> Vec<DVec2> {
    let (mut sites, mut random) = (free_sites(editable, region), Random::new(editable.scene.settings.setup.seed, 20));
    // Selection sampling: Knuth, The Art of Computer Programming, volume 2, algorithm 3.4.2 S.
    let (mut left, mut wanted) = (sites.len() as f64, region.count.unwrap_or(sites.len()) as f64);
    sites.retain(|_| {
        let is_kept = (random.signed() + 1.0) / 2.0 * left < wanted;
        (left, wanted) = (left - 1.0, wanted - f64::from(is_kept));
        is_kept
    });
    sites
}

/// Refuses a `region` that has no room for as many balls as it is to get.
pub(super) fn check_room(editable: &EditableScene, region: &Part) -> Result<(), BadEdit> {
    let Some(wanted) = region.count else { return Ok(()) };
    let room = free_sites(editable, region).len();
    if wanted > room { Err(BadEdit::TooFewPlaces { wanted, room }) } else { Ok(()) }
}

/// The scene with a `region`'s balls added, each moving at the region's speed in a random direction.
pub(super) fn fill(editable: &EditableScene, region: &Part) -> Result<Edit, BadEdit> {
    check_room(editable, region)?;
    let (mut ball, mut balls) = (region.clone(), Vec::new());
    let mut random = Random::new(editable.scene.settings.setup.seed, 21 + editable.balls.len() as u32);
    let (speed, nudge) = (region.body.speed(), NUDGE * region.body.radius);
    for site in sites(editable, region) {
        // Few digits keep a link short. A velocity is cut towards zero, to stay within the speed limit.
        ball.move_to(snap(site + nudge * dvec2(random.signed(), random.signed()), power_of_ten_below(nudge / 2.0)));
        let step = power_of_ten_below(speed / 1e4);
        ball.set_velocity((rotation(PI * random.signed()) * speed / step).trunc() * step);
        balls.push(ball.body);
    }
    if balls.is_empty() { Err(BadEdit::NoRoom) } else { editable.splice_balls(None, &balls, &region.marking) }
}
