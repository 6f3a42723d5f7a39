//! Passing on the scene and the view: as a link, embed code, a QR code or a page, with a preview of the result.

use super::qr_code;
use crate::scene::link::Form;
use crate::session::Snapshot;
use crate::settings::{Controls, Tab, View};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{address, dom, host, output, saved_page, screen};
use crate::words::sharing::{Copied, Outcome, Place};
use crate::words::{self, scenes::bad_scene};
use web_sys::Event;

/// The preview is a picture of this many CSS pixels, shrunk to fit.
const PREVIEW_SIDE: u32 = 300;

struct Links {
    events: Events<Self>,
    copied: Copied,
    /// The tab that the author came from, which is the one that readers get.
    tab: Tab,
}

pub fn mount() {
    events::mount(|events: Events<Links>| {
        events.on("copy-link", "click", |links, page, _| links.copy(Copied::Link, &page.snapshot()));
        events.on("copy-embed", "click", |links, page, _| links.copy(Copied::EmbedCode, &page.snapshot()));
        events.on("show-qr", "click", Links::show_code);
        // A sandbox may bar forms, so the dialog has none to close it.
        events.on("qr-dialog", "click", |_, _, _| qr_code::close());
        events.on("save-page", "click", Links::save_page);
        events.on("offer-page", "click", Links::save_page);
        events.on("share-controls", "change", |_, page, _| {
            output::clear_if_perishable();
            page.refresh();
        });
        Links { events, copied: Copied::Link, tab: View::default().tab }
    });
}

fn embed_code(link: &str, snapshot: &Snapshot, has_the_lab: bool) -> String {
    let escaped =
        |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<iframe src="{}" title="{}" width="{}" height="640" style="border:0;max-width:100%{}" sandbox="allow-scripts allow-downloads" allow="fullscreen"></iframe>"#,
        escaped(link),
        escaped(words::sharing::page_title(&snapshot.run.origin().title)),
        if has_the_lab { "960" } else { "640" },
        // A browser puts an opaque backdrop behind a frame whose colour scheme is not its host's.
        if screen::looks(snapshot).is_clear() { ";color-scheme:light dark" } else { "" },
    )
}

/// Says why a link will not do, and offers a page in its place.
fn offer_a_page(reason: &str) {
    output::refuse(reason);
    dom::show("offer-page", true);
}

impl Links {
    /// The author's view, with the controls that were chosen for the readers.
    fn readers_view(&self, snapshot: &Snapshot) -> View {
        let (lab, controls) = match dom::field("share-controls").value().as_str() {
            "lab" => (true, Controls::Full),
            "basic" => (false, Controls::Basic),
            "none" => (false, Controls::None),
            _ => (false, Controls::Full),
        };
        let view = address::shared_view(snapshot.view, self.tab);
        // With no controls, a reader could never start it.
        let paused = view.paused && controls != Controls::None;
        View { lab, controls, paused, tab: if lab { view.tab } else { View::default().tab }, ..view }
    }

    /// The readers' link. Where there can be none, the reader is told why.
    fn link(&self, snapshot: &Snapshot, form: Form) -> Option<String> {
        output::clear();
        // A link to a file is still of use on this computer, but of none to a phone.
        let place = address::place();
        if place == Place::Nowhere || place == Place::Disk && form == Form::Brief {
            offer_a_page(words::sharing::unreachable(place));
            return None;
        }
        let link = address::link(&snapshot.scene(), &self.readers_view(snapshot), form);
        link.map_err(|cause| offer_a_page(&bad_scene(&cause))).ok()
    }

    fn copy(&mut self, what: Copied, snapshot: &Snapshot) {
        let Some(mut text) = self.link(snapshot, Form::Whole) else { return };
        if what == Copied::EmbedCode {
            text = embed_code(&text, snapshot, self.readers_view(snapshot).lab);
        }
        self.copied = what;
        output::offer_text(&text.as_str().into());
        self.tell(Outcome::ToCopy);
        // A page that is not served securely has no clipboard at all.
        if host::is_sandboxed() || !dom::window().is_secure_context() {
            return dom::field("share-text").select();
        }
        let writing = dom::window().navigator().clipboard().write_text(&text);
        self.events.when(&writing, |links, _, _| links.tell(Outcome::OnClipboard), |_, _, _| {});
    }

    fn tell(&self, outcome: fn(Copied) -> Outcome<'static>) {
        match address::place() {
            Place::Web => output::tell(&outcome(self.copied)),
            place => offer_a_page(words::sharing::unreachable(place)),
        }
    }

    fn show_code(&mut self, page: &mut Page, _: &Event) {
        if let Some(link) = self.link(&page.snapshot(), Form::Brief)
            && qr_code::show(&link).is_none()
        {
            offer_a_page(&words::sharing::too_long_to_scan(link.len(), qr_code::MOST_CHARACTERS));
        }
    }

    fn save_page(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        output::clear();
        match saved_page::write(&snapshot.scene(), &self.readers_view(&snapshot)) {
            Ok(html) => output::deliver_text("heptagon-page.html", "text/html", &html),
            Err(cause) => output::refuse(&bad_scene(&cause)),
        }
    }
}

impl Panel for Links {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.tab = address::shared_view(snapshot.view, self.tab).tab;
        if snapshot.view.shows(Tab::Share) {
            screen::paint(&screen::canvas("share-drum"), PREVIEW_SIDE, 1.0, snapshot);
            dom::set_attribute("share-preview", "data-gives", &dom::field("share-controls").value());
            dom::set_text(
                "share-summary",
                &words::sharing::what_opens(&self.readers_view(snapshot), &snapshot.default_view()),
            );
        } else {
            // A host can close the lab, and the dialog would then block the page unseen.
            qr_code::close();
        }
    }
}
