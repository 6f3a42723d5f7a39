//! Between JavaScript's values and JSON.

use crate::settings::MOST_BALLS;
use crate::validation::Foreign;
use js_sys::{Array, Number, Object, Reflect, Symbol};
use serde::Serialize;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// No argument nests deeper than a pulley of a scene's string, so a cycle cannot run away.
const DEEPEST: u32 = 5;

/// Any value as JSON. Serde's own reader would turn NaN into null, follow a cycle for ever and read a list of
/// any length, and each of those has to be refused by the name of its field.
pub fn from_js(given: &JsValue) -> Value {
    read(given, DEEPEST)
}

fn read(given: &JsValue, depth: u32) -> Value {
    if let Some(number) = given.as_f64() {
        let written = || given.unchecked_ref::<Number>().to_string_with_radix(10).map(String::from).unwrap_or_default();
        if number.is_finite() { number.into() } else { Foreign::Number(written()).into() }
    } else if let Some(text) = given.as_string() {
        text.into()
    } else if let Some(flag) = given.as_bool() {
        flag.into()
    } else if given.is_null() || given.is_undefined() {
        Value::Null
    } else if let Some(list) = given.dyn_ref::<Array>() {
        if depth == 0 || list.length() as usize > MOST_BALLS {
            return Foreign::List(list.length() as usize).into();
        }
        list.iter().map(|item| read(&item, depth - 1)).collect()
    } else if given.is_object() && depth > 0 {
        // A Map or the like has no fields of its own, and gives its entries when it is iterated.
        if Reflect::has(given, &Symbol::iterator()).unwrap_or(false) {
            let entries = Object::from_entries(given);
            return entries.map_or_else(|_| Foreign::Type("iterable".into()).into(), |it| read(&it, depth));
        }
        let field = |name: JsValue| {
            (name.as_string().unwrap_or_default(), read(&Reflect::get(given, &name).unwrap_or_default(), depth - 1))
        };
        Object::keys(given.unchecked_ref::<Object>()).iter().map(field).collect()
    } else {
        Foreign::Type(given.js_typeof().as_string().unwrap_or_default()).into()
    }
}

/// A value in JavaScript's plain objects and arrays.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("every answer has the shape of JSON")
}

pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
