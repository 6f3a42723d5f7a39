//! The form in which a scene is given its controls and results, and a worksheet is written.

use crate::catalogue::{Message, authored};
use crate::editing::worksheet::{self, A_NUMBER, IN_WORDS, WorksheetField};
use crate::msg;
use crate::scene::Scene;
use crate::scene::worksheet::{InputRange, List, Worksheet};
use crate::session::{Command, Refusal, Snapshot};
use crate::validation::{Allowed, BadInput, Scalar, TextKind};
use crate::web::entry::{self, Action};
use crate::web::field::{self, Choice, Control, Field, Keys, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, lists, localise};
use maud::{Markup, html};
use web_sys::Event;

#[derive(Default)]
struct Author {
    /// The scene and the chosen ball that the form was last written for, and the piece of work that those were of.
    shown: Option<(Scene, Option<usize>)>,
    work_number: u64,
}

pub fn mount() {
    for &list in List::ALL {
        let adding = move || {
            html! {
                @if list != List::Questions { (field::markup([&adding_field(list)])) }
                button type="button" id={ "author-add-" (list.name()) } data-adds=(list.name()) data-action="author" {
                    (msg!("author-add", list = list.name()))
                }
            }
        };
        localise::fill(&format!("author-{}-adding", list.name()), adding);
    }
    for (place, value) in
        [("author-seconds", WorksheetField::Seconds), ("author-instructions", WorksheetField::Instructions)]
    {
        field::mount(place, [field_for(value, &Worksheet::default())]);
    }
    events::mount(|events| {
        events.on("author", "change", |_, page, event| enter(page, event));
        events.on("author", "input", |_, page, event| check_again(page, event));
        events.on("author", "click", |_, page, event| add_or_remove(page, event));
        Author::default()
    });
}

fn worksheet_of(scene: &Scene) -> Worksheet {
    scene.worksheet.as_deref().cloned().unwrap_or_default()
}

/// The list of what can be added to one of the worksheet's lists.
fn adding_field(list: List) -> Field {
    lists::list(format!("author-new-{}", list.name()), msg!("author-to-add", list = list.name()), Layout::Bare)
}

fn field_for(value: WorksheetField, worksheet: &Worksheet) -> Field {
    let secret =
        |it: &InputRange| Choice::new(it.input.name(), msg!("author-expected.secret", secret = it.input.label()));
    let (control, unit, long_text) = match value.allowed(worksheet) {
        Some(Allowed::Text(TextKind::Label)) => (Control::Code, "", None),
        Some(Allowed::Text(kind)) => (Control::Paragraph, "", Some(kind)),
        Some(allowed) => {
            (Control::Number(Keys::for_typing(allowed)), allowed.range().map_or("", |it| it.on_screen().unit), None)
        }
        None if matches!(value, WorksheetField::Take(_)) => (Control::List(lists::takes()), "", None),
        None => {
            let plain = [
                Choice::new(IN_WORDS, msg!("author-expected.words")),
                Choice::new(A_NUMBER, msg!("author-expected.number")),
            ];
            (Control::List(plain.into_iter().chain(worksheet.secrets.iter().map(secret)).collect()), "", None)
        }
    };
    let class = match control {
        Control::Paragraph => "whole",
        Control::List(_) => "wide",
        _ => "",
    };
    let stops = &[Action::Author, Action::Share];
    Field {
        unit,
        long_text,
        class,
        stops,
        ..Field::new(format!("author-{}", value.name()), value.label(), control, Layout::Stacked)
    }
}

/// What a field shows of a `value`.
fn shown(value: WorksheetField, worksheet: &Worksheet) -> Scalar {
    match value.value(worksheet) {
        Scalar::Text(text) => Scalar::Text(authored(&text).bare_words()),
        other => other,
    }
}

/// Every value that the form has for a worksheet.
fn values(worksheet: &Worksheet) -> impl Iterator<Item = WorksheetField> {
    let of_list =
        move |&list| (0..worksheet.length(list)).flat_map(move |index| WorksheetField::of_item(worksheet, list, index));
    [WorksheetField::Seconds, WorksheetField::Instructions].into_iter().chain(List::ALL.iter().flat_map(of_list))
}

/// The field that an event came from, and the worksheet with what that holds.
fn read(page: &Page, event: &Event) -> Option<(Field, Result<Worksheet, BadInput>)> {
    let worksheet = worksheet_of(page.snapshot().origin());
    let (value, field) =
        values(&worksheet).map(|it| (it, field_for(it, &worksheet))).find(|(_, it)| it.is_source_of(event))?;
    let new = value.enter(&worksheet, &field.text());
    Some((field, new))
}

/// Gives the scene a worksheet. One with nothing in it is none.
fn apply(page: &mut Page, worksheet: Result<Worksheet, BadInput>) -> Result<(), Message> {
    let command = worksheet.map(|new| Command::SetWorksheet((new != Worksheet::default()).then(|| new.into())));
    command.map_err(Refusal::from).and_then(|command| page.send(command)).map_err(|refusal| refusal.message())
}

fn enter(page: &mut Page, event: &Event) {
    if let Some((field, new)) = read(page, event).filter(|(field, _)| field.has_draft()) {
        field.conclude(apply(page, new));
    }
}

fn check_again(page: &Page, event: &Event) {
    if let Some((field, new)) = read(page, event) {
        field.check_again(|_| new.map_or_else(|cause| Some(cause.message()), |new| Some(new.check().err()?.message())));
    }
}

fn add_or_remove(page: &mut Page, event: &Event) {
    let (scene, list_in) =
        (page.snapshot().scene(), |name| dom::source_attribute(event, name).as_deref().and_then(List::named));
    let mut worksheet = worksheet_of(&scene);
    if let Some(list) = list_in("data-adds") {
        let name = if list == List::Questions { String::new() } else { adding_field(list).text() };
        let outcome = apply(page, worksheet::add_item(&scene, &worksheet, list, &name));
        dom::set_text_if_any("author-problem", outcome.err());
        if list == List::Secrets {
            try_a_pupils_value(page, &name);
        } else if list == List::Questions {
            // Its wording is what is typed next.
            let id = format!("author-{}", WorksheetField::Text(worksheet.questions.len()).name());
            dom::after(0, move || _ = entry::Entry::with_id(&id).map(|_| dom::input(&id).focus()));
        }
    } else if let Some((list, index)) = list_in("data-removes").zip(dom::source_attribute(event, "data-index")) {
        // The fields of the items after it are about to stand for others.
        entry::revert_all(&format!("author-{}", list.name()));
        worksheet.remove(list, index.parse().unwrap_or_default());
        _ = apply(page, Ok(worksheet));
    }
}

/// If the author's own value of a new secret is none that a pupil could get, as a gravity of 0 is not, it becomes one.
fn try_a_pupils_value(page: &mut Page, name: &str) {
    let scene = page.snapshot().scene();
    let Some(secret) = worksheet_of(&scene).secrets.into_iter().find(|it| it.input.name() == name) else { return };
    let own = scene.input_value(secret.input);
    if let Some(value) = secret.nearest(own.clone()).filter(|value| Some(value) != own.as_ref()) {
        page.request(Command::Vary(secret.input, value).continuing_if(true));
    }
}

fn items(worksheet: &Worksheet, list: List) -> Markup {
    let name = |index: usize| match list {
        List::Inputs => worksheet.inputs[index].input.label(),
        List::Secrets => worksheet.secrets[index].input.label(),
        List::Results => worksheet.results[index].result.measurand.full_label(),
        List::Questions => msg!("question-number", number = index + 1),
    };
    html! {
        @for index in 0..worksheet.length(list) {
            @let fields = WorksheetField::of_item(worksheet, list, index).into_iter().map(|it| field_for(it, worksheet));
            div.item role="group" aria-label=(name(index)) {
                header {
                    b { (name(index)) }
                    button.icon type="button" data-removes=(list.name()) data-index=(index)
                        aria-label=(msg!("author-remove", item = name(index))) { (dom::cross()) }
                }
                div.row.labelled { (field::markup(&Vec::from_iter(fields))) }
            }
        }
    }
}

/// Offers what can be added to a list. What was chosen there stays so, if it still can be added.
fn offer(scene: &Scene, worksheet: &Worksheet, list: List, chosen_ball: Option<usize>, starts_afresh: bool) {
    let (choices, likeliest): (Vec<_>, _) = match list {
        List::Questions => return,
        List::Results => {
            (worksheet::measurands_to_offer(scene, chosen_ball).into_iter().map(lists::measurand).collect(), None)
        }
        _ => {
            let (inputs, likeliest) = worksheet::inputs_to_add(scene, worksheet, list, chosen_ball);
            (inputs.into_iter().map(lists::input).collect(), likeliest.map(|input| input.name()))
        }
    };
    let field = adding_field(list);
    let before =
        Some(field.text()).filter(|before| !starts_afresh && choices.iter().any(|choice| choice.value == *before));
    field.set_choices(&choices);
    field.set(before.or(likeliest).unwrap_or_else(|| choices[0].value.clone()));
}

impl Panel for Author {
    fn translate(&mut self) {
        self.shown = None;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_tools() || !dom::element("author").has_attribute("open") {
            return;
        }
        let (scene, worksheet) = (snapshot.scene(), worksheet_of(snapshot.origin()));
        if std::mem::replace(&mut self.work_number, snapshot.work_number) != snapshot.work_number {
            entry::revert_all("author");
        }
        let before = self.shown.replace((scene.clone(), snapshot.selected));
        if before != self.shown {
            let is_another_setup = before.is_none_or(|(before, _)| before.setup_alone() != scene.setup_alone());
            for &list in List::ALL {
                dom::fill(&format!("author-{}", list.name()), &items(&worksheet, list));
                dom::show(&format!("author-{}-adding", list.name()), worksheet.length(list) < list.most());
                offer(&scene, &worksheet, list, snapshot.selected, is_another_setup);
            }
            dom::set_text_if_any("author-problem", scene.check_worksheet().err().map(|cause| cause.message()));
        }
        values(&worksheet).for_each(|value| field_for(value, &worksheet).show(&shown(value, &worksheet)));
    }
}
