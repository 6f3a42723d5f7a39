//! Rolling friction, gates, the export of contacts, and gaps that soft balls must not pass.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/containers.rs"]
mod containers;
mod support;

use containers::{ball, bar, drum, fill, run};
use heptagon::classroom::Work;
use heptagon::editing::this_moment;
use heptagon::export::{Export, Trial};
use heptagon::physics::{Ball, Boundary, Conditions, ContactModel, DVec2, Obstacle, Shape, World, rotation};
use heptagon::scene::{file, link};
use heptagon::session::{Command, Session};
use serde_json::json;
use std::collections::HashMap;
use support::*;

const G: f64 = 9.81;

fn rough(restitution: f64, rolling_friction: f64, shear_stiffness: Option<f64>) -> Conditions {
    let plain = containers::conditions(G, restitution, 2.0);
    Conditions { contact: ContactModel { rolling_friction, shear_stiffness, ..plain.contact }, ..plain }
}

/// The ledger's gap since `start`, over its allowance.
fn imbalance(start: &World, end: &World, peak_kinetic: f64) -> f64 {
    let (start, end) = (start.energy(), end.energy());
    (end.total() - start.total() - end.work + end.lost).abs() / (0.005 * end.lost + 0.001 * peak_kinetic)
}

/// The drum's radius and the ball's, m, its inertia, the restitution, the shear stiffness, and whether it is on a bar.
type Rig = ([f64; 2], f64, f64, Option<f64>, bool);

const RIGS: [Rig; 7] = [
    ([1.0, 0.05], 0.5, 0.85, None, false),
    ([1.0, 0.05], 0.2, 1.0, None, true),
    ([0.5, 0.005], 1.0, 0.5, None, true),
    ([10.0, 1.0], 0.4, 0.0, None, false),
    ([10.0, 0.05], 0.2, 0.6, Some(0.1), false),
    ([1.0, 0.05], 1.0, 1.0, Some(1.0), false),
    ([3.0, 0.27], 2.0 / 3.0, 0.3, Some(0.8), true),
];

/// A ball that rolls at `speed` down the floor of a square drum, or a bar, that is tilted to a `slope`, tan θ.
fn on_a_slope(
    ([size, radius], inertia, restitution, shear, is_on_a_bar): Rig,
    slope: f64,
    friction: f64,
    speed: f64,
) -> World {
    let (shape, turn) = (Shape::polygon(4, size).unwrap(), rotation(slope.atan()));
    let floor = if is_on_a_bar { 0.0 } else { -shape.apothem() };
    let bars = Vec::from_iter(is_on_a_bar.then(|| bar([-0.7 * size, 0.0], [0.7 * size, 0.0], 0.0)));
    let rolling = Ball {
        spin: speed / radius,
        mass: 3.0,
        ..ball(turn.rotate(DVec2::new(0.5 * size, floor + radius)), -speed * turn, radius)
    };
    let boundary = Boundary::new(shape, slope.atan()).with_obstacles(bars).unwrap();
    World::new(vec![rolling], inertia, boundary, rough(restitution, friction, shear)).unwrap()
}

fn ball_at(world: &mut World, time: f64) -> Ball {
    run(world, time, |_| ());
    world.balls()[0]
}

#[test]
fn a_rolling_ball_slows_or_gains_speed_as_the_closed_forms_say() {
    let mut worst: f64 = 0.0;
    for rig @ (_, inertia, ..) in RIGS {
        for (slope, friction, speed) in
            [(0.0, 0.01, 1.0), (0.0, 0.3, 1.0), (0.0, 1.0, 2.2), (0.2, 0.1, 0.0), (0.55, 0.5, 0.0), (1.2, 1.0, 0.0_f64)]
        {
            let start = on_a_slope(rig, slope, friction, speed);
            let mut world = start.clone();
            let gain = (ball_at(&mut world, 0.25).speed() - ball_at(&mut start.clone(), 0.05).speed()) / 0.2;
            let right = G * (slope - friction) / f64::hypot(slope, 1.0) / (1.0 + inertia);
            let error = (gain / right - 1.0).abs();
            assert!(error < 0.01, "{gain} for {right}: {rig:?}, {slope}, {friction}");
            let peak = start.energy().kinetic.max(world.energy().kinetic);
            assert!(world.energy().lost > 0.0 && imbalance(&start, &world, peak) < 1.0, "{rig:?}, {slope}, {friction}");
            worst = worst.max(error);
        }
    }
    println!("the worst error is {worst:e}");
}

#[test]
fn a_ball_rests_on_a_slope_below_its_rolling_friction() {
    for rig @ ([_, radius], ..) in RIGS {
        for (friction, share, speed) in [(0.02, 0.5, 0.0), (0.3, 0.98, 0.0), (1.0, 0.9, 0.0), (0.5, 0.5, 0.1)] {
            let mut world = on_a_slope(rig, share * friction, friction, speed);
            let (early, late) = (ball_at(&mut world, 0.6), ball_at(&mut world, 1.2));
            let creep = late.position().distance(early.position()) / radius;
            let tremor = late.speed().max(late.spin.abs() * radius);
            assert!(creep < 1e-8 && tremor < 1e-8, "{creep} radii, {tremor} m/s: {rig:?}, {friction}, {share}");
        }
    }
}

#[test]
fn between_balls_the_torque_is_that_of_the_reduced_radius() {
    // Smooth balls meet head-on, so only rolling friction changes their spins: by μᵣ R times the impulse, over I.
    for (radii, masses, order) in
        [([0.05, 0.05], [1.0, 1.0], 1.0), ([0.02, 0.1], [0.5, 4.0], 1.0), ([0.1, 0.03], [1.0, 2.0], -1.0)]
    {
        let at = |index: usize, x: f64, vx: f64, spin| Ball {
            spin,
            mass: masses[index],
            ..ball(DVec2::new(order * x, 0.0), DVec2::new(order * vx, 0.0), radii[index])
        };
        let contact = ContactModel { restitution: 0.8, rolling_friction: 0.05, ..ContactModel::default() };
        let conditions = Conditions { gravity: 0.0, contact, ..Conditions::default() };
        let mut world =
            World::new(vec![at(0, -0.2, 1.0, 30.0), at(1, 0.0, 0.0, -10.0)], 0.5, drum(None, 0.0, &[]), conditions)
                .unwrap();
        run(&mut world, 0.3, |_| ());
        let (balls, reduced_radius) = (world.balls(), radii[0] * radii[1] / (radii[0] + radii[1]));
        let angular_impulse = 0.05 * reduced_radius * masses[1] * balls[1].speed();
        for (ball, (before, sign)) in balls.iter().zip([(30.0, -1.0), (-10.0, 1.0)]) {
            let gained = (ball.spin - before) * 0.5 * ball.mass * ball.radius * ball.radius;
            assert!((gained / (sign * angular_impulse) - 1.0).abs() < 0.01, "{gained} for {angular_impulse}");
        }
    }
}

#[test]
fn a_crowd_with_rolling_friction_keeps_its_ledger_through_changes_and_rewinds() {
    for settings in [
        "balls=600 sizeSpread=0.5 restitution=0.5 friction=0.8 rollingFriction=0.3 lifters=4 shape=round",
        "balls=400 inertia=0.2 restitution=0.7 friction=2 rollingFriction=1 rpm=30",
        "balls=30 sizeSpread=0.8 inertia=1 restitution=1 friction=1 rollingFriction=1 shearStiffness=0.1",
    ] {
        let mut session = open(settings);
        let mut audit = Audit::new(&session);
        for change in ["rpm=-20", "rollingFriction=0", "rollingFriction=0.05"] {
            audit.watch(&mut session, 40);
            session.set(change);
        }
        audit.watch(&mut session, 30);
        assert!(audit.imbalance(&session) < 1.0, "{settings}: {}", audit.imbalance(&session));
        let hash = session.hash();
        assert_eq!(session.go_to(35).go_to(150).hash(), hash, "{settings}");
    }
}

/// A ball of 5 cm at rest on a level gate through the centre.
fn on_a_gate(until: f64) -> serde_json::Value {
    json!({
        "version": 1,
        "settings": fields("drumRadius=1 rpm=0 drag=0 restitution=0.5"),
        "balls": [{ "x": 0, "y": 0.06, "radius": 0.05 }],
        "obstacles": [{ "x1": 0.5, "y1": 0.5 }, { "x1": -0.3, "y1": 0, "x2": 0.3, "y2": 0, "radius": 0.01, "until": until }],
    })
}

fn loaded(scene: &serde_json::Value) -> Session {
    let mut session = open("");
    session.load(scene).unwrap();
    session
}

#[test]
fn a_ball_falls_freely_from_the_time_that_its_gate_goes() {
    for until in [0.0, 0.2, 0.3125] {
        let mut session = loaded(&on_a_gate(until));
        assert_eq!(session.world().boundary().standing().count(), 2);
        let fall = 0.06 - session.seconds(until + 0.3).ball(0).y;
        let time = session.world().time() - until;
        assert!((fall / (G * time * time / 2.0) - 1.0).abs() < 0.001, "{fall} m in {time} s");
        assert_eq!(session.world().boundary().standing().count(), 1);
        let (frame, hash) = (session.world().frame(), session.hash());
        assert_eq!(session.go_to(0).world().boundary().standing().count(), 2);
        assert_eq!(session.go_to(frame).hash(), hash);
    }
}

#[test]
fn the_ledger_holds_when_a_gate_goes_in_the_middle_of_a_hit_or_under_a_pile() {
    let gate = |until| Obstacle { until: Some(until), ..bar([-0.99, 0.0], [0.99, 0.0], 0.01) };
    let turning = Conditions { drum_spin: 0.5, ..rough(0.8, 0.2, None) };
    let world =
        |balls: &[Ball], until| World::new(balls.to_vec(), 0.5, drum(None, 0.0, &[gate(until)]), turning).unwrap();
    let check = |balls: &[Ball], until: f64| {
        let (start, mut peak) = (world(balls, until), 0.0_f64);
        let mut end = start.clone();
        run(&mut end, until + 0.05, |world| {
            peak = if world.is_between_frames() { peak.max(world.energy().kinetic) } else { peak }
        });
        assert!(
            imbalance(&start, &end, peak) < 1.0,
            "{} balls at {until} s: {}",
            balls.len(),
            imbalance(&start, &end, peak)
        );
        end
    };
    let (lone, mut in_touch) = ([ball(DVec2::new(0.3, 0.3), DVec2::new(1.0, -2.0), 0.05)], Vec::new());
    run(&mut world(&lone, 9.0), 0.15, |world| in_touch.extend((world.contact_count() > 0).then(|| world.time())));
    assert!(in_touch.len() > 20);
    in_touch.iter().step_by(3).for_each(|&until| assert_eq!(check(&lone, until).contact_count(), 0));
    check(&fill(&drum(None, 0.0, &[gate(1.0)]), 0.02, 400, |place| place.y > 0.0), 0.8);
}

#[test]
fn a_gate_is_kept_in_files_and_links_and_its_time_is_an_input() {
    let mut session = loaded(&on_a_gate(1.5));
    let scene = session.run().scene();
    assert_eq!(file::write(&scene)["obstacles"][0].get("until"), None);
    assert_eq!(file::write(&scene)["obstacles"][1]["until"], 1.5);
    assert_eq!(open_link(&link::write(&scene).unwrap()).scene.obstacles(), scene.obstacles());
    let released = open_link(
        "?v=1&until=end&drumRadius=1#obstacles=0.5,0.5,0.5,0.5,0.01;-0.3,0,0.3,0,0.01,1.5;end&balls=0,0.06,0,0,0,0,0.05,1;end",
    );
    assert_eq!((released.scene.obstacles(), released.problems), (scene.obstacles(), vec![]));
    assert_eq!(session.set("obstacle2.until=0,25").world().obstacles()[1].until, Some(0.25));
    assert_mentions(session.load(&on_a_gate(-1.0)), &["until", "-1"]);
}

#[test]
fn a_scene_that_starts_from_a_later_moment_has_only_what_is_left_of_its_gates() {
    for (seconds, left) in [(0.2, vec![None, Some(0.3)]), (0.6, vec![None])] {
        let mut session = loaded(&on_a_gate(0.5));
        let edit = this_moment(session.run().scene(), session.seconds(seconds).world());
        assert_eq!(Vec::from_iter(session.must(edit).world().obstacles().iter().map(|it| it.until)), left);
    }
}

#[test]
fn a_column_runs_out_further_the_higher_it_is_and_the_less_it_resists_rolling() {
    // One column's run-out is a tenth more or less by chance, so each is the mean of four.
    let readings = |settings: &str| {
        let reports = [1, 2, 3, 4]
            .map(|seed| open(&format!("preset=collapse balls=300 seed={seed} {settings}")).seconds(6.0).run().report());
        assert!(reports.iter().all(|report| report.caveat.is_none()), "{settings}");
        ["runOut", "columnHeight", "repose"].map(|id| {
            reports.iter().map(|report| report.reading(Some(id)).unwrap().measured.unwrap() / 4.0).sum::<f64>()
        })
    };
    let [low, high, rough] = ["aspect=0.5", "aspect=3", "aspect=3 rollingFriction=0.6"].map(readings);
    assert!((low[1] / 0.5 - 1.0).abs() < 0.1 && (high[1] / 3.0 - 1.0).abs() < 0.1, "{low:?}, {high:?}");
    assert!(
        0.0 < low[0] && low[0] < rough[0] && rough[0] < high[0] && rough[2] > high[2],
        "{low:?}, {high:?}, {rough:?}"
    );
}

#[test]
fn after_a_change_of_gravity_a_reset_gives_the_column_its_time_to_settle() {
    let mut session = open("preset=collapse");
    session.frames(2).set("gravity=1.62").must(Command::Reset);
    assert_eq!(session.world().obstacles(), open("preset=collapse gravity=1.62").world().obstacles());
}

/// The rows of the present frame's contacts, by their columns' titles.
fn contacts(session: &Session) -> Vec<HashMap<String, String>> {
    let options = json!({ "from": session.world().frame() });
    let mut export = Export::contacts(session.run(), session.view(), &options).unwrap();
    while !export.work(3000).unwrap() {}
    let cells = |line: &str| Vec::from_iter(line.split(',').map(String::from));
    let (titles, rows) = export.text.split_once('\n').unwrap();
    rows.lines().map(|row| cells(titles).into_iter().zip(cells(row)).collect()).collect()
}

#[test]
fn at_rest_the_exported_contacts_carry_the_weight_and_balance_every_ball() {
    for settings in [
        "balls=1 drumAngle=0.1 rollingFriction=0.2",
        "balls=30 sizeSpread=0.4 shape=round lifters=3 rollingFriction=0.1",
        "balls=400 sizeSpread=0.2 drumAngle=0.3 friction=0.6 rollingFriction=0.05",
    ] {
        let mut session = open(&format!("drumRadius=1 rpm=0 restitution=0.5 {settings}"));
        let (rows, balls) = (contacts(session.seconds(8.0)), session.world().balls());
        let mut forces = Vec::from_iter(balls.iter().map(|ball| ball.mass * G * DVec2::NEG_Y));
        let (weight, mut on_the_walls, mut torques) =
            (-forces.iter().sum::<DVec2>(), DVec2::ZERO, vec![0.0; balls.len()]);
        let mut ends = 0;
        for row in &rows {
            let number = |title: &str| row[title].parse::<f64>().unwrap();
            let vector = |x, y| DVec2::new(number(x), number(y));
            let (normal, point) = (vector("normalX", "normalY"), vector("x_m", "y_m"));
            let force = number("normalForce_N") * normal + number("tangentialForce_N") * normal.perp();
            assert!(force.distance(vector("forceX_N", "forceY_N")) < 1e-6 * force.length() + 1e-12);
            let other = (row["with"] == "ball").then(|| (number("other"), -1.0));
            on_the_walls += if other.is_none() { force } else { DVec2::ZERO };
            for (number_of_ball, sign) in [(number("ball"), 1.0)].into_iter().chain(other) {
                let index = number_of_ball as usize - 1;
                forces[index] += sign * force;
                torques[index] +=
                    sign * ((point - balls[index].position()).perp_dot(force) + number("rollingTorque_N_m"));
                ends += 1;
            }
        }
        assert!(on_the_walls.distance(weight) < 0.001 * weight.y, "{settings}: {on_the_walls} for {weight}");
        for ((force, torque), ball) in forces.iter().zip(torques).zip(balls.iter()) {
            assert!(
                force.length().max(torque.abs() / ball.radius) < 0.01 * ball.mass * G,
                "{settings}: {force}, {torque}"
            );
        }
        assert_eq!(session.world().contacts_per_ball(), f64::from(ends) / balls.len() as f64);
    }
}

#[test]
fn a_contact_slips_only_where_friction_cannot_make_the_ball_roll() {
    // A disc rolls down a slope θ if μ ≥ tan θ / 3, which is 0.059 here.
    for (friction, slips) in [(0.05, "1"), (0.07, "0")] {
        let rows = contacts(open(&format!("preset=roll friction={friction}")).seconds(0.5));
        assert_eq!(
            (rows.len(), &rows[0]["with"][..], &rows[0]["slips"][..], &rows[0]["note"][..]),
            (1, "wall", slips, "")
        );
    }
}

/// `count` balls above a sieve across a round drum. Its pegs are half a ball's radius, with gaps of so many `diameters`.
fn above_a_sieve(count: usize, radius: f64, diameters: f64, overlap: Option<f64>) -> World {
    let pitch = radius * (2.0 * diameters + 1.0);
    let half = (0.9 / pitch) as i32;
    let mut sieve =
        Vec::from_iter((-half..=half).map(|peg| Obstacle::peg(DVec2::new(f64::from(peg) * pitch, -0.3), radius / 2.0)));
    sieve.extend(
        [-1.0, 1.0].map(|side| bar([side * f64::from(half) * pitch, -0.3], [side * 0.954, -0.3], radius / 2.0)),
    );
    let (boundary, mut conditions) = (drum(None, 0.0, &sieve), containers::conditions(G, 0.6, 0.0));
    conditions.accuracy.overlap = overlap;
    World::new(fill(&boundary, radius, count, |place| place.y > 0.0), 0.5, boundary, conditions).unwrap()
}

#[test]
fn on_auto_no_ball_passes_a_gap_that_is_narrower_than_itself() {
    let passed = |mut world: World| {
        run(&mut world, 0.75, |_| ());
        world.balls().iter().filter(|ball| ball.y < -0.3).count()
    };
    for (count, radius, diameters) in [(1000, 0.01, 0.98), (3000, 0.006, 0.95), (40, 0.03, 0.997)] {
        let world = above_a_sieve(count, radius, diameters, None);
        assert_eq!((world.count(), world.accuracy().overlap_to_hold), (count, None));
        assert_eq!(passed(world), 0, "{count} balls, gaps of {diameters}");
    }
    // An overlap that was asked for stands, and the run knows what it risks.
    let soft = above_a_sieve(1000, 0.01, 0.98, Some(0.13));
    assert!(soft.accuracy().overlap_to_hold.is_some_and(|overlap| overlap < 0.02));
    assert!(passed(soft) > 0);
}

#[test]
fn only_a_gap_that_a_ball_could_be_squeezed_through_stiffens_the_balls() {
    let accuracy = |obstacles: &[Obstacle], sides, widest: f64| {
        let boundary = drum(sides, 0.0, obstacles);
        let mut balls = fill(&boundary, 0.0125, 500, |place| place.y > 0.2);
        let radius = |index: usize| 0.01 + (widest / 2.0 - 0.01) * index as f64 / 499.0;
        balls.iter_mut().enumerate().for_each(|(index, ball)| ball.radius = radius(index));
        World::new(balls, 0.5, boundary, Conditions::default()).unwrap().accuracy()
    };
    let overlap = |obstacles: &[Obstacle], sides| accuracy(obstacles, sides, 0.02).overlap;
    let (usual, floor) = (overlap(&[], None), -0.5_f64.sqrt());
    let (left, right) = (bar([-0.5, 0.0], [0.0, 0.0], 0.0), |gap: f64| bar([gap, 0.0], [0.5, 0.0], 0.0));
    let bridge = bar([0.0, 0.0], [0.0196, 0.0], 0.0);
    for held in [
        overlap(&[left, right(0.0196)], None),
        overlap(&[left, bar([-0.3, -0.0196], [-0.2, -0.0196], 0.0)], None),
        overlap(&[left, Obstacle { until: Some(1.0), ..bridge }, right(0.0196)], None),
        overlap(&[Obstacle::peg(DVec2::new(0.0, -0.9704), 0.01)], None),
        overlap(&[bar([0.0, 0.0], [0.0, floor + 0.0196], 0.0)], Some(4)),
    ] {
        assert!((0.015..0.02).contains(&held), "{held}");
    }
    let wedge = bar([-0.1, 0.0], [0.0, -0.0196], 0.0);
    for harmless in [&[left, right(0.02)][..], &[left, right(0.01)], &[left, bridge, right(0.0196)], &[left, wedge]] {
        assert_eq!(overlap(harmless, None), usual, "{harmless:?}");
    }
    // Where the sizes run on past the gap, those that all but fit cannot be held, and the run says so.
    let among_sizes = accuracy(&[left, right(0.022)], None, 0.025);
    assert!((0.008..0.011).contains(&among_sizes.overlap) && among_sizes.overlap_to_hold.is_some());
}

#[test]
fn a_soft_crowd_says_so_in_its_report_and_in_its_exports() {
    assert_eq!(open("balls=100").run().report().softness, None);
    assert_eq!(open("balls=5000 overlap=5").run().report().softness, None);
    let session = open("balls=5000");
    let softness = session.run().report().softness.unwrap();
    assert_eq!((softness.overlap.round(), softness.stiffer), (28.0, Some(5.0)));
    for export in [Export::csv, Export::xyz] {
        let text = |options| {
            let mut export = export(session.run(), session.view(), &fields(options)).unwrap();
            while !export.work(3000).unwrap() {}
            export.text.matches("overlap by 28 %").count()
        };
        assert_eq!((text("note=true"), text("to=0")), (1, 0));
    }
}

#[test]
fn a_pupils_rows_say_when_the_worksheets_balls_are_soft() {
    for (overlap, is_soft) in [(20, true), (2, false)] {
        let worksheet =
            json!({ "seconds": 0.1, "results": [{ "quantity": "kinetic" }], "questions": [{ "text": "Why?" }] });
        let scene = file::read(&json!({ "version": 1, "settings": { "overlap": overlap }, "worksheet": worksheet }));
        let mut work = Work::new(&scene.unwrap(), "Ada").unwrap();
        work.record(&Vec::new(), &Trial::new(work.procedure(&Vec::new()).unwrap()).unwrap().finish());
        assert_eq!((work.notebook.rows[0].softness.is_some(), work.notebook.can_be_stiffened()), (is_soft, false));
    }
}
