//! Which part of the lab is open.
//!
//! There are three tabs. The gallery belongs to Explore, the settings to Build, and Share is a sheet over any of them.

use crate::session::Snapshot;
use crate::settings::Tab::{self, *};
use crate::settings::{Change, Key};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::sections::SECTIONS;
use crate::web::{dom, keyboard};
use web_sys::Event;

struct Tabs {
    shown: Option<Tab>,
    /// What the Share sheet closes on.
    under_the_sheet: Tab,
    /// How far the gallery was scrolled when it was left, in CSS pixels.
    gallery_scroll: i32,
}

pub fn mount() {
    events::mount(|events: Events<Tabs>| {
        events.on("lab", "click", choose);
        events.on("share-toggle", "click", Tabs::toggle_the_sheet);
        events.on("share-dismiss", "click", Tabs::toggle_the_sheet);
        events.on("lab", "keydown", |tabs, page, event| {
            let is_escape = keyboard::key(event, &page.snapshot()).as_deref() == Some("Escape");
            // A dialog or a menu that is open closes first.
            if is_escape && tabs.shown == Some(Share) && dom::source(event, "dialog, [popover]").is_none() {
                event.prevent_default();
                tabs.toggle_the_sheet(page, event);
            }
        });
        Tabs { shown: None, under_the_sheet: Experiment, gallery_scroll: 0 }
    });
}

fn choose(_: &mut Tabs, page: &mut Page, event: &Event) {
    if let Some(Ok(change)) = dom::source_attribute(event, "data-tab").map(|name| Key::Tab.read(&name.into())) {
        page.request(change);
    }
}

/// The tab that a part of the lab belongs to.
fn owner(part: Tab) -> Tab {
    match part {
        Gallery => Experiment,
        Settings => Build,
        _ => part,
    }
}

impl Tabs {
    fn toggle_the_sheet(&mut self, page: &mut Page, _: &Event) {
        page.request(Change::Tab(if self.shown == Some(Share) { self.under_the_sheet } else { Share }));
    }

    /// Shows the sections of a `part`, scrolled to where it begins.
    fn open(&mut self, part: Tab) {
        let body = dom::element("lab-body");
        if self.shown.replace(part) == Some(Gallery) {
            self.gallery_scroll = body.scroll_top();
        }
        dom::set_attribute("page", "data-part", part.name());
        SECTIONS.iter().for_each(|(id, tabs)| dom::show(id, tabs.contains(&part)));
        body.set_scroll_top(if part == Gallery { self.gallery_scroll } else { 0 });
        if part == Settings {
            dom::after(0, || dom::scroll_to("lab-body", "lab-settings"));
        }
    }
}

impl Panel for Tabs {
    fn show(&mut self, Snapshot { view, .. }: &Snapshot, _: &Page) {
        if self.shown == Some(view.tab) {
            return;
        }
        let had_focus = dom::document().active_element().is_some_and(|focused| {
            focused.matches("#lab-body *") == Ok(true) && dom::document().has_focus() == Ok(true)
        });
        let (closes_the_sheet, is_the_same_tab) =
            (self.shown == Some(Share), self.shown == Some(Settings) && view.tab == Build);
        self.open(view.tab);
        if view.tab != Share {
            self.under_the_sheet = view.tab;
        }
        for tab in [Experiment, Build, Measure] {
            dom::set_attribute(&format!("tab-{}", tab.name()), "aria-current", tab == owner(view.tab));
        }
        dom::set_attribute("share-toggle", "aria-expanded", view.tab == Share);
        // What had the focus is hidden now.
        if had_focus && !is_the_same_tab {
            let id = if closes_the_sheet || view.tab == Share {
                "share-toggle".into()
            } else {
                format!("tab-{}", owner(view.tab).name())
            };
            _ = dom::input(&id).focus();
        }
    }
}
