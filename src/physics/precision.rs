//! When single precision is good enough. It makes a crowd's step much cheaper.
//!
//! Rounding moves a ball by about ε R at each step, R being the drum's radius. A contact takes that for a
//! speed of ε R / dt and damps it, which books a loss that no ball has paid for. That grows as 1 / dt³,
//! so the precision has to follow the step.

/// Up to this many balls are cheap in double precision, so they always have it.
const ALWAYS_DOUBLE: usize = 200;

/// The rounding of single precision, 2⁻²⁴.
const EPSILON: f64 = f32::EPSILON as f64 / 2.0;

/// The false loss of a contact, over m (ε R)² / dt³. It was measured in piles at rest.
const FALSE_LOSS: f64 = 0.01;

/// Each step also rounds the velocities. So that this stays small beside what drag or gravity does to them, it may come to
/// no more than this share of a velocity in a second.
const MOST_ROUNDING_RATE: f64 = 0.01;

/// What the choice depends on, in SI units.
pub struct PrecisionInputs {
    pub count: usize,
    /// Whether there are rods, strings or sticky balls. Those are so stiff that rounding would shake them.
    pub has_constraints: bool,
    pub drum_radius: f64,
    pub dt: f64,
    /// The deepest overlap that is allowed.
    pub allowed_depth: f64,
    /// The loaded contacts times the mean mass of a ball.
    pub touching_mass: f64,
    /// The power that was lost in the last frame, and the balls' kinetic energy.
    pub loss_rate: f64,
    pub kinetic: f64,
}

impl PrecisionInputs {
    /// Whether the next frame needs double precision, given whether the last one had it.
    pub fn need_double(&self, had_double: bool) -> bool {
        // A stricter test for going back keeps the choice from flickering.
        let epsilon = EPSILON * if had_double { 2.0 } else { 1.0 };
        let rounding = epsilon * self.drum_radius;
        let false_loss = FALSE_LOSS * self.touching_mass * rounding * rounding / (self.dt * self.dt * self.dt);
        self.count <= ALWAYS_DOUBLE
            || self.has_constraints
            || epsilon > MOST_ROUNDING_RATE * self.dt
            || rounding > 1e-3 * self.allowed_depth
            // A thousandth of the true loss, and in a minute under a thousandth of the kinetic energy.
            || false_loss > 1e-3 * self.loss_rate + 1e-5 * self.kinetic
    }
}
