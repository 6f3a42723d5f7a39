//! What we wrote ourselves and read again: hand-ins, stored notebooks, a worker's procedures and a clip's header.

use crate::fuzzer::{assert_worded, fuzz};
use crate::support::pupils::work_of;
use heptagon::captions::fit;
use heptagon::classroom::{Class, HandIn, SHIPPED};
use heptagon::export::{DecimalMark, Findings, MOST_RUNS, Procedure, Study, Trial, webm};
use heptagon::notebook::{Notebook, Origin, Plotted, Row};
use heptagon::render::notebook_table;
use heptagon::scene::{Scene, file};
use maud::html;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde_json::json;
use std::rc::Rc;

const HAND_IN: &str = include_str!("../fixtures/worksheet/hand-in-v1.html");

fn planet_x() -> Scene {
    file::read(&file::parse(include_str!("../fixtures/worksheet/planet-x.json")).unwrap()).unwrap()
}

/// Checks that a `notebook` can be shown, fitted and exported, and has a number for a new row.
fn assert_usable(notebook: &Notebook) {
    let plotted = Plotted::of(notebook, true);
    assert!(notebook_table::table(&plotted, |_, _| html! {}).0.matches("<tr").count() > notebook.rows.len());
    fit::of_a_notebook(&plotted).iter().for_each(|line| assert!(!line.to_string().is_empty()));
    assert!(heptagon::render::plots::of_a_notebook(&plotted).markup().0.len() < 1_000_000);
    assert!(plotted.csv(DecimalMark::Point).lines().count() > notebook.rows.len());
    assert!(notebook.clone().reserve(MOST_RUNS) > notebook.made);
}

/// Whether the file with this `text` is marked, as a hand-in for the worksheet in a `scene`.
fn is_marked(text: &str, scene: &Scene) -> bool {
    let class = Class::of(&[("file".into(), Ok(text.into()))], scene, Vec::new());
    class.left_out.iter().for_each(|(_, cause)| assert_worded(&cause.message()));
    assert_eq!(class.marked.len() + class.left_out.len(), 1);
    let Some(marked) = class.marked.first() else { return false };
    assert_eq!(HandIn::from_json(&marked.hand_in.to_json()).as_ref(), Ok(&marked.hand_in));
    assert!(class.csv(DecimalMark::Point).lines().count() >= 2);
    assert_usable(&marked.work.notebook);
    // Each row is begun and ended, unless the worksheet's runs are so long that all the time would go on the physics.
    if marked.work.worksheet.seconds < 1.0 {
        let mut rerun = marked.rerun();
        let check = std::iter::repeat_with(|| rerun.work(50_000)).flatten().next().unwrap();
        assert!(check.flagged.len() + check.doubtful.len() <= marked.hand_in.rows.len());
    }
    true
}

#[test]
fn a_hand_ins_file_is_left_out_or_marked() {
    let scene = planet_x();
    fuzz("hand-in files", 400, &[HAND_IN], |text| is_marked(text, &scene));
}

#[test]
fn a_hand_ins_data_is_left_out_or_marked() {
    let mut scene = SHIPPED[1].scene();
    Rc::make_mut(scene.worksheet.as_mut().unwrap()).seconds = 0.05;
    fuzz("hand-in data", 1000, &[work_of(&scene, "Ana", &[0.5, 1.0, 1.5]).hand_in(1e12).to_json()], |json| {
        let data = percent_encode(json.as_bytes(), NON_ALPHANUMERIC);
        is_marked(&format!("<meta name=\"heptagon-hand-in\" content=\"{data}\"><main></main>"), &scene)
    });
}

fn study() -> Study {
    let options = json!({ "vary": { "gravity": [1, 2], "1.height": [1, 2] }, "seconds": 0.1, "results": ["1.vy:max"] });
    Study::read(&planet_x(), &options, MOST_RUNS).unwrap()
}

/// A notebook with swept rows and a recorded one.
fn swept() -> Notebook {
    let (study, mut notebook) = (study(), Notebook::for_a_scene(&planet_x(), &[]));
    let origin = Origin::of(&study);
    notebook.plot_study(&study);
    for index in 0..study.run_count() {
        let (number, findings) = (notebook.reserve(1), Findings::from(&study.trial(index).unwrap().finish()));
        notebook.insert(Row::of_a_study(number, &study, &origin, index, &findings));
    }
    notebook.record(&study.trial(0).unwrap().finish());
    notebook
}

#[test]
fn a_stored_notebook_is_dropped_or_is_usable_and_reads_back() {
    let samples = [include_str!("../fixtures/notebook/v1.json").into(), swept().write().unwrap()];
    fuzz("notebooks", 1500, &samples, |text| {
        let Some(notebook) = Notebook::read(text) else { return false };
        assert_usable(&notebook);
        let written = notebook.write().unwrap();
        assert_eq!(Notebook::read(&written).unwrap().write().unwrap(), written);
        true
    });
}

#[test]
fn a_procedure_is_dropped_or_reads_back() {
    fuzz("procedures", 600, &[study().procedure(0).unwrap().write()], |text| {
        let Some(procedure) = Procedure::read(text) else { return false };
        assert_eq!(Procedure::read(&procedure.write()).unwrap().write(), procedure.write());
        Trial::new(procedure).inspect_err(|cause| assert_worded(&cause.message())).is_ok()
    });
}

#[test]
fn a_clips_header_is_left_alone_or_gets_a_finite_duration() {
    // A segment of unknown size holds the information, which holds the length of a tick and then the duration.
    let sample = "%18%53%80%67%FF%15%49%A9%66%90%2A%D7%B1%81%01%44%89%88%00%00%00%00%00%00%00%00";
    fuzz("clip headers", 2000, &[sample], |escaped| {
        let before = Vec::from_iter(percent_decode_str(escaped));
        let mut after = before.clone();
        let is_filled = webm::fill_in_duration(&mut after, 2.5).is_some();
        match before.iter().zip(&after).position(|(old, new)| old != new) {
            Some(at) => assert!(is_filled && f64::from_be_bytes(after[at..at + 8].try_into().unwrap()).is_finite()),
            None => assert!(!is_filled),
        }
        is_filled
    });
}
