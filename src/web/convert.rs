//! Between JavaScript's values and ours.

use crate::session::Snapshot;
use crate::settings::MOST_BALLS;
use crate::validation::Value;
use crate::words;
use js_sys::{Array, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

/// No argument nests deeper than a ball in a scene's list, so a cycle cannot run away.
const DEEPEST: u32 = 3;

pub fn from_js(given: &JsValue) -> Value {
    read(given, DEEPEST)
}

fn read(given: &JsValue, depth: u32) -> Value {
    if let Some(number) = given.as_f64() {
        Value::Number(number)
    } else if let Some(text) = given.as_string() {
        Value::Text(text)
    } else if let Some(flag) = given.as_bool() {
        Value::Flag(flag)
    } else if given.is_null() || given.is_undefined() {
        Value::Nothing
    } else if let Some(list) = given.dyn_ref::<Array>() {
        if depth == 0 || list.length() as usize > MOST_BALLS {
            return Value::ListOf(list.length() as usize);
        }
        Value::List(list.iter().map(|item| read(&item, depth - 1)).collect())
    } else if given.is_object() && depth > 0 {
        // A Map or the like has no fields of its own, and gives its entries when it is iterated.
        if Reflect::has(given, &Symbol::iterator()).unwrap_or(false) {
            return Object::from_entries(given).map_or_else(|_| Value::Other("iterable".into()), |it| read(&it, depth));
        }
        let field = |name: JsValue| {
            (name.as_string().unwrap_or_default(), read(&Reflect::get(given, &name).unwrap_or_default(), depth - 1))
        };
        Value::Fields(Object::keys(given.unchecked_ref::<Object>()).iter().map(field).collect())
    } else {
        Value::Other(given.js_typeof().as_string().unwrap_or_default())
    }
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Nothing | Value::ListOf(_) | Value::Other(_) => JsValue::NULL,
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Fields(fields) => {
            let object = Object::new().into();
            fields.iter().for_each(|(name, value)| set(&object, name, &to_js(value)));
            object
        }
    }
}

pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

#[wasm_bindgen]
extern "C" {
    /// A ball in `state()`. Typed setters pass no strings, which matters for 50,000 of them.
    type BallState;
    #[wasm_bindgen(method, setter)]
    fn set_number(this: &BallState, value: u32);
    #[wasm_bindgen(method, setter)]
    fn set_x(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_y(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_vx(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_vy(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_angle(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_spin(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_radius(this: &BallState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_mass(this: &BallState, value: f64);
}

/// What `state()` returns.
pub fn state(snapshot: &Snapshot) -> JsValue {
    let (world, balls) = (snapshot.world(), Array::new());
    for (number, ball) in (1..).zip(snapshot.balls()) {
        let state: BallState = Object::new().unchecked_into();
        state.set_number(number);
        // Adding zero turns -0 into 0.
        state.set_x(ball.x + 0.0);
        state.set_y(ball.y + 0.0);
        state.set_vx(ball.vx + 0.0);
        state.set_vy(ball.vy + 0.0);
        state.set_angle(ball.angle + 0.0);
        state.set_spin(ball.spin + 0.0);
        state.set_radius(ball.radius);
        state.set_mass(ball.mass);
        balls.push(&state);
    }
    let energy = snapshot.instant().energy;
    let names = ["kinetic", "rotational", "potential", "elastic", "work", "lost"];
    let joules = [energy.kinetic, energy.rotational, energy.potential, energy.elastic, energy.work, energy.lost];
    let state = to_js(&Value::object([
        ("paused", snapshot.view.paused.into()),
        ("halted", snapshot.run.halt().as_ref().map(words::refusals::halt).into()),
        ("frame", (world.frame() as f64).into()),
        ("steps", (world.steps() as f64).into()),
        ("time", world.time().into()),
        ("drumAngle", world.drum_angle().into()),
        ("hash", Value::Text(format!("{:016x}", world.hash()))),
        ("energy", Value::object(names.into_iter().zip(joules.map(|joules| Value::Number(joules + 0.0))))),
    ]));
    set(&state, "balls", &balls);
    state
}
