//! A setting's field: which control it has, and how that shows its value.

use crate::catalogue::Message;
use crate::msg;
use crate::notation::exact;
use crate::scene::{Changes, Setting};
use crate::session::Snapshot;
use crate::settings::{Effect, Key};
use crate::validation::{Allowed, BadInput, TextKind};
use crate::web::entry::Action;
use crate::web::field::{Choice, Control, Field, Keys, Layout};

/// A setting at one of the places in the lab that offer it.
#[derive(Clone, PartialEq)]
pub struct SettingField {
    pub setting: Setting,
    pub field: Field,
}

impl SettingField {
    /// The field for a setting, at the place whose ids begin with `prefix`.
    pub fn new(prefix: &str, setting: Setting) -> Self {
        let spec = setting.spec().on_screen();
        let choice = |&name: &&'static str| Choice::new(name, Message::unchecked(format!("choice-{name}")));
        let (control, description) = match spec.allowed {
            Allowed::Flag => (Control::Flag, spec.help()),
            Allowed::Text(_) => (Control::Code, spec.help()),
            Allowed::Choice(names) => (Control::List(names.iter().map(choice).collect()), spec.help()),
            Allowed::Number(_) | Allowed::NumberOrAuto(_) => (
                Control::Slider(Keys::for_typing(spec.allowed)),
                msg!("field-help-with-range", help = spec.help(), allowed = spec.allowed.message()),
            ),
        };
        let field = Field {
            unit: spec.unit(),
            name: Some(spec.name),
            tooltip: Some(spec.help()),
            description: Some(description),
            stops: if spec.effect == Effect::View {
                &[Action::Share]
            } else {
                &[Action::Run, Action::Sweep, Action::Share]
            },
            long_text: (spec.allowed == Allowed::Text(TextKind::Labels)).then_some(TextKind::Labels),
            ..Field::new(format!("{prefix}-{}", spec.name), spec.label(), control, Layout::Inline)
        };
        Self { setting, field }
    }

    /// Puts the value at which its slider stands into its box.
    pub fn copy_the_slider(&self, snapshot: &Snapshot) {
        if let Some((entry, &stop)) =
            self.field.entry().zip(snapshot.origin().slider_stops(self.setting).get(self.field.slider_index()))
        {
            entry.write(&exact(stop).to_string());
        }
    }

    /// What it holds, checked against its range.
    pub fn read(&self) -> Result<Changes, BadInput> {
        Changes::of(self.setting, &self.setting.spec().read_from_screen(&self.field.given())?.into())
    }

    pub fn show(&self, snapshot: &Snapshot) {
        let Some(value) = snapshot.value(self.setting).map(|value| self.setting.spec().to_screen(value)) else {
            return;
        };
        self.field.show(&value);
        if matches!(self.field.control, Control::Slider(_)) {
            let (stops, number) = (
                snapshot.origin().slider_stops(self.setting),
                value.number().unwrap_or_else(|| self.in_force(snapshot)),
            );
            let nearest =
                (0..stops.len()).min_by(|&a, &b| (stops[a] - number).abs().total_cmp(&(stops[b] - number).abs()));
            self.field.set_slider(nearest.unwrap_or(0), stops.len());
        }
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
