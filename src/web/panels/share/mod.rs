//! Passing a scene on, showing it, and bringing one back.

mod clip;
mod full_screen;
mod links;
mod picture;
mod qr_code;
mod scene_files;
mod staleness;

use crate::web::localise;

pub fn mount() {
    localise::mount("lab-share", include_str!("../../../../www/share.html"));
    localise::mount("lab-output", include_str!("../../../../www/share-output.html"));
    links::mount();
    scene_files::mount();
    picture::mount();
    clip::mount();
    full_screen::mount();
    staleness::mount();
}
