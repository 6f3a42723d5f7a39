//! One setting's field: its markup, and the values that it shows and gives.

use crate::scene::Setting;
use crate::session::Snapshot;
use crate::settings::{Key, Slider};
use crate::validation::{Allowed, Value};
use crate::web::dom;
use crate::words;

/// A setting at one of the places in the lab that offer it.
#[derive(Clone, PartialEq)]
pub struct Field {
    pub setting: Setting,
    /// The id of its box, and what the ids of its other parts begin with.
    pub id: String,
}

impl Field {
    /// The fields for some `names`, at the place whose ids begin with `prefix`.
    pub fn named<'a>(prefix: &str, names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        names
            .filter_map(Setting::named)
            .map(|setting| Self { setting, id: format!("{prefix}-{}", setting.name()) })
            .collect()
    }

    fn part(&self, part: &str) -> String {
        format!("{}-{part}", self.id)
    }

    /// Its label, controls and place for a refusal. It holds nothing but the tables' own constants.
    pub fn markup(&self) -> String {
        let (Self { id, setting }, wording) = (self, words::settings::wording(self.setting));
        let control = format!(r#"id="{id}" name="{}" aria-describedby="{id}-help {id}-problem""#, setting.name());
        let text_box =
            format!(r#"<input type="text" {control} autocomplete="off" autocapitalize="off" spellcheck="false">"#);
        let (class, controls) = match setting.spec().allowed {
            Allowed::Flag => ("flag", format!(r#"<input type="checkbox" {control}>"#)),
            Allowed::Text(_) => ("choice", text_box),
            Allowed::Choice(names) => {
                ("choice", format!("<select {control}><option>{}</select>", names.join("<option>")))
            }
            Allowed::Number(range) | Allowed::NumberOrAuto(range) => {
                let (label, unit) = (words::lab::slider(*setting), range.unit);
                let slider = format!(r#"<input type="range" id="{id}-slider" aria-label="{label}">"#);
                ("number", format!(r#"{slider}{text_box}<span class="unit">{unit}</span>"#))
            }
        };
        format!(
            r#"<div class="field {class}" data-field="{id}"><label for="{id}" title="{}">{}</label>{controls}<p id="{id}-help" hidden>{}</p><p class="problem" id="{id}-problem" role="alert"></p></div>"#,
            wording.help,
            wording.label,
            words::lab::field_help(*setting),
        )
    }

    /// What is in its box.
    pub fn entered(&self) -> Value {
        let input = dom::field(&self.id);
        if self.setting.spec().allowed == Allowed::Flag { input.checked().into() } else { input.value().into() }
    }

    /// The value at which its slider stands.
    pub fn slid(&self, snapshot: &Snapshot) -> Value {
        self.stops(snapshot).get(dom::field(&self.part("slider")).value_as_number() as usize).copied().into()
    }

    pub fn set_problem(&self, problem: &str) {
        dom::set_text(&self.part("problem"), problem);
    }

    pub fn show(&self, value: &Value, snapshot: &Snapshot) {
        let (input, typed) = (dom::field(&self.id), value.typed());
        match value {
            Value::Flag(is_on) => input.set_checked(*is_on),
            _ => input.set_value(&typed),
        }
        if let Some(range) = self.setting.spec().allowed.range() {
            dom::set_attribute(&self.id, "style", &format!("--length:{}", typed.len().max(6)));
            let (slider, stops) = (self.part("slider"), self.stops(snapshot));
            let number = value.number().unwrap_or_else(|| self.chosen_by_auto(snapshot));
            let nearest =
                (0..stops.len()).min_by(|&a, &b| (stops[a] - number).abs().total_cmp(&(stops[b] - number).abs()));
            dom::set_attribute(&slider, "max", &stops.len().saturating_sub(1).to_string());
            dom::set_attribute(&slider, "aria-valuetext", &format!("{typed} {}", range.unit));
            dom::field(&slider).set_value_as_number(nearest.unwrap_or(0) as f64);
        }
    }

    fn stops(&self, snapshot: &Snapshot) -> Vec<f64> {
        let (spec, drum_radius) = (self.setting.spec(), snapshot.world().shape().radius());
        let own = snapshot.run.origin().preset.sliders.iter().find(|(key, _)| self.setting == Setting::Common(*key));
        let slider = match (self.setting, spec.slider) {
            _ if own.is_some() => own.map(|(_, slider)| *slider),
            // The balls' radius keeps in proportion to the drum.
            (Setting::Common(Key::BallRadius), Some(Slider::Geometric(from, to))) => {
                Some(Slider::Geometric(from * drum_radius, to * drum_radius))
            }
            (Setting::Common(Key::Follow), _) => Some(Slider::Even(0.0, snapshot.world().count().min(50) as f64, 1.0)),
            (_, slider) => slider,
        };
        slider.zip(spec.allowed.range()).map(|(slider, range)| slider.stops(range)).unwrap_or_default()
    }

    /// What `auto` comes to.
    fn chosen_by_auto(&self, snapshot: &Snapshot) -> f64 {
        let contact = snapshot.world().conditions().contact;
        match self.setting {
            Setting::Common(Key::BallRadius) => snapshot.run.origin().plan().ball_radius(),
            Setting::Common(Key::WallRestitution) => contact.wall_restitution,
            Setting::Common(Key::WallFriction) => contact.friction_at_walls(),
            Setting::Common(Key::Overlap) => 100.0 * snapshot.world().accuracy().overlap,
            Setting::Common(Key::CollisionSteps) => snapshot.world().accuracy().collision_steps,
            _ => 0.0,
        }
    }
}
