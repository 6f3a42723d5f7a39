//! The run itself: its present, and moving that back and forth.

use super::halt::Halt;
use super::history::History;
use super::record::{Action, Record};
use super::replay::Replay;
use super::samples::{Sample, Samples};
use super::state::RunState;
use super::stepper::{self, Stepper};
use super::traces::{ChosenTrail, LongTrails, Traces, Trail};
use crate::experiments::{Meter, Report};
use crate::layout::BadLayout;
use crate::physics::{Ball, Contact, FRAME_RATE, Hand, Invalid, World};
use crate::quantities::{Instant, Measurand};
use crate::scene::worksheet::Worksheet;
use crate::scene::{BadScene, Changes, InputValues, Scene, Start};
use crate::settings::Live;
use crate::validation::Range;
use glam::DVec2;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The most new frames that one call may simulate: an hour.
pub const MOST_FRAMES: u64 = 216_000;

/// The whole number of frames that is nearest to so many `seconds`.
pub fn frames_in(seconds: f64) -> u64 {
    (seconds * FRAME_RATE).round() as u64
}

/// A scene, and all that has happened since its frame 0.
pub struct Run {
    /// The scene as it started.
    origin: Scene,
    /// If it is a pupil's run, their secrets. The scene does not hold them, so nothing that is made from it does.
    secrets: Option<InputValues>,
    now: RunState,
    history: History,
    long_trails: LongTrails,
    chosen_trail: Option<ChosenTrail>,
    samples: Samples,
}

impl Run {
    /// Frame 0 of `scene`.
    pub fn new(scene: Scene) -> Result<Self, BadLayout> {
        let now = RunState::new(scene.start()?, scene.settings.live.clone());
        Ok(Self::starting(scene, None, now))
    }

    /// Frame 0 of `scene` for a pupil with these `secrets`. Its experiment is not measured, since theory would give them away.
    pub fn for_a_pupil(scene: Scene, secrets: InputValues) -> Result<Self, BadScene> {
        let start = Start { meter: Meter::default(), ..scene.with_inputs(&secrets)?.start()? };
        let mut changes = Changes::default();
        secrets.iter().try_for_each(|(input, value)| changes.add(*input, &value.clone().into()))?;
        let now = RunState { secrets: changes.common.into(), ..RunState::new(start, scene.settings.live.clone()) };
        Ok(Self::starting(scene, Some(secrets), now))
    }

    fn starting(origin: Scene, secrets: Option<InputValues>, now: RunState) -> Self {
        let long_trails = LongTrails::new(&now.world);
        Self {
            origin,
            secrets,
            history: History::new(&now),
            long_trails,
            chosen_trail: None,
            samples: Samples::default(),
            now,
        }
    }

    /// The pupil's secrets, if it is a pupil's run.
    pub fn secrets(&self) -> Option<&InputValues> {
        self.secrets.as_ref()
    }

    /// Whether it has values that must not be shown.
    pub fn has_secrets(&self) -> bool {
        self.secrets.as_ref().is_some_and(|secrets| !secrets.is_empty())
    }

    /// A copy that has the same past and present, but few checkpoints.
    pub fn light_copy(&self) -> Self {
        let (origin, now, long_trails) = (self.origin.clone(), self.now.clone(), self.long_trails.clone());
        Self {
            origin,
            secrets: self.secrets.clone(),
            now,
            history: self.history.light_copy(),
            long_trails,
            chosen_trail: None,
            samples: Samples::default(),
        }
    }

    /// About how much memory [`Run::light_copy`] takes.
    pub fn light_copy_bytes(&self) -> usize {
        let record = self.history.record.numbers().len() * Record::ENTRY_BYTES;
        let states = self.now.bytes() + self.history.before(0).bytes() + size_of_val(self.first_balls());
        2 * size_of::<Self>() + states + record + self.origin.bytes() + self.long_trails.bytes()
    }

    /// The world at present.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The present, as the quantities read it.
    pub fn instant(&self) -> Instant<'_> {
        self.now.instant()
    }

    /// The scene as it started.
    pub fn origin(&self) -> &Scene {
        &self.origin
    }

    /// Gives the scene another title and note, on which nothing in the run depends.
    pub fn describe(&mut self, title: String, note: String) {
        (self.origin.title, self.origin.note) = (title, note);
    }

    /// Gives the scene another worksheet, or none, and returns the one that it had. Only a pupil's run depends on that.
    pub fn set_worksheet(&mut self, worksheet: Option<Rc<Worksheet>>) -> Option<Rc<Worksheet>> {
        std::mem::replace(&mut self.origin.worksheet, worksheet)
    }

    /// Whether a setting was changed or a ball was pulled in mid-run.
    pub fn has_a_record(&self) -> bool {
        self.history.record.numbers().end > 0
    }

    /// The live settings at present.
    pub fn live(&self) -> &Live {
        &self.now.live
    }

    /// The present setup: the scene, with the live settings as they are now.
    pub fn scene(&self) -> Scene {
        let mut scene = self.origin.clone();
        scene.settings.live = self.live().clone();
        scene
    }

    /// Why the run cannot go on, if it cannot.
    pub fn halt(&self) -> Option<Halt> {
        self.now.halt
    }

    /// The balls at frame 0.
    pub fn first_balls(&self) -> &[Ball] {
        &self.now.datum.balls
    }

    /// The y from which heights count, and potential energy on the screen, m.
    pub fn floor(&self) -> f64 {
        self.now.datum.floor
    }

    /// The recent past, in brief.
    pub fn traces(&self) -> &Traces {
        &self.now.traces
    }

    /// Where some of the balls have been: since frame 0, or in the last second.
    pub fn trails(&self, are_long: bool) -> Vec<Trail> {
        if are_long { self.long_trails.trails(self.world()) } else { self.traces().trails(self.world()) }
    }

    /// Has the ball with this index leave a trail from here on, however many balls there are.
    pub fn trail(&mut self, ball: Option<usize>) {
        let ball = ball.filter(|&index| index < self.world().count());
        if self.chosen_trail.as_ref().map(ChosenTrail::ball) != ball {
            self.chosen_trail = ball.map(|ball| ChosenTrail::new(ball, self.world()));
        }
    }

    /// Where one `ball` has been, as in [`Run::trails`].
    pub fn trail_of(&self, ball: usize, is_long: bool) -> Option<Trail> {
        let since_it_was_chosen = || self.chosen_trail.as_ref()?.trail(self.world(), is_long);
        self.trails(is_long).into_iter().find(|trail| trail.ball == ball).or_else(since_it_was_chosen)
    }

    /// Has `measurands` sampled from here on, in place of any others. [`Run::fill_samples`] adds their past.
    pub fn sample(&mut self, measurands: Vec<Measurand>) {
        if self.samples.measurands != measurands {
            self.samples = Samples::new(measurands);
        }
    }

    /// The samples of `measurands` that there are so far in some `frames`. There are none unless those are being sampled.
    pub fn samples(&self, measurands: &[Measurand], frames: RangeInclusive<u64>) -> Vec<&Sample> {
        if self.samples.measurands == measurands { self.samples.taken(frames).collect() } else { Vec::new() }
    }

    /// Whether no sample of the past is missing.
    pub fn has_all_samples(&self) -> bool {
        self.samples.is_complete(&self.history)
    }

    /// Spends about `effort` steps of one ball on the samples of the past. Returns whether all are there.
    pub fn fill_samples(&mut self, effort: usize) -> bool {
        self.samples.fill(&self.history, effort)
    }

    /// The contacts: for a few balls those of the last frame, and for a crowd those of this instant.
    pub fn contacts(&self) -> Vec<Contact> {
        self.now.contacts.list(self.world())
    }

    /// The experiment's predictions and measurements so far.
    pub fn report(&self) -> Report {
        self.now.meter.report(&self.now.world)
    }

    /// What measures the experiment.
    pub fn meter(&self) -> &Meter {
        &self.now.meter
    }

    /// The earliest frame that can be gone back to: 0, unless the record has overflowed.
    pub fn earliest_frame(&self) -> u64 {
        self.history.start()
    }

    /// The furthest frame that has been reached.
    pub fn latest_frame(&self) -> u64 {
        self.history.end
    }

    /// The frames that one call can go to.
    pub fn reachable_frames(&self) -> Range {
        Range::whole(self.earliest_frame() as f64, (self.latest_frame() + MOST_FRAMES) as f64)
    }

    /// A copy that stands at or before `frame`.
    pub fn replay_from(&self, frame: u64) -> Replay {
        Replay { now: self.history.before(frame).clone(), record: self.history.record.clone() }
    }

    /// A copy that stands at the present.
    pub fn replay_from_now(&self) -> Replay {
        Replay { now: self.now.clone(), record: self.history.record.clone() }
    }

    /// Changes the live settings from this instant on. Whatever had followed is forgotten.
    pub fn set_live(&mut self, live: Live) {
        // Past a rewind into a drag, the release would be forgotten with the rest.
        if self.actions_so_far().is_none() && self.world().hand().is_some() {
            self.act(Action::Hold(None));
        }
        self.act(Action::Configure(live.into()));
    }

    /// Pulls a ball towards a point, or lets go.
    pub fn hold(&mut self, hand: Option<Hand>) -> Result<(), Invalid> {
        hand.map_or(Ok(()), |hand| hand.check(self.world().count()))?;
        // Beyond the drum a pull only presses harder, and the cost of a step would follow it.
        let reach = DVec2::splat(1.5 * self.world().shape().radius());
        let hand = hand.map(|hand| Hand { target: hand.target.clamp(-reach, reach), ..hand });
        if hand != self.world().hand() {
            self.act(Action::Hold(hand));
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        self.long_trails.forget_after(&self.now.world);
        self.history.act(&mut self.now, action);
        self.samples.forget_the_future(&self.history);
    }

    /// Goes to the best place from which to step to `frame`: a checkpoint, or where the run is.
    pub fn approach(&mut self, frame: u64) {
        if let Some(checkpoint) = self.shortcut(frame) {
            self.now = checkpoint.clone();
        }
    }

    fn shortcut(&self, frame: u64) -> Option<&RunState> {
        let checkpoint = self.history.before(frame);
        (self.now.first_frame() > frame || checkpoint.world.steps() > self.world().steps()).then_some(checkpoint)
    }

    /// How many frames must be simulated to reach `frame`.
    pub fn frames_to(&self, frame: u64) -> u64 {
        frame.saturating_sub(self.shortcut(frame).unwrap_or(&self.now).world.frame())
    }

    /// Steps on until the time is `goal` seconds, the run halts, or about `effort` steps of one ball
    /// have been spent. Where it stops makes no difference to what follows. Returns whether it arrived.
    pub fn work(&mut self, goal: f64, effort: usize) -> bool {
        self.work_unless(goal, effort, |_| false);
        self.world().time() >= goal
    }

    /// As [`Run::work`], but it also stops at the frame in which the experiment ends. Returns whether it did so.
    pub fn work_to_the_end(&mut self, goal: f64, effort: usize) -> bool {
        self.work_unless(goal, effort, Self::is_at_the_end)
    }

    /// A pupil's experiment ends with the length that their worksheet gives it.
    fn is_at_the_end(&self) -> bool {
        let of_the_worksheet =
            self.secrets.as_ref().and(self.origin.worksheet.as_ref()).map(|it| frames_in(it.seconds));
        of_the_worksheet.or(self.now.meter.ended_at()) == Some(self.world().frame())
    }

    fn work_unless(&mut self, goal: f64, effort: usize, is_the_last_frame: impl Fn(&Self) -> bool) -> bool {
        for _ in 0..self.now.steps_for(effort) {
            if self.world().time() >= goal || self.now.halt.is_some() {
                break;
            }
            if self.now.step(&self.history.record) {
                self.note_a_frame();
                if is_the_last_frame(self) {
                    return true;
                }
            }
        }
        false
    }

    fn note_a_frame(&mut self) {
        self.history.note(&self.now);
        self.long_trails.note(&self.now.world);
        self.chosen_trail.iter_mut().for_each(|trail| trail.note(&self.now.world));
        self.samples.note(&self.now, &self.history);
    }

    /// How many actions have been applied since frame 0, if the record has none that are still to come.
    pub fn actions_so_far(&self) -> Option<usize> {
        Some(self.now.next_entry).filter(|&next| next == self.history.record.numbers().end)
    }

    /// The present, for [`Stepper::read`]. A stepper knows nothing of actions that are still to come.
    pub fn write_stepper(&self) -> Option<Vec<u8>> {
        stepper::write(&self.now.world, &self.now.contacts)
    }

    /// Goes to where a `stepper` has got to from the present. Returns whether the experiment ends there.
    pub fn take_over(&mut self, stepper: Stepper) -> bool {
        let frame_is_over = self.now.take_over(stepper);
        if frame_is_over {
            self.note_a_frame();
        }
        frame_is_over && self.is_at_the_end()
    }

    /// As [`Run::work`], towards a frame. A halt on the way is an error.
    pub fn work_to_frame(&mut self, frame: u64, effort: usize) -> Result<bool, Halt> {
        let arrived = self.work(frame as f64 / FRAME_RATE, effort);
        self.halt().filter(|_| !arrived).map_or(Ok(arrived), Err)
    }
}
