//! Opening a gate: an obstacle that is gone from some time on.

use super::ball::Ball;
use super::boundary::Boundary;
use super::contact::Partner;
use super::ledger::Ledger;
use super::solver::Solver;
use super::step::Step;
use glam::DVec2;

/// Lets go of the `balls` that press on the gates which have just opened in `boundary`. Their velocities must be those of
/// this instant. The gates' forces are taken back, and what their springs held is booked as lost.
pub fn release(solver: &mut dyn Solver, balls: &[Ball], boundary: &Boundary, step: &Step, ledger: &mut Ledger) {
    let mut released = Vec::new();
    solver.contacts(&step.pose, None, &mut |contact| {
        if matches!(contact.other, Partner::Obstacle(index) if boundary.is_gone(&boundary.obstacles()[index])) {
            released.push(contact);
        }
    });
    for contact in released {
        let at_the_rim = contact.torque_about(solver.centre(contact.ball)) / balls[contact.ball].radius;
        solver.add_force(contact.ball, -contact.force(), -at_the_rim);
        ledger.shift_torque(-contact.torque_about(DVec2::ZERO));
    }
    let stored = solver.elastic_energy(step);
    solver.follow_gates(boundary, step);
    ledger.book_loss(stored - solver.elastic_energy(step));
}
