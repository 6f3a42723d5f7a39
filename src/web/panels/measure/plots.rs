//! The energy ledger with its plots, and the distribution of speeds.

use crate::quantities::{Group, OF_SCENE, OfScene};
use crate::render::plots;
use crate::session::Snapshot;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, screen, wire};
use crate::words;

/// Each plot of the ledger: its quantities, its canvas and its legend.
const LEDGERS: [(Group, &str, &str); 2] =
    [(Group::Held, "plot-held", "legend-held"), (Group::Exchanged, "plot-exchanged", "legend-exchanged")];

struct Plots {
    /// The plots keep the pace of the numbers beside them.
    are_due: bool,
}

fn quantities(group: Group) -> impl Iterator<Item = &'static OfScene> {
    OF_SCENE.iter().filter(move |quantity| quantity.group == group)
}

pub fn mount() {
    wire::mount(|wire| {
        for (group, canvas, legend) in LEDGERS {
            let row = |OfScene { name, label, .. }: &OfScene| {
                format!(r#"<div><dt>{label}</dt><dd id="energy-{name}"></dd></div>"#)
            };
            dom::fill(legend, &quantities(group).map(row).collect::<String>());
            wire.on(canvas, "contextrestored", |_, page, _| page.refresh());
        }
        wire.on("plot-speeds", "contextrestored", |_, page, _| page.refresh());
        Plots { are_due: false }
    });
}

/// The same places for every line of the ledger: enough for four digits of what the balls could hold.
fn joule_decimals(snapshot: &Snapshot) -> usize {
    let (kinetic, world) = (OF_SCENE.iter().position(|quantity| quantity.name == "kinetic"), snapshot.world());
    let at_first = kinetic.map_or(0.0, |column| snapshot.run.traces().samples[0][column]);
    let scale = at_first + world.count() as f64 * world.conditions().gravity * world.shape().radius();
    [1000.0, 100.0, 10.0, 1.0].into_iter().filter(|&limit| scale < limit).count()
}

impl Panel for Plots {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.are_due = snapshot.view.shows_lab();
        if self.are_due {
            for quantity in quantities(Group::Held).chain(quantities(Group::Exchanged)) {
                let amount =
                    words::page::amount((quantity.of)(snapshot.instant()), joule_decimals(snapshot), quantity.unit);
                dom::set_text(&format!("energy-{}", quantity.name), &amount);
            }
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if std::mem::take(&mut self.are_due) {
            let (pixel_ratio, theme) = (dom::window().device_pixel_ratio(), screen::theme(snapshot));
            for (group, canvas, _) in LEDGERS {
                plots::ledger(&screen::canvas(canvas), pixel_ratio, theme, snapshot.run, group);
            }
            plots::speeds(&screen::canvas("plot-speeds"), pixel_ratio, theme, snapshot.run);
        }
    }
}
