//! The catalogue has every message that is asked for by a made-up id or by markup, and none that nobody asks for.
//! The compiler checks the ids in `msg!`.
#![cfg(not(target_arch = "wasm32"))]

use heptagon::captions::run::description;
use heptagon::catalogue::{Argument, Message, Naming, SIGNATURES};
use heptagon::experiments::PRESETS;
use heptagon::msg;
use heptagon::quantities::{OF_BALL, OF_CONNECTOR, OF_SCENE};
use heptagon::scene::{Changes, Setting};
use heptagon::session::{Command, Session};
use heptagon::settings::Key;
use heptagon::validation::Allowed;
use scraper::Html;
use serde_json::json;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The attributes in which a person reads words.
const WORDED: [&str; 4] = ["aria-label", "title", "alt", "placeholder"];

/// The text of each file under `folder` whose name ends so.
fn files(folder: &Path, extension: &str) -> Vec<String> {
    let within = |path: &Path| match path.extension() {
        None => files(path, extension),
        Some(ending) if ending == extension => vec![fs::read_to_string(path).unwrap()],
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(&entry.unwrap().path())).collect()
}

/// An element of the fixed markup.
#[derive(Debug)]
struct Element {
    name: String,
    id: Option<String>,
    /// Its own text, and the names of the children that its message places.
    text: String,
    places: BTreeSet<String>,
    worded_attributes: Vec<String>,
    content: Option<String>,
}

fn elements() -> Vec<Element> {
    let mut all = Vec::new();
    for html in files(Path::new("www"), "html").into_iter().chain([fs::read_to_string("index.html").unwrap()]) {
        // The parser would take what is in a `noscript` for text.
        let document = Html::parse_document(&html.replace("noscript", "div"));
        for element in document.root_element().descendent_elements() {
            let attribute = |name: &str| element.attr(name).map(String::from);
            let text: String = element.children().filter_map(|child| Some(&**child.value().as_text()?)).collect();
            all.push(Element {
                name: element.value().name().into(),
                id: attribute("data-l10n-id"),
                text: text.split_whitespace().collect::<Vec<_>>().join(" "),
                places: element.child_elements().filter_map(|it| it.attr("data-l10n-name")).map(String::from).collect(),
                worded_attributes: WORDED.into_iter().filter_map(attribute).collect(),
                content: attribute("content"),
            });
        }
    }
    assert!(all.len() > 200, "only {} elements were read", all.len());
    all
}

/// The messages whose ids are made from the rows of tables.
fn of_the_tables() -> Vec<Message> {
    let mut messages = Vec::new();
    for spec in Setting::all().into_iter().map(Setting::spec) {
        messages.extend([spec.label(), spec.help()]);
    }
    for key in Key::ALL {
        if let Allowed::Choice(names) = key.spec().allowed {
            messages.extend(names.iter().map(|name| Message::unchecked(format!("choice-{name}"))));
        }
    }
    messages.extend(PRESETS.iter().flat_map(|preset| [preset.title(), preset.question(), preset.about()]));
    messages.extend(OF_SCENE.iter().map(|quantity| quantity.label()));
    messages.extend(OF_BALL.iter().map(|quantity| quantity.label()));
    messages.extend(OF_CONNECTOR.iter().map(|quantity| quantity.label()));
    messages
}

fn message_of(id: &str) -> &str {
    id.split('.').next().unwrap()
}

#[test]
fn every_setting_preset_and_quantity_has_its_words() {
    let messages = of_the_tables();
    let lacking: Vec<_> =
        messages.iter().filter(|it| it.try_words(Naming::Labels).is_none()).map(Message::id).collect();
    assert!(lacking.is_empty(), "locales/en.ftl lacks {lacking:?}");
}

#[test]
fn every_message_can_be_put_into_words() {
    for &(id, arguments) in SIGNATURES {
        for count in [0, 1, 2] {
            let message =
                arguments.iter().fold(Message::unchecked(id), |it, &name| it.with(name, Argument::Count(count)));
            assert!(message.try_words(Naming::Labels).is_some_and(|words| !words.is_empty()), "{id}");
        }
    }
}

#[test]
fn the_markup_names_messages_that_exist_and_gives_them_their_arguments() {
    for Element { id, places, .. } in elements() {
        let Some(id) = id else { continue };
        assert!(SIGNATURES.iter().any(|&(known, _)| message_of(known) == id), "locales/en.ftl lacks {id}");
        let arguments = SIGNATURES.iter().find(|&&(known, _)| known == id).map_or(&[][..], |(_, arguments)| arguments);
        assert_eq!(Vec::from_iter(&places), arguments, "{id}");
    }
}

#[test]
fn the_only_words_in_the_markup_are_true_copies_of_the_catalogues() {
    let words = |id: String| Message::unchecked(id).to_string();
    for element in elements() {
        assert!(element.worded_attributes.is_empty(), "{element:?}");
        match element.id.clone() {
            Some(id) if element.content.is_some() => assert_eq!(element.content, Some(words(id + ".content"))),
            Some(id) if !element.text.is_empty() => assert_eq!(element.text, words(id)),
            // A key's letter is the same in every language.
            _ => assert!(element.text.len() <= usize::from(element.name == "kbd"), "{element:?}"),
        }
    }
}

#[test]
fn every_message_is_used() {
    let (source, tables, elements) = (files(Path::new("src"), "rs").concat(), of_the_tables(), elements());
    let is_used = |id: &str| {
        let is_a_reading = |name| source.contains(&format!("reading!(\"{name}\""));
        source.contains(&format!("\"{id}\""))
            || include_str!("../www/loader.js").contains(&format!("'{id}'"))
            || id.strip_prefix("reading-").is_some_and(is_a_reading)
            || tables.iter().any(|message| message.id() == id)
            || elements.iter().any(|element| element.id.as_deref() == Some(message_of(id)))
    };
    let unused: Vec<_> = SIGNATURES.iter().map(|&(id, _)| id).filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_setting_goes_by_its_label_or_by_its_public_name() {
    let message = msg!("caveat-collide-cramped", drumRadius = Key::DrumRadius);
    assert!(message.words(Naming::Labels).contains("Raise Drum radius,"));
    assert!(message.words(Naming::PublicNames).contains("Raise drumRadius,"));
    assert_eq!(Message::sentences([message]).settings(), ["drumRadius"]);
}

#[test]
fn text_that_was_given_is_never_read_as_a_message_or_as_markup() {
    let typed = "{ $most } <b>drumRadius</b>";
    let message = msg!("file-opened", file = Argument::Typed(typed.into()));
    assert_eq!(message.to_string(), format!("Opened “{typed}”."));
    assert_eq!(maud::html! { (message) }.into_string(), "Opened “{ $most } &lt;b&gt;drumRadius&lt;/b&gt;”.");
    assert_eq!(Argument::Typed("é".repeat(41)).to_string(), "é".repeat(40) + "…");
}

#[test]
fn the_description_of_the_drum_has_its_plurals() {
    let begins = |settings: serde_json::Value, start: &str| {
        let mut session = Session::default();
        session.apply(Command::Configure(Changes::read(&settings).unwrap())).unwrap();
        let words = description(&session.snapshot()).to_string();
        assert!(words.starts_with(start), "{words}");
    };
    begins(json!({}), "20 numbered balls in a drum of 7 sides, turning anticlockwise at 12.0 rpm. Running");
    begins(
        json!({ "balls": 1, "lifters": 1, "shape": "round", "rpm": 0, "paused": true }),
        "1 numbered ball in a round drum with 1 obstacle, standing still. Paused at 0 s.",
    );
    begins(
        json!({ "balls": 1200, "lifters": 3, "rpm": -5 }),
        "1,200 balls in a drum of 7 sides with 3 obstacles, turning clockwise at 5.0 rpm.",
    );
}
