//! The public functions without a browser: JSON in, JSON out, and long work in slices.
#![cfg(not(target_arch = "wasm32"))]

use heptagon::api::{Activity, Answer, Api, BadFile, Host, TextSink};
use heptagon::experiments::PRESETS;
use heptagon::export::{Findings, News, Procedure, Trial, Workers};
use heptagon::scene::Scene;
use heptagon::scene::file::NotJson;
use heptagon::scene::link::Opened;
use heptagon::session::Refusal;
use heptagon::settings::{Key, Scheme, View};
use heptagon::validation::Foreign;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

/// Its clock goes on 10 ms each time that it is read, so a slice is three pieces of work on any machine.
#[derive(Default)]
struct MockHost(Cell<f64>, Option<MockWorker>);

impl Host for MockHost {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + 10.0)
    }

    fn address(&self) -> String {
        "https://example.org/h.html".into()
    }

    fn saved_page(&self, opens: &str, scene: &Scene, _: &View) -> String {
        format!("{} opens {opens}", scene.title)
    }

    fn workers(&self, _: usize) -> Option<Box<dyn Workers>> {
        Some(Box::new(self.1.clone()?))
    }
}

#[derive(Default)]
struct WorkerState {
    is_ready: bool,
    given: Vec<(usize, String)>,
    news: VecDeque<(usize, News)>,
}

/// One worker, which does nothing until a test has it answer.
#[derive(Clone, Default)]
struct MockWorker(Rc<RefCell<WorkerState>>);

impl MockWorker {
    fn with_api() -> (Self, Api) {
        let worker = Self::default();
        (worker.clone(), Api::new(Box::new(MockHost(Cell::default(), Some(worker)))))
    }

    /// Answers for the trial that it was given last.
    fn answer(&self, news: impl Fn(Findings) -> News) {
        let state = &mut *self.0.borrow_mut();
        let (index, text) = state.given.pop().unwrap();
        let measured = Trial::new(Procedure::read(&text).unwrap()).unwrap().finish();
        state.news.push_back((index, news((&measured).into())));
    }
}

impl Workers for MockWorker {
    fn loads(&self) -> Vec<usize> {
        Vec::from_iter(self.0.borrow().is_ready.then(|| self.0.borrow().given.len()))
    }

    fn give(&mut self, index: usize, procedure: &str) {
        self.0.borrow_mut().given.push((index, procedure.into()));
    }

    fn has_news(&self) -> bool {
        !self.0.borrow().news.is_empty()
    }

    fn take_news(&mut self) -> Option<(usize, News)> {
        self.0.borrow_mut().news.pop_front()
    }
}

type Outcome = Result<Value, Refusal>;

/// A place for a call's text, and what makes JSON of its answer.
fn receiver() -> (TextSink, impl FnOnce(Answer) -> Value) {
    let text = Rc::new(RefCell::new(String::new()));
    let sink = text.clone();
    let to_json = move |answer| if matches!(answer, Answer::Streamed) { text.take().into() } else { json!(answer) };
    (Box::new(move |piece| sink.borrow_mut().push_str(piece)), to_json)
}

fn try_call(api: &mut Api, name: &str, argument: Value) -> Outcome {
    let (sink, to_json) = receiver();
    api.call(name, &argument, sink).map(to_json)
}

fn call(api: &mut Api, name: &str, argument: Value) -> Value {
    try_call(api, name, argument).unwrap()
}

fn ask(api: &mut Api, name: &str) -> Value {
    call(api, name, Value::Null)
}

/// Begins a call in slices. Its outcome comes to the cell.
fn begin(api: &mut Api, name: &str, argument: Value) -> Rc<RefCell<Option<Outcome>>> {
    let ((sink, to_json), outcome) = (receiver(), Rc::new(RefCell::new(None)));
    let place = outcome.clone();
    api.begin_call(name, &argument, sink, Box::new(move |answer| _ = place.replace(Some(answer.map(to_json)))));
    outcome
}

/// Does all the long work, and gives the share that was done before each slice.
fn finish(api: &mut Api) -> Vec<f64> {
    let mut shares = Vec::new();
    while api.has_work() {
        shares.extend(api.progress().map(|progress| progress.share));
        api.work().unwrap();
    }
    shares
}

fn open(settings: Value) -> Api {
    let mut api = Api::new(Box::<MockHost>::default());
    call(&mut api, "configure", settings);
    api
}

fn names(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[track_caller]
fn assert_near(found: &Value, right: f64, margin: f64) {
    assert!((found.as_f64().unwrap() - right).abs() <= margin, "{found} is not {right}");
}

#[test]
fn a_ball_falls_in_the_state_and_in_the_measures() {
    let mut api = open(json!({}));
    call(
        &mut api,
        "load",
        json!({ "version": 1, "settings": { "gravity": "2,0", "drag": 0 }, "balls": [{ "x": 0, "y": 2 }] }),
    );
    assert_eq!(call(&mut api, "advance", json!(60)), Value::Null);
    let state = ask(&mut api, "state");
    assert_eq!(names(&state), ["paused", "halted", "frame", "steps", "time", "drumAngle", "hash", "energy", "balls"]);
    assert_eq!(names(&state["balls"][0]), ["number", "x", "y", "vx", "vy", "angle", "spin", "radius", "mass"]);
    assert_eq!([&state["paused"], &state["halted"], &state["frame"]], [&json!(true), &Value::Null, &json!(60)]);
    // y = 2 − g t² / 2, and p = −m g t.
    assert_near(&state["balls"][0]["y"], 1.0, 1e-9);
    assert_near(&ask(&mut api, "measure")["momentumY"], -2.0, 1e-9);
}

#[test]
fn a_reading_has_an_id_and_a_label_and_a_collision_its_two_sides() {
    let mut api = open(json!({ "preset": "collide" }));
    call(&mut api, "advance", json!(90));
    let reading = &ask(&mut api, "experiment")["readings"][1];
    assert_eq!([&reading["id"], &reading["label"], &reading["claim"]], ["velocity2", "Velocity 2 after", "within"]);
    // 2 kg at 1 m/s hits 1 kg, elastically: v₂ = 2 m₁ / (m₁ + m₂).
    assert_near(&reading["measured"], 4.0 / 3.0, 0.01);
    let collision = &ask(&mut api, "collisions")[0];
    assert_eq!([&collision["balls"], &collision["with"]], [&json!([1, 2]), &json!("ball")]);
    assert_near(&collision["after"][1]["vx"], 4.0 / 3.0, 0.01);
}

#[test]
fn what_is_saved_or_linked_opens_the_same_scene() {
    let mut api = open(json!({ "grid": true }));
    call(&mut api, "load", json!({ "version": 1, "title": "Two", "balls": [{ "x": 0.1, "y": 0, "label": "A" }] }));
    let (scene, mut other) = (api.snapshot().scene(), open(json!({})));
    call(&mut other, "load", ask(&mut api, "save"));
    assert_eq!(other.snapshot().scene(), scene);

    let link = call(&mut api, "link", json!({ "view": "yes" }));
    let opened = heptagon::scene::link::open(
        link.as_str().unwrap().strip_prefix("https://example.org/h.html").unwrap(),
        Default::default(),
    );
    assert_eq!((opened.scene, opened.view.len()), (scene, 1));
    assert!(ask(&mut api, "page").as_str().unwrap().starts_with("Two opens ?v=1&"));
}

#[test]
fn a_refusal_names_the_field_the_value_and_the_range_and_changes_nothing() {
    let mut api = open(json!({}));
    let before = [ask(&mut api, "state"), ask(&mut api, "settings")];
    let ball = |vx: Foreign| json!({ "version": 1, "balls": [{ "x": 0, "y": 0, "vx": vx }] });
    for (name, argument, words) in [
        (
            "configure",
            json!({ "rpm": 1, "drumRadius": 101 }),
            "drumRadius must be a number from 0.1 to 100 m, not 101.",
        ),
        ("configure", json!([1, 2]), "The settings must be an object, not a list of 2."),
        ("configure", Foreign::Type("function".into()).into(), "must be an object, not a value of type function."),
        ("load", ball(Foreign::Number("NaN".into())), "Ball 1: vx must be a number from -600 to 600 m/s, not NaN."),
        ("load", json!({ "version": 1, "balls": Foreign::List(60_000) }), "up to 50000, not a list of 60000."),
        ("advance", json!(1.5), "frames must be a whole number from 0 to 216000, not 1.5."),
        ("csv", json!({ "evry": 2 }), "no field “evry”. Did you mean every?"),
        ("explode", Value::Null, "There is no function “explode”. The functions are pause, resume,"),
    ] {
        let refusal = try_call(&mut api, name, argument).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert_eq!([ask(&mut api, "state"), ask(&mut api, "settings")], before);
}

#[test]
fn a_call_in_slices_shows_its_progress_and_gives_what_a_blocking_one_does() {
    for (name, argument) in [
        ("advance", json!(200)),
        ("csv", json!({ "to": 200 })),
        ("xyz", json!({ "to": 200, "every": 50 })),
        ("sweep", json!({ "setting": "rpm", "values": [0, 20], "seconds": 2 })),
    ] {
        let (mut blocked, mut sliced) = (open(json!({})), open(json!({})));
        let (answer, outcome) = (call(&mut blocked, name, argument.clone()), begin(&mut sliced, name, argument));
        let shares = finish(&mut sliced);
        assert!(
            shares.len() > 2 && shares.is_sorted() && shares[0] < 0.1 && shares[shares.len() - 1] <= 1.0,
            "{name}: {shares:?}"
        );
        assert_eq!(outcome.take(), Some(Ok(answer)), "{name}");
        assert_eq!(ask(&mut sliced, "state"), ask(&mut blocked, "state"), "{name}");
    }
}

#[test]
fn rows_are_the_same_whether_workers_come_late_answer_out_of_turn_or_go() {
    let options =
        json!({ "vary": { "rpm": [0, 20], "balls": [5, 30] }, "seeds": 2, "seconds": 3, "results": ["1.speed:max"] });
    let (worker, mut api) = MockWorker::with_api();
    let (expected, outcome) = (call(&mut api, "sweep", options.clone()), begin(&mut api, "sweep", options));
    while api.progress().unwrap().share == 0.0 {
        api.work().unwrap();
    }
    worker.0.borrow_mut().is_ready = true;
    for _ in 0..3 {
        // The page has nothing to do while the worker is busy.
        finish(&mut api);
        assert_eq!((worker.0.borrow().given.len(), outcome.take()), (2, None));
        worker.answer(|findings| News::Done(findings.into()));
    }
    finish(&mut api);
    worker.0.borrow_mut().is_ready = false;
    (0..2).for_each(|_| worker.answer(|_| News::Returned));
    finish(&mut api);
    assert_eq!(outcome.take(), Some(Ok(expected)));
    assert_eq!(Rc::strong_count(&worker.0), 2, "the sweep has let go of its workers");
}

#[test]
fn a_run_gets_a_second_slice_only_if_its_pictures_are_slow_and_that_is_enough() {
    // The simulated time, s, by the fifth picture after the first. A slice takes 50 ms on the mock's clock.
    let reached = |gap_ms: f64, speed: f64| {
        let mut api = open(json!({ "preset": "gas", "speed": speed }));
        (0..=5).for_each(|picture| _ = api.play(f64::from(picture) * gap_ms));
        api.snapshot().world().time()
    };
    let in_five_slices = reached(40.0, 4.0);
    let asking_for =
        |slices: f64, gap_ms: f64| reached(gap_ms, slices * in_five_slices / (0.005 * gap_ms)) / in_five_slices;
    for (slices, gap_ms, right) in [(1.5, 150.0, 1.5), (1.5, 40.0, 1.0), (3.0, 150.0, 1.0)] {
        assert!((asking_for(slices, gap_ms) - right).abs() < 0.15, "{slices} slices in {gap_ms} ms");
    }
}

#[test]
fn the_time_left_is_that_which_the_rest_takes_at_the_same_pace() {
    // A gas keeps its energy, so each second of each seed takes about as many steps.
    let mut api = open(json!({ "preset": "gas", "balls": 50 }));
    let (_outcome, mut told) = (begin(&mut api, "sweep", json!({ "seeds": 20, "seconds": 8 })), Vec::new());
    while api.has_work() {
        api.work().unwrap();
        told.push(api.seconds_left());
    }
    // Each slice takes the same time on the mock's clock, so a quarter of them takes half as long as half of them.
    let [half, quarter] = [told.len() / 2, told.len() * 3 / 4].map(|slice| told[slice].unwrap());
    assert!(told[0].is_none() && (half / quarter - 2.0).abs() < 0.2, "{half} {quarter}");
}

#[test]
fn a_pupils_secrets_go_to_no_worker_and_into_no_row() {
    let (worker, mut api) = MockWorker::with_api();
    let worksheet = json!({ "secrets": [{ "name": "restitution", "from": 0.5, "to": 0.9 }, { "name": "seed", "from": 100, "to": 900 }] });
    call(&mut api, "load", json!({ "version": 1, "settings": { "preset": "drop" }, "worksheet": worksheet }));
    call(&mut api, "configure", json!({ "controls": "worksheet", "pupil": "Ada" }));
    worker.0.borrow_mut().is_ready = true;
    let outcome = begin(&mut api, "sweep", json!({ "vary": { "1.mass": [1, 2] }, "seconds": 0.1 }));
    finish(&mut api);
    let rows = outcome.take().unwrap().unwrap();
    assert_eq!((&rows[1]["inputs"], &rows[1]["readings"]), (&json!({ "1.mass": 2.0, "seed": 1.0 }), &json!([])));
    for options in [json!({ "seeds": 2 }), json!({ "vary": { "rpm": [0], "restitution": [0.5] } })] {
        assert!(try_call(&mut api, "sweep", options).unwrap_err().to_string().contains("secrets"));
    }
}

#[test]
fn cancel_stops_all_that_was_asked_for_and_a_new_seek_the_old_one() {
    let mut api = open(json!({}));
    let (export, first) = (begin(&mut api, "csv", json!({ "to": 9000 })), begin(&mut api, "seek", json!(9000)));
    api.work().unwrap();
    assert_eq!(api.progress().map(|progress| progress.activity), Some(Activity::Seeking));
    let second = begin(&mut api, "seek", json!(8000));
    assert_eq!((first.take(), second.take(), export.take()), (Some(Err(Refusal::Cancelled)), None, None));
    ask(&mut api, "cancel");
    assert_eq!([second.take(), export.take()], [const { Some(Err(Refusal::Cancelled)) }; 2]);
    assert!(!api.has_work() && api.snapshot().world().frame() < 8000);
}

#[test]
fn the_graphs_past_is_filled_in_unasked_and_only_while_it_is_shown() {
    let mut api = open(json!({}));
    call(&mut api, "advance", json!(300));
    assert!(!api.has_work());
    call(&mut api, "configure", json!({ "lab": true }));
    call(&mut api, "configure", json!({ "tab": "share" }));
    assert!(finish(&mut api).is_empty() && api.snapshot().graph_samples(0..=u64::MAX).is_empty());

    call(&mut api, "configure", json!({ "tab": "measure" }));
    ask(&mut api, "cancel");
    assert!(api.snapshot().graph_has_gaps() && finish(&mut api).is_empty());
    assert!(api.snapshot().graph_samples(0..=u64::MAX).iter().map(|sample| sample.frame).eq(0..=300));
}

#[test]
fn a_preview_runs_on_a_copy_and_only_while_the_gallery_is_shown() {
    let (mut api, times) = (open(json!({ "lab": true, "tab": "gallery" })), Rc::new(RefCell::new(Vec::new())));
    for tab in ["gallery", "share"] {
        let times = times.clone();
        call(&mut api, "configure", json!({ "tab": tab }));
        api.begin_preview(
            Opened { scene: Scene::of(PRESETS[1]), ..Opened::default() },
            0.5,
            Box::new(move |outcome| {
                times.borrow_mut().push(outcome.map(|mut preview| preview.snapshot(Scheme::Dark).world().time()));
            }),
        );
        finish(&mut api);
    }
    assert_eq!((times.take(), api.snapshot().world().time()), (vec![Ok(0.5), Err(Refusal::Cancelled)], 0.0));
}

#[test]
fn a_file_opens_as_people_save_it_or_says_what_is_wrong() {
    let mut api = open(json!({}));
    let file =
        "\u{feff}{\r\n \"Version\": 1, \"settings\": { \"Gravity\": \"1,62\", \"grid\": true, \"lab\": false }\r\n}";
    assert_eq!(api.open_file(file), Ok(vec![Key::Lab]));
    assert_eq!((api.snapshot().live().gravity, api.snapshot().view.grid), (1.62, true));
    for (file, fault) in [
        (" ", NotJson::Empty),
        ("<!doctype html>", NotJson::Page),
        ("{\n\"version\": 1,\n}", NotJson::TrailingComma(2)),
        ("{ \"version\": [1", NotJson::CutShort),
    ] {
        assert_eq!(api.open_file(file), Err(BadFile::NotJson(fault)));
    }
    let words = api.open_file("{\n'version': 1}").unwrap_err().message("a.json").to_string();
    assert!(words.starts_with("“a.json” is not valid JSON") && words.contains("line 2"), "{words}");
}
