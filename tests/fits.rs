//! Fits, against an outside tool's values and against formulas, and the units of their coefficients.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use glam::{DVec2, dvec2};
use heptagon::analysis::{Fit, Model, NoFit, Stretch, Transform};
use heptagon::captions::fit::account;
use heptagon::notation::CompoundUnit;
use serde_json::{Value, json};
use support::{assert_mentions, worded};

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

fn points(of: impl Fn(f64) -> f64, xs: impl IntoIterator<Item = f64>) -> Vec<DVec2> {
    xs.into_iter().map(|x| dvec2(x, of(x))).collect()
}

#[test]
fn coefficients_errors_and_r_squared_are_those_of_statsmodels() {
    let outside: Value = serde_json::from_str(include_str!("fixtures/outside/fits.json")).unwrap();
    let mut compared = 0;
    for case in outside["cases"].as_array().unwrap() {
        for (model, expected) in case["fits"].as_object().unwrap() {
            let fit = Fit::read(&json!({ "x": case["x"], "y": case["y"], "model": model })).unwrap();
            let (mut coefficients, mut errors) = (numbers(&expected["coefficients"]), numbers(&expected["errors"]));
            if model == "power" {
                // Its intercept is ln a.
                coefficients[0] = coefficients[0].exp();
                errors[0] *= coefficients[0];
            }
            let ours =
                [fit.coefficients, fit.errors.into_iter().flatten().collect(), vec![fit.r_squared.unwrap()]].concat();
            let theirs = [coefficients, errors, vec![expected["r2"].as_f64().unwrap()]].concat();
            assert_eq!(ours.len(), theirs.len());
            assert!(ours.iter().zip(&theirs).all(|(a, b)| (a / b - 1.0).abs() < 1e-9), "{model}: {ours:?}, {theirs:?}");
            compared += 1;
        }
    }
    assert_eq!(compared, 14);
}

#[test]
fn a_few_frames_at_the_end_of_an_hour_still_give_g() {
    let fall =
        points(|time| 2.0 - 9.81 / 2.0 * (time - 3599.0).powi(2), (0..6).map(|frame| 3599.0 + f64::from(frame) / 60.0));
    let fit = Fit::of(&fall, Model::Parabola).unwrap();
    assert!((fit.coefficients[2] / -4.905 - 1.0).abs() < 1e-7, "{fit:?}");
}

#[test]
fn points_that_have_no_fit_are_told_why() {
    let collide = points(|mass| (mass - 1.0) / (mass + 1.0), [0.25, 0.5, 0.75, 2.0, 3.0, 4.0]);
    assert_eq!(Fit::of(&collide, Model::Power), Err(NoFit::NotPositive(3)));
    assert_eq!(Fit::of(&[dvec2(1.0, 2.0), dvec2(1.0, 3.0)], Model::Line), Err(NoFit::TooFew(2)));
    assert_eq!(Fit::of(&collide[..2], Model::Parabola), Err(NoFit::TooFew(3)));
    assert_eq!(Fit::of(&[dvec2(0.0, 1.0)], Model::Proportional), Err(NoFit::AllAtZero));
    assert_eq!(Fit::of(&collide[..2], Model::Line).unwrap().errors, [None, None]);
    assert_eq!(Fit::of(&points(|_| 0.1, [1.0, 2.0, 3.0]), Model::Line).unwrap().r_squared, None);

    let peak = [dvec2(1.0, 1.0), dvec2(2.0, 3.0), dvec2(3.0, 4.0), dvec2(4.0, 1.5)];
    assert!(
        account(&Fit::of(&peak, Model::Power), &Default::default())[2]
            .to_string()
            .contains("do not follow a power law")
    );

    let fit = |options| worded(Fit::read(&options));
    assert_mentions(fit(json!({ "x": [1, 2], "y": [1] })), &["2 and 1"]);
    assert_mentions(fit(json!({ "x": [1, "two"], "y": [1, 2] })), &["x", "two"]);
    assert_mentions(fit(json!({ "x": 3, "y": [1] })), &["x must be a list"]);
    assert_mentions(fit(json!({ "x": [1], "y": [1], "model": "cubic" })), &["model", "parabola"]);
    assert_eq!(fit(json!({ "x": ["0,5", 1], "y": [1, 2], "model": " Line" })).unwrap().coefficients, [0.0, 2.0]);
}

#[test]
fn each_coefficient_has_its_error_and_its_unit() {
    let school = [dvec2(1.0, 2.1), dvec2(2.0, 3.9), dvec2(3.0, 6.2)];
    let lines = |model, x: CompoundUnit, y| {
        let lines = account(&Fit::of(&school, model), &[x, CompoundUnit::of(y)]);
        Vec::from_iter(lines.iter().map(|line| line.to_string().replace('\u{a0}', " ")))
    };
    assert_eq!(
        lines(Model::Line, Transform::Square.unit("s"), "m")[..2],
        ["Intercept a = −0.03 ± 0.31 m", "Slope b = 2.05 ± 0.14 m/s²"]
    );
    for (model, x, y, line, unit) in [
        (Model::Proportional, Transform::Inverse.unit("m²"), "N/m", 0, " N m"),
        (Model::Proportional, Transform::Root.unit("m"), "s", 0, " s/√m"),
        (Model::Line, Transform::Plain.unit("kg"), "m/s", 1, " m/(s kg)"),
        (Model::Line, Transform::Plain.unit("/s"), "m/s", 1, " m"),
        (Model::Line, Transform::Log.unit("m"), "kg m²/s", 1, " kg m²/s"),
        (Model::Parabola, Transform::Plain.unit("s"), "m/s", 2, " m/s³"),
        (Model::Power, Transform::Plain.unit("m"), "s", 0, " s/mⁿ"),
    ] {
        assert!(lines(model, x.clone(), y)[line].ends_with(unit), "{:?}", lines(model, x, y));
    }
}

#[test]
fn a_stretch_has_the_slope_area_and_mean_of_calculus() {
    let stretch = Stretch::of(&points(|x| x * x, (0..=600).map(|step| 1.0 + f64::from(step) / 300.0))).unwrap();
    assert_eq!((stretch.first, stretch.last), (dvec2(1.0, 1.0), dvec2(3.0, 9.0)));
    for (value, expected) in [(stretch.slope.unwrap(), 4.0), (stretch.area, 26.0 / 3.0), (stretch.mean, 13.0 / 3.0)] {
        assert!((value - expected).abs() < 1e-5, "{stretch:?}");
    }
    assert_eq!(Stretch::of(&[dvec2(1.0, 2.0)]).map(|it| (it.slope, it.area, it.mean)), Some((None, 0.0, 2.0)));
}
