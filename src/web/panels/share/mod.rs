//! Taking things away, and bringing scenes back.

mod links;
mod picture;
mod scene_files;

use crate::web::dom;

pub fn mount() {
    dom::fill("lab-share", include_str!("../../../../www/share.html"));
    dom::fill("lab-outlet", include_str!("../../../../www/share-outlet.html"));
    links::mount();
    scene_files::mount();
    picture::mount();
}
