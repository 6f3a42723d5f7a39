//! What is said on standard error: notes, and progress.

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

/// Where standard error is a log and no terminal, progress is a line this often, s.
const LOG_SECONDS: u64 = 30;

/// Writes a line. It may quote a file or a link, so whatever could steer a terminal is spelled out.
pub fn say(sentence: &str) {
    let spelled = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let line = format!("heptagon: {}\n", String::from_iter(sentence.chars().map(spelled)));
    // If standard error is closed, there is nowhere left to complain.
    _ = io::stderr().write_all(line.as_bytes());
}

/// A file's name, for a sentence.
pub fn quoted(path: &Path) -> String {
    format!("“{}”", path.display())
}

/// How much of some work is done. A bar goes away when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    is_logged: bool,
    lines_logged: AtomicU64,
}

impl Progress {
    /// Progress through a `count` of `things`, such as runs. None is shown if it `is_quiet`.
    pub fn new(count: u64, things: &'static str, is_quiet: bool) -> Self {
        let target = if is_quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} {msg}, about {eta} left");
        let bar = ProgressBar::with_draw_target(Some(count), target)
            .with_style(style.expect("the template is well formed"))
            .with_message(things)
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        Self { is_logged: !is_quiet && bar.is_hidden(), bar, lines_logged: AtomicU64::new(0) }
    }

    /// Notes that one more is done.
    pub fn count_one(&self) {
        let Self { bar, is_logged, lines_logged } = self;
        bar.inc(1);
        let lines_due = if *is_logged { bar.elapsed().as_secs() / LOG_SECONDS } else { 0 };
        if lines_logged.fetch_max(lines_due, Ordering::Relaxed) < lines_due {
            let (done, count, left) = (bar.position(), bar.length().unwrap_or(0), HumanDuration(bar.eta()));
            say(&format!("{done} of {count} {}, about {left} left.", bar.message()));
        }
    }
}
