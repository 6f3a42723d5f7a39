//! Which part of the lab is open.

use crate::session::{Command, Snapshot};
use crate::settings::Tab::{self, *};
use crate::settings::{Change, Key};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::sections::SECTIONS;
use crate::web::{dom, events};
use web_sys::Event;

struct Tabs {
    shown: Option<Tab>,
}

pub fn mount() {
    events::mount(|events| {
        events.on("lab", "click", choose);
        Tabs { shown: None }
    });
}

fn choose(_: &mut Tabs, page: &mut Page, event: &Event) {
    let Some(Ok(change)) = dom::source_attribute(event, "data-tab").map(|name| Key::Tab.read(&name.into())) else {
        return;
    };
    // Nothing can be built while it moves.
    if change == Change::Tab(Build) {
        page.request(Command::Pause);
    }
    page.request(change);
}

impl Panel for Tabs {
    fn show(&mut self, Snapshot { view, .. }: &Snapshot, _: &Page) {
        if self.shown.replace(view.tab) == Some(view.tab) {
            return;
        }
        let had_focus =
            dom::document().active_element().is_some_and(|focused| focused.matches("#lab-body *") == Ok(true));
        SECTIONS.iter().for_each(|(id, tabs)| dom::show(id, tabs.contains(&view.tab)));
        dom::element("lab-body").set_scroll_top(0);
        // The gallery belongs to the Experiment tab.
        let current = if view.tab == Gallery { Experiment } else { view.tab };
        for tab in [Experiment, Build, Measure, Settings, Share] {
            dom::set_attribute(&format!("tab-{}", tab.name()), "aria-current", tab == current);
        }
        // What had the focus is hidden now.
        if had_focus && dom::document().has_focus() == Ok(true) {
            _ = dom::input(&format!("tab-{}", current.name())).focus();
        }
    }
}
