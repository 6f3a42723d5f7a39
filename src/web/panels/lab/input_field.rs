//! An input's field: which control it has, and how that shows its value.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{ScreenUnit, brief, exact};
use crate::scene::worksheet::InputRange;
use crate::scene::{Input, Setting};
use crate::session::Snapshot;
use crate::settings::{Effect, Key};
use crate::validation::{Allowed, BadInput, Scalar, TextKind};
use crate::web::entry::Action;
use crate::web::field::{Choice, Control, Field, Keys, Layout};

/// A part's value has at most this many digits. One that nobody has typed has all that a float can hold.
const PART_DIGITS: usize = 6;

/// An input at one of the places that offer it.
#[derive(Clone, PartialEq)]
pub struct InputField {
    pub control: InputRange,
    pub field: Field,
}

impl InputField {
    /// The field for an input, within its range if it has one, at the place whose ids begin with `prefix`.
    pub fn new(prefix: &str, control @ InputRange { input, range }: InputRange) -> Self {
        let spec = if let Input::Setting(setting) = input { Some(setting.spec().on_screen()) } else { None };
        let (help, allowed) = (spec.map(|spec| spec.help()), spec.map_or(input.allowed(), |spec| spec.allowed));
        let allowed = range.map_or(allowed, |range| Allowed::Number(range.on_screen()));
        let choice = |&name: &&'static str| Choice::new(name, Message::unchecked(format!("choice-{name}")));
        let (kind, description) = match allowed {
            Allowed::Flag => (Control::Flag, help.clone()),
            Allowed::Text(_) => (Control::Code, help.clone()),
            Allowed::Choice(names) => (Control::List(names.iter().map(choice).collect()), help.clone()),
            Allowed::Number(_) | Allowed::NumberOrAuto(_) => {
                let help = Message::sentences(help.clone());
                (
                    Control::Slider(Keys::for_typing(allowed)),
                    Some(msg!("field-help-with-range", help = help, allowed = allowed.message())),
                )
            }
        };
        let field = Field {
            unit: ScreenUnit::of(input.unit()).symbol,
            name: spec.map(|spec| spec.name),
            tooltip: help,
            placeholder: (input == Key::Background.into()).then(|| Argument::keyword("auto")),
            description,
            stops: match input.effect() {
                Effect::View => &[Action::Share],
                _ => &[Action::Run, Action::Record, Action::Sweep, Action::Share],
            },
            long_text: (allowed == Allowed::Text(TextKind::Labels)).then_some(TextKind::Labels),
            ..Field::new(format!("{prefix}-{}", input.name().replace('.', "-")), input.label(), kind, Layout::Inline)
        };
        Self { control, field }
    }

    pub fn input(&self) -> Input {
        self.control.input
    }

    /// Puts the value at which its slider stands into its box.
    pub fn copy_the_slider(&self, snapshot: &Snapshot) {
        let stops = snapshot.origin().input_stops(self.control);
        if let Some(&stop) = stops.get(self.field.slider_index()) {
            self.field.write(&exact(stop).to_string());
        }
    }

    /// What it holds, checked against its range.
    pub fn read(&self) -> Result<Scalar, BadInput> {
        self.input().read_from_screen(&self.field.given(), self.control.range)
    }

    pub fn show(&self, snapshot: &Snapshot) {
        let Some(value) = snapshot.input_value(self.input()).map(|value| self.input().to_screen(value)) else { return };
        // Its box takes only CSS's words, so the one of ours is its placeholder.
        let value = if self.field.placeholder.is_some() && value.text() == Some("auto") { "".into() } else { value };
        let of_a_part = value.number().filter(|_| matches!(self.input(), Input::Part(_)));
        self.field.show(
            &of_a_part.map_or_else(|| value.clone(), |number| Scalar::Text(brief(number, PART_DIGITS).to_string())),
        );
        if matches!(self.field.control, Control::Slider(_)) {
            let (stops, number) = (
                snapshot.origin().input_stops(self.control),
                value.number().unwrap_or_else(|| self.in_force(snapshot)),
            );
            let nearest =
                (0..stops.len()).min_by(|&a, &b| (stops[a] - number).abs().total_cmp(&(stops[b] - number).abs()));
            self.field.set_slider(nearest.unwrap_or(0), stops.len());
        }
    }

    /// What `auto` comes to.
    fn in_force(&self, snapshot: &Snapshot) -> f64 {
        match self.input() {
            // The layout chooses this one, and not the physics.
            Input::Setting(Setting::Common(Key::BallRadius)) => snapshot.origin().plan().ball_radius(),
            Input::Setting(setting) => setting.spec().in_force.map_or(0.0, |in_force| in_force(snapshot.world())),
            Input::Part(_) => 0.0,
        }
    }
}
