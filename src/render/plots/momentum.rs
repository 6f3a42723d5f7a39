//! The tip-to-tail diagram: the balls' momenta, each starting where the last one ends, and their sum.

use crate::render::Marks;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};
use maud::{Markup, html};
use std::ops::Range;

/// How far the arrows may reach from the middle, in the units of the `viewBox`, which leaves a margin.
const REACH: DVec2 = dvec2(1350.0, 750.0);
const VIEW_BOX: &str = "-1500 -900 3000 1800";

/// The length of an arrow's head, and how far the sum is drawn to one side, so that it hides nothing.
const HEAD: f64 = 90.0;
const ASIDE: f64 = 110.0;

/// The diagram of the `shown` balls' momenta, with one grey arrow for the rest, and their sum, kg m/s.
///
/// Its scale is that at which the momenta of frame 0 would fit end to end, cut by a step as often as is needed,
/// so that a steady sum looks steady.
pub fn tip_to_tail(snapshot: &Snapshot, marks: &Marks, shown: Range<usize>) -> (Markup, DVec2) {
    let (balls, mut sum, mut at_first) = (snapshot.balls(), DVec2::ZERO, 0.0_f64);
    for (ball, first) in balls.iter().zip(snapshot.first_balls()) {
        sum += ball.mass * ball.velocity();
        at_first += first.mass * first.speed();
    }
    let (mut tip, mut reach) = (-sum / 2.0, sum.abs() / 2.0);
    for ball in &balls[shown.clone()] {
        tip += ball.mass * ball.velocity();
        reach = reach.max(tip.abs());
    }
    let mut scale = 1.8 * REACH.x / at_first.max(0.05);
    while scale * reach.x > REACH.x || scale * reach.y > REACH.y {
        scale *= 0.7;
    }

    let (end, aside) = (scale * sum / 2.0, ASIDE * sum.normalize_or_zero().perp());
    let (mut arrows, mut tail) = (vec![arrow(-end - aside, end - aside, "currentColor", "total")], -end);
    for index in shown {
        let tip = tail + scale * balls[index].mass * balls[index].velocity();
        arrows.push(arrow(tail, tip, &marks.colour(index).css(), ""));
        tail = tip;
    }
    arrows.push(arrow(tail, end, "gray", ""));
    (html! { svg viewBox=(VIEW_BOX) { @for arrow in arrows { (arrow) } } }, sum)
}

fn arrow(tail: DVec2, tip: DVec2, colour: &str, class: &str) -> Markup {
    let back = (tail - tip) * (HEAD / tail.distance(tip)).min(0.5);
    let head = [tip + back + back.perp() / 2.0, tip, tip + back - back.perp() / 2.0];
    let list =
        |points: &[DVec2]| points.iter().map(|it| format!("{} {} ", it.x as i32, -it.y as i32)).collect::<String>();
    html! {
        @if tail.distance(tip) > 1.0 {
            polyline class=(class) color=(colour) points=(list(&[tail, tip])) {}
            polyline color=(colour) points=(list(&head)) {}
        }
    }
}
