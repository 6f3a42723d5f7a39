//! Prints the `hash` of a setup after some frames, to compare with a browser's:
//! `cargo run --example hash -- 3600 preset=lively balls=30`.

use heptagon::Checked;
use heptagon::scene::Scene;
use heptagon::session::Session;
use heptagon::value::Value;

fn main() -> Checked<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (frames, settings) = arguments.split_first().ok_or("Give the frames, then any settings as name=value.")?;
    let settings = settings.iter().map(|word| word.split_once('=').unwrap_or((word, "")));
    let mut session = Session::new(Scene::default())?;
    session.configure(&Value::object(settings.map(|(name, value)| (name, value.into()))))?;
    session.advance(&frames.as_str().into())?;
    println!("{:016x}", session.run.world().hash());
    Ok(())
}
