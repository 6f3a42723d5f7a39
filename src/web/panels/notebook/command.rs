//! The study in the notebook's form as a shell command, which Share shows.

use crate::catalogue::Message;
use crate::export::{ShellCommand, Study};
use crate::msg;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, output};
use maud::html;
use web_sys::Event;

struct Command;

impl Panel for Command {}

pub fn mount() {
    events::mount(|events: Events<Command>| {
        events.on("copy-command", "click", Command::copy);
        Command
    });
}

/// Shows the command for a `study`, or why there is none.
pub fn show(study: Result<Study, Message>) {
    let command = study.map(|study| ShellCommand::of(&study));
    dom::show("command-place", command.is_ok());
    // A line is broken between options, and not at their hyphens.
    let phrases = command.as_ref().map(ShellCommand::phrases).unwrap_or_default();
    dom::fill(
        "command-text",
        &html! { @for (index, it) in phrases.iter().enumerate() { @if index > 0 { " " } span { (it) } } },
    );
    let problem = match command {
        Ok(command) => command.scene_file.map(|file| msg!("command-needs-a-file", file = file)),
        Err(reason) => Some(msg!("command-none", reason = reason)),
    };
    dom::set_text_if_any("command-problem", problem);
}

impl Command {
    fn copy(&mut self, _: &mut Page, _: &Event) {
        output::clear();
        output::tell(msg!("command-to-copy"));
        let command = dom::element("command-text").text_content().unwrap_or_default();
        output::copy(&command, || output::tell(msg!("command-copied")));
    }
}
