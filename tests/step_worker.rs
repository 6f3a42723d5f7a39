//! A run that falls behind, and the worker that then takes its steps.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::api::{Api, Host, StepWorker, Stepping, WorkerStatus};
use heptagon::scene::{Changes, Scene};
use heptagon::session::{Command, Session};
use heptagon::settings::View;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use support::{Driving, fields, showing};

/// A crowd that the mock's slices cannot keep up with.
const CROWD: &str = "balls=400 speed=4";

/// The latest worker, and how many there have been.
#[derive(Default)]
struct Desk {
    started: usize,
    is_alive: bool,
    status: WorkerStatus,
    stepping: Option<Stepping>,
    asked: VecDeque<f64>,
    answered: usize,
    /// Whether its work takes no time on its clock.
    is_instant: bool,
    is_silent: bool,
    sends_rubbish: bool,
}

/// Its clock goes on 10 ms each time that it is read.
#[derive(Clone, Default)]
struct Mock(Rc<Cell<f64>>, Rc<RefCell<Desk>>);

impl Host for Mock {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + 10.0)
    }

    fn address(&self) -> String {
        String::new()
    }

    fn saved_page(&self, _: &str, _: &Scene, _: &View) -> String {
        String::new()
    }

    fn step_worker(&self) -> Option<Box<dyn StepWorker>> {
        let desk = &mut *self.1.borrow_mut();
        (desk.started, desk.is_alive, desk.stepping, desk.asked) = (desk.started + 1, true, None, VecDeque::new());
        Some(Box::new(Worker(self.clone())))
    }
}

/// It works out a state when that is taken.
struct Worker(Mock);

impl StepWorker for Worker {
    fn status(&self) -> WorkerStatus {
        self.0.1.borrow().status
    }

    fn begin(&mut self, state: &[u8]) {
        self.0.1.borrow_mut().stepping = Stepping::read(state);
    }

    fn ask(&mut self, seconds: f64) {
        self.0.1.borrow_mut().asked.push_back(seconds);
    }

    fn take_state(&mut self) -> Option<Vec<u8>> {
        let desk = &mut *self.0.1.borrow_mut();
        let (seconds, clock) = (desk.asked.pop_front().filter(|_| !desk.is_silent)?, Mock::default());
        let mut state = Vec::new();
        let now_ms = || if desk.is_instant { 0.0 } else { clock.now_ms() };
        desk.stepping.as_mut().unwrap().send_next_state(seconds, now_ms, |sent| state.extend(sent));
        desk.answered += 1;
        Some(if desk.sends_rubbish { state[..state.len() / 2].to_vec() } else { state })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.1.borrow_mut().is_alive = false;
    }
}

struct Screen {
    api: Api,
    desk: Rc<RefCell<Desk>>,
    /// The last picture's timestamp, and the time between two.
    timestamp_ms: f64,
    gap_ms: f64,
}

impl Screen {
    fn open(settings: &str) -> Self {
        let mock = Mock::default();
        mock.1.borrow_mut().status = WorkerStatus::Ready;
        let mut screen = Self { desk: mock.1.clone(), api: Api::new(Box::new(mock)), timestamp_ms: 0.0, gap_ms: 100.0 };
        screen.set(settings);
        screen
    }

    /// One whose worker has begun to answer.
    fn with_a_worker(settings: &str) -> Self {
        let mut screen = Self::open(settings);
        assert!(screen.play(12).desk.borrow().answered > 0, "{settings}");
        screen
    }

    fn set(&mut self, settings: &str) -> &mut Self {
        self.send(Command::Configure(Changes::read(&fields(settings)).unwrap()))
    }

    fn send(&mut self, command: Command) -> &mut Self {
        self.api.send(command).unwrap();
        while self.api.has_work() {
            self.api.work().unwrap();
        }
        self
    }

    /// Shows so many pictures, unless the run pauses.
    fn play(&mut self, pictures: u32) -> &mut Self {
        for _ in 0..pictures {
            self.timestamp_ms += self.gap_ms;
            if !self.api.snapshot().view.paused {
                self.api.play(self.timestamp_ms);
            }
        }
        self
    }

    fn time(&self) -> f64 {
        self.api.snapshot().world().time()
    }

    /// How many workers have been started, and whether one is alive.
    fn workers(&self) -> (usize, bool) {
        (self.desk.borrow().started, self.desk.borrow().is_alive)
    }

    /// Checks it against a session that has had no worker, and is brought to the same time.
    #[track_caller]
    fn assert_like(&self, alone: &mut Session) {
        alone.run_until(self.time(), usize::MAX);
        let [ours, theirs] = [self.api.snapshot(), alone.snapshot()].map(|it| {
            let (world, measured) = (it.world(), it.report().readings.iter().map(|reading| reading.measured));
            (world.steps(), world.hash(), world.energy(), measured.collect::<Vec<_>>())
        });
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_run_that_keeps_up_has_no_worker() {
    assert_eq!(Screen::open("speed=0.1").play(40).workers(), (0, false));
}

#[test]
fn a_worker_gives_the_same_run_with_the_same_readings_and_the_same_past() {
    for settings in [CROWD, "preset=gas speed=4", "preset=hourglass speed=4", "preset=chaos speed=4"] {
        let (mut screen, mut alone) = (Screen::with_a_worker(settings), showing(settings));
        let before = screen.time();
        assert!(screen.play(60).time() > before + 0.6, "{settings}");
        assert_eq!(screen.workers(), (1, true));
        screen.assert_like(&mut alone);
        let frame = alone.world().frame() - 1;
        assert_eq!(screen.send(Command::Seek(frame)).api.snapshot().world().hash(), alone.go_to(frame).hash());
    }
}

#[test]
fn in_slow_motion_it_keeps_to_the_clock_and_moves_with_every_picture() {
    let mut screen = Screen::with_a_worker("balls=2000 speed=0.25");
    (screen.gap_ms, screen.desk.borrow_mut().is_instant) = (1000.0 / 60.0, true);
    let (from, stride) = (screen.play(3).time(), 0.25 / 60.0);
    for picture in 1..=40 {
        let before = screen.time();
        assert!(screen.play(1).time() > before, "at picture {picture}");
        assert!((screen.time() - from - stride * f64::from(picture)).abs() < 1.1 * stride, "at picture {picture}");
    }
    assert_eq!(screen.workers(), (1, true));
}

#[test]
fn it_is_asked_for_the_frames_of_a_slow_picture_but_for_few_large_states() {
    let asked = |settings| Screen::with_a_worker(settings).desk.borrow().asked.len();
    assert_eq!(asked(CROWD), 48);
    assert!((2..=8).contains(&asked("balls=20000")));
}

#[test]
fn a_change_acts_on_the_instant_that_is_shown_and_what_the_worker_foresaw_is_dropped() {
    let (mut screen, mut alone) = (Screen::with_a_worker(CROWD), showing(CROWD));
    screen.assert_like(&mut alone);
    alone.set("gravity=2");
    assert_eq!(screen.set("gravity=2").workers(), (1, false));
    assert_eq!(screen.play(30).workers(), (2, true));
    screen.assert_like(&mut alone);
}

#[test]
fn the_worker_outlasts_a_change_of_the_view_but_nothing_that_moves_the_run_or_changes_its_speed() {
    assert_eq!(Screen::with_a_worker(CROWD).set("zoom=3 lab=true trails=true").play(3).workers(), (1, true));
    for command in [Command::Pause, Command::Reset, Command::Seek(1), Command::Advance(1), Command::Undo] {
        assert_eq!(Screen::with_a_worker(CROWD).send(command).workers(), (1, false));
    }
    assert_eq!(Screen::with_a_worker(CROWD).set("speed=0.1").workers(), (1, false));
    let mut off_the_screen = Screen::with_a_worker(CROWD);
    off_the_screen.api.stop_clock();
    assert_eq!(off_the_screen.workers(), (1, false));
}

#[test]
fn a_replay_has_no_worker_until_it_has_passed_its_last_change() {
    let (mut screen, mut alone) = (Screen::open(CROWD), showing(CROWD));
    screen.send(Command::Advance(90)).set("gravity=2").send(Command::Seek(0)).send(Command::Resume);
    while screen.play(1).time() < 1.5 {
        assert_eq!(screen.workers(), (0, false));
    }
    assert_eq!(screen.play(20).workers(), (1, true));
    screen.assert_like(alone.frames(90).set("gravity=2"));
}

#[test]
fn an_experiment_ends_at_its_own_frame() {
    let settings = "preset=collapse speed=4";
    let (mut screen, mut alone) = (Screen::with_a_worker(settings), showing(settings));
    assert!(screen.play(3000).api.snapshot().is_finished);
    assert_eq!((screen.time(), screen.workers()), (alone.play(60.0).world().time(), (1, false)));
}

#[test]
fn the_page_goes_on_by_itself_while_a_worker_starts_and_when_one_fails() {
    let faults: [fn(&mut Desk); 3] =
        [|desk| desk.status = WorkerStatus::Gone, |desk| desk.is_silent = true, |desk| desk.sends_rubbish = true];
    let mut screens = Vec::from(faults.map(|fault| {
        let screen = Screen::with_a_worker(CROWD);
        fault(&mut screen.desk.borrow_mut());
        (screen, false)
    }));
    for status in [WorkerStatus::Starting, WorkerStatus::Gone] {
        let screen = Screen::open(CROWD);
        screen.desk.borrow_mut().status = status;
        screens.push((screen, status == WorkerStatus::Starting));
    }
    for (mut screen, is_alive) in screens {
        let before = screen.play(300).time();
        assert!(screen.play(20).time() > before);
        assert_eq!(screen.workers(), (1, is_alive));
        screen.assert_like(&mut showing(CROWD));
    }
}
