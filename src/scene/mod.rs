//! A scene: the settings, and perhaps its own balls. It is all that frame 0 depends on.

pub mod file;
mod fit;
mod layouts;
pub mod link;
mod packing;
mod random;

pub use layouts::ball_radius;

use crate::Checked;
use crate::physics::{Ball, Boundary, Shape, World};
use crate::settings::{Change, Key, Range, Settings};
use crate::text;
use crate::value::Value;
use std::rc::Rc;

/// The version of the scene file and link formats.
pub const FORMAT_VERSION: u32 = 1;

/// A setup from which a run can start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The settings. Those of the view stay at their defaults here.
    pub settings: Settings,
    /// Balls that were given one by one, in place of the preset's layout.
    pub own_balls: Option<Rc<[Ball]>>,
}

/// Frame 0 of a scene.
pub struct Start {
    /// The world, ready to step.
    pub world: World,
    /// Whether the balls lie as the preset lays them, so that its experiment can be measured.
    pub has_preset_layout: bool,
}

impl Scene {
    /// This scene after `changes`. A new preset, count or size drops its own balls.
    pub fn changed(&self, changes: &[Change]) -> Self {
        let settings = self.settings.changed(changes);
        let sizes = [Key::Preset, Key::Balls, Key::DrumRadius, Key::BallRadius, Key::SizeSpread];
        let keeps_balls = sizes.iter().all(|&key| settings.get(key) == self.settings.get(key));
        Self { settings, own_balls: self.own_balls.clone().filter(|_| keeps_balls) }
    }

    /// Builds frame 0, or says why the balls cannot be placed.
    pub fn start(&self) -> Checked<Start> {
        let settings = &self.settings;
        let shape = shape_of(settings);
        if let Some(radius) =
            settings.get(Key::BallRadius).filter(|radius| radius * 1000.0 < shape.radius() * (1.0 - 1e-9))
        {
            let (least, radius) = (text::significant(shape.radius() / 1000.0, 3), text::exact(radius));
            return Err(format!(
                "ballRadius must be from drumRadius / 1000, which is {least} m, up to what fits, not {radius}."
            ));
        }
        let (balls, has_preset_layout) = match &self.own_balls {
            Some(balls) => fit::check(balls, settings, fit::MOST_OVERLAP + 1e-9).map(|()| (balls.to_vec(), false))?,
            None => layouts::lay_out(settings).map(|layout| (layout.balls, layout.is_the_presets))?,
        };
        let drum = Boundary::new(shape, settings.number(Key::DrumAngle));
        let world = World::new(balls, settings.number(Key::Inertia), drum, settings.conditions())
            .map_err(|invalid| invalid.to_string())?;
        Ok(Start { world, has_preset_layout })
    }
}

fn shape_of(settings: &Settings) -> Shape {
    Shape::polygon(settings.number(Key::Sides) as usize, settings.number(Key::DrumRadius))
        .expect("the settings are in range")
}

/// Refuses a format version, in the field called `name`, that this release cannot read.
fn check_version(name: &str, given: &Value) -> Checked<()> {
    match Range::whole(1.0, 1e9).read(name, given) {
        Ok(version) if version <= f64::from(FORMAT_VERSION) => Ok(()),
        Ok(version) => Err(format!(
            "This scene is in format version {}, which is newer than this page's version {FORMAT_VERSION}. Open it in a newer Heptagon.",
            text::exact(version)
        )),
        Err(_) => {
            Err(format!("{name} must be {FORMAT_VERSION}, the scene's format version, not {}.", given.describe()))
        }
    }
}
