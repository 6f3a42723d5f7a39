//! From a contact model to the coefficients of the law, and to the number of steps in a collision.
//!
//! The formulas for a damped spring are several per cent off once time is cut into a few steps, so
//! the dampers are found by trial collisions.

use super::boundary::rotation;
use super::conditions::ContactModel;
use super::law::Law;
use super::rolling::RollingLaw;
use super::trial::{Rebounds, Trial};
use std::f64::consts::PI;

/// A spring that never pulls always gives a little back. A restitution below this is taken as this.
const LEAST_RESTITUTION: f64 = 0.004;

/// No collision may miss its restitution by more than this share of it, or of `SCATTER_FLOOR`.
const MOST_SCATTER: f64 = 0.02;
const SCATTER_FLOOR: f64 = 0.04;

/// No bounce may leave more than this share of its slip beyond what rigid bodies would.
const MOST_EXCESS_SLIP: f64 = 0.04;

/// Heavy damping cuts a collision's force short. An elastic tangential spring needs it to last this many steps.
const FEWEST_SHEAR_STEPS: f64 = 20.0;

/// A stepped oscillator is stable while (ω dt)² + 2 c dt / m < 4. This leaves a margin.
const STABLE_BELOW: f64 = 3.8;

/// The tangential damper of a lasting contact, as c dt / m: as much as a crowd's step leaves room for.
const LASTING_SLIP_DAMPER: f64 = 0.15;

/// The contact law with the step as the unit of time. It depends on neither stiffness nor step.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// Steps in an undamped collision.
    pub steps: f64,
    /// The contact frequency times the step, ω dt.
    pub phase_per_step: f64,
    /// How deep the livelier kind of impact goes, over v / ω.
    pub impact_depth: f64,
    /// For ball on ball and for ball on wall, at a step of 1 s.
    laws: [Law<f64>; 2],
    rolling: RollingLaw<f64>,
}

/// What a calibration must know of the balls.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// I / (m r²).
    pub inertia: f64,
    /// The most that neighbours can load a ball, 1 being six of its equals.
    pub crowding: f64,
    pub count: f64,
}

impl Packing {
    /// The share of the reduced mass that resists slip.
    fn slip_mass(&self) -> f64 {
        self.inertia / (1.0 + self.inertia)
    }

    /// The (ω dt)² and the c dt / m of slip in a contact that lasts. It gets the period of the bounce.
    fn lasting_slip(&self, phase_per_step: f64) -> (f64, f64) {
        (phase_per_step * phase_per_step, phase_per_step.min(LASTING_SLIP_DAMPER / self.crowding.sqrt()))
    }

    /// The greatest (ω dt)² + 2 c dt / m in a hexagonal pack, from those of a lone contact. The fastest
    /// vibration has three times the `normal` value, plus one tangential spring's. All the balls
    /// twisting together have six tangential springs' worth, less the centres' share.
    fn fastest_mode(&self, normal: f64, slip: f64) -> f64 {
        let (vibration, twist) = (3.0 * normal + self.slip_mass() * slip, 6.0 * (1.0 - self.slip_mass()) * slip);
        self.crowding * vibration.max(twist)
    }
}

/// The steps in a collision that keep the heat of stepping, about (ω dt)⁴ of a ball's energy at each
/// contact, well below the 1 - e² that the contact takes. Where nothing is lost the errors add up as a
/// random walk, which is the smaller for more balls.
pub fn steps_against_heating(model: &ContactModel, count: f64) -> f64 {
    let liveliest = model.restitution.max(model.wall_restitution);
    let if_elastic = (40.0 + 24.0 / (1.0 + count / 500.0)).ceil();
    (3.7 / (1.0 - liveliest * liveliest).sqrt().sqrt()).min(if_elastic)
}

/// The steps in a collision that follow an elastic tangential spring. Its force stops abruptly when the
/// contact opens, which misplaces up to a step's worth of it. With 26 steps to half of its period, that is
/// under 5 % of the slip.
pub fn steps_for_shear(model: &ContactModel, packing: &Packing) -> f64 {
    model.shear_stiffness.map_or(0.0, |ratio| 26.0 * (ratio / packing.slip_mass()).sqrt().max(1.0))
}

impl Calibration {
    /// The coarsest calibration of at least `least_steps` a collision that is stable and bounces evenly.
    pub fn new(model: &ContactModel, packing: &Packing, least_steps: f64) -> Self {
        let mut steps =
            least_steps.max(steps_against_heating(model, packing.count)).max(steps_for_shear(model, packing));
        loop {
            // The errors of a collision's first and last steps cancel if its force lasts a whole number of
            // steps. Damping shortens it, so among few steps the search has to be fine.
            let phase_per_step = 2.0 * rotation(PI / (2.0 * steps)).y;
            let law = |restitution, friction| law_for(restitution, friction, model, packing, phase_per_step);
            if let Some((balls, depth)) = law(model.restitution, model.friction)
                && let Some((walls, wall_depth)) = law(model.wall_restitution, model.friction_at_walls())
            {
                let impact_depth = depth.max(wall_depth) * phase_per_step;
                // Balls that twist together slip and do not roll, and those that twist in turn roll and do not slip. So
                // rolling can have the spring and the damper of slip, and needs no shorter a step.
                let (spring, damper) = packing.lasting_slip(phase_per_step);
                let [spring, damper] = [spring, damper].map(|coefficient| packing.slip_mass() * coefficient);
                let rolling = RollingLaw { spring, damper, friction: model.rolling_friction };
                return Self { steps, phase_per_step, impact_depth, laws: [balls, walls], rolling };
            }
            steps = if steps < 10.0 { steps + 0.05 } else { (1.05 * steps).ceil() };
        }
    }

    /// The laws for ball on ball and ball on wall at a step of `dt` seconds.
    pub fn laws(&self, dt: f64) -> [Law<f64>; 2] {
        [self.laws[0].at_step(dt), self.laws[1].at_step(dt)]
    }

    /// Likewise for rolling.
    pub fn rolling(&self, dt: f64) -> RollingLaw<f64> {
        self.rolling.at_step(dt)
    }
}

/// The law for one kind of contact and the depth of its impacts, if this `phase_per_step` is fine enough.
fn law_for(
    restitution: f64,
    friction: f64,
    model: &ContactModel,
    packing: &Packing,
    phase_per_step: f64,
) -> Option<(Law<f64>, f64)> {
    let (spring, slip_mass) = (phase_per_step * phase_per_step, packing.slip_mass());
    let restitution = restitution.max(LEAST_RESTITUTION);
    let (trial @ Trial { damper, .. }, rebounds) = damped_for(restitution, spring);
    let lasting = packing.lasting_slip(phase_per_step);
    let (slip_spring, slip_damper) = match model.shear_stiffness {
        Some(ratio) => (ratio * spring / slip_mass, ratio * damper / slip_mass),
        None => lasting,
    };
    let of_rolling = if model.rolling_friction > 0.0 { lasting.0 + 2.0 * lasting.1 } else { 0.0 };
    let is_elastic_in_shear = model.shear_stiffness.is_some();
    let scatter = (rebounds.most - restitution).max(restitution - rebounds.least);
    if scatter > MOST_SCATTER * restitution.max(SCATTER_FLOOR)
        || is_elastic_in_shear && rebounds.steps < FEWEST_SHEAR_STEPS
        || packing.fastest_mode(spring + 2.0 * damper, (slip_spring + 2.0 * slip_damper).max(of_rolling)) > STABLE_BELOW
    {
        return None;
    }
    let law = Law {
        spring,
        damper,
        slip_spring: slip_mass * slip_spring,
        slip_damper: slip_mass * slip_damper,
        impact_damper: slip_mass * if is_elastic_in_shear { 0.0 } else { impact_damper(trial, rebounds, packing)? },
        impact_steps: rebounds.steps + 1.0,
        is_elastic_in_shear,
        friction,
        slip_compliance: 1.0 / (slip_mass * slip_spring),
        damped: f64::from(damper > 0.0),
        zero: 0.0,
        one: 1.0,
        ..Law::default()
    };
    Some((law, rebounds.depth))
}

/// The trial whose damper gives `restitution` on average, by bisection.
fn damped_for(restitution: f64, spring: f64) -> (Trial, Rebounds) {
    let mut trial = Trial { spring, ..Trial::default() };
    let (mut weak, mut strong) = (0.0, 1.0);
    for _ in 0..if restitution < 1.0 { 24 } else { 0 } {
        trial.damper = (weak + strong) / 2.0;
        *if trial.run().mean > restitution { &mut weak } else { &mut strong } = trial.damper;
    }
    (trial, trial.run())
}

/// The tangential damper, as c dt / m, with which a ball that grips in a bounce leaves rolling.
///
/// It is the strongest that is stable in a full pack, if that is enough. A collision of a few steps needs
/// up to what is stable with half of a ball's neighbours: more seldom strike it within those few steps,
/// and friction limits what they can do until the contacts count as lasting.
fn impact_damper(trial: Trial, rebounds: Rebounds, packing: &Packing) -> Option<f64> {
    let in_full_pack = STABLE_BELOW / packing.fastest_mode(0.0, 2.0);
    let strongest = (1.0 / packing.crowding).min(0.85);
    let mut slip_damper = in_full_pack.min(strongest);
    while slip_damper <= strongest {
        // The slip that is hardest to stop is about all that friction can take.
        let stops = |share: f64| {
            let slip = share * (1.0 + rebounds.mean);
            Trial { slip_damper, slip, ..trial }.run().excess_slip <= MOST_EXCESS_SLIP * slip
        };
        if stops(0.9) && stops(1.0) {
            return Some(slip_damper);
        }
        slip_damper += 0.01;
    }
    None
}
