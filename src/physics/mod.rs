//! Discs in a turning polygon, by the discrete element method: soft contacts and many small steps.
//!
//! SI units, y up, origin at the drum's centre, angles anticlockwise. Nothing here reads a clock or
//! knows of a browser, and the arithmetic is only `+ - × / √` and `libm`, so a run has the same bits
//! everywhere. `docs/physics.md` gives the equations.

mod bodies;
mod contact;
mod drum;
mod grid;
mod hand;
mod lanes;
mod links;
mod material;
mod neighbours;
mod pairs;
mod shear;
mod solver;
mod stiffness;
mod walls;
mod world;

pub use drum::{Drum, Polygon, Turn};
pub use hand::Hand;
pub use lanes::larger;
pub use world::{SPEED_LIMIT_IN_RADII, World};

/// Frames in a second of simulated time.
pub const FRAME_RATE: f64 = 60.0;

/// A ball at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    /// Centre, m.
    pub x: f64,
    /// Centre, m.
    pub y: f64,
    /// Velocity, m/s.
    pub vx: f64,
    /// Velocity, m/s.
    pub vy: f64,
    /// Orientation, rad, not wrapped.
    pub angle: f64,
    /// Angular velocity, rad/s.
    pub spin: f64,
    /// m.
    pub radius: f64,
    /// kg.
    pub mass: f64,
}

impl Ball {
    /// Speed of the centre, m/s.
    pub fn speed(&self) -> f64 {
        length(self.vx, self.vy)
    }
}

/// The conditions that may change in mid-run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// The drum's angular velocity, rad/s.
    pub drum_spin: f64,
    /// How fast the drum slows towards rest, rad/s².
    pub brake: f64,
    /// Downward, m/s².
    pub gravity: f64,
    /// Ball against ball.
    pub restitution: f64,
    /// Ball against wall.
    pub wall_restitution: f64,
    /// Coulomb's μ at every contact.
    pub friction: f64,
    /// dv/dt = -drag v, 1/s.
    pub drag: f64,
    /// dω/dt = -spin_drag ω, 1/s.
    pub spin_drag: f64,
}

/// The energy ledger, in joules. The change in [`Energy::total`] since frame 0 is `work - lost`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Energy {
    /// Σ m v² / 2.
    pub kinetic: f64,
    /// Σ I ω² / 2.
    pub rotational: f64,
    /// Σ m g y.
    pub potential: f64,
    /// Held in the contacts' springs.
    pub elastic: f64,
    /// Put in by the drum, the hand and changes of gravity.
    pub work: f64,
    /// Taken by damping, friction and drag.
    pub lost: f64,
}

impl Energy {
    /// What the balls hold now.
    pub fn total(&self) -> f64 {
        self.kinetic + self.rotational + self.potential + self.elastic
    }
}

/// A loaded contact, as seen from outside.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// The indices of two balls, the lesser first. Walls are numbered on from the last ball.
    pub between: [usize; 2],
    /// Normal force, N.
    pub force: f64,
}

/// √(x² + y²). The platform's `hypot` rounds differently from one machine to the next.
pub fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}
