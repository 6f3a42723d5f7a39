//! Passing a scene on, showing it, and bringing one back.

mod clip;
mod full_screen;
mod links;
mod picture;
mod qr_code;
mod scene_files;
mod staleness;

use crate::web::localise;
use crate::web::page::Page;

pub fn mount(page: &Page) {
    localise::mount("lab-share", include_str!("../../../../www/share.html"));
    localise::mount("lab-output", include_str!("../../../../www/share-output.html"));
    links::mount(page);
    scene_files::mount();
    picture::mount();
    clip::mount();
    full_screen::mount();
    staleness::mount();
}
