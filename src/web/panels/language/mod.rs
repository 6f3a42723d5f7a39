//! Choosing a language, and adding one.

mod catalogue_files;
mod choices;
mod chooser;
mod opening;

pub use choices::choices;
pub use opening::mount as open;

/// Adds the parts that are in the lab.
pub fn mount() {
    chooser::mount();
    catalogue_files::mount();
}
