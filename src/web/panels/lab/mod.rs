//! The lab's shell, its Explore tab and its settings. Each panel does nothing while it is out of sight.

mod experiment;
mod fields;
mod gallery;
mod recent;
mod setting_field;
mod tabs;
mod timeline;
mod world;

pub fn mount() {
    tabs::mount();
    timeline::mount();
    recent::mount();
    gallery::mount();
    experiment::mount();
    world::mount();
    fields::mount();
}
