//! Pause, Reset and Lab, and the attributes by which the style sheets lay out and colour the page.

use crate::msg;
use crate::scene::Scene;
use crate::session::Snapshot;
use crate::settings::{Change, Controls, Key, Scheme, Tab, View};
use crate::web::dom::{self, set_attribute};
use crate::web::entry::Action;
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::{camera, embedder, events, exports, screen};
use web_sys::Event;

/// The buttons on the drum come up this long after a pointer first comes to it, ms.
const APPROACH_MS: i32 = 250;

struct Buttons {
    has_shown_the_lab: bool,
}

pub fn mount() {
    // These two go by the exported functions, as a host's own buttons would. Only a halt can refuse
    // them, and that has its own notice.
    let pause_or_resume = |_: &_| {
        let is_paused = runner::call(|page| Ok(page.snapshot().view.paused));
        _ = if is_paused == Ok(true) { exports::resume() } else { exports::pause() };
    };
    runner::listen(&dom::element("pause"), "click", Box::new(pause_or_resume));
    let reset = |_: &_| {
        _ = exports::reset();
        runner::submit(Box::new(camera::go_home));
    };
    runner::listen(&dom::element("reset"), "click", Box::new(reset));
    dom::set_flag("root", "data-embedded", embedder::window().is_some());
    events::mount(|events| {
        events.on("lab-toggle", "click", Buttons::toggle_the_lab);
        // Buttons that came up under a finger would take its tap.
        events.on("drum", "pointerenter", |_, _, _| dom::after(APPROACH_MS, note_the_approach));
        events.on("drum", "focus", |_, _, _| {
            _ = (dom::element("drum").matches(":focus-visible") == Ok(true)).then(note_the_approach)
        });
        Buttons { has_shown_the_lab: false }
    });
}

/// A plain page shows its zoom, and the drum alone its pause, only once someone has come to the drum.
fn note_the_approach() {
    dom::set_flag("page", "data-approached", true);
}

impl Buttons {
    /// A newcomer is shown the gallery first, unless their link has chosen a scene or a tab for them.
    fn toggle_the_lab(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let (scene, is_open) = (snapshot.origin(), snapshot.view.shows_lab());
        let has_a_scene = scene.preset != Scene::default().preset
            || scene.has_own_parts()
            || scene.has_texts()
            || scene.worksheet.is_some();
        let has_a_tab =
            snapshot.view.tab != View::default().tab || page.opened.view.iter().any(|it| it.key() == Key::Tab);
        if !self.has_shown_the_lab && !has_a_scene && !has_a_tab {
            page.request(Change::Tab(Tab::Gallery));
        }
        page.request(Change::Lab(!is_open));
    }
}

impl Panel for Buttons {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let view = snapshot.view;
        show_colours(snapshot);
        set_attribute("root", "data-controls", view.controls.name());
        let [label, other] =
            if view.paused { [msg!("resume"), msg!("pause")] } else { [msg!("pause"), msg!("resume")] };
        dom::set_text("pause-label", label);
        set_attribute("pause-label", "data-other", other);
        // Nothing stops a pause.
        set_attribute("pause", "data-action", if view.paused { Action::Run.name() } else { "" });
        set_attribute("page", "data-paused", view.paused);
        set_attribute("page", "data-lab", snapshot.shows_a_panel());
        set_attribute("lab-toggle", "aria-expanded", view.shows_lab());
        let has_readout = view.shows_readout();
        dom::show("readout", has_readout);
        dom::set_flag("page", "data-bare", !has_readout && view.controls == Controls::None);
        set_attribute("page", "data-readout", view.readout.name());
        dom::show("lab", snapshot.shows_a_panel());
        ["transport", "view-toggle"].into_iter().for_each(|id| dom::show(id, view.shows_lab()));
        self.has_shown_the_lab |= view.shows_lab();
    }
}

/// A background of the reader's own takes the scheme and the inks that can be read on it.
fn show_colours(snapshot: &Snapshot) {
    let (looks, is_own) = (screen::looks(snapshot), snapshot.view.background != "auto");
    let scheme = if looks.is_dark { Scheme::Dark } else { Scheme::Light };
    set_attribute("root", "data-theme", if is_own { scheme } else { snapshot.view.theme }.name());
    dom::set_flag("root", "data-clear", looks.is_clear());
    let (ground, ink, quiet) = (looks.page_css(), looks.ink.css(), looks.quiet.css());
    let own =
        format!("--ground:{ground};--ground-ink:{ink};--ground-quiet:{quiet};--ground-accent:{}", looks.accent.css());
    set_attribute("root", "style", if is_own { &own } else { "" });
}
