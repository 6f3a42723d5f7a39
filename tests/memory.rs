//! What a run asks of the allocator.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use allocation_counter::measure;
use heptagon::physics::Hand;
use heptagon::session::Command;
use support::{Driving, open};

#[test]
fn a_step_allocates_nothing_once_the_pile_has_formed() {
    for setup in ["", "balls=2000 restitution=0.6", "balls=2000 restitution=0.6 sizeSpread=0.5"] {
        let mut world = open(setup).frames(60).world().clone();
        let mut run_to = |frame: u64| while !world.step() || world.frame() < frame {};
        run_to(150);
        assert_eq!(measure(|| run_to(240)).count_total, 0, "{setup}");
    }
}

#[test]
fn the_history_stays_under_64_mb_and_frame_0_stays_in_reach() {
    // Thin enough to be quick, and large enough to fill the history several times over.
    let mut session = open("balls=20000 ballRadius=0.003 gravity=0 rpm=0");
    let start = session.hash();
    session.frames(1);
    let held = measure(|| _ = session.frames(900)).bytes_current;
    assert!((20_000_000..64_000_000).contains(&held), "{held}");
    assert_eq!(session.go_to(0).hash(), start);
}

#[test]
fn endless_dragging_forgets_the_oldest_past_and_keeps_the_rest_exact() {
    let mut session = open("balls=1");
    let held = measure(|| {
        for move_number in 0..400_000 {
            session.hold(Some(Hand { ball: 0, target: [f64::from(move_number % 100) / 100.0, 0.0].into() }));
            session.run_until(f64::MAX, 20);
        }
    });
    assert!(held.bytes_max < 64_000_000, "{held:?}");
    let (hash, end, earliest) = (session.frames(1).hash(), session.world().frame(), session.run().earliest_frame());
    assert!(0 < earliest && earliest < end && session.send(Command::Seek(0)).is_err());
    assert_eq!(session.go_to(earliest).go_to(end).hash(), hash);
}

#[test]
fn memory_goes_with_the_count() {
    // The share of each ball, if 50,000 are to fit in 256 MB beside a full history.
    let allowed = (256_000_000 - 64_000_000) / 50_000;
    for count in [500, 5000, 50_000] {
        let peak = measure(|| _ = open(&format!("balls={count}")).frames(1)).bytes_max;
        assert!(peak < allowed * count, "{peak} bytes for {count} balls");
    }
}

#[test]
fn a_copy_for_undo_stays_light_and_knows_its_size() {
    for (setup, frames) in [("gravity=0 rpm=0", 10_000), ("", 300), ("balls=2000 restitution=0.6", 40)] {
        let (mut session, mut copy) = (open(setup), None);
        let run = session.frames(frames).run();
        let held = measure(|| copy = Some(run.light_copy())).bytes_current as usize;
        assert!((held..3 * held).contains(&run.light_copy_bytes()), "{setup}: {held}, {}", run.light_copy_bytes());
        assert!(held < 500_000 + 1500 * run.world().count(), "{setup}: {held}");
        assert!(run.trails(true).iter().map(|trail| trail.points.len()).sum::<usize>() < 16_500);
    }
}
