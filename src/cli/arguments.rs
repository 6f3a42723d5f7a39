//! The program's options. Their values stay text here, to be read as the page reads them.

use clap::{Args, Parser, Subcommand};
use serde_json::Value;
use std::path::PathBuf;

const EXIT_STATUS: &str = "Exit status: 0 when it is done, 1 if `run` halted or the output could not be written, \
    2 if it was refused before any run started.";

/// Runs Heptagon's scenes with no browser. A setup gives the same run as in the page.
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Task,
    /// Shows no progress
    #[arg(long, short, global = true, display_order = 100)]
    pub quiet: bool,
}

#[derive(Subcommand)]
pub enum Task {
    /// Runs a scene once, and prints its frame, hash, quantities and experiment as JSON
    #[command(after_help = "Example:\n  heptagon run drum.json --set rpm=20 --seconds 30 --csv run.csv")]
    Run(RunArguments),
    /// Runs a scene for every combination of some inputs, and writes a row of CSV for each run
    #[command(after_help = "Example:\n  \
        heptagon sweep sand --vary rpm=2,4,8 --vary balls=500,1000 --seeds 3 --seconds 20 --out study.csv")]
    Sweep(SweepArguments),
}

#[derive(Args)]
pub struct SceneArguments {
    /// A preset's name, a link in quotation marks, a scene file or a saved page; - is standard input
    pub scene: PathBuf,
    /// Changes a setting or the value of a part, such as rpm=20 or 1.mass=2; it can be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    pub set: Vec<(String, String)>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RunArguments {
    #[command(flatten)]
    pub scene: SceneArguments,
    /// How long to simulate [default: as long as a run of the scene's sweep]
    #[arg(long)]
    pub seconds: Option<String>,
    /// The same in frames of 1/60 s
    #[arg(long, conflicts_with = "seconds")]
    pub frames: Option<String>,
    /// Writes the balls or the scene's quantities in each frame as CSV; - is standard output, in place of the JSON
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Likewise the balls as extended XYZ, for OVITO
    #[arg(long, value_name = "FILE")]
    pub xyz: Option<PathBuf>,
    /// Likewise the contacts and their forces as CSV
    #[arg(long, value_name = "FILE")]
    pub contacts: Option<PathBuf>,
    /// The quantities in --csv, with commas between [default: x,y,vx,vy,angle,spin]
    #[arg(long, value_name = "NAMES", requires = "csv")]
    pub columns: Option<String>,
    /// The first frame to write [default: 0]
    #[arg(long, value_name = "FRAME")]
    pub from: Option<String>,
    /// Writes one frame in so many [default: 1]
    #[arg(long, value_name = "FRAMES")]
    pub every: Option<String>,
    /// A comma gives decimal commas in --csv and --contacts, and semicolons between cells [default: .]
    #[arg(long, value_name = "MARK")]
    pub decimal: Option<String>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct SweepArguments {
    #[command(flatten)]
    pub scene: SceneArguments,
    /// An input and its values: rpm=2,4,8 or 'rpm=2 to 20 step 2' or 'friction=0,1;0,2'; it can be repeated
    #[arg(long, value_name = "NAME=VALUES", value_parser = name_and_value)]
    pub vary: Vec<(String, String)>,
    /// How many seeds each combination is run with, from the scene's own upward [default: 1]
    #[arg(long, value_name = "COUNT")]
    pub seeds: Option<String>,
    /// The length of each run [default: the scene's own, as in the page]
    #[arg(long)]
    pub seconds: Option<String>,
    /// How much of each run's start is left out of its means and results
    #[arg(long, value_name = "SECONDS")]
    pub settle: Option<String>,
    /// A result to take from each run, such as kinetic:mean or 1.speed:max; it can be repeated
    #[arg(long, value_name = "QUANTITY:TAKE")]
    pub result: Vec<String>,
    /// The file for the rows. If it holds rows of this study, only the other runs are made [default: standard output]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// How many runs go on at once [default: one for each core]
    #[arg(long, short, value_name = "COUNT")]
    pub jobs: Option<String>,
    /// Makes only one share of the runs: 2/10 is the second of ten
    #[arg(long, value_name = "K/N")]
    pub shard: Option<String>,
}

fn name_and_value(typed: &str) -> Result<(String, String), &'static str> {
    let (name, value) = typed.split_once('=').ok_or("it needs a name, = and a value, with no spaces between")?;
    Ok((name.into(), value.into()))
}

/// An option as a call of the page would give it: null if it was left out.
pub fn given(option: &Option<String>) -> Value {
    option.clone().into()
}
