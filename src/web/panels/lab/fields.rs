//! All the lab's fields for settings. Any markup gets them by naming them: `data-fields="grid zoom"`.

use super::field::Field;
use crate::experiments::Preset;
use crate::scene::{Changes, Scene};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Effect, View};
use crate::validation::Value;
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use crate::words;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

#[derive(Default)]
struct Fields {
    /// The fields that the markup asks for, and then those of the present experiment.
    fields: Vec<Field>,
    fixed_count: usize,
    preset: Option<&'static Preset>,
    /// What they last showed, so that they are rewritten only after a change.
    shown: Option<(u64, Scene, View)>,
    /// The field whose refusal is on the screen.
    refused: Option<Field>,
    /// The field that has been typed in but not yet entered, which must not be rewritten.
    typed_in: Option<Field>,
    /// Whether a slider's drag has changed something already, so that the rest is undone with it.
    is_sliding: bool,
}

pub fn mount() {
    let mut fields = Vec::new();
    let places = dom::document().query_selector_all("[data-fields]").map(|places| js_sys::Array::from(&places));
    for place in places.unwrap_or_default().iter().map(JsCast::unchecked_into::<Element>) {
        let prefix = Some(place.id()).filter(|id| !id.is_empty()).unwrap_or("set".into());
        let here = Field::named(&prefix, place.get_attribute("data-fields").unwrap_or_default().split(' '));
        place.set_inner_html(&here.iter().map(Field::markup).collect::<String>());
        fields.extend(here);
    }
    events::mount(|events: Events<Fields>| {
        events.on("lab", "input", Fields::input);
        events.on("lab", "change", Fields::entered);
        events.on("lab", "focusout", |fields, page, _| {
            // Text that was typed back to what it was fires no change.
            if fields.typed_in.take().is_some() {
                fields.shown = None;
                page.refresh();
            }
        });
        events.on("lab", "pointerdown", |fields, _, _| {
            fields.is_sliding = false;
            fields.clear_refusal();
        });
        Fields { fixed_count: fields.len(), fields, ..Fields::default() }
    });
}

impl Fields {
    /// The field that an event came from, and whether it came from its slider.
    fn source(&self, event: &Event) -> Option<(Field, bool)> {
        let id = dom::source_attribute(event, "data-field")?;
        Some((self.fields.iter().find(|field| field.id == id)?.clone(), dom::source(event, "[type=range]").is_some()))
    }

    fn input(&mut self, page: &mut Page, event: &Event) {
        match self.source(event) {
            Some((field, true)) => {
                let (value, is_continuing) = (field.slid(&page.snapshot()), self.is_sliding);
                self.is_sliding |= self.submit(page, &field, &value, is_continuing);
            }
            Some((field, false)) => {
                self.clear_refusal();
                self.typed_in = Some(field);
            }
            None => {}
        }
    }

    fn entered(&mut self, page: &mut Page, event: &Event) {
        self.is_sliding = false;
        if let Some((field, false)) = self.source(event) {
            self.submit(page, &field, &field.entered(), false);
        }
    }

    /// Applies one value. If it is refused, the field says why and goes back to the old one. Returns whether it was taken.
    fn submit(&mut self, page: &mut Page, field: &Field, given: &Value, is_continuing: bool) -> bool {
        let is_an_experiments = self.fields[self.fixed_count..].contains(field);
        let command = Changes::of(field.setting, given).map(|changes| {
            let scene = page.snapshot().scene();
            // A measurement needs one value throughout, so an experiment's own controls start it again.
            let is_a_number =
                field.setting.spec().allowed.range().is_some() && field.setting.spec().effect == Effect::Live;
            let restarts =
                is_an_experiments && is_a_number && scene.preset.probe.is_some() && scene.changed(&changes) != scene;
            let command = if restarts { scene.changed(&changes).into() } else { Command::Configure(changes) };
            if is_continuing { Command::Continuing(Box::new(command)) } else { command }
        });
        let had_own_balls = page.snapshot().run.origin().own_balls.is_some();
        let outcome = command.map_err(Refusal::from).and_then(|command| page.send(command));
        if had_own_balls && page.snapshot().run.origin().own_balls.is_none() {
            page.notify(words::lab::LAID_OUT_AFRESH.into());
        }
        (self.typed_in, self.shown) = (None, None);
        self.clear_refusal();
        self.rewrite(&page.snapshot());
        if let Err(refusal) = &outcome {
            field.set_problem(&words::refusals::in_the_lab(refusal));
            self.refused = Some(field.clone());
        }
        outcome.is_ok()
    }

    fn clear_refusal(&mut self) {
        self.refused.take().inspect(|field| field.set_problem(""));
    }

    fn rewrite(&mut self, snapshot: &Snapshot) {
        let now = Some((snapshot.run_number, snapshot.scene(), snapshot.view.clone()));
        if self.shown == now {
            return;
        }
        self.shown = now;
        self.clear_refusal();
        let preset = snapshot.run.origin().preset;
        if self.preset.replace(preset) != Some(preset) {
            let own = Field::named("try", preset.controls.iter().copied());
            dom::fill("try", &own.iter().map(Field::markup).collect::<String>());
            self.fields.truncate(self.fixed_count);
            self.fields.extend(own);
            let others = preset.parameters.iter().map(|parameter| parameter.name);
            let others = Field::named("own", others.filter(|name| !preset.controls.contains(name)));
            dom::fill("own", &others.iter().map(Field::markup).collect::<String>());
            self.fields.extend(others);
        }
        for field in self.fields.iter().filter(|&field| self.typed_in.as_ref() != Some(field)) {
            field.show(&snapshot.value(field.setting).unwrap_or_default(), snapshot);
        }
    }
}

impl Panel for Fields {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows_lab() {
            self.rewrite(snapshot);
        }
    }
}
