//! The lab's field for each setting, built from the table of settings.

use super::app::{self, App};
use super::dom::{self, field};
use crate::scene;
use crate::session::Session;
use crate::settings::{Effect, Key, Kind, SPECS, Settings, Slider, Spec};
use crate::text;
use crate::value::Value;
use web_sys::Event;

/// A geometric slider has this many steps. For playback speed that is twenty to each doubling.
const GEOMETRIC_STEPS: f64 = 120.0;

/// What the lab last showed, so that a field is rewritten only when its setting has changed.
#[derive(Default)]
pub struct Shown {
    settings: Option<[Settings; 2]>,
    pub plots_are_due: bool,
}

/// The element that holds a setting's field. Pause and Lab have buttons of their own.
fn home_of(spec: &Spec) -> Option<&'static str> {
    match (spec.key, spec.effect) {
        (Key::Paused | Key::Lab, _) => None,
        (Key::Preset, _) => Some("fields-preset"),
        (Key::Speed, _) => Some("fields-time"),
        (Key::Controls, _) => Some("fields-embed"),
        (_, Effect::Restarts) => Some("fields-setup"),
        (_, Effect::Live) => Some("fields-live"),
        (_, Effect::View) => Some("fields-view"),
    }
}

/// Adds the fields to the page. The markup holds nothing but the table's own constants.
pub fn build() {
    for spec in &SPECS {
        let Spec { name, label, help, .. } = spec;
        let control = format!(r#"id="set-{name}" name="{name}" aria-describedby="help-{name} problem-{name}""#);
        let (class, controls) = match spec.kind {
            Kind::Flag => ("flag", format!(r#"<input type="checkbox" {control}>"#)),
            Kind::Choice(names) => {
                let options =
                    names.iter().fold(String::new(), |options, name| options + "<option>" + name + "</option>");
                ("choice", format!("<select {control}>{options}</select>"))
            }
            Kind::Number(range, slider) => {
                let (min, max, step) = if let Slider::Even(min, max, step) = slider {
                    (min, max, step)
                } else {
                    (0.0, GEOMETRIC_STEPS, 1.0)
                };
                let [min, max, step] = [min, max, step].map(text::exact);
                let controls = format!(
                    r#"<input type="range" id="slide-{name}" data-setting="{name}" min="{min}" max="{max}" step="{step}" aria-label="{label} slider"><input type="text" {control} autocomplete="off" spellcheck="false"><span class="unit">{}</span>"#,
                    range.unit
                );
                ("number", controls)
            }
        };
        let row = format!(
            r#"<div class="field {class}"><label for="set-{name}" title="{name}: {help}">{label}</label>{controls}<p id="help-{name}" hidden>{help} {}</p><p class="problem" id="problem-{name}" role="alert"></p></div>"#,
            if class == "number" { format!("It takes {}.", spec.allowed()) } else { String::new() },
        );
        home_of(spec).map(|home| dom::element(home).insert_adjacent_html("beforeend", &row));
    }
    dom::on("lab", "input", slid);
    dom::on("lab", "change", entered);
}

fn slid(event: Event) {
    let Some(key) = dom::source(&event).and_then(|slider| Key::named(&slider.get_attribute("data-setting")?)) else {
        return;
    };
    app::change(|app| {
        let value = slider_value(key.spec(), &app.session);
        submit(app, key, &value.into());
    });
}

fn entered(event: Event) {
    let Some(key) = dom::source(&event).and_then(|field| Key::named(&field.get_attribute("name")?)) else { return };
    let input = field(&format!("set-{}", key.spec().name));
    let given =
        if matches!(key.spec().kind, Kind::Flag) { Value::Flag(input.checked()) } else { Value::Text(input.value()) };
    // Without its controls this page would have no way back, so that choice is for the embed code.
    if key != Key::Controls {
        app::change(|app| submit(app, key, &given));
    }
}

/// Applies one value. If it is refused, the field says why and goes back to the old one.
fn submit(app: &mut App, key: Key, given: &Value) {
    let problem = key.read(given).and_then(|change| app.apply(&[change])).err().unwrap_or_default();
    for spec in SPECS.iter().filter(|spec| home_of(spec).is_some()) {
        dom::set_text(&format!("problem-{}", spec.name), if spec.key == key { &problem } else { "" });
    }
    show_one(key.spec(), &app.session);
}

/// The ends of a geometric slider. That for the balls' radius keeps in proportion to the drum.
fn geometric_ends(spec: &Spec, session: &Session, from: f64, to: f64) -> (f64, f64) {
    let scale = if spec.key == Key::BallRadius { session.run.settings().number(Key::DrumRadius) } else { 1.0 };
    (from * scale, to * scale)
}

/// The value at which a setting's slider stands.
fn slider_value(spec: &Spec, session: &Session) -> f64 {
    let place = field(&format!("slide-{}", spec.name)).value_as_number();
    let Kind::Number(range, Slider::Geometric(from, to)) = spec.kind else { return place };
    let (from, to) = geometric_ends(spec, session, from, to);
    let value = text::round_down(1.0001 * from * libm::pow(to / from, place / GEOMETRIC_STEPS)).max(from);
    if range.whole { value.round() } else { value }
}

/// Rewrites the fields whose settings have changed.
pub fn show(session: &Session, shown: &mut Shown) {
    let now = [session.run.settings().clone(), session.view.clone()];
    if shown.settings.as_ref() == Some(&now) {
        return;
    }
    for spec in SPECS.iter().filter(|spec| home_of(spec).is_some() && spec.key != Key::Controls) {
        let which = usize::from(spec.effect == Effect::View);
        let value = now[which].get(spec.key);
        // What `auto` comes to depends on the other settings.
        if value.is_none()
            || spec.key == Key::BallRadius
            || shown.settings.as_ref().is_none_or(|old| old[which].get(spec.key) != value)
        {
            show_one(spec, session);
        }
    }
    shown.settings = Some(now);
}

fn show_one(spec: &Spec, session: &Session) {
    let (settings, input) = (session.settings_with(spec.key), field(&format!("set-{}", spec.name)));
    match spec.kind {
        Kind::Flag => input.set_checked(settings.is_on(spec.key)),
        _ => input.set_value(&settings.text(spec.key)),
    }
    let Kind::Number(range, scale) = spec.kind else { return };
    let value = match spec.key {
        Key::BallRadius => scene::ball_radius(settings),
        Key::WallRestitution => settings.conditions().contact.wall_restitution,
        key => settings.number(key),
    };
    let id = format!("slide-{}", spec.name);
    dom::set_attribute(&id, "aria-valuetext", &format!("{} {}", settings.text(spec.key), range.unit));
    // Several places can round to one value. Moving the slider between them would trap the arrow keys.
    if slider_value(spec, session) != value {
        field(&id).set_value_as_number(match scale {
            Slider::Even(..) => value,
            Slider::Geometric(from, to) => {
                let (from, to) = geometric_ends(spec, session, from, to);
                GEOMETRIC_STEPS * libm::log(value / from) / libm::log(to / from)
            }
        });
    }
}
