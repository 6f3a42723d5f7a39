//! Up to ten balls side by side, and their momenta tip to tail.

use super::markup::{self, row};
use crate::physics::Ball;
use crate::quantities::OF_BALL;
use crate::render::{Marks, plots};
use crate::session::Snapshot;
use crate::text;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, wire};
use crate::words::measuring::{self, titled};
use glam::DVec2;

const MOST_SHOWN: usize = 10;

struct Balls;

pub fn mount() {
    wire::mount(|wire| {
        markup::show_on_opening(&wire, "measure-balls");
        markup::show_on_opening(&wire, "measure-momentum");
        Balls
    });
}

impl Panel for Balls {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let [shows_table, shows_diagram] =
            ["measure-balls", "measure-momentum"].map(|id| markup::is_open(snapshot, id));
        if !(shows_table || shows_diagram) {
            return;
        }
        let (marks, balls) = (Marks::of(snapshot), snapshot.balls());
        // Of more than will fit, the chosen ball comes first.
        let first = snapshot.selected.filter(|_| balls.len() > MOST_SHOWN).unwrap_or(0);
        let shown = first..balls.len().min(first + MOST_SHOWN);
        if shows_table {
            let heading = |place: usize| format!(r#"<th scope="col" id="ball-{place}"></th>"#);
            dom::fill(
                "balls-head",
                &(0..shown.len()).map(heading).fold("<td></td>".into(), |row: String, it| row + &it),
            );
            for (place, index) in shown.clone().enumerate() {
                let id = format!("ball-{place}");
                dom::set_text(&id, &marks.label(index));
                dom::set_attribute(&id, "style", &format!("--colour:{}", marks.colour(index).css()));
            }
            let mut rows = String::new();
            for quantity in OF_BALL {
                let cell = |ball| text::fixed((quantity.of)(ball, snapshot.instant()), quantity.decimals);
                rows += &row(&titled(quantity.label, quantity.unit), &mut balls[shown.clone()].iter().map(cell));
            }
            markup::replace("balls-rows", &rows);
        }
        if shows_diagram {
            let momentum = |ball: &Ball| ball.mass * ball.velocity();
            let mut arrows: Vec<_> = shown.map(|index| (momentum(&balls[index]), marks.colour(index).css())).collect();
            let total: DVec2 = balls.iter().map(momentum).sum();
            let has_others = arrows.len() < balls.len();
            if has_others {
                arrows.push((arrows.iter().fold(total, |rest, arrow| rest - arrow.0), "gray".into()));
            }
            markup::replace("momentum-diagram", &plots::tip_to_tail(&arrows, snapshot.run.first_balls()));
            dom::set_text("momentum-total", &measuring::total_momentum(total.x, total.y, has_others));
        }
    }
}
