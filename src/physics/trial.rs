//! A lone collision, stepped exactly as the solver steps it, with the step as the unit of time and the
//! speed of approach as the unit of speed.

use super::boundary::rotation;
use super::ends::while_letting_go;
use super::lanes::Lanes;
use std::f64::consts::PI;
use wide::f64x4;

/// A contact may begin at any moment within a step. This many moments are tried, or the second among fine steps.
const STARTS: [u32; 2] = [16, 2];

/// ω dt of a spring whose undamped collision lasts so many `steps`.
pub fn phase_per_step(steps: f64) -> f64 {
    2.0 * rotation(PI / (2.0 * steps)).y
}

/// The coefficients of a trial, each over the mass that it acts on.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    pub spring: f64,
    pub damper: f64,
    /// The share of the sinking that the spring gives way by.
    pub yielding: f64,
    pub slip_spring: f64,
    pub slip_damper: f64,
    /// The slip at the start, in units in which the friction's limit equals the normal force.
    pub slip: f64,
    /// Whether the steps are so many that it hardly matters when the collision begins.
    pub is_fine: bool,
}

/// How collisions ended, over all the moments at which they may begin.
#[derive(Clone, Copy, Default)]
pub struct Rebounds {
    /// The mean, the least and the greatest speed of parting.
    pub mean: f64,
    pub least: f64,
    pub most: f64,
    /// The greatest depth, and the most steps that had a force.
    pub depth: f64,
    pub steps: f64,
    /// The least and the most slip that was left, and the most beyond what rigid bodies would keep.
    pub slips: [f64; 2],
    pub excess_slip: f64,
}

impl Trial {
    pub fn run(&self) -> Rebounds {
        let mut all = Rebounds { least: 1.0, slips: [f64::MAX, f64::MIN], ..Rebounds::default() };
        let starts = STARTS[usize::from(self.is_fine)];
        for start in 0..starts {
            let share = (f64::from(start) + 0.5) / f64::from(starts);
            let (mut sinking, mut speed, mut steps) = (share, 1.0, 0.0);
            let (mut depth, mut compression) = (share, share * (1.0 - self.yielding));
            let (mut slip, mut stretch) = (self.slip, 0.0);
            while let force = self.spring * compression + self.damper * sinking
                && force > 0.0
            {
                all.depth = all.depth.max(depth);
                speed -= force;
                let friction = if self.slip_spring == 0.0 {
                    self.slip_damper * slip
                } else {
                    let slid = if steps == 0.0 { share * slip } else { slip };
                    stretch = (stretch + self.slip_spring * slid).clamp(-force, force);
                    let next = self.spring * (compression + speed) + self.damper * speed;
                    let friction = stretch + self.slip_damper * slid;
                    let [wide_friction, limit, next_limit] = [friction, force, next].map(f64x4::splat);
                    if force > 2.0 * next {
                        while_letting_go(wide_friction, limit, next_limit).get(0)
                    } else {
                        friction
                    }
                };
                slip -= friction.clamp(-force, force);
                compression += speed - self.yielding * speed.max(0.0);
                (sinking, depth, steps) = (speed, depth + speed, steps + 1.0);
            }
            // Rigid bodies lose as much slip as friction can take: the normal impulse, 1 - speed.
            all.excess_slip = all.excess_slip.max(slip - (self.slip - (1.0 - speed)).max(0.0));
            all.slips = [all.slips[0].min(slip), all.slips[1].max(slip)];
            all.mean -= speed / f64::from(starts);
            (all.least, all.most, all.steps) = (all.least.min(-speed), all.most.max(-speed), all.steps.max(steps));
        }
        all
    }

    /// This trial with one `coefficient` set, between 0 and 1, so that its mean rebound is the `restitution`. More of it
    /// must mean less of a rebound.
    pub fn tuned(mut self, restitution: f64, coefficient: fn(&mut Self) -> &mut f64) -> Self {
        let (mut weak, mut strong) = (0.0, 1.0);
        for _ in 0..if restitution < 1.0 { 24 } else { 0 } {
            let middle = (weak + strong) / 2.0;
            *coefficient(&mut self) = middle;
            *if self.run().mean > restitution { &mut weak } else { &mut strong } = middle;
        }
        self
    }
}
