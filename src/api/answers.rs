//! What the public functions give back. `www/heptagon.d.ts` has the same shapes for TypeScript.

use crate::analysis::Fit;
use crate::catalogue::Naming;
use crate::experiments::Report;
use crate::export::{BadExport, WordedReading};
use crate::physics::{Ball, Collision, Connector, Energy, MOST_BALLS_LOGGED, Movement, Partner};
use crate::quantities::OF_SCENE;
use crate::run::{Halt, collisions};
use crate::scene::file::Extras;
use crate::scene::{Setting, kind_name};
use crate::session::Snapshot;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// What a call gives.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// It only did something.
    Nothing,
    /// Its text has gone to the caller's [`TextSink`](super::TextSink).
    Streamed,
    /// The state. It keeps its type, since a map for each of 50,000 balls would make it slow.
    State(State),
    /// Anything else.
    Json(Value),
}

/// A number that is null unless it is finite, and is never -0.
#[derive(Clone, Copy, Debug)]
struct Number(f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.is_finite().then_some(self.0 + 0.0).serialize(serializer)
    }
}

/// What `state()` gives.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    paused: bool,
    halted: Option<String>,
    frame: u64,
    steps: u64,
    time: f64,
    drum_angle: f64,
    hash: String,
    energy: Ledger,
    balls: Vec<BallState>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    connectors: Vec<ConnectorState>,
}

#[derive(Clone, Debug, Serialize)]
struct Ledger {
    kinetic: Number,
    rotational: Number,
    potential: Number,
    elastic: Number,
    work: Number,
    lost: Number,
}

#[derive(Clone, Debug, Serialize)]
struct BallState {
    number: u32,
    x: Number,
    y: Number,
    vx: Number,
    vy: Number,
    angle: Number,
    spin: Number,
    radius: f64,
    mass: f64,
    #[serde(flatten)]
    extras: Option<Extras>,
}

#[derive(Clone, Debug, Serialize)]
struct ConnectorState {
    number: usize,
    kind: &'static str,
    length: Number,
    tension: Number,
}

pub fn state(snapshot: &Snapshot) -> Answer {
    let ball = |(number, ball @ &Ball { x, y, vx, vy, angle, spin, radius, mass, .. }): (u32, &Ball)| {
        let [x, y, vx, vy, angle, spin] = [x, y, vx, vy, angle, spin].map(Number);
        BallState { number, x, y, vx, vy, angle, spin, radius, mass, extras: Extras::of(ball) }
    };
    let connector = |(index, connector): (usize, &Connector)| ConnectorState {
        number: index + 1,
        kind: kind_name(connector.kind),
        length: Number(snapshot.world().span(index, snapshot.balls()).length),
        tension: Number(snapshot.world().tension(index, snapshot.balls())),
    };
    let (world, Energy { kinetic, rotational, potential, elastic, work, lost }) =
        (snapshot.world(), snapshot.instant().energy);
    let [kinetic, rotational, potential, elastic, work, lost] =
        [kinetic, rotational, potential, elastic, work, lost].map(Number);
    Answer::State(State {
        paused: snapshot.view.paused,
        halted: halted(snapshot.halt()),
        frame: world.frame(),
        steps: world.steps(),
        time: world.time(),
        drum_angle: world.drum_angle(),
        hash: format!("{:016x}", world.hash()),
        energy: Ledger { kinetic, rotational, potential, elastic, work, lost },
        balls: (1..).zip(snapshot.balls()).map(ball).collect(),
        connectors: world.connectors().iter().enumerate().map(connector).collect(),
    })
}

fn halted(halt: Option<Halt>) -> Option<String> {
    halt.map(|halt| halt.message().english(Naming::PublicNames))
}

pub fn settings(snapshot: &Snapshot) -> Answer {
    Answer::Json(Setting::all().into_iter().filter_map(|it| Some((it.name(), snapshot.value(it)?))).collect())
}

fn caveat(report: &Report) -> Option<String> {
    report.caveat.as_ref().map(|caveat| caveat.message().english(Naming::Labels))
}

pub fn experiment(snapshot: &Snapshot) -> Answer {
    let (about, report) = (snapshot.origin().preset.about().english(Naming::Labels), snapshot.report());
    let softness = report.softness.map(|softness| softness.message().english(Naming::Labels));
    Answer::Json(
        json!({ "about": about, "readings": WordedReading::all_of(report), "caveat": caveat(report), "softness": softness }),
    )
}

pub fn measure(snapshot: &Snapshot) -> Answer {
    Answer::Json(OF_SCENE.iter().map(|it| (it.name, json!(Number((it.of)(snapshot.instant()))))).collect())
}

#[derive(Serialize)]
struct CollisionAnswer {
    time: Number,
    /// Their numbers, in the order of `before` and `after`.
    balls: Vec<usize>,
    with: &'static str,
    impulse: Number,
    lost: Number,
    before: Vec<MovementAnswer>,
    after: Vec<MovementAnswer>,
}

#[derive(Serialize)]
struct MovementAnswer {
    vx: Number,
    vy: Number,
    spin: Number,
}

pub fn collisions(snapshot: &Snapshot) -> Result<Answer, BadExport> {
    let world = snapshot.world();
    if world.count() > MOST_BALLS_LOGGED {
        return Err(BadExport::NoCollisionLog(world.count()));
    }
    let answer = |collision: &Collision| {
        let balls: Vec<_> =
            (0..2).map_while(|side| collisions::ball_on(collision, side)).map(|index| index + 1).collect();
        let movement = |&Movement { velocity, spin }: &Movement| MovementAnswer {
            vx: Number(velocity.x),
            vy: Number(velocity.y),
            spin: Number(spin),
        };
        CollisionAnswer {
            time: Number(collision.time),
            with: match collision.other {
                Partner::Ball(_) => "ball",
                Partner::Wall(_) => "wall",
                Partner::Obstacle(_) => "obstacle",
            },
            impulse: Number(collision.impulse),
            lost: Number(collisions::energy_lost(snapshot.instant(), collision)),
            before: collision.before[..balls.len()].iter().map(movement).collect(),
            after: collision.after[..balls.len()].iter().map(movement).collect(),
            balls,
        }
    };
    let after = |place| collisions::neighbour(world, None, place, true);
    let in_order = std::iter::successors(after(collisions::BEGINNING), |last| after(collisions::place_of(last)));
    Ok(Answer::Json(in_order.map(|collision| json!(answer(collision))).collect()))
}

pub fn fit(Fit { coefficients, errors, r_squared, .. }: &Fit) -> Answer {
    Answer::Json(json!({ "coefficients": coefficients, "errors": errors, "r2": r_squared }))
}
