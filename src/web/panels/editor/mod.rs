//! The Build tab, and the drum's canvas while a scene is being edited.

mod actions;
mod form;
mod marks;
mod panel;
mod pointer;
mod texts;
mod view;

pub use panel::mount;
