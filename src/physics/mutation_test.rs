//! Shows that the ledger cannot hide a damper that adds energy. The fault has to be put in from inside.

use super::ball::Ball;
use super::boundary::{Boundary, Shape};
use super::conditions::{Conditions, ContactModel};
use super::world::World;

/// The ledger's gap after 5 s of the default scene, over its allowance, with the dampers times `sign`.
fn gap_over_allowance(sign: f64) -> f64 {
    let ball = |k: i32| {
        let (x, y) = (0.6 * f64::from(k % 5 - 2), 0.6 * f64::from(k / 5 - 2));
        Ball { x, y, radius: 0.27, mass: 1.0, ..Ball::default() }
    };
    let contact = ContactModel { restitution: 0.85, wall_restitution: 0.85, friction: 0.35, ..ContactModel::default() };
    let conditions = Conditions { drum_spin: 1.257, drag: 0.02, spin_drag: 0.6, contact, ..Conditions::default() };
    let drum = Boundary::new(Shape::polygon(7, 3.0).unwrap(), 0.0);
    let mut world = World::new((0..20).map(ball).collect(), 0.5, drum, conditions).unwrap();
    let (start, mut peak_kinetic) = (world.energy(), 0.0_f64);
    while world.frame() < 300 && world.speeding().is_none() {
        world.step.laws.iter_mut().for_each(|law| law.damper = law.damper.copysign(sign));
        if world.step() {
            peak_kinetic = peak_kinetic.max(world.energy().kinetic);
        }
    }
    let end = world.energy();
    (end.total() - start.total() - end.work + end.lost).abs() / (0.005 * end.lost + 0.001 * peak_kinetic)
}

#[test]
fn a_damper_that_adds_energy_opens_a_gap_in_the_ledger() {
    let [sound, faulty] = [1.0, -1.0].map(gap_over_allowance);
    assert!(sound < 0.01 && faulty > 10.0, "{sound} and {faulty}");
}
