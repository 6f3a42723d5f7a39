//! The lab's instruments: the experiment, the timeline, the plots and the followed ball.

use super::app::{self, App};
use super::dom::{self, field, on, set_text};
use super::jobs::{self, Client};
use super::{fields, share};
use crate::experiments::{Claim, Reading};
use crate::render::palette::{Colouring, Theme};
use crate::render::plots;
use crate::scene::file::{BALL_FIELDS, ball_values};
use crate::session::Session;
use crate::settings::{Key, RPM, Range};
use crate::text::{fixed, grouped, significant, trim};
use crate::value::Value;
use wasm_bindgen::JsCast;

/// The page has rows for this many readings.
const READING_ROWS: usize = 3;

pub fn listen() {
    on("lab-toggle", "click", |_| _ = app::change(|app| app.apply(&[(Key::Lab, Some(f64::from(!app.lab_is_open())))])));
    on("again", "click", |_| _ = super::exports::reset().and_then(|()| super::exports::resume()));
    on("restore", "click", |_| {
        app::change(|app| {
            let preset = Value::object([("preset", app.session.run.settings().preset().name().into())]);
            app.load(&Value::object([("version", 1.0.into()), ("settings", preset)]))
        });
    });
    on("timeline", "input", |_| go_to(|_| field("timeline").value_as_number() as u64));
    on("step-forward", "click", |_| go_to(|session| session.run.world().frame() + 1));
    on("step-back", "click", |_| {
        go_to(|session| session.run.world().frame().saturating_sub(session.run.world().is_between_frames().into()));
    });
    on("follow", "change", |_| _ = app::change(follow));
    share::listen();
}

fn go_to(frame: fn(&Session) -> u64) {
    app::change(|app| jobs::travel(app, frame(&app.session).max(app.session.run.earliest_frame()), Client::Lab));
}

fn follow(app: &mut App) {
    let typed = field("follow").value();
    let numbers = Range::whole(1.0, app.session.run.world().count() as f64);
    let chosen = (!trim(&typed).is_empty()).then(|| numbers.read("The ball", &Value::Text(typed))).transpose();
    set_text("problem-follow", chosen.as_ref().err().map_or("", |problem| problem));
    if let Ok(number) = chosen {
        app.grip.selected = number.map(|number| number as usize - 1);
    }
}

/// A reading's prediction and measurement, with their unit.
pub fn reading_texts(reading: &Reading) -> [String; 2] {
    let (relation, digits) = match reading.claim {
        Claim::Within(_) => ("", 4),
        Claim::Below => ("< ", 3),
        Claim::Above => ("> ", 3),
    };
    let space = if matches!(reading.unit, "" | "°") { "" } else { "\u{a0}" };
    let with_unit = |value: f64| format!("{}{space}{}", significant(value, digits), reading.unit);
    [format!("{relation}{}", with_unit(reading.predicted)), reading.measured.map_or("not yet".into(), with_unit)]
}

/// Brings all but the plots up to date, and marks those as due.
pub fn show(app: &mut App) {
    fields::show(&app.session, &mut app.shown);
    app.shown.plots_are_due = true;
    show_experiment(&app.session);
    show_timeline(app);

    let world = app.session.run.world();
    let (energy, balls) = (world.energy(), world.balls());
    for (index, of) in plots::HELD.iter().chain(&plots::EXCHANGED).enumerate() {
        set_text(&format!("energy-{index}"), &format!("{} J", fixed(of(&energy), joule_decimals(&app.session))));
    }
    set_text("colour-legend", &Colouring::of(&app.session, &balls).legend());

    let followed = app.grip.selected.and_then(|index| balls.get(index));
    dom::show("followed", followed.is_some());
    if dom::document().active_element().is_none_or(|focused| focused.id() != "follow") {
        field("follow").set_value(&app.grip.selected.map(|index| (index + 1).to_string()).unwrap_or_default());
    }
    for (name, value) in BALL_FIELDS.iter().zip(followed.map(ball_values).into_iter().flatten()) {
        set_text(&format!("ball-{name}"), &fixed(value, 3));
    }
}

/// The same places for every line of the ledger: enough for four digits of what the balls could hold.
fn joule_decimals(session: &Session) -> usize {
    let (start, world) = (session.run.traces().ledger[0], session.run.world());
    let scale = start.kinetic + world.count() as f64 * world.conditions().gravity * world.shape().radius();
    [1000.0, 100.0, 10.0, 1.0].into_iter().filter(|&limit| scale < limit).count()
}

fn show_experiment(session: &Session) {
    let (report, world) = (session.run.report(), session.run.world());
    set_text("about", session.run.settings().preset().about());
    set_text("caveat", report.caveat.as_deref().unwrap_or(""));
    let braking =
        (world.conditions().brake > 0.0).then(|| format!("The drum is at {} rpm.", fixed(world.drum_spin() / RPM, 1)));
    set_text("braking", &braking.unwrap_or_default());
    dom::show("readings", !report.readings.is_empty());
    for row in 0..READING_ROWS {
        dom::show(&format!("reading-{row}"), row < report.readings.len());
    }
    for (row, reading) in report.readings.iter().enumerate() {
        let [predicted, measured] = reading_texts(reading);
        for (column, text) in
            [("label", reading.label), ("formula", reading.formula), ("theory", &predicted), ("measured", &measured)]
        {
            set_text(&format!("{column}-{row}"), text);
        }
    }
}

fn show_timeline(app: &App) {
    let run = &app.session.run;
    // During a long seek the thumb stays where it was put.
    let frame = jobs::destination(app).unwrap_or(run.world().frame());
    let position = format!("Frame {} of {}", grouped(frame), grouped(run.latest_frame().max(frame)));
    dom::set_attribute("timeline", "min", &run.earliest_frame().to_string());
    dom::set_attribute("timeline", "max", &run.latest_frame().to_string());
    field("timeline").set_value_as_number(frame as f64);
    set_text("position", &position);
}

pub fn draw_plots(session: &Session, pixel_ratio: f64, theme: &Theme) {
    let canvas = |id| dom::element(id).unchecked_into();
    plots::ledger(&canvas("plot-held"), pixel_ratio, theme, &session.run, &plots::HELD);
    plots::ledger(&canvas("plot-exchanged"), pixel_ratio, theme, &session.run, &plots::EXCHANGED);
    plots::speeds(&canvas("plot-speeds"), pixel_ratio, theme, &session.run);
}
