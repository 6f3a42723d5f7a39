//! Shared by the native tests and the examples. Everything goes through `Session`, as the page does.
#![allow(dead_code)] // each test file uses a part

pub mod cases;
pub mod graphs;
pub mod pupils;
pub mod random_runs;
pub mod trials;

use heptagon::catalogue::Naming;
use heptagon::physics::{Ball, Energy, Hand, World};
use heptagon::run::Run;
use heptagon::scene::{Changes, file};
use heptagon::session::{Command, Refusal, Session};
use heptagon::settings::View;
use serde_json::{Value, json};
use std::f64::consts::PI;

/// An object from `name=value` words. The values stay text, as in a URL.
pub fn fields(words: &str) -> Value {
    words.split_whitespace().map(|word| word.split_once('=').unwrap()).collect()
}

pub fn scene(settings: &str, balls: &[String]) -> Value {
    let balls: Option<Value> = (!balls.is_empty()).then(|| balls.iter().map(|ball| fields(ball)).collect());
    json!({ "version": 1, "settings": fields(settings), "balls": balls })
}

pub fn with_balls(settings: &str, balls: &[String]) -> Session {
    let mut session = Session::default();
    session.load(&scene(settings, balls)).unwrap();
    session
}

pub fn open(settings: &str) -> Session {
    with_balls(settings, &[])
}

/// As [`open`], with the view's settings too.
pub fn showing(settings: &str) -> Session {
    let mut session = Session::default();
    session.set(settings);
    session
}

/// A result with its refusal as a program is told of it.
pub fn worded<T>(outcome: Result<T, impl Into<Refusal>>) -> Result<T, String> {
    outcome.map_err(|cause| cause.into().to_string())
}

/// Shorthand for what a test does with a session.
pub trait Driving {
    fn run(&self) -> &Run;
    fn view(&self) -> &View;
    /// Plays as the screen does, until the run pauses or the time is `most` seconds.
    fn play(&mut self, most: f64) -> &mut Self;
    fn send(&mut self, command: impl Into<Command>) -> Result<(), String>;

    fn must(&mut self, command: impl Into<Command>) -> &mut Self {
        self.send(command).unwrap();
        self
    }
    fn configure(&mut self, changes: &Value) -> Result<(), String> {
        self.send(Command::Configure(worded(Changes::read(changes))?))
    }
    fn load(&mut self, scene: &Value) -> Result<(), String> {
        self.send(worded(file::read(scene))?)
    }
    fn set(&mut self, changes: &str) -> &mut Self {
        self.configure(&fields(changes)).unwrap();
        self
    }
    /// As one of an experiment's own controls does it.
    fn adjust(&mut self, changes: &str) -> &mut Self {
        self.must(Command::Adjust(Changes::read(&fields(changes)).unwrap()))
    }
    fn hold(&mut self, hand: Option<Hand>) {
        self.must(hand.map_or(Command::LetGo, Command::Pull));
    }
    fn frames(&mut self, frames: u64) -> &mut Self {
        self.must(Command::Advance(frames))
    }
    fn seconds(&mut self, seconds: f64) -> &mut Self {
        self.frames((seconds * 60.0).round() as u64)
    }
    fn go_to(&mut self, frame: u64) -> &mut Self {
        self.must(Command::Seek(frame))
    }
    fn world(&self) -> &World {
        self.run().world()
    }
    fn ball(&self, index: usize) -> Ball {
        self.world().balls()[index]
    }
    fn hash(&self) -> u64 {
        self.world().hash()
    }
}

impl Driving for Session {
    fn run(&self) -> &Run {
        Session::run(self)
    }
    fn play(&mut self, most: f64) -> &mut Self {
        while !self.play_until(most, 50_000) {}
        self
    }
    fn view(&self) -> &View {
        self.snapshot().view
    }
    fn send(&mut self, command: impl Into<Command>) -> Result<(), String> {
        worded(self.complete(command.into()))
    }
}

/// The deepest overlap, in radii of the smaller ball, from the geometry alone. Infinite for a NaN.
pub fn worst_overlap(world: &World) -> f64 {
    let (mut balls, shape) = (world.balls().into_owned(), world.shape());
    if !balls.iter().all(|ball| (ball.x + ball.y + ball.vx + ball.vy + ball.angle + ball.spin).is_finite()) {
        return f64::INFINITY;
    }
    balls.sort_by(|a, b| (a.x - a.radius).total_cmp(&(b.x - b.radius)));
    let sides = shape.normals().len() as f64;
    let normal = |side: usize| (world.drum_angle() - PI / 2.0 + 2.0 * PI * side as f64 / sides).sin_cos();
    let normals: Vec<_> = (0..shape.normals().len()).map(normal).collect();
    let mut worst: f64 = 0.0;
    for (index, a) in balls.iter().enumerate() {
        for (sin, cos) in &normals {
            worst = worst.max((a.x * cos + a.y * sin + a.radius - shape.radius() * (PI / sides).cos()) / a.radius);
        }
        for b in balls[index + 1..].iter().take_while(|b| b.x - b.radius < a.x + a.radius) {
            worst = worst.max((a.radius + b.radius - (a.x - b.x).hypot(a.y - b.y)) / a.radius.min(b.radius));
        }
    }
    worst
}

/// Watches a run frame by frame.
#[derive(Clone)]
pub struct Audit {
    start: Energy,
    peak_kinetic: f64,
    pub worst_overlap: f64,
}

impl Audit {
    pub fn new(session: &Session) -> Self {
        let start = session.world().energy();
        Self { start, peak_kinetic: start.kinetic + start.rotational, worst_overlap: 0.0 }
    }

    /// The same watch, with the ledger counted from the present.
    pub fn anew(&self, session: &Session) -> Self {
        Self { start: session.world().energy(), ..self.clone() }
    }

    /// Takes note of the `energy` at an instant.
    pub fn note(&mut self, energy: &Energy) {
        self.peak_kinetic = self.peak_kinetic.max(energy.kinetic + energy.rotational);
    }

    /// Runs for `frames` frames, or until the run halts at the speed limit.
    pub fn watch(&mut self, session: &mut Session, frames: u64) -> &mut Self {
        for _ in 0..frames {
            if session.run().halt().is_none() {
                self.note(&session.frames(1).world().energy());
                self.worst_overlap =
                    self.worst_overlap.max(worst_overlap(session.world())).max(session.world().last_frame().overlap);
            }
        }
        self
    }

    /// How far the ledger is from closing, as a fraction of what is allowed: 0.5 % of `lost` plus
    /// 0.1 % of the peak kinetic energy.
    pub fn imbalance(&self, session: &Session) -> f64 {
        let now = session.world().energy();
        let (work, lost) = (now.work - self.start.work, now.lost - self.start.lost);
        let gap = now.total() - self.start.total() - (work - lost);
        // Balls that hardly move have an allowance of next to nothing, less than a sum's rounding.
        let rounding = 1e-12 * (now.potential.abs() + now.work.abs()) + 1e-30;
        gap.abs() / (0.005 * lost.abs() + 0.001 * self.peak_kinetic + rounding)
    }
}

pub fn open_link(link: &str) -> heptagon::scene::link::Opened {
    heptagon::scene::link::open(link, Default::default())
}

/// What was wrong with a link, in words.
pub fn problems(opened: &heptagon::scene::link::Opened) -> Vec<String> {
    opened.problems.iter().map(|problem| problem.message().words(Naming::PublicNames)).collect()
}

/// Checks that something was refused, in words that include each of `phrases`.
#[track_caller]
pub fn assert_mentions<T>(outcome: Result<T, String>, phrases: &[&str]) {
    let Err(refusal) = outcome else { panic!("it should have been refused, with {phrases:?}") };
    assert!(phrases.iter().all(|phrase| refusal.contains(phrase)), "{refusal:?} lacks one of {phrases:?}");
}
