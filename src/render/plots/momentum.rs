//! The tip-to-tail diagram: the balls' momenta, each starting where the last one ends, and their sum.

use crate::physics::Ball;
use glam::{DVec2, dvec2};
use std::fmt::Write;

/// Half the diagram's width and height, in its own units.
const HALF: DVec2 = dvec2(1500.0, 600.0);

/// The length of an arrow's head, and how far the sum is drawn to one side, so that it hides nothing.
const HEAD: f64 = 80.0;
const ASIDE: f64 = 110.0;

/// The diagram of `momenta`, kg m/s, each with its colour in CSS. Its scale is that at which the momenta of
/// `first_balls` would fit end to end, halved as often as is needed, so that a steady sum looks steady.
pub fn tip_to_tail(momenta: &[(DVec2, String)], first_balls: &[Ball]) -> String {
    let sum: DVec2 = momenta.iter().map(|(momentum, _)| *momentum).sum();
    let (mut tip, mut reach) = (-sum / 2.0, sum.abs() / 2.0);
    for (momentum, _) in momenta {
        tip += *momentum;
        reach = reach.max(tip.abs());
    }
    let at_first: f64 = first_balls.iter().map(|ball| ball.mass * ball.speed()).sum();
    let (room, mut scale) = (HALF - 1.5 * ASIDE, 1.6 * HALF.x / at_first.max(0.05));
    while (scale * reach).cmpgt(room).any() {
        scale /= 2.0;
    }

    let [x, y] = HALF.to_array().map(|half| half as i32);
    let mut markup = format!(r#"<svg viewBox="-{x} -{y} {} {}">"#, 2 * x, 2 * y);
    let mut tail = -scale * sum / 2.0;
    arrow(&mut markup, tail - ASIDE * sum.normalize_or_zero().perp(), scale * sum, "currentColor", "theory");
    for (momentum, colour) in momenta {
        arrow(&mut markup, tail, scale * *momentum, colour, "");
        tail += scale * *momentum;
    }
    markup + "</svg>"
}

fn arrow(markup: &mut String, tail: DVec2, along: DVec2, colour: &str, class: &str) {
    let (tip, back) = (tail + along, -along * (HEAD / along.length().max(1.0)).min(0.5));
    for (points, class) in
        [([tail, tail, tip], class), ([tip + back + back.perp() / 2.0, tip, tip + back - back.perp() / 2.0], "")]
    {
        _ = write!(markup, r#"<path class="{class}" color="{colour}" d="M"#);
        points.iter().for_each(|point| _ = write!(markup, "{} {} ", point.x as i32, -point.y as i32));
        *markup += r#""/>"#;
    }
}
