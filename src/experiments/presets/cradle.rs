//! Newton's cradle: the speed at which the last ball of a row leaves.

use crate::catalogue::Message;
use crate::experiments::aftermath;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Report, TheoryLine, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::settings::{Change, Key, Slider};

pub static PRESET: Preset = Preset {
    name: "cradle",
    topic: Topic::Collisions,
    look: Look {
        arrows: true,
        graph: |settings| format!("1.speed,{}.speed", settings.setup.balls.max(2)),
        ..Look::PLAIN
    },
    controls: &["restitution", "balls"],
    sliders: &[(Key::Balls, Slider::Even(2.0, 7.0, 1.0)), (Key::Restitution, Slider::Even(0.5, 1.0, 0.05))],
    values: &[TEXTBOOK, &[Change::Balls(5), Change::Gravity(0.0), Change::Restitution(1.0)]],
    layout: Layout::Own(striker_and_row),
    needs: || msg!("caveat-cradle-needs", balls = Key::Balls, ballRadius = Key::BallRadius),
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Brake, Key::SpinDrag],
    ],
    sweep: Sweep { setting: "restitution", values: &[0.5, 0.6, 0.7, 0.8, 0.9, 1.0], seconds: 2.0 },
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

/// Whether the last ball, two frames after it is first hit, still has the `speed` of one clean pass. The
/// balls behind keep some speed, and may catch up. This plays the row through as instant hits.
fn passes_cleanly(mut row: Vec<Ball>, restitution: f64, speed: f64) -> bool {
    let (last, mut time_left) = (row.len() - 1, f64::MAX);
    // Dull balls can hit each other endlessly in a finite time, and so end as one lump.
    for _ in 0..10 * row.len() {
        let (mut wait, mut front) = (time_left, 0);
        for (index, (a, b)) in (1..).zip(row.iter().zip(&row[1..])) {
            let until_hit = (b.x - a.x - a.radius - b.radius) / (a.vx - b.vx);
            if a.vx > b.vx && until_hit < wait {
                (wait, front) = (until_hit, index);
            }
        }
        if front == 0 {
            return (row[last].vx - speed).abs() < 0.002 * speed;
        }
        row.iter_mut().for_each(|ball| ball.x += wait * ball.vx);
        let (a, b) = (row[front - 1], row[front]);
        let change = (1.0 + restitution) * (a.vx - b.vx) / (a.mass + b.mass);
        (row[front - 1].vx, row[front].vx) = (a.vx - change * b.mass, b.vx + change * a.mass);
        time_left = (time_left - wait).min(if front == last { 2.0 / FRAME_RATE } else { f64::MAX });
    }
    false
}

#[derive(Clone)]
struct LastBall {
    formula: Message,
    predicted: f64,
    is_clean: bool,
    /// About when the last ball is hit, s.
    due: f64,
    measured: Option<f64>,
    is_over: bool,
}

impl LastBall {
    fn new(world: &World) -> Self {
        let (balls, e) = (world.balls(), world.conditions().contact.restitution);
        // A ball at rest that is hit at speed v leaves at (1 + e) v m₁ / (m₁ + m₂).
        let passed_on = balls.windows(2).map(|pair| (1.0 + e) * pair[0].mass / (pair[0].mass + pair[1].mass));
        let predicted = balls[0].vx * passed_on.product::<f64>();
        let formula = if balls[0].mass == balls[1].mass {
            msg!("reading-lastSpeed.formula")
        } else {
            msg!("reading-lastSpeed.unequal")
        };
        let gaps = balls.windows(2).map(|pair| pair[1].x - pair[0].x - pair[0].radius - pair[1].radius);
        let (due, is_clean) = (gaps.sum::<f64>() / balls[0].vx, passes_cleanly(balls.to_vec(), e, predicted));
        Self { formula, predicted, is_clean, due, measured: None, is_over: false }
    }
}

impl Probe for LastBall {
    fn observe(&mut self, world: &World) {
        let balls = world.balls();
        let [.., before, last] = &balls[..] else { return };
        if last.vx != 0.0 && last.x - before.x > last.radius + before.radius {
            self.measured.get_or_insert(last.vx);
        }
        self.is_over |= self.measured.is_some() && aftermath::has_passed(world, self.due);
    }

    fn report(&self, world: &World) -> Report {
        let reading = reading!("lastSpeed", "m/s").theory(self.formula.clone(), self.predicted, Claim::Within(0.01));
        let line = TheoryLine::level(format!("{}.speed", world.count()), self.predicted, Some(msg!("plot-theory")));
        let report = Report { theory_lines: vec![line], ..vec![reading.measured(self.measured)].into() }
            .due_in(self.due - world.time(), self.measured.is_none())
            .unless(!self.is_clean, msg!("caveat-cradle-catch-up", restitution = Key::Restitution, balls = Key::Balls));
        // Balls that sink in by half the gap between them push the next before their own hit is over.
        let is_soft = report.is_unexplained() && world.accuracy().overlap > 0.015;
        report.unless(is_soft, msg!("caveat-cradle-soft", overlap = Key::Overlap))
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }
}
