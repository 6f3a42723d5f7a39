//! The quantities of the whole scene, and the distribution of speeds.

use super::markup::{self, row};
use crate::quantities::{Group, OF_SCENE};
use crate::render::plots;
use crate::session::Snapshot;
use crate::text;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::words::measuring::titled;

struct WholeScene;

pub fn mount() {
    wire::mount(|wire| {
        markup::show_on_opening(&wire, "measure-scene");
        markup::show_on_opening(&wire, "measure-speeds");
        WholeScene
    });
}

impl Panel for WholeScene {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if markup::is_open(snapshot, "measure-scene") {
            let (now, mut rows) = (snapshot.run.instant().above_floor(), String::new());
            for quantity in OF_SCENE.iter().filter(|quantity| quantity.group != Group::Readout) {
                let value = text::fixed((quantity.of)(&now), quantity.decimals);
                rows += &row(&titled(quantity.label, quantity.unit), &mut [value].into_iter());
            }
            markup::replace("scene-rows", &rows);
        }
        if markup::is_open(snapshot, "measure-speeds") {
            markup::replace("speeds-plot", &plots::histogram(&plots::recent_speeds(snapshot.run), false).markup());
        }
    }
}
