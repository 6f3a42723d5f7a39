//! What is said about a run, its readings and its parts: which message of the catalogue, with which values.

pub mod answers;
pub mod collisions;
pub mod fit;
pub mod parts;
pub mod quantities;
pub mod readings;
pub mod run;
pub mod study;
pub mod verdict;
