//! A scene's own controls and results, and a worksheet's three screens: the author's, the pupil's and the marker's.

mod author;
mod marking;
mod marks_table;
mod own_results;
mod passing_on;
mod pupil;
mod questions;

use crate::web::localise;

pub fn mount() {
    localise::mount("lab-author", include_str!("../../../../www/worksheet-author.html"));
    localise::mount("lab-worksheet", include_str!("../../../../www/worksheet-pupil.html"));
    localise::mount("lab-marking", include_str!("../../../../www/worksheet-marking.html"));
    author::mount();
    passing_on::mount();
    own_results::mount();
    pupil::mount();
    marking::mount();
}
