//! Gaps between obstacles, or between one and the wall, that are a little narrower than a ball.
//!
//! To pass a gap g, a ball of diameter d must sink into one side by at least 1 − g / d of its radius: its **squeeze**.
//! No overlap passes the allowed one at any step, so an allowed overlap below the squeeze holds the ball.

use super::drum::Boundary;
use super::obstacle::Obstacle;
use crate::physics::accuracy::{SOFTEST, STIFFEST};
use crate::physics::ball::Ball;
use crate::physics::lanes::length;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The overlap that holds a ball is this share of its squeeze.
const MARGIN: f64 = 0.9;

/// A smaller squeeze is only rounding: the ball fits.
const ROUNDING: f64 = 1e-6;

/// Among sizes that run on past a gap, some ball always all but fits, and no stiffness would hold it. If a ball that
/// fits is within this share of the gap, those that are too wide by as little do not set the stiffness.
const BLUR: f64 = 0.01;

/// What a drum's gaps ask of its balls' overlap. Both are infinite if no gap could be squeezed through.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NarrowGaps {
    /// The most that `auto` may allow.
    pub overlap_on_auto: f64,
    least_squeeze: f64,
}

impl NarrowGaps {
    pub fn of(boundary: &Boundary, balls: &[Ball]) -> Self {
        let mut gaps = Self { overlap_on_auto: f64::INFINITY, least_squeeze: f64::INFINITY };
        if boundary.obstacles().is_empty() || balls.is_empty() {
            return gaps;
        }
        let mut diameters: Vec<_> = balls.iter().map(|ball| 2.0 * ball.radius).collect();
        diameters.sort_by(f64::total_cmp);
        let mut last_in_the_way = 0;
        visit_gaps(boundary, (1.0 - SOFTEST) * diameters[0]..diameters[diameters.len() - 1], |middle, width| {
            let first_past = |squeeze: f64| diameters.partition_point(|diameter| diameter * (1.0 - squeeze) <= width);
            let squeeze = |index: usize| diameters.get(index).map_or(f64::INFINITY, |diameter| 1.0 - width / diameter);
            let too_wide = first_past(ROUNDING);
            let is_blurred = too_wide > first_past(-BLUR);
            let to_hold = squeeze(if is_blurred { first_past(BLUR) } else { too_wide });
            let (least_squeeze, overlap) = (squeeze(too_wide), (MARGIN * to_hold).max(STIFFEST));
            let is_news = least_squeeze < gaps.least_squeeze || overlap < gaps.overlap_on_auto;
            if least_squeeze <= SOFTEST && is_news && is_clear(boundary, middle, width / 2.0, &mut last_in_the_way) {
                gaps.least_squeeze = gaps.least_squeeze.min(least_squeeze);
                gaps.overlap_on_auto = gaps.overlap_on_auto.min(overlap);
            }
        });
        gaps
    }

    /// If an `allowed` overlap could let a ball through, one that would not.
    pub fn overlap_to_hold(&self, allowed: f64) -> Option<f64> {
        (allowed >= self.least_squeeze).then_some(MARGIN * self.least_squeeze)
    }
}

/// Visits the middle and the width of each gap of some `widths`, m, that runs from an obstacle's end to the nearest point
/// of another obstacle or of a wall. Two segments that do not cross are nearest at an end of one.
fn visit_gaps(boundary: &Boundary, widths: Range<f64>, mut visit: impl FnMut(DVec2, f64)) {
    let (shape, obstacles) = (boundary.shape(), boundary.obstacles());
    for obstacle @ &Obstacle { from, to, radius, .. } in obstacles {
        for &end in &[from, to][..if obstacle.is_peg() { 1 } else { 2 }] {
            let mut across = |direction: DVec2, distance: f64| {
                let width = distance - radius;
                if widths.contains(&width) {
                    visit(end + (radius + width / 2.0) * direction, width);
                }
            };
            boundary.index().within(end, radius + widths.end, |other| {
                let towards = other.nearest(end) - end;
                across(towards / length(towards), length(towards) - other.radius);
            });
            let outward = shape.is_round().then(|| end.normalize_or(DVec2::X));
            for normal in shape.normals().iter().copied().chain(outward) {
                across(normal, shape.apothem() - normal.dot(end));
            }
        }
    }
}

/// Whether no lasting surface cuts into the disc that fills a gap. If one does, the gap is the mouth of a wedge, or is
/// bridged, or there is a narrower way beside it that counts in its place. The search begins with the obstacle that was
/// `last_in_the_way`, which in a thicket is mostly in the way again.
fn is_clear(boundary: &Boundary, middle: DVec2, radius: f64, last_in_the_way: &mut usize) -> bool {
    let (shape, obstacles, radius) = (boundary.shape(), boundary.obstacles(), 0.999 * radius);
    let cuts_in = |obstacle: &Obstacle| obstacle.until.is_none() && obstacle.distance(middle) < radius;
    let in_the_way = (*last_in_the_way..obstacles.len()).chain(0..*last_in_the_way).find(|&it| cuts_in(&obstacles[it]));
    *last_in_the_way = in_the_way.unwrap_or(*last_in_the_way);
    in_the_way.is_none() && shape.extent(middle) + radius <= shape.apothem()
}
