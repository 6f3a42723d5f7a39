//! Worlds with connectors, built through the physics library, and what is measured in them.
#![allow(dead_code)] // each test file uses a part

use heptagon::physics::{
    Accuracy, Ball, Boundary, Conditions, Connector, ConnectorKind, Contact, ContactModel, DVec2, End, Energy,
    FreeBody, Shape, World,
};

/// The gravity of [`bouncing`], m/s².
pub const G: f64 = 9.81;

/// Elastic, the default and dead.
pub const RESTITUTIONS: [f64; 3] = [1.0, 0.85, 0.0];

/// A still drum on Earth, with smooth balls. The walls stay lively, since dead ones cost many steps.
pub fn bouncing(restitution: f64) -> Conditions {
    let contact = ContactModel { restitution, wall_restitution: restitution.max(0.85), ..ContactModel::default() };
    Conditions { contact, ..Conditions::default() }
}

/// The same without gravity.
pub fn floating(restitution: f64) -> Conditions {
    Conditions { gravity: 0.0, ..bouncing(restitution) }
}

/// Contacts that may overlap by 10 %. The steps are then long, unless something else asks for short ones.
pub fn soft(restitution: f64) -> Conditions {
    Conditions { accuracy: Accuracy { overlap: Some(0.1), collision_steps: None }, ..bouncing(restitution) }
}

/// A ball at rest.
pub fn bob(centre: impl Into<DVec2>, radius: f64, mass: f64) -> Ball {
    let centre = centre.into();
    Ball { x: centre.x, y: centre.y, radius, mass, ..Ball::default() }
}

pub fn moving(velocity: impl Into<DVec2>, ball: Ball) -> Ball {
    let velocity = velocity.into();
    Ball { vx: velocity.x, vy: velocity.y, ..ball }
}

pub fn point(x: f64, y: f64) -> End {
    End::Point(DVec2::new(x, y))
}

pub fn spring(from: usize, to: End, stiffness: f64, length: f64) -> Connector {
    Connector { stiffness, length: Some(length), ..Connector::new(ConnectorKind::Spring, from, to) }
}

/// One connector from ball 0 to `anchor`, and one from each other ball to the one before it.
pub fn chain(kind: ConnectorKind, anchor: End, count: usize) -> Vec<Connector> {
    (0..count).map(|ball| Connector::new(kind, ball, ball.checked_sub(1).map_or(anchor, End::Ball))).collect()
}

/// Discs in a heptagon of a `radius`.
pub fn rig(radius: f64, balls: &[Ball], connectors: &[Connector], conditions: Conditions) -> World {
    let drum = Boundary::new(Shape::polygon(7, radius).unwrap(), 0.0);
    World::connected(balls.to_vec(), connectors, 0.5, drum, conditions).unwrap()
}

/// Runs to the end of the frame in which `time`, s, is reached, calling `watch` after each frame.
pub fn each_frame(world: &mut World, time: f64, mut watch: impl FnMut(&World)) {
    while world.time() < time - 1e-9 {
        while !world.step() {}
        watch(world);
    }
}

/// The balls' centres at a `time`, s, which need not be the end of a step.
pub fn centres_at(world: &mut World, time: f64) -> Vec<DVec2> {
    while world.time() < time {
        world.step();
    }
    world.balls().iter().map(|ball| ball.position() - (world.time() - time) * ball.velocity()).collect()
}

/// The mean time between the falls of a `signal` through zero, over so many `periods`, s.
pub fn period(world: &mut World, periods: usize, signal: impl Fn(&[Ball]) -> f64) -> f64 {
    let (mut falls, mut before) = (Vec::new(), (0.0, signal(&world.balls())));
    while falls.len() <= periods {
        while !world.step() && !world.steps().is_multiple_of(16) {}
        let now = (world.time(), signal(&world.balls()));
        if before.1 > 0.0 && now.1 <= 0.0 {
            falls.push(before.0 + (now.0 - before.0) * before.1 / (before.1 - now.1));
        }
        before = now;
        assert!(now.0 < 200.0, "it does not swing");
    }
    (falls[periods] - falls[0]) / periods as f64
}

pub fn tension(world: &World, index: usize) -> f64 {
    world.tension(index, &world.balls())
}

pub fn free_body(world: &World, index: usize) -> FreeBody {
    let mut contacts: Vec<Contact> = Vec::new();
    world.contacts(&mut |contact| contacts.push(contact));
    FreeBody::of(index, &world.balls(), &contacts, world)
}

pub fn momentum(world: &World) -> DVec2 {
    world.balls().iter().map(|ball| ball.mass * ball.velocity()).sum()
}

/// About the drum's centre.
pub fn angular_momentum(world: &World) -> f64 {
    let of = |ball: &Ball| {
        ball.position().perp_dot(ball.velocity()) + world.inertia() * ball.radius * ball.radius * ball.spin
    };
    world.balls().iter().map(|ball| ball.mass * of(ball)).sum()
}

/// The greatest error in the length of a rod or a taut string, as a share of it, from the geometry alone.
pub fn strain(world: &World) -> f64 {
    let balls = world.balls();
    let of = |(index, connector): (usize, &Connector)| {
        let strain = || world.span(index, &balls).length / connector.length.unwrap() - 1.0;
        match connector.kind {
            ConnectorKind::Spring => 0.0,
            ConnectorKind::Rod => strain().abs(),
            ConnectorKind::String => strain(),
        }
    };
    world.connectors().iter().enumerate().map(of).fold(0.0, f64::max)
}

/// Watches a run: its strain at every step, and its ledger at every frame.
pub struct Watch {
    start: Energy,
    pub peak_kinetic: f64,
    pub strain: f64,
    /// The deepest overlap, over what is allowed.
    pub overlap: f64,
}

impl Watch {
    pub fn new(world: &World) -> Self {
        let start = world.energy();
        Self { start, peak_kinetic: start.kinetic + start.rotational, strain: strain(world), overlap: 0.0 }
    }

    /// Runs until `time`, s, or until a ball is past the speed limit.
    pub fn until(&mut self, world: &mut World, time: f64) -> &mut Self {
        while world.time() < time - 1e-9 && !world.has_run_away() {
            let is_frame = world.step();
            self.strain = self.strain.max(strain(world));
            if is_frame {
                let energy = world.energy();
                self.overlap = self.overlap.max(world.last_frame().overlap / world.accuracy().overlap);
                self.peak_kinetic = self.peak_kinetic.max(energy.kinetic + energy.rotational);
                if world.speeding().is_some() {
                    break;
                }
            }
        }
        self
    }

    /// The ledger's gap over its allowance: 0.5 % of `lost` plus 0.1 % of the peak kinetic energy.
    pub fn imbalance(&self, world: &World) -> f64 {
        let now = world.energy();
        let (work, lost) = (now.work - self.start.work, now.lost - self.start.lost);
        let gap = now.total() - self.start.total() - (work - lost);
        // Balls that hardly move have an allowance of next to nothing, less than a sum's rounding.
        let rounding = 1e-12 * (now.potential.abs() + now.elastic.abs() + now.work.abs()) + 1e-30;
        gap.abs() / (0.005 * lost.abs() + 0.001 * self.peak_kinetic + rounding)
    }
}

/// The worst of one kind of error over a test's cases. When it is dropped it prints that, for `--nocapture` to show,
/// and fails the test if any case was past the tolerance.
pub struct Errors {
    name: &'static str,
    tolerance: f64,
    worst: (f64, String),
    misses: Vec<String>,
}

impl Errors {
    pub fn within(tolerance: f64, name: &'static str) -> Self {
        Self { name, tolerance, worst: (-1.0, String::new()), misses: Vec::new() }
    }

    pub fn note(&mut self, error: f64, case: impl std::fmt::Debug) {
        if error.is_nan() || error.abs() > self.tolerance {
            self.misses.push(format!("{error:.3e} for {case:?}"));
        }
        if error.abs() > self.worst.0 {
            self.worst = (error.abs(), format!("{case:?}"));
        }
    }

    /// Notes the error as a share of the right value.
    pub fn compare(&mut self, measured: f64, right: f64, case: impl std::fmt::Debug) {
        self.note(measured / right - 1.0, case);
    }
}

impl Drop for Errors {
    fn drop(&mut self) {
        let Self { name, tolerance, worst: (worst, case), misses } = self;
        println!("{name}: at worst {worst:.2e} of {tolerance:.1e} allowed, for {case}");
        if !std::thread::panicking() {
            assert!(*worst >= 0.0, "{name}: nothing was measured");
            assert!(
                misses.is_empty(),
                "{name}: {} past {tolerance}: {:#?}",
                misses.len(),
                &misses[..misses.len().min(8)]
            );
        }
    }
}
