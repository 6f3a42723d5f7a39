//! What the page opens on: its address, at the start and whenever the fragment changes.

use crate::scene::Changes;
use crate::session::Command;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{address, dom, wire};
use crate::words;

struct Opening;

impl Panel for Opening {}

pub fn mount(page: &mut Page) {
    if dom::media_matches("(prefers-reduced-motion: reduce)") {
        page.request(Command::Pause);
    }
    open(page);
    wire::mount(|wire| {
        wire.listen(&dom::window(), "hashchange", |_, page, _| _ = address::listed_balls().inspect(|_| open(page)));
        Opening
    });
}

/// What is wrong with the address is named, and left out.
fn open(page: &mut Page) {
    let opened = address::read();
    page.request(opened.scene);
    page.request(Command::Configure(Changes { common: opened.view, ..Changes::default() }));
    page.notify(words::scenes::address_notice(&opened.problems));
}
