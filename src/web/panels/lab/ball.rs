//! The chosen ball's quantities, and the key to the balls' colours.

use crate::input::Range;
use crate::quantities::{OF_BALL, OfBall};
use crate::render::palette::Colouring;
use crate::session::{Command, Snapshot};
use crate::web::dom::{self, field, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::{text, words};
use web_sys::Event;

struct ChosenBall;

pub fn mount() {
    let row = |OfBall { name, label, unit, .. }: &OfBall| {
        format!(r#"<div><dt>{label} ({unit})</dt><dd id="ball-{name}"></dd></div>"#)
    };
    dom::fill("followed", &OF_BALL.iter().map(row).collect::<String>());
    wire::mount(|wire| {
        wire.on("follow", "change", follow);
        ChosenBall
    });
}

fn follow(_: &mut ChosenBall, page: &mut Page, _: &Event) {
    let (typed, numbers) = (field("follow").value(), Range::whole(1.0, page.snapshot().world().count() as f64));
    let chosen =
        (!text::trim(&typed).is_empty()).then(|| numbers.read(words::lab::THE_BALL, &typed.into())).transpose();
    set_text("problem-follow", &chosen.as_ref().err().map(words::input::bad_input).unwrap_or_default());
    if let Ok(number) = chosen {
        page.request(Command::Select(number.map(|number| number as usize - 1)));
    }
}

impl Panel for ChosenBall {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        set_text("colour-legend", &Colouring::of(snapshot).legend());
        dom::show("followed", snapshot.selected.is_some());
        if !dom::has_focus("follow") {
            field("follow").set_value(&snapshot.selected.map(|index| (index + 1).to_string()).unwrap_or_default());
        }
        if let Some((_, ball)) = snapshot.selected_ball() {
            for quantity in OF_BALL {
                set_text(&format!("ball-{}", quantity.name), &text::fixed((quantity.of)(ball), quantity.decimals));
            }
        }
    }
}
