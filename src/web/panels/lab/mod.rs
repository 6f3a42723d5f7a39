//! The lab's shell, and its Experiment and Settings tabs. Each panel does nothing while it is out of sight.

mod experiment;
mod fields;
mod gallery;
mod recent;
mod setting_field;
mod tabs;
mod timeline;

pub fn mount() {
    tabs::mount();
    timeline::mount();
    recent::mount();
    gallery::mount();
    experiment::mount();
    fields::mount();
}
