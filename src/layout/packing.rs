//! The packed start: balls on a hexagonal lattice around the centre, and how many fit.

use crate::physics::{Boundary, Shape};
use glam::{DVec2, dvec2};
use std::f64::consts::PI;

/// The lattice's pitch, in radii of the largest ball.
pub const PITCH: f64 = 2.06;

/// The height of a row of the lattice, in pitches.
pub const ROW: f64 = 0.866_025_403_784_438_6;

/// Where the drum's centre may lie on the lattice: on a site, between three, or between two.
const CENTRES: [DVec2; 4] = [DVec2::ZERO, dvec2(0.5, ROW / 3.0), dvec2(0.5, -ROW / 3.0), dvec2(0.5, 0.0)];

/// The indices of `keys`, from the least key to the greatest. Equal keys keep their order.
pub fn order_by(keys: Vec<f64>) -> Vec<usize> {
    let mut keyed: Vec<(f64, usize)> = keys.into_iter().zip(0..).collect();
    keyed.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// The sites of a lattice of pitch 1 out to `reach`, nearest first.
fn sites(centre: DVec2, reach: f64) -> Vec<DVec2> {
    let half = (reach / ROW) as i32 + 2;
    let mut sites = Vec::new();
    for row in -half..=half {
        for column in -half..=half {
            let site = dvec2(f64::from(column) + f64::from(row & 1) / 2.0, f64::from(row) * ROW) - centre;
            if site.length_squared() <= reach * reach {
                sites.push(site);
            }
        }
    }
    // Twelve times a squared distance is a whole number here, so rounding cannot break a tie.
    let order = order_by(sites.iter().map(|site| (12.0 * site.length_squared() + 0.5).floor()).collect());
    order.into_iter().map(|index| sites[index]).collect()
}

/// A distance, in pitches, within which there are at least `count` sites.
fn reach_for(count: usize) -> f64 {
    (count as f64 * ROW / PI).sqrt() + 1.0
}

/// The `count` sites nearest the centre of a lattice of pitch 1.
pub fn nearest(count: usize) -> Vec<DVec2> {
    let mut sites = sites(CENTRES[0], reach_for(count));
    sites.truncate(count);
    sites
}

/// A few balls fit better off-centre. For a crowd it hardly matters, and is not worth the time.
fn centres_for(count: usize) -> &'static [DVec2] {
    if count > 1000 { &CENTRES[..1] } else { &CENTRES }
}

/// Places in the unturned drum for `count` balls of up to `radius`, nearest the centre first and clear
/// of the obstacles. If they do not fit, the error is how many would.
pub fn pack(count: usize, radius: f64, boundary: &Boundary) -> Result<Vec<DVec2>, usize> {
    let (pitch, shape) = (PITCH * radius, boundary.shape());
    // The gap to a wall or an obstacle is at least half that between two balls.
    let room = (shape.apothem() - pitch / 2.0) / pitch;
    let is_free = |&site: &DVec2| {
        room >= 0.0
            && (site.length_squared() <= room * room || shape.extent(site) <= room)
            && boundary.deepest_obstacle(site * pitch, pitch / 2.0).is_none()
    };
    let to_the_corners = room.max(0.0) * shape.radius() / shape.apothem();
    let mut most = 0;
    for centre in CENTRES {
        let mut reach = if reach_for(count) <= room { reach_for(count) } else { to_the_corners };
        loop {
            let places: Vec<_> =
                sites(centre, reach).into_iter().filter(is_free).take(count).map(|site| site * pitch).collect();
            if places.len() == count {
                return Ok(places);
            }
            most = places.len().max(most);
            if reach >= to_the_corners {
                break;
            }
            reach = to_the_corners.min(1.5 * reach);
        }
    }
    Err(most)
}

/// The largest radius for which [`pack`] is sure to find room for `count` balls in an empty drum.
pub fn largest_radius(count: usize, shape: &Shape) -> f64 {
    let reach = reach_for(count) * (shape.radius() * shape.radius() * PI / shape.area()).sqrt() + 2.0;
    let room_needed = |&centre: &DVec2| {
        let extents: Vec<f64> = sites(centre, reach).into_iter().map(|site| shape.extent(site).abs()).collect();
        extents[order_by(extents.clone())[count - 1]]
    };
    let room = centres_for(count).iter().map(room_needed).fold(f64::MAX, f64::min);
    // A hair less, so that rounding cannot shut the last ball out.
    shape.apothem() / (PITCH * (room + 0.5)) * (1.0 - 1e-9)
}

/// Whether `count` balls of `radius` fit within the drum's inscribed circle. It is quick to tell.
pub fn surely_fit(count: usize, radius: f64, shape: &Shape) -> bool {
    (reach_for(count) + 0.5) * PITCH * radius <= shape.apothem()
}
