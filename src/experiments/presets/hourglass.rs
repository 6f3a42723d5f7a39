//! Sand runs out of an hourglass at a steady rate, which goes as √g (D − k d)^(3/2) for a neck D and
//! grains of diameter d (Beverloo, Leniger and van de Velde, Chem. Eng. Sci. 15, 260, 1961).

use super::funnel::{add_pair, fill_funnel, half_opening, has_stalled, is_too_slow, seconds_to_pass, too_slow};
use crate::experiments::heap::Flanks;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Distribution, Reading, Report, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, Obstacle, World, rotation};
use crate::settings::{Change::*, Key, Outline, Parameter, Settings, Slider, Switch};
use crate::validation::Range;
use glam::dvec2;
use std::f64::consts::FRAC_PI_4;

pub static PRESET: Preset = Preset {
    name: "hourglass",
    topic: Topic::Grains,
    look: Look { forces: true, pictured_at: 2.2, pictured_with: &[Balls(500), Forces(Switch::Off)], ..Look::PLAIN },
    values: &[
        TEXTBOOK,
        &[Shape(Outline::Round), DrumRadius(5.0), Balls(2500), SizeSpread(0.15), Restitution(0.5), Friction(0.9)],
    ],
    parameters: &[&NECK],
    controls: &["neck", "turnedOver", "friction", "rollingFriction"],
    sliders: &[(Key::Friction, Slider::Even(0.6, 2.0, 0.1)), (Key::RollingFriction, Slider::Even(0.0, 0.3, 0.05))],
    cover: Some(0.18),
    obstacles: glass,
    layout: Layout::Own(|plan, balls| fill_funnel(plan, balls, 0.0)),
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::Brake, Key::Gravity, Key::SpinDrag, Key::TurnedOver, Key::RollingFriction],
    ],
    probe: Some(|world, settings| Box::new(Discharge::new(world, settings))),
    sweep: Sweep { setting: "neck", values: &[5.0, 6.0, 7.0, 8.0, 9.5, 11.0], seconds: 8.0 },
    swept_reading: Some("flow"),
    ..Preset::PLAIN
};

/// This is Beverloo's D − k d with k = 1, so the flow goes as its 3/2 power.
static NECK: Parameter = Parameter {
    name: "neck",
    default: 7.0,
    range: Range::real(0.5, 20.0, "balls"),
    slider: Slider::Even(5.0, 11.0, 0.5),
};

/// Two bulbs. Each is a straight cone near the neck, which has no length of its own to spoil the law.
fn glass(plan: &Plan) -> Vec<Obstacle> {
    const RADIUS: f64 = 0.008;
    let mut obstacles = Vec::new();
    for up in [dvec2(1.0, 1.0), dvec2(1.0, -1.0)] {
        let (mut from, mut angle, mut length) = (dvec2(half_opening(plan, &NECK) + RADIUS, 0.0), FRAC_PI_4, 0.45);
        while from.length() < 1.0 {
            let to = from + length * up * rotation(angle);
            add_pair(plan, &mut obstacles, from, to, RADIUS);
            (from, angle, length) = (to, angle + 0.09, 0.05);
        }
    }
    obstacles
}

/// The sand is timed in this many equal parts by mass.
const PARTS: usize = 20;

/// The parts over which the early and the late flow are taken. The first sand has yet to get going, and
/// the last no longer covers the neck.
const EARLY: [usize; 2] = [2, 7];
const LATE: [usize; 2] = [10, 15];

/// The early flow can still be taken if no more parts than this have gone when the glass comes to rest.
const LATEST_START: usize = 4;

#[derive(Clone)]
struct Discharge {
    clearance: f64,
    size_spread: f64,
    /// Water's flow as each part has left, in any unit: by Torricelli's law, the root of its depth.
    water: [f64; PARTS + 1],
    /// When each part had left, s.
    times: [Option<f64>; PARTS + 1],
    /// The most parts that have been below the neck since it last turned, and when that last rose, s.
    gone: f64,
    since: f64,
    /// How many had gone as it came to rest.
    gone_at_first: f64,
}

impl Discharge {
    fn new(world: &World, settings: &Settings) -> Self {
        // The balls are laid from the bottom up, so they give the depth of any share of them.
        let balls = world.balls();
        let water = std::array::from_fn(|part| balls[(balls.len() - 1) * (PARTS - part) / PARTS].y.abs().sqrt());
        let (clearance, size_spread) = (settings.parameters.get(&NECK), settings.setup.size_spread);
        Self { clearance, size_spread, water, times: [None; PARTS + 1], gone: 0.0, since: 0.0, gone_at_first: 0.0 }
    }

    /// The mean flow between two parts, in parts a second.
    fn flow(&self, [from, to]: [usize; 2]) -> Option<f64> {
        Some((to - from) as f64 / (self.times[to]? - self.times[from]?))
    }

    /// The heap below the neck, once most of the sand is in it. Grains that move faster than a fall of their own size
    /// would make them are still on their way.
    fn heap(&self, world: &World) -> Option<Flanks> {
        let gravity = world.conditions().gravity;
        let has_landed = |ball: &Ball| ball.y < 0.0 && ball.velocity().length_squared() < 4.0 * gravity * ball.radius;
        (self.gone >= LATE[1] as f64 && world.drum_spin() == 0.0).then(|| Flanks::of(world, has_landed))?
    }

    fn water_flow(&self, [from, to]: [usize; 2]) -> f64 {
        (self.water[from] + self.water[to]) / 2.0
    }
}

impl Probe for Discharge {
    fn observe(&mut self, world: &World) {
        let (mut below, mut all) = (0.0, 0.0);
        for ball in world.balls().iter() {
            all += ball.mass;
            below += if ball.y < 0.0 { ball.mass } else { 0.0 };
        }
        let (gone, now) = (PARTS as f64 * below / all, world.time());
        if world.drum_spin() != 0.0 {
            (self.times, self.gone, self.gone_at_first, self.since) = ([None; PARTS + 1], gone, gone, now);
        } else if gone > self.gone {
            for part in self.gone.ceil() as usize..=(gone as usize).min(PARTS) {
                self.times[part] = Some(now - (gone - part as f64) / (gone - self.gone) / FRAME_RATE);
            }
            (self.gone, self.since) = (gone, now);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (count, contact) = (world.count() as f64, world.conditions().contact);
        let in_balls = |flow: f64| flow * count / PARTS as f64;
        // Some sand runs out while the glass is being turned over.
        let first = (self.gone_at_first.ceil() as usize).clamp(EARLY[0], LATEST_START);
        let (early, water_early) = (self.flow([first, EARLY[1]]).map(in_balls), self.water_flow([first, EARLY[1]]));
        let ratio = self.flow(LATE).zip(early).map(|(late, early)| in_balls(late) / early);
        let water_ratio = self.water_flow(LATE) / water_early;
        let (flanks, is_growing) = (self.heap(world), !self.is_over(world));
        let readings = vec![
            reading!("flowRatio", "")
                .theory(msg!("reading-flowRatio.formula"), 1.0, Claim::Within(0.15))
                .measured(ratio),
            reading!("flowRatioOfWater", "")
                .theory(msg!("reading-flowRatioOfWater.formula"), water_ratio, Claim::Above)
                .measured(ratio),
            Reading { formula: Some(msg!("reading-flow.formula")), ..reading!("flow", "balls/s").measured(early) },
            Reading {
                note: flanks.filter(|_| is_growing).map(|_| msg!("reading-repose.growing")),
                ..Flanks::reading(flanks)
            },
        ];
        let distribution = Distribution {
            across: msg!("histogram-hourglass.across"),
            up: msg!("histogram-hourglass.up"),
            range: [0.0, 100.0],
            bins: (0..PARTS).map(|part| self.flow([part, part + 1]).map_or(0.0, in_balls)).collect(),
            curve: early
                .map_or(Vec::new(), |early| self.water.iter().map(|water| early * water / water_early).collect()),
            curve_label: Some(msg!("histogram-hourglass.curve")),
        };
        let is_jammed = self.gone < PARTS as f64 - 1.0 && has_stalled(world, self.since);
        let to_go = seconds_to_pass(world, in_balls(LATE[1] as f64 - self.gone), self.clearance);
        let guides = flanks.filter(|_| !is_growing).into_iter().flat_map(Flanks::guides).collect();
        Report { readings, guides, distribution: Some(distribution), ..Report::default() }
            .due_in(to_go, ratio.is_none() && !is_jammed)
            .unless(is_jammed, msg!("caveat-hourglass-jammed", neck = &NECK))
            .unless(
                self.gone_at_first > LATEST_START as f64 && world.drum_spin() == 0.0,
                msg!("caveat-hourglass-not-full"),
            )
            .unless(self.clearance < 4.5, msg!("caveat-hourglass-narrow", neck = &NECK))
            .unless(
                count < 1500.0_f64.max(20.0 * self.clearance * self.clearance),
                msg!("caveat-hourglass-shallow", balls = Key::Balls, neck = &NECK),
            )
            .unless(
                contact.friction.min(contact.friction_at_walls()) < 0.6,
                msg!("caveat-hourglass-slippery", friction = Key::Friction),
            )
            .unless(
                contact.restitution.max(contact.wall_restitution) > 0.8,
                msg!("caveat-hourglass-lively", restitution = Key::Restitution),
            )
            .unless(self.size_spread > 0.3, msg!("caveat-hourglass-unlike", sizeSpread = Key::SizeSpread))
            .unless(is_too_slow(world, 0.8 * count, self.clearance), too_slow())
    }

    fn is_over(&self, world: &World) -> bool {
        // The last few grains may stay on a slope.
        let has_run_out = self.gone >= PARTS as f64 - 1.0 && has_stalled(world, self.since);
        has_run_out && world.drum_spin() == 0.0
    }
}
