//! Prints the `hash` of a setup after some frames, to compare with a browser's:
//! `cargo run --example hash -- 3600 preset=lively balls=30`.

use heptagon::scene::Changes;
use heptagon::session::{Command, Refusal, Session};

fn hash(frames: &str, settings: &[String]) -> Result<u64, Refusal> {
    let settings = settings.iter().map(|word| word.split_once('=').unwrap_or((word, "")));
    let changes = Changes::read(&settings.collect())?;
    let mut session = Session::default();
    session.complete(Command::Configure(changes))?;
    session.complete(Command::advance(&frames.into())?)?;
    Ok(session.snapshot().world().hash())
}

fn main() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (frames, settings) = arguments.split_first().ok_or("Give the frames, then any settings as name=value.")?;
    println!("{:016x}", hash(frames, settings).map_err(|refusal| refusal.to_string())?);
    Ok(())
}
