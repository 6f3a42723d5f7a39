//! All the lab's fields for settings. Any markup gets them by naming them: `data-fields="grid trails"`.
//!
//! A setting of the run that the Build tab does not name gets a field there all the same, at the
//! place that is marked `data-rest="restarts"` or `data-rest="live"`.

use super::setting_field::SettingField;
use crate::experiments::Preset;
use crate::msg;
use crate::scene::{Scene, Setting};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Effect, Key, View};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, field};
use maud::Markup;
use web_sys::{Element, Event};

#[derive(Default)]
struct Fields {
    /// The fields that the markup asks for, and those of the present experiment.
    fixed: Vec<SettingField>,
    of_the_experiment: Vec<SettingField>,
    preset: Option<&'static Preset>,
    /// What they last showed, so that they are rewritten only after a change.
    shown: Option<(u64, Scene, View)>,
    /// The piece of work that their drafts were typed for.
    work_number: u64,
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
        events.on("lab", "pointerdown", |fields, _, _| fields.is_sliding = false);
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
            field.copy_the_slider(&page.snapshot());
            self.is_sliding |= self.submit(page, &field, self.is_sliding);
        } else {
            field.field.check_again(|_| field.read().err().map(|cause| cause.message()));
        }
    }

    fn entered(&mut self, page: &mut Page, event: &Event) {
        self.is_sliding = false;
        if let Some(field) = self.source(event).filter(|it| it.field.has_draft() && !is_from_a_slider(event)) {
            self.submit(page, &field, false);
        }
    }

    /// Applies what a field holds, or has the field say why not. Returns whether it was taken.
    fn submit(&mut self, page: &mut Page, field: &SettingField, is_continuing: bool) -> bool {
        let command =
            field.read().map(if self.of_the_experiment.contains(field) { Command::Adjust } else { Command::Configure });
        let had_own_balls = page.snapshot().origin().own_balls.is_some();
        let outcome = command.map_err(Refusal::from).and_then(|it| page.send(it.continuing_if(is_continuing)));
        if had_own_balls && page.snapshot().origin().own_balls.is_none() {
            page.notify(Some(msg!("balls-replaced")));
        }
        let is_taken = field.field.conclude(outcome.map_err(|refusal| refusal.message()));
        if is_taken {
            // What was typed for the same setting at another place is outdated.
            self.revert(|other| other.setting == field.setting);
        }
        self.shown = None;
        self.rewrite(&page.snapshot());
        is_taken
    }

    fn revert(&self, is_chosen: impl Fn(&SettingField) -> bool) {
        self.all().filter(|it| is_chosen(it)).filter_map(|it| it.field.entry()).for_each(|entry| entry.revert());
    }

    fn rewrite(&mut self, snapshot: &Snapshot) {
        let now = Some((snapshot.run_number, snapshot.scene(), snapshot.view.clone()));
        if self.shown == now {
            return;
        }
        self.shown = now;
        if std::mem::replace(&mut self.work_number, snapshot.work_number) != snapshot.work_number {
            self.revert(|it| it.setting.spec().effect != Effect::View);
        }
        let preset = snapshot.origin().preset;
        if self.preset.replace(preset) != Some(preset) {
            self.of_the_experiment = fields_for("try", preset.controls.iter().copied().filter_map(Setting::named));
            dom::fill("try", &markup(&self.of_the_experiment));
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
