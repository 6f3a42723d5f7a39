//! How a slack string hangs. It has no mass, so this is only for the eye.

use glam::DVec2;

/// Each leg of a slack string is a line of this many pieces.
const PIECES: u32 = 20;

/// The line of a string that runs through some `points` and is `length` long, m. Its legs share any slack.
pub fn hanging_line(points: &[DVec2], length: f64) -> Vec<DVec2> {
    let distance = length_of(points.iter().copied());
    if length <= 1.0001 * distance {
        return points.to_vec();
    }
    let share = |leg: &[DVec2]| if distance > 0.0 { leg[0].distance(leg[1]) / distance } else { 1.0 };
    points.windows(2).flat_map(|leg| sagging(leg[0], leg[1], share(leg) * length)).collect()
}

/// The length of a line of straight legs through some `points`, m.
pub fn length_of(points: impl Iterator<Item = DVec2> + Clone) -> f64 {
    points.clone().zip(points.skip(1)).map(|(from, to)| from.distance(to)).sum()
}

/// The parabola of a `length` between two points. It hangs down and, the steeper it is, to one side, where it can be seen.
fn sagging(from: DVec2, to: DVec2, length: f64) -> impl Iterator<Item = DVec2> {
    let along = (to - from).normalize_or(DVec2::X);
    let direction = (DVec2::NEG_Y - 1.5 * along.y.abs() * along.x.signum() * along.perp()).normalize();
    let parabola = move |depth: f64| {
        let at = move |share: f64| from.lerp(to, share) + 4.0 * share * (1.0 - share) * depth * direction;
        (0..=PIECES).map(move |piece| at(f64::from(piece) / f64::from(PIECES)))
    };
    let (mut shallow, mut deep) = (0.0, length);
    for _ in 0..16 {
        let depth = (shallow + deep) / 2.0;
        *if length_of(parabola(depth)) < length { &mut shallow } else { &mut deep } = depth;
    }
    parabola(shallow)
}
