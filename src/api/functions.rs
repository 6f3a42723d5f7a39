//! The table of public functions: what each makes of its argument.

use super::answers::{self, Answer};
use super::host::Host;
use crate::analysis::Fit;
use crate::export::{Export, MOST_RUNS, Study};
use crate::scene::link::{self, Form};
use crate::scene::{Changes, file};
use crate::session::{Command, Refusal, Session};
use crate::settings::View;
use crate::validation::{Allowed, Object};
use serde_json::Value;
use std::rc::Rc;

/// What a call comes to, once its argument has been checked.
pub enum Call {
    Answer(Answer),
    Command(Command),
    Export(Box<Export>),
    Sweep(Rc<Study>),
    Cancel,
}

type Function = fn(&Session, &dyn Host, &Value) -> Result<Call, Refusal>;

static FUNCTIONS: &[(&str, Function)] = &[
    ("pause", |_, _, _| Ok(Call::Command(Command::Pause))),
    ("resume", |_, _, _| Ok(Call::Command(Command::Resume))),
    ("reset", |_, _, _| Ok(Call::Command(Command::Reset))),
    ("cancel", |_, _, _| Ok(Call::Cancel)),
    ("state", |session, _, _| Ok(Call::Answer(answers::state(&session.snapshot())))),
    ("experiment", |session, _, _| Ok(Call::Answer(answers::experiment(&session.snapshot())))),
    ("measure", |session, _, _| Ok(Call::Answer(answers::measure(&session.snapshot())))),
    ("collisions", |session, _, _| Ok(Call::Answer(answers::collisions(&session.snapshot())?))),
    ("settings", |session, _, _| Ok(Call::Answer(answers::settings(&session.snapshot())))),
    ("configure", |_, _, changes| Ok(Call::Command(Command::Configure(Changes::read(changes)?)))),
    ("load", |_, _, scene| Ok(Call::Command(file::read(scene)?.into()))),
    ("save", |session, _, _| Ok(Call::Answer(Answer::Json(file::write(&session.run().scene()))))),
    ("link", link),
    ("page", page),
    ("advance", |_, _, frames| Ok(Call::Command(Command::advance(frames)?))),
    ("seek", |session, _, frame| {
        Ok(Call::Command(Command::Seek(session.run().reachable_frames().read("frame", frame)? as u64)))
    }),
    ("csv", |session, _, options| {
        Ok(Call::Export(Export::csv(session.run(), session.snapshot().view, options)?.into()))
    }),
    ("xyz", |session, _, options| {
        Ok(Call::Export(Export::xyz(session.run(), session.snapshot().view, options)?.into()))
    }),
    ("contacts", |session, _, options| {
        Ok(Call::Export(Export::contacts(session.run(), session.snapshot().view, options)?.into()))
    }),
    ("sweep", |session, _, options| Ok(Call::Sweep(Study::of_a_run(session.run(), options, MOST_RUNS)?.into()))),
    ("fit", |_, _, options| Ok(Call::Answer(answers::fit(&Fit::read(options)?)))),
];

/// The names of the public functions.
pub fn function_names() -> Vec<&'static str> {
    FUNCTIONS.iter().map(|&(name, _)| name).collect()
}

/// Checks a call of the function with this `name`. Nothing is done yet.
pub fn read(session: &Session, host: &dyn Host, name: &str, argument: &Value) -> Result<Call, Refusal> {
    let unknown = || Refusal::UnknownFunction { name: name.into(), known: function_names() };
    let (_, function) = FUNCTIONS.iter().find(|(known, _)| *known == name).ok_or_else(unknown)?;
    function(session, host, argument)
}

fn link(session: &Session, host: &dyn Host, options: &Value) -> Result<Call, Refusal> {
    let (snapshot, options) = (session.snapshot(), Object::options(options, &["view"])?);
    let usual = snapshot.default_view();
    let view = if Allowed::read_flag("view", options.get("view"))? { snapshot.shared_view(usual.tab) } else { usual };
    let link = link::at_address(&host.address(), &link::write_with(&snapshot.scene(), &view, Form::Whole)?);
    Ok(Call::Answer(Answer::Json(link.into())))
}

fn page(session: &Session, host: &dyn Host, _: &Value) -> Result<Call, Refusal> {
    let (scene, view) = (session.run().scene(), session.snapshot().shared_view(View::default().tab).for_anyone());
    let html = host.saved_page(&link::write_with(&scene, &view, Form::Kept)?, &scene, &view);
    Ok(Call::Answer(Answer::Json(html.into())))
}
