//! What a stretch of a graph's line comes to.

use glam::DVec2;

/// The measures of a line through points that are evenly spaced in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// Its first point.
    pub first: DVec2,
    /// Its last.
    pub last: DVec2,
    /// That of the straight line from the first to the last, unless they are at one x.
    pub slope: Option<f64>,
    /// ∫ y dx along it, by the trapezium rule.
    pub area: f64,
    /// The mean of y over time, by the same rule.
    pub mean: f64,
}

impl Stretch {
    /// The measures of `points`, if there are any.
    pub fn of(points: &[DVec2]) -> Option<Self> {
        let (first, last) = (*points.first()?, *points.last()?);
        let heights = points.windows(2).map(|pair| (pair[0].y + pair[1].y) / 2.0);
        Some(Self {
            first,
            last,
            slope: Some((last.y - first.y) / (last.x - first.x)).filter(|slope| slope.is_finite()),
            area: heights.clone().zip(points.windows(2)).map(|(height, pair)| height * (pair[1].x - pair[0].x)).sum(),
            mean: if points.len() == 1 { first.y } else { heights.sum::<f64>() / (points.len() - 1) as f64 },
        })
    }
}
