//! From a pile of files to one marked hand-in for each pupil.

use super::answers::Mark;
use super::hand_in::{BadHandIn, HandIn};
use super::rerun::{Rerun, RowCheck};
use super::shipped::{SHIPPED, Shipped};
use super::work::Work;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::scene::{Scene, file, link};

/// A file that the teacher has chosen: its name, and its text or why that was not read.
pub type Upload = (String, Result<String, BadHandIn>);

/// One pupil's hand-in, marked.
#[derive(Clone, Debug)]
pub struct Marked {
    /// Its file's name.
    pub file: String,
    /// Its data.
    pub hand_in: HandIn,
    /// The same, as work on the teacher's copy of the worksheet.
    pub work: Work,
    /// Each answer's mark.
    pub marks: Vec<Mark>,
    /// Whether the report that people read in its file is as it was saved.
    pub is_intact: bool,
    /// What came of running its rows again, once that is done.
    pub check: Option<RowCheck>,
}

impl Marked {
    /// How many of its numeric answers are right, and how many there are.
    pub fn score(&self) -> [usize; 2] {
        let numeric = self.marks.iter().filter(|mark| **mark != Mark::ForTheTeacher);
        [numeric.clone().filter(|mark| matches!(mark, Mark::Numeric { is_right: true, .. })).count(), numeric.count()]
    }

    /// The check of its rows.
    pub fn rerun(&self) -> Rerun {
        Rerun::new(self.work.clone(), &self.hand_in)
    }

    /// What the teacher should look into.
    pub fn warnings(&self) -> Vec<Message> {
        let RowCheck { flagged, doubtful } = self.check.clone().unwrap_or_default();
        let (count, rows) =
            (|rows: &[usize]| Argument::count(rows.len()), |rows: &[usize]| Argument::list(rows.to_vec()));
        let warnings = [
            (!flagged.is_empty()).then(|| msg!("marking-flagged", count = count(&flagged), rows = rows(&flagged))),
            (!doubtful.is_empty()).then(|| msg!("marking-doubtful", count = count(&doubtful), rows = rows(&doubtful))),
            (self.hand_in.rows.is_empty() && !self.work.worksheet.results.is_empty()).then(|| msg!("report-no-rows")),
            (!self.is_intact).then(|| msg!("marking-edited")),
        ];
        warnings.into_iter().flatten().collect()
    }
}

/// A class's hand-ins for one worksheet.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The worksheet's scene, if one was found that some hand-in is for.
    pub scene: Option<Scene>,
    /// One for each pupil, in the order of their names.
    pub marked: Vec<Marked>,
    /// The name of each file that was left out, and why it was.
    pub left_out: Vec<(String, BadHandIn)>,
}

/// The scene in the text of a saved page or a scene file, if it has a worksheet.
fn worksheet_in(text: &str) -> Option<Scene> {
    let scene = match file::parse(text) {
        Ok(given) => file::read(&given).ok()?,
        Err(_) => link::in_a_saved_page(text)?.scene,
    };
    scene.worksheet.is_some().then_some(scene)
}

impl Class {
    /// Marks some `files` against the worksheet that most of them are for. Its copies may differ in their right answers,
    /// so the first counts: the `open` scene if it has been changed from what we ship, one among the files, one of the `kept`
    /// scenes, or one that we ship.
    pub fn of(files: &[Upload], open: &Scene, kept: Vec<Scene>) -> Self {
        let shipped = SHIPPED.each_ref().map(Shipped::scene);
        let is_own = |open: &&Scene| shipped.iter().all(|it| it.worksheet != open.worksheet);
        let mut scenes = Vec::from_iter(Some(open).filter(is_own).cloned());
        let (mut class, mut hand_ins) = (Self::default(), Vec::new());
        for (name, text) in files {
            match text.as_deref().map_err(Clone::clone).and_then(HandIn::from_file) {
                Ok((hand_in, is_intact)) => hand_ins.push((name.clone(), hand_in, is_intact)),
                Err(cause) => match text.as_deref().ok().and_then(worksheet_in) {
                    Some(scene) => scenes.push(scene),
                    None => class.left_out.push((name.clone(), cause)),
                },
            }
        }
        scenes.extend([kept, vec![open.clone()], shipped.into()].concat());
        let count = |id: &String| hand_ins.iter().filter(|(_, hand_in, _)| hand_in.worksheet == *id).count();
        let counted = scenes.into_iter().filter_map(|scene| Some((count(&scene.worksheet_id()?), scene)));
        class.scene =
            counted.rev().filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count).map(|(_, scene)| scene);

        // Of one pupil's files the latest counts.
        hand_ins.sort_by(|(_, a, _), (_, b, _)| b.saved.total_cmp(&a.saved));
        for (file, hand_in, is_intact) in hand_ins {
            match class.mark(&file, hand_in, is_intact) {
                Ok(marked) => class.marked.push(marked),
                Err(cause) => class.left_out.push((file, cause)),
            }
        }
        class.marked.sort_by_key(|marked| marked.work.pupil());
        class
    }

    fn mark(&self, file: &str, hand_in: HandIn, is_intact: bool) -> Result<Marked, BadHandIn> {
        let work = self
            .scene
            .as_ref()
            .and_then(|scene| Work::new(scene, &hand_in.pupil))
            .filter(|it| it.id == hand_in.worksheet);
        let mut work = work.ok_or_else(|| BadHandIn::OtherWorksheet(hand_in.title.clone()))?;
        if work.pupil().key().is_empty() || hand_in.answers.len() != work.answers.len() {
            return Err(BadHandIn::Damaged);
        }
        if let Some(later) = self.marked.iter().find(|other| other.work.pupil() == work.pupil()) {
            return Err(BadHandIn::Repeated(later.file.clone()));
        }
        work.restore(&hand_in);
        let (secrets, answered) =
            (work.pupil().secrets(&work.worksheet), work.worksheet.questions.iter().zip(&work.answers));
        let marks = answered.map(|(question, typed)| Mark::of(question, typed, &secrets)).collect();
        Ok(Marked { file: file.into(), hand_in, work, marks, is_intact, check: None })
    }
}
