//! How an experiment shows its answer: in its plot, in the graph and by the camera.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::render::palette::DARK;
use heptagon::render::plots;
use heptagon::render::{Camera, Marks};
use heptagon::session::{Command, Session};
use support::graphs::graph_of;
use support::*;

const G: f64 = 9.81;

#[test]
fn earlier_throws_are_kept_while_only_the_angle_changes() {
    let earlier = |session: &Session| Vec::from_iter(session.snapshot().earlier_trials().map(|trial| trial.point));
    let mut session = showing("preset=projectile lab=true");
    for angle in [30, 45, 30, 20] {
        session.play(5.0).go_to(10).must(Command::Resume).adjust(&format!("launchAngle={angle}"));
    }
    // The throw at 20° is cut off in the air.
    session.play(0.2).adjust("launchAngle=80");
    assert_eq!(Vec::from_iter(earlier(&session).iter().map(|point| point.x)), [60.0, 45.0, 30.0]);
    for trial in session.snapshot().earlier_trials() {
        let (angle, path) = (trial.point.x.to_radians(), &trial.trails[0].points);
        assert!((trial.point.y / (121.0 * (2.0 * angle).sin() / G) - 1.0).abs() < 0.01);
        let rise = path.iter().map(|point| point.y - path[0].y).fold(0.0, f64::max);
        assert!((rise / (121.0 * angle.sin().powi(2) / (2.0 * G)) - 1.0).abs() < 0.01);
    }
    let (plot, _) = plots::of_the_experiment(&session.snapshot()).unwrap();
    assert_eq!(plot.markup().0.matches(r#"<circle class="earlier""#).count(), 3);

    assert_eq!(earlier(session.adjust("launchSpeed=8")), []);
    assert_eq!(earlier(session.must(Command::Undo)).len(), 3);
    assert_eq!(earlier(session.set("preset=drop").set("preset=projectile")), []);
}

#[test]
fn the_pressure_is_plotted_as_its_running_mean_which_rewinds_with_the_run() {
    let mut session = showing("preset=pressure balls=50 lab=true");
    let at_ten_seconds = session.seconds(10.0).run().meter().trend().to_vec();
    let (last, measured) = (at_ten_seconds[at_ten_seconds.len() - 1], session.run().report().readings[0].measured);
    assert_eq!((last.x, Some(last.y)), (10.0, measured));
    assert!(session.seconds(60.0).run().meter().trend().len() < 128);
    assert_eq!(session.go_to(600).run().meter().trend(), at_ten_seconds);

    let plot = |session: &Session| plots::of_the_experiment(&session.snapshot()).unwrap().0.markup().into_string();
    assert!(
        ["Running mean", "Theory", "Ideal gas", "(N/m)", "Time (s)"].iter().all(|words| plot(&session).contains(words))
    );
    assert!(!plot(session.set("theory=false")).contains("theory"));
}

#[test]
fn a_graph_has_its_balls_colours_and_its_theory_only_when_that_is_shown() {
    let mut session = showing("preset=collide lab=true palette=c00000,0000c0");
    let graph = graph_of(session.seconds(1.5));
    for part in ["--colour:#c00000", "--colour:#0000c0", "Ball 1", "<b>1.33 m/s</b>", "Velocity x (m/s)"] {
        assert!(graph.contains(part), "{part}");
    }
    assert_eq!(graph.matches(r#"<polyline class="theory""#).count(), 2);
    assert!(!graph_of(session.set("theory=false")).contains("theory"));
    assert!(graph_of(session.set("offset=0.5")).contains("Speed (m/s)"));
    let snapshot = session.set("palette=ff8080,0000c0").snapshot();
    assert_eq!(Marks::of(&snapshot).arrow_colour(0, &DARK).css(), "#ff8080");

    let usual = graph_of(showing("lab=true").seconds(1.0));
    assert!(["Energy (J)", "Work done", "Energy lost"].iter().all(|words| usual.contains(words)));
}

#[test]
fn the_camera_fits_the_action_and_never_loses_a_ball() {
    let camera = |session: &Session| Camera::of(&session.snapshot(), 800.0, 1.0);
    for settings in ["drop", "projectile", "collide", "roll", "drop rpm=30", "roll drumAngle=0.4"] {
        let mut session = showing(&format!("preset={settings}"));
        assert!(camera(&session).magnification > 1.2, "{settings}");
        for _ in 0..300 {
            let camera = camera(session.frames(1));
            let is_in_sight = |ball: &heptagon::physics::Ball| {
                camera.sees(camera.to_pixels(ball.position()), -ball.radius * camera.scale)
            };
            assert!(session.world().balls().iter().all(is_in_sight), "{settings}");
        }
    }
    // The editor has the whole drum, and a zoom counts from that.
    assert_eq!(camera(&showing("preset=drop lab=true tab=build")).scale, 400.0 * 0.885);
    assert_eq!(camera(&showing("preset=drop zoom=2")).scale, 800.0 * 0.885);
}

#[test]
fn a_few_balls_that_someone_placed_are_compared_in_the_graph() {
    let balls = ["x=-1 y=0 mass=1".into(), "x=1 y=0 mass=5".into()];
    for (settings, title) in [("rpm=0", "Height (m)"), ("gravity=0", "Speed (m/s)")] {
        let graph = graph_of(&with_balls(settings, &balls));
        assert!([title, "Ball 1", "Ball 2"].iter().all(|words| graph.contains(words)), "{settings}");
    }
}

#[test]
fn an_axis_has_a_few_ticks_however_large_its_values() {
    for most in [1e6, 1e19, 1e30, 1e300, f64::MAX] {
        for least in [0.0, -most] {
            let ticks = heptagon::render::plots::Axis::between(least, most, 3, 4.0).ticks();
            assert!((2..=8).contains(&ticks.len()), "{ticks:?} from {least} to {most}");
        }
    }
}
