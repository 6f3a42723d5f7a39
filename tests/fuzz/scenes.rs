//! Scenes as files, links and saved pages, and the arguments of the public functions.

use crate::fuzzer::{assert_worded, fuzz};
use heptagon::api::Api;
use heptagon::api::batch::NoPage;
use heptagon::classroom::SHIPPED;
use heptagon::export::{MOST_RUNS, Study};
use heptagon::scene::link::{self, Form, Opened};
use heptagon::scene::{Scene, file};
use heptagon::settings::View;
use serde_json::{Value, json};

const FILES: [&str; 6] = [
    include_str!("../fixtures/scene-v1.json"),
    include_str!("../fixtures/scene-v1-obstacles.json"),
    include_str!("../fixtures/scene-v1-connectors.json"),
    include_str!("../fixtures/scene-v1-worksheet.json"),
    include_str!("../fixtures/worksheet/planet-x.json"),
    r#"{"version":1,"title":"A","settings":{"preset":"pendulum","1.mass":2,"connector1.length":0.5,"labels":"a,b"}}"#,
];

fn scenes() -> Vec<Scene> {
    let of_files = FILES.iter().map(|text| file::read(&file::parse(text).unwrap()).unwrap());
    of_files.chain(SHIPPED.iter().map(|shipped| shipped.scene())).collect()
}

fn kept(scene: &Scene, view: &View) -> String {
    link::write_with(scene, view, Form::Kept).unwrap()
}

/// Checks that a `scene` has a finite frame 0, which its file and its link both give again.
fn assert_usable(scene: &Scene) {
    let world = scene.start().unwrap().world;
    assert!(world.balls().iter().flat_map(file::ball_values).all(f64::is_finite));
    assert!(world.energy().total().is_finite());
    let saved = file::write(scene);
    let of_the_file = file::read(&file::parse(&saved.to_string()).unwrap()).unwrap();
    let of_the_link = link::open_kept(&kept(scene, &link::usual_view(scene)));
    assert_eq!(of_the_link.problems, []);
    for again in [of_the_file, of_the_link.scene] {
        assert_eq!(file::write(&again), saved);
        assert_eq!(again.start().unwrap().world.hash(), world.hash());
    }
}

/// All that a refusal must leave as it was.
fn state(api: &Api) -> (Scene, View, u64) {
    let snapshot = api.snapshot();
    (snapshot.scene(), snapshot.view.clone(), snapshot.world().hash())
}

/// Whether **Open scene** takes a file with this `text`.
fn opens(text: &str) -> bool {
    let mut api = Api::new(Box::new(NoPage));
    let (before, outcome) = (state(&api), api.open_file(text));
    match &outcome {
        Ok(_) => assert_usable(&api.snapshot().scene()),
        Err(cause) => {
            assert_worded(&cause.message("file"));
            assert_eq!(state(&api), before);
        }
    }
    outcome.is_ok()
}

#[test]
fn a_scene_file_changes_nothing_or_gives_a_usable_scene() {
    let written = scenes().into_iter().map(|scene| file::write(&scene).to_string());
    fuzz("scene files", 2000, &Vec::from_iter(written.chain(FILES.map(String::from))), opens);
}

#[test]
fn a_saved_page_changes_nothing_or_gives_a_usable_scene() {
    let page = |scene: &Scene| {
        let link = kept(scene, &View::default()).replace('&', "&amp;");
        format!("<!doctype html><script id=\"program\" {}=\"{link}\"></script>", link::SAVED_PAGE_ATTRIBUTE)
    };
    fuzz("saved pages", 800, &Vec::from_iter(scenes().iter().map(page)), opens);
}

#[test]
fn any_link_gives_a_usable_scene_and_names_what_it_left_out() {
    let released = include_str!("../fixtures/links.txt").lines().filter_map(|line| line.split(' ').next_back());
    let typed =
        ["?preset=drop&gravity=1.62&1.mass=2#title=Moon", "?balls=3&palette=#f00,00f&labels=A,B&follow=2&paused"];
    let mut samples = Vec::from_iter(released.chain(typed).map(String::from));
    // A crowd takes long to lay out, and is read no differently.
    samples.retain(|link| link::open(link, Opened::default()).scene.ball_count() <= 100);
    samples.extend(
        scenes().iter().flat_map(|it| {
            [Form::Whole, Form::Brief].map(|form| link::write_with(it, &View::default(), form).unwrap())
        }),
    );
    let saved = Opened { scene: scenes().swap_remove(3), ..Opened::default() };
    fuzz("links", 600, &samples, |address| {
        let [alone, over_a_saved_page] = [Opened::default(), saved.clone()].map(|base| link::open(address, base));
        for opened in [&alone, &over_a_saved_page] {
            opened.problems.iter().for_each(|problem| assert_worded(&problem.message()));
            assert_usable(&opened.scene);
            let view = opened.whole_view();
            assert_eq!(link::open_kept(&kept(&opened.scene, &view)).whole_view(), view);
        }
        assert!(link::at_address(&format!("page{address}"), "?rpm=1").ends_with("rpm=1"));
        alone.problems.is_empty()
    });
}

#[test]
fn a_call_that_is_refused_changes_nothing() {
    let samples = [
        json!({ "configure": { "gravity": 1.62, "balls": 5, "1.mass": "2 kg", "labels": "A,B" } }),
        json!({ "configure": { "preset": "pendulum", "connector1.length": 0.5, "graph": "1.x" } }),
        json!({ "csv": { "from": 0, "to": 0, "every": 1, "columns": ["x", "1.vx", "label"], "decimal": "," } }),
        json!({ "fit": { "x": [1, 2, 3, 4], "y": [2, 4.5, 6, 8], "model": "line" } }),
    ];
    fuzz("calls", 1500, &samples.map(|call| call.to_string()), |text| {
        let Ok(Value::Object(calls)) = file::parse(text) else { return false };
        let mut api = Api::new(Box::new(NoPage));
        calls.iter().all(|(name, argument)| {
            let before = state(&api);
            // An export is only read here. It goes on in slices, which are never given to it.
            let (sender, outcome) = std::sync::mpsc::channel();
            api.begin_call(
                name,
                argument,
                Box::new(|_| ()),
                Box::new(move |outcome| _ = sender.send(outcome.map(drop))),
            );
            let Ok(Err(refusal)) = outcome.try_recv() else {
                assert_usable(&api.snapshot().scene());
                return true;
            };
            assert_worded(&refusal.message());
            assert_eq!(state(&api), before);
            false
        })
    });
}

#[test]
fn a_study_is_refused_or_has_runs_and_reads_back() {
    let samples = [
        json!({ "setting": "gravity", "values": "1 to 9 step 4", "seconds": 2, "results": ["kinetic:mean"] }),
        json!({ "vary": { "rpm": [0, 5], "1.mass": "1; 2" }, "seeds": 2, "settle": 1, "results": [{ "quantity": "1.x" }] }),
    ];
    let scene = Scene::default();
    fuzz("studies", 1000, &samples.map(|options| options.to_string()), |text| {
        let Ok(options) = file::parse(text) else { return false };
        let study = Study::read(&scene, &options, MOST_RUNS).inspect_err(|cause| assert_worded(&cause.message()));
        let Ok(study) = study else { return false };
        assert!((1..=MOST_RUNS).contains(&study.run_count()));
        _ = study.procedure(study.run_count() - 1).inspect_err(|cause| assert_worded(&cause.message()));
        assert_eq!(Study::read(&scene, &study.options(), MOST_RUNS).unwrap().options(), study.options());
        true
    });
}
