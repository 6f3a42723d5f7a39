//! A study's CSV, which is also the record of which runs are done.
//!
//! Every row names its study, so the file needs nothing beside it, and shards' files can be joined. A row is written in
//! one piece. All that a kill can leave is a last line that is cut short, and that is dropped on the next start.

use super::columns::{LAST, RUN};
use super::failure::Failure;
use super::output::Output;
use csv::{ByteRecord, ReaderBuilder, Terminator, Trim};
use heptagon::api::batch::VERSION;
use heptagon::export::{Cell, DecimalMark, RowWriter};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek};

/// A header is looked for in so many bytes, so that a large file of another kind is refused at once.
const MOST_HEADER_BYTES: u64 = 1 << 16;

/// What tells a study's rows from any other's.
pub struct Identity<'a> {
    pub titles: &'a [String],
    pub study_id: &'a str,
    pub run_count: usize,
}

/// What a file holds of a study already.
struct Contents {
    /// For each run, whether it has a row.
    is_done: Vec<bool>,
    /// How many of its bytes stay.
    length: u64,
    lacks_a_line_end: bool,
    has_crlf: bool,
}

/// Why a file cannot be added to.
enum Conflict {
    InUse,
    OtherColumns,
    OtherStudy,
    OtherVersion(String),
    DamagedLine(u64),
    Unreadable(io::Error),
}

impl<Cause: Into<io::Error>> From<Cause> for Conflict {
    fn from(cause: Cause) -> Self {
        Self::Unreadable(cause.into())
    }
}

impl Conflict {
    fn refuse(self, name: &str) -> Failure {
        let reason = match self {
            Self::InUse => "is being written by another sweep. Give each shard a file of its own".into(),
            Self::OtherColumns => "does not have this study's columns. It is another study's, or no study's, or was \
                                   saved again with other columns or separators. Give --out another name"
                .into(),
            Self::OtherStudy => "holds another study, whose scene or options differ. Give --out another name".into(),
            Self::OtherVersion(version) => {
                let version = String::from_iter(version.chars().take(20));
                format!("was written by version {version}, and this is {VERSION}. Give --out another name")
            }
            Self::DamagedLine(line) => {
                format!("has a damaged row on line {line}. Delete that line to have its run made again")
            }
            Self::Unreadable(cause) => format!("could not be read: {cause}"),
        };
        Failure::Refused(format!("{name} {reason}. The file was left as it is."))
    }
}

/// A study's output, which is ready for its next row.
pub struct StudyFile {
    output: Output,
    writer: RowWriter,
    contents: Contents,
}

impl StudyFile {
    /// Begins a study in `output`, or goes on with it. No other sweep can open the file until this is dropped.
    pub fn open(mut output: Output, identity: &Identity) -> Result<Self, Failure> {
        // Even if it was made just now, another sweep may have it by now.
        output.keep();
        let contents = output.file().map(|file| lock(file).and_then(|()| identity.read(file))).transpose();
        let contents = contents.map_err(|conflict| conflict.refuse(&output.name))?;
        let contents = contents.unwrap_or_else(|| identity.nothing_done());
        output.truncate(contents.length)?;
        let mut file = Self { output, writer: RowWriter::new(DecimalMark::Point), contents };
        if file.contents.length == 0 {
            file.add(identity.titles.iter().cloned().map(Cell::Text))?;
        } else if file.contents.lacks_a_line_end {
            file.add_text("\n".into())?;
        }
        Ok(file)
    }

    /// Whether the run at `index` had a row when the file was opened.
    pub fn has(&self, index: usize) -> bool {
        self.contents.is_done[index]
    }

    /// Adds a row.
    pub fn add(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<(), Failure> {
        let mut line = String::new();
        self.writer.write(&mut line, cells);
        self.add_text(line)
    }

    fn add_text(&mut self, line: String) -> Result<(), Failure> {
        let line = if self.contents.has_crlf { line.replace('\n', "\r\n") } else { line };
        // On a full disk, what did fit is taken back, so that the file can be read as it is.
        self.output.write(&line).inspect_err(|_| _ = self.output.truncate(self.contents.length))?;
        self.contents.length += line.len() as u64;
        Ok(())
    }
}

/// Refuses to let an export take the place of a study.
pub fn refuse_a_study(output: &Output) -> Result<(), Failure> {
    let titles = output.file().and_then(|file| Some(first_record(&head(file).ok()?))).unwrap_or_default();
    if titles.get(0) == Some(RUN.as_bytes()) && titles.iter().next_back() == Some(LAST[2].as_bytes()) {
        return Err(Failure::Refused(format!("{} holds a study. Give the export another name.", output.name)));
    }
    Ok(())
}

fn lock(file: &File) -> Result<(), Conflict> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Conflict::InUse),
        // Some clusters' file systems have no locks.
        Err(TryLockError::Error(_)) | Ok(()) => Ok(()),
    }
}

fn reader<R: Read>(source: R) -> csv::Reader<R> {
    // With its own terminator, the reader would number the lines of a CRLF file one too low.
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).terminator(Terminator::Any(b'\n')).trim(Trim::All).from_reader(source)
}

fn head(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.take(MOST_HEADER_BYTES).read_to_end(&mut bytes)).map(|_| bytes)
}

fn first_record(bytes: &[u8]) -> ByteRecord {
    reader(bytes).into_byte_records().flatten().next().unwrap_or_default()
}

impl Identity<'_> {
    fn nothing_done(&self) -> Contents {
        Contents { is_done: vec![false; self.run_count], length: 0, lacks_a_line_end: false, has_crlf: false }
    }

    fn read(&self, mut file: &File) -> Result<Contents, Conflict> {
        let (head, mut contents) = (head(file)?, self.nothing_done());
        if self.titles.join(",").as_bytes().starts_with(&head) {
            return Ok(contents);
        } else if first_record(&head) != *self.titles {
            return Err(Conflict::OtherColumns);
        }
        // What follows the last line end is nothing, or a row that lacks only that, or one that was cut short.
        let (mut lines, mut tail) = (BufReader::new(file), Vec::new());
        lines.rewind()?;
        while lines.read_until(b'\n', &mut tail)? > 0 && tail.ends_with(b"\n") {
            contents.length += tail.len() as u64;
            tail.clear();
        }
        file.rewind()?;
        for record in reader(file.take(contents.length)).into_byte_records() {
            self.index_in(&record?, false)?.into_iter().for_each(|index| contents.is_done[index] = true);
        }
        match self.index_in(&first_record(&tail), true) {
            Ok(Some(index)) => {
                contents.length += tail.trim_ascii_end().len() as u64;
                (contents.is_done[index], contents.lacks_a_line_end) = (true, true);
            }
            Ok(None) | Err(Conflict::DamagedLine(_)) => {}
            Err(conflict) => return Err(conflict),
        }
        Ok(Contents { has_crlf: head.contains(&b'\r'), ..contents })
    }

    /// The index of a record's run. Joined files repeat the header and spreadsheets leave empty rows, which have none.
    fn index_in(&self, record: &ByteRecord, may_be_cut: bool) -> Result<Option<usize>, Conflict> {
        if record == self.titles || record.as_slice().is_empty() {
            return Ok(None);
        }
        let damaged = Conflict::DamagedLine(record.position().map_or(0, csv::Position::line));
        if record.len() != self.titles.len() {
            return Err(damaged);
        }
        let cell = |index| String::from_utf8_lossy(&record[index]);
        let [hash, version, study_id] = [3, 2, 1].map(|from_the_end| cell(record.len() - from_the_end));
        // A spreadsheet takes a hash such as 1234e56789012345 for a number.
        let is_a_hash = hash.is_empty() || hash.len() == 16 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
        match cell(0).parse::<usize>() {
            _ if study_id != self.study_id => Err(match version {
                _ if may_be_cut && self.study_id.starts_with(&*study_id) => damaged,
                version if version != VERSION => Conflict::OtherVersion(version.into()),
                _ => Conflict::OtherStudy,
            }),
            Ok(run) if is_a_hash && (1..=self.run_count).contains(&run) => Ok(Some(run - 1)),
            _ => Err(damaged),
        }
    }
}
