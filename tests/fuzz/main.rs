//! Every parser of our own, fed valid inputs that have been mutated. `docs/fuzzing.md` says how to run it for longer.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

mod catalogues;
mod fuzzer;
mod mutation;
mod records;
mod scenes;
mod typed;
