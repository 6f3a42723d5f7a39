//! What Trunk builds. The program is all in the library, whose exports this takes on.
//!
//! The library is not itself the WebAssembly module, because Cargo skips link-time optimisation for a
//! crate that is also an rlib.

use heptagon as _;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Heptagon runs in a browser. `trunk serve` or scripts/serve starts it.");
}
