//! The lab's shell, its Explore tab and its settings. Each panel does nothing while it is out of sight.

mod experiment;
mod fields;
mod gallery;
mod input_field;
mod recent;
mod softness;
mod tabs;
mod timeline;
mod world;

pub fn mount() {
    tabs::mount();
    timeline::mount();
    recent::mount();
    gallery::mount();
    experiment::mount();
    softness::mount();
    world::mount();
    fields::mount();
}
