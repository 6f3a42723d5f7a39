//! `heptagon run`: one run, written out as it goes.

use super::arguments::{RunArguments, given};
use super::failure::Failure;
use super::output::{Output, STANDARD};
use super::scene::{self, Source};
use super::study_file;
use super::terminal::{self, Progress};
use heptagon::api::batch::BatchRun;
use heptagon::experiments::Softness;
use heptagon::export::study::usual_seconds;
use heptagon::export::{DecimalMark, FrameWriter};
use heptagon::physics::FRAME_RATE;
use heptagon::run::frames_in;
use heptagon::validation::Range;
use std::path::Path;

/// The longest run: a day, s.
const MOST_SECONDS: f64 = 86_400.0;

/// An export is written in pieces of about this many bytes.
const PIECE_BYTES: usize = 1 << 16;

/// An export in progress.
struct Stream {
    writer: FrameWriter,
    output: Output,
    /// What has not been written yet.
    text: String,
}

impl Stream {
    /// Writes what it has, if that is at `least` so many bytes.
    fn flush(&mut self, least: usize) -> Result<(), Failure> {
        if self.text.len() >= least {
            self.output.write(&self.text)?;
            self.text.clear();
        }
        Ok(())
    }
}

pub fn run(arguments: &RunArguments, is_quiet: bool) -> Result<(), Failure> {
    let source = scene::read(&arguments.scene)?;
    let seconds = Range::real(0.0, MOST_SECONDS, "s");
    let seconds = seconds.read_or("seconds", &given(&arguments.seconds), usual_seconds(&source.scene))?;
    let frames = Range::whole(0.0, MOST_SECONDS * FRAME_RATE);
    let last = frames.read_or("frames", &given(&arguments.frames), frames_in(seconds) as f64)?;
    let from = Range::whole(0.0, last).read_or("from", &given(&arguments.from), 0.0)? as u64;
    let every = Range::whole(1.0, 1e9).read_or("every", &given(&arguments.every), 1.0)? as u64;
    let mut run = BatchRun::new(&source.scene)?;
    let (mut streams, summary) = open_outputs(arguments, &source, &run)?;

    let progress = Progress::new(last as u64 + 1, "frames", is_quiet);
    for frame in 0..=last as u64 {
        if !run.advance_to(frame) {
            break;
        }
        if !streams.is_empty() && frame >= from && (frame - from).is_multiple_of(every) {
            let now = run.instant();
            for stream in &mut streams {
                stream.writer.write(&mut stream.text, &now);
                stream.flush(PIECE_BYTES)?;
            }
        }
        progress.count_one();
    }
    drop(progress);

    streams.iter_mut().try_for_each(|stream| stream.flush(0))?;
    summary.map_or(Ok(()), |mut output| output.write(&format!("{}\n", run.summary())))?;
    if let Some(softness) = Softness::of(run.world()) {
        terminal::say(&softness.message().to_string());
    }
    run.halt().map_or(Ok(()), |halt| Err(Failure::Halted(halt)))
}

/// The exports, and the place for the summary unless one of them has it. No file is emptied before all are open.
fn open_outputs(
    arguments: &RunArguments,
    source: &Source,
    run: &BatchRun,
) -> Result<(Vec<Stream>, Option<Output>), Failure> {
    let (mark, is_soft) = (DecimalMark::read(&given(&arguments.decimal))?, Softness::of(run.world()).is_some());
    let csv = FrameWriter::csv(&given(&arguments.columns), mark, &source.scene, run.world(), "")?;
    let exports = [
        (&arguments.csv, csv.with_notes(is_soft)),
        (&arguments.xyz, FrameWriter::xyz().with_notes(is_soft)),
        (&arguments.contacts, FrameWriter::contacts(mark).with_notes(true)),
    ];
    let open = |path: &Path, streams: &[Stream]| {
        Output::open(path, streams.iter().map(|stream| stream.output.handle()).chain(&source.file))
    };
    let (mut streams, mut standard) = (Vec::new(), Some(Path::new(STANDARD)));
    for (path, mut writer) in exports {
        let Some(path) = path else { continue };
        let (output, mut text) = (open(path, &streams)?, String::new());
        study_file::refuse_a_study(&output)?;
        standard.take_if(|standard| standard == path);
        writer.write_header(&mut text);
        streams.push(Stream { writer, output, text });
    }
    let summary = standard.map(|path| open(path, &streams)).transpose()?;
    streams.iter_mut().try_for_each(|stream| stream.output.truncate(0))?;
    Ok((streams, summary))
}
