//! One random setup, with live changes, a hand and rewinds.

use crate::setups::Setups;
use crate::support::{Driving, worded};
use crate::watch::Watch;
use heptagon::physics::Hand;
use heptagon::session::{Command, Session};

/// A setup runs in so many stretches, with something done to it after each. A stretch ends after this long, s, or sooner
/// after so many steps of one ball.
const STRETCHES: usize = 4;
const STRETCH_SECONDS: f64 = 0.5;
const STRETCH_EFFORT: usize = 3_000_000;

/// How a setup went.
pub struct Outcome {
    pub watch: Watch,
    pub has_halted: bool,
    /// The scene and all that was done to it, as a person would need them to do it again.
    pub story: Vec<String>,
    pub fault: Option<String>,
}

pub fn run(seed: u32) -> Outcome {
    let (mut setups, scene, mut session) = Setups::open(seed);
    let (mut watch, mut story) = (Watch::new(&session), vec![scene.to_string()]);
    let mut stretch = |_| {
        // A stretch seldom ends with a frame.
        let time = session.world().time() + STRETCH_SECONDS * setups.dice.between(0.9, 1.1);
        watch.until(&mut session, time, STRETCH_EFFORT)?;
        if session.run().halt().is_none() {
            watch.check_the_ledger(&session)?;
            let (steps, frame) = (session.world().steps(), session.world().frame());
            story
                .push(format!("at step {steps}, in frame {frame}: {}", meddle(&mut setups, &mut session, &mut watch)?));
        }
        Ok(())
    };
    let fault = (0..STRETCHES).try_for_each(&mut stretch).err();
    Outcome { watch, has_halted: session.run().halt().is_some(), story, fault }
}

/// Does something to the run, and says what.
fn meddle(setups: &mut Setups, session: &mut Session, watch: &mut Watch) -> Result<String, String> {
    let (hash, time, count) = (session.hash(), session.world().time(), session.world().count());
    match setups.dice.below(4) {
        0 | 1 => {
            let mut changes = setups.live();
            changes.insert("attraction".into(), setups.attraction(count));
            let keeps_all = setups.dice.one_in(3);
            changes.retain(|_, _| keeps_all || setups.dice.one_in(4));
            let changes = changes.into();
            session.configure(&changes)?;
            if session.hash() == hash {
                Ok(format!("set {changes}"))
            } else {
                Err(format!("{changes} moved something"))
            }
        }
        2 => {
            let ball = setups.dice.below(count);
            let hand = Hand { ball, target: setups.pull_from(session.ball(ball).position()) };
            let hand = session.world().hand().is_none().then_some(hand);
            session.hold(hand);
            Ok(format!("hold {hand:?}"))
        }
        _ => {
            // A rewind lets go, and that is part of what is replayed.
            session.hold(None);
            let frame = setups.dice.below(session.world().frame() as usize + 1) as u64;
            worded(session.apply(Command::Seek(frame)))?;
            while !worded(session.continue_seek(usize::MAX))? {}
            if setups.dice.one_in(2) {
                watch.jump();
                return Ok(format!("go back to frame {frame}"));
            }
            while !session.run_until(time, 9973) {}
            if session.hash() == hash {
                Ok(format!("replay from frame {frame}"))
            } else {
                Err("the replay differs".into())
            }
        }
    }
}
