//! A dropped ball's peaks: each is e² times the one before.

use crate::experiments::preset::{Layout, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Guide, Reading, Report};
use crate::layout::Plan;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::settings::{Change, Key};
use glam::dvec2;

pub static PRESET: Preset = Preset {
    name: "drop",
    title: "Bouncing ball",
    question: "How high does it rise after each bounce?",
    controls: &["restitution", "gravity"],
    about: "Watch each bounce reach the same fraction of the one before: the restitution, squared.",
    values: &[TEXTBOOK, &[Change::Balls(1), Change::Restitution(0.8)]],
    layout: Layout::Own(one_drum_radius_up),
    assumes: &[Key::Rpm, Key::Drag, Key::DrumAngle],
    probe: Some(|world, _| Box::new(Peaks::new(world))),
    ..Preset::PLAIN
};

const PEAKS: [(&str, &str); 3] = [("First peak", "e² h"), ("Second peak", "e⁴ h"), ("Third peak", "e⁶ h")];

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
    /// The peak that the ball is rising to.
    rising_to: Option<f64>,
    peaks: Vec<f64>,
}

impl Peaks {
    fn new(world: &World) -> Self {
        let ball = world.balls()[0];
        let (floor, restitution) = (ball.radius - world.shape().apothem(), world.conditions().contact.wall_restitution);
        Self { floor, height: ball.y - floor, restitution, rising_to: None, peaks: Vec::new() }
    }
}

impl Probe for Peaks {
    fn observe(&mut self, world: &World) {
        let (ball, gravity) = (world.balls()[0], world.conditions().gravity);
        // A hop shorter than two frames could pass unseen, and be taken for the next.
        let unseen_below = gravity / (2.0 * FRAME_RATE * FRAME_RATE);
        let expected = self.peaks.last().unwrap_or(&self.height) * self.restitution * self.restitution;
        if self.peaks.len() == PEAKS.len() || expected < unseen_below || gravity == 0.0 {
            return;
        }
        if ball.vy > 0.0 {
            // The top falls between two frames: this adds what is left of the rise.
            self.rising_to = Some(ball.y - self.floor + ball.vy * ball.vy / (2.0 * gravity));
        } else {
            self.peaks.extend(self.rising_to.take());
        }
    }

    fn report(&self, world: &World) -> Report {
        let (mut report, mut predicted) = (Report::default(), self.height);
        // The guides are for the ball's underside.
        let (floor, half_width) = (-world.shape().apothem(), 0.25 * world.shape().radius());
        let level = |height: f64| [dvec2(-half_width, floor + height), dvec2(half_width, floor + height)];
        report.guides.push(Guide::mark("h", &level(self.height)));
        for (index, (label, formula)) in PEAKS.into_iter().enumerate() {
            predicted *= self.restitution * self.restitution;
            let (measured, claim) = (self.peaks.get(index).copied(), Claim::Within(0.01));
            report.readings.push(Reading::new(label, "m").theory(formula, predicted, claim).measured(measured));
            report.guides.push(Guide::theory(formula, &level(predicted)));
        }
        report
    }
}
