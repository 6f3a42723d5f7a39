//! The speed of a slowing drum when a smooth ball first leaves its corner.

use crate::experiments::preset::{Layout, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::Plan;
use crate::physics::{Ball, World, rotation};
use crate::settings::{Change::*, Key, RPM};
use glam::DVec2;

pub static PRESET: Preset = Preset {
    name: "centrifuge",
    title: "Centrifuge",
    question: "At what speed does the ball slip?",
    controls: &["sides", "gravity"],
    about: "The drum slows down. Watch for the turn on which the smooth ball first slips from its corner.",
    values: &[TEXTBOOK, &[Balls(1), Rpm(52.0), Brake(0.5), Restitution(0.3)]],
    layout: Layout::Own(riding_in_a_corner),
    assumes: &[Key::Friction, Key::Drag],
    probe: Some(|world, _| Box::new(Slip { corner: place_in_drum(world), measured: None })),
    ..Preset::PLAIN
};

/// The ball has left once it is this many drum radii from its corner.
const LEFT_AT: f64 = 1e-4;

fn riding_in_a_corner(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    plan.put(ball, plan.corner(ball.radius));
    ball.spin = plan.settings.live.rpm * RPM;
    (ball.vx, ball.vy) = (ball.spin * ball.position().perp()).into();
    true
}

/// The ball's place in the unturned drum, m.
fn place_in_drum(world: &World) -> DVec2 {
    rotation(-world.drum_angle()).rotate(world.balls()[0].position())
}

#[derive(Clone)]
struct Slip {
    corner: DVec2,
    measured: Option<f64>,
}

impl Probe for Slip {
    fn observe(&mut self, world: &World) {
        if place_in_drum(world).distance(self.corner) > LEFT_AT * world.shape().radius() {
            self.measured.get_or_insert(world.drum_spin().abs() / RPM);
        }
    }

    fn report(&self, world: &World) -> Report {
        // The two walls can hold any force within π/sides of straight out. Gravity, going round,
        // tilts the centrifugal force by up to asin(g / Ω² ρ).
        let sine = world.shape().half_side() / world.shape().radius();
        let reading = Reading::new("Drum speed at the slip", "rpm").theory("Ω² ρ = g / sin(π / sides)", (world.conditions().gravity / (sine * self.corner.length())).sqrt() / RPM, Claim::Within(0.03)).measured(self.measured);
        vec![reading].into()
    }
}
