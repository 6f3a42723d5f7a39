//! The check of a catalogue that someone has translated.

use super::languages::read_tag;
use super::mentions::Mentions;
use super::message::{Argument, Message};
use super::signatures::{SIGNATURES, arguments_of};
use crate::msg;
use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use std::collections::HashSet;

/// The greatest size of a catalogue: about eight times that of the longest of ours.
pub const MOST_CATALOGUE_BYTES: f64 = 1e6;

/// The most bytes in one message with its attributes, and the most opening brackets. The parser calls itself for each.
const LONGEST_ENTRY: usize = 10_000;
const MOST_BRACKETS: usize = 100;

/// Why a catalogue was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum BadCatalogue {
    /// The line with this number has a fault.
    Line(usize, Fault),
    /// None of its messages is one of ours.
    NoMessages,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It is in another encoding than UTF-8, or no text at all.
    NotText,
    /// It is not Fluent.
    Syntax,
    /// Its message is past the limits.
    TooLong,
    /// The message with this id has come before.
    Twice(String),
    /// It mentions an argument or a message of this name, and there is none.
    UnknownName(String),
    /// It should give a language's tag.
    BadTag,
}

impl BadCatalogue {
    /// The reason.
    pub fn message(&self) -> Message {
        let Self::Line(line, fault) = self else { return msg!("catalogue-no-messages") };
        let reason = match fault {
            Fault::NotText => msg!("catalogue-not-text"),
            Fault::Syntax => msg!("catalogue-syntax"),
            Fault::TooLong => msg!("catalogue-long-message"),
            Fault::Twice(id) => msg!("catalogue-twice", name = Argument::Typed(id.clone())),
            Fault::UnknownName(name) => msg!("catalogue-unknown-name", name = Argument::Typed(name.clone())),
            Fault::BadTag => msg!("catalogue-bad-tag"),
        };
        msg!("catalogue-line", line = *line, reason = reason)
    }
}

/// One message or comment of a file, with the lines that go on from it.
struct Passage<'a> {
    first_line: usize,
    text: &'a str,
}

fn passages(source: &str) -> Vec<Passage<'_>> {
    let (mut passages, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, 1);
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic() || "-#".contains(first)) {
            passages.push(Passage { first_line, text: &source[start..end] });
            (start, first_line) = (end, number);
        }
        end += line.len();
    }
    passages.push(Passage { first_line, text: &source[start..] });
    passages
}

/// The text of a `pattern`, unless it has curly brackets.
fn plain_text<'a>(pattern: &Pattern<&'a str>) -> Option<&'a str> {
    if let [PatternElement::TextElement { value }] = pattern.elements[..] { Some(value) } else { None }
}

/// Where an escape such as `\u00A0` is cut short by a character outside ASCII. The parser of fluent-syntax 0.12 panics there.
fn broken_escape(text: &str) -> Option<usize> {
    let is_broken = |place: usize, digits: usize| {
        let mut rest = text[place + 2..].chars().take(digits);
        rest.find(|c| !c.is_ascii_hexdigit()).is_some_and(|c| !c.is_ascii())
    };
    let first = |(start, digits)| text.match_indices(start).map(|it| it.0).find(|&place| is_broken(place, digits));
    [("\\u", 4), ("\\U", 6)].into_iter().find_map(first)
}

impl Passage<'_> {
    /// A `fault` at a `place` in its text. One at its very end, such as a bracket left open, is in its last line.
    fn fault_at(&self, place: usize, fault: Fault) -> BadCatalogue {
        let before = &self.text.as_bytes()[..place.min(self.text.trim_end().len())];
        BadCatalogue::Line(self.first_line + before.iter().filter(|&&byte| byte == b'\n').count(), fault)
    }

    /// Checks it, and adds its ids to those that have been `seen`.
    fn check(&self, seen: &mut HashSet<String>) -> Result<(), BadCatalogue> {
        if let Some(place) = self.text.find(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(self.fault_at(place, Fault::NotText));
        } else if self.text.len() > LONGEST_ENTRY || self.text.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(self.fault_at(0, Fault::TooLong));
        } else if let Some(place) = broken_escape(self.text) {
            return Err(self.fault_at(place, Fault::Syntax));
        }
        let resource = fluent_syntax::parser::parse_runtime(self.text)
            .map_err(|(_, errors)| self.fault_at(errors[0].pos.start, Fault::Syntax))?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            if message.id.name == "language-tag"
                && message.value.as_ref().and_then(plain_text).and_then(read_tag).is_none()
            {
                return Err(self.fault_at(0, Fault::BadTag));
            }
            for (id, mentions) in Mentions::of(message) {
                if let Some(name) = unknown_among(&mentions, &id) {
                    return Err(self.fault_at(self.text.find(&name).unwrap_or(0), Fault::UnknownName(name)));
                } else if let Some(id) = seen.replace(id) {
                    return Err(self.fault_at(0, Fault::Twice(id)));
                }
            }
        }
        Ok(())
    }
}

/// The first name that the message with this `id` has no right to mention. A message that is not ours is never used, and
/// may be another release's.
fn unknown_among(Mentions { arguments, references }: &Mentions, id: &str) -> Option<String> {
    let given = arguments_of(id)?;
    let argument = arguments.iter().find(|name| !given.contains(name)).map(|name| format!("${name}"));
    argument.or_else(|| references.iter().find(|&other| other == id || arguments_of(other).is_none()).cloned())
}

/// How many of our messages a catalogue has, or its first fault.
pub fn check(source: &str) -> Result<usize, BadCatalogue> {
    let mut seen = HashSet::new();
    passages(source).iter().try_for_each(|passage| passage.check(&mut seen))?;
    let count = SIGNATURES.iter().filter(|(id, _)| seen.contains(*id)).count();
    if count == 0 { Err(BadCatalogue::NoMessages) } else { Ok(count) }
}
