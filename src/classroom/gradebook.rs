//! A class's marks as CSV.

use super::answers::Mark;
use super::marking::{Class, Marked};
use crate::catalogue::{Message, Naming};
use crate::export::{Cell, DecimalMark, RowWriter};

impl Class {
    /// A row for each pupil. The mark of an answer in words is left empty, for the teacher.
    pub fn csv(&self, mark: DecimalMark) -> String {
        let (mut writer, mut csv) = (RowWriter::new(mark), String::new());
        for (index, marked) in self.marked.iter().enumerate() {
            let (titles, cells): (Vec<_>, Vec<_>) = titled_cells(marked).into_iter().unzip();
            if index == 0 {
                writer.write(&mut csv, titles.into_iter().map(Cell::Text));
            }
            writer.write(&mut csv, cells);
        }
        csv
    }
}

/// A pupil's cells, each after the title of its column.
fn titled_cells(marked: &Marked) -> Vec<(String, Cell)> {
    let (count, [score, out_of]) = (|count: usize| Cell::Number(Some(count as f64)), marked.score());
    let mut cells = vec![
        ("pupil".into(), Cell::Text(marked.work.name.clone())),
        ("score".into(), count(score)),
        ("out_of".into(), count(out_of)),
    ];
    for (index, (mark, typed)) in marked.marks.iter().zip(&marked.work.answers).enumerate() {
        let mut add = |title: &str, cell| cells.push((format!("q{}_{title}", index + 1), cell));
        match *mark {
            Mark::ForTheTeacher => {
                add("answer", Cell::Text(typed.clone()));
                add("mark", Cell::Number(None));
            }
            Mark::Numeric { expected, given, is_right } => {
                add("answer", given.map_or_else(|| Cell::Text(typed.clone()), |given| Cell::Number(Some(given))));
                add("expected", Cell::Number(Some(expected)));
                add("tolerance", Cell::Number(Some(marked.work.worksheet.questions[index].tolerance)));
                add("mark", count(is_right.into()));
            }
        }
    }
    cells.extend([
        ("rows".into(), count(marked.hand_in.rows.len())),
        ("rows_flagged".into(), Cell::Number(marked.check.as_ref().map(|check| check.flagged.len() as f64))),
        ("note".into(), Cell::Text(Message::sentences(marked.warnings()).english(Naming::Labels))),
        ("file".into(), Cell::Text(marked.file.clone())),
    ]);
    cells
}
