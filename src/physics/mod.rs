//! Discs in a turning drum, by the discrete element method (Cundall and Strack, Géotechnique 29, 47,
//! 1979): soft contacts and many small steps.
//!
//! SI units, y up, origin at the drum's centre, angles anticlockwise. Nothing here reads a clock or
//! knows of a browser, and the arithmetic is only `+ - × / √` and `libm`, so a run has the same bits
//! everywhere. `docs/physics.md` gives the equations.
//!
//! ```
//! use heptagon::physics::{Ball, Boundary, Conditions, ContactModel, Shape, World};
//!
//! // A ball hits the floor of a still heptagon at 2 m/s, with no gravity.
//! let ball = Ball { vy: -2.0, radius: 0.05, mass: 1.0, ..Ball::default() };
//! let drum = Boundary::new(Shape::polygon(7, 1.0)?, 0.0);
//! let contact = ContactModel { wall_restitution: 0.5, ..ContactModel::default() };
//! let mut world = World::new(vec![ball], 0.5, drum, Conditions { gravity: 0.0, contact, ..Conditions::default() })?;
//! while world.time() < 0.6 {
//!     world.step();
//! }
//! assert!((world.balls()[0].vy - 1.0).abs() < 0.01);
//! # Ok::<(), heptagon::physics::Invalid>(())
//! ```

mod accuracy;
mod assembly;
mod ball;
mod bodies;
mod boundary;
mod calibration;
mod candidates;
mod collisions;
mod conditions;
mod connector;
mod constraints;
mod contact;
mod contacts;
mod displacement;
mod ends;
pub mod forces;
mod free_body;
mod gates;
mod grid;
mod invalid;
mod lanes;
mod law;
mod ledger;
mod links;
#[cfg(test)]
mod mutation_test;
mod neighbours;
mod overlap_guard;
mod packing;
mod pair_list;
mod pairs;
mod precision;
mod readings;
mod rolling;
mod schedule;
mod scratch;
mod shear;
mod slots;
mod solver;
mod step;
mod step_control;
mod stiffness;
mod trial;
mod world;

pub use accuracy::{Accuracy, AccuracyInForce, Bottleneck, STIFFEST, auto_overlap};
pub use ball::{Ball, MOST_BALLS};
pub use boundary::*;
pub use collisions::{Collision, MOST_BALLS_LOGGED, MOST_COLLISIONS, Movement};
pub use conditions::{Conditions, ContactModel};
pub use connector::{Connector, ConnectorKind, End, MOST_CONNECTORS, MOST_STRAIN, Span};
pub use contact::{Contact, Partner};
pub use forces::attraction::MOST_ATTRACTING;
pub use forces::hand::Hand;
pub use free_body::FreeBody;
pub use glam::DVec2;
pub use invalid::Invalid;
pub use ledger::{Energy, FrameSummary};
pub use schedule::FRAME_RATE;
pub use world::{SPEED_LIMIT_IN_RADII, World};
