//! The numbers under the drum, and the line that stands in for the lab.

use crate::quantities::{Group, OF_SCENE, OfScene};
use crate::session::Snapshot;
use crate::web::dom::{self, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::words;

struct Readout;

fn quantities() -> impl Iterator<Item = &'static OfScene> {
    OF_SCENE.iter().filter(|quantity| quantity.group == Group::Readout)
}

pub fn mount() {
    for OfScene { name, label, .. } in quantities() {
        let row = format!(r#"<div><dt>{label}</dt><dd id="{name}"></dd></div>"#);
        _ = dom::element("readout").insert_adjacent_html("beforeend", &row);
    }
    wire::mount(|_| Readout);
}

impl Panel for Readout {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        set_text("state", words::page::state(snapshot.view.paused));
        for quantity in quantities() {
            let value = (quantity.of)(snapshot.instant());
            set_text(quantity.name, &words::page::amount(value, quantity.decimals, quantity.unit));
        }
        let of_the_ball = snapshot.selected_ball().map(|(index, ball)| words::page::ball_caption(index, ball));
        let caption = of_the_ball.or_else(|| snapshot.run.report().readings.first().map(words::experiments::summary));
        set_text("caption", &caption.unwrap_or_default());
    }
}
