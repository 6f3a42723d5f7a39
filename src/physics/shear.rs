//! The tangential spring and damper of a set shear stiffness, checked against a collision of many steps.

use super::trial::{Trial, phase_per_step};

/// The steps in a collision that is as good as exact.
const FINE_STEPS: f64 = 400.0;

/// The slips that are tried, as shares of all that friction can take.
const SLIPS: [f64; 10] = [0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 0.95];

/// No bounce may leave a slip that is further from the exact one than this share of the slip before it.
const MOST_ERROR: f64 = 0.035;

/// A damper acts half a step late. These factors on it, in order, are tried to make up for that.
const DAMPER_FACTORS: [f64; 7] = [1.0, 0.9, 1.1, 0.8, 1.2, 0.7, 0.6];

/// How a ball springs back from a bounce.
pub struct SpringBack {
    /// The tangential coefficients over the normal ones, each over the mass that it acts on.
    pub ratio: f64,
    /// Pairs of the slip before and after.
    exact: [[f64; 2]; SLIPS.len()],
}

impl SpringBack {
    pub fn new(restitution: f64, ratio: f64) -> Self {
        let spring = phase_per_step(FINE_STEPS) * phase_per_step(FINE_STEPS);
        let fine = Trial { spring, is_fine: true, ..Trial::default() }.tuned(restitution, |trial| &mut trial.damper);
        let exact = SLIPS.map(|share| {
            let slip = share * (1.0 + restitution);
            let [least, most] =
                Trial { slip_spring: ratio * spring, slip_damper: ratio * fine.damper, slip, ..fine }.run().slips;
            [slip, (least + most) / 2.0]
        });
        Self { ratio, exact }
    }

    /// The damper, of at most the `strongest`, with which the `normal` trial springs back as it should. There is none if
    /// its steps are too few.
    pub fn damper(&self, normal: Trial, strongest: f64) -> Option<f64> {
        let slip_spring = self.ratio * normal.spring * (1.0 - normal.yielding);
        let is_right = |&slip_damper: &f64| {
            self.exact.iter().all(|&[slip, after]| {
                let slips = Trial { slip_spring, slip_damper, slip, ..normal }.run().slips;
                slips.iter().all(|left| (left - after).abs() <= MOST_ERROR * slip)
            })
        };
        // Steps that are finer than the exact trial's are enough, so the search for them always ends.
        let is_finer = normal.spring < phase_per_step(FINE_STEPS) * phase_per_step(FINE_STEPS);
        // A step leaves 1 - c of a speed, so this one takes a speed away `ratio` times as fast.
        let as_fast = 1.0 - libm::pow(1.0 - normal.damper, self.ratio);
        let varied = |damper: f64| DAMPER_FACTORS.map(|factor| (factor * damper).min(strongest));
        [self.ratio * normal.damper, as_fast].into_iter().flat_map(varied).find(|damper| is_finer || is_right(damper))
    }
}
