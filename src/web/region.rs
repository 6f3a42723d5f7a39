//! Numbers and times as the reader's region writes them, by the browser's `Intl`.

use super::convert::{get, to_js};
use crate::catalogue::Locale;
use crate::export::DecimalMark;
use crate::notation::Numerals;
use js_sys::{Array, Date, Intl, Object};
use serde_json::Value;

/// Those of the region with this `tag`.
pub fn numerals(tag: &str) -> Numerals {
    numerals_of(&Array::of1(&tag.into()))
}

/// Those of the first of some `tags`, or else the browser's own.
fn numerals_of(tags: &Array) -> Numerals {
    let format = Intl::NumberFormat::new(tags, &Object::new());
    let part = |number: f64, kind: &str| {
        let part = format.format_to_parts(number).iter().find(|part| get(part, "type") == kind)?;
        get(&part, "value").as_string()?.chars().next()
    };
    let plain = Numerals::PLAIN;
    Numerals {
        zero: part(0.0, "integer").unwrap_or(plain.zero),
        decimal: part(0.5, "decimal").unwrap_or(plain.decimal),
        group: part(1e6, "group").unwrap_or(plain.group),
        least_grouped: if part(1000.0, "group").is_some() { 1000 } else { 10_000 },
    }
}

/// The one that the reader's spreadsheet is likely to want. That goes with their system, whatever the page's language.
pub fn decimal_mark() -> DecimalMark {
    if numerals_of(&Array::new()).decimal == ',' { DecimalMark::Comma } else { DecimalMark::Point }
}

/// A time, in ms since 1970, with the `parts` that `Intl.DateTimeFormat` is to write.
pub fn time(ms: f64, parts: &Value) -> String {
    Date::new(&ms.into()).to_locale_string(&Locale::of_the_reader().region, &to_js(parts)).into()
}
