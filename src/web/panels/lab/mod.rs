//! The lab's panels. Each does nothing while the lab is closed.

mod ball;
mod fields;
mod plots;
mod results;
mod timeline;

pub fn mount() {
    fields::mount();
    results::mount();
    timeline::mount();
    plots::mount();
    ball::mount();
}
