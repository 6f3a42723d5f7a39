//! What leaves the lab as a table: the CSV, the XYZ and sweeps.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::export::{Export, Measured, Procedure, ShellCommand, Study, Sweep, Trial, Trials, values, webm};
use heptagon::quantities::OF_SCENE;
use heptagon::scene::Input;
use heptagon::session::{Command, Session};
use serde_json::{Value, json};
use support::trials::{self, rows};
use support::{Driving, assert_mentions, fields, open, open_link, with_balls, worded};

fn finish(mut export: Export) -> Result<String, String> {
    while !worded(export.work(777))? {}
    Ok(export.text)
}

fn csv(session: &Session, options: &str) -> Result<String, String> {
    finish(worded(Export::csv(session.run(), session.view(), &fields(options)))?)
}

fn numbers(line: &str) -> Vec<f64> {
    line.split(',').map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn the_csv_holds_the_run_exactly_and_leaves_it_alone() {
    let mut session = open("balls=3");
    let hash = session.frames(35).set("rpm=90").frames(35).hash();
    assert_eq!(csv(&session, "").unwrap().lines().count(), 1 + 71 * 3);
    let text = csv(&session, "from=10 to=65 every=25").unwrap();
    assert_eq!(session.hash(), hash);

    let mut lines = text.lines();
    assert_eq!(lines.next(), Some("time_s,ball,x_m,y_m,vx_m_s,vy_m_s,angle_rad,spin_rad_s"));
    for (frame, index) in [10, 35, 60].into_iter().flat_map(|frame| (0..3).map(move |index| (frame, index))) {
        let b = session.go_to(frame).ball(index);
        let expected = [frame as f64 / 60.0, index as f64 + 1.0, b.x, b.y, b.vx, b.vy, b.angle, b.spin];
        assert_eq!(numbers(lines.next().unwrap()), expected);
    }
    assert_eq!(lines.next(), None);
}

#[test]
fn paused_in_mid_frame_the_last_row_is_the_instant_on_the_screen() {
    let mut session = open("balls=1");
    session.run_until(0.505, usize::MAX);
    let (time, ball) = (session.must(Command::Pause).world().time(), session.ball(0));
    for options in ["columns=vy", "columns=vy to=Now"] {
        let text = csv(&session, options).unwrap();
        assert_eq!((text.lines().count(), numbers(text.lines().last().unwrap())), (33, vec![time, 1.0, ball.vy]));
    }
    assert_eq!(csv(&session, "to=30").unwrap().lines().count(), 32);
}

#[test]
fn columns_are_of_each_ball_or_of_the_scene() {
    let balls = ["x=-1 y=0.5 vx=3 mass=2 radius=0.5", "x=1 y=0 vy=-1 mass=1 radius=0.5"];
    let session = with_balls("gravity=10", &balls.map(String::from));
    for (options, expected) in [
        ("columns=kinetic", "time_s,ball,kinetic_J\n0,1,9\n0,2,0.5\n"),
        ("columns=time,kinetic,potential", "time_s,kinetic_J,potential_J\n0,9.5,10\n"),
        ("columns=potential floor=true", "time_s,potential_J\n0,85\n"),
        ("columns=1.momentumX,2.vy", "time_s,1.momentumX_kg_m_s,2.vy_m_s\n0,6,-1\n"),
        ("columns=y,scene.kinetic decimal=,", "time_s;ball;y_m;scene.kinetic_J\n0;1;0,5;9,5\n0;2;0;9,5\n"),
    ] {
        assert_eq!(csv(&session, options).unwrap(), expected);
    }
    assert_mentions(csv(&session, "columns=x,wobble"), &["wobble", "pressure"]);
    assert_mentions(csv(&session, "columns=3.x"), &["ball 3"]);
    assert_mentions(csv(&session, "columns="), &["columns", "1 to 50"]);
    assert_mentions(csv(&session, "decimal=;"), &["decimal"]);
}

#[test]
fn a_label_stays_text_in_a_spreadsheet() {
    let labels = ["=1+1", "+A1", "-2", "@x", "a,\"b\"", "a;=1", "B"];
    let balls: Vec<_> =
        (0..).zip(labels).map(|(x, label)| format!("x={} y=0 label={label}", 0.6 * f64::from(x - 3))).collect();
    let text = csv(&with_balls("", &balls), "columns=label").unwrap();
    let cells: Vec<_> = text.lines().skip(1).map(|line| &line[4..]).collect();
    assert_eq!(cells, ["'=1+1", "'+A1", "'-2", "'@x", "\"a,\"\"b\"\"\"", "\"a;=1\"", "B"]);
}

#[test]
fn too_long_an_export_is_refused_with_advice_that_works() {
    let session = open("");
    assert_mentions(csv(&session, "to=100000"), &["1,000,000", "every to 3", "from and to"]);
    assert!(Export::csv(session.run(), session.view(), &fields("to=100000 every=3")).is_ok());
    assert_mentions(worded(Export::xyz(session.run(), session.view(), &fields("to=100000"))), &["1,000,000"]);
    assert_mentions(csv(&session, &format!("to=30000 columns={}", "x,".repeat(24))), &["500,000"]);
    assert_mentions(csv(&session, "from=5 to=4"), &["from", "0 to 4"]);
    assert_mentions(csv(&session, "every=0"), &["every"]);
}

#[test]
fn an_empty_drum_has_exports_too() {
    let mut session = Session::default();
    session.load(&json!({ "version": 1, "balls": [] })).unwrap();
    assert_eq!(csv(session.frames(2), "").unwrap().lines().count(), 1);
    let now = session.run().instant();
    assert!(OF_SCENE.iter().all(|quantity| (quantity.of)(&now).is_finite()));
}

#[test]
fn the_xyz_has_each_frame_with_radii_velocities_and_spins() {
    let mut session = open("balls=30 sizeSpread=0.3");
    session.frames(60);
    let text = finish(Export::xyz(session.run(), session.view(), &fields("every=30")).unwrap()).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines.len(), 3 * 32);
    assert!(lines[64] == "30" && lines[65].contains(" Time=1 "), "{}", lines[65]);
    let b = session.ball(29);
    let expected = [b.x, b.y, 0.0, 30.0, b.radius, b.mass, b.vx, b.vy, 0.0, 0.0, 0.0, b.spin];
    let for_ase = [b.mass, b.mass * b.vx, b.mass * b.vy, 0.0];
    assert!(lines[65].contains(":velo:R:3:omega:R:3:masses:R:1:momenta:R:3 "), "{}", lines[65]);
    assert_eq!(numbers(&lines[95][2..].replace(' ', ",")), [&expected[..], &for_ase].concat());
}

fn plan(session: &Session, setting: &str, values: &str, seconds: f64) -> Result<Study, String> {
    trials::plan(session, setting, values, seconds, &[])
}

fn mean(row: &Measured, name: &str) -> f64 {
    row.means.as_ref().unwrap()[OF_SCENE.iter().position(|quantity| quantity.name == name).unwrap()]
}

#[test]
fn means_are_over_the_second_half_whether_a_run_is_swept_or_kept() {
    let mut session = with_balls("gravity=2 drag=0", &["x=0 y=2".into()]);
    let swept = rows(plan(&session, "gravity", "2", 1.0).unwrap()).unwrap();
    // In free fall p = −m g t, and the frames from 31 to 60 have a mean time of 45.5 / 60 s.
    assert!((mean(&swept[0], "momentumY") + 2.0 * 45.5 / 60.0).abs() < 1e-4);
    assert_eq!(
        trials::finish(Trial::of_the_present(session.frames(60).run(), 0, None, Vec::new())).means,
        swept[0].means
    );
}

#[test]
fn a_sweeps_values_are_read_as_people_type_them() {
    let session = open("balls=1");
    let values = |typed| -> Result<Vec<f64>, String> {
        Ok(rows(plan(&session, "gravity", typed, 0.02)?)?
            .iter()
            .map(|row| row.procedure.scene.settings.live.gravity)
            .collect())
    };
    for typed in ["0.1 0.2 0.3", "0,1; 0,2;0,3;", "0,1, 0,2, 0,3", "0.1,0.2,0.3", " 0,1 TO 0,3 m/s² by 0,1"] {
        assert_eq!(values(typed), Ok(vec![0.1, 0.2, 0.3]), "{typed}");
    }
    assert_eq!(values("8 to 0"), Ok(vec![8.0, 6.0, 4.0, 2.0, 0.0]));
    assert_mentions(values("1,5"), &["one value or two"]);
    assert_mentions(values(" "), &["list", "range"]);
    assert_mentions(values("1; 200"), &["gravity", "0 to 100"]);
    assert_mentions(values("0 to 100 by 0.001"), &["2,000 runs"]);
}

#[test]
fn a_sweep_that_cannot_be_done_is_refused_before_any_run() {
    let session = open("");
    assert_mentions(plan(&session, "gravity", "1 2 3", 3601.0), &["seconds", "3600 s"]);
    assert_mentions(plan(&session, "zoom", "1 2", 1.0), &["setting of the run", "zoom"]);
    let mut sweep = Sweep::new(Trials::Study(plan(&session, "ballRadius", "0.1 2", 1.0).unwrap().into()), None);
    assert_eq!(sweep.work(1 << 30), Ok(None));
    assert_mentions(worded(sweep.work(1 << 30)), &["run for 2"]);
}

fn study(address: &str, options: Value) -> Result<Study, String> {
    let study = worded(Study::read(open(address).run().origin(), &options, 1 << 40))?;
    worded(study.check()).map(|()| study)
}

#[test]
fn a_study_goes_through_the_last_input_fastest_and_then_through_the_seeds() {
    let options = json!({ "vary": { "RPM": [5, 10], "balls": "2; 3; 4" }, "seeds": 2, "seconds": 0.1 });
    let (small, mut index) = (study("seed=7", options).unwrap(), 0..);
    assert_eq!(small.run_count(), 12);
    for (seed, rpm, balls) in
        [7, 8].into_iter().flat_map(|s| [5, 10].into_iter().flat_map(move |r| [2, 3, 4].map(|b| (s, r, b))))
    {
        let row = json!(small.run(index.next().unwrap()));
        assert_eq!(row["inputs"], json!({ "rpm": f64::from(rpm), "balls": f64::from(balls), "seed": f64::from(seed) }));
        let mut alone = open(&format!("rpm={rpm} balls={balls} seed={seed}"));
        assert_eq!(row["hash"], format!("{:016x}", alone.frames(6).run().world().hash()));
    }
    let again = study("seed=7", small.options()).unwrap();
    assert_eq!((again.options(), again.run(11)), (small.options(), small.run(11)));
    let huge =
        study("balls=1", json!({ "vary": { "rpm": "0 to 99 by 1", "drag": "0 to 0.99 by 0.01" }, "seeds": 1e6 }))
            .unwrap();
    assert_eq!(huge.run_count(), 10_000_000_000);
    let last: Vec<_> = huge.inputs(huge.run_count() - 1).iter().map(|(_, value)| value.number().unwrap()).collect();
    assert_eq!(last, [99.0, 0.99, 1e6]);
}

#[test]
fn a_settling_time_is_left_out_of_means_and_results() {
    let session = with_balls("gravity=2 drag=0", &["x=0 y=2".into()]);
    let results = ["speed:mean", "speed:min", "speed:max", "speed:lateMean"];
    for settle in [0.0, 0.25, 0.75] {
        let options = json!({ "seeds": 1, "seconds": 1, "settle": settle, "results": results });
        let row = Study::read(session.run().origin(), &options, 1).unwrap().run(0);
        // In free fall v = g t. The frames after the settling have a mean time half a frame past the middle.
        let expected = [settle + 1.0, 2.0 * settle, 2.0, f64::max(settle, 0.5) + 1.0];
        assert!(row.results.iter().zip(expected).all(|(got, want)| (got.unwrap() - want).abs() < 1e-4), "{row:?}");
        assert!((json!(row)["means"]["momentumY"].as_f64().unwrap() + settle + 1.0 + 1.0 / 60.0).abs() < 1e-4);
    }
}

#[test]
fn a_value_that_never_starts_is_refused_and_a_combination_that_does_not_is_a_row() {
    let options =
        |radii| json!({ "vary": { "balls": [1, 400], "ballRadius": radii }, "seconds": 0.02, "results": ["kinetic"] });
    let corner = study("", options([0.5, 0.02])).unwrap();
    let rows: Vec<_> = (0..4).map(|index| corner.run(index)).collect();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.failed.is_some())), [false, false, true, false]);
    assert_eq!((&rows[2].results[..], &rows[2].notes[0], &rows[2].hash), (&[None][..], &rows[2].failed, &None));
    assert_mentions(study("", options([0.02, 2.9])), &["ballRadius", "2.9"]);
    for (options, words) in [
        (json!({ "vary": { "rpm": [1], "RPM": [2] } }), "rpm is varied twice"),
        (json!({ "vary": { "seed": [1] }, "seeds": 2 }), "seed is varied twice"),
        (json!({ "vary": { "zoom": [1] } }), "only how a run looks"),
        (json!({ "vary": { "rmp": [1] } }), "rmp"),
        (json!({ "vary": { "rpm": "1 to 99 by 1", "99.mass": [1] } }), "99"),
        (json!({ "vary": [1] }), "vary must be"),
        (json!({ "vary": {}, "setting": "rpm" }), "not both"),
        (json!({ "seeds": 0 }), "seeds"),
        (json!({ "seeds": 2, "seconds": 2, "settle": 2 }), "settle"),
    ] {
        assert_mentions(study("", options), &[words]);
    }
}

#[test]
fn every_presets_runs_and_a_built_scenes_come_back_from_their_text() {
    let files = [include_str!("fixtures/scene-v1-connectors.json"), include_str!("fixtures/scene-v1-obstacles.json")];
    let built = files.map(|text| heptagon::scene::file::read(&serde_json::from_str(text).unwrap()).unwrap());
    let presets = heptagon::experiments::PRESETS
        .iter()
        .map(|preset| (heptagon::scene::Scene::of(preset), preset.sweep.setting, preset.sweep.values));
    for (scene, name, values) in presets.chain(built.map(|scene| (scene, "gravity", &[0.1 + 0.2][..]))) {
        let vary = json!({ name: values, "1.spin": [1.0 / 3.0] });
        let study =
            Study::read(&scene, &json!({ "vary": vary, "seeds": 2, "settle": 0.5, "results": ["1.x:max"] }), 99)
                .unwrap();
        for procedure in (0..study.run_count()).map(|index| study.procedure(index).unwrap()) {
            let expected = Procedure { scene: procedure.scene.setup_alone(), ..procedure.clone() };
            assert_eq!(Procedure::read(&procedure.write()), Some(expected));
        }
    }
}

#[test]
fn a_studys_command_names_what_differs_from_its_preset_and_survives_a_shell() {
    let options = json!({ "vary": { "rpm": [2, 4, 8], "friction": "0 to 1 by 0.1" }, "seeds": 3, "seconds": 20, "settle": 5, "results": ["kinetic:mean"] });
    assert_eq!(
        ShellCommand::of(&study("preset=sand balls=50 1.mass=2", options).unwrap()).line(),
        "heptagon sweep sand --set balls=50 --set 1.mass=2 --vary rpm=2,4,8 --vary 'friction=0 to 1 step 0.1' --seeds 3 \
         --seconds 20 --settle 5 --result kinetic:mean --out study.csv"
    );
    let of_balls = |count: usize| {
        let balls =
            Vec::from_iter((0..count).map(|index| format!("x={} y=0.123456789 radius=0.005", index as f64 / 70.0)));
        let scene = with_balls("", &balls).run().scene();
        ShellCommand::of(&Study::read(&scene, &json!({ "seeds": 2 }), 2).unwrap())
    };
    assert_eq!(of_balls(150).scene_file.as_ref(), Some(&of_balls(150).arguments[1]));
    let mut command = of_balls(2);
    assert_eq!((open_link(&command.arguments[1]).scene.ball_count(), &command.scene_file), (2, &None));
    command.arguments.extend(["", "it's \"$HOME\" `x` \\ * ~ é; #"].map(String::from));
    if cfg!(unix) {
        let script = format!("heptagon() {{ printf '%s\\n' \"$@\"; }}; {}", command.line());
        let printed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        assert_eq!(Vec::from_iter(String::from_utf8(printed).unwrap().lines()), command.arguments);
    }
}

#[test]
fn every_presets_own_sweep_has_its_reading() {
    for preset in heptagon::experiments::PRESETS {
        let session = open(&format!("preset={}", preset.name));
        let has_it = session.run().report().readings.iter().any(|reading| Some(reading.id) == preset.swept_reading);
        assert!(has_it || preset.swept_reading.is_none(), "{}", preset.name);
    }
}

#[test]
fn the_end_is_the_furthest_frame_wherever_the_timeline_stands() {
    let mut session = open("balls=1");
    session.frames(240).go_to(24);
    let rows = |options| csv(&session, options).unwrap().lines().count() - 1;
    assert_eq!([rows(""), rows("to=now"), rows("to=End"), rows("to=end every=100")], [25, 25, 241, 3]);
}

#[test]
fn a_sweep_of_an_angle_is_typed_in_degrees() {
    let values = values::from_screen(Input::named("drumAngle").unwrap(), "0 to 90° by 45").unwrap();
    for (value, quarters) in values.as_array().unwrap().iter().zip([0.0, 0.5, 1.0]) {
        assert!((value.as_f64().unwrap() - quarters * std::f64::consts::FRAC_PI_2).abs() < 1e-15, "{values}");
    }
}

#[test]
fn a_clip_without_a_duration_gets_one_and_any_other_is_left_alone() {
    // An EBML header, and a segment of unknown size with a void, and then its info: ticks of 1 ms, and the duration.
    let clip = |duration: f64| {
        let start: &[u8] = &[
            0x1a, 0x45, 0xdf, 0xa3, 0x81, 0x44, 0x18, 0x53, 0x80, 0x67, 0x01, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
        ];
        let void: &[u8] = &[0xec, 0x83, 0x44, 0x89, 0x88];
        let info: &[u8] = &[0x15, 0x49, 0xa9, 0x66, 0x92, 0x2a, 0xd7, 0xb1, 0x83, 0x0f, 0x42, 0x40, 0x44, 0x89, 0x88];
        [start, void, info, &duration.to_be_bytes()].concat()
    };
    let filled = |mut header: Vec<u8>| (webm::fill_in_duration(&mut header, 2.5), header).1;
    assert_eq!([filled(clip(0.0)), filled(clip(70.0))], [clip(2500.0), clip(70.0)]);
    for length in 0..clip(0.0).len() {
        assert_eq!(filled(clip(0.0)[..length].to_vec()), clip(0.0)[..length]);
    }
}
