//! What must hold in any run, checked frame by frame from the geometry and the ledger.
#![allow(dead_code)] // the test uses a part, and the soak all of it

use crate::support::{Audit, Driving};
use crate::{containers, rigs};
use heptagon::physics::{Bottleneck, FRAME_RATE, MOST_STRAIN};
use heptagon::run::world_effort;
use heptagon::session::Session;
use std::time::Instant;

/// A crowd's geometry is checked in one frame in so many. Its overlap is still taken from the solver at every step.
const CROWD_STRIDE: u64 = 30;

/// J/kg: that of a speed of about a micrometre a second.
const NEXT_TO_NOTHING: f64 = 1e-12;

/// A frame, or as much of one as was run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub number: u64,
    pub steps: u64,
    /// In steps of one ball, which is the same on every machine.
    pub effort: u64,
    pub milliseconds: f64,
    pub cause: Option<Bottleneck>,
}

pub struct Watch {
    audit: Audit,
    /// The deepest overlap and the greatest gap in the ledger, each over what is allowed.
    pub overlap: f64,
    pub imbalance: f64,
    pub slowest: Frame,
    pub seconds: f64,
    in_progress: Frame,
}

impl Watch {
    pub fn new(session: &Session) -> Self {
        let [slowest, in_progress] = Default::default();
        Self { audit: Audit::new(session), overlap: 0.0, imbalance: 0.0, slowest, seconds: 0.0, in_progress }
    }

    /// Runs until the `time`, s, or a halt, or for about `effort` steps of one ball.
    pub fn until(&mut self, session: &mut Session, time: f64, mut effort: usize) -> Result<(), String> {
        while session.world().time() < time && effort > 0 && session.run().halt().is_none() {
            let (frame, steps, from, clock) =
                (session.world().frame(), session.world().steps(), session.world().time(), Instant::now());
            session.run_until(time.min((frame + 1) as f64 / FRAME_RATE), effort);
            let (world, so_far) = (session.world(), &mut self.in_progress);
            let spent = (world.steps() - steps) * world_effort(world) as u64;
            (effort, self.seconds) = (effort.saturating_sub(spent as usize), self.seconds + world.time() - from);
            if so_far.number != frame {
                *so_far = Frame { number: frame, ..Frame::default() };
            }
            (so_far.steps, so_far.effort) = (so_far.steps + world.steps() - steps, so_far.effort + spent);
            so_far.milliseconds += 1000.0 * clock.elapsed().as_secs_f64();
            if so_far.effort > self.slowest.effort {
                self.slowest = Frame { cause: Some(world.bottleneck()), ..*so_far };
            }
            self.inspect(session).map_err(|fault| format!("in frame {frame}, {fault}"))?;
        }
        Ok(())
    }

    /// Forgets the frame in progress, which has been left by a rewind.
    pub fn jump(&mut self) {
        self.in_progress = Frame::default();
    }

    fn inspect(&mut self, session: &Session) -> Result<(), String> {
        let (world, energy) = (session.world(), session.world().energy());
        self.audit.note(&energy);
        let (mut overlap, allowed) = (world.last_frame().overlap, world.accuracy().overlap);
        if world.count() <= 100 || world.frame().is_multiple_of(CROWD_STRIDE) {
            // Both count a ball that has escaped, or has a number that is not finite, as far too deep.
            overlap = overlap.max(crate::support::worst_overlap(world)).max(containers::worst_overlap(world));
        }
        self.overlap = self.overlap.max(overlap / allowed);
        let strain = rigs::strain(world);
        match () {
            () if !(energy.total() + energy.work + energy.lost).is_finite() => Err(format!("the ledger is {energy:?}")),
            () if overlap > allowed => Err(format!("the overlap is {overlap}, of {allowed} allowed")),
            () if strain > MOST_STRAIN => Err(format!("a rod or a string is strained by {strain}")),
            () => Ok(()),
        }
    }

    /// Checks the ledger since the start, or since the last call of `anew`.
    pub fn check_the_ledger(&mut self, session: &Session) -> Result<(), String> {
        let (imbalance, world) = (self.audit.imbalance(session), session.world());
        // Where nothing moves there is no allowance, though a rod's damper still feels the rounding of a turning drum.
        let (energy, mass) = (world.energy(), world.balls().iter().map(|ball| ball.mass).sum::<f64>());
        let energies = [energy.kinetic, energy.rotational, energy.potential, energy.elastic, energy.work, energy.lost];
        if energies.iter().all(|energy| energy.abs() < NEXT_TO_NOTHING * mass) {
            return Ok(());
        }
        self.imbalance = self.imbalance.max(imbalance);
        if imbalance <= 1.0 {
            return Ok(());
        }
        Err(format!("at frame {}, the ledger is out by {imbalance:.2} allowances: {:?}", world.frame(), world.energy()))
    }

    pub fn anew(&mut self, session: &Session) {
        self.audit = self.audit.anew(session);
    }
}
