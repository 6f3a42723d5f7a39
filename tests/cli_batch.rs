//! What the command line counts on in the library, for every preset. `tests/cli` tests the program itself.
#![cfg(not(target_arch = "wasm32"))]

use allocation_counter::measure;
use heptagon::api::batch::{self, BatchRun, MOST_RUNS, SendableStudy};
use heptagon::experiments::PRESETS;
use heptagon::export::Study;
use heptagon::scene::Scene;
use heptagon::scene::link::{self, Opened};
use serde_json::json;

fn study(scene: &Scene) -> Study {
    Study::read(scene, &json!({ "vary": { "friction": [0.3, 0.4] }, "seeds": 2, "seconds": 0.1 }), MOST_RUNS).unwrap()
}

#[test]
fn a_threads_copy_of_a_study_and_a_rows_link_have_the_same_scenes() {
    for &preset in PRESETS {
        let original = study(&Scene::of(preset));
        let copy = SendableStudy::of(&original).unwrap().open();
        assert_eq!(batch::study_id(&copy), batch::study_id(&original));
        for index in 0..original.run_count() {
            let procedure = original.procedure(index).unwrap();
            assert_eq!(copy.procedure(index).unwrap(), procedure);
            let link = batch::link(&procedure.scene, original.scene()).unwrap();
            assert_eq!(link::open(&link, Opened::default()).scene, procedure.scene, "{link}");
        }
    }
}

#[test]
fn a_run_has_at_frame_0_the_readings_that_it_ends_with() {
    for &preset in PRESETS.iter().filter(|preset| preset.probe.is_some()) {
        // A crowd is too slow to see to its end here.
        let scene = Scene::of(preset);
        let seconds = if scene.ball_count() > 50 { 0.1 } else { preset.sweep.seconds };
        let study = Study::read(&scene, &json!({ "seeds": 2, "seconds": seconds }), MOST_RUNS).unwrap();
        let at_the_end = Vec::from_iter(batch::findings(&study, 1).readings.into_iter().map(|reading| reading.id));
        assert!(!at_the_end.is_empty() && batch::runs_with_own_readings(&study) == 1, "{}", preset.name);
        assert_eq!(batch::reading_ids(&study, 0), at_the_end, "{}", preset.name);
    }
}

#[test]
fn no_experiment_with_few_balls_gathers_memory_as_it_goes_on() {
    for scene in PRESETS.iter().map(|&preset| Scene::of(preset)).filter(|scene| scene.ball_count() <= 5) {
        let mut run = BatchRun::new(&scene).unwrap();
        assert!(run.advance_to(600));
        let gained = measure(|| assert!(run.advance_to(1800))).bytes_current;
        assert!(gained < 8_000, "{} gained {gained} bytes", scene.preset.name);
    }
}
