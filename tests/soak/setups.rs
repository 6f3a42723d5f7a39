//! Seeded random scenes that mix all that a scene can have. They are scene files, so a person could have made each one.

use crate::dice::Dice;
use crate::support::Driving;
use heptagon::physics::{Ball, DVec2, rotation};
use heptagon::session::Session;
use serde_json::{Map, Value, json};

/// Whether a setup keeps to ordinary values: up to 100 balls of like sizes and masses, in a drum of 1 to 10 m at up to
/// 30 rpm, under up to twice Earth's gravity and at the accuracy of `auto`. Any other draws from the whole of each range.
pub fn is_ordinary(seed: u32) -> bool {
    seed.is_multiple_of(2)
}

/// The choices that make one setup, and then what is done to it.
pub struct Setups {
    pub dice: Dice,
    is_ordinary: bool,
    /// The drum's radius, m, and the balls' mass in all, kg.
    radius: f64,
    mass: f64,
}

impl Setups {
    /// The scene of a `seed`, in a session. Scenes are drawn until one is accepted, since balls may not fit.
    pub fn open(seed: u32) -> (Self, Value, Session) {
        let mut setups = Self { dice: Dice::new(seed), is_ordinary: is_ordinary(seed), radius: 0.0, mass: 0.0 };
        let mut session = Session::default();
        loop {
            if let Some(scene) = setups.scene(&mut session).filter(|scene| session.load(scene).is_ok()) {
                return (setups, scene, session);
            }
        }
    }

    fn either<T>(&self, ordinary: T, extreme: T) -> T {
        if self.is_ordinary { ordinary } else { extreme }
    }

    /// From `least` to the first of two greatest values in an ordinary setup, and otherwise to the second.
    fn up_to(&mut self, least: f64, [ordinary, extreme]: [f64; 2]) -> f64 {
        let most = if self.is_ordinary || self.dice.one_in(2) { ordinary } else { extreme };
        self.dice.within(least, most)
    }

    /// A `value` one time in so many, and otherwise the `usual` one.
    fn seldom(&mut self, times: usize, value: impl FnOnce(&mut Self) -> f64, usual: impl Into<Value>) -> Value {
        if self.dice.one_in(times) { value(self).into() } else { usual.into() }
    }

    fn scene(&mut self, session: &mut Session) -> Option<Value> {
        let [least, most] = self.either([1.0, 10.0], [0.1, 100.0]);
        self.radius = self.dice.in_orders(least, most);
        let most_balls = if self.is_ordinary || !self.dice.one_in(6) { 100.0 } else { 2000.0 };
        let mut settings = self.drum();
        settings["balls"] = self.dice.in_orders(1.0, most_balls).round().into();
        let obstacles: Vec<Value> = (0..self.dice.one_of(&[0, 0, 1, 3, 6])).flat_map(|_| self.figure()).collect();
        let mut scene = json!({ "version": 1, "settings": settings, "obstacles": obstacles });
        // The packed start finds places that are free.
        session.load(&scene).ok()?;
        let mut balls = session.world().balls().into_owned();
        if balls.len() <= 100 && !self.dice.one_in(3) {
            let has_connectors = self.dice.one_in(2);
            scene["balls"] = balls.iter_mut().map(|ball| self.ball(ball, has_connectors)).collect();
            let count = if has_connectors { 1 + self.dice.below(balls.len().min(24)) } else { 0 };
            scene["connectors"] = (0..count).map(|_| self.connector(&balls)).collect();
        }
        self.mass = balls.iter().map(|ball| ball.mass).sum();
        let (live, attraction) = (self.live(), self.attraction(balls.len()));
        scene["settings"].as_object_mut()?.extend(live.into_iter().chain([("attraction".into(), attraction)]));
        Some(scene)
    }

    fn drum(&mut self) -> Value {
        let rarely = self.either(usize::MAX, 3);
        json!({
            "drumRadius": self.radius,
            "shape": self.dice.one_of(&["polygon", "polygon", "round"]),
            "sides": self.up_to(3.0, [8.0, 64.0]).round(),
            "lifters": self.seldom(3, |it| it.up_to(1.0, [12.0, 64.0]).round(), 0),
            "lifterHeight": self.up_to(0.01, [0.2, 0.5]),
            "ballRadius": self.seldom(rarely, |it| it.radius * it.dice.in_orders(0.001, 0.3), "auto"),
            "sizeSpread": self.seldom(2, |it| it.up_to(0.0, [0.3, 0.8]), 0),
            "inertia": self.dice.within(0.2, 1.0),
            "seed": self.dice.below(1000),
            "overlap": self.seldom(rarely, |it| it.dice.in_orders(0.1, 30.0), "auto"),
        })
    }

    /// The settings that can change in mid-run, but for the attraction and the overlap.
    pub fn live(&mut self) -> Map<String, Value> {
        let rarely = self.either(usize::MAX, 4);
        let live = json!({
            "rpm": self.up_to(0.0, [30.0, 240.0]) * self.dice.one_of(&[-1.0, 1.0]),
            "brake": self.seldom(6, |it| it.dice.within(0.0, 60.0), 0),
            "turnedOver": self.dice.one_in(8),
            "gravity": self.up_to(0.0, [20.0, 100.0]),
            "restitution": self.dice.within(0.0, 1.0),
            "wallRestitution": self.seldom(3, |it| it.dice.within(0.0, 1.0), "auto"),
            "friction": self.dice.within(0.0, 2.0),
            "wallFriction": self.seldom(4, |it| it.dice.within(0.0, 2.0), "auto"),
            "rollingFriction": self.seldom(3, |it| it.dice.within(0.0, 1.0), 0),
            "shearStiffness": self.seldom(4, |it| it.dice.within(0.1, 1.0), "auto"),
            "drag": self.seldom(3, |it| it.dice.within(0.0, 10.0), 0),
            "spinDrag": self.seldom(3, |it| it.dice.within(0.0, 10.0), 0),
            "collisionSteps": self.seldom(rarely, |it| it.dice.in_orders(5.0, 200.0).round(), "auto"),
        });
        serde_json::from_value(live).unwrap()
    }

    /// One that pulls about as hard as gravity does, or less, or in an extreme setup up to a hundred times that.
    pub fn attraction(&mut self, count: usize) -> Value {
        let pull = |it: &mut Self| (it.up_to(0.0, [3.0, 300.0]) * it.radius * it.radius / it.mass).min(1000.0);
        self.seldom(if count <= 100 { 5 } else { usize::MAX }, pull, 0)
    }

    /// Where a hand pulls a ball that is at a `place`. An ordinary pull is short, since a long one throws the ball.
    pub fn pull_from(&mut self, place: DVec2) -> DVec2 {
        if self.is_ordinary { place + self.point(0.2) } else { self.point(1.5) }
    }

    /// A point within `reach` drum radii of the centre.
    fn point(&mut self, reach: f64) -> DVec2 {
        self.dice.in_a_disc(reach * self.radius)
    }

    /// A peg, a bar, or a chain of short bars that bends at each joint. Some or all of its parts may be gates.
    fn figure(&mut self) -> Vec<Value> {
        let (mut from, radius) = (self.point(0.49), self.radius * self.dice.within(0.0, 0.04));
        let (parts, bend) = (self.dice.one_of(&[1, 1, 1, 8]), self.dice.one_of(&[0.0, 0.05, -0.5]));
        let mut stride =
            if parts == 1 && self.dice.one_in(3) { DVec2::ZERO } else { (self.point(0.49) - from) / f64::from(parts) };
        let (gate_every, until) = (self.dice.one_of(&[0, 0, 1, 2]), self.dice.within(0.0, 1.5));
        let bar = |part: u32| {
            let (start, until) = (from, (gate_every > 0 && part.is_multiple_of(gate_every)).then_some(until));
            (from, stride) = (from + stride, rotation(bend).rotate(stride));
            json!({ "x1": start.x, "y1": start.y, "x2": from.x, "y2": from.y, "radius": radius, "until": until })
        };
        (0..parts).map(bar).collect()
    }

    /// A ball of the packed start, with values of its own.
    fn ball(&mut self, ball: &mut Ball, may_stick: bool) -> Value {
        ball.mass *= if self.dice.one_in(4) { self.dice.in_orders(1.0, self.either(10.0, 100.0)) } else { 1.0 };
        let (speed, push) = (self.up_to(0.0, [3.0, 30.0]) * self.radius.sqrt(), self.up_to(0.0, [10.0, 300.0]));
        let (velocity, is_block) = (self.dice.in_a_disc(speed), self.dice.one_in(6));
        let applied = if self.dice.one_in(6) { self.dice.in_a_disc(push * ball.mass) } else { DVec2::ZERO };
        json!({
            "x": ball.x, "y": ball.y, "vx": velocity.x, "vy": velocity.y,
            "spin": if is_block { 0.0 } else { self.dice.between(-speed, speed) / ball.radius },
            "radius": ball.radius * self.dice.one_of(&[1.0, 1.0, 0.8]),
            "mass": ball.mass,
            "appliedX": applied.x, "appliedY": applied.y,
            "rolls": !is_block,
            "sticky": may_stick && self.dice.one_in(12),
        })
    }

    fn connector(&mut self, balls: &[Ball]) -> Value {
        let (from, other) = (self.dice.below(balls.len()), self.dice.below(balls.len()));
        let (start, mass, point) = (balls[from].position(), balls[from].mass, self.point(0.7));
        let place = |point: DVec2| json!({ "x": point.x, "y": point.y });
        let is_anchored = from == other || self.dice.one_in(4);
        let (end, to) = if is_anchored { (point, place(point)) } else { (balls[other].position(), json!(other + 1)) };
        let mut connector = match self.dice.below(4) {
            0 => json!({ "kind": "rod" }),
            1 => {
                let via: Vec<_> = (0..self.dice.one_of(&[0, 0, 1, 2])).map(|_| self.point(0.7)).collect();
                let path = [&[start], &via[..], &[end]].concat();
                let length: f64 = path.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
                let via: Vec<_> = via.into_iter().map(place).collect();
                json!({ "kind": "string", "via": via, "length": length * self.dice.one_of(&[1.0, 1.02, 1.3]) })
            }
            _ => json!({
                "kind": "spring",
                "length": start.distance(end) * self.dice.within(0.0, 1.3),
                "stiffness": mass * self.up_to(0.0, [100.0, 10_000.0]),
                "damping": mass * self.dice.one_of(&[0.0, 1.0]) * self.up_to(0.0, [3.0, 1000.0]),
            }),
        };
        (connector["from"], connector["to"]) = (json!(from + 1), to);
        connector
    }
}
