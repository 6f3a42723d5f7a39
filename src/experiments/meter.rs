//! Runs a preset's probe, and knows when its theory does not apply.

use super::preset::{Preset, Probe};
use super::report::{Caveat, Report};
use crate::physics::World;
use crate::settings::{Key, Settings};

/// Measures the preset's experiment, if it has one.
#[derive(Clone, Default)]
pub struct Meter {
    probe: Option<Box<dyn Probe>>,
    caveat: Option<Caveat>,
}

impl Meter {
    /// A meter for a run that starts at `world`, with the balls in the preset's layout or not.
    pub fn new(preset: &Preset, settings: &Settings, world: &World, has_layout: bool) -> Self {
        let Some(make_probe) = preset.probe else { return Self::default() };
        if !has_layout {
            return Self { probe: None, caveat: Some(Caveat::NoLayout) };
        }
        let usual = preset.settings();
        let unmet = |&key: &Key| {
            let needed = usual.value(key).filter(|needed| settings.value(key).as_ref() != Some(needed));
            needed.map(|needed| Caveat::Assumes(key, needed))
        };
        Self { probe: Some(make_probe(world)), caveat: preset.assumes.iter().find_map(unmet) }
    }

    /// Notes that a setting was changed or a ball was pulled.
    pub fn disturb(&mut self) {
        if self.probe.is_some() {
            self.caveat = Some(Caveat::Disturbed);
        }
    }

    /// Looks at a frame that has just been completed.
    pub fn observe(&mut self, world: &World) {
        if let Some(probe) = &mut self.probe {
            probe.observe(world);
        }
    }

    /// The results so far.
    pub fn report(&self, world: &World) -> Report {
        let report = self.probe.as_ref().map(|probe| probe.report(world)).unwrap_or_default();
        Report { caveat: self.caveat.clone(), ..report }
    }
}
