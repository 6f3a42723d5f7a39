//! The energy ledger as bars.

use super::table;
use crate::render::plots::EnergyBars;
use crate::session::Snapshot;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use maud::html;

#[derive(Default)]
struct Bars {
    bars: EnergyBars,
    /// The number of the run that their scale is for.
    run_number: u64,
}

pub fn mount() {
    events::mount(|_| Bars::default());
}

impl Panel for Bars {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !table::is_open(snapshot, "measure-energy") {
            return;
        }
        if std::mem::replace(&mut self.run_number, snapshot.run_number) != snapshot.run_number {
            self.bars = EnergyBars::default();
        }
        let rows = html! {
            @for bar in self.bars.of(&snapshot.instant_above_floor()) {
                tr {
                    th scope="row" { (bar.measurand.label()) }
                    td.bar aria-hidden="true" { i style=(bar.style()) {} }
                    (table::cell(Some(bar.joules), bar.measurand.decimals()))
                }
            }
        };
        dom::refill("energy-rows", &rows);
    }
}
