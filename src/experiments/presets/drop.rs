//! A dropped ball's peaks: each is e² times the one before.

use crate::catalogue::Message;
use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, needs_one_ball,
};
use crate::experiments::report::{Guide, Reading, Report, TheoryLine, reading};
use crate::layout::{BallValue, Plan};
use crate::msg;
use crate::physics::{Ball, World};
use crate::settings::{Change, Key, Slider};
use glam::dvec2;

pub static PRESET: Preset = Preset {
    name: "drop",
    topic: Topic::Motion,
    look: Look { graph: |_| "height".into(), pictured_at: 0.8, ..Look::PLAIN },
    controls: &["restitution", "gravity", "1.mass"],
    sliders: &[(Key::Gravity, Slider::SOME_GRAVITY)],
    values: &[TEXTBOOK, &[Change::Balls(1), Change::Restitution(0.8)]],
    layout: Layout::Own(one_drum_radius_up),
    needs: needs_one_ball,
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::Shape, Key::Brake, Key::Gravity, Key::SpinDrag],
    ],
    tolerated_values: &[BallValue::Mass, BallValue::Height],
    sweep: Sweep { setting: "restitution", values: &[0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0], seconds: 3.0 },
    probe: Some(|world, _| Box::new(Peaks::new(world))),
    ..Preset::PLAIN
};

/// How many peaks are measured.
const PEAKS: usize = 3;

/// Each peak's reading, and its formula.
fn peak_readings() -> [(Reading, Message); PEAKS] {
    [
        (reading!("firstPeak", "m"), msg!("reading-firstPeak.formula")),
        (reading!("secondPeak", "m"), msg!("reading-secondPeak.formula")),
        (reading!("thirdPeak", "m"), msg!("reading-thirdPeak.formula")),
    ]
}

fn one_drum_radius_up(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    ball.y = plan.shape.radius() - plan.shape.apothem() + ball.radius;
    true
}

#[derive(Clone)]
struct Peaks {
    /// The height of the centre of a ball that rests on the floor, m.
    floor: f64,
    height: f64,
    restitution: f64,
    /// When the last bounce began, s.
    bounced_at: f64,
    /// The peak that the ball is rising to, m.
    rising_to: Option<f64>,
    was_down: bool,
    peaks: Vec<f64>,
}

impl Peaks {
    fn new(world: &World) -> Self {
        let ball = world.balls()[0];
        let (floor, restitution) = (ball.radius - world.shape().apothem(), world.conditions().contact.wall_restitution);
        Self {
            floor,
            height: ball.y - floor,
            restitution,
            bounced_at: 0.0,
            rising_to: None,
            was_down: false,
            peaks: Vec::new(),
        }
    }
}

impl Probe for Peaks {
    fn observe(&mut self, world: &World) {
        let (ball, gravity) = (world.balls()[0], world.conditions().gravity);
        if self.peaks.len() >= PEAKS || gravity == 0.0 {
            return;
        }
        // A top falls between two frames, and a whole hop may. What is left of a rise follows from the speed.
        let rise = |speed: f64| speed * speed / (2.0 * gravity);
        for bounce in world.collisions() {
            if bounce.time > self.bounced_at {
                self.bounced_at = bounce.time;
                self.peaks.extend(self.rising_to.replace(rise(bounce.after[0].velocity.y)));
            }
        }
        let height = ball.y - self.floor;
        if ball.vy <= 0.0 {
            self.peaks.extend(self.rising_to.take());
        } else if let Some(peak) = self.rising_to.as_mut().filter(|_| height > 0.0) {
            *peak = height + rise(ball.vy);
        }
        // One frame may catch the ball at the bottom of a bounce, but two in a row find it at rest.
        let is_down = height + rise(ball.speed()) < 0.0;
        if std::mem::replace(&mut self.was_down, is_down) && is_down && self.rising_to.is_none() {
            self.peaks.resize(PEAKS, 0.0);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (mut report, mut predicted) = (Report::default(), self.height);
        // The guides are for the ball's underside.
        let (floor, half_width) = (-world.shape().apothem(), 0.25 * world.shape().radius());
        let level = |height: f64| [dvec2(-half_width, floor + height), dvec2(half_width, floor + height)];
        report.guides.push(Guide::mark(Some(msg!("guide-drop-height")), &level(self.height)));
        // A hop no higher than the ball sinks into the floor cannot be right to 1 %.
        let margin = 0.002 * world.balls()[0].radius;
        for (index, (reading, formula)) in peak_readings().into_iter().enumerate() {
            let is_apart = predicted * (1.0 - self.restitution * self.restitution) > 0.05 * self.height;
            predicted *= self.restitution * self.restitution;
            let reading = reading.measured(self.peaks.get(index).copied());
            report.compare(reading, Some(formula.clone()), predicted, margin);
            let label = is_apart.then_some(formula);
            report.theory_lines.push(TheoryLine::level("1.height", predicted, label.clone()));
            report.guides.push(Guide::theory(label, &level(predicted)));
        }
        // A fall, two whole hops and half a hop, each e times as long as the one before.
        let (e, gravity) = (self.restitution, world.conditions().gravity);
        let due = (2.0 * self.height / gravity).sqrt() * (1.0 + e * (2.0 + e * (2.0 + e)));
        report
            .due_in(due - world.time(), !self.is_over(world))
            .unless(gravity == 0.0, msg!("caveat-drop-no-gravity", gravity = Key::Gravity))
    }

    fn is_over(&self, _: &World) -> bool {
        self.peaks.len() >= PEAKS
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        Some(Bounds::around([dvec2(0.0, -world.shape().apothem())]))
    }
}
