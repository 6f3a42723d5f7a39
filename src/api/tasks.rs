//! The kinds of long work. All but the graph's is done on a copy, so the run itself is not touched.

use super::answers::Answer;
use super::scheduler::{Activity, Progress, Task};
use crate::classroom::{Rerun, RowCheck};
use crate::export::{Export, Findings, Measured, Study, Sweep, Trial};
use crate::physics::Collision;
use crate::run::collisions::Search;
use crate::scene::Scene;
use crate::scene::link::{self, Opened};
use crate::session::{Command, Refusal, Session, Snapshot};
use crate::settings::{Change, Scheme, Tab, View};
use serde_json::{Value, json};
use std::rc::Rc;

/// A long text is handed over in pieces of about this many bytes.
const PIECE_BYTES: usize = 1 << 18;

/// A preview of up to this many balls shows their trails.
const MOST_TRAILED: usize = 5;

/// Takes a long text piece by piece, as it is made, so that the whole is never in this program's memory.
pub type TextSink = Box<dyn FnMut(&str)>;

pub struct Exporting {
    pub export: Box<Export>,
    pub sink: TextSink,
}

impl Task for Exporting {
    type Output = Answer;

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<Answer>, Refusal> {
        let is_done = self.export.work(effort)?;
        if is_done || self.export.text.len() > PIECE_BYTES {
            (self.sink)(&std::mem::take(&mut self.export.text));
        }
        Ok(is_done.then_some(Answer::Streamed))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Exporting, share: self.export.progress() }
    }
}

/// A sweep that hands over each trial's index and findings as they come, in any order.
pub struct Sweeping {
    pub sweep: Sweep,
    pub on_row: Box<dyn FnMut(usize, Findings)>,
}

impl Task for Sweeping {
    type Output = ();

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<()>, Refusal> {
        if let Some((index, findings)) = self.sweep.work(effort)? {
            (self.on_row)(index, findings);
        }
        Ok(self.sweep.is_done().then_some(()))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Measuring, share: self.sweep.progress() }
    }

    fn is_waiting(&self) -> bool {
        self.sweep.is_waiting()
    }
}

/// The sweep of a study, which answers with all its rows in their order.
pub struct Studying {
    study: Rc<Study>,
    sweep: Sweep,
    rows: Vec<Value>,
}

impl Studying {
    pub fn new(study: Rc<Study>, sweep: Sweep) -> Self {
        Self { rows: vec![Value::Null; study.run_count()], study, sweep }
    }
}

impl Task for Studying {
    type Output = Answer;

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<Answer>, Refusal> {
        if let Some((index, findings)) = self.sweep.work(effort)? {
            self.rows[index] = json!(self.study.row(index, &findings));
        }
        Ok(self.sweep.is_done().then(|| Answer::Json(std::mem::take(&mut self.rows).into())))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Measuring, share: self.sweep.progress() }
    }

    fn is_waiting(&self) -> bool {
        self.sweep.is_waiting()
    }
}

impl Task for Box<Trial> {
    type Output = Measured;

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<Measured>, Refusal> {
        Ok(Trial::work(self, effort))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Measuring, share: Trial::progress(self) }
    }
}

/// A trial for the results that Explore shows. It is given up if they leave the screen, or the scene changes.
pub struct OwnResults(pub Box<Trial>);

impl Task for OwnResults {
    type Output = Measured;

    fn work(&mut self, session: &mut Session, effort: usize) -> Result<Option<Measured>, Refusal> {
        let snapshot = session.snapshot();
        let is_wanted = snapshot.view.shows(Tab::Experiment) && snapshot.scene() == self.0.procedure().scene;
        if is_wanted { Ok(Trial::work(&mut self.0, effort)) } else { Err(Refusal::Cancelled) }
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Previewing, share: 0.0 }
    }
}

impl Task for Rerun {
    type Output = RowCheck;

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<RowCheck>, Refusal> {
        Ok(Rerun::work(self, effort))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Measuring, share: Rerun::progress(self) }
    }
}

impl Task for Search {
    type Output = Option<Collision>;

    fn work(&mut self, _: &mut Session, effort: usize) -> Result<Option<Self::Output>, Refusal> {
        Ok(Search::work(self, effort)?.then_some(self.found))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Seeking, share: Search::progress(self) }
    }
}

/// It ends early if the graph leaves the screen.
pub struct FillingGraph;

impl Task for FillingGraph {
    type Output = ();

    fn work(&mut self, session: &mut Session, effort: usize) -> Result<Option<()>, Refusal> {
        Ok((!session.snapshot().shows_graph() || session.fill_graph(effort)).then_some(()))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::FillingGraph, share: 0.0 }
    }
}

/// A scene at one instant, for a picture of it.
pub struct Preview(Box<Session>);

impl Preview {
    /// Frame 0 of a scene, in a view.
    pub fn of(scene: Scene, view: &View) -> Result<Self, Refusal> {
        let (mut copy, changes) = (Box::<Session>::default(), link::usual_view(&scene).changes_to(view));
        copy.apply(Command::Open(scene.into(), changes))?;
        Ok(Self(copy))
    }

    /// How it looks in a `theme`.
    pub fn snapshot(&mut self, theme: Scheme) -> Snapshot<'_> {
        _ = self.0.apply(Change::Theme(theme).into());
        self.0.snapshot()
    }
}

/// It is given up if the gallery leaves the screen.
pub struct Previewing {
    opened: Opened,
    seconds: f64,
    copy: Option<Preview>,
}

impl Previewing {
    pub fn new(opened: Opened, seconds: f64) -> Self {
        Self { opened, seconds, copy: None }
    }
}

impl Task for Previewing {
    type Output = Preview;

    fn work(&mut self, session: &mut Session, effort: usize) -> Result<Option<Preview>, Refusal> {
        if !session.snapshot().view.shows(Tab::Gallery) {
            return Err(Refusal::Cancelled);
        }
        if self.copy.is_none() {
            let view = View { trails: self.opened.scene.ball_count() <= MOST_TRAILED, ..self.opened.whole_view() };
            self.copy = Some(Preview::of(self.opened.scene.clone(), &View { lab: false, ..view })?);
        }
        Ok(self.copy.take_if(|copy| copy.0.run_until(self.seconds, effort)))
    }

    fn progress(&self) -> Progress {
        Progress { activity: Activity::Previewing, share: 0.0 }
    }
}
