//! A tumbling mill. In steady motion the drum's torque holds up the load's weight, off centre.

use crate::catalogue::Message;
use crate::experiments::look::{Look, Paint, Plot, Topic};
use crate::experiments::mean::{Mean, SETTLED_AFTER};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report, reading};
use crate::msg;
use crate::physics::{FRAME_RATE, World};
use crate::quantities::centre_of_mass;
use crate::settings::{Change::*, Key, Outline, Slider};

pub static PRESET: Preset = Preset {
    name: "mill",
    topic: Topic::Grains,
    look: Look {
        paint: Paint::Speed,
        graph: |_| "torque".into(),
        plot: Plot::Trials,
        pictured_at: 2.5,
        pictured_with: &[Balls(200)],
        ..Look::PLAIN
    },
    values: &[
        TEXTBOOK,
        &[Shape(Outline::Round), DrumRadius(2.0), Lifters(12), LifterHeight(0.08), Rpm(15.0)],
        &[Balls(900), SizeSpread(0.2), Restitution(0.5), Friction(0.5)],
    ],
    controls: &["rpm", "lifters", "lifterHeight"],
    sliders: &[(Key::Rpm, Slider::Even(0.0, 30.0, 1.0))],
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Lifters, Key::Rpm, Key::Gravity, Key::RollingFriction],
    ],
    probe: Some(|_, _| Box::<Torque>::default()),
    sweep: Sweep { setting: "rpm", values: &[2.0, 6.0, 10.0, 14.0, 17.0, 20.0, 23.0, 26.0, 30.0], seconds: 12.0 },
    swept_reading: Some("power"),
    ..Preset::PLAIN
};

/// The regime of a round drum at a Froude number. The bounds are guides, not thresholds (Mellmann,
/// Powder Technology 118, 251, 2001).
fn regime(froude: f64) -> Option<Message> {
    match froude {
        1.0.. => Some(msg!("regime-centrifuging")),
        0.1.. => Some(msg!("regime-cataracting")),
        0.01.. => Some(msg!("regime-cascading")),
        1e-4.. => Some(msg!("regime-rolling")),
        _ => None,
    }
}

/// A mean is shown once it is over this long, s.
const LEAST_SECONDS: f64 = 2.5;

/// The balls' angular momentum about the drum's centre, J s.
fn angular_momentum(world: &World) -> f64 {
    let inertia = world.inertia();
    let balls = world.balls();
    let each = balls.iter().map(|ball| {
        ball.mass * (ball.position().perp_dot(ball.velocity()) + inertia * ball.radius * ball.radius * ball.spin)
    });
    each.sum()
}

#[derive(Clone, Default)]
struct Torque {
    torque: Mean,
    /// How far the centre of mass is to the right of the drum's, m.
    x: Mean,
    /// When the averaging began, s, and the angular momentum then.
    start: Option<(f64, f64)>,
}

impl Torque {
    /// The moment of the load's weight, and how near to it the torque should be, N m.
    fn moment(&self, world: &World) -> (f64, f64) {
        let weight = world.conditions().gravity * world.balls().iter().map(|ball| ball.mass).sum::<f64>();
        let moment = weight * self.x.get().unwrap_or_else(|| centre_of_mass(&world.balls()).x);
        // A load that rides round has next to no moment, so a share of that alone would allow nothing.
        (moment, 0.02 * moment.abs() + 0.002 * weight * world.shape().radius())
    }

    /// Whether too much of the torque has gone into changing the angular momentum.
    fn is_unsteady(&self, world: &World) -> bool {
        self.start.is_some_and(|(time, momentum)| {
            (angular_momentum(world) - momentum).abs() > 0.5 * self.moment(world).1 * (world.time() - time)
        })
    }
}

impl Probe for Torque {
    fn observe(&mut self, world: &World) {
        // An average that began while the load was gathering speed is begun again, each time later.
        let is_due = self.start.map_or(world.time() >= SETTLED_AFTER, |(time, _)| {
            world.frame() == (2.0 * time * FRAME_RATE).round() as u64 && self.is_unsteady(world)
        });
        if is_due {
            *self = Self { start: Some((world.time(), angular_momentum(world))), ..Self::default() };
        } else if self.start.is_some() {
            self.torque.add(world.last_frame().torque);
            self.x.add(centre_of_mass(&world.balls()).x);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (spin, gravity, (moment, margin)) = (world.drum_spin(), world.conditions().gravity, self.moment(world));
        let has_mean = self.start.is_some_and(|(time, _)| world.time() >= time + LEAST_SECONDS);
        let torque = reading!("torque", "N m").theory(msg!("reading-torque.formula"), moment, Claim::Near(margin));
        let torque = if has_mean { self.torque.fill(torque) } else { torque };
        let power = Reading {
            measured: torque.measured.map(|torque| torque * spin),
            uncertainty: torque.uncertainty.map(|error| error * spin.abs()),
            ..reading!("power", "W").theory(
                msg!("reading-power.formula"),
                moment * spin,
                Claim::Near(margin * spin.abs()),
            )
        };
        let froude = (gravity > 0.0).then(|| spin * spin * world.shape().radius() / gravity);
        let regime = Reading { note: froude.and_then(regime), ..reading!("froude", "").measured(froude) };
        Report::from(vec![torque, power, regime])
            .due_at(self.start.map_or(SETTLED_AFTER, |(time, _)| time) + LEAST_SECONDS, world)
            .unless(gravity == 0.0, msg!("caveat-mill-no-gravity", gravity = Key::Gravity))
            .unless(has_mean && self.is_unsteady(world), msg!("caveat-mill-unsteady", balls = Key::Balls))
    }
}
