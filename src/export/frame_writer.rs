//! One instant of a run as text, in any of the formats. It can be written in pieces, so that a crowd holds nothing up.

use super::cells::{Cell, DecimalMark, RowWriter};
use super::contacts::Touching;
use super::csv::Csv;
use super::error::BadExport;
use super::xyz;
use crate::catalogue::Naming;
use crate::experiments::Softness;
use crate::physics::World;
use crate::quantities::Instant;
use crate::scene::Scene;
use crate::validation;
use serde_json::Value;

/// A ball in a pile has about this many contacts that are not counted with another.
const CONTACTS_A_BALL: usize = 3;

enum Format {
    Csv(Box<Csv>),
    Xyz,
    /// With the contacts of the instant that is being written.
    Contacts(Vec<Touching>),
}

/// Writes the frames of a run, one after another.
pub struct FrameWriter {
    format: Format,
    rows: Box<RowWriter>,
    /// Whether it says where the balls are soft: in a last column, `note`, or in XYZ's `Note`.
    has_notes: bool,
    /// The row of the present instant that comes next.
    next_row: usize,
}

impl FrameWriter {
    /// A CSV of some `columns`, as the option of that name gives them, for a `world` that began as `scene`. A ball that has
    /// no label of its own takes one from the list `labels`.
    pub fn csv(
        columns: &Value,
        mark: DecimalMark,
        scene: &Scene,
        world: &World,
        labels: &str,
    ) -> Result<Self, BadExport> {
        let mut csv = Csv::new(columns, world)?;
        if let Some(of_each) = &mut csv.labels {
            let mut of_the_list = validation::items(labels);
            for index in 0..world.count() {
                let own = scene.markings.get(index).map(|it| &it.label[..]).filter(|label| !label.is_empty());
                of_each.push(own.or(of_the_list.next()).unwrap_or_default().into());
            }
        }
        Ok(Self::new(Format::Csv(csv.into()), mark))
    }

    /// Extended XYZ.
    pub fn xyz() -> Self {
        Self::new(Format::Xyz, DecimalMark::Point)
    }

    /// A CSV of the contacts.
    pub fn contacts(mark: DecimalMark) -> Self {
        Self::new(Format::Contacts(Vec::new()), mark)
    }

    fn new(format: Format, mark: DecimalMark) -> Self {
        Self { format, rows: RowWriter::new(mark).into(), has_notes: false, next_row: 0 }
    }

    /// The same, with the warning of [`Softness`] in the first row of each frame that it applies to, if that `is_wanted`.
    pub fn with_notes(self, is_wanted: bool) -> Self {
        Self { has_notes: is_wanted, ..self }
    }

    /// About how many rows a frame of a `world` has.
    pub(super) fn rows_in_a_frame(&self, world: &World) -> usize {
        match &self.format {
            Format::Csv(csv) if !csv.has_a_row_for_each_ball => 1,
            Format::Csv(_) | Format::Xyz => world.count(),
            Format::Contacts(_) => CONTACTS_A_BALL * world.count(),
        }
    }

    /// How many columns were asked for.
    pub(super) fn chosen_columns(&self) -> usize {
        if let Format::Csv(csv) = &self.format { csv.columns.len() } else { 0 }
    }

    /// Adds what comes before the first frame to `text`.
    pub fn write_header(&mut self, text: &mut String) {
        let note = self.has_notes.then(|| Cell::title("note", ""));
        match &self.format {
            Format::Csv(csv) => self.rows.write(text, csv.titles().chain(note)),
            Format::Contacts(_) => self.rows.write(text, Touching::titles().chain(note)),
            Format::Xyz => {}
        }
    }

    /// Adds a whole instant to `text`.
    pub fn write(&mut self, text: &mut String, now: &Instant) {
        self.write_some(text, now, usize::MAX);
    }

    /// Adds the next rows of an instant to `text`, and at `most` so many. Returns how many, and whether those were its last.
    pub(super) fn write_some(&mut self, text: &mut String, now: &Instant, most: usize) -> (usize, bool) {
        let count = match &mut self.format {
            Format::Contacts(all) => {
                if self.next_row == 0 {
                    *all = Touching::all_in(now.world);
                }
                all.len()
            }
            _ => self.rows_in_a_frame(now.world),
        };
        let indices = self.next_row..count.min(self.next_row.saturating_add(most));
        let softness = Softness::of(now.world).filter(|_| self.has_notes && self.next_row == 0);
        let mut note = softness.map(|softness| softness.message().english(Naming::Labels));
        let mut write_row = |text: &mut String, cells: &mut dyn Iterator<Item = Cell>, note: Option<String>| {
            self.rows.write(text, cells.chain(self.has_notes.then(|| Cell::Text(note.unwrap_or_default()))));
        };
        match &self.format {
            Format::Csv(csv) => {
                // The scene's quantities are costly, and the same for every ball.
                let of_the_scene = csv.values_of_the_scene(now);
                indices
                    .clone()
                    .for_each(|index| write_row(text, &mut csv.cells(now, &of_the_scene, index), note.take()));
            }
            Format::Contacts(all) => {
                all[indices.clone()]
                    .iter()
                    .for_each(|it| write_row(text, &mut it.cells(now.world.time()), note.take()));
            }
            Format::Xyz => xyz::write(text, now, indices.clone(), note),
        }
        self.next_row = if indices.end == count { 0 } else { indices.end };
        (indices.len(), indices.end == count)
    }
}
