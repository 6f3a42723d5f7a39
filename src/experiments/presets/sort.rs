//! How far two sizes have parted in a turning drum. It is measured from the present frame alone.

use crate::catalogue::Message;
use crate::experiments::caveat::Caveat;
use crate::experiments::look::{Look, Paint, Plot, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Preset, Probe, Sweep, TEXTBOOK, froude_number};
use crate::experiments::report::{Claim, Reading, Report, reading};
use crate::layout::Sizes;
use crate::msg;
use crate::physics::{Ball, DVec2, World};
use crate::quantities::centre_of_mass;
use crate::settings::{Change::*, Key, Settings, Slider};
use std::f64::consts::{PI, TAU};

pub static PRESET: Preset = Preset {
    name: "sort",
    topic: Topic::Grains,
    look: Look {
        paint: Paint::Size,
        graph: |_| "mixing".into(),
        plot: Plot::Trend,
        includes_zero: false,
        pictured_at: 12.0,
        pictured_with: &[Balls(300)],
        ..Look::PLAIN
    },
    controls: &["sizeSpread", "rpm"],
    sliders: &[(Key::SizeSpread, Slider::Even(0.2, 0.5, 0.05)), (Key::Rpm, Slider::Even(3.0, 11.0, 1.0))],
    values: &[TEXTBOOK, &[Balls(1200), SizeSpread(0.35), Rpm(8.0), Restitution(0.5), Friction(0.7)]],
    sizes: Sizes::Two,
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Lifters, Key::Rpm, Key::Brake],
        &[Key::Gravity, Key::Drag, Key::SpinDrag, Key::TurnedOver],
    ],
    probe: Some(|world, settings| Box::new(Segregation::new(world, settings))),
    sweep: Sweep { setting: "sizeSpread", values: &[0.2, 0.3, 0.4, 0.5], seconds: 30.0 },
    ..Preset::PLAIN
};

/// The mean distance of some `balls` from `core`, m, and the square of its standard error as a share of it.
fn mean_distance<'a>(balls: impl Iterator<Item = &'a Ball>, core: DVec2) -> Option<(f64, f64)> {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for distance in balls.map(|ball| ball.position().distance(core)) {
        (count, sum, squares) = (count + 1.0, sum + distance, squares + distance * distance);
    }
    (sum > 0.0).then(|| (sum / count, (squares / (sum * sum) - 1.0 / count).max(0.0)))
}

#[derive(Clone)]
struct Segregation {
    /// What keeps this from being a deep bed of two unlike sizes that avalanches. Of anything else, theory says nothing.
    unmet: Option<Message>,
}

impl Segregation {
    fn new(world: &World, Settings { setup, live, .. }: &Settings) -> Self {
        let covered =
            world.balls().iter().map(|ball| PI * ball.radius * ball.radius).sum::<f64>() / world.shape().area();
        let (friction, froude) =
            (live.friction.min(world.conditions().contact.friction_at_walls()), froude_number(world));
        let conditions = [
            (setup.size_spread >= 0.2, msg!("caveat-sort-alike", sizeSpread = Key::SizeSpread)),
            (setup.balls >= 300, msg!("caveat-sort-few", balls = Key::Balls)),
            ((0.2..0.4).contains(&covered), msg!("caveat-sort-filling", ballRadius = Key::BallRadius)),
            (friction >= 0.4, msg!("caveat-sort-slippery", friction = Key::Friction)),
            (live.restitution <= 0.7, msg!("caveat-sort-lively", restitution = Key::Restitution)),
            (live.gravity > 0.0, msg!("caveat-sand-no-gravity", gravity = Key::Gravity)),
            (froude >= 0.005, msg!("caveat-sort-slow", rpm = Key::Rpm)),
            (froude < 0.15, msg!("caveat-sort-fast", rpm = Key::Rpm)),
            (live.brake == 0.0, Caveat::Needs(Key::Brake, 0.0.into()).message()),
            (live.drag == 0.0, Caveat::Needs(Key::Drag, 0.0.into()).message()),
            (world.obstacles().is_empty(), Caveat::Needs(Key::Lifters, 0.0.into()).message()),
        ];
        Self { unmet: conditions.into_iter().find(|(is_met, _)| !is_met).map(|(_, reason)| reason) }
    }
}

impl Probe for Segregation {
    fn observe(&mut self, _: &World) {}

    fn report(&self, world: &World) -> Report {
        let balls = world.balls();
        let (core, smallest) = (centre_of_mass(&balls), balls.iter().map(|ball| ball.radius).fold(f64::MAX, f64::min));
        let [small, large] = [false, true]
            .map(|is_large| mean_distance(balls.iter().filter(|ball| (ball.radius > smallest) == is_large), core));
        let measured = large.zip(small).map(|(large, small)| large.0 / small.0);
        let uncertainty = large.zip(small).map(|(large, small)| large.0 / small.0 * (large.1 + small.1).sqrt());
        let mut reading = Reading { measured, uncertainty, ..reading!("segregation", "") };
        if self.unmet.is_none() {
            reading = reading
                .theory(msg!("reading-segregation.formula"), 1.0, Claim::Above)
                .bounded_by(msg!("reading-segregation.bound"));
        }
        let report = Report::from(vec![reading])
            .unless(measured.is_none(), msg!("caveat-sort-one-size", sizeSpread = Key::SizeSpread, balls = Key::Balls));
        let two_turns = 2.0 * TAU / world.drum_spin().abs();
        match self.unmet.clone() {
            Some(reason) => report.unless(true, reason),
            None => report.rough_while(world.time() < two_turns).due_at(two_turns, world),
        }
    }
}
