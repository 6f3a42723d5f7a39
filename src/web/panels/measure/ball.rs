//! The chosen ball's quantities.

use crate::quantities::{OF_BALL, OfBall};
use crate::session::Snapshot;
use crate::text;
use crate::web::dom::{self, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;

struct ChosenBall;

pub fn mount() {
    let row = |OfBall { name, label, unit, .. }: &OfBall| {
        format!(r#"<div><dt>{label} ({unit})</dt><dd id="ball-{name}"></dd></div>"#)
    };
    dom::fill("followed", &OF_BALL.iter().map(row).collect::<String>());
    wire::mount(|_| ChosenBall);
}

impl Panel for ChosenBall {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        dom::show("followed", snapshot.selected.is_some());
        if let Some((_, ball)) = snapshot.selected_ball() {
            for quantity in OF_BALL {
                set_text(&format!("ball-{}", quantity.name), &text::fixed((quantity.of)(ball), quantity.decimals));
            }
        }
    }
}
