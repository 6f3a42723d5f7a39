//! The lab's field for each setting, built from the table of settings.

use crate::input::{Allowed, Value};
use crate::scene::{Changes, Scene, Setting};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Effect, Key, Slider, Spec, View};
use crate::web::dom::{self, field};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::{text, words};
use web_sys::Event;

/// A geometric slider has this many steps. For playback speed that is twenty to each doubling.
const GEOMETRIC_STEPS: f64 = 120.0;

/// Without its controls this page would have no way back, so that choice is only for the embed code.
const FOR_THE_EMBED_CODE: Setting = Setting::Common(Key::Controls);

struct Fields {
    /// What the fields last showed, so that one is rewritten only when its setting has changed.
    shown: Option<(Scene, View)>,
}

/// The element that holds a setting's field. Pause and Lab have buttons of their own.
fn home_of(setting: Setting) -> Option<&'static str> {
    Some(match (setting, setting.spec().effect) {
        (Setting::Common(Key::Paused | Key::Lab), _) => return None,
        (Setting::Preset, _) => "fields-preset",
        (Setting::Common(Key::Speed), _) => "fields-time",
        (Setting::Common(Key::Controls), _) => "fields-embed",
        (_, Effect::Restarts) => "fields-setup",
        (_, Effect::Live) => "fields-live",
        (_, Effect::View) => "fields-view",
    })
}

fn settings() -> impl Iterator<Item = Setting> {
    Setting::all().into_iter().filter(|&setting| home_of(setting).is_some())
}

pub fn mount() {
    for setting in Setting::all() {
        home_of(setting).map(|home| dom::element(home).insert_adjacent_html("beforeend", &markup(setting)));
    }
    wire::mount(|wire| {
        wire.on("lab", "input", slid);
        wire.on("lab", "change", entered);
        Fields { shown: None }
    });
}

/// A setting's label, controls and places for messages. It holds nothing but the table's own constants.
fn markup(setting: Setting) -> String {
    let (Spec { name, allowed, slider, .. }, wording) = (setting.spec(), words::settings::wording(setting));
    let control = format!(r#"id="set-{name}" name="{name}" aria-describedby="help-{name} problem-{name}""#);
    let (class, controls) = match allowed {
        Allowed::Flag => ("flag", format!(r#"<input type="checkbox" {control}>"#)),
        Allowed::Text(_) => ("choice", format!(r#"<input type="text" {control}>"#)),
        Allowed::Choice(names) => ("choice", format!("<select {control}><option>{}</select>", names.join("<option>"))),
        Allowed::Number(range) | Allowed::NumberOrAuto(range) => {
            let ends = if let Some(Slider::Even(min, max, step)) = slider {
                [min, max, step]
            } else {
                [0.0, GEOMETRIC_STEPS, 1.0]
            };
            let ([min, max, step], label, unit) = (ends.map(text::exact), words::lab::slider(setting), range.unit);
            let controls = format!(
                r#"<input type="range" id="slide-{name}" data-setting="{name}" min="{min}" max="{max}" step="{step}" aria-label="{label}"><input type="text" {control} autocomplete="off" spellcheck="false"><span class="unit">{unit}</span>"#
            );
            ("number", controls)
        }
    };
    format!(
        r#"<div class="field {class}"><label for="set-{name}" title="{name}: {}">{}</label>{controls}<p id="help-{name}" hidden>{}</p><p class="problem" id="problem-{name}" role="alert"></p></div>"#,
        wording.help,
        wording.label,
        words::lab::field_help(setting),
    )
}

fn source(event: &Event, attribute: &str) -> Option<Setting> {
    Setting::named(&dom::source_attribute(event, attribute)?).filter(|&setting| setting != FOR_THE_EMBED_CODE)
}

fn slid(_: &mut Fields, page: &mut Page, event: &Event) {
    if let Some(setting) = source(event, "data-setting") {
        submit(page, setting, &slider_value(setting, &page.snapshot()).into());
    }
}

fn entered(_: &mut Fields, page: &mut Page, event: &Event) {
    if let Some(setting) = source(event, "name") {
        let input = field(&format!("set-{}", setting.name()));
        let given = if setting.spec().allowed == Allowed::Flag { input.checked().into() } else { input.value().into() };
        submit(page, setting, &given);
    }
}

/// Applies one value. If it is refused, the field says why and goes back to the old one.
fn submit(page: &mut Page, setting: Setting, given: &Value) {
    let outcome =
        Changes::of(setting, given).map_err(Refusal::from).and_then(|changes| page.send(Command::Configure(changes)));
    let problem = outcome.err().as_ref().map(words::refusals::refusal).unwrap_or_default();
    for other in settings() {
        dom::set_text(&format!("problem-{}", other.name()), if other == setting { &problem } else { "" });
    }
    show_one(setting, &page.snapshot());
}

/// The ends of a geometric slider. That for the balls' radius keeps in proportion to the drum.
fn geometric_ends(setting: Setting, snapshot: &Snapshot) -> Option<(f64, f64)> {
    let Slider::Geometric(from, to) = setting.spec().slider? else { return None };
    let scale = if setting == Setting::Common(Key::BallRadius) { snapshot.world().shape().radius() } else { 1.0 };
    Some((from * scale, to * scale))
}

/// The value at which a setting's slider stands.
fn slider_value(setting: Setting, snapshot: &Snapshot) -> f64 {
    let place = field(&format!("slide-{}", setting.name())).value_as_number();
    let Some((from, to)) = geometric_ends(setting, snapshot) else { return place };
    let value = text::round_down(1.0001 * from * libm::pow(to / from, place / GEOMETRIC_STEPS)).max(from);
    if setting.spec().allowed.range().is_some_and(|range| range.whole) { value.round() } else { value }
}

fn show_one(setting: Setting, snapshot: &Snapshot) {
    let (value, input) = (snapshot.value(setting).unwrap_or_default(), field(&format!("set-{}", setting.name())));
    match value {
        Value::Flag(is_on) => input.set_checked(is_on),
        _ => input.set_value(&value.typed()),
    }
    let Some(range) = setting.spec().allowed.range() else { return };
    let number = match setting {
        Setting::Common(Key::BallRadius) => snapshot.run.origin().plan().ball_radius(),
        Setting::Common(Key::WallRestitution) => snapshot.world().conditions().contact.wall_restitution,
        _ => value.number().unwrap_or_default(),
    };
    let id = format!("slide-{}", setting.name());
    dom::set_attribute(&id, "aria-valuetext", &format!("{} {}", value.typed(), range.unit));
    // Several places can round to one value. Moving the slider between them would trap the arrow keys.
    if slider_value(setting, snapshot) != number {
        let place = |(from, to): (f64, f64)| GEOMETRIC_STEPS * libm::log(number / from) / libm::log(to / from);
        field(&id).set_value_as_number(geometric_ends(setting, snapshot).map_or(number, place));
    }
}

impl Panel for Fields {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let now = Some((snapshot.scene(), snapshot.view.clone()));
        if snapshot.view.shows_lab() && self.shown != now {
            self.shown = now;
            let is_being_typed = |setting: Setting| {
                dom::has_focus(&format!("set-{}", setting.name())) && setting.spec().allowed.range().is_some()
            };
            for setting in settings().filter(|&setting| setting != FOR_THE_EMBED_CODE && !is_being_typed(setting)) {
                show_one(setting, snapshot);
            }
        }
    }
}
