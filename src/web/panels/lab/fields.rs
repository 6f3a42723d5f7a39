//! All the lab's fields for inputs. Any markup gets those for settings by naming them: `data-fields="grid trails"`.
//!
//! A setting of the run that the Build tab does not name gets a field there all the same, at the
//! place that is marked `data-rest="restarts"` or `data-rest="live"`.

use super::input_field::InputField;
use crate::msg;
use crate::scene::worksheet::InputRange;
use crate::scene::{Changes, Scene, Setting};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Effect, Key, View};
use crate::validation::BadInput;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, field, localise};
use maud::Markup;
use web_sys::{Element, Event};

#[derive(Default)]
struct Fields {
    /// The fields that the markup asks for, and those of the present experiment or worksheet.
    fixed: Vec<InputField>,
    of_the_experiment: Vec<InputField>,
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
        let settings = named_by(&place).into_iter().chain(left_over_for(&place));
        let here = fields_for(&prefix, settings.map(|setting| InputRange { input: setting.into(), range: None }));
        dom::replace(&place, &markup(&here));
        fixed.extend(here.clone());
        localise::keep(place, move || markup(&here));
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

fn fields_for(prefix: &str, controls: impl IntoIterator<Item = InputRange>) -> Vec<InputField> {
    controls.into_iter().map(|control| InputField::new(prefix, control)).collect()
}

fn markup(fields: &[InputField]) -> Markup {
    field::markup(fields.iter().map(|it| &it.field))
}

fn is_from_a_slider(event: &Event) -> bool {
    dom::source(event, "[type=range]").is_some()
}

impl Fields {
    fn all(&self) -> impl Iterator<Item = &InputField> {
        self.fixed.iter().chain(&self.of_the_experiment)
    }

    fn source(&self, event: &Event) -> Option<InputField> {
        self.all().find(|it| it.field.is_source_of(event)).cloned()
    }

    fn input(&mut self, page: &mut Page, event: &Event) {
        let Some(field) = self.source(event) else { return };
        if is_from_a_slider(event) {
            field.copy_the_slider(&page.snapshot());
            self.is_sliding |= self.submit(page, &field, self.is_sliding);
        } else {
            field.field.check_again(|_| self.command(&field, &page.snapshot()).err().map(|cause| cause.message()));
        }
    }

    fn entered(&mut self, page: &mut Page, event: &Event) {
        self.is_sliding = false;
        if let Some(field) = self.source(event).filter(|it| it.field.has_draft() && !is_from_a_slider(event)) {
            self.submit(page, &field, false);
        }
    }

    /// The command for what a field holds.
    fn command(&self, field: &InputField, snapshot: &Snapshot) -> Result<Command, BadInput> {
        let (value, has_own) =
            (field.read()?, snapshot.origin().worksheet.as_ref().is_some_and(|it| !it.inputs.is_empty()));
        Ok(match self.of_the_experiment.contains(field) {
            true if has_own => Command::Vary(field.input(), value),
            true => Command::Adjust(Changes::of(field.input(), &value.into())?),
            false => Command::Configure(Changes::of(field.input(), &value.into())?),
        })
    }

    /// Applies what a field holds, or has the field say why not. Returns whether it was taken.
    fn submit(&mut self, page: &mut Page, field: &InputField, is_continuing: bool) -> bool {
        let command = self.command(field, &page.snapshot());
        let had_own_balls = page.snapshot().origin().own_balls.is_some();
        let outcome = command.map_err(Refusal::from).and_then(|it| page.send(it.continuing_if(is_continuing)));
        if had_own_balls && page.snapshot().origin().own_balls.is_none() {
            page.notify(Some(msg!("balls-replaced")));
        }
        let is_taken = field.field.conclude(outcome.map_err(|refusal| refusal.message()));
        if is_taken {
            // What was typed for the same setting at another place is outdated.
            self.revert(|other| other.input() == field.input());
        }
        self.shown = None;
        self.rewrite(&page.snapshot());
        is_taken
    }

    fn revert(&self, is_chosen: impl Fn(&InputField) -> bool) {
        self.all().filter(|it| is_chosen(it)).filter_map(|it| it.field.entry()).for_each(|entry| entry.revert());
    }

    fn rewrite(&mut self, snapshot: &Snapshot) {
        let now = Some((snapshot.run_number, snapshot.scene(), snapshot.view.clone()));
        if self.shown == now {
            return;
        }
        self.shown = now;
        if std::mem::replace(&mut self.work_number, snapshot.work_number) != snapshot.work_number {
            self.revert(|it| it.input().effect() != Effect::View);
        }
        // A pupil gets no controls but those that their worksheet names.
        let (place, other, controls) = match snapshot.worksheet_on_screen() {
            Some(worksheet) => ("pupil-controls", "try", worksheet.inputs.clone()),
            None => ("try", "pupil-controls", snapshot.origin().controls()),
        };
        self.of_the_experiment = fields_for(place, controls);
        dom::fill(place, &markup(&self.of_the_experiment));
        dom::fill(other, &markup(&[]));
        self.all().for_each(|field| field.show(snapshot));
    }
}

impl Panel for Fields {
    fn translate(&mut self) {
        self.shown = None;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.shows_a_panel() {
            self.rewrite(snapshot);
        }
    }
}
