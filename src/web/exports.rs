//! The exported functions. The loader puts them on `window.heptagon`; `docs/reference.md` describes them.

use super::{calls, convert, runner};
use wasm_bindgen::prelude::*;

/// A result, or the `Error` that the call throws.
pub type Thrown = Result<JsValue, JsValue>;

fn call(name: &str, argument: &JsValue) -> Thrown {
    // Reading the argument can run a caller's getter, so it comes before the turn.
    let argument = convert::from_js(argument);
    let outcome = runner::call(|page| calls::call(page, name, &argument));
    outcome.map_err(|refusal| js_sys::Error::new(&refusal.to_string()).into())
}

macro_rules! export {
    ($($(#[$doc:meta])* $name:ident($($argument:ident)?);)*) => {$(
        $(#[$doc])*
        #[wasm_bindgen]
        pub fn $name($($argument: &JsValue)?) -> Thrown {
            call(stringify!($name), [$($argument,)? &JsValue::UNDEFINED][0])
        }
    )*};
}

export! {
    /// Stops simulated time.
    pause();
    /// Starts simulated time. Throws if the run has halted.
    resume();
    /// Goes back to frame 0 of the present setup.
    reset();
    /// Pauses, then simulates this many frames.
    advance(frames);
    /// Pauses, then goes to a frame, earlier or later.
    seek(frame);
    /// Stops whatever is running in slices.
    cancel();
    /// The time, the balls and the energy ledger.
    state();
    /// The preset's predictions and measurements.
    experiment();
    /// Every quantity of the whole scene, by name.
    measure();
    /// The latest collisions, oldest first.
    collisions();
    /// A fresh run on a copy for each combination of some inputs, given `{ vary, seeds, seconds, settle, results }`.
    sweep(options);
    /// A fit by least squares, given `{ x, y, model }`.
    fit(options);
    /// Every setting.
    settings();
    /// Changes some settings: all of them or, if one is refused, none.
    configure(changes);
    /// Starts from a scene.
    load(scene);
    /// The present setup, as a scene.
    save();
    /// A URL that opens the present setup and, with `{ view: true }`, the present view.
    link(options);
    /// The whole product as HTML that opens on the present scene and view.
    page();
    /// The run as CSV, for the frames `{ from, to, every }`, and with `{ columns, decimal, floor, note }`.
    csv(options);
    /// The run as extended XYZ, for the frames `{ from, to, every }`, and with `{ note }`.
    xyz(options);
    /// The run's contacts as CSV, for the frames `{ from, to, every }`, and with `{ decimal }`.
    contacts(options);
}
