//! Passing on the scene and the view: as a link, embed code, a QR code or a page, with a preview of the result.

use super::qr_code;
use crate::api::Preview;
use crate::captions::run::how_it_opens;
use crate::catalogue::{AUTO, CUSTOM, Locale, Message, authored};
use crate::msg;
use crate::scene::Scene;
use crate::scene::link::{self, Form};
use crate::session::Snapshot;
use crate::settings::{Controls, Scheme, Tab, View};
use crate::web::address::{self, Place};
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Field, Layout};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::panels::language::choices as languages;
use crate::web::runner::Panel;
use crate::web::{dom, language, lists, saved_page, screen};
use maud::html;
use web_sys::Event;

/// The preview is a picture of this many CSS pixels, shrunk to fit.
const PREVIEW_SIDE: u32 = 300;

/// A text that can be copied.
#[derive(Clone, Copy, PartialEq)]
enum Copied {
    Link,
    EmbedCode,
}

struct Links {
    /// The tab that the author came from, which is the one that readers get.
    tab: Tab,
    /// The scene and the view that the preview shows.
    previewed: Option<(Scene, View)>,
    /// The `lang` that was chosen for readers. Until one is, they get the author's.
    lang: Option<String>,
}

/// The choice of the controls that readers get.
fn controls_field() -> Field {
    lists::list("share-controls", msg!("readers-get"), Layout::Stacked)
}

/// The choice of their language.
fn language_field() -> Field {
    lists::list("share-lang", msg!("readers-language"), Layout::Inline)
}

fn choices(has_a_worksheet: bool) -> Vec<Choice> {
    let usual = [
        Choice::new("lab", msg!("readers-get.lab")),
        Choice::new("full", msg!("readers-get.full")),
        Choice::new("basic", msg!("readers-get.basic")),
        Choice::new("none", msg!("readers-get.none")),
    ];
    has_a_worksheet.then(|| Choice::new("worksheet", msg!("readers-get.worksheet"))).into_iter().chain(usual).collect()
}

/// Offers the choices that suit a `scene`. Until its author chooses, a worksheet is passed on as pupils get it.
fn offer(scene: &Scene, page: &Page) {
    let choices = choices(scene.worksheet.is_some());
    let of_a_worksheet = scene.worksheet.as_ref().filter(|it| it.is_for_a_class()).map(|_| "worksheet");
    // A saved page that is saved again opens as it did.
    let as_saved = (saved_page::is_one() && !page.opened.whole_view().lab).then_some("full");
    let chosen = page.readers_get.as_deref().filter(|chosen| choices.iter().any(|choice| choice.value == *chosen));
    controls_field().set_choices(&choices);
    controls_field().set(chosen.or(of_a_worksheet).or(as_saved).unwrap_or("lab"));
}

pub fn mount() {
    field::mount("share-controls-place", [controls_field()]);
    field::mount("share-lang-place", [language_field()]);
    // A link is the first choice only where others can open it.
    dom::set_attribute(if address::place() == Place::Web { "copy-link" } else { "save-page" }, "class", "primary");
    events::mount(|events: Events<Links>| {
        events.on("copy-link", "click", |links, page, _| links.copy(Copied::Link, page));
        events.on("copy-embed", "click", |links, page, _| links.copy(Copied::EmbedCode, page));
        events.on("show-qr", "click", Links::show_code);
        // A sandbox may bar forms, so the dialog has none to close it.
        events.on("qr-dialog", "click", |_, _, _| qr_code::close());
        events.on("save-page", "click", Links::save_page);
        events.on("offer-page", "click", Links::save_page);
        events.on("share-controls", "change", |_, page, _| {
            output::clear_if_perishable();
            page.readers_get = Some(controls_field().text());
            page.refresh();
        });
        events.on("share-lang", "change", |links, page, _| {
            output::clear_if_perishable();
            links.lang = Some(language_field().text());
            page.refresh();
        });
        Links { tab: View::default().tab, previewed: None, lang: None }
    });
}

fn embed_code(link: &str, snapshot: &Snapshot, has_the_lab: bool) -> String {
    // A browser puts an opaque backdrop behind a frame whose colour scheme is not its host's.
    let scheme = if screen::looks(snapshot).is_clear() { ";color-scheme:light dark" } else { "" };
    let frame = html! {
        iframe src=(link) title=(snapshot.origin().page_title()) width=(if has_the_lab { 960 } else { 640 }) height="640"
            style={ "border:0;max-width:100%" (scheme) } sandbox="allow-scripts allow-downloads" allow="fullscreen" {}
    };
    frame.into_string()
}

/// Why a link to a page that is not on the web is of no use to others, and what to do.
fn unreachable_from(place: Place) -> Message {
    match place {
        Place::Disk => msg!("link-to-a-file"),
        Place::Loopback => msg!("link-to-this-computer"),
        Place::Web | Place::Nowhere => msg!("link-without-address"),
    }
}

/// Says why a link will not do, and offers a page in its place.
fn offer_a_page(reason: Message) {
    output::refuse(reason);
    dom::show("offer-page", true);
}

fn tell(what: Copied, is_on_the_clipboard: bool) {
    let news = match (what, is_on_the_clipboard) {
        (Copied::Link, false) => msg!("link-to-copy"),
        (Copied::Link, true) => msg!("link-copied"),
        (Copied::EmbedCode, false) => msg!("embed-to-copy"),
        (Copied::EmbedCode, true) => msg!("embed-copied"),
    };
    match address::place() {
        Place::Web => output::tell(news),
        Place::Loopback => {
            output::tell(news);
            offer_a_page(unreachable_from(Place::Loopback));
        }
        place => offer_a_page(unreachable_from(place)),
    }
}

impl Links {
    /// The author's view, with the controls that were chosen for the readers.
    fn readers_view(&self, snapshot: &Snapshot) -> View {
        let (lab, controls) = match controls_field().text().as_str() {
            "lab" => (true, Controls::Full),
            "worksheet" => (false, Controls::Worksheet),
            "basic" => (false, Controls::Basic),
            "none" => (false, Controls::None),
            _ => (false, Controls::Full),
        };
        let view = snapshot.shared_view(self.tab);
        // With no buttons in sight, a reader would not know that it can be started.
        let paused = view.paused && controls != Controls::None || controls == Controls::Worksheet;
        // The gallery has no place for a scene's own title and note.
        let has_a_tab = lab && !(view.tab == Tab::Gallery && snapshot.origin().has_texts());
        let lang = self.lang.clone().unwrap_or(view.lang.clone());
        View { lab, controls, paused, tab: if has_a_tab { view.tab } else { View::default().tab }, lang, ..view }
    }

    /// Refuses to pass on a worksheet that some pupil could not do, and says why.
    fn check(&self, snapshot: &Snapshot) -> Option<()> {
        let is_for_pupils = self.readers_view(snapshot).controls == Controls::Worksheet;
        let outcome = if is_for_pupils { snapshot.scene().check_worksheet() } else { Ok(()) };
        outcome.map_err(|cause| output::refuse(cause.message())).ok()
    }

    /// The readers' link. Where there can be none, the reader is told why.
    fn link(&self, snapshot: &Snapshot, form: Form) -> Option<String> {
        output::clear();
        self.check(snapshot)?;
        // A link to this computer is still of use on it, but of none to a phone.
        let place = address::place();
        if place == Place::Nowhere || place != Place::Web && form == Form::Brief {
            offer_a_page(unreachable_from(place));
            return None;
        }
        let link = address::link(&snapshot.scene(), &self.readers_view(snapshot), form);
        link.map_err(|cause| offer_a_page(cause.message())).ok()
    }

    fn copy(&self, what: Copied, page: &mut Page) {
        let snapshot = &page.snapshot();
        let Some(mut text) = self.link(snapshot, Form::Whole) else { return };
        if what == Copied::EmbedCode {
            let view = self.readers_view(snapshot);
            text = embed_code(&text, snapshot, view.lab || view.controls == Controls::Worksheet);
        }
        page.note_saved();
        tell(what, false);
        output::copy(&text, move || tell(what, true));
    }

    fn show_code(&mut self, page: &mut Page, _: &Event) {
        if let Some(link) = self.link(&page.snapshot(), Form::Brief)
            && qr_code::show(&link).is_none()
        {
            offer_a_page(msg!("link-too-long-to-scan", length = link.len(), most = qr_code::MOST_CHARACTERS));
        }
    }

    fn save_page(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        output::clear();
        let Some(()) = self.check(&snapshot) else { return };
        let (scene, view) = (snapshot.scene(), self.readers_view(&snapshot).for_anyone());
        // Where no script can ask for a reader's languages, the author's are the best guess.
        let authors = [vec![Locale::of_the_reader().catalogue.tag.to_string()], language::preferred()].concat();
        match link::write_with(&scene, &view, Form::Kept) {
            Ok(opens) => {
                let (name, html) = (
                    scene.file_name(".html", "heptagon-page.html"),
                    saved_page::write(&opens, &scene, &view, &authors),
                );
                let saved = output::save(&name, Format::Html, &html.into());
                output::tell(Message::sentences([saved, msg!("page-needs-a-browser")]));
                page.note_saved();
            }
            Err(cause) => output::refuse(cause.message()),
        }
    }

    fn show_language(&self, snapshot: &Snapshot) {
        let lang = self.readers_view(snapshot).lang;
        let lang = if lang == CUSTOM && language::loaded().is_none() { AUTO } else { &lang };
        language_field().set_choices(&languages(msg!("readers-language.auto"), lang));
        language_field().set(lang);
        dom::show("share-lang-note", lang == CUSTOM && saved_page::catalogue().is_none());
    }

    /// Shows what readers open on: frame 0 in their view, with the texts that they see.
    fn show_preview(&mut self, snapshot: &Snapshot) {
        let (scene, view) = (snapshot.scene(), self.readers_view(snapshot));
        let theme = if screen::theme(snapshot).is_dark { Scheme::Dark } else { Scheme::Light };
        let pictured = (scene.clone(), View { theme, ..view.clone() });
        if self.previewed.as_ref() != Some(&pictured) {
            if let Ok(mut preview) = Preview::of(scene.clone(), &view) {
                screen::paint(&screen::canvas("share-drum"), PREVIEW_SIDE, 1.0, &preview.snapshot(theme));
            }
            self.previewed = Some(pictured);
        }
        dom::set_attribute("share-preview", "data-gives", controls_field().text());
        dom::set_text("share-summary", how_it_opens(&view, &snapshot.default_view()));
        let shows_texts = view.controls != Controls::None;
        dom::show("share-texts", scene.has_texts());
        dom::set_text("share-title", authored(if shows_texts { &scene.title } else { "" }));
        dom::set_text("share-note", if shows_texts { scene.note } else { msg!("readers-get-no-texts").to_string() });
    }
}

impl Panel for Links {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        if snapshot.view.tab != Tab::Share {
            self.tab = snapshot.view.tab;
        }
        if snapshot.view.shows(Tab::Share) {
            offer(snapshot.origin(), page);
            self.show_language(snapshot);
            self.show_preview(snapshot);
        } else {
            // A host can close the lab, and the dialog would then block the page unseen.
            qr_code::close();
        }
    }
}
