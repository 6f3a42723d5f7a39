//! A worksheet: its format, its author's edits, a pupil's secrets and noise, and the four that we ship.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::analysis::{Model, Transform};
use heptagon::captions::run::{caption, description};
use heptagon::classroom::{SHIPPED, Work};
use heptagon::editing::EditableScene;
use heptagon::editing::worksheet::{WorksheetField, add_item};
use heptagon::export::Export;
use heptagon::notebook::Plotted;
use heptagon::render::Marks;
use heptagon::scene::worksheet::{Expected, List, Pupil, Worksheet};
use heptagon::scene::{Input, Scene, file, link};
use heptagon::session::{Command, Session};
use heptagon::settings::Controls;
use serde_json::{Value, json};
use std::f64::consts::TAU;
use support::pupils::{secret_of, work_of};
use support::*;

fn planet_x() -> Value {
    serde_json::from_str(include_str!("fixtures/worksheet/planet-x.json")).unwrap()
}

fn loaded(scene: &Value) -> Result<Session, String> {
    let mut session = Session::default();
    session.load(scene).map(|()| session)
}

#[test]
fn a_worksheet_survives_in_a_file_and_a_link_with_its_texts_as_they_are() {
    let mut given = planet_x();
    given["worksheet"]["instructions"] = format!("<b>&#;%\"\r\n{}", "é".repeat(3991)).into();
    let scene = file::read(&given).unwrap();
    assert_eq!(scene.worksheet.as_ref().unwrap().instructions.chars().count(), 4000);
    let link = link::write(&scene).unwrap();
    assert_eq!([&file::read(&file::write(&scene)).unwrap(), &open_link(&link).scene], [&scene; 2]);
    assert_mentions::<()>(Err(problems(&open_link(&link[..link.len() / 2])).concat()), &["cut short"]);
    assert!(!link::write(&open("preset=drop").run().scene()).unwrap().contains("worksheet"));
}

#[test]
fn a_released_link_to_a_worksheet_opens_whole() {
    let opened = open_link(include_str!("fixtures/worksheet/link-v1.txt").trim());
    assert_eq!((problems(&opened), opened.scene), (vec![], file::read(&planet_x()).unwrap()));
}

#[test]
fn a_faulty_worksheet_is_refused_with_its_place_and_its_cause() {
    for (pointer, value, phrases) in [
        ("/instructions", json!("a".repeat(4001)), &["instructions", "4000"][..]),
        ("/inputs/0/name", json!("1.hieght"), &["input 1", "Did you mean height"]),
        ("/inputs/1/name", json!("2.mass"), &["no ball 2"]),
        ("/inputs/0/name", json!("zoom"), &["zoom cannot be varied"]),
        ("/inputs/0/name", json!("gravity"), &["gravity stands twice"]),
        ("/inputs/0/from", json!(5), &["range of 1.height"]),
        ("/inputs", json!(vec![0; 9]), &["inputs", "up to 8"]),
        ("/results/0/noise", json!(-1), &["result 1", "noise"]),
        ("/secrets/0/to", json!(200), &["secret 1", "0 to 100"]),
        ("/secrets/0/name", json!("shape"), &["not a number"]),
        ("/questions/0/answer", json!("drag"), &["question 1", "name of a secret"]),
        ("/questions/1", json!("Why?"), &["question 2", "must be an object"]),
    ] {
        let mut scene = planet_x();
        *scene["worksheet"].pointer_mut(pointer).unwrap() = value;
        assert_mentions(loaded(&scene), phrases);
    }
    let mut too_high = planet_x();
    too_high["worksheet"]["inputs"][0]["to"] = 5.8.into();
    assert_mentions(worded(file::read(&too_high).unwrap().check_worksheet()), &["1.height at 5.8", "Ball 1"]);
}

#[test]
fn an_author_builds_one_in_steps_that_can_be_undone_and_it_follows_its_balls() {
    let mut session = with_balls("rpm=0", &["x=-1 y=0".into(), "x=1 y=0".into()]);
    let (scene, mut worksheet) = (session.run().scene(), Worksheet::default());
    for (list, name) in [
        (List::Inputs, "1.direction"),
        (List::Inputs, "2.height"),
        (List::Results, "2.speed"),
        (List::Secrets, "2.mass"),
        (List::Questions, ""),
    ] {
        worksheet = add_item(&scene, &worksheet, list, name).unwrap();
    }
    for (field, typed, shown) in
        [(WorksheetField::To(List::Inputs, 0), "45°", 45.0), (WorksheetField::Tolerance(0), "2,5 %", 2.5)]
    {
        worksheet = field.enter(&worksheet, typed).unwrap();
        assert_eq!(field.value(&worksheet), shown.into());
    }
    assert_eq!(worksheet.questions[0].tolerance, 0.025);
    let hash = session.frames(5).hash();
    assert_eq!(session.must(Command::SetWorksheet(Some(worksheet.clone().into()))).hash(), hash);
    assert_eq!((session.must(Command::Undo).run().origin().worksheet.clone(), session.hash()), (None, hash));

    let scene = session.must(Command::Redo).go_to(0).run().scene();
    let editable = EditableScene::new(&scene, session.world());
    let without_the_first = editable.remove(&editable.part(0).unwrap()).unwrap();
    let moved = session.must(without_the_first).run().scene().worksheet.unwrap();
    assert_eq!(
        (moved.inputs.len(), moved.inputs[0].input.name(), moved.results[0].result.name()),
        (1, "1.height".into(), "1.speed:final".into())
    );
    assert_eq!(moved.questions[0].expected, Expected::Secret(Input::named("1.mass").unwrap()));
    assert_eq!(session.must(Command::Undo).run().origin().worksheet.as_deref(), Some(&worksheet));
}

#[test]
fn a_secret_goes_by_the_letters_of_a_name_and_is_spread_over_its_range() {
    let scene = file::read(&planet_x()).unwrap();
    for same in [
        &["José O’Brien", "  JOSE o'brien ", "Jose\u{301} OBrien", "\u{feff}ｊｏｓｅ obrien"][..],
        &["Łukasz Weiß", "LUKASZ WEISS", "lukasz weiẞ"],
        &["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
        &["李 小龙", "李小龙"],
    ] {
        assert!(same.iter().all(|name| secret_of(&scene, name) == secret_of(&scene, same[0])), "{same:?}");
    }
    assert_ne!(secret_of(&scene, "李小龙"), secret_of(&scene, "李小明"));
    let mut thirds = [0; 3];
    (0..3000).for_each(|number| thirds[((secret_of(&scene, &format!("Pupil {number}")) - 1.5) / 3.501) as usize] += 1);
    // Three standard deviations of a binomial count are 77.
    assert!(thirds.iter().all(|count| (923..1077).contains(count)), "{thirds:?}");
}

#[test]
fn noise_is_normal_with_the_standard_deviation_that_was_asked_for() {
    let (worksheet, pupil) = (file::read(&planet_x()).unwrap().worksheet.unwrap(), Pupil::named("Ana"));
    let errors = Vec::from_iter((1..=10_000).map(|row| (pupil.observe(&worksheet, row, 0, 1.0) - 1.0) / 0.02));
    let mean_of = |of: fn(f64) -> f64| errors.iter().copied().map(of).sum::<f64>() / 1e4;
    // Each bound is three standard errors. The fourth moment of a normal deviate is 3.
    assert!(
        mean_of(|z| z).abs() < 0.03
            && (mean_of(|z| z * z) - 1.0).abs() < 0.043
            && (mean_of(|z| z.powi(4)) - 3.0).abs() < 0.3
    );
    assert_ne!(pupil.observe(&worksheet, 1, 0, 1.0), Pupil::named("Ben").observe(&worksheet, 1, 0, 1.0));
}

#[test]
fn a_pupils_run_has_their_secret_and_nothing_that_is_shown_or_saved_does() {
    let mut session = loaded(&planet_x()).unwrap();
    let (scene, gravity) = (session.run().scene(), secret_of(session.run().origin(), "Ana"));
    session.set("pupil=Ana follow=1").frames(10).set("restitution=0.5").frames(10);
    assert!((session.ball(0).vy / (-gravity / 3.0) - 1.0).abs() < 1e-4);
    let snapshot = session.snapshot();
    assert_eq!(
        (snapshot.view.controls, snapshot.live().gravity, caption(&snapshot)),
        (Controls::Worksheet, 9.81, None)
    );
    assert!(!snapshot.view.shows_readout() && !description(&snapshot).to_string().contains(char::is_numeric));
    assert_mentions(worded(Export::csv(session.run(), session.view(), &Value::Null)), &["secrets"]);
    assert_mentions(trials::plan(&session, "gravity", "1", 1.0, &[]), &["secrets"]);

    // Undo keeps the run the pupil's, and the full controls come only with the author's own scene.
    assert_eq!(session.set("1.height=1").must(Command::Undo).must(Command::Undo).world().conditions().gravity, gravity);
    session.set("controls=full");
    assert_eq!(
        (session.run().scene(), session.world().conditions().gravity, &*session.view().pupil),
        (scene, 9.81, "")
    );

    assert!(!Marks::of(&Session::default().must(SHIPPED[1].scene()).set("pupil=Ana").snapshot()).differ_in_density());
    let mut gas = Session::default();
    assert!(gas.must(SHIPPED[2].scene()).set("controls=worksheet").run().report().readings.is_empty());
    assert_eq!(gas.play(40.0).world().frame(), 10 * 60);
}

/// The slope of a line through zero, for one of some work's columns against a function of another.
fn slope(mut work: Work, x: usize, transform: Transform, y: usize) -> f64 {
    let notebook = &mut work.notebook;
    (notebook.plot.x.column, notebook.plot.y.column) = (notebook.columns[x].clone(), notebook.columns[y].clone());
    (notebook.plot.x.transform, notebook.plot.model) = (transform, Some(Model::Proportional));
    Plotted::of(notebook, false).lines.remove(0).fit.unwrap().unwrap().coefficients[0]
}

#[test]
fn thirty_pupils_who_follow_each_shipped_worksheet_find_their_secrets() {
    type Method = fn(Work) -> f64;
    let methods: [(&[f64], Method); SHIPPED.len()] = [
        (&[0.5, 1.0, 2.0, 3.0, 4.0], |work| 2.0 * slope(work, 2, Transform::Square, 0)),
        (&[0.5, 0.75, 1.0, 1.25, 1.5], |work| 2.0 * (2.0 / slope(work, 0, Transform::Plain, 2) - 1.0)),
        (&[1.0, 1.25, 1.5, 1.75, 2.0], |work| slope(work, 2, Transform::Inverse, 1) / 25.0),
        (&[0.2, 0.5, 0.8, 1.1, 1.4], |mut work| {
            work.notebook.plot.y.transform = Transform::Square;
            TAU * TAU / slope(work, 0, Transform::Plain, 2)
        }),
    ];
    for (shipped, (values, method)) in SHIPPED.iter().zip(methods) {
        let scene = shipped.scene();
        scene.check_worksheet().unwrap();
        let error = |name: String| method(work_of(&scene, &name, values)) / secret_of(&scene, &name) - 1.0;
        let errors = Vec::from_iter((0..30).map(|number| error(format!("Pupil {number}"))));
        let (worst, tolerance) = (
            errors.iter().fold(0.0, |worst, it| it.abs().max(worst)),
            if shipped.name == "boyle" { 0.1 } else { 0.05 },
        );
        println!("{}: worst {worst:.4}, mean {:.4}", shipped.name, errors.iter().sum::<f64>() / 30.0);
        assert!(
            worst < tolerance && scene.worksheet.unwrap().questions[0].tolerance == tolerance,
            "{}: {errors:?}",
            shipped.name
        );
    }
}

#[test]
fn no_ball_of_the_unknown_mass_reaches_a_wall_within_a_run() {
    for (speed, first, second) in [(1.5, 4.0, 0.5), (1.5, 0.5, 4.0), (0.5, 4.0, 4.0)] {
        let mut session = Session::default();
        session.must(SHIPPED[1].scene()).set(&format!("1.vx={speed} 1.mass={first} 2.mass={second}")).seconds(1.5);
        assert_eq!(session.world().collisions().count(), 1);
    }
}

#[test]
fn the_shipped_pendulum_has_its_period_at_every_corner_of_its_ranges() {
    let scene = SHIPPED[3].scene();
    let seconds = scene.worksheet.as_ref().unwrap().seconds;
    for corner in 0..8 {
        let end = |bit: usize, ends: [f64; 2]| ends[corner >> bit & 1];
        let (length, mass, gravity) = (end(0, [0.2, 1.4]), end(1, [0.5, 10.0]), end(2, [3.0, 12.0]));
        let mut session = Session::default();
        session.must(Scene { worksheet: None, ..scene.clone() });
        session.set(&format!("connector1.length={length} 1.mass={mass} gravity={gravity}"));
        let rows = trials::rows(trials::plan(&session, "seed", "1", seconds, &["1.x:period"]).unwrap()).unwrap();
        // A swing of θ takes longer than a small one by θ² / 16.
        let period = TAU * (length / gravity).sqrt() * (1.0 + 10.0_f64.to_radians().powi(2) / 16.0);
        let taken = rows[0].results[0];
        assert!(taken.is_ok_and(|it| (it / period - 1.0).abs() < 1e-3), "corner {corner}: {taken:?}, not {period}");
    }
}
