//! Settings as people type them, and what changing one does.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::scene::{Changes, Scene, Setting};
use heptagon::session::{Command, Session};
use heptagon::settings::{Change, Effect, Key, Live};
use heptagon::validation::{Allowed, Foreign, Scalar, TextKind};
use serde_json::{Value, json};
use std::f64::consts::PI;
use support::{Driving, assert_mentions, fields, open, open_link, problems, with_balls, worded};

fn read(name: &str, typed: &str) -> Result<Scalar, String> {
    let spec = Setting::named(name).unwrap().spec();
    worded(spec.read(&typed.into()))
}

fn all_settings(session: &Session) -> Value {
    Setting::all().into_iter().filter_map(|it| Some((it.name(), session.snapshot().value(it)?))).collect()
}

#[test]
fn a_value_as_people_type_it_reads_as_the_clean_one() {
    #[rustfmt::skip]
    let cases = [
        ("gravity", "1,62", 1.62), ("GRAVITY", " 1.62 ", 1.62), (" Gravity", "\u{feff}1.62\r\n", 1.62),
        ("gravity", "1.62 m/s²", 1.62), ("gravity", ",5", 0.5), ("gravity", "1E1", 10.0), ("gravity", "9,810", 9.81),
        ("rpm", "−6", -6.0), ("rpm", "– 6,5", -6.5), ("rpm", "+6", 6.0), ("speed", "1/16", 0.0625),
        ("balls", "2,500", 2500.0), ("balls", "2.500", 2500.0), ("balls", "10\u{202f}000", 10_000.0),
    ];
    for (name, typed, value) in cases {
        assert_eq!(read(name, typed), Ok(value.into()), "{name}={typed}");
    }
    assert_eq!(read("ballradius", "Auto"), Ok("auto".into()));
    assert_eq!([read("paused", "TRUE"), read("paused", "0")], [Ok(true.into()), Ok(false.into())]);
    assert_eq!(read("theme", " Dark "), Ok("dark".into()));
}

#[test]
fn an_ambiguous_count_names_both_readings() {
    assert_mentions(read("balls", "1,000"), &["balls", "1 or 1000"]);
}

#[test]
fn a_number_may_carry_another_unit_of_its_quantity() {
    #[rustfmt::skip]
    let cases = [
        ("mass1", "500 g", 0.5), ("mass1", "1,5kg", 1.5), ("drumRadius", "150 cm", 1.5), ("ballRadius", "5 mm", 0.005),
        ("launchSpeed", "18 km/h", 5.0), ("gravity", "9.8 N/kg", 9.8), ("drumAngle", "-20°", -PI / 9.0),
        ("drumAngle", "90 degrees", PI / 2.0), ("drumAngle", "0.5", 0.5), ("launchAngle", "0.5 rad", 90.0 / PI),
    ];
    for (name, typed, value) in cases {
        assert!((read(name, typed).unwrap().number().unwrap() - value).abs() < 1e-12, "{name}={typed}");
    }
    for (name, typed) in [("mass1", "2 kgs"), ("mass1", "2 cm"), ("friction", "20°")] {
        assert_mentions(read(name, typed), &[name, typed]);
    }
}

#[test]
fn a_comma_before_three_digits_is_refused_where_it_may_stand_between_thousands() {
    for name in ["mass1", "gravity", "drumAngle"] {
        assert_mentions(read(name, "1,000"), &[name, "1 or 1000"]);
    }
    // Links write a point, and a restitution of a thousand is nobody's meaning.
    assert_eq!([read("mass1", "1.000"), read("restitution", "1,000")], [Ok(1.0.into()), Ok(1.0.into())]);
}

#[test]
fn the_screen_has_angles_in_degrees_and_takes_an_emptied_field_for_auto() {
    let angle = Key::DrumAngle.spec();
    for typed in ["-20", "-20°", "12.345", "720"] {
        let radians = angle.read_from_screen(&typed.into()).unwrap();
        let degrees: f64 = typed.trim_end_matches('°').parse().unwrap();
        assert!((radians.number().unwrap() - degrees * PI / 180.0).abs() < 1e-12);
        assert_eq!(angle.to_screen(radians), degrees.into());
    }
    assert_eq!(angle.to_screen((-0.1745).into()), (-10.0).into());
    assert_mentions(worded(angle.read_from_screen(&"steep".into())), &["57295779°"]);
    assert_eq!(Key::WallFriction.spec().read_from_screen(&" ".into()), Ok("auto".into()));
}

#[test]
fn colours_are_read_as_people_write_them() {
    let primaries = Ok("#ff0000,#008000,#0000ff".into());
    for typed in
        ["red, green, blue", "Red Green Blue", "f00 008000 00f", "#f00; #008000,  #00f,", "rgb(255, 0, 0) green,blue"]
    {
        assert_eq!(read("palette", typed), primaries, "{typed}");
    }
    assert_eq!(read("palette", "light blue, abc def"), Ok("#add8e6,#aabbcc,#ddeeff".into()));
    assert_eq!(
        [read("background", " "), read("background", "Light Blue")],
        [Ok("auto".into()), Ok("lightblue".into())]
    );
    assert_mentions(read("palette", "red, bleu, gold"), &["“bleu”"]);
    assert_mentions(read("palette", "red, transparent"), &["“transparent”"]);
    // The longest palette is read again in its clean form, as a link needs.
    let longest = read("palette", &"red,".repeat(150)).unwrap();
    assert_eq!(read("palette", &longest.to_string()), Ok(longest));
    assert_mentions(read("palette", &"red,".repeat(151)), &["150"]);
}

#[test]
fn the_label_that_is_too_long_is_named() {
    assert_mentions(
        read("labels", "A, a label that is far too long for a ball, C"),
        &["“a label that is far too long for a ball”", "24"],
    );
}

#[test]
fn a_bad_value_is_named_with_its_range() {
    for typed in ["", "fast", "241", "NaN", "Infinity", "0x10", "1/0", "--5", "1,2,3"] {
        assert_mentions(read("rpm", typed), &["rpm", "-240 to 240", typed]);
    }
    assert_mentions(read("balls", "2.5"), &["whole number", "1 to 50000"]);
    assert_mentions(read("balls", "60,000"), &["1 to 50000"]);
    assert_mentions(read("theme", "blue"), &["auto, light, dark", "blue"]);
    assert_mentions(worded(Key::Gravity.read(&Foreign::Number("NaN".into()).into())), &["gravity", "NaN"]);
}

#[test]
fn every_range_takes_its_ends_and_nothing_past_them() {
    for setting in Setting::all() {
        let takes = |value: Value| Changes::of(setting, &value).is_ok();
        assert!(Session::default().snapshot().value(setting).is_none_or(|it| takes(it.into())), "{setting:?}");
        if let Some(range) = setting.spec().allowed.range() {
            assert!(takes(range.min.into()) && takes(range.max.into()), "{setting:?}");
            assert!(!takes(range.min.next_down().into()) && !takes(range.max.next_up().into()), "{setting:?}");
        }
    }
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut session = open("");
    let before = (session.frames(10).hash(), all_settings(&session));
    assert_mentions(session.configure(&fields("rpm=5 theme=dark gravity=-1")), &["gravity", "0 to 100"]);
    assert_mentions(session.configure(&fields("rpm=5 gravty=1")), &["gravty", "gravity"]);
    assert_mentions(session.configure(&fields("theme=dark ballRadius=1")), &["do not fit", "set ballRadius to"]);
    assert_mentions(session.configure(&json!(3)), &["must be an object"]);
    assert_eq!((session.hash(), all_settings(&session)), before);
}

#[test]
fn the_size_that_a_refusal_suggests_fits() {
    for setup in ["balls=20", "balls=3 sides=3", "balls=700 sizeSpread=0.5"] {
        let mut session = open(setup);
        let refusal = session.configure(&fields("ballRadius=2")).unwrap_err();
        let radius = refusal.split("set ballRadius to ").nth(1).unwrap().split(' ').next().unwrap();
        assert_eq!(session.configure(&fields(&format!("ballRadius={radius}"))), Ok(()));
    }
}

#[test]
fn each_setting_has_the_effect_that_the_table_gives_it() {
    let unchanged = open("").frames(20).hash();
    for setting in Setting::all() {
        let (spec, mut session) = (setting.spec(), open(""));
        let Some(default) = session.snapshot().value(setting) else { continue };
        let other = match spec.allowed {
            Allowed::Number(range) if range.whole => Scalar::Number(default.number().unwrap() + 1.0),
            Allowed::Number(range) | Allowed::NumberOrAuto(range) => Scalar::Number(range.min.max(0.2)),
            Allowed::Choice(names) => names[1].into(),
            Allowed::Flag => Scalar::Flag(default != Scalar::Flag(true)),
            Allowed::Text(TextKind::Quantities) => "kinetic".into(),
            Allowed::Text(TextKind::Language) => "es".into(),
            Allowed::Text(_) => "abc".into(),
        };
        session.frames(10).configure(&json!({ spec.name: other })).unwrap();
        assert_eq!(session.world().frame() == 0, spec.effect == Effect::Restarts, "{}", spec.name);
        if spec.effect == Effect::View {
            assert_eq!(session.frames(10).hash(), unchanged, "{}", spec.name);
        }
    }
}

#[test]
fn giving_the_present_settings_back_does_nothing() {
    let mut session = with_balls("preset=lively", &["x=0 y=0".into()]);
    let settings = all_settings(session.frames(40).go_to(20));
    assert_eq!(session.configure(&settings), Ok(()));
    assert_eq!((session.world().frame(), session.run().latest_frame()), (20, 40));
}

#[test]
fn a_preset_resets_all_but_the_view_and_then_takes_the_rest() {
    let mut session = open("sides=5 gravity=1");
    session.set("theme=dark").set("gravity=2 preset=marbles");
    let value = |key| session.snapshot().value(Setting::Common(key)).unwrap().to_string();
    assert_eq!([Key::Sides, Key::Gravity, Key::Rpm, Key::Theme].map(value), ["7", "2", "-12", "dark"]);
}

#[test]
fn a_new_count_drops_a_scenes_own_balls_and_new_sides_do_not() {
    let mut session = with_balls("", &["x=1 y=0".into()]);
    assert_eq!(session.set("sides=9").ball(0).x, 1.0);
    assert_eq!(session.set("balls=2").run().scene().own_balls, None);
}

#[test]
fn a_url_runs_without_its_bad_values_and_ignores_what_is_not_ours() {
    let opened = open_link("?utm_source=mail&v=2026-12-25&RPM=−6&gravity=lots&paused");
    assert_eq!(opened.scene, Scene::default().changed(&Change::Rpm(-6.0).into()));
    assert_eq!(opened.view, [Change::Paused(true)]);
    assert!(matches!(&problems(&opened)[..], [problem] if problem.contains("gravity") && problem.contains("0 to 100")));

    let crowded = open_link("?balls=500&ballRadius=1");
    assert!(problems(&crowded)[0].contains("do not fit") && crowded.scene.start().unwrap().world.count() == 500);
}

#[test]
fn every_live_setting_reaches_the_physics() {
    for key in Key::ALL.iter().filter(|key| key.spec().effect == Effect::Live) {
        let other = key.spec().allowed.range().map_or(json!(true), |range| json!(range.max));
        let mut live = Live::default();
        live.apply(&key.read(&other).unwrap());
        assert_ne!(live.conditions(), Live::default().conditions(), "{key:?}");
    }
}

#[test]
fn an_experiments_own_control_starts_it_again_where_the_same_setting_would_not() {
    let frame_after = |preset: &str, command: fn(Changes) -> Command, changes: &str| {
        let command = command(Changes::read(&fields(changes)).unwrap());
        open(&format!("preset={preset}")).frames(10).must(command).world().frame()
    };
    assert_eq!(frame_after("drop", Command::Adjust, "gravity=2"), 0);
    assert_eq!(frame_after("drop", Command::Configure, "gravity=2"), 10);
    // Not for the same value, nor for a flag, nor where nothing is measured.
    assert_eq!(frame_after("drop", Command::Adjust, "gravity=9.81"), 10);
    assert_eq!(frame_after("drop", Command::Adjust, "turnedOver=true"), 10);
    assert_eq!(frame_after("classic", Command::Adjust, "gravity=2"), 10);
}
