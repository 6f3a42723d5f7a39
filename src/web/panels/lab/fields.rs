//! All the lab's fields for settings. Any markup gets them by naming them: `data-fields="grid zoom"`.
//!
//! A setting of the run that the Settings tab does not name gets a field there all the same, at the
//! place that is marked `data-rest="restarts"` or `data-rest="live"`.

use super::setting_field::SettingField;
use crate::experiments::Preset;
use crate::msg;
use crate::scene::{Changes, Scene, Setting};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Effect, Key, View};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, field};
use maud::Markup;
use serde_json::Value;
use web_sys::{Element, Event};

#[derive(Default)]
struct Fields {
    /// The fields that the markup asks for, and those of the present experiment.
    fixed: Vec<SettingField>,
    of_the_experiment: Vec<SettingField>,
    preset: Option<&'static Preset>,
    /// What they last showed, so that they are rewritten only after a change.
    shown: Option<(u64, Scene, View)>,
    /// The field whose refusal is on the screen.
    refused: Option<SettingField>,
    /// Whether a slider's drag has changed something already, so that the rest is undone with it.
    is_sliding: bool,
}

pub fn mount() {
    let mut fixed = Vec::new();
    for place in dom::all(&dom::element("lab"), "[data-fields]") {
        let prefix = Some(place.id()).filter(|id| !id.is_empty()).unwrap_or("set".into());
        let here = fields_for(&prefix, named_by(&place).into_iter().chain(left_over_for(&place)));
        dom::replace(&place, &markup(&here));
        fixed.extend(here);
    }
    events::mount(|events: Events<Fields>| {
        events.on("lab", "input", Fields::input);
        events.on("lab", "change", Fields::entered);
        events.on("lab", "focusout", |fields, page, event| {
            // Text that was typed back to what it was fires no change.
            if fields.source(event).and_then(|it| it.field.take_draft()).is_some() {
                fields.shown = None;
                page.refresh();
            }
        });
        events.on("lab", "pointerdown", |fields, _, _| {
            fields.is_sliding = false;
            fields.clear_refusal();
        });
        Fields { fixed, ..Fields::default() }
    });
}

fn named_by(place: &Element) -> Vec<Setting> {
    place.get_attribute("data-fields").unwrap_or_default().split(' ').filter_map(Setting::named).collect()
}

fn left_over_for(place: &Element) -> Vec<Setting> {
    let effect = match place.get_attribute("data-rest").as_deref() {
        Some("restarts") => Effect::Restarts,
        Some("live") => Effect::Live,
        _ => return Vec::new(),
    };
    let named: Vec<_> = dom::all(&dom::element("lab-settings"), "[data-fields]").iter().flat_map(named_by).collect();
    let all = Key::ALL.iter().filter(|key| key.spec().effect == effect).map(|&key| Setting::Common(key));
    all.filter(|setting| !named.contains(setting)).collect()
}

fn fields_for(prefix: &str, settings: impl Iterator<Item = Setting>) -> Vec<SettingField> {
    settings.map(|setting| SettingField::new(prefix, setting)).collect()
}

fn markup(fields: &[SettingField]) -> Markup {
    field::markup(fields.iter().map(|it| &it.field))
}

fn is_from_a_slider(event: &Event) -> bool {
    dom::source(event, "[type=range]").is_some()
}

impl Fields {
    fn all(&self) -> impl Iterator<Item = &SettingField> {
        self.fixed.iter().chain(&self.of_the_experiment)
    }

    fn source(&self, event: &Event) -> Option<SettingField> {
        self.all().find(|it| it.field.is_source_of(event)).cloned()
    }

    fn input(&mut self, page: &mut Page, event: &Event) {
        let Some(field) = self.source(event) else { return };
        if is_from_a_slider(event) {
            let (value, is_continuing) = (field.slid(&page.snapshot()), self.is_sliding);
            self.is_sliding |= self.submit(page, field, &value, is_continuing);
        } else {
            self.clear_refusal();
        }
    }

    fn entered(&mut self, page: &mut Page, event: &Event) {
        self.is_sliding = false;
        if let Some(field) = self.source(event).filter(|_| !is_from_a_slider(event)) {
            let given = field.field.given();
            self.submit(page, field, &given, false);
        }
    }

    /// Applies one value. If it is refused, the field says why and goes back to the old one. Returns whether it was taken.
    fn submit(&mut self, page: &mut Page, field: SettingField, given: &Value, is_continuing: bool) -> bool {
        let command = Changes::of(field.setting, given).map(|changes| {
            let is_an_experiments = self.of_the_experiment.contains(&field);
            let command = if is_an_experiments { Command::Adjust(changes) } else { Command::Configure(changes) };
            if is_continuing { Command::Continuing(Box::new(command)) } else { command }
        });
        field.field.take_draft();
        let had_own_balls = page.snapshot().origin().own_balls.is_some();
        let outcome = command.map_err(Refusal::from).and_then(|command| page.send(command));
        if had_own_balls && page.snapshot().origin().own_balls.is_none() {
            page.notify(Some(msg!("balls-replaced")));
        }
        self.shown = None;
        self.rewrite(&page.snapshot());
        if let Err(refusal) = &outcome {
            field.field.set_problem(Some(refusal.message()));
            self.refused = Some(field);
        }
        outcome.is_ok()
    }

    fn clear_refusal(&mut self) {
        self.refused.take().inspect(|it| it.field.set_problem(None));
    }

    fn rewrite(&mut self, snapshot: &Snapshot) {
        let now = Some((snapshot.run_number, snapshot.scene(), snapshot.view.clone()));
        if self.shown == now {
            return;
        }
        self.shown = now;
        self.clear_refusal();
        let preset = snapshot.origin().preset;
        if self.preset.replace(preset) != Some(preset) {
            let controls = fields_for("try", preset.controls.iter().copied().filter_map(Setting::named));
            let others = preset.parameters.iter().filter(|parameter| !preset.controls.contains(&parameter.name));
            let others = fields_for("own", others.map(|parameter| Setting::Parameter(parameter)));
            dom::fill("try", &markup(&controls));
            dom::fill("own", &markup(&others));
            self.of_the_experiment = [controls, others].concat();
        }
        self.all().for_each(|field| field.show(snapshot));
    }
}

impl Panel for Fields {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows_lab() {
            self.rewrite(snapshot);
        }
    }
}
