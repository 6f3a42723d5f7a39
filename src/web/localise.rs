//! Gives markup its words, and gives them anew when the language changes.
//!
//! In fixed markup an element names its message with `data-l10n-id`. The message's value becomes the element's text, and its
//! attributes the element's own. A child with `data-l10n-name` stands where the message has the argument of that name.
//!
//! A template that is filled in only once is kept, so that it can be asked for its words again. Its elements stay, with their
//! values, their focus and their listeners.

use super::dom;
use crate::catalogue::{Message, SIGNATURES};
use maud::{Markup, PreEscaped};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

/// The attributes in which a person reads words.
const ATTRIBUTES: [&str; 6] = ["aria-label", "title", "alt", "placeholder", "label", "content"];

/// In the words, characters from this on stand for an element's children. They are for private use, so no text has them.
const FIRST_CHILD: char = '\u{e000}';

type Template = Box<dyn Fn() -> Markup>;

thread_local! {
    static TEMPLATES: RefCell<Vec<(Element, Template)>> = RefCell::default();
}

/// Fills the element with this `id` with one of the files in `www`, and gives that its words.
pub fn mount(id: &str, file: &'static str) {
    dom::fill(id, &PreEscaped(file.into()));
    within(&dom::element(id));
}

/// Fills the element with this `id` from a `template`, which changes only with the language.
pub fn fill(id: &str, template: impl Fn() -> Markup + 'static) {
    dom::fill(id, &template());
    keep(dom::element(id), template);
}

/// Notes that an `element` was filled from such a `template`.
pub fn keep(element: Element, template: impl Fn() -> Markup + 'static) {
    TEMPLATES.with_borrow_mut(|all| {
        all.retain(|(other, _)| *other != element);
        all.push((element, Box::new(template)));
    });
}

/// Puts the page's fixed markup and its templates into the reader's language.
pub fn translate() {
    within(&dom::element("page"));
    TEMPLATES.with_borrow(|all| {
        for (element, template) in all {
            let fresh: Element = element.clone_node().expect("an element can be copied").unchecked_into();
            dom::replace(&fresh, &template());
            copy_words(&fresh, element);
        }
    });
}

fn children(node: &Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.first_child(), Node::next_sibling)
}

/// What a template leaves empty is a panel's to fill, and is left alone.
fn copy_words(from: &Node, to: &Node) {
    for (from, to) in children(from).zip(children(to)) {
        if let Some((from, to)) = from.dyn_ref::<Element>().zip(to.dyn_ref::<Element>()) {
            for name in ATTRIBUTES {
                from.get_attribute(name).map(|words| to.set_attribute(name, &words));
            }
        }
        to.set_node_value(from.node_value().as_deref());
        copy_words(&from, &to);
    }
}

/// Gives words to all the fixed markup that is within `root`.
pub fn within(root: &Element) {
    dom::all(root, "[data-l10n-id]").iter().for_each(element);
}

/// Gives an `element` of the fixed markup its words.
pub fn element(element: &Element) {
    let id = element.get_attribute("data-l10n-id").unwrap_or_default();
    let message =
        |id: String| SIGNATURES.binary_search_by_key(&&*id, |&(id, _)| id).is_ok().then(|| Message::unchecked(id));
    for name in ATTRIBUTES {
        message(format!("{id}.{name}")).map(|message| element.set_attribute(name, &message.to_string()));
    }
    // A message that has only attributes leaves the content alone.
    if let Some(message) = message(id) {
        set_content(element, message);
    }
}

fn set_content(element: &Element, mut message: Message) {
    let children: Vec<_> = (FIRST_CHILD..).zip(dom::all(element, ":scope > [data-l10n-name]")).collect();
    for (mark, child) in &children {
        message = message.with(child.get_attribute("data-l10n-name").unwrap_or_default(), mark.to_string());
    }
    let mut words = message.to_string();
    // A child that a translation has left out must not be lost to the next language.
    words.extend(Vec::from_iter(children.iter().map(|&(mark, _)| mark).filter(|&mark| !words.contains(mark))));
    element.set_text_content(None);
    for piece in words.split_inclusive(|c| children.iter().any(|&(mark, _)| mark == c)) {
        match children.iter().find_map(|(mark, child)| Some((piece.strip_suffix(*mark)?, child))) {
            Some((text, child)) => _ = element.append_with_str_1(text).and(element.append_with_node_1(child)),
            None => _ = element.append_with_str_1(piece),
        }
    }
}
