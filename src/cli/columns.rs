//! The columns of a study's CSV. An input or a result has the name by which it is asked for, and the rest have their
//! paths in what the page's `sweep()` answers.

use heptagon::api::batch;
use heptagon::export::{Cell, Findings, Study, WordedReading};
use heptagon::quantities::OF_SCENE;
use heptagon::run::frames_in;
use heptagon::scene::Scene;

/// The first title and the last three, by which a file is known for a study's.
pub const RUN: &str = "run";
pub const LAST: [&str; 3] = ["hash", "version", "study"];

/// What follows `readings.<id>` in each of a reading's columns, and the number there.
type OfReading = (&'static str, fn(&WordedReading) -> Option<f64>);
const OF_READING: [OfReading; 3] =
    [("", |it| it.measured), (".uncertainty", |it| it.uncertainty), (".predicted", |it| it.predicted)];

pub struct Columns<'a> {
    pub study: &'a Study,
    /// The scene as it was given, to which a row's link may refer.
    pub given: &'a Scene,
    pub reading_ids: Vec<&'static str>,
    pub study_id: String,
}

impl Columns<'_> {
    pub fn titles(&self) -> Vec<String> {
        let mut titles = vec![RUN.into()];
        titles.extend(self.study.inputs(0).iter().map(|(input, _)| input.name()));
        titles.extend(self.study.results().iter().map(|result| result.name()));
        for id in &self.reading_ids {
            titles.extend(OF_READING.map(|(ending, _)| format!("readings.{id}{ending}")));
        }
        titles.extend(OF_SCENE.iter().map(|quantity| format!("means.{}", quantity.name)));
        titles
            .extend(["frames", "settle", "notes", "caveat", "softness", "halted", "failed", "link"].map(String::from));
        titles.extend(LAST.map(String::from));
        titles
    }

    /// The row of the run at `index`.
    pub fn cells(&self, index: usize, findings: &Findings) -> Vec<Cell> {
        let (study, row) = (self.study, self.study.row(index, findings));
        let mut cells = vec![Cell::Number(Some((index + 1) as f64))];
        cells.extend(row.inputs.into_iter().map(|(_, value)| Cell::from(Some(value))));
        cells.extend(row.results.into_iter().map(Cell::Number));
        for id in &self.reading_ids {
            let reading = row.readings.iter().find(|reading| reading.id == *id);
            cells.extend(OF_READING.map(|(_, number)| Cell::Number(reading.and_then(number))));
        }
        cells.extend(row.means.into_iter().map(|(_, mean)| Cell::Number(mean)));
        cells.extend([Some(frames_in(study.seconds()) as f64), study.settle()].map(Cell::Number));

        let of_results = study.results().iter().map(|result| result.name()).zip(row.notes);
        let of_readings = row.readings.into_iter().map(|reading| (reading.id, reading.note));
        let notes = of_results.chain(of_readings).filter_map(|(name, note)| Some(format!("{name}: {}", note?)));
        let notes = row.failed.is_none().then(|| Vec::from_iter(notes).join(" "));
        let link = study.procedure(index).ok().and_then(|procedure| batch::link(&procedure.scene, self.given));
        let (version, study_id) = (Some(batch::VERSION.into()), Some(self.study_id.clone()));
        // A row is one line, for the sake of tools such as `sort`.
        let text = |text: Option<String>| Cell::Text(text.unwrap_or_default().replace(char::is_control, " "));
        cells.extend([notes, row.caveat, row.softness, row.halted, row.failed, link].map(text));
        cells.extend([row.hash, version, study_id].map(text));
        cells
    }
}
