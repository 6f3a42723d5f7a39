//! A setting's field: which control it has, and the values that its slider offers.

use crate::catalogue::Message;
use crate::msg;
use crate::scene::Setting;
use crate::session::Snapshot;
use crate::settings::{Key, Slider};
use crate::validation::Allowed;
use crate::web::field::{Choice, Control, Field, Layout};
use serde_json::Value;

/// The slider for the chosen ball reaches this many.
const MOST_CHOSEN: usize = 50;

/// A setting at one of the places in the lab that offer it.
#[derive(Clone, PartialEq)]
pub struct SettingField {
    pub setting: Setting,
    pub field: Field,
}

impl SettingField {
    /// The field for a setting, at the place whose ids begin with `prefix`.
    pub fn new(prefix: &str, setting: Setting) -> Self {
        let spec = setting.spec();
        let choice = |&name: &&'static str| match setting {
            Setting::Preset => Choice::new(name, name),
            _ => Choice::new(name, Message::unchecked(format!("choice-{name}"))),
        };
        let (control, description) = match spec.allowed {
            Allowed::Flag => (Control::Flag, spec.help()),
            Allowed::Text(_) => (Control::Code, spec.help()),
            Allowed::Choice(names) => (Control::List(names.iter().map(choice).collect()), spec.help()),
            Allowed::Number(_) | Allowed::NumberOrAuto(_) => {
                (Control::Slider, msg!("field-help-with-range", help = spec.help(), allowed = spec.allowed.message()))
            }
        };
        let field = Field {
            unit: spec.unit(),
            name: Some(spec.name),
            tooltip: Some(spec.help()),
            description: Some(description),
            ..Field::new(format!("{prefix}-{}", spec.name), spec.label(), control, Layout::Inline)
        };
        Self { setting, field }
    }

    /// The value at which its slider stands.
    pub fn slid(&self, snapshot: &Snapshot) -> Value {
        self.stops(snapshot).get(self.field.slider_index()).copied().into()
    }

    pub fn show(&self, snapshot: &Snapshot) {
        let Some(value) = snapshot.value(self.setting) else { return };
        self.field.show(&value);
        if self.field.control == Control::Slider {
            let (stops, number) = (self.stops(snapshot), value.number().unwrap_or_else(|| self.in_force(snapshot)));
            let nearest =
                (0..stops.len()).min_by(|&a, &b| (stops[a] - number).abs().total_cmp(&(stops[b] - number).abs()));
            self.field.set_slider(nearest.unwrap_or(0), stops.len());
        }
    }

    fn stops(&self, snapshot: &Snapshot) -> Vec<f64> {
        let (spec, world) = (self.setting.spec(), snapshot.world());
        let own = snapshot.origin().preset.sliders.iter().find(|(key, _)| self.setting == Setting::Common(*key));
        let slider = match (self.setting, spec.slider) {
            _ if own.is_some() => own.map(|(_, slider)| *slider),
            // The balls' radius keeps in proportion to the drum.
            (Setting::Common(Key::BallRadius), Some(Slider::Geometric(from, to))) => {
                Some(Slider::Geometric(from * world.shape().radius(), to * world.shape().radius()))
            }
            (Setting::Common(Key::Follow), _) => Some(Slider::Even(0.0, world.count().min(MOST_CHOSEN) as f64, 1.0)),
            (_, slider) => slider,
        };
        slider.zip(spec.allowed.range()).map(|(slider, range)| slider.stops(range)).unwrap_or_default()
    }

    /// What `auto` comes to.
    fn in_force(&self, snapshot: &Snapshot) -> f64 {
        match self.setting {
            // The layout chooses this one, and not the physics.
            Setting::Common(Key::BallRadius) => snapshot.origin().plan().ball_radius(),
            _ => self.setting.spec().in_force.map_or(0.0, |in_force| in_force(snapshot.world())),
        }
    }
}
