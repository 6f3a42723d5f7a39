//! From a contact model to the coefficients of the law, and to the number of steps in a collision.
//!
//! The formulas for a damped spring are several per cent off once time is cut into a few steps, so
//! the dampers are found by trial collisions.

use super::accuracy::Bottleneck;
use super::conditions::ContactModel;
use super::law::Law;
use super::packing::Packing;
use super::rolling::RollingLaw;
use super::shear::SpringBack;
use super::trial::{Rebounds, Trial, phase_per_step};
use serde::{Deserialize, Serialize};

/// A spring that never pulls always gives a little back. A restitution below this is taken as this.
const LEAST_RESTITUTION: f64 = 0.004;

/// No collision may miss its restitution by more than this share of it, or of `SCATTER_FLOOR`.
const MOST_SCATTER: f64 = 0.02;
const SCATTER_FLOOR: f64 = 0.04;

/// No bounce may leave more than this share of its slip beyond what rigid bodies would.
const MOST_EXCESS_SLIP: f64 = 0.04;

/// From this friction between balls, a crowd's collisions lose a few per cent whatever their restitution.
const ROUGH: f64 = 0.1;

/// A spring gives way in an impact if a damper alone would need more than this many times the fewest steps.
const MOST_STEPS_FOR_DAMPING: f64 = 2.0;

/// Among rods, strings or sticky balls a collision takes at least this many steps, so that it is slow beside them.
const CONSTRAINED_STEPS: f64 = 20.0;

/// The contact law with the step as the unit of time. It depends on neither stiffness nor step.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Calibration {
    /// Steps in an undamped collision, and what asks for that many.
    pub steps: f64,
    pub cause: Bottleneck,
    /// The contact frequency times the step, ω dt.
    pub phase_per_step: f64,
    /// How deep the livelier kind of impact goes, over v / ω.
    pub impact_depth: f64,
    /// For ball on ball and for ball on wall, at a step of 1 s.
    laws: [Law<f64>; 2],
    rolling: RollingLaw<f64>,
    /// (ω dt)² and c dt / m of a string.
    pub string: [f64; 2],
}

/// The steps in a collision that keep the heat of stepping, about (ω dt)⁴ of a ball's energy at each
/// contact, well below the 1 - e² that the contact takes.
fn steps_against_heating(restitution: f64) -> f64 {
    3.7 / (1.0 - restitution * restitution).sqrt().sqrt()
}

/// The steps in a collision whose spring loses next to nothing, and so is made to keep its energy.
///
/// The energy still ripples by (ω dt)² / 4 while it lasts, which is the less of the whole among more balls. Where many
/// touch at once it drifts, as (ω dt)⁶, and that counts unless `friction` takes far more. Strings are not as exact.
fn steps_if_elastic(friction: f64, packing: &Packing) -> f64 {
    if packing.is_constrained {
        return (40.0 + 24.0 / (1.0 + packing.count / 500.0)).ceil();
    }
    let against_drift = 25.0 - 11.0 * (friction / ROUGH).min(1.0);
    (12.0 + 52.0 / (1.0 + packing.count / 50.0)).max(against_drift).ceil()
}

/// The next number of steps to try. The errors of a collision's first and last steps cancel if its force lasts a whole
/// number of steps. Damping shortens it, so among few steps the search has to be fine.
fn more_steps(steps: f64) -> f64 {
    if steps < 10.0 { steps + 0.025 } else { (1.05 * steps).ceil() }
}

impl Calibration {
    /// The coarsest calibration of at least `least_steps` a collision that is stable and bounces evenly.
    pub fn new(model: &ContactModel, packing: &Packing, least_steps: f64) -> Self {
        let least_steps = least_steps.max(if packing.is_constrained { CONSTRAINED_STEPS } else { 0.0 });
        let values = [(model.restitution, model.friction), (model.wall_restitution, model.friction_at_walls())];
        let kinds = values.map(|(restitution, friction)| Kind::new(restitution, friction, model, packing));
        let are_alike = values[0] == values[1];
        let for_heating = kinds[0].least_steps.max(kinds[1].least_steps);
        let mut steps = least_steps.max(for_heating);
        let mut cause =
            if for_heating > least_steps { Bottleneck::HighRestitution } else { Bottleneck::CollisionSteps };
        let first_steps = steps;
        loop {
            let phase_per_step = phase_per_step(steps);
            let law = |kind: &Kind| kind.law(phase_per_step, steps >= MOST_STEPS_FOR_DAMPING * least_steps);
            match law(&kinds[0]).and_then(|balls| Ok([balls, if are_alike { balls } else { law(&kinds[1])? }])) {
                Ok([(balls, depth), (walls, wall_depth)]) => {
                    let impact_depth = depth.max(wall_depth) * phase_per_step;
                    // Balls that twist together slip and do not roll, and those that twist in turn roll and do not slip.
                    // So rolling can have the spring and the damper of slip, and needs no shorter a step.
                    let [spring, damper] = packing.lasting_slip(phase_per_step).map(|it| packing.slip_mass() * it);
                    let string = kinds[0].string(steps, &balls);
                    let rolling = RollingLaw { spring, damper, friction: model.rolling_friction };
                    return Self { steps, cause, phase_per_step, impact_depth, laws: [balls, walls], rolling, string };
                }
                // A little more than the first try is usual, and is blamed on nothing else.
                Err(reason) if steps > 1.2 * first_steps => cause = reason,
                Err(_) => {}
            }
            steps = more_steps(steps);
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

/// One kind of contact: ball on ball, or ball on wall.
struct Kind<'a> {
    restitution: f64,
    friction: f64,
    /// What a set shear stiffness must do in a bounce.
    spring_back: Option<SpringBack>,
    has_rolling_friction: bool,
    keeps_energy: bool,
    least_steps: f64,
    packing: &'a Packing,
}

impl<'a> Kind<'a> {
    fn new(restitution: f64, friction: f64, model: &ContactModel, packing: &'a Packing) -> Self {
        let restitution = restitution.max(LEAST_RESTITUTION);
        let (against_heating, if_elastic) =
            (steps_against_heating(restitution), steps_if_elastic(model.friction, packing));
        Self {
            restitution,
            friction,
            spring_back: model.shear_stiffness.map(|ratio| SpringBack::new(restitution, ratio / packing.slip_mass())),
            has_rolling_friction: model.rolling_friction > 0.0,
            keeps_energy: against_heating > if_elastic,
            least_steps: against_heating.min(if_elastic),
            packing,
        }
    }

    /// The law and the depth of its impacts, or why this `phase_per_step` is too coarse.
    fn law(&self, phase_per_step: f64, may_yield: bool) -> Result<(Law<f64>, f64), Bottleneck> {
        let (packing, spring) = (self.packing, phase_per_step * phase_per_step);
        let too_coarse = if self.restitution < 0.25 { Bottleneck::LowRestitution } else { Bottleneck::MassRatio };
        let (trial, rebounds) = self.impact(spring, may_yield).ok_or(too_coarse)?;
        let lasting = packing.lasting_slip(phase_per_step);
        let ([slip_spring, slip_damper], impact_slip_damper) = match &self.spring_back {
            Some(spring_back) => {
                let strongest = packing.strongest_in_impact();
                let in_impact = spring_back.damper(trial, strongest).ok_or(Bottleneck::ShearStiffness)?;
                let slip_spring = spring_back.ratio * spring;
                let damper = lasting_damper(in_impact, slip_spring, packing.room_for_slip_damper(slip_spring));
                ([slip_spring, damper.ok_or(Bottleneck::ShearStiffness)?], in_impact)
            }
            None => (lasting, impact_slip_damper(trial, rebounds, packing).ok_or(too_coarse)?),
        };
        let of_rolling = if self.has_rolling_friction { lasting[0] + 2.0 * lasting[1] } else { 0.0 };
        let of_slip = (slip_spring + 2.0 * slip_damper).max(of_rolling);
        let damper =
            lasting_damper(trial.damper, spring, packing.room_for_damper(spring, of_slip)).ok_or(too_coarse)?;
        if lasting[1] > packing.room_for_slip_damper(lasting[0]) {
            return Err(too_coarse);
        }
        let slip_mass = packing.slip_mass();
        let law = Law {
            spring,
            damper,
            more_in_impact: trial.damper - damper,
            yielding: trial.yielding,
            yields: trial.yielding > 0.0,
            keeps_energy: self.keeps_energy,
            slip_spring: slip_mass * slip_spring,
            slip_damper: slip_mass * slip_damper,
            more_slip_in_impact: slip_mass * (impact_slip_damper - slip_damper),
            impact_steps: rebounds.steps + 1.5,
            is_elastic_in_shear: self.spring_back.is_some(),
            friction: self.friction,
            slip_compliance: 1.0 / (slip_mass * slip_spring),
            is_undamped: damper == 0.0,
            ..Law::default()
        };
        Ok((law, rebounds.depth))
    }

    /// The spring and the damper with which a string snaps taut at this restitution. It has only one damper, and does not
    /// give way. If a `contact` of so many `steps` needs more than that, the string is the softer.
    fn string(&self, mut steps: f64, contact: &Law<f64>) -> [f64; 2] {
        if !self.packing.is_constrained || contact.more_in_impact == 0.0 && !contact.yields {
            return [contact.spring, contact.damper];
        }
        loop {
            steps = more_steps(steps);
            let spring = phase_per_step(steps) * phase_per_step(steps);
            if let Some((Trial { damper, .. }, _)) = self.impact(spring, false)
                && damper <= self.packing.room_for_damper(spring, 0.0)
            {
                return [spring, damper];
            }
        }
    }

    /// The trial of a `spring` that has the restitution whenever in a step it begins, and never comes near to gaining energy.
    fn impact(&self, spring: f64, may_yield: bool) -> Option<(Trial, Rebounds)> {
        let (restitution, strongest) = (self.restitution, self.packing.strongest_in_impact());
        let if_even = |trial: Trial| {
            let rebounds = trial.run();
            let scatter = (rebounds.most - restitution).max(restitution - rebounds.least);
            let never_gains = self.keeps_energy || scatter <= (1.0 - restitution) / 2.0;
            (never_gains && scatter <= MOST_SCATTER * restitution.max(SCATTER_FLOOR)).then_some((trial, rebounds))
        };
        let damped = Trial { spring, ..Trial::default() }.tuned(restitution, |trial| &mut trial.damper);
        if_even(damped).filter(|_| damped.damper <= strongest).or_else(|| {
            // A damper that is a little weaker than it could be stops the slip more easily, and bounces more evenly.
            let weaker = (1..=if may_yield { 40 } else { 0 }).map(|k| 0.9 - 0.01 * f64::from(k));
            let yielding = |damper| Trial { damper, ..damped }.tuned(restitution, |trial| &mut trial.yielding);
            weaker.map(|share| share * damped.damper.min(strongest)).map(yielding).find_map(if_even)
        })
    }
}

/// The damper of a contact that lasts: as much of the one `in_impact` as there is `room` for in a packed pile. It must
/// be half of that, or else half of what would damp its `spring` critically.
fn lasting_damper(in_impact: f64, spring: f64, room: f64) -> Option<f64> {
    Some(in_impact.min(room)).filter(|&damper| damper >= (in_impact / 2.0).min(spring.sqrt()))
}

/// The tangential damper, as c dt / m, with which a ball that grips in a bounce leaves rolling. It is the strongest
/// that is stable in a full pack, if that is enough.
fn impact_slip_damper(trial: Trial, rebounds: Rebounds, packing: &Packing) -> Option<f64> {
    let in_full_pack = packing.room_for_slip_damper(0.0);
    let strongest = packing.strongest_in_impact();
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
