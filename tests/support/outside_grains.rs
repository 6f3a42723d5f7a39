//! Three published cases of grains, set up in our physics. `docs/physics.md` credits them, and says what we had to choose.

use heptagon::layout::Random;
use heptagon::physics::{Accuracy, Ball, Boundary, Conditions, ContactModel, DVec2, Obstacle, Shape, World};
use heptagon::run::Replay;
use heptagon::scene::{Scene, file};
use serde_json::json;
use std::f64::consts::{PI, SQRT_2};

/// The gates go once the grains have settled, s.
const SETTLING: f64 = 1.5;

/// Discs of some `radii` in a square drum whose floor is at y = −1 m. They are laid in rows from the height `bottom` up,
/// between some thin `bars` and their mirror images, over a gate of this `half_opening` at that height.
fn over_a_gate(radii: &[f64], bars: &[[f64; 4]], [half_opening, bottom]: [f64; 2], conditions: Conditions) -> World {
    let bar = |x1, y1, x2, y2| Obstacle::bar(DVec2::new(x1, y1), DVec2::new(x2, y2), 0.0);
    let mirrored = bars.iter().flat_map(|&[x1, y1, x2, y2]| [bar(x1, y1, x2, y2), bar(-x1, y1, -x2, y2)]);
    let gate = Obstacle { until: Some(SETTLING), ..bar(-half_opening, bottom, half_opening, bottom) };
    let drum = Boundary::new(Shape::polygon(4, SQRT_2).unwrap(), 0.0);
    let drum = drum.with_obstacles(mirrored.chain([gate]).collect()).unwrap();
    let pitch = 2.02 * radii.iter().copied().fold(0.0, f64::max);
    let half_row = |row: i32, sign: f64| {
        let (drum, stagger) = (&drum, f64::from(row % 2) / 2.0 + sign.min(0.0));
        let place = move |k: i32| {
            DVec2::new(pitch * (stagger + sign * f64::from(k)), bottom + pitch * (1.0 + 0.87 * f64::from(row)))
        };
        (0..).map(place).take_while(move |&place| drum.deepest_obstacle(place, pitch / 2.0).is_none())
    };
    let places = (0..).flat_map(|row| half_row(row, 1.0).chain(half_row(row, -1.0)));
    let disc =
        |(&radius, DVec2 { x, y }): (&f64, DVec2)| Ball { x, y, radius, mass: PI * radius * radius, ..Ball::default() };
    World::new(radii.iter().zip(places).map(disc).collect(), 0.5, drum.clone(), conditions).unwrap()
}

fn grains(restitution: f64, friction: f64, rolling_friction: f64, overlap: Option<f64>) -> Conditions {
    let contact = ContactModel {
        restitution,
        wall_restitution: restitution,
        friction,
        rolling_friction,
        ..ContactModel::default()
    };
    Conditions { contact, accuracy: Accuracy { overlap, ..Accuracy::default() }, ..Conditions::default() }
}

fn next_frame(world: &mut World) -> &World {
    while !world.step() {}
    world
}

/// The height of the heap of Zuriguel, Mullin and Rotter 8.5 s after its gate has gone, m, unless the hopper has jammed.
pub fn heap_height(seed: u32, overlap: Option<f64>) -> Option<f64> {
    let mut random = Random::new(seed, 0);
    let mut radii =
        Vec::from_iter((0..3000).map(|index| (random.signed(), if index < 500 { 0.00445 } else { 0.00345 })));
    radii.sort_by(|a, b| a.0.total_cmp(&b.0));
    let radii = Vec::from_iter(radii.into_iter().map(|(_, radius)| radius));
    let hopper = [[0.505, 0.14, 0.035, -0.43], [0.035, -0.43, 0.035, -0.65]];
    let mut world = over_a_gate(&radii, &hopper, [0.035, -0.43], grains(0.7, 0.8, 0.3, overlap));
    while next_frame(&mut world).time() < SETTLING + 8.5 {}
    let top = world.balls().iter().map(|ball| ball.y + ball.radius).fold(f64::MIN, f64::max);
    (top < -0.65).then_some(top + 1.0)
}

/// C in Q = C √g (D − 2.17 σ)^(3/2), for a flat silo with an opening D of so many `diameters`. Q is the discs' own area
/// that leaves in a second, from a tenth of them to a half. There is none if it jams.
pub fn silo_factor(seed: u32, diameters: f64, overlap: Option<f64>) -> Option<f64> {
    const DIAMETER: f64 = 0.014;
    let (mut random, half_opening) = (Random::new(seed, 0), diameters * DIAMETER / 2.0);
    let radii = Vec::from_iter((0..3500).map(|_| DIAMETER / 2.0 * (1.0 + 0.2 * random.signed())));
    let silo = [[0.42, 0.99, 0.42, -0.25], [0.42, -0.25, half_opening, -0.25]];
    let mut world = over_a_gate(&radii, &silo, [half_opening, -0.25], grains(0.5, 0.5, 0.0, overlap));
    let all: f64 = world.balls().iter().map(|ball| ball.mass).sum();
    let mut when = |share: f64| loop {
        let gone: f64 = next_frame(&mut world).balls().iter().filter(|ball| ball.y < -0.25).map(|ball| ball.mass).sum();
        let has_jammed =
            world.time() > SETTLING + 0.5 && world.balls().iter().all(|ball| ball.y < -0.25 || ball.speed() < 1e-4);
        if gone >= share * all || has_jammed {
            break (gone >= share * all).then(|| DVec2::new(world.time(), gone));
        }
    };
    let (first, last) = (when(0.1)?, when(0.5)?);
    Some((last.y - first.y) / (last.x - first.x) / (9.81_f64.sqrt() * ((diameters - 2.17) * DIAMETER).powf(1.5)))
}

/// The run-out of the preset `collapse` over its column's height, unless it does not come to rest. If it `is_bare`, nothing
/// resists rolling, and the floor is a row of half-sunk pegs of the grains' size instead.
pub fn run_out_over_height(seed: u32, aspect: f64, is_bare: bool) -> Option<f64> {
    let mut settings = json!({ "preset": "collapse", "seed": seed, "aspect": aspect });
    if is_bare {
        settings["rollingFriction"] = 0.into();
    }
    let mut scene: Scene = file::read(&json!({ "version": 1, "settings": settings })).unwrap();
    let (plan, mut obstacles) = (scene.plan(), scene.obstacles());
    let (radius, half_width) = (plan.ball_radius(), obstacles[1].from.x - obstacles[1].radius);
    if is_bare {
        let half = (plan.shape.half_side() / radius / 2.0) as i32;
        let peg = |k: i32| Obstacle::peg(DVec2::new(2.0 * radius * f64::from(k), -plan.shape.apothem()), radius);
        obstacles.extend((-half..=half).map(peg));
        scene.own_obstacles = Some(obstacles.into());
    }
    let mut replay = Replay::of(&scene).unwrap();
    while !replay.has_ended() && replay.world().time() < 20.0 {
        replay.work_to_frame(replay.world().frame() + 1, 1 << 30).unwrap();
    }
    let report = replay.report();
    let measured = |id| report.reading(Some(id))?.measured;
    // The height is twice that of the centre of mass, which the pegs lift by π r / 4.
    let lift = if is_bare { PI * radius / 2.0 / half_width } else { 0.0 };
    Some(measured("runOut")? / (measured("columnHeight")? - lift))
}
