//! A line of more points than there are pixels, drawn with nothing left out that could be seen.

use glam::DVec2;

/// Of `points`, which are in order of x, the least and the greatest in each column of this `width`, and the last of all.
pub fn envelope(points: impl IntoIterator<Item = DVec2>, width: f64) -> Vec<DVec2> {
    let (mut kept, mut points) = (Vec::new(), points.into_iter().peekable());
    while let Some(first) = points.next() {
        let (mut least, mut greatest, mut last, end) = (first, first, first, ((first.x / width).floor() + 1.0) * width);
        while let Some(point) = points.next_if(|point| point.x < end) {
            least = if point.y < least.y { point } else { least };
            greatest = if point.y > greatest.y { point } else { greatest };
            last = point;
        }
        kept.extend(if least.x < greatest.x { [least, greatest] } else { [greatest, least] });
        kept.extend(points.peek().is_none().then_some(last));
    }
    kept.dedup();
    kept
}
