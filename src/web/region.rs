//! Numbers and times as the reader's region writes them.

use super::{convert, dom};
use crate::export::DecimalMark;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A JavaScript number.
    type LocalNumber;

    #[wasm_bindgen(method, js_name = toLocaleString)]
    fn as_the_reader_writes_it(this: &LocalNumber) -> String;
}

pub fn decimal_mark() -> DecimalMark {
    let half = JsValue::from(0.5).unchecked_ref::<LocalNumber>().as_the_reader_writes_it();
    if half.contains(',') { DecimalMark::Comma } else { DecimalMark::Point }
}

/// A time, in ms since 1970, with the `parts` that `Intl.DateTimeFormat` is to write.
pub fn time(ms: f64, parts: &Value) -> String {
    let language = dom::window().navigator().language().unwrap_or("en".into());
    js_sys::Date::new(&ms.into()).to_locale_string(&language, &convert::to_js(parts)).into()
}
