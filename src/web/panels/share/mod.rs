//! Passing a scene on, showing it, and bringing one back.

mod clip;
mod full_screen;
mod links;
mod picture;
mod qr_code;
mod scene_files;
mod slides;
mod staleness;

use crate::web::dom;

pub fn mount() {
    dom::fill("lab-share", include_str!("../../../../www/share.html"));
    dom::fill("lab-output", include_str!("../../../../www/share-output.html"));
    links::mount();
    scene_files::mount();
    picture::mount();
    clip::mount();
    full_screen::mount();
    slides::mount();
    staleness::mount();
}
