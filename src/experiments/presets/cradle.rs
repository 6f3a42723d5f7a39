//! Newton's cradle: the speed at which the last ball of a row leaves.

use crate::experiments::preset::{Layout, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::Plan;
use crate::physics::{Ball, World};
use crate::settings::{Change, Key};

pub static PRESET: Preset = Preset {
    name: "cradle",
    title: "Newton’s cradle",
    question: "How fast does the last ball leave?",
    controls: &["restitution", "balls"],
    about: "Watch the blow pass down the row, so that only the last ball leaves.",
    values: &[TEXTBOOK, &[Change::Balls(5), Change::Gravity(0.0), Change::Restitution(1.0)]],
    layout: Layout::Own(striker_and_row),
    assumes: &[Key::Gravity, Key::Drag, Key::SizeSpread],
    probe: Some(|world, _| Box::new(LastBall::new(world))),
    ..Preset::PLAIN
};

fn striker_and_row(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [striker, row @ ..] = balls else { return false };
    // The gaps let one hit end before the next begins.
    let gap = 0.05 * striker.radius;
    let width: f64 = row.iter().map(|ball| 2.0 * ball.radius + gap).sum();
    let mut edge = -width / 2.0;
    (striker.x, striker.vx) = (edge - 3.0 * striker.radius, 0.4 * plan.shape.radius());
    for ball in row.iter_mut() {
        ball.x = edge + ball.radius;
        edge += 2.0 * ball.radius + gap;
    }
    !row.is_empty()
}

#[derive(Clone)]
struct LastBall {
    predicted: f64,
    measured: Option<f64>,
}

impl LastBall {
    fn new(world: &World) -> Self {
        let (balls, e) = (world.balls(), world.conditions().contact.restitution);
        // A ball at rest that is hit at speed v leaves at (1 + e) v m₁ / (m₁ + m₂).
        let passed_on = balls.windows(2).map(|pair| (1.0 + e) * pair[0].mass / (pair[0].mass + pair[1].mass));
        Self { predicted: balls[0].vx * passed_on.product::<f64>(), measured: None }
    }
}

impl Probe for LastBall {
    fn observe(&mut self, world: &World) {
        let balls = world.balls();
        let [.., before, last] = &balls[..] else { return };
        if last.vx > 0.0 && last.x - before.x > last.radius + before.radius {
            self.measured.get_or_insert(last.vx);
        }
    }

    fn report(&self, _: &World) -> Report {
        let (label, formula) = ("Last ball's speed", "v ((1 + e) / 2)ⁿ⁻¹");
        let Self { predicted, measured } = *self;
        vec![Reading::new(label, "m/s").theory(formula, predicted, Claim::Within(0.01)).measured(measured)].into()
    }
}
