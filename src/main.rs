//! Natively, the command line. As WebAssembly it is what Trunk builds: the page's program is all in the library, whose
//! exports this takes on.
//!
//! The library is not itself the WebAssembly module, because Cargo skips link-time optimisation for a
//! crate that is also an rlib.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(target_arch = "wasm32")]
use heptagon as _;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::main()
}
