//! A column of grains settles between two gates, and is let go. No formula gives how far it runs out: published ones
//! are fits, which depend on the grains and on the floor.

use crate::experiments::bounds::Bounds;
use crate::experiments::heap::Flanks;
use crate::experiments::look::{Look, Paint, Plot, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Guide, Report, reading};
use crate::layout::{Plan, Random};
use crate::msg;
use crate::notation::round_down;
use crate::physics::{Ball, Obstacle, World};
use crate::quantities::centre_of_mass;
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use glam::dvec2;
use std::f64::consts::PI;

pub static PRESET: Preset = Preset {
    name: "collapse",
    topic: Topic::Grains,
    look: Look {
        paint: Paint::Start,
        graph: |_| "kinetic,potential".into(),
        plot: Plot::Trials,
        pictured_at: 1.9,
        pictured_with: &[Balls(250)],
        ..Look::PLAIN
    },
    values: &[
        TEXTBOOK,
        &[Sides(3), DrumRadius(5.0), Balls(600), SizeSpread(0.2)],
        &[Restitution(0.5), Friction(0.8), RollingFriction(0.2)],
    ],
    parameters: &[&ASPECT],
    controls: &["aspect", "rollingFriction", "friction"],
    sliders: &[(Key::Friction, Slider::Even(0.5, 1.5, 0.1)), (Key::RollingFriction, Slider::Even(0.1, 0.5, 0.05))],
    cover: Some(0.025),
    obstacles: gates,
    layout: Layout::Own(fill_column),
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::Brake, Key::Gravity, Key::Drag, Key::SpinDrag, Key::RollingFriction],
    ],
    probe: Some(|world, _| Box::new(Deposit::new(world))),
    sweep: Sweep { setting: "aspect", values: &[0.5, 1.0, 1.5, 2.0, 3.0, 4.0], seconds: 6.0 },
    ..Preset::PLAIN
};

/// The column's height over its half-width, were it packed to [`PACKING`].
static ASPECT: Parameter =
    Parameter { name: "aspect", default: 2.0, range: Range::real(0.2, 8.0, ""), slider: Slider::Even(0.5, 4.0, 0.25) };

/// The share of a settled column that its rough discs cover.
const PACKING: f64 = 0.8;

/// The gates' radius, in drum radii.
const GATE_RADIUS: f64 = 0.003;

/// The gates go after this many times as long as a fall from the top of the loose column.
const SETTLING_FALLS: f64 = 2.5;

/// Grains are as good as still with a mean kinetic energy that would lift each by this share of its radius.
const STILL: f64 = 1e-4;

/// They are settled enough to be let go at this share.
const SETTLED: f64 = 0.1;

/// Fewer grains than this make no heap to speak of.
const FEWEST_GRAINS: usize = 100;

/// The loose column that the balls start in. Its rows stand on the floor, and every other one is staggered.
struct Column {
    half_width: f64,
    /// The balls in a row, the distance between rows, m, and the height of the whole, m.
    in_a_row: usize,
    pitch: f64,
    height: f64,
}

impl Column {
    fn of(plan: &Plan, balls: &[Ball]) -> Self {
        let area = balls.iter().map(|ball| PI * ball.radius * ball.radius).sum::<f64>() / PACKING;
        let half_width = (area / 2.0 / plan.settings.parameters.get(&ASPECT)).sqrt();
        let pitch = 2.06 * balls.iter().map(|ball| ball.radius).fold(0.0, f64::max);
        let in_a_row = ((2.0 * half_width / pitch - 0.5) as usize).max(1);
        Self { half_width, in_a_row, pitch, height: pitch * (1.2 + 0.87 * balls.len().div_ceil(in_a_row) as f64) }
    }
}

/// With no gravity they never go.
fn gates(plan: &Plan) -> Vec<Obstacle> {
    let (Column { half_width, height, .. }, shape) = (Column::of(plan, &plan.unplaced()), &plan.shape);
    let (gravity, radius, floor) = (plan.settings.live.gravity, GATE_RADIUS * shape.radius(), -shape.apothem());
    let until = Some(SETTLING_FALLS * (2.0 * height / gravity).sqrt()).filter(|&time| time < 1e6).map(round_down);
    let gate = |x: f64| Obstacle { until, ..Obstacle::bar(dvec2(x, floor), dvec2(x, floor + height), radius) };
    let gates = [-half_width - radius, half_width + radius].map(gate);
    if gates.iter().all(|gate| gate.check(0, shape).is_ok()) { gates.into() } else { Vec::new() }
}

fn fill_column(plan: &Plan, balls: &mut [Ball]) -> bool {
    let Column { half_width, in_a_row, pitch, .. } = Column::of(plan, balls);
    let (stride, mut random) = (2.0 * half_width / (in_a_row as f64 + 0.5), Random::new(plan.settings.setup.seed, 1));
    for (index, ball) in balls.iter_mut().enumerate() {
        let (row, place) = (index / in_a_row, index % in_a_row);
        let x = stride * (place as f64 + 0.5 + 0.5 * (row % 2) as f64) - half_width;
        let y = pitch * (1.0 + 0.87 * row as f64) - plan.shape.apothem();
        // A small ball has the more room to stray, which keeps the rows from settling as rows.
        let room = (0.97 * pitch / 2.0 - ball.radius).max(0.0) + 0.003 * pitch;
        plan.put(ball, dvec2(x, y) + 0.7 * room * dvec2(random.signed(), random.signed()));
    }
    plan.boundary.obstacles().iter().any(|it| it.until.is_some()) || plan.settings.live.gravity == 0.0
}

#[derive(Clone)]
struct Deposit {
    /// The column's half-width and the gates' height, m, and when those go, s.
    half_width: f64,
    gate_height: f64,
    until: f64,
    /// The column's mean height as they went, m, and whether it had settled.
    height: Option<f64>,
    had_settled: bool,
    /// How far the heap reaches to each side, m, and its sides, once it has come to rest.
    at_rest: Option<([f64; 2], Option<Flanks>)>,
}

impl Deposit {
    fn new(world: &World) -> Self {
        let gate = world.obstacles().first().copied().unwrap_or_default();
        Self {
            half_width: gate.from.x.abs() - gate.radius,
            gate_height: gate.to.y - gate.from.y,
            until: gate.until.unwrap_or(f64::INFINITY),
            height: None,
            had_settled: false,
            at_rest: None,
        }
    }

    /// About how long the collapse takes, s.
    fn duration(&self, world: &World) -> f64 {
        4.5 * (self.gate_height / world.conditions().gravity).sqrt()
    }
}

/// How high the kinetic energy of some `balls` would lift them, in their radii.
fn liveliness<'a>(balls: impl Iterator<Item = &'a Ball>, gravity: f64) -> f64 {
    let add = |(kinetic, lift), ball: &Ball| {
        (kinetic + ball.mass * ball.velocity().length_squared() / 2.0, lift + ball.mass * gravity * ball.radius)
    };
    let (kinetic, lift) = balls.fold((0.0, f64::MIN_POSITIVE), add);
    kinetic / lift
}

/// How far the heap reaches on the side of this `sign`, m. It ends at the first gap that a grain would fit, so grains that
/// have rolled away on their own are no part of it.
fn reach(balls: &[Ball], sign: f64) -> f64 {
    let mut outwards: Vec<_> = balls.iter().map(|ball| (sign * ball.x, ball.radius)).collect();
    outwards.sort_by(|a, b| a.0.total_cmp(&b.0));
    let extend =
        |edge: f64, &(x, radius): &(f64, f64)| if x - edge < 3.0 * radius { edge.max(x + radius) } else { edge };
    outwards.iter().fold(0.0, extend)
}

impl Probe for Deposit {
    fn observe(&mut self, world: &World) {
        let (balls, gravity, floor) = (world.balls(), world.conditions().gravity, -world.shape().apothem());
        if world.time() < self.until {
            // An even column is twice as high as its centre of mass.
            self.height = Some(2.0 * (centre_of_mass(&balls).y - floor));
            self.had_settled = liveliness(balls.iter(), gravity) < SETTLED;
        } else if self.at_rest.is_none() && world.time() > self.until + self.duration(world) / 4.0 {
            let [left, right] = [-1.0, 1.0].map(|sign| reach(&balls, sign));
            let in_the_heap = |ball: &Ball| (-left..right).contains(&ball.x);
            if liveliness(balls.iter().filter(|ball| in_the_heap(ball)), gravity) < STILL {
                self.at_rest = Some(([left, right], Flanks::of(world, in_the_heap)));
            }
        }
    }

    fn report(&self, world: &World) -> Report {
        let (reaches, flanks) = self.at_rest.unzip();
        let (flanks, height) = (flanks.flatten(), self.height.filter(|_| world.time() >= self.until));
        let run_out = reaches.map(|[left, right]| (left + right) / 2.0 / self.half_width - 1.0);
        let mut report = Report::from(vec![
            reading!("runOut", "").measured(run_out),
            reading!("columnHeight", "").measured(height.map(|height| height / self.half_width)),
            Flanks::reading(flanks),
        ]);
        let (floor, side) = (-world.shape().apothem(), self.half_width);
        let outline = |top: f64| [dvec2(-side, floor), dvec2(-side, top), dvec2(side, top), dvec2(side, floor)];
        report.guides.extend(height.map(|height| Guide::mark(None, &outline(floor + height))));
        report.guides.extend(flanks.into_iter().flat_map(Flanks::guides));
        let (due, gravity) = (self.until + self.duration(world), world.conditions().gravity);
        let is_confined = reaches.is_some_and(|[left, right]| left.max(right) > 0.95 * world.shape().half_side());
        let is_restless = self.at_rest.is_none() && world.time() > due + 2.0 * self.duration(world);
        report
            .due_in(due - world.time(), self.at_rest.is_none())
            .unless(gravity == 0.0, msg!("caveat-sand-no-gravity", gravity = Key::Gravity))
            .unless(
                world.count() < FEWEST_GRAINS || reaches.is_some() && flanks.is_none(),
                msg!("caveat-sand-few-grains", balls = Key::Balls),
            )
            .unless(
                world.time() >= self.until && !self.had_settled,
                msg!("caveat-collapse-unsettled", restitution = Key::Restitution, drag = Key::Drag),
            )
            .unless(
                is_confined,
                msg!("caveat-collapse-confined", rollingFriction = Key::RollingFriction, aspect = &ASPECT),
            )
            .unless(is_restless, msg!("caveat-collapse-restless", rollingFriction = Key::RollingFriction))
    }

    fn is_over(&self, _: &World) -> bool {
        self.at_rest.is_some()
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        let (floor, reach) = (-world.shape().apothem(), self.half_width + 1.3 * self.gate_height);
        Some(Bounds::around([dvec2(-reach, floor), dvec2(reach, floor + self.gate_height)]))
    }

    /// A few strays roll far beyond the heap.
    fn keeps_every_ball_in_view(&self) -> bool {
        false
    }
}
