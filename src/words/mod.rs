//! Every sentence that the program puts before a person. Other code passes typed values, and asks
//! here for the words.
//!
//! Three kinds of wording stand with what they name, so that each is added in one place: a preset's
//! in its file, a quantity's label in its row, and a fixed label in the markup.

pub mod editor;
pub mod experiments;
pub mod input;
pub mod lab;
pub mod measuring;
pub mod page;
pub mod picture;
pub mod refusals;
pub mod scenes;
pub mod settings;
pub mod sharing;
