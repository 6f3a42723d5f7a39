//! The notebook: that a row is true of its run, which rows are plotted together, and how they are kept and exported.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::analysis::{Model, NoFit, Transform};
use heptagon::catalogue::Message;
use heptagon::export::{DecimalMark, Findings, MOST_RUNS, Procedure, RegimeMap, Study, Trial};
use heptagon::notebook::{Column, Exclusion, Notebook, Origin, Outcome, Plotted, Row};
use heptagon::render::plots;
use heptagon::session::Session;
use serde_json::{Value, json};
use support::trials::finish;
use support::*;

fn notebook_for(session: &Session) -> Notebook {
    Notebook::for_a_scene(session.run().origin(), &session.run().report().readings)
}

fn findings(procedure: &Procedure) -> Findings {
    (&finish(Trial::new(procedure.clone()).unwrap())).into()
}

/// Adds the rows of a study. They come last first, as workers might bring them.
fn study(notebook: &mut Notebook, session: &Session, mut options: Value) {
    options["results"] = notebook.results().iter().map(|result| result.name()).collect();
    let study = Study::of_a_run(session.run(), &options, MOST_RUNS).unwrap();
    let (origin, first) = (Origin::of(&study), notebook.reserve(study.run_count()));
    notebook.plot_study(&study);
    for index in (0..study.run_count()).rev() {
        let findings = study.trial(index).map_or_else(|cause| Findings::failed(&cause), |it| (&finish(it)).into());
        notebook.insert(Row::of_a_study(first + index as u32, &study, &origin, index, &findings));
    }
}

fn sweep(notebook: &mut Notebook, session: &Session, input: &str, values: &str, seconds: f64) {
    study(notebook, session, json!({ "setting": input, "values": values, "seconds": seconds }));
}

fn record(notebook: &mut Notebook, session: &Session, least_frames: u64) {
    notebook.record(&finish(Trial::of_the_present(session.run(), least_frames, None, notebook.results())));
}

fn column(id: &str) -> Column {
    Column::with_id(id).unwrap()
}

fn notes(notebook: &Notebook) -> Vec<String> {
    Plotted::of(notebook, true).rows().map(|(_, notes)| Message::sentences(notes).to_string()).collect()
}

fn coefficients(notebook: &mut Notebook, model: Model) -> Result<Vec<f64>, NoFit> {
    notebook.plot.model = Some(model);
    Plotted::of(notebook, true).lines.remove(0).fit.unwrap().map(|fit| fit.coefficients)
}

fn a_fall() -> Session {
    with_balls("rpm=0 drag=0 gravity=3.71", &["x=0 y=0.123456".into()])
}

#[test]
fn height_against_the_square_of_the_fall_time_gives_half_of_g() {
    let (session, mut notebook) = (a_fall(), notebook_for(&a_fall()));
    sweep(&mut notebook, &session, "1.height", "0.5 to 4 step 0.5", 2.0);
    (notebook.plot.x, notebook.plot.y) = (notebook.plot.y.clone(), notebook.plot.x.clone());
    notebook.plot.x.transform = Transform::Square;
    // A run that was recorded by hand, for another length and with its height as it was placed, joins them.
    record(&mut notebook, &session, 200);
    assert_eq!(Plotted::of(&notebook, true).points.len(), 9);
    assert!((coefficients(&mut notebook, Model::Proportional).unwrap()[0] / 1.855 - 1.0).abs() < 1e-4);
    notebook.plot.x.transform = Transform::Log;
    notebook.plot.y.transform = Transform::Log;
    assert!((coefficients(&mut notebook, Model::Line).unwrap()[1] - 2.0).abs() < 1e-4);
}

#[test]
fn a_sweep_of_the_restitution_gives_the_square_law_and_hides_theory_when_asked() {
    let (session, mut notebook) = (open("preset=drop"), notebook_for(&open("preset=drop")));
    sweep(&mut notebook, &session, "restitution", "0.5 to 0.9 by 0.1", 3.0);
    assert!((coefficients(&mut notebook, Model::Power).unwrap()[1] - 2.0).abs() < 0.02);
    let theory = Plotted::of(&notebook, true).lines.remove(0).theory;
    assert!(theory.len() == 5 && theory.iter().all(|point| (point.y - point.x * point.x).abs() < 1e-12));
    let csv = |shows_theory| Plotted::of(&notebook, shows_theory).csv(DecimalMark::Comma);
    assert_eq!(csv(true).lines().next(), Some("restitution;firstPeak_m;firstPeak_theory_m;length_s;note"));
    assert!(csv(true).lines().nth(3).unwrap().starts_with("0,7;0,4") && !csv(false).contains("theory"));
    let mut without = notebook.clone();
    without.remove_column(&column("reading:firstPeak:m"));
    assert!(!without.plot.y.column.is_theory());
    without.add_column(column("reading:firstPeak:m"));
    assert_eq!(without.plot, notebook.plot);
    notebook.plot.y.column = column("theory:firstPeak:m");
    assert!(!Plotted::of(&notebook, false).axes[1].column.is_theory());
}

#[test]
fn a_run_that_was_changed_on_the_way_is_marked_and_not_plotted() {
    let (mut session, mut notebook) = (open("preset=drop"), notebook_for(&open("preset=drop")));
    record(&mut notebook, session.seconds(3.0).set("restitution=0.5"), 180);
    record(&mut notebook, session.seconds(1.0), 180);
    for row in &notebook.rows {
        assert_eq!(row.value(&column("input:restitution")), Some(0.8.into()));
    }
    assert_eq!(Plotted::of(&notebook, true).exclusions, [None, Some(Exclusion::Disturbed)]);
    assert!(notes(&notebook)[1].contains("changed on the way"));
}

#[test]
fn runs_of_other_lengths_are_not_plotted_as_alike_where_the_length_matters() {
    let (session, mut notebook) = (open("balls=3"), notebook_for(&open("balls=3")));
    notebook.remove_column(&Column::Length);
    sweep(&mut notebook, &session, "rpm", "0; 20", 0.5);
    sweep(&mut notebook, &session, "rpm", "5; 10; 15", 1.0);
    let plotted = Plotted::of(&notebook, true);
    assert_eq!(
        (plotted.points.len(), &plotted.exclusions[0], plotted.columns.last()),
        (3, &Some(Exclusion::OtherLength), Some(&Column::Length))
    );
    notebook.plot.mixes_rows = true;
    assert_eq!(Plotted::of(&notebook, true).points.len(), 5);
}

#[test]
fn a_second_sweep_leaves_out_the_first_ones_rows_even_between_two_results() {
    let (session, mut notebook) = (open("preset=pressure balls=20"), notebook_for(&open("preset=pressure balls=20")));
    notebook.add_column(column("result:area:final"));
    notebook.add_column(column("result:pressure:mean"));
    sweep(&mut notebook, &session, "balls", "10; 30", 0.2);
    sweep(&mut notebook, &session, "drumRadius", "1; 1.5; 2", 0.2);
    (notebook.plot.x.column, notebook.plot.y.column) = (column("result:area:final"), column("result:pressure:mean"));
    assert_eq!(Plotted::of(&notebook, true).points.len(), 3);
    assert!(notes(&notebook)[0].starts_with("Not plotted: it differs in Balls."), "{:?}", notes(&notebook));
}

#[test]
fn a_missing_value_and_a_missing_fit_have_their_reasons() {
    let (gas, mut notebook) = (open("preset=pressure"), notebook_for(&open("preset=pressure")));
    sweep(&mut notebook, &gas, "balls", "50", 2.0);
    // The result is due after four crossings of 2 m at 1 m/s.
    assert_eq!(notes(&notebook), ["Too short for the experiment’s result, which needs about 8 s."]);

    let (collide, mut notebook) = (open("preset=collide"), notebook_for(&open("preset=collide")));
    sweep(&mut notebook, &collide, "mass1", "0.25, 0.5, 0.75, 2, 3, 4", 2.0);
    assert_eq!(coefficients(&mut notebook, Model::Power), Err(NoFit::NotPositive(3)));
    notebook.plot.y.transform = Transform::Root;
    assert_eq!(notes(&notebook).iter().filter(|note| note.contains("no value")).count(), 3);
    assert_ne!(Notebook::name_for(gas.run().origin()), Notebook::name_for(collide.run().origin()));
}

#[test]
fn what_was_changed_by_hand_gets_a_column_and_a_new_result_is_measured_for_old_rows() {
    let (mut session, mut notebook) = (open("preset=drop"), notebook_for(&open("preset=drop")));
    record(&mut notebook, &session, 180);
    record(&mut notebook, session.adjust("1.mass=5"), 180);
    assert_eq!((&notebook.plot.x.column, Plotted::of(&notebook, true).points.len()), (&column("input:1.mass"), 2));

    let time = column("result:time:firstCollision");
    notebook.add_column(time.clone());
    assert!(notes(&notebook)[0].contains("has not been measured"));
    for (number, procedure) in notebook.to_complete() {
        notebook.row_mut(number).unwrap().add_results(&procedure.results, &findings(&procedure));
    }
    assert_eq!(notebook.to_complete(), []);
    for row in &notebook.rows {
        assert!((row.value(&time).unwrap().number().unwrap() / (2.0 / 9.81_f64).sqrt() - 1.0).abs() < 1e-3);
    }
}

#[test]
fn rows_are_deleted_brought_back_and_kept_as_text() {
    let (session, mut notebook) = (a_fall(), notebook_for(&a_fall()));
    sweep(&mut notebook, &session, "1.height", "0.1; 0.7; 4", 1.0);
    sweep(&mut notebook, &session, "shape", "round", 1.0);
    let whole = notebook.clone();
    notebook.delete(Some(2));
    notebook.delete(None);
    notebook.undo();
    assert_eq!(Vec::from_iter(notebook.rows.iter().map(|row| row.number)), [1, 3, 4]);
    notebook.undo();
    assert_eq!((&notebook, notebook.can_undo()), (&whole, false));

    let csv = |notebook: &Notebook| Plotted::of(notebook, true).csv(DecimalMark::Point);
    assert!(csv(&whole).contains("4,polygon,,1,") && csv(&whole).contains("Nothing collided"), "{}", csv(&whole));
    assert_eq!(csv(&Notebook::read(&whole.write().unwrap()).unwrap()), csv(&whole));
    assert_eq!(Notebook::read("{\"version\":1}"), None);
}

#[test]
fn a_notebook_that_the_first_format_kept_still_opens() {
    let mut notebook = Notebook::read(include_str!("fixtures/notebook/v1.json")).unwrap();
    sweep(&mut notebook, &open("preset=drop"), "restitution", "0.9", 3.0);
    let again = Notebook::read(&notebook.write().unwrap()).unwrap();
    let points = Plotted::of(&again, true).points;
    assert_eq!((&again, Vec::from_iter(points.iter().map(|point| point.x))), (&notebook, vec![0.5, 0.7, 0.9]));
    assert!(points.iter().all(|point| (point.y - point.x * point.x).abs() < 1e-3));
}

#[test]
fn a_second_input_has_a_line_and_a_fit_for_each_of_its_values_or_a_row_of_the_map() {
    let (session, mut notebook) = (a_fall(), notebook_for(&a_fall()));
    study(&mut notebook, &session, json!({ "vary": { "1.height": [0.5, 1, 2], "gravity": [10, 2] }, "seconds": 2 }));
    notebook.plot.y.transform = Transform::Square;
    notebook.plot.model = Some(Model::Proportional);
    let plotted = Plotted::of(&notebook, true);
    assert_eq!((plotted.lines.len(), plotted.seed_counts()), (2, None));
    for (line, gravity) in plotted.lines.iter().zip([2.0, 10.0]) {
        // t² = 2 h / g.
        let slope = line.fit.as_ref().unwrap().as_ref().unwrap().coefficients[0];
        assert!(line.value == Some(gravity.into()) && (slope * gravity / 2.0 - 1.0).abs() < 1e-4, "{slope}");
    }
    notebook.plot.is_a_map = true;
    assert_eq!(plots::of_a_notebook(&Plotted::of(&notebook, true)).markup().0.matches("data-cell").count(), 6);
    notebook.plot.lines = None;
    assert_eq!(Plotted::of(&notebook, true).points.len(), 3);
    assert!(notes(&notebook)[0].contains("differs in Gravity"));
}

#[test]
fn runs_that_differ_in_their_seeds_alone_are_one_mean_with_its_standard_error() {
    let (session, mut notebook) = (open("balls=3"), notebook_for(&open("balls=3")));
    let options = json!({ "vary": { "rpm": [0, 20] }, "seeds": 3, "seconds": 0.1, "settle": 0.05 });
    // The second study repeats the very same runs, which tell nothing more.
    (0..2).for_each(|_| study(&mut notebook, &session, options.clone()));
    for row in &mut notebook.rows {
        let setup = (row.scene.settings.setup.seed, row.scene.settings.live.rpm);
        row.outcomes.insert(notebook.plot.y.column.id(), Outcome::Value(f64::from(setup.0) * 2.0 + setup.1));
    }
    let plotted = Plotted::of(&notebook, true);
    // The values 2, 4 and 6 have a standard deviation of 2.
    let means = Vec::from_iter(plotted.lines[0].means.iter().map(|it| (it.point.to_array(), it.error.x, it.count)));
    assert_eq!((means, plotted.seed_counts()), (vec![([0.0, 4.0], 0.0, 3), ([20.0, 24.0], 0.0, 3)], Some([3, 3])));
    assert!(plotted.lines[0].means.iter().all(|mean| (mean.error.y - 2.0 / 3.0_f64.sqrt()).abs() < 1e-12));
    assert_eq!(plots::of_a_notebook(&plotted).markup().0.matches("class=\"error\"").count(), 2);
    assert!(plotted.csv(DecimalMark::Point).starts_with("rpm_rpm,seed,kinetic_lateMean_J,length_s,settle_s,note\n"));

    notebook.add_column(column("result:power:mean"));
    notebook.plot.x.column = column("result:time:final");
    notebook.add_column(notebook.plot.x.column.clone());
    for (number, procedure) in notebook.to_complete() {
        assert_eq!(procedure.settling_frames, Some(3));
        notebook.row_mut(number).unwrap().add_results(&procedure.results, &findings(&procedure));
    }
    assert_eq!(Plotted::of(&notebook, true).lines[0].means.len(), 2, "between two results");
    notebook.plot.x.column = column("input:rpm");
    study(&mut notebook, &session, json!({ "vary": { "rpm": [5, 10] }, "seconds": 0.1 }));
    assert_eq!(Plotted::of(&notebook, true).exclusions[0], Some(Exclusion::OtherLength));
}

#[test]
fn the_largest_study_is_kept_in_a_tenth_of_a_browsers_store_and_a_failed_run_is_a_row() {
    let (session, mut notebook) = (a_fall(), notebook_for(&a_fall()));
    let vary = json!({ "1.radius": [0.1, 0.2, 0.3, 0.4, 1], "1.height": "0.2 to 4 step 0.2" });
    study(&mut notebook, &session, json!({ "vary": vary, "seeds": 20, "seconds": 0.02 }));
    let text = notebook.write().unwrap();
    assert!(notebook.rows.len() == MOST_RUNS && text.len() < 500_000, "{}", text.len());
    assert_eq!(Notebook::read(&text).as_ref(), Some(&notebook));
    // The highest of the largest balls would stand through the roof.
    assert!(notes(&notebook)[99].starts_with("This run could not start. Ball 1"), "{}", notes(&notebook)[99]);
    assert_eq!(Plotted::of(&notebook, true).csv(DecimalMark::Point).lines().count(), 1 + MOST_RUNS);
}

#[test]
fn soft_rows_say_so_and_their_stiffer_reruns_show_the_change() {
    let session = open("balls=3 overlap=20");
    let mut notebook = notebook_for(&session);
    sweep(&mut notebook, &open("balls=3 overlap=1"), "rpm", "0", 0.1);
    assert!(!notebook.can_be_stiffened() && Plotted::of(&notebook, true).softness_of_the_table().is_none());
    sweep(&mut notebook, &session, "rpm", "0; 20", 2.0);
    let said = |notebook: &Notebook| Message::sentences(Plotted::of(notebook, true).softness_of_the_plot()).to_string();
    assert!(said(&notebook).contains("soft") && !said(&notebook).contains("stiffer"));
    assert_eq!(Plotted::of(&notebook, true).csv(DecimalMark::Point).matches("These balls are soft").count(), 2);

    for (number, procedure) in notebook.to_stiffen() {
        notebook.row_mut(number).unwrap().add_stiffer(&procedure.results, &findings(&procedure));
    }
    let mut hard = notebook_for(&session);
    sweep(&mut hard, &open("balls=3 overlap=5"), "rpm", "0; 20", 2.0);
    let result = &notebook.plot.y.column;
    let sum = |rows: &[Row], column: &Column| {
        rows.iter().map(|row| row.value(column).unwrap().number().unwrap()).sum::<f64>()
    };
    let (soft, stiff) = (sum(&notebook.rows[1..], result), sum(&hard.rows, result));
    assert_eq!((sum(&notebook.rows[1..], &result.stiffer().unwrap()), notebook.can_be_stiffened()), (stiff, false));
    let change = heptagon::notation::fixed(100.0 * (stiff / soft - 1.0), 1);
    assert!(said(&notebook).contains(&format!("changes by {change}")), "{change}: {}", said(&notebook));
    assert_eq!(Notebook::read(&notebook.write().unwrap()), Some(notebook));
}

#[test]
fn a_map_of_regimes_spans_the_critical_speed_and_the_fillings_that_it_names() {
    assert_eq!(RegimeMap::of(open("preset=drop").run().origin()), None);
    for settings in ["preset=sand", "preset=mill", "preset=sort", "preset=mill drumRadius=0.5 gravity=1.6"] {
        let scene = open(settings).run().scene();
        let map = RegimeMap::of(&scene).unwrap();
        let vary = Value::from_iter(map.varied.iter().map(|(input, values)| (input.name(), values.clone())));
        let study =
            Study::read(&scene, &json!({ "vary": vary, "seconds": map.seconds, "settle": map.settle }), 99).unwrap();
        let ends = [0, study.run_count() - 1].map(|index| study.procedure(index).unwrap().scene.start().unwrap().world);
        for (world, filling) in ends.iter().zip(map.fillings) {
            let covered: f64 = world.balls().iter().map(|ball| std::f64::consts::PI * ball.radius.powi(2)).sum();
            assert!((covered / world.shape().area() / filling - 1.0).abs() < 0.1, "{settings}: {covered}");
        }
        let froude = ends.map(|it| it.drum_spin().powi(2) * it.shape().radius() / it.conditions().gravity);
        assert!(froude[0] < 0.01 && froude[1] > 1.5, "{settings}: {froude:?}");
    }
}

#[test]
fn a_plot_says_how_many_of_its_readings_have_a_caveat() {
    let session = open("preset=drop");
    let mut notebook = notebook_for(&session);
    sweep(&mut notebook, &session, "drag", "0; 0.1; 0.2", 3.0);
    let key = Message::sentences(heptagon::render::plots::key_to_a_notebook(&Plotted::of(&notebook, true)));
    assert!(key.to_string().starts_with("2 plotted runs have a caveat"), "{key}");
}
