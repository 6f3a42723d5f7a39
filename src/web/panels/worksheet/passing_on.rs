//! The ways between a worksheet's screens: to its form, to the pupil's screen and back, and to Share.

use crate::catalogue::authored;
use crate::msg;
use crate::scene::{Changes, Edit};
use crate::session::{Command, Snapshot};
use crate::settings::{Change, Controls, Tab};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, output};
use web_sys::Event;

struct PassingOn;

pub fn mount() {
    events::mount(|events| {
        events.on("lab", "click", |_, page, event: &Event| {
            match dom::source_attribute(event, "data-worksheet").as_deref() {
                Some("change") => open_the_form(page),
                Some("preview") => preview(page),
                Some("back") => end_the_preview(page),
                Some("share") => share(page),
                _ => {}
            }
        });
        PassingOn
    });
}

fn open_the_form(page: &mut Page) {
    page.request(Change::Tab(Tab::Build));
    _ = dom::element("author").set_attribute("open", "");
    dom::after(0, || {
        dom::scroll_to("lab-body", "author");
        _ = dom::input("author-summary").focus();
    });
}

/// Whether there is a worksheet that every pupil can do. If not, the author is told why.
fn is_ready(page: &Page) -> bool {
    let scene = page.snapshot().scene();
    output::clear();
    let problem = if scene.worksheet.is_none() { Err(msg!("author-needs-more")) } else { Ok(()) };
    problem.and_then(|()| scene.check_worksheet().map_err(|cause| cause.message())).map_err(output::refuse).is_ok()
}

fn preview(page: &mut Page) {
    if is_ready(page) {
        page.previewed = Some((page.snapshot().scene(), page.snapshot().view.clone()));
        let common = vec![Change::Controls(Controls::Worksheet), Change::Paused(true), Change::Follow(0)];
        page.request(Command::Configure(Changes { common, ..Changes::default() }));
    }
}

/// Whatever was done with the controls in the meantime is no part of the worksheet.
fn end_the_preview(page: &mut Page) {
    output::clear();
    page.request(Command::Pause);
    page.request(Change::Controls(Controls::Full));
    if let Some((scene, view)) = page.previewed.take() {
        if scene != page.snapshot().scene() {
            page.request(Command::from(Edit::from(scene)).continuing_if(true));
        }
        if view.shows_tools() {
            open_the_form(page);
        }
    }
}

fn share(page: &mut Page) {
    if is_ready(page) {
        page.readers_get = Some(Controls::Worksheet.name().into());
        page.request(Change::Tab(Tab::Share));
    }
}

impl Panel for PassingOn {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let scene = snapshot.origin();
        let is_for_a_class = scene.worksheet.as_ref().is_some_and(|worksheet| worksheet.is_for_a_class());
        dom::show("explore-worksheet", is_for_a_class);
        dom::show("explore-choose", !is_for_a_class && (scene.has_own_parts() || scene.worksheet.is_some()));
        dom::set_text_if_any("explore-instructions", scene.worksheet.as_ref().map(|it| authored(&it.instructions)));
    }
}
