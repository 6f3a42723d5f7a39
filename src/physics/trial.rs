//! A lone collision, stepped exactly as the solver steps it, with the step as the unit of time and the
//! speed of approach as the unit of speed.

/// A contact may begin at any moment within a step. This many moments are tried.
const STARTS: u32 = 16;

/// The coefficients of a trial, each over the mass that it acts on.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    pub spring: f64,
    pub damper: f64,
    pub slip_damper: f64,
    /// The slip at the start, in units in which the friction's limit equals the normal force.
    pub slip: f64,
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
    /// The most slip that was left beyond what rigid bodies would keep.
    pub excess_slip: f64,
}

impl Trial {
    pub fn run(&self) -> Rebounds {
        let mut all = Rebounds { least: 1.0, ..Rebounds::default() };
        for start in 0..STARTS {
            let mut depth = (f64::from(start) + 0.5) / f64::from(STARTS);
            let (mut sinking, mut speed, mut slip, mut steps) = (depth, 1.0, self.slip, 0.0);
            while let force = self.spring * depth + self.damper * sinking
                && force > 0.0
            {
                all.depth = all.depth.max(depth);
                slip -= force.min(self.slip_damper * slip);
                speed -= force;
                (sinking, depth, steps) = (speed, depth + speed, steps + 1.0);
            }
            // Rigid bodies lose as much slip as friction can take: the normal impulse, 1 - speed.
            all.excess_slip = all.excess_slip.max(slip - (self.slip - (1.0 - speed)).max(0.0));
            all.mean -= speed / f64::from(STARTS);
            (all.least, all.most, all.steps) = (all.least.min(-speed), all.most.max(-speed), all.steps.max(steps));
        }
        all
    }
}
