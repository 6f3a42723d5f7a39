//! Puts the catalogue's words into fixed markup.
//!
//! An element with `data-l10n-id="undo"` gets that message as its text, and the message's attributes as its
//! own. A child with `data-l10n-name="key"` is put where the message has the argument `$key`.

use super::dom;
use crate::catalogue::{Message, Naming};
use maud::PreEscaped;
use web_sys::Element;

/// The attributes that a message can set.
const ATTRIBUTES: [&str; 3] = ["aria-label", "title", "alt"];

/// Stands before and after a child's name in the words. It is a character for private use, which no text has.
const MARK: char = '\u{e000}';

/// Fills the element with this `id` with one of the files in `www`, and gives that its words.
pub fn mount(id: &str, file: &'static str) {
    dom::fill(id, &PreEscaped(file.into()));
    element(&dom::element(id));
}

/// Gives words to all that is within `root`.
pub fn element(root: &Element) {
    for element in dom::all(root, "[data-l10n-id]") {
        let id = element.get_attribute("data-l10n-id").unwrap_or_default();
        for name in ATTRIBUTES {
            if let Some(words) = Message::unchecked(format!("{id}.{name}")).try_words(Naming::Labels) {
                _ = element.set_attribute(name, &words);
            }
        }
        set_content(&element, Message::unchecked(id));
    }
}

fn set_content(element: &Element, message: Message) {
    let named = |child: Element| Some((child.get_attribute("data-l10n-name")?, child));
    let children: Vec<_> = dom::all(element, ":scope > *").into_iter().filter_map(named).collect();
    let message =
        children.iter().fold(message, |message, (name, _)| message.with(name.clone(), format!("{MARK}{name}{MARK}")));
    // A message that has only attributes leaves the content alone.
    let Some(words) = message.try_words(Naming::Labels) else { return };
    element.set_text_content(None);
    for (index, piece) in words.split(MARK).enumerate() {
        _ = match children.iter().find(|(name, _)| index % 2 == 1 && name == piece) {
            Some((_, child)) => element.append_with_node_1(child),
            None => element.append_with_str_1(piece),
        };
    }
}
