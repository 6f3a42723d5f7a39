//! A Galton board. A real bounce is no toss of a coin, so the binomial's width does not apply. But a sum
//! of many chance steps still tends to the normal curve, with a variance in proportion to their number.

use super::funnel::{add_pair, fill_funnel, half_opening, has_stalled, is_too_slow, seconds_to_pass, too_slow};
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Distribution, Guide, Reading, Report, reading};
use crate::layout::{Plan, Sizes};
use crate::msg;
use crate::physics::{FRAME_RATE, Obstacle, World};
use crate::settings::{Change::*, Key, Outline, Parameter, Settings, Slider};
use crate::validation::Range;
use glam::dvec2;
use std::f64::consts::{PI, TAU};

pub static PRESET: Preset = Preset {
    name: "galton",
    topic: Topic::Chance,
    look: Look { pictured_at: 9.0, pictured_with: &[Balls(300)], ..Look::PLAIN },
    values: &[TEXTBOOK, &[Shape(Outline::Round), DrumRadius(5.0), Balls(1200), SizeSpread(0.15), Restitution(0.45)]],
    parameters: &[&ROWS, &SPOUT],
    controls: &["pegRows", "restitution", "spout", "seed"],
    sliders: &[(Key::Restitution, Slider::Even(0.3, 0.6, 0.05))],
    cover: COVER,
    obstacles: |plan| Board::new(plan).obstacles(plan),
    layout: Layout::Own(|plan, balls| fill_funnel(plan, balls, SPOUT_HEIGHT * plan.shape.radius())),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, &[Key::SizeSpread, Key::Brake, Key::Gravity, Key::SpinDrag]],
    probe: Some(|world, settings| Box::new(Spread::new(world, settings))),
    sweep: Sweep { setting: "pegRows", values: &[6.0, 8.0, 10.0, 12.0, 14.0, 16.0], seconds: 25.0 },
    swept_reading: Some("variance"),
    ..Preset::PLAIN
};

static ROWS: Parameter =
    Parameter { name: "pegRows", default: 16.0, range: Range::whole(1.0, 30.0), slider: Slider::Even(10.0, 17.0, 1.0) };

static SPOUT: Parameter =
    Parameter { name: "spout", default: 2.6, range: Range::real(0.5, 8.0, ""), slider: Slider::Even(2.0, 3.0, 0.2) };

const COVER: Option<f64> = Some(0.053);

/// Heights in drum radii: of the spout, of the lowest place for a row of pegs, and of the bins' floor.
const SPOUT_HEIGHT: f64 = 0.52;
const LOWEST_ROW: f64 = -0.34;
const FLOOR: f64 = -0.8;

/// The height of a row, in pitches.
const ROW: f64 = 0.866;

/// The share of a heap's area that is balls.
const PACKING: f64 = 0.78;

/// The board is made to the size of the balls, so that they bounce alike whatever their number.
#[derive(Clone, Copy)]
struct Board {
    /// From one peg to the next, and the width of a bin, in drum radii.
    pitch: f64,
    rows: usize,
}

impl Board {
    fn new(plan: &Plan) -> Self {
        let pitch = 7.6 * plan.ball_radius() * (1.0 + plan.settings.setup.size_spread) / plan.shape.radius();
        let room = (SPOUT_HEIGHT - LOWEST_ROW) / (ROW * pitch);
        Self { pitch, rows: plan.settings.parameters.get(&ROWS).min(room) as usize }
    }

    /// The height of a row, counted from 1, in drum radii.
    fn height(&self, row: f64) -> f64 {
        SPOUT_HEIGHT - row * ROW * self.pitch
    }

    /// Where the `index`th peg from the middle of a `row` stands, in pitches. The bins' walls are one more row.
    fn across(row: usize, index: usize) -> f64 {
        index as f64 + if row.is_multiple_of(2) { 0.5 } else { 0.0 }
    }

    /// How many pegs a row has on each side.
    fn half_row(row: usize) -> usize {
        5 + row / 2
    }

    fn obstacles(&self, plan: &Plan) -> Vec<Obstacle> {
        let (mut obstacles, lip) = (Vec::new(), dvec2(half_opening(plan, &SPOUT) + 0.004, SPOUT_HEIGHT));
        add_pair(plan, &mut obstacles, lip, dvec2(lip.x + 0.48, 0.86), 0.004);
        for row in 1..=self.rows + 1 {
            for index in 0..Self::half_row(row) {
                let place = dvec2(Self::across(row, index) * self.pitch, self.height(row as f64));
                let (end, radius) = if row > self.rows { (dvec2(place.x, FLOOR), 0.04) } else { (place, 0.25) };
                if end.length().max(place.length()) + self.pitch / 2.0 < 1.0 {
                    add_pair(plan, &mut obstacles, place, end, radius * self.pitch);
                    // One in the middle is its own mirror image.
                    obstacles.truncate(obstacles.len() - usize::from(place.x == 0.0));
                }
            }
        }
        add_pair(plan, &mut obstacles, dvec2(0.0, FLOOR - 0.004), dvec2(0.595, FLOOR - 0.004), 0.004);
        obstacles
    }
}

/// How far down the board a ball has come.
#[derive(Clone, Copy)]
enum Stage {
    UpperHalf,
    LowerHalf,
    InABin,
}

/// The balls that have passed one height.
#[derive(Clone, Copy, Default)]
struct Crossings {
    count: f64,
    /// Their sum of x² there, in pitches².
    squares: f64,
}

impl Crossings {
    fn add(&mut self, x: f64) {
        (self.count, self.squares) = (self.count + 1.0, self.squares + x * x);
    }

    /// The mean of x², in pitches².
    fn variance(self) -> f64 {
        self.squares / self.count
    }
}

#[derive(Clone)]
struct Spread {
    board: Board,
    has_all_rows: bool,
    clearance: f64,
    /// How much a ball adds to the height of a bin's heap, in drum radii.
    height_per_ball: f64,
    stages: Vec<Stage>,
    half_way: Crossings,
    at_the_bins: Crossings,
    /// How many fell into each bin.
    bins: Vec<f64>,
    /// When the last one did, s.
    since: f64,
}

impl Spread {
    fn new(world: &World, settings: &Settings) -> Self {
        let board = Board::new(&Plan::new(settings, Sizes::Uniform, COVER));
        let radius = world.shape().radius();
        let squares: f64 = world.balls().iter().map(|ball| ball.radius * ball.radius).sum();
        let ball_area = PI * squares / (world.count() as f64 * radius * radius);
        let bins = vec![0.0; 2 * Board::half_row(board.rows + 1) + board.rows % 2];
        Self {
            board,
            has_all_rows: board.rows as f64 == settings.parameters.get(&ROWS),
            clearance: settings.parameters.get(&SPOUT),
            height_per_ball: ball_area / (PACKING * board.pitch),
            stages: vec![Stage::UpperHalf; world.count()],
            half_way: Crossings::default(),
            at_the_bins: Crossings::default(),
            bins,
            since: 0.0,
        }
    }

    /// The bins reach this many pitches to each side.
    fn half_width(&self) -> f64 {
        self.bins.len() as f64 / 2.0
    }

    /// The share of the balls that are within `reach` pitches of the middle, each being spread over its bin.
    fn share_within(&self, reach: f64) -> f64 {
        let part = |left: f64| ((left + 1.0).min(reach) - left.max(-reach)).max(0.0);
        let parts = self.bins.iter().enumerate().map(|(index, count)| count * part(index as f64 - self.half_width()));
        parts.sum::<f64>() / self.at_the_bins.count
    }

    /// The balls in a bin at `x` pitches from the middle, by the normal curve of the same variance.
    fn normal(&self, x: f64) -> f64 {
        self.at_the_bins.count / (TAU * self.at_the_bins.variance()).sqrt()
            * libm::exp(-x * x / (2.0 * self.at_the_bins.variance()))
    }

    /// Whether nearly all have arrived. The first to do so are not a fair sample.
    fn is_done(&self) -> bool {
        self.at_the_bins.count >= 0.97 * self.stages.len() as f64
    }

    fn readings(&self) -> Vec<Reading> {
        let (rows, variance) = (self.board.rows, self.at_the_bins.variance());
        // A scatter is that of one ball's part in the figure, if the steps are normal and independent.
        let result = |reading: Reading, value: f64, scatter: f64| Reading {
            measured: self.is_done().then_some(value),
            uncertainty: self.is_done().then(|| scatter / self.at_the_bins.count.sqrt()),
            ..reading
        };
        let within =
            reading!("withinOneSigma", "%").theory(msg!("reading-withinOneSigma.formula"), 68.27, Claim::Near(6.0));
        let rows_ratio = rows as f64 / (rows / 2).max(1) as f64;
        let growth = reading!("varianceRatio", "").theory(
            msg!("reading-varianceRatio.formula"),
            rows_ratio,
            Claim::Within(0.25),
        );
        vec![
            result(within, 100.0 * self.share_within(variance.sqrt()), 32.0),
            result(growth, variance / self.half_way.variance(), 2.83),
            result(reading!("variance", "bins²"), variance, 1.41 * variance),
        ]
    }

    /// `report`, with the reason why the theory does not hold, if it does not.
    fn qualified(&self, report: Report, world: &World) -> Report {
        let (Board { pitch, rows }, count, conditions) = (self.board, world.count() as f64, world.conditions());
        let (restitution, wall_restitution) = (conditions.contact.restitution, conditions.contact.wall_restitution);
        // A ball takes a few times as long as a free fall to get through the pegs.
        let is_jammed = !self.is_done() && has_stalled(world, (self.since + 3.0 * world.time()) / 4.0);
        let bin_depth = self.board.height(rows as f64 + 1.0) - FLOOR;
        let to_go = seconds_to_pass(world, count - self.at_the_bins.count, self.clearance);
        report
            .due_in(to_go, !self.is_done() && !is_jammed)
            .unless(is_jammed, msg!("caveat-galton-jammed", friction = Key::Friction, spout = &SPOUT))
            .unless(count < 800.0, msg!("caveat-galton-few-balls", balls = Key::Balls))
            .unless(!self.has_all_rows, msg!("caveat-galton-no-room", pegRows = &ROWS, balls = Key::Balls))
            .unless(rows < 10, msg!("caveat-galton-few-rows", pegRows = &ROWS))
            .unless(
                restitution.max(wall_restitution) > 0.6,
                msg!("caveat-galton-lively", restitution = Key::Restitution),
            )
            .unless(restitution.min(wall_restitution) < 0.3, msg!("caveat-galton-dull", restitution = Key::Restitution))
            .unless(self.clearance > 3.0, msg!("caveat-galton-thick-stream", spout = &SPOUT))
            .unless(
                self.normal(0.0) * self.height_per_ball > bin_depth,
                msg!("caveat-galton-overflow", balls = Key::Balls),
            )
            .unless(
                conditions.gravity > 0.2 * pitch * world.shape().radius() * FRAME_RATE * FRAME_RATE,
                msg!("caveat-galton-too-fast", gravity = Key::Gravity, drumRadius = Key::DrumRadius),
            )
            .unless(is_too_slow(world, 0.8 * count, self.clearance), too_slow())
    }
}

impl Probe for Spread {
    fn observe(&mut self, world: &World) {
        let (Board { pitch, rows }, radius, half_width) = (self.board, world.shape().radius(), self.half_width());
        let [middle, bottom] = [rows / 2, rows].map(|row| radius * self.board.height(row as f64 + 0.5));
        for (ball, stage) in world.balls().iter().zip(&mut self.stages) {
            let x = ball.x / (radius * pitch);
            match stage {
                Stage::UpperHalf if ball.y < middle => {
                    *stage = Stage::LowerHalf;
                    self.half_way.add(x);
                }
                Stage::LowerHalf if ball.y < bottom => {
                    *stage = Stage::InABin;
                    self.at_the_bins.add(x);
                    let bin = ((x + half_width) as usize).min(self.bins.len() - 1);
                    (self.bins[bin], self.since) = (self.bins[bin] + 1.0, world.time());
                }
                _ => {}
            }
        }
    }

    fn report(&self, world: &World) -> Report {
        let (mut curve, mut outline, half_width) = (Vec::new(), Vec::new(), self.half_width());
        for point in (0..=60).filter(|_| self.at_the_bins.count >= 20.0) {
            let x = half_width * (f64::from(point) / 30.0 - 1.0);
            curve.push(self.normal(x));
            let top_of_heap = dvec2(x * self.board.pitch, FLOOR + self.normal(x) * self.height_per_ball);
            if top_of_heap.length() < 1.0 {
                outline.push(world.shape().radius() * top_of_heap);
            }
        }
        let guides = if outline.len() > 1 { vec![Guide::theory(None, &outline)] } else { Vec::new() };
        let distribution = Distribution {
            across: msg!("histogram-galton.across"),
            up: msg!("histogram-galton.up"),
            range: [-half_width, half_width],
            bins: self.bins.clone(),
            curve,
            curve_label: Some(msg!("histogram-galton.curve")),
        };
        self.qualified(
            Report { readings: self.readings(), guides, distribution: Some(distribution), ..Report::default() },
            world,
        )
    }

    fn is_over(&self, world: &World) -> bool {
        self.is_done() && has_stalled(world, self.since)
    }
}
