//! The `heptagon` program. It is compiled into the binary, so it has only the library's public parts to call.
//!
//! Its own sentences stand here, since the catalogue is part of the page. A scene, a name or a value is refused in the
//! catalogue's words. `docs/command-line.md` is its manual.

mod arguments;
mod columns;
mod failure;
mod output;
mod run;
mod scene;
mod shard;
mod study_file;
mod sweep;
mod terminal;
mod workers;

use arguments::{Arguments, Task};
use clap::Parser;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let Arguments { task, quiet } = Arguments::parse();
    let outcome = match task {
        Task::Run(arguments) => run::run(&arguments, quiet),
        Task::Sweep(arguments) => sweep::sweep(&arguments, quiet),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
