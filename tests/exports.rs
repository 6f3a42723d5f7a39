//! The exported functions, in a browser, on the page's own markup.
#![cfg(target_arch = "wasm32")]

use heptagon::web::exports::*;
use js_sys::{Error, JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn text_of(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

/// The value at a dotted path in `state()`.
fn at(path: &str) -> JsValue {
    path.split('.').fold(state().unwrap(), |value, name| Reflect::get(&value, &name.into()).unwrap())
}

fn shown(id: &str) -> String {
    web_sys::window().unwrap().document().unwrap().get_element_by_id(id).unwrap().text_content().unwrap()
}

/// Starts the page if this is the first test, and leaves it paused at frame 0 of the default scene.
#[expect(clippy::disallowed_methods, reason = "the markup is the page's own")]
fn fresh() {
    if state().is_err() {
        let root = web_sys::window().unwrap().document().unwrap().document_element().unwrap();
        root.set_id("root");
        root.insert_adjacent_html("beforeend", include_str!("../index.html").split_once("<body>").unwrap().1).unwrap();
        // The runner reports failures through its own panic hook.
        let hook = std::panic::take_hook();
        heptagon::web::start(None);
        std::panic::set_hook(hook);
    }
    pause().unwrap();
    load(&json(r#"{"version": 1}"#)).unwrap();
}

#[wasm_bindgen_test]
fn pause_and_resume_act_at_once_and_twice_is_harmless() {
    fresh();
    resume().and_then(|_| resume()).unwrap();
    assert_eq!((at("paused"), shown("pause-label"), shown("state")), (false.into(), "Pause".into(), "Running".into()));
    pause().and_then(|_| pause()).unwrap();
    assert_eq!((at("paused"), shown("pause-label"), shown("state")), (true.into(), "Resume".into(), "Paused".into()));
}

#[wasm_bindgen_test]
fn advance_pauses_and_moves_the_state_and_the_readout() {
    fresh();
    resume().and_then(|_| advance(&75.into())).unwrap();
    assert_eq!(
        [at("paused"), at("frame"), at("time"), at("halted")],
        [true.into(), 75.into(), 1.25.into(), JsValue::NULL]
    );
    assert!((at("drumAngle").as_f64().unwrap() - std::f64::consts::FRAC_PI_2).abs() < 1e-12);
    assert_eq!([shown("time"), shown("angle")], ["1.25 s", "90°"]);
    assert_eq!([at("balls.length"), at("balls.19.number")], [20, 20].map(JsValue::from));
}

#[wasm_bindgen_test]
fn reset_and_seek_restore_the_whole_state() {
    fresh();
    let start = text_of(&state().unwrap());
    advance(&45.into()).unwrap();
    let middle = text_of(&state().unwrap());
    configure(&json(r#"{"rpm": 50}"#)).and_then(|_| advance(&45.into())).and_then(|_| seek(&45.into())).unwrap();
    assert_eq!(text_of(&state().unwrap()), middle);
    reset().unwrap();
    assert_eq!(text_of(&state().unwrap()), start);
}

#[wasm_bindgen_test]
fn a_bad_argument_throws_an_error_and_changes_nothing() {
    fresh();
    advance(&3.into()).and_then(|_| resume()).unwrap();
    let everything = || text_of(&state().unwrap()) + &text_of(&settings().unwrap());
    let (before, cycle) = (everything(), json("{}"));
    Reflect::set(&cycle, &"rpm".into(), &cycle).unwrap();
    for (outcome, words) in [
        (configure(&json(r#"{"rpm": 1, "gravity": 101}"#)), "gravity must be a number from 0 to 100 m/s², not 101"),
        (configure(&cycle), "rpm must be"),
        (configure(&JsValue::UNDEFINED), "must be an object"),
        (advance(&(-1).into()), "frames must be"),
        (seek(&JsValue::UNDEFINED), "frame must be"),
        (load(&json(r#"{"version": 1, "balls": 3}"#)), "balls"),
        (configure(&js_sys::Set::new(&json("[1]"))), "must be an object"),
        (sweep(&json(r#"{"setting": "gravity", "values": [1, 200]}"#)), "gravity must be"),
        (xyz(&json(r#"{"every": 0}"#)), "every must be"),
        (csv(&json(r#"{"step": 2}"#)), "from, to, every"),
    ] {
        let message = String::from(outcome.unwrap_err().dyn_into::<Error>().unwrap().message());
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(everything(), before);
}

#[wasm_bindgen_test]
fn the_balls_of_a_state_can_be_loaded_saved_and_linked() {
    fresh();
    advance(&200.into()).unwrap();
    let (balls, angle) = (text_of(&at("balls")), text_of(&at("drumAngle")));
    load(&json(&format!(r#"{{"version": 1, "settings": {{"drumAngle": {angle}}}, "balls": {balls}}}"#))).unwrap();
    load(&save().unwrap()).unwrap();
    assert_eq!(text_of(&at("balls")), balls);
    let link = link(&JsValue::UNDEFINED).unwrap().as_string().unwrap();
    assert!(link.contains("?v=1&") && link.contains(&format!("#balls={},", text_of(&at("balls.0.x")))), "{link}");
}

#[wasm_bindgen_test]
fn the_csv_ends_with_the_present_state() {
    fresh();
    advance(&30.into()).unwrap();
    let text = csv(&JsValue::UNDEFINED).unwrap().as_string().unwrap();
    let last = ["x", "y", "vx", "vy", "angle", "spin"].map(|field| text_of(&at(&format!("balls.19.{field}"))));
    assert_eq!(
        (text.lines().count(), text.lines().last().unwrap()),
        (1 + 31 * 20, &*format!("0.5,20,{}", last.join(",")))
    );
}
