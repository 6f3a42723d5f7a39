//! Each function here draws settings from the domain of one theory, or gives `None` if they fell outside it. A domain
//! comes from the physics and the docs, never from a caveat. The accuracy is the preset's, unless it says so.

use super::*;

/// How long a case runs, s. It is settled beforehand, so that no run can stop at a lucky moment.
enum Length {
    /// For a measurement that goes on changing.
    Fixed(f64),
    /// For one that is taken once, and should have been by then.
    AtMost(f64),
}
use Length::*;

/// Checks that at least 95 % of the cases agree.
fn check(preset: &'static str, cases: usize, domain: fn(&mut Case) -> Option<Length>) {
    let (cases, mut misses) = (scaled(cases), Vec::new());
    let in_domain = (1..).map(|index| Case::new(preset, index)).filter_map(|mut it| Some((domain(&mut it)?, it)));
    for (length, case) in in_domain.take(cases) {
        let mut session = case.open().unwrap_or_else(|| panic!("{case}is refused"));
        match length {
            Fixed(seconds) => run_for(&mut session, seconds),
            AtMost(seconds) => run_until(&mut session, seconds, |it| is_measured(it) || has_reason(it)),
        }
        let objections = objections(session.run());
        if !objections.is_empty() {
            misses.push(format!("{case}at {:.2} s\n    {}\n", session.world().time(), objections.join("\n    ")));
        }
    }
    let agreed = cases - misses.len();
    println!("{preset}: {agreed} of {cases} agree\n{}", misses.concat());
    assert!(100 * agreed >= 95 * cases, "only {agreed} of {cases} agree");
}

/// A drum's measures, m.
struct Drum {
    radius: f64,
    apothem: f64,
    half_side: f64,
    area: f64,
}

impl Case {
    fn polygon(&mut self, radii: Draw) -> Drum {
        let (radius, sides) = (self.draw("drumRadius", radii), self.draw("sides", Count(3.0, 64.0)));
        let (apothem, half_side) = (radius * libm::cos(PI / sides), radius * libm::sin(PI / sides));
        self.set("shape", "polygon");
        Drum { radius, apothem, half_side, area: sides * apothem * half_side }
    }

    fn any_drum(&mut self, radii: Draw) -> Drum {
        if !self.one_time_in(4.0) {
            return self.polygon(radii);
        }
        let radius = self.draw("drumRadius", radii);
        self.set("shape", "round");
        Drum { radius, apothem: radius, half_side: 0.0, area: PI * radius * radius }
    }

    /// Up to `largest`, m. The smallest balls take the most steps, so only one draw in five reaches down to them.
    fn ball_radius(&mut self, drum: &Drum, largest: f64) -> f64 {
        let least = if self.one_time_in(5.0) { 0.0 } else { 0.2 * largest };
        self.draw("ballRadius", Ratios(least.max(0.001 * drum.radius), largest))
    }

    /// The radius at which `count` balls cover this `share` of the drum, m.
    fn cover(&mut self, drum: &Drum, count: f64, share: Draw) -> f64 {
        let radius = (self.number(share) * drum.area / (PI * count)).sqrt();
        self.set("ballRadius", radius);
        radius
    }

    /// Turns the drum either way at a Froude number Ω² R / g. Gives Ω, rad/s, unless no drum turns so fast.
    fn spin(&mut self, drum: &Drum, gravity: f64, froude: Draw) -> Option<f64> {
        let spin = (self.number(froude) * gravity / drum.radius).sqrt();
        let (rpm, way) = (spin * 60.0 / TAU, self.random.signed().signum());
        self.set("rpm", way * rpm);
        (rpm <= 240.0).then_some(spin)
    }
}

const GRAVITIES: Draw = Ratios(0.1, 100.0);

/// Any ball that fits one drum radius above the floor, under any gravity.
#[test]
fn drop() {
    check("drop", 60, |case| {
        let (drum, gravity) = (case.any_drum(SIZE.1), case.draw("gravity", GRAVITIES));
        case.ball_radius(&drum, 0.16 * drum.radius);
        case.vary(1.0, &[BOUNCE]);
        case.vary(3.0, &[WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG]);
        // An elastic ball is at its third peak after six times its first fall.
        Some(AtMost(7.0 * (2.0 * drum.radius / gravity).sqrt()))
    });
}

/// Any throw that lasts two frames, and whose parabola is clear of the walls.
#[test]
fn projectile() {
    check("projectile", 100, |case| {
        let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
        case.ball_radius(&drum, 0.2 * drum.radius);
        case.vary(1.0, &[("launchSpeed", Ratios(0.1, 50.0)), ("launchAngle", Even(1.0, 90.0))]);
        case.vary(3.0, &[BOUNCE, WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG]);
        let session = case.open()?;
        let ball = session.ball(0);
        let flight = 2.0 * ball.vy / gravity;
        let is_clear = (1..=1000).map(|step| flight * f64::from(step) / 1000.0).all(|time| {
            let place = ball.position() + time * (ball.velocity() - DVec2::Y * gravity * time / 2.0);
            session.world().shape().extent(place) + ball.radius < drum.apothem
        });
        (is_clear && flight >= 2.0 / 60.0).then_some(AtMost(flight + 0.1))
    });
}

/// Any two balls that meet and then have two frames before a wall. At a glance they must be smooth.
#[test]
fn collide() {
    check("collide", 200, |case| {
        let drum = case.any_drum(SIZE.1);
        // The heavier ball has up to twice this radius.
        let radius = case.ball_radius(&drum, 0.13 * drum.apothem);
        let [first, second] = ["velocity1", "velocity2"].map(|name| case.draw(name, Even(-10.0, 10.0)));
        case.vary(1.0, &[("mass1", Ratios(0.01, 100.0)), ("mass2", Ratios(0.01, 100.0))]);
        case.vary(3.0, &[WALL_BOUNCE, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
        let restitution = case.draw("restitution", BOUNCE.1);
        let glance_or_friction = if case.one_time_in(2.0) { ("offset", Even(-0.95, 0.95)) } else { FRICTION };
        case.vary(1.0, &[glance_or_friction]);
        // A hit changes a velocity by no more than (1 + e) times the closing speed.
        let fastest = first.abs().max(second.abs()) + (1.0 + restitution) * (first - second);
        (first > second && 4.0 * radius + fastest * 2.0 / 60.0 < drum.apothem).then_some(AtMost(2.0))
    });
}

/// Whether the hit that runs down a row is always faster than every ball that it has left behind.
fn outruns_the_balls_behind(world: &World, restitution: f64) -> bool {
    let (mut speed, mut fastest_behind) = (1.0, 0.0_f64);
    world.balls().windows(2).all(|pair| {
        let passed_on = (1.0 + restitution) * speed * pair[0].mass / (pair[0].mass + pair[1].mass);
        fastest_behind = fastest_behind.max(passed_on - restitution * speed);
        speed = passed_on;
        speed > fastest_behind
    })
}

/// Any row that fits in the drum, and whose hit outruns the balls behind. Among very unlike balls, a light
/// one can still rattle forward and catch up.
#[test]
fn cradle() {
    check("cradle", 100, |case| {
        let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(2.0, 30.0)));
        let spread = if case.one_time_in(3.0) { case.draw("sizeSpread", Even(0.0, 0.8)) } else { 0.0 };
        case.ball_radius(&drum, 0.9 * drum.apothem / ((count + 3.0) * (1.0 + spread)));
        let restitution = case.draw("restitution", BOUNCE.1);
        case.vary(3.0, &[WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
        outruns_the_balls_behind(case.open()?.world(), restitution).then_some(AtMost(60.0))
    });
}

/// Any slope from level to upright on which the ball stays for a tenth of a second.
#[test]
fn roll() {
    check("roll", 60, |case| {
        let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
        let radius = case.ball_radius(&drum, 0.4 * drum.apothem);
        let angle = case.draw("drumAngle", Even(-FRAC_PI_2, FRAC_PI_2));
        case.vary(1.0, &[("friction", Ratios(0.001, 2.0)), INERTIA]);
        case.vary(3.0, &[BOUNCE, WALL_BOUNCE, WALL_FRICTION, SHEAR]);
        case.vary(3.0, &[("rollingFriction", Ratios(0.001, 1.0))]);
        // It is timed over four fifths of the side. Rolling takes at most √2 times as long as sliding freely.
        let length = 1.6 * drum.half_side * (1.0 - radius / drum.apothem);
        let sliding = (2.0 * length / (gravity * libm::sin(angle).abs())).sqrt();
        (sliding >= 0.1).then_some(Fixed((1.5 * sliding).min(30.0)))
    });
}

/// Any corner that lets go between 1 and 230 rpm, with the drive left to follow.
#[test]
fn centrifuge() {
    check("centrifuge", 20, |case| {
        let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
        let radius = case.ball_radius(&drum, 0.4 * drum.apothem);
        case.vary(3.0, &[BOUNCE, WALL_BOUNCE, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
        // Ω² ρ = g / sin(π / sides)
        let distance = drum.radius * (1.0 - radius / drum.apothem);
        let rpm = (gravity * drum.radius / (drum.half_side * distance)).sqrt() * 60.0 / TAU;
        (1.0..230.0).contains(&rpm).then_some(AtMost(40.0 * 60.0 / rpm))
    });
}

/// Equal elastic discs that meet often. A round drum needs 30, since they keep their angular momentum.
#[test]
fn gas() {
    check("gas", 20, |case| {
        let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(3.0, 500.0)));
        let radius = case.cover(&drum, count, Ratios(0.1, 0.5));
        if count < 100.0 {
            // The theory holds however soft the balls are, and `auto` would take many times the steps.
            case.set("overlap", 20);
        }
        case.vary(3.0, &[INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
        case.open()?;
        let rate = collision_rate(&drum, count, radius, 0.5 * drum.radius);
        (count >= 30.0 || drum.half_side > 0.0).then_some(Fixed(3.0 + (4.0 + 35_000.0 / count) / rate))
    });
}

/// A disc's collisions a second, at an rms `speed`, by Enskog's theory: ν = 4 n r χ u √(π / 2).
fn collision_rate(drum: &Drum, count: f64, radius: f64, speed: f64) -> f64 {
    let covered = count * PI * radius * radius / drum.area;
    let crowding = (1.0 - 7.0 * covered / 16.0) / (1.0 - covered).powi(2);
    4.0 * (count - 1.0) / drum.area * radius * crowding * speed * FRAC_PI_2.sqrt()
}

/// Equal elastic discs that cover up to 0.55 of the drum. Past 0.1, the drum is at least eight balls wide.
#[test]
fn pressure() {
    check("pressure", 20, |case| {
        let (drum, count) = (case.any_drum(Ratios(0.1, 10.0)), case.draw("balls", Count(1.0, 200.0)));
        let radius = case.cover(&drum, count, Even(0.02, 0.55));
        let speed = (2.0 * case.draw("temperature", Ratios(0.01, 10.0))).sqrt();
        case.vary(3.0, &[INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
        case.open()?;
        // The share is of the area that the centres can reach.
        let covered = count * PI * radius * radius / (drum.area * (1.0 - radius / drum.apothem).powi(2));
        let is_a_gas = covered <= 0.1 || covered <= 0.55 && drum.apothem >= 8.0 * radius;
        // The run is for many crossings of the drum, and there is no time for those of a cold gas in a wide one.
        let crossing = 2.0 * drum.radius / speed;
        (is_a_gas && crossing <= 10.0).then_some(Fixed((5.0 + 400.0 / count) * crossing))
    });
}

/// Duller grains take up to 16 times the steps, and there is no time for a crowd of them.
const DULLEST: f64 = 0.1;

/// Any heap of 50 grains or more that is not flung. There is no theory, so it only has to be measured.
#[test]
fn sand() {
    check("sand", 20, |case| {
        let drum = case.any_drum(SIZE.1);
        let gravity = case.draw("gravity", Ratios(drum.radius, (30.0 * drum.radius).min(100.0)));
        case.spin(&drum, gravity, Even(0.0, 0.199))?;
        case.vary(1.0, &[("balls", Count(50.0, 1000.0)), ("restitution", Even(DULLEST, 0.9)), FRICTION]);
        case.vary(3.0, &[("sizeSpread", Even(0.0, 0.8)), ("lifters", Count(1.0, 24.0)), ("drag", Even(0.0, 10.0))]);
        case.vary(3.0, &[WALL_FRICTION, INERTIA, SPIN_DRAG, ANGLE, ROLLING]);
        Some(Fixed(4.5))
    });
}

/// The deep bed that avalanches, as the docs bound it, after two and a half turns.
#[test]
fn sort() {
    check("sort", 6, |case| {
        let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(300.0, 600.0)));
        let gravity = case.draw("gravity", Ratios(0.3 * drum.radius, 100.0));
        let spin = case.spin(&drum, gravity, Ratios(0.00501, 0.1499))?;
        let spread = case.draw("sizeSpread", Even(0.2, 0.8));
        // Three grains in ten are large.
        let mean_square = 0.3 * (1.0 + spread).powi(2) + 0.7 * (1.0 - spread).powi(2);
        case.cover(&drum, count * mean_square, Even(0.2, 0.4));
        case.vary(1.0, &[("friction", Even(0.4, 2.0)), ("restitution", Even(DULLEST, 0.7))]);
        case.vary(3.0, &[("wallFriction", Even(0.4, 2.0)), INERTIA, SPIN_DRAG, ANGLE]);
        let covered: f64 = case.open()?.world().balls().iter().map(|ball| PI * ball.radius * ball.radius).sum();
        (0.2..0.4).contains(&(covered / drum.area)).then_some(Fixed(2.5 * TAU / spin))
    });
}

/// Whether four fifths of the balls pass an opening within 50 s, at Beverloo's rate of c^(3/2) √(g / d).
fn drains_in_time(world: &World, clearance: f64) -> bool {
    let diameter = 2.0 * world.balls().iter().map(|ball| ball.radius).fold(0.0, f64::max);
    let rate = clearance * (clearance * world.conditions().gravity / diameter).sqrt();
    0.8 * world.count() as f64 / rate <= 50.0
}

/// Rough, dull and like grains that lie deep beside a wide neck, as the docs bound them.
#[test]
fn hourglass() {
    check("hourglass", 10, |case| {
        let neck = case.draw("neck", Even(4.5, 12.0));
        case.draw("balls", Count((20.0 * neck * neck).max(1500.0).ceil(), 3000.0));
        let radius = case.draw("drumRadius", SIZE.1);
        case.draw("gravity", Ratios(0.1, (30.0 * radius).min(100.0)));
        let (friction, restitution) = (Even(0.6, 2.0), Even(DULLEST, 0.8));
        case.vary(1.0, &[("friction", friction), ("restitution", restitution), ("sizeSpread", Even(0.0, 0.3))]);
        case.vary(3.0, &[("wallFriction", friction), ("wallRestitution", restitution), INERTIA, SPIN_DRAG]);
        if neck > 7.0 {
            case.vary(2.0, &[("rollingFriction", Even(0.0, 0.3))]);
        }
        drains_in_time(case.open()?.world(), neck).then_some(AtMost(120.0))
    });
}

/// Rough, dull grains that resist rolling. There is no theory, so the heap only has to be measured.
#[test]
fn collapse() {
    check("collapse", 10, |case| {
        let radius = case.draw("drumRadius", SIZE.1);
        case.draw("gravity", Ratios(0.3 * radius, (30.0 * radius).min(100.0)));
        case.vary(1.0, &[("balls", Count(100.0, 600.0)), ("aspect", Ratios(0.5, 4.0)), ("sizeSpread", Even(0.0, 0.4))]);
        case.vary(
            1.0,
            &[("friction", Even(0.4, 2.0)), ("rollingFriction", Even(0.1, 1.0)), ("restitution", Even(0.2, 0.6))],
        );
        case.vary(3.0, &[INERTIA]);
        Some(AtMost(60.0))
    });
}

/// A load of many balls in any regime, once it has had the time to become steady.
#[test]
fn mill() {
    check("mill", 12, |case| {
        let drum = case.any_drum(SIZE.1);
        let gravity = case.draw("gravity", Ratios(0.3 * drum.radius, (30.0 * drum.radius).min(100.0)));
        case.spin(&drum, gravity, Ratios(0.001, 4.0))?;
        case.vary(1.0, &[("balls", Count(100.0, 600.0)), ("restitution", Even(DULLEST, 0.9)), FRICTION]);
        case.vary(2.0, &[("lifters", Whole(0.0, 24.0)), ("lifterHeight", Ratios(0.01, 0.3))]);
        case.vary(3.0, &[("sizeSpread", Even(0.0, 0.5)), WALL_FRICTION, INERTIA, ANGLE, ROLLING]);
        // An average that is not steady begins again at 6 s, 12 s, 24 s and so on. This ends just before one.
        let settled = 50.0 * (drum.radius / gravity).sqrt();
        Some(Fixed(6.0 * (settled / 6.0).log2().ceil().max(1.0).exp2() - 0.1))
    });
}

/// A thin stream of many smooth balls through many rows. Under a `spout` of 2 even smooth balls can arch.
#[test]
fn galton() {
    check("galton", 6, |case| {
        let (count, spout) = (case.draw("balls", Count(800.0, 1600.0)), case.draw("spout", Even(2.0, 3.0)));
        // The pegs are 1.75 / √balls drum radii apart, so the board has room for 0.56 √balls rows.
        case.draw("pegRows", Whole(10.0, (0.56 * count.sqrt()).floor()));
        // In a frame, gravity must add less than a fifth of that spacing a frame to a ball's speed.
        let spacing = 1.74 / count.sqrt() * case.draw("drumRadius", SIZE.1);
        case.draw("gravity", Ratios(0.1, (0.2 * spacing * 3600.0).min(100.0)));
        case.vary(1.0, &[("restitution", Even(0.3, 0.6))]);
        case.vary(3.0, &[("wallRestitution", Even(0.3, 0.6)), ("sizeSpread", Even(0.0, 0.4)), INERTIA, SPIN_DRAG]);
        drains_in_time(case.open()?.world(), spout).then_some(AtMost(120.0))
    });
}

/// What makes no difference to balls that touch nothing.
const IDLE: &Draws = &[BOUNCE_A_LITTLE, FRICTION, INERTIA, SPIN_DRAG];

/// Duller balls than these take many more steps.
const BOUNCE_A_LITTLE: (&str, Draw) = ("restitution", Even(0.2, 1.0));

/// Any swing that is clear of the walls, of a pendulum whose small swing takes 0.4 s to 4 s.
#[test]
fn pendulum() {
    check("pendulum", 20, |case| {
        let (drum, gravity) = (case.any_drum(Ratios(0.3, 30.0)), case.draw("gravity", GRAVITIES));
        let length = case.draw("pendulumLength", Even(0.15 * drum.radius, 0.99 * drum.apothem - 0.09 * drum.radius));
        case.vary(1.0, &[("releaseAngle", Even(1.0, 179.0))]);
        case.vary(3.0, IDLE);
        case.vary(3.0, &[("1.mass", Ratios(0.01, 100.0))]);
        // The widest swing takes 3.9 times as long as a small one.
        let period = TAU * (length / gravity).sqrt();
        (length >= 0.05 && (0.4..4.0).contains(&period)).then_some(AtMost(5.0 * period))
    });
}

/// Any load that stays off the floor, and whose period is 0.2 s to 4 s.
#[test]
fn spring() {
    check("spring", 20, |case| {
        let (drum, gravity) = (case.any_drum(Ratios(0.3, 30.0)), case.draw("gravity", GRAVITIES));
        let ratio = case.draw("hungMass", Ratios(0.01, 100.0)) / case.draw("springConstant", Ratios(0.1, 10_000.0));
        case.vary(3.0, IDLE);
        let period = TAU * ratio.sqrt();
        (2.0 * ratio * gravity < 1.25 * drum.apothem && (0.2..4.0).contains(&period)).then_some(AtMost(2.1 * period))
    });
}

/// Any drive of a spring whose resonance is at most five times the anchor's circle, and that settles in 20 s.
#[test]
fn resonance() {
    check("resonance", 12, |case| {
        case.any_drum(Ratios(0.3, 30.0));
        let (drag, stiffness) = (case.draw("drag", Even(1.0, 10.0)), case.draw("drivenStiffness", Ratios(1.0, 1000.0)));
        case.vary(1.0, &[("rpm", Even(-240.0, 240.0))]);
        case.vary(3.0, &[ANGLE, FRICTION, INERTIA]);
        (stiffness.sqrt() < 5.0 * drag && stiffness > 0.5 * drag).then_some(AtMost(20.0))
    });
}

/// Any two masses, whose fall of 0.6 of the way to the wall takes 0.1 s or more.
#[test]
fn atwood() {
    check("atwood", 20, |case| {
        let (drum, gravity) = (case.any_drum(Ratios(0.3, 30.0)), case.draw("gravity", GRAVITIES));
        case.ball_radius(&drum, 0.12 * drum.apothem);
        let [left, right] = ["leftMass", "rightMass"].map(|name| case.draw(name, Ratios(0.05, 50.0)));
        case.vary(3.0, IDLE);
        let acceleration = gravity * (left - right).abs() / (left + right);
        (acceleration * 0.01 / 2.0 < 0.6 * drum.apothem).then_some(Fixed(3.0))
    });
}

/// Any slope up to 80°, friction and push, if even a smooth block would stay on for 0.1 s after it has settled.
#[test]
fn block() {
    check("block", 20, |case| {
        let (drum, gravity) = (case.polygon(Ratios(0.3, 30.0)), case.draw("gravity", Ratios(1.0, 100.0)));
        let (radius, slope) = (case.ball_radius(&drum, 0.1 * drum.apothem), case.draw("drumAngle", Even(-1.39, 1.39)));
        let push = case.draw("push", Even(-gravity, gravity));
        case.vary(1.0, &[FRICTION]);
        case.vary(3.0, &[WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG]);
        let time = (radius / (gravity * slope.cos())).sqrt() + 0.1;
        let distance = (gravity * slope.sin().abs() - push).abs() * time * time / 2.0;
        (distance < 0.85 * drum.half_side).then_some(Fixed(time + 1.5))
    });
}

/// Any shot that drops less than 0.3 drum radii on its way, and raises the block by less than that in 0.1 s or more.
#[test]
fn ballistic() {
    check("ballistic", 20, |case| {
        let (radius, gravity) = (case.draw("drumRadius", Ratios(0.3, 30.0)), case.draw("gravity", Ratios(1.0, 100.0)));
        let (speed, bullet) =
            (case.draw("bulletSpeed", Ratios(0.5, 50.0)), case.draw("bulletMass", Ratios(0.01, 10.0)));
        let share = bullet / (bullet + case.draw("blockMass", Ratios(0.1, 50.0)));
        case.vary(3.0, &[BOUNCE_A_LITTLE, FRICTION, INERTIA, SHEAR]);
        let (flight, swing) = (0.72 * radius / speed, FRAC_PI_2 * (0.8 * radius / gravity).sqrt());
        let heights = [gravity * flight * flight / 2.0, (share * speed).powi(2) / (2.0 * gravity)];
        (heights.iter().all(|&height| height < 0.3 * radius) && swing >= 0.1).then_some(AtMost(flight + 1.2 * swing))
    });
}

/// Any orbit of up to 10 s that is clear of the star and the wall, and turns by at most 0.4 rad in a frame.
#[test]
fn orbit() {
    check("orbit", 16, |case| {
        let drum = case.any_drum(Ratios(0.3, 30.0));
        let radius = case.draw("ballRadius", Even(0.03 * drum.apothem, 0.1 * drum.apothem));
        let size = case.draw("orbitSize", Even(0.35 * drum.apothem, 0.94 * drum.apothem));
        let (e, attraction) =
            (case.draw("eccentricity", Even(0.0, 0.95)), case.draw("attraction", Ratios(0.001, 1000.0)));
        case.vary(3.0, IDLE);
        case.vary(3.0, &[ANGLE]);
        let period = TAU * (size.powi(3) / (100.0 * attraction)).sqrt();
        let fastest = TAU / period * ((1.0 + e) / (1.0 - e).powi(3)).sqrt();
        (size * (1.0 - e) > 1.6 * radius && fastest < 0.4 * 60.0 && period < 10.0).then_some(AtMost(1.1 * period))
    });
}

/// Any start from 120° up, where the motion is chaotic.
#[test]
fn chaos() {
    check("chaos", 8, |case| {
        let (radius, gravity) = (case.draw("drumRadius", Ratios(0.3, 10.0)), case.draw("gravity", Ratios(3.0, 100.0)));
        case.vary(1.0, &[("startAngle", Even(120.0, 175.0)), ("nudge", Ratios(0.000_001, 1.0))]);
        case.vary(3.0, IDLE);
        Some(AtMost(100.0 * (radius / gravity).sqrt()))
    });
}
