//! Runs a preset's probe, and knows when its theory does not apply.

use super::preset::{Preset, Probe};
use super::report::{Caveat, Report};
use crate::physics::World;
use crate::settings::{Live, Settings};

/// Measures the preset's experiment, if it has one.
#[derive(Clone, Default)]
pub struct Meter {
    probe: Option<Box<dyn Probe>>,
    caveat: Option<Caveat>,
}

impl Meter {
    /// A meter for a run that starts at `world`, in the preset's layout.
    pub fn new(preset: &Preset, settings: &Settings, world: &World, has_own_obstacles: bool) -> Self {
        let Some(make_probe) = preset.probe else { return Self::default() };
        let caveat = if has_own_obstacles { Some(Caveat::OwnObstacles) } else { unmet(preset, settings) };
        Self { probe: Some(make_probe(world, settings)), caveat }
    }

    /// A meter that measures nothing, for this reason.
    pub fn idle(preset: &Preset, reason: Caveat) -> Self {
        Self { probe: None, caveat: preset.probe.map(|_| reason) }
    }

    /// Notes that a ball was pulled.
    pub fn disturb(&mut self) {
        if self.probe.is_some() {
            self.caveat = Some(Caveat::Disturbed);
        }
    }

    /// Notes a change of the live settings. Turning the drum over is no disturbance.
    pub fn note_change(&mut self, old: &Live, new: &Live) {
        if *new != (Live { turned_over: new.turned_over, ..old.clone() }) {
            self.disturb();
        }
    }

    /// Looks at a frame that has just been completed.
    pub fn observe(&mut self, world: &World) {
        if let Some(probe) = &mut self.probe {
            probe.observe(world);
        }
    }

    /// The results so far. The probe's own caveat shows only if there is no other.
    pub fn report(&self, world: &World) -> Report {
        let report = self.probe.as_ref().map(|probe| probe.report(world)).unwrap_or_default();
        Report { caveat: self.caveat.clone().or(report.caveat), ..report }
    }
}

/// The first of the preset's assumptions that `settings` do not meet.
fn unmet(preset: &Preset, settings: &Settings) -> Option<Caveat> {
    let usual = preset.settings();
    preset.assumes.iter().find_map(|&key| {
        let needed = usual.value(key).filter(|needed| settings.value(key).as_ref() != Some(needed));
        needed.map(|needed| Caveat::Assumes(key, needed))
    })
}
