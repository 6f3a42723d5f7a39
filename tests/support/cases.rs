//! The textbook cases. Each takes a `Rig`, so that its law is checked at several scales.

use super::{Audit, Driving, open, with_balls, worst_overlap};
use heptagon::experiments::Preset;
use heptagon::physics::Ball;
use heptagon::session::Session;
use std::f64::consts::PI;

/// The scale of a case. The cases are written for `STANDARD`; their lengths go with `drum`.
#[derive(Clone, Copy, Debug)]
pub struct Rig {
    pub drum: f64,
    pub ball: f64,
    pub gravity: f64,
    pub inertia: f64,
    /// Settings of the accuracy, if it is not `auto`.
    pub accuracy: &'static str,
}

pub const STANDARD: Rig = Rig { drum: 1.0, ball: 0.05, gravity: 9.81, inertia: 0.5, accuracy: "" };
pub const RIGS: [Rig; 3] = [
    STANDARD,
    Rig { drum: 0.2, ball: 0.006, gravity: 1.62, inertia: 0.4, accuracy: "" },
    Rig { drum: 10.0, ball: 0.8, gravity: 100.0, inertia: 1.0, accuracy: "" },
];

impl Rig {
    fn open(&self, settings: &str, balls: &[String]) -> Session {
        let Self { drum, ball, gravity, inertia, accuracy } = self;
        let base = format!("drumRadius={drum} ballRadius={ball} gravity={gravity} inertia={inertia} {accuracy}");
        with_balls(&format!("{base} rpm=0 drag=0 spinDrag=0 friction=0 restitution=1 {settings}"), balls)
    }

    fn widened(&self) -> Self {
        Self { drum: 10.0 * self.drum, ..*self }
    }

    /// The height of the centre of a ball on the floor.
    fn floor(&self) -> f64 {
        self.ball - self.drum * (PI / 7.0).cos()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Right {
    /// A value, and the fraction of it that is allowed either way.
    Near(f64, f64),
    AtMost(f64),
    AtLeast(f64),
}
use Right::*;

#[derive(Debug)]
pub struct Row {
    pub case: String,
    pub formula: &'static str,
    pub right: Right,
    pub measured: f64,
}

impl Row {
    pub fn passes(&self) -> bool {
        match self.right {
            Near(value, tolerance) => (self.measured - value).abs() <= tolerance * value.abs(),
            AtMost(most) => self.measured <= most,
            AtLeast(least) => self.measured >= least,
        }
    }
}

fn row(case: impl Into<String>, formula: &'static str, right: Right, measured: f64) -> Row {
    Row { case: case.into(), formula, right, measured }
}

pub type Case = fn(Rig) -> Vec<Row>;

/// The cases that hold at any scale.
pub const LAWS: [Case; 14] = [
    free_fall,
    bounce,
    no_creep,
    slow_hit,
    cradle,
    unequal_masses,
    moving_wall,
    fast_ball,
    slide_then_roll,
    incline,
    drag,
    rest,
    elastic_gas,
    momentum,
];

pub fn free_fall(rig: Rig) -> Vec<Row> {
    let fallen = -rig.open("", &["x=0 y=0".into()]).seconds(0.3).ball(0).y;
    vec![row("Free fall for 0.3 s, m", "g t²/2", Near(rig.gravity * 0.09 / 2.0, 1e-4), fallen)]
}

/// The height of the `nth` peak after a drop from `height`.
fn peak(rig: Rig, settings: &str, height: f64, nth: usize) -> f64 {
    let mut session = rig.open(settings, &[format!("x=0 y={}", rig.floor() + height)]);
    let (mut peaks, mut before) = (0, session.ball(0));
    while peaks < nth {
        let ball = session.frames(1).ball(0);
        peaks += usize::from(before.vy > 0.0 && ball.vy <= 0.0);
        before = ball;
    }
    before.y - rig.floor() + before.vy * before.vy / (2.0 * rig.gravity)
}

pub fn bounce(rig: Rig) -> Vec<Row> {
    let first_peak = |e: f64| {
        let measured = peak(rig, &format!("restitution=0.1 wallRestitution={e}"), rig.drum, 1);
        row(format!("First peak after a drop of 1 m, e = {e}, m"), "e² h", Near(e * e * rig.drum, 0.01), measured)
    };
    [0.05, 0.3, 0.5, 0.8, 0.95].map(first_peak).into()
}

pub fn no_creep(rig: Rig) -> Vec<Row> {
    let height = 0.5 * rig.drum;
    vec![row("100th peak, e = 1, m", "h", Near(height, 0.001), peak(rig, "", height, 100))]
}

/// Runs until `is_over`, which must come within a minute.
fn until(session: &mut Session, is_over: impl Fn(&[Ball]) -> bool) -> Vec<Ball> {
    while !is_over(&session.frames(1).world().balls()) || session.world().contact_count() > 0 {
        assert!(session.world().frame() < 3600, "the hit never came");
    }
    session.world().balls().into_owned()
}

pub fn slow_hit(rig: Rig) -> Vec<Row> {
    let hit = |speed: f64| {
        let balls = [format!("x={} y=0 vx={speed}", -2.1 * rig.ball), "x=0 y=0".into()];
        let after = until(&mut rig.open("gravity=0", &balls), |balls| balls[1].vx > 0.0);
        [
            row(format!("Head-on at {speed} m/s: the target, m/s"), "v", Near(speed, 0.01), after[1].vx),
            row(format!("Head-on at {speed} m/s: the striker, m/s"), "0", AtMost(0.01 * speed), after[0].vx.abs()),
        ]
    };
    [0.02, 2.0].into_iter().flat_map(hit).collect()
}

/// The last ball's speed when a ball at speed 1 hits a row of five that touch, from the equations of
/// a chain of springs that only push, by the classical Runge–Kutta rule. The stiffness drops out.
fn touching_chain() -> f64 {
    type State = [f64; 12];
    let slope = |state: State| -> State {
        let force = |k: usize| if (1..6).contains(&k) { (state[k - 1] - state[k]).max(0.0) } else { 0.0 };
        std::array::from_fn(|k| if k < 6 { state[k + 6] } else { force(k - 6) - force(k - 5) })
    };
    let moved = |state: State, by: State, time: f64| -> State { std::array::from_fn(|k| state[k] + time * by[k]) };
    let (mut state, dt) = ([0.0; 12], 0.001);
    state[6] = 1.0;
    for _ in 0..20_000 {
        let a = slope(state);
        let b = slope(moved(state, a, dt / 2.0));
        let c = slope(moved(state, b, dt / 2.0));
        let d = slope(moved(state, c, dt));
        state = moved(state, std::array::from_fn(|k| a[k] + 2.0 * (b[k] + c[k]) + d[k]), dt / 6.0);
    }
    state[11]
}

pub fn cradle(rig: Rig) -> Vec<Row> {
    let row_of_five = |gap: f64| {
        let mut balls = vec![format!("x={} y=0 vx=1", -7.0 * rig.ball)];
        balls.extend((0..5).map(|k| format!("x={} y=0", -4.0 * rig.ball + f64::from(k) * (2.0 * rig.ball + gap))));
        until(&mut rig.open("gravity=0", &balls), |balls| balls[5].vx > 0.0)
    };
    let (spaced, touching) = (row_of_five(0.001), row_of_five(0.0));
    let others = spaced[..5].iter().map(Ball::speed).fold(0.0, f64::max);
    vec![
        row("Cradle with 1 mm gaps, hit at 1 m/s: the last ball", "v", AtLeast(0.99), spaced[5].vx),
        row("Cradle with 1 mm gaps: the fastest other ball", "0", AtMost(0.01), others),
        row("Cradle, touching: the last ball", "a chain of springs", Near(touching_chain(), 0.002), touching[5].vx),
    ]
}

pub fn unequal_masses(rig: Rig) -> Vec<Row> {
    let (large, small) = (0.2 * rig.drum, 0.02 * rig.drum);
    let balls = [format!("x={} y=0 vx=1 radius={large}", -1.2 * large), format!("x=0 y=0 radius={small}")];
    let after = until(&mut rig.open("gravity=0", &balls), |balls| balls[1].vx > 0.0);
    vec![
        row("Masses 100 to 1, at 1 m/s: the heavy ball", "v (M − m)/(M + m)", Near(99.0 / 101.0, 0.01), after[0].vx),
        row("Masses 100 to 1, at 1 m/s: the light ball", "2 v M/(M + m)", Near(200.0 / 101.0, 0.01), after[1].vx),
    ]
}

pub fn moving_wall(rig: Rig) -> Vec<Row> {
    // The floor has turned by `angle` when it strikes the ball, `along` from its middle.
    let (spin, along, angle) = (2.0, 0.2 * rig.drum, 0.05_f64);
    let (x, y) = (along * angle.cos() - rig.floor() * angle.sin(), along * angle.sin() + rig.floor() * angle.cos());
    let mut session =
        rig.open(&format!("gravity=0 restitution=0.8 rpm={}", spin * 30.0 / PI), &[format!("x={x} y={y}")]);
    let after = until(&mut session, |balls| balls[0].speed() > 0.0);
    vec![row("Struck by a turning wall, m/s", "(1 + e) Ω s", Near(1.8 * spin * along, 0.01), after[0].speed())]
}

pub fn fast_ball(rig: Rig) -> Vec<Row> {
    let speed = 100.0 * rig.drum;
    let at_wall = rig.open("gravity=0", &[format!("x=0 y=0 vy={}", -speed)]).frames(1).ball(0);
    // They meet in mid-frame, and are back where they began at its end.
    let apart = rig.ball + speed / 2.0 / 120.0;
    let pair = [format!("x={} y=0 vx={}", -apart, speed / 2.0), format!("x={apart} y=0 vx={}", -speed / 2.0)];
    let swapped = rig.open("gravity=0", &pair).frames(1).ball(1);
    vec![
        row("At a wall at 100 m/s: the rebound", "v", Near(speed, 0.01), at_wall.vy),
        row("Head-on at 50 m/s each: the rebound", "v", Near(speed / 2.0, 0.01), swapped.vx),
    ]
}

pub fn slide_then_roll(rig: Rig) -> Vec<Row> {
    let (rig, speed) = (rig.widened(), 2.0 * (rig.drum * rig.gravity / 9.81).sqrt());
    let ball = format!("x={} y={} vx={speed}", -0.2 * rig.drum, rig.floor());
    let rolls_after = speed / (0.3 * rig.gravity) * rig.inertia / (1.0 + rig.inertia);
    let after = rig.open("friction=0.3 restitution=0.8", &[ball]).seconds(2.0 * rolls_after).ball(0);
    let right = Near(speed / (1.0 + rig.inertia), 0.01);
    vec![
        row("Slide at 2 m/s, then roll: speed", "v/(1 + inertia)", right, after.vx),
        row("Slide at 2 m/s, then roll: rim speed", "v/(1 + inertia)", right, -after.spin * rig.ball),
    ]
}

pub fn incline(rig: Rig) -> Vec<Row> {
    let tilt = 10.0_f64.to_radians();
    let ball = format!("x={} y={}", -rig.floor() * tilt.sin(), rig.floor() * tilt.cos());
    let acceleration = |friction: f64| {
        let settings = format!("drumAngle={tilt} friction={friction} restitution=0.8");
        rig.open(&settings, std::slice::from_ref(&ball)).seconds(0.5).ball(0).speed() / 0.5
    };
    let (rolling, sliding) = (tilt.sin() / (1.0 + rig.inertia), tilt.sin() - 0.02 * tilt.cos());
    vec![
        row("Down 10°, μ = 0.4, m/s²", "g sin θ/(1 + inertia)", Near(rig.gravity * rolling, 0.01), acceleration(0.4)),
        row("Down 10°, μ = 0.02, m/s²", "g (sin θ − μ cos θ)", Near(rig.gravity * sliding, 0.01), acceleration(0.02)),
    ]
}

pub fn drag(rig: Rig) -> Vec<Row> {
    let after =
        rig.open("gravity=0 drag=2 spinDrag=3", &[format!("x=0 y=0 vx={} spin=10", rig.drum)]).seconds(1.0).ball(0);
    vec![
        row("Drag 2/s for 1 s, from 1 m/s", "v exp(−drag t)", Near(rig.drum * (-2.0_f64).exp(), 1e-4), after.vx),
        row(
            "Spin drag 3/s for 1 s: angle turned, rad",
            "ω (1 − exp(−3))/3",
            Near(10.0 * -(-3.0_f64).exp_m1() / 3.0, 1e-4),
            after.angle,
        ),
    ]
}

pub fn rest(rig: Rig) -> Vec<Row> {
    let mut session = rig.open(&format!("drumAngle={} restitution=0.9 friction=0.4 spinDrag=0.5", PI / 7.0), &[]);
    let settled = session.seconds(60.0).world().balls().into_owned();
    let mut moved: f64 = 0.0;
    for _ in 0..100 {
        let now = session.seconds(0.1).world().balls();
        moved = now.iter().zip(&settled).map(|(a, b)| (a.x - b.x).hypot(a.y - b.y)).fold(moved, f64::max);
    }
    vec![row("A pile at rest, 60 s to 70 s: furthest move, mm", "0", AtMost(0.1 * rig.drum), 1000.0 * moved)]
}

pub fn elastic_gas(rig: Rig) -> Vec<Row> {
    let mut session = rig.open("", &[]);
    let start = session.world().energy();
    let above_floor = start.potential - 20.0 * rig.gravity * rig.floor();
    let drift =
        (0..3600).map(|_| (session.frames(1).world().energy().total() - start.total()).abs()).fold(0.0, f64::max);
    vec![row("20 elastic balls for 60 s: worst drift of energy, %", "0", AtMost(0.1), 100.0 * drift / above_floor)]
}

/// Linear momentum along x and y, and angular momentum about the origin.
pub fn momenta(balls: &[Ball], inertia: f64) -> [f64; 3] {
    balls.iter().fold([0.0; 3], |[px, py, angular], b| {
        let own = b.x * b.vy - b.y * b.vx + inertia * b.radius * b.radius * b.spin;
        [px + b.mass * b.vx, py + b.mass * b.vy, angular + b.mass * own]
    })
}

pub fn momentum(rig: Rig) -> Vec<Row> {
    let r = rig.ball;
    let balls =
        [format!("x={} y={r} vx=1 vy=0.1 spin={}", -2.5 * r, -2.0 / r), format!("x=0 y=0 mass=3 spin={}", 0.1 / r)];
    let mut session = rig.open("gravity=0 friction=0.5 restitution=0.7", &balls);
    let before = momenta(&session.world().balls(), rig.inertia);
    let after = momenta(&until(&mut session, |balls| balls[1].vx > 0.0), rig.inertia);
    let names = ["momentum along x", "momentum along y", "angular momentum"];
    (0..3)
        .map(|k| row(format!("Glancing hit with spin: {}", names[k]), "as before", Near(before[k], 1e-4), after[k]))
        .collect()
}

pub fn ledger(preset: &Preset, seconds: u64) -> Row {
    let mut session = open(&format!("preset={}", preset.name));
    let imbalance = Audit::new(&session).watch(&mut session, 60 * seconds).imbalance(&session);
    let case = format!("Ledger of `{}` at {seconds} s: gap over allowance", preset.name);
    row(case, "ΔE = work − lost", AtMost(1.0), imbalance)
}

/// The deepest overlap at any step.
pub fn containment(settings: &str, minutes: u64, most_per_cent: f64) -> Row {
    let mut session = open(settings);
    let deepest = |_| session.frames(1).world().last_frame().overlap;
    let worst = (0..3600 * minutes).map(deepest).fold(0.0, f64::max).max(worst_overlap(session.world()));
    assert_eq!(session.world().frame(), 3600 * minutes);
    row(format!("`{settings}` for {minutes} min: worst overlap, %"), "0", AtMost(most_per_cent), 100.0 * worst)
}

/// Setups for [`containment`], each with the overlap that `auto` promises for it.
pub const CONTAINED: [(&str, f64); 5] = [
    ("preset=classic", 1.0),
    ("preset=lively", 1.0),
    ("preset=marbles", 1.0),
    ("rpm=120", 5.0),
    ("balls=100 rpm=-60", 5.0),
];

/// 2,500 pairs meet head-on, each at its own speed and moment. The mean of parting over closing speed.
pub fn crowd_restitution(e: f64) -> Row {
    let speed = |pair: u32| 0.2 + f64::from(pair % 97) / 120.0;
    let pair = |k: u32| {
        let (x, y) = (f64::from(k % 25) * 0.048 - 0.6, f64::from(k / 25) * 0.012 - 0.6);
        let half = 0.005 + speed(k) * (0.001 + f64::from(k % 89) / 7000.0);
        [format!("x={} y={y} vx={}", x - half, speed(k)), format!("x={} y={y} vx={}", x + half, -speed(k))]
    };
    let rig = Rig { ball: 0.005, ..STANDARD };
    let mut session = rig.open(&format!("gravity=0 restitution={e}"), &(0..2500).flat_map(pair).collect::<Vec<_>>());
    let balls = session.frames(1).world().balls();
    let total: f64 = balls.chunks(2).zip(0..).map(|(pair, k)| (pair[1].vx - pair[0].vx) / (2.0 * speed(k))).sum();
    row(format!("Mean restitution in a crowd of 5,000, e = {e}"), "e", Near(e, 0.02), total / 2500.0)
}
