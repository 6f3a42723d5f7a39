//! Quantities, graphs and collisions.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::notation;
use heptagon::physics::{Collision, DVec2, Partner};
use heptagon::quantities::{Measurand, OF_BALL, OF_SCENE};
use heptagon::render::plots::Axis;
use heptagon::run::Sample;
use heptagon::run::collisions::{self, Place, Search};
use heptagon::session::{Command, Session};
use std::f64::consts::PI;
use support::graphs::graph_of;
use support::{Driving, assert_mentions, fields, open, with_balls};

/// A quantity as the screen shows it.
fn shown(session: &Session, name: &str) -> f64 {
    Measurand::named(name, false).unwrap().value(&session.run().instant().above_floor()).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, margin: f64) {
    assert!((actual - expected).abs() <= margin, "{actual} is not {expected}");
}

#[test]
fn the_quantities_of_two_balls_follow_their_definitions() {
    let balls = ["x=-1 y=0.5 vx=3 vy=4 spin=10 radius=0.2 mass=2", "x=1 y=0 vy=-1 radius=0.1 mass=1"];
    let session = with_balls("sides=4 rpm=0 gravity=10", &balls.map(String::from));
    let floor = -3.0 / 2.0_f64.sqrt();
    for (name, expected) in [
        ("momentumX", 6.0),
        ("momentumY", 7.0),
        ("angularMomentum", 2.0 * (-4.0 - 1.5) + 0.5 * 2.0 * 0.04 * 10.0 - 1.0),
        ("centreX", -1.0 / 3.0),
        ("centreY", 1.0 / 3.0),
        ("kinetic", 25.5),
        ("temperature", 12.75),
        ("area", 18.0),
        ("floor", floor),
        ("potential", 20.0 * (0.3 - floor) + 10.0 * (-0.1 - floor)),
        ("speed", 5.0),
        ("height", 0.3 - floor),
        ("ball.kinetic", 25.0),
        (" 2 . MomentumY", -1.0),
    ] {
        assert_near(shown(&session, name), expected, 1e-9);
    }
    assert_near(session.world().energy().potential, 10.0, 1e-9);
    assert_eq!(Measurand::named("3.x", false).unwrap().value(&session.run().instant()), None);
}

#[test]
fn every_quantity_reads_back_from_its_name_and_no_other_name_is_taken() {
    let of_balls = (0..OF_BALL.len()).flat_map(|row| [None, Some(11)].map(|ball| Measurand::OfBall(row, ball)));
    for measurand in (0..OF_SCENE.len()).map(Measurand::OfScene).chain(of_balls) {
        for prefers_ball in [false, true] {
            assert_eq!(Measurand::named(&measurand.name(prefers_ball), prefers_ball), Ok(measurand));
        }
    }
    for name in ["hieght", "0.x", "2.pressure", "scene.x", "1.2.x"] {
        assert_mentions(open("").configure(&fields(&format!("graph={name}"))), &["no quantity", name]);
    }
}

#[test]
fn a_ball_at_rest_on_the_floor_has_no_height_and_presses_with_its_weight() {
    for (setup, perimeter) in [("", 42.0 * (PI / 7.0).sin()), ("shape=round", 6.0 * PI)] {
        let mut session = with_balls(&format!("rpm=0 restitution=0.2 {setup}"), &["x=0 y=-2 mass=2".into()]);
        session.seconds(3.0);
        assert_near(shown(&session, "height"), 0.0, 5e-4);
        assert_near(shown(&session, "potential"), 0.0, 0.01);
        assert_near(shown(&session, "pressure"), 2.0 * 9.81 / perimeter, 1e-3);
    }
    // The floor is a corner when the drum stands on one, or turns.
    assert_near(open(&format!("rpm=0 drumAngle={}", PI / 7.0)).run().floor(), -3.0, 1e-12);
    assert_eq!(open("").run().floor(), -3.0);
}

#[test]
fn the_ledger_on_the_screen_balances_through_a_change_of_gravity() {
    let mut session = open("");
    let at_first = shown(&session, "total");
    session.frames(60).set("gravity=3").frames(60);
    assert_near(shown(&session, "total") - at_first, shown(&session, "balance"), 0.005 * shown(&session, "lost"));
}

#[test]
fn the_digits_on_the_screen_give_g_from_two_frames() {
    let read = |session: &Session, name: &str| -> f64 {
        let decimals = Measurand::named(name, false).unwrap().decimals();
        notation::fixed(shown(session, name), decimals).to_string().replace('−', "-").parse().unwrap()
    };
    let mut session = open("preset=drop");
    let [first, second] = [4, 5].map(|frame| ["time", "vy"].map(|name| read(session.go_to(frame), name)));
    assert_eq!(notation::fixed((first[1] - second[1]) / (second[0] - first[0]), 2).to_string(), "9.81");
}

#[test]
fn the_mixing_index_is_0_until_neighbours_part_and_1_in_a_gas() {
    let mut session = open("preset=gas");
    assert_eq!(shown(&session, "mixing"), 0.0);
    assert!(shown(session.frames(2), "mixing") < 0.1);
    session.seconds(40.0);
    assert_near((0..50).map(|_| shown(session.frames(12), "mixing")).sum::<f64>() / 50.0, 1.0, 0.05);

    // A pile that falls and lies still keeps its neighbours.
    let mut pile = open("balls=400 rpm=0 restitution=0.2");
    assert!(shown(pile.seconds(3.0), "mixing") < 0.3);
    assert_eq!(shown(open("balls=1").frames(9), "mixing"), 0.0);
}

/// The samples of the graph, once the past is filled in.
fn samples(session: &mut Session) -> Vec<Sample> {
    session.set("lab=true");
    while !session.fill_graph(3000) {}
    session.snapshot().graph_samples(0..=u64::MAX).into_iter().cloned().collect()
}

#[test]
fn a_graph_is_the_same_whether_it_was_watched_or_filled_in_afterwards() {
    let [mut watched, mut replayed] = [true, false].map(|is_watched| {
        let mut session = open("balls=5");
        session.set(&format!("graph=3.vy,potential,contacts lab={is_watched}"));
        for (from, change) in [(100, "rpm=40"), (2500, "gravity=4"), (700, "gravity=20")] {
            if is_watched {
                samples(&mut session);
            }
            session.go_to(from).set(change).frames(400);
        }
        session
    });
    let (hash, expected) = (replayed.hash(), samples(&mut watched));
    assert_eq!((expected.len(), expected[1100].frame), (1101, 1100));
    assert_eq!((samples(&mut replayed), replayed.hash()), (expected.clone(), hash));
    assert_eq!(samples(replayed.must(Command::Reset).must(Command::Undo)), expected);
    assert_eq!(expected[800].values[1], Some(shown(replayed.go_to(800), "3.vy")));
}

#[test]
fn each_unit_has_a_strip_of_its_own() {
    let mut session = open("preset=drop");
    let markup = graph_of(session.set("graph=height,vy,y,kinetic"));
    let titles: Vec<_> = markup.split(r#"<p class="up">"#).skip(1).map(|it| it.split('<').next().unwrap()).collect();
    assert_eq!(titles, ["Distance (m)", "Velocity y (m/s)", "Kinetic energy (J)"]);
}

#[test]
fn an_axis_ends_on_round_numbers_and_does_not_magnify_a_ball_at_rest() {
    let labels = |values: &[f64]| {
        let points: Vec<_> = values.iter().map(|&value| DVec2::new(0.0, value)).collect();
        let axis = Axis::covering(&points, 3, 4.0)[1];
        axis.ticks().map(|tick| axis.tick(tick).1.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels(&[-3e-6, 2e-9, f64::NAN]), "0 0.001 0.002 0.003 0.004");
    assert_eq!(labels(&[-4.4, 3.5]), "−6 −4 −2 0 2 4");
    assert_eq!(labels(&[0.3, 1.0001]), "0 0.5 1.0");
    assert_eq!(labels(&[170_000.0]), "0 50k 100k 150k 200k");
}

fn next(session: &Session, ball: Option<usize>, after: Place) -> Option<Collision> {
    let mut search = Search::new(session.run(), ball, after);
    while !search.work(5000).unwrap() {}
    search.found
}

#[test]
fn each_bounce_of_the_drop_shows_its_restitution_impulse_and_loss() {
    let mut session = open("preset=drop");
    let (mass, mut place) = (session.ball(0).mass, collisions::present(session.world()));
    let mut speed = (2.0 * 9.81 * shown(&session, "height")).sqrt();
    for _ in 0..4 {
        let bounce = next(&session, None, place).unwrap();
        assert_near(bounce.before[0].velocity.y, -speed, 0.005 * speed);
        assert_near(bounce.after[0].velocity.y / bounce.before[0].velocity.y, -0.8, 0.004);
        assert_near(bounce.impulse, 1.8 * mass * speed, 0.02 * mass * speed);
        assert_near(
            collisions::energy_lost(&session.run().instant(), &bounce) / (mass * speed * speed / 2.0),
            0.36,
            0.01,
        );
        session.go_to(collisions::frame_of(&bounce));
        (place, speed) = (collisions::place_of(&bounce), 0.8 * speed);
    }
}

#[test]
fn next_and_previous_pass_every_collision_in_order() {
    for ball in [None, Some(3)] {
        let mut all: Vec<_> = open("balls=6").frames(90).world().collisions().copied().collect();
        all.retain(|it| it.time < 1.4 && ball.is_none_or(|ball| it.ball == ball || it.other == Partner::Ball(ball)));
        all.sort_by(|a, b| collisions::place_of(a).partial_cmp(&collisions::place_of(b)).unwrap());
        assert!(all.len() > 2, "{}", all.len());
        let mut session = open("balls=6");
        let mut place = collisions::present(session.world());
        for collision in &all {
            assert_eq!(next(&session, ball, place).as_ref(), Some(collision));
            place = collisions::place_of(collision);
            session.go_to(collisions::frame_of(collision));
        }
        for collision in all.iter().rev().skip(1) {
            assert_eq!(collisions::neighbour(session.world(), ball, place, false), Some(collision));
            place = collisions::place_of(collision);
            session.go_to(collisions::frame_of(collision));
        }
    }
    let still = open("balls=1 gravity=0 rpm=0");
    assert_eq!(next(&still, None, collisions::present(still.world())), None);
}

#[test]
fn every_preset_names_a_graph_that_can_be_drawn() {
    for preset in heptagon::experiments::PRESETS {
        assert!(
            Measurand::list(&(preset.look.graph)(&preset.settings())).is_ok_and(|list| !list.is_empty()),
            "{}",
            preset.name
        );
    }
}
