//! The notebook: that a row is true of its run, which rows are plotted together, and how they are kept and exported.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::analysis::{Model, NoFit, Transform};
use heptagon::catalogue::Message;
use heptagon::export::{DecimalMark, Trial};
use heptagon::notebook::{Column, Exclusion, Notebook, Plotted};
use heptagon::scene::Input;
use heptagon::session::Session;
use support::trials::{finish, plan, rows};
use support::*;

fn notebook_for(session: &Session) -> Notebook {
    Notebook::for_a_scene(session.run().origin(), &session.run().report().readings)
}

fn sweep(notebook: &mut Notebook, session: &Session, input: &str, values: &str, seconds: f64) {
    let results = Vec::from_iter(notebook.results().iter().map(|result| result.name()));
    notebook.vary(Input::named(input).unwrap());
    let sweep = plan(session, input, values, seconds, &Vec::from_iter(results.iter().map(String::as_str)));
    rows(sweep.unwrap()).unwrap().iter().for_each(|measured| _ = notebook.add(measured));
}

fn record(notebook: &mut Notebook, session: &Session, least_frames: u64) {
    notebook.record(&finish(Trial::of_the_present(session.run(), least_frames, notebook.results())));
}

fn column(id: &str) -> Column {
    Column::with_id(id).unwrap()
}

fn notes(notebook: &Notebook) -> Vec<String> {
    Plotted::of(notebook, true).rows().map(|(_, notes)| Message::sentences(notes).to_string()).collect()
}

fn coefficients(notebook: &mut Notebook, model: Model) -> Result<Vec<f64>, NoFit> {
    notebook.plot.model = Some(model);
    Plotted::of(notebook, true).fit.unwrap().map(|fit| fit.coefficients)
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
    assert!(Plotted::of(&notebook, true).theory.iter().all(|point| (point.y - point.x * point.x).abs() < 1e-12));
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
    while let Some((number, procedure)) = notebook.next_to_complete() {
        notebook.rows[number as usize - 1].add_results(&finish(Trial::new(procedure).unwrap()));
    }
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
