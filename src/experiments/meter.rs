//! Runs a preset's probe, and knows when its theory does not apply.

use super::bounds::Bounds;
use super::caveat::Caveat;
use super::look::Plot;
use super::preset::{Preset, Probe};
use super::report::{Reading, Report};
use super::softness::Softness;
use super::trend::Trend;
use crate::msg;
use crate::physics::World;
use crate::settings::{Key, Live, Settings};
use glam::DVec2;

/// Measures the preset's experiment, if it has one.
#[derive(Clone, Default)]
pub struct Meter {
    probe: Option<Box<dyn Probe>>,
    caveat: Option<Caveat>,
    minds_turning_over: bool,
    /// Whether the accuracy was set to other than the preset's own.
    has_own_accuracy: bool,
    /// How the first reading has gone, if the preset plots that.
    trend: Option<Trend>,
    field_of_view: Option<Bounds>,
    /// The frame at which the experiment came to its end, for as long as it stays so.
    ended_at: Option<u64>,
}

impl Meter {
    /// A meter for a run that starts at `world`, in the preset's layout.
    pub fn new(preset: &Preset, settings: &Settings, world: &World, has_own_obstacles: bool) -> Self {
        let Some(make_probe) = preset.probe else { return Self::default() };
        let usual = preset.settings();
        let caveat = if has_own_obstacles { Some(Caveat::OwnObstacles) } else { unmet(preset, &usual, settings) };
        let probe = make_probe(world, settings);
        Self {
            field_of_view: probe.field_of_view(world).map(|field| field.with(&world.balls())),
            trend: matches!(preset.look.plot, Plot::Trend | Plot::RunningMean).then(Trend::default),
            ended_at: None,
            probe: Some(probe),
            caveat,
            minds_turning_over: !preset.tolerates(Key::TurnedOver),
            has_own_accuracy: world.conditions().accuracy != usual.live.conditions().accuracy,
        }
    }

    /// A meter that measures nothing, for this reason.
    pub fn idle(preset: &Preset, reason: Caveat) -> Self {
        Self { caveat: preset.probe.map(|_| reason), ..Self::default() }
    }

    /// Notes that a ball was pulled.
    pub fn disturb(&mut self) {
        if self.probe.is_some() {
            self.caveat = Some(Caveat::Disturbed);
        }
    }

    /// Notes a change of the live settings. Turning the drum over is no disturbance, unless the theory says so.
    pub fn note_change(&mut self, old: &Live, new: &Live) {
        let turned_over = if self.minds_turning_over { old.turned_over } else { new.turned_over };
        if *new != (Live { turned_over, ..old.clone() }) {
            self.disturb();
        }
    }

    /// Looks at a frame that has just been completed.
    pub fn observe(&mut self, world: &World) {
        let Some(probe) = &mut self.probe else { return };
        probe.observe(world);
        if let Some(trend) = &mut self.trend {
            trend.note(world, || probe.report(world).readings.first()?.measured);
        }
        if probe.keeps_every_ball_in_view() {
            self.field_of_view = self.field_of_view.map(|field| field.with(&world.balls()));
        }
        // Someone who has changed the run is no longer waiting for its result.
        let is_over = probe.is_over(world) && self.caveat != Some(Caveat::Disturbed);
        self.ended_at = is_over.then(|| self.ended_at.unwrap_or(world.frame()));
    }

    /// The frame at which the experiment came to its end, if it has.
    pub fn ended_at(&self) -> Option<u64> {
        self.ended_at
    }

    /// The first reading's past, if the preset plots that: times, s, and values.
    pub fn trend(&self) -> &[DVec2] {
        self.trend.as_ref().map_or(&[], |trend| &trend.points)
    }

    /// Where the action is, if that is less than the drum's whole circle.
    pub fn field_of_view(&self) -> Option<Bounds> {
        self.field_of_view
    }

    /// The results so far. The probe's own caveat shows only if there is no other.
    pub fn report(&self, world: &World) -> Report {
        let mut report = self.probe.as_ref().map(|probe| probe.report(world)).unwrap_or_default();
        report.softness = Softness::of(world);
        if self.caveat.is_some() {
            report.caveat = self.caveat.clone();
        }
        // A result that is overdue, where there is a reason for that, may never come.
        if self.caveat == Some(Caveat::Disturbed) || report.caveat.is_some() && report.wait == Some(0.0) {
            report.wait = None;
        }
        let may_be_chance =
            |reading: &Reading| reading.miss().is_none_or(|miss| miss <= 3.0 * reading.uncertainty.unwrap_or(0.0));
        let is_chance = report.readings.iter().all(may_be_chance);
        let report = report.rough_while(is_chance);
        let accuracy = world.accuracy();
        let could_be_finer = accuracy.overlap > 0.005 || accuracy.collision_steps < 30.0;
        let is_coarse = self.has_own_accuracy && could_be_finer && report.is_unexplained();
        report.unless(is_coarse, msg!("caveat-coarse", overlap = Key::Overlap, collisionSteps = Key::CollisionSteps))
    }
}

/// The first of `settings` that differs from the preset's `usual` ones, and that its theory does not tolerate.
fn unmet(preset: &Preset, usual: &Settings, settings: &Settings) -> Option<Caveat> {
    // The walls' own values are as good as `auto` when they are the same. At frame 0 nothing is turned over.
    let (live, contact) = (&settings.live, settings.live.conditions().contact);
    let is_as_good = |key: Key| match key {
        Key::WallRestitution => usual.live.wall_restitution.is_none() && contact.wall_restitution == live.restitution,
        Key::WallFriction => usual.live.wall_friction.is_none() && contact.friction_at_walls() == live.friction,
        _ => key == Key::TurnedOver,
    };
    Key::ALL.iter().filter(|&&key| !preset.tolerates(key) && !is_as_good(key)).find_map(|&key| {
        let needed = usual.value(key).filter(|needed| settings.value(key).as_ref() != Some(needed));
        needed.map(|needed| Caveat::Needs(key, needed))
    })
}
