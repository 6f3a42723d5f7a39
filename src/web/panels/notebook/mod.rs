//! The notebook: what the lab's and a pupil's have in common, and the lab's own forms.

mod columns;
mod command;
mod lab;
mod pages;
mod sweep_form;
mod varied_fields;
mod view;

pub use lab::mount;
pub use view::NotebookView;
