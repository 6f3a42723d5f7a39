//! Floats to and from decimal digits. In a browser these are its own routines: Rust's would be a
//! seventh of the download.

#[cfg(target_arch = "wasm32")]
mod platform {
    use js_sys::Number;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        /// The shortest text that reads back as `number`.
        #[wasm_bindgen(js_name = String)]
        pub fn shortest(number: f64) -> String;
        #[wasm_bindgen(js_name = Number)]
        fn to_number(text: &str) -> f64;
    }

    pub fn rounded(number: f64, decimals: usize) -> String {
        Number::from(number).to_fixed(decimals as u8).map(String::from).unwrap_or_default()
    }

    pub fn parse(text: &str) -> f64 {
        to_number(text)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    /// The shortest text that reads back as `number`, with an exponent where JavaScript has one.
    pub fn shortest(number: f64) -> String {
        if number == 0.0 || (1e-6..1e21).contains(&number.abs()) { format!("{number}") } else { format!("{number:e}") }
    }

    pub fn rounded(number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}")
    }

    pub fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }
}

pub use platform::{rounded, shortest};

/// Reads digits, with a sign, a point or an exponent. The two platforms differ on all else.
pub fn parse(text: &str) -> Option<f64> {
    let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    Some(platform::parse(text)).filter(|number| is_decimal && !number.is_nan())
}
