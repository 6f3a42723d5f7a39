//! Taking things away, and bringing scenes back.

mod csv;
mod links;
mod outlet;
mod picture;
mod scene_files;

pub fn mount() {
    links::mount();
    scene_files::mount();
    csv::mount();
    picture::mount();
}
