//! The outline of a heap that stands on the drum's upright axis, and its angle of repose.

use super::report::{Guide, Reading, reading};
use crate::analysis::{Fit, Model};
use crate::physics::{Ball, World, rotation};
use glam::{DVec2, dvec2};

/// The surface is taken in columns this many mean radii wide.
const COLUMN: f64 = 3.0;

/// A heap's top is rounded and its foot trails off, so its slope is that between these shares of its height.
const STRAIGHT: [f64; 2] = [0.2, 0.8];

/// The straight parts of a heap's two sides, each from its upper end to its lower.
#[derive(Clone, Copy, Debug)]
pub struct Flanks([[DVec2; 2]; 2]);

impl Flanks {
    /// Those of the balls in a `world` that are `in_the_heap`, if there are enough to have a surface.
    pub fn of(world: &World, in_the_heap: impl Fn(&Ball) -> bool) -> Option<Self> {
        let balls: Vec<_> = world.balls().iter().copied().filter(in_the_heap).collect();
        let side = |sign: f64| Some(flank(&surface(world, &balls, sign))?.map(|end| end * dvec2(sign, 1.0)));
        Some(Self([side(-1.0)?, side(1.0)?]))
    }

    /// The angle of repose: the mean of the two sides' slopes, if there are any.
    pub fn reading(flanks: Option<Self>) -> Reading {
        let degrees = |[from, to]: [DVec2; 2]| libm::atan2(from.y - to.y, (to.x - from.x).abs()).to_degrees();
        reading!("repose", "°").measured(flanks.map(|Self(sides)| sides.map(degrees).iter().sum::<f64>() / 2.0))
    }

    /// The two lines, to draw.
    pub fn guides(self) -> [Guide; 2] {
        self.0.map(|ends| Guide::mark(None, &ends))
    }
}

/// The top of the highest of some `balls` in each column on the side of this `sign`, with x counted outwards. It ends
/// where the heap does, or where an obstacle holds it down.
fn surface(world: &World, balls: &[Ball], sign: f64) -> Vec<DVec2> {
    let width = COLUMN * balls.iter().map(|ball| ball.radius).sum::<f64>() / balls.len() as f64;
    let mut tops = vec![None::<DVec2>; (world.shape().radius() / width) as usize + 1];
    for ball in balls.iter().filter(|ball| sign * ball.x >= 0.0) {
        let top = &mut tops[(sign * ball.x / width) as usize];
        if top.is_none_or(|top| ball.y + ball.radius > top.y) {
            *top = Some(dvec2(sign * ball.x, ball.y + ball.radius));
        }
    }
    let unturn = rotation(-world.drum_angle());
    let is_free =
        |top: &DVec2| world.boundary().deepest_obstacle(unturn.rotate(*top * dvec2(sign, 1.0)), width).is_none();
    tops.into_iter().map_while(|top| top.filter(is_free)).collect()
}

/// The least-squares line through the straight part of a `surface`, or through all of one that is too low to have any.
fn flank(surface: &[DVec2]) -> Option<[DVec2; 2]> {
    let heights = || surface.iter().map(|top| top.y);
    let (foot, peak) = (heights().reduce(f64::min)?, heights().reduce(f64::max)?);
    let [low, high] = STRAIGHT.map(|share| foot + share * (peak - foot));
    let straight: Vec<_> = surface.iter().copied().filter(|top| (low..=high).contains(&top.y)).collect();
    let points = if straight.len() >= 3 { &straight[..] } else { surface };
    let [intercept, slope] = Fit::of(points, Model::Line).ok()?.coefficients[..] else { return None };
    Some([points.first()?, points.last()?].map(|end| dvec2(end.x, intercept + slope * end.x)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{Boundary, Conditions, Shape};

    #[test]
    fn a_heap_that_is_cut_to_an_angle_reads_as_that_angle_whatever_its_top() {
        for (degrees, top) in [(8.0_f64, 1.0), (20.0, 1.0), (35.0, 1.0), (35.0, 0.25), (50.0, 0.5)] {
            let sites = (-90..=90).flat_map(|x| (0..120).map(move |y| 0.01 * dvec2(x.into(), y.into())));
            let is_in_the_heap = |site: &DVec2| site.y < ((0.6 - site.x.abs()) * degrees.to_radians().tan()).min(top);
            let ball = |site: DVec2| Ball { x: site.x, y: site.y - 0.3, radius: 0.005, mass: 1.0, ..Ball::default() };
            let (balls, drum) = (sites.filter(is_in_the_heap).map(ball).collect(), Shape::round(1.0).unwrap());
            let world = World::new(balls, 0.5, Boundary::new(drum, 0.0), Conditions::default()).unwrap();
            let measured = Flanks::reading(Flanks::of(&world, |_| true)).measured.unwrap();
            assert!((measured - degrees).abs() < 1.0, "{measured}° for {degrees}°");
        }
    }
}
