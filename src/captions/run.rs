//! The run as a whole.

use super::readings;
use crate::catalogue::{Argument, Message};
use crate::experiments::{Caveat, Verdict};
use crate::msg;
use crate::notation::{fixed, significant};
use crate::physics::{AccuracyInForce, Ball};
use crate::run::how_to_speed_up;
use crate::session::Snapshot;
use crate::settings::{Change, Controls, RPM, View};

/// Under this share of the asked speed, the caption names what makes the run so slow.
const CRAWLS_BELOW: f64 = 0.7;

/// More balls than this are seldom large enough to show their numbers.
const MOST_WITH_CLEAR_NUMBERS: usize = 50;

/// Whether time is passing.
pub fn state(is_paused: bool) -> Message {
    if is_paused { msg!("state-paused") } else { msg!("state-running") }
}

/// One line stands in for the lab: the chosen ball, a reason for a slow run, or the experiment.
pub fn caption(snapshot: &Snapshot) -> Option<Message> {
    if let Some((index, ball)) = snapshot.selected_ball().filter(|_| !snapshot.is_editing() && !snapshot.has_secrets())
    {
        let [speed, x, y] = [ball.speed(), ball.x, ball.y].map(|value| fixed(value, 2));
        let place = Argument::Components(vec![x.into(), y.into()]);
        return Some(msg!(
            "caption-ball",
            number = index + 1,
            speed = speed,
            spin = fixed(ball.spin, 1),
            place = place
        ));
    }
    if snapshot.slowed_to.is_some_and(|pace| pace < CRAWLS_BELOW * snapshot.view.speed) {
        return Some(how_to_speed_up(snapshot.world().bottleneck()));
    }
    (!snapshot.view.shows_lab()).then(|| experiment(snapshot))?
}

/// The reading that the verdict is about, and any caveat.
fn experiment(snapshot: &Snapshot) -> Option<Message> {
    let summary = snapshot.verdict().map(|Verdict { reading, .. }| {
        msg!("result-summary", label = reading.label(), result = readings::comparison(reading, snapshot.view.theory))
    });
    match (summary, snapshot.report().caveat.as_ref().map(Caveat::message)) {
        (Some(result), Some(caveat)) => Some(msg!("caption-result-and-caveat", result = result, caveat = caveat)),
        (result, caveat) => result.or(caveat),
    }
}

/// The picture, for someone who cannot see it.
pub fn description(snapshot: &Snapshot) -> Message {
    let (world, balls) = (snapshot.world(), snapshot.balls());
    if snapshot.has_secrets() {
        return msg!("drum-of-a-worksheet", state = state(snapshot.view.paused));
    }
    let are_numbered = balls.len() <= MOST_WITH_CLEAR_NUMBERS && snapshot.view.labels.is_empty();
    let turning = match world.drum_spin() {
        0.0 => "still",
        0.0.. => "anticlockwise",
        _ => "clockwise",
    };
    let joined = world.connectors().len();
    let description = msg!(
        "drum-description",
        balls = Argument::count(balls.len()),
        look = if are_numbered { "numbered" } else { "plain" },
        sides = Argument::count(world.shape().normals().len()),
        obstacles = Argument::count(world.boundary().standing().count()),
        turning = turning,
        rpm = fixed(world.drum_spin().abs() / RPM, 1),
        state = if snapshot.view.paused { "paused" } else { "running" },
        time = fixed(world.time(), 0),
        below = Argument::count(balls.iter().filter(|ball| ball.y < 0.0).count()),
        fastest = fixed(snapshot.instant().greatest(Ball::speed), 1),
    );
    Message::sentences(
        [description].into_iter().chain((joined > 0).then(|| msg!("describe-connectors", count = joined))),
    )
}

/// The accuracy that the run has, whether it was set or left to auto.
pub fn accuracy(accuracy: &AccuracyInForce) -> Message {
    msg!(
        "accuracy-in-force",
        overlap = significant(100.0 * accuracy.overlap, 2),
        collisionSteps = significant(accuracy.collision_steps, 2),
        frameSteps = Argument::Count(accuracy.frame_steps.round() as u64),
        precision = if accuracy.is_double_precision { "double" } else { "single" },
    )
}

/// How a link or a page with this `view` opens, beyond what is `usual` for its scene.
pub fn how_it_opens(view: &View, usual: &View) -> Message {
    let own: Vec<_> = usual.changes_in_place_to(view).iter().map(Change::key).collect();
    match (view.paused, own.is_empty()) {
        _ if view.controls == Controls::Worksheet => msg!("opens-as-a-worksheet"),
        (true, true) => msg!("opens-paused"),
        (false, true) => msg!("opens-running"),
        (true, false) => msg!("opens-paused-with", settings = Argument::list(own)),
        (false, false) => msg!("opens-running-with", settings = Argument::list(own)),
    }
}
