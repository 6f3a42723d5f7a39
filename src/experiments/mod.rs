//! The experiments: what theory predicts, beside what is measured from the run.
//!
//! A probe sees only what anyone can, the balls at the end of each frame. It is copied with every
//! checkpoint, so its readings rewind with the run.

mod crowds;
mod mechanics;

pub use crowds::centre_of_mass;

use crate::physics::World;
use crate::scene::Start;
use crate::settings::{Key, Preset, Settings};

/// How a measurement should stand to its prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// Equal, to within this fraction.
    Within(f64),
    /// Less.
    Below,
    /// Greater.
    Above,
}

/// One predicted and measured quantity.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it is.
    pub label: &'static str,
    /// The theory, in symbols.
    pub formula: &'static str,
    /// The unit's symbol, or nothing.
    pub unit: &'static str,
    /// What theory gives.
    pub predicted: f64,
    /// What the run gave, once it has.
    pub measured: Option<f64>,
    /// How the two should compare.
    pub claim: Claim,
}

/// An experiment's results so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Its quantities; none if the preset is no experiment.
    pub readings: Vec<Reading>,
    /// Why the two sides may not agree, if there is a reason.
    pub caveat: Option<String>,
    /// Lines worth drawing in the drum, each from one point to another, m.
    pub guides: Vec<[[f64; 2]; 2]>,
}

trait Probe: CloneProbe {
    /// The settings that the theory needs to be at the preset's values.
    fn assumes(&self) -> &'static [Key];
    /// Looks at a frame that has just been completed.
    fn observe(&mut self, world: &World);
    fn report(&self, world: &World) -> Report;
}

trait CloneProbe {
    fn clone_probe(&self) -> Box<dyn Probe>;
}

impl<P: Probe + Clone + 'static> CloneProbe for P {
    fn clone_probe(&self) -> Box<dyn Probe> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Probe> {
    fn clone(&self) -> Self {
        self.clone_probe()
    }
}

#[derive(Clone, Copy)]
enum Caveat {
    NoLayout,
    Assumes(Key, Preset),
    Disturbed,
}

/// Measures the preset's experiment, if it has one.
#[derive(Clone)]
pub struct Meter {
    probe: Option<Box<dyn Probe>>,
    caveat: Option<Caveat>,
}

impl Meter {
    /// A meter for a run that starts at `start`.
    pub fn new(settings: &Settings, start: &Start) -> Self {
        let (preset, world) = (settings.preset(), &start.world);
        let probe: Box<dyn Probe> = match preset {
            Preset::Classic | Preset::Lively | Preset::Marbles => return Self { probe: None, caveat: None },
            _ if !start.has_preset_layout => return Self { probe: None, caveat: Some(Caveat::NoLayout) },
            Preset::Drop => Box::new(mechanics::Bounces::new(world)),
            Preset::Cradle => Box::new(mechanics::Cradle::new(world)),
            Preset::Roll => Box::new(mechanics::Roll::new(world)),
            Preset::Centrifuge => Box::new(mechanics::Centrifuge::new(world)),
            Preset::Gas => Box::new(crowds::Gas::default()),
            Preset::Sand => Box::new(crowds::Slope::default()),
            Preset::Sort => Box::new(crowds::Sorting::default()),
        };
        let usual = Settings::of(preset);
        let broken = probe.assumes().iter().find(|&&key| settings.get(key) != usual.get(key));
        Self { caveat: broken.map(|&key| Caveat::Assumes(key, preset)), probe: Some(probe) }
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
        let caveat = self.caveat.map(|caveat| match caveat {
            Caveat::NoLayout => "These balls are not laid out as the experiment needs, so nothing is measured.".into(),
            Caveat::Assumes(key, preset) => {
                format!("The theory assumes that {} is {}.", key.spec().name, Settings::of(preset).text(key))
            }
            Caveat::Disturbed => "Changed in mid-run. Run it again to measure.".into(),
        });
        Report { caveat, ..self.probe.as_ref().map(|probe| probe.report(world)).unwrap_or_default() }
    }
}
