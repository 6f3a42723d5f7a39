//! A run as text for other tools.

pub mod csv;
mod error;

pub use error::BadExport;
