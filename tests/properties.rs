//! What must hold for any valid settings. The cases are seeded, so every run tries the same ones.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::scene::{file, link};
use proptest::prelude::*;
use support::cases::momenta;
use support::random_runs::{check, plans, seeded};
use support::{Driving, open, with_balls, worst_overlap};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_few_balls_stay_in_close_the_ledger_and_replay(plan in plans(20)) {
        check(&plan, 20)?;
    }

    #[test]
    fn up_to_a_hundred_balls_stay_in_close_the_ledger_and_replay(plan in plans(100)) {
        check(&plan, 8)?;
    }

    #[test]
    fn collisions_keep_momentum(
        motions in prop::collection::vec((-1.0..1.0, -1.0..1.0, -50.0..50.0, 0.1..10.0), 9),
        (restitution, friction, inertia) in (0.05..1.0, 0.0..2.0, 0.2..1.0),
    ) {
        let ball = |(k, (vx, vy, spin, mass)): (i32, &(f64, f64, f64, f64))| {
            let (x, y) = (f64::from(k % 3 - 1) * 0.11, f64::from(k / 3 - 1) * 0.11);
            format!("x={x} y={y} vx={} vy={} spin={spin} mass={mass}", vx - 10.0 * x, vy - 10.0 * y)
        };
        let settings = format!("ballRadius=0.05 gravity=0 rpm=0 drag=0 spinDrag=0 restitution={restitution} friction={friction} inertia={inertia}");
        let mut session = with_balls(&settings, &(0..).zip(&motions).map(ball).collect::<Vec<_>>());
        let before = momenta(&session.world().balls(), inertia);
        let after = momenta(&session.frames(10).world().balls(), inertia);
        prop_assert!(session.world().energy().lost > 0.0);
        prop_assert!((0..3).all(|k| (after[k] - before[k]).abs() < 1e-9), "{before:?} became {after:?}");
    }

    #[test]
    fn auto_sized_balls_always_fit_and_the_setup_can_be_shared(plan in plans(3000)) {
        let session = open(&plan.settings);
        let area: f64 = session.world().balls().iter().map(|ball| std::f64::consts::PI * ball.radius * ball.radius).sum();
        prop_assert!(area <= 0.300_001 * session.world().shape().area());
        prop_assert_eq!(worst_overlap(session.world()), 0.0);

        let scene = session.run().scene();
        prop_assert_eq!(&file::read(&file::write(&scene)).unwrap(), &scene);
        prop_assert_eq!(support::open_link(&link::write(&scene).unwrap()).scene, scene);
    }
}
