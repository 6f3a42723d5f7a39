//! The packed start: balls on a hexagonal lattice around the centre, and how many fit.

use crate::physics::Shape;

/// The lattice's pitch, in radii of the largest ball.
pub const PITCH: f64 = 2.06;

/// The height of a row of the lattice, in pitches.
const ROW: f64 = 0.866_025_403_784_438_6;

/// Where the drum's centre may lie on the lattice: on a site, between three, or between two.
const CENTRES: [[f64; 2]; 4] = [[0.0, 0.0], [0.5, ROW / 3.0], [0.5, -ROW / 3.0], [0.5, 0.0]];

/// The sites of a lattice of pitch 1 out to `reach`, nearest first.
fn sites(centre: [f64; 2], reach: f64) -> Vec<[f64; 2]> {
    let half = (reach / ROW) as i32 + 2;
    let width = 2 * half + 1;
    let site = |index: i32| {
        let (column, row) = (index % width - half, index / width - half);
        [f64::from(column) + f64::from(row & 1) / 2.0 - centre[0], f64::from(row) * ROW - centre[1]]
    };
    // Twelve times a squared distance is a whole number here, so ties are broken by index alone.
    let keyed = (0..width * width).filter_map(|index| {
        let [x, y] = site(index);
        let square = x * x + y * y;
        (square <= reach * reach).then_some(((12.0 * square + 0.5) as u64) << 32 | index as u64)
    });
    let mut keys: Vec<u64> = keyed.collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| site(key as u32 as i32)).collect()
}

/// A distance, in pitches, within which there are at least `count` sites.
fn reach_for(count: usize) -> f64 {
    (count as f64 * ROW / std::f64::consts::PI).sqrt() + 1.0
}

/// The `count` sites nearest the centre of a lattice of pitch 1.
pub fn nearest(count: usize) -> Vec<[f64; 2]> {
    let mut sites = sites(CENTRES[0], reach_for(count));
    sites.truncate(count);
    sites
}

/// A few balls fit better off-centre. For a crowd it hardly matters, and is not worth the time.
fn centres_for(count: usize) -> &'static [[f64; 2]] {
    if count > 1000 { &CENTRES[..1] } else { &CENTRES }
}

/// Places in the unturned drum for `count` balls of up to `radius`, nearest the centre first. If
/// they do not fit, the error is how many would.
pub fn pack(count: usize, radius: f64, shape: &Shape) -> Result<Vec<[f64; 2]>, usize> {
    let pitch = PITCH * radius;
    // The gap to a wall is at least half that between two balls.
    let room = (shape.apothem() - pitch / 2.0) / pitch;
    let inside =
        |&[x, y]: &[f64; 2]| room >= 0.0 && (x * x + y * y <= room * room || shape.extent([x, y].into()) <= room);
    let reach =
        if reach_for(count) <= room { reach_for(count) } else { room.max(0.0) * shape.radius() / shape.apothem() };
    let mut most = 0;
    for &centre in centres_for(count) {
        let places: Vec<_> =
            sites(centre, reach).into_iter().filter(inside).take(count).map(|site| site.map(|c| c * pitch)).collect();
        if places.len() == count {
            return Ok(places);
        }
        most = places.len().max(most);
    }
    Err(most)
}

/// The largest radius for which [`pack`] finds room for `count` balls.
pub fn largest_radius(count: usize, shape: &Shape) -> f64 {
    let reach =
        (reach_for(count) * (shape.radius() * shape.radius() * std::f64::consts::PI / shape.area()).sqrt()) + 2.0;
    let room_needed = |&centre: &[f64; 2]| {
        // Floats that are not negative sort as their bits do.
        let mut extents: Vec<u64> =
            sites(centre, reach).into_iter().map(|site| shape.extent(site.into()).abs().to_bits()).collect();
        extents.sort_unstable();
        f64::from_bits(extents[count - 1])
    };
    let room = centres_for(count).iter().map(room_needed).fold(f64::MAX, f64::min);
    // A hair less, so that rounding cannot shut the last ball out.
    shape.apothem() / (PITCH * (room + 0.5)) * (1.0 - 1e-9)
}

/// Whether `count` balls of `radius` fit within the drum's inscribed circle. It is quick to tell.
pub fn surely_fit(count: usize, radius: f64, shape: &Shape) -> bool {
    (reach_for(count) + 0.5) * PITCH * radius <= shape.apothem()
}
