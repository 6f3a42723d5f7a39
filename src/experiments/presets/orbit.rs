//! A planet and its star: Kepler's three laws. They are exact for the line from the star to the planet.

use crate::experiments::between_frames::Sample;
use crate::experiments::look::{Look, Plot, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED, has_touched,
};
use crate::experiments::report::{Claim, Guide, PERIOD_TOLERANCE, Report, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::settings::{Change::*, Key, Outline, Parameter, Settings, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

pub static PRESET: Preset = Preset {
    name: "orbit",
    topic: Topic::Motion,
    look: Look {
        arrows: true,
        long_trails: true,
        graph: |_| "1.speed".into(),
        plot: Plot::Trials,
        pictured_at: 2.9,
        ..Look::PLAIN
    },
    controls: &["orbitSize", "eccentricity", "attraction"],
    sliders: &[(Key::Attraction, Slider::Stops(&[0.02, 0.03, 0.05, 0.07, 0.1]))],
    values: &[TEXTBOOK, &[Balls(2), Shape(Outline::Round), DrumRadius(2.0), Gravity(0.0), Attraction(0.05)]],
    parameters: &[&SIZE, &ECCENTRICITY],
    layout: Layout::Own(furthest_apart),
    needs: || msg!("caveat-orbit-needs", balls = Key::Balls, orbitSize = &SIZE),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::DrumAngle, Key::Brake, Key::Attraction]],
    probe: Some(|world, settings| Box::new(Year::new(world, settings))),
    sweep: Sweep { setting: "orbitSize", values: &[0.8, 1.0, 1.2, 1.4, 1.6, 1.8], seconds: 7.0 },
    ..Preset::PLAIN
};

const SIZE: Parameter = Parameter {
    name: "orbitSize",
    default: 1.4,
    range: Range::real(0.05, 100.0, "m"),
    slider: Slider::Even(0.8, 1.8, 0.1),
};

const ECCENTRICITY: Parameter = Parameter {
    name: "eccentricity",
    default: 0.5,
    range: Range::real(0.0, 0.95, ""),
    slider: Slider::Even(0.0, 0.6, 0.05),
};

/// kg.
const PLANET: f64 = 1.0;
const STAR: f64 = 99.0;

/// The planet's share of the distance between the two, from their centre of mass.
const REACH: f64 = STAR / (STAR + PLANET);

/// The most that the planet may turn about the star in a frame, rad.
const FASTEST_TURN: f64 = 0.4;

/// The planet's ellipse is centred in the drum, and the centre of mass is at rest at its left focus.
fn furthest_apart(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [planet, star] = balls else { return false };
    let (size, eccentricity) = (plan.settings.parameters.get(&SIZE), plan.settings.parameters.get(&ECCENTRICITY));
    let distance = size * (1.0 + eccentricity);
    let speed = (plan.settings.live.attraction * (STAR + PLANET) * (1.0 - eccentricity) / distance).sqrt();
    (planet.mass, planet.radius, planet.x, planet.vy) = (PLANET, plan.ball_radius() / 2.0, REACH * size, REACH * speed);
    (star.mass, star.radius, star.x, star.vy) = (STAR, plan.ball_radius(), planet.x - distance, planet.vy - speed);
    true
}

/// The planet's place and velocity as seen from the star, m and m/s.
fn seen_from_the_star(world: &World) -> [DVec2; 2] {
    let balls = world.balls();
    [balls[0].position() - balls[1].position(), balls[0].velocity() - balls[1].velocity()]
}

/// The area that the line to the planet sweeps in a frame, along the cubic that has the velocities of both ends, m².
fn swept_area([from, leaving]: [DVec2; 2], [to, arriving]: [DVec2; 2]) -> f64 {
    let (chord, leaving, arriving) = (to - from, leaving / FRAME_RATE, arriving / FRAME_RATE);
    from.perp_dot(to) / 2.0 + (leaving - arriving).perp_dot(chord) / 10.0 - leaving.perp_dot(arriving) / 60.0
}

#[derive(Clone)]
struct Year {
    /// The semi-major axis, m.
    size: f64,
    eccentricity: f64,
    /// The planet one frame ago.
    last: [DVec2; 2],
    /// Of all the sums of its distances from the two foci, the one that is furthest from 2 a, m.
    focal_sum: f64,
    /// The least and the most that a frame has swept, m².
    areas: [f64; 2],
    period: Option<f64>,
    is_blocked: bool,
}

impl Year {
    fn new(world: &World, settings: &Settings) -> Self {
        let (size, eccentricity) = (settings.parameters.get(&SIZE), settings.parameters.get(&ECCENTRICITY));
        let (last, areas) = (seen_from_the_star(world), [f64::INFINITY, 0.0]);
        Self { size, eccentricity, last, focal_sum: 2.0 * size, areas, period: None, is_blocked: false }
    }
}

impl Probe for Year {
    fn observe(&mut self, world: &World) {
        if self.is_over(world) {
            return;
        }
        let now = seen_from_the_star(world);
        let last = std::mem::replace(&mut self.last, now);
        let sum = now[0].length() + now[0].distance(2.0 * self.size * self.eccentricity * DVec2::X);
        if (sum - 2.0 * self.size).abs() > (self.focal_sum - 2.0 * self.size).abs() {
            self.focal_sum = sum;
        }
        let area = swept_area(last, now);
        self.areas = [self.areas[0].min(area), self.areas[1].max(area)];
        let height = |[place, velocity]: [DVec2; 2]| Sample { value: place.y, rate: velocity.y };
        self.is_blocked = has_touched(world);
        self.period =
            height(last).advance(height(now), world).crossing().filter(|_| last[0].y < 0.0 && !self.is_blocked);
    }

    fn report(&self, world: &World) -> Report {
        let (&Self { size, eccentricity, .. }, attraction) = (self, world.conditions().attraction);
        if attraction == 0.0 {
            return Report::default().unless(true, msg!("caveat-orbit-no-attraction", attraction = Key::Attraction));
        }
        let period_at = |size: f64| TAU * (size * size * size / (attraction * (STAR + PLANET))).sqrt();
        let mut report = Report::from(vec![
            reading!("orbitPeriod", "s")
                .theory(msg!("reading-orbitPeriod.formula"), period_at(size), Claim::Within(PERIOD_TOLERANCE))
                .measured(self.period),
            reading!("focalSum", "m")
                .theory(msg!("reading-focalSum.formula"), 2.0 * size, Claim::Within(0.001))
                .measured(self.period.map(|_| self.focal_sum)),
            reading!("sweptAreas", "")
                .theory(msg!("reading-sweptAreas.formula"), 1.0, Claim::Within(0.001))
                .measured(self.period.map(|_| self.areas[1] / self.areas[0])),
        ]);
        let flattening = (1.0 - eccentricity * eccentricity).sqrt();
        report.guides.push(Guide::ellipse(REACH * size * dvec2(1.0, flattening)));
        let sizes = (0..=40).map(|piece| size.max(1.8) * f64::from(piece) / 40.0);
        report.theory_curve = sizes.map(|size| dvec2(size, period_at(size))).collect();
        let (nearest, balls) = (1.0 - eccentricity, world.balls());
        let fastest_spin = TAU / period_at(size) * flattening / (nearest * nearest);
        report
            .due_in(period_at(size) - world.time(), !self.is_over(world))
            .unless(
                size * nearest < 1.001 * (balls[0].radius + balls[1].radius),
                msg!("caveat-orbit-crash", eccentricity = &ECCENTRICITY, orbitSize = &SIZE),
            )
            .unless(self.is_blocked, msg!("caveat-orbit-blocked", orbitSize = &SIZE, drumRadius = Key::DrumRadius))
            .unless(
                fastest_spin > FASTEST_TURN * FRAME_RATE,
                msg!("caveat-orbit-quick", attraction = Key::Attraction, eccentricity = &ECCENTRICITY),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.period.is_some() || self.is_blocked
    }
}
