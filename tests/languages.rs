//! Each catalogue is whole, each reader gets their own language and numbers, and programs get English.
#![cfg(not(target_arch = "wasm32"))]

use fluent_syntax::ast::Entry;
use heptagon::captions::answers::as_typed;
use heptagon::captions::collisions::vector;
use heptagon::catalogue::{
    Argument, BadCatalogue, Catalogue, Fault, LANGUAGES, Locale, Mentions, Message, Naming, SIGNATURES, Typing,
    authored,
};
use heptagon::classroom::{SHIPPED, read_answer};
use heptagon::export::{DecimalMark, values};
use heptagon::msg;
use heptagon::notation::{Numerals, exact, fixed};
use heptagon::notebook::{Notebook, Plotted};
use heptagon::physics::DVec2;
use heptagon::scene::link::{self, Opened};
use heptagon::scene::{Input, Scene};
use heptagon::settings::{Change, Key};
use heptagon::validation::{BadInput, Range, TextKind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The tags of some regions, and their numerals as the Unicode CLDR has them.
const REGIONS: [(&str, Numerals); 6] = [
    ("en", Numerals::PLAIN),
    ("zh", Numerals::PLAIN),
    ("de", Numerals { zero: '0', decimal: ',', group: '.', least_grouped: 1000 }),
    ("es", Numerals { zero: '0', decimal: ',', group: '.', least_grouped: 10_000 }),
    ("fr", Numerals { zero: '0', decimal: ',', group: '\u{202f}', least_grouped: 1000 }),
    ("ar-EG", Numerals { zero: '٠', decimal: '٫', group: '٬', least_grouped: 1000 }),
];

fn numerals_of(region: &str) -> Numerals {
    REGIONS.iter().find(|(tag, _)| *tag == region).map_or(Numerals::PLAIN, |&(_, numerals)| numerals)
}

/// Gives this test's reader a `lang`.
fn read_in(lang: &str) {
    Locale::choose(lang, &[], None, numerals_of).adopt();
}

fn read_in_catalogue(text: &str) {
    Locale::choose("custom", &[], Some(&Rc::new(Catalogue::read(text).unwrap())), numerals_of).adopt();
}

/// A `text` with its marks of direction in sight: ⟦ ⟧ around a run that goes from left to right, and the others left out.
fn marked(text: impl ToString) -> String {
    text.to_string()
        .replace('\u{2066}', "⟦")
        .replace('\u{2069}', "⟧")
        .replace(['\u{202b}', '\u{202c}', '\u{202d}', '\u{200f}'], "")
}

#[test]
fn there_are_seven_languages_and_each_has_every_message_with_the_same_arguments() {
    assert_eq!(Vec::from_iter(LANGUAGES.iter().map(|it| it.tag)), ["en", "ar", "de", "es", "fr", "pt", "zh"]);
    for language in LANGUAGES {
        let catalogue = Catalogue::read(language.source).unwrap_or_else(|cause| panic!("{}: {cause:?}", language.tag));
        assert_eq!((catalogue.tag.to_string(), &*catalogue.name), (language.tag.into(), language.name));
        let mut own = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(language.source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            own.extend(Mentions::of(&message).into_iter().map(|(id, it)| (id, Vec::from_iter(it.arguments))));
        }
        for &(id, arguments) in SIGNATURES {
            assert_eq!(own.remove(id).as_deref(), Some(arguments), "{id} in {}", language.tag);
        }
        assert!(own.is_empty(), "{} has {own:?}", language.tag);
    }
}

#[test]
fn no_translation_falls_back_to_english_or_writes_a_decimal_mark_itself() {
    for language in &LANGUAGES[1..] {
        // In these numerals, a mark between two digits is the catalogue's own.
        Locale::choose(language.tag, &[], None, |_| Numerals { decimal: '·', group: '·', ..Numerals::PLAIN }).adopt();
        for (&(id, arguments), count) in SIGNATURES.iter().flat_map(|it| [0, 1, 2, 5, 11].map(|count| (it, count))) {
            let message =
                arguments.iter().fold(Message::unchecked(id), |it, &name| it.with(name, Argument::Count(count)));
            let (words, english) = (message.words(Naming::Labels), message.english(Naming::Labels));
            let long_words = english.split(' ').filter(|word| word.len() > 3 && word.chars().all(char::is_lowercase));
            assert!(words != english || long_words.count() < 2, "{id} in {}: {words}", language.tag);
            let has_a_mark =
                words.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'.' | b',', b'0'..=b'9']));
            assert!(!has_a_mark || id.starts_with("export-decimal"), "{id} in {}: {words}", language.tag);
        }
    }
}

#[test]
fn the_loaders_messages_are_each_one_plain_line() {
    for language in LANGUAGES {
        read_in(language.tag);
        for &(id, _) in SIGNATURES.iter().filter(|(id, _)| *id == "loading" || id.starts_with("failure-")) {
            let line = format!("{id} = {}", Argument::from(Message::unchecked(id)).bare_words());
            assert!(language.source.lines().any(|own| own == line), "{id} in {}", language.tag);
        }
    }
}

#[test]
fn a_reader_gets_the_first_of_their_languages_that_there_is_and_their_regions_numbers() {
    let italian = Rc::new(Catalogue::read("language-tag = it\npause = Pausa").unwrap());
    for (lang, preferred, loaded, words, region) in [
        ("auto", "es-MX en", None, "es", "es-MX"),
        ("auto", "it-IT it fr en", None, "fr", "it-IT-u-nu-latn"),
        ("auto", "it-IT fr", Some(&italian), "it", "it-IT"),
        ("auto", "fa", None, "en", "fa-u-nu-latn"),
        ("auto", "zh-Hant-TW", None, "zh", "zh-Hant-TW"),
        ("auto", "C en-US@posix", None, "en", "en"),
        ("es", "en-US es-MX", None, "es", "es-MX"),
        ("es", "en-US", None, "es", "es"),
        ("es-ES", "es-MX", None, "es", "es-ES"),
        ("custom", "de", Some(&italian), "it", "it"),
        ("custom", "de", None, "de", "de"),
    ] {
        let locale = Locale::choose(lang, &Vec::from_iter(preferred.split(' ').map(String::from)), loaded, numerals_of);
        assert_eq!((&*locale.lang_and_dir().0, &*locale.region), (words, region), "{lang} for {preferred}");
    }
}

#[test]
fn only_the_language_in_use_is_parsed() {
    let of_one = allocation_counter::measure(|| drop(Catalogue::of(&LANGUAGES[2])));
    let of_a_start = allocation_counter::measure(|| {
        read_in(LANGUAGES[2].tag);
        assert_eq!(Typing::Number.for_the_reader("0.5") + &Scene::default().page_title(), "0,5Heptagon");
    });
    assert!(of_a_start.count_total < of_one.count_total * 3 / 2, "{of_a_start:?} against {of_one:?}");
}

#[test]
fn lang_is_read_as_people_type_it_and_a_hosts_other_language_is_left_alone() {
    for (typed, clean) in [(" ES ", "es"), ("es_mx", "es-MX"), ("zh-hans-cn", "zh-Hans-CN"), ("Auto", "auto")] {
        assert_eq!(Key::Lang.read(&typed.into()), Ok(Change::Lang(clean.into())));
    }
    let refusal = Key::Lang.read(&"it".into()).unwrap_err().message().english(Naming::PublicNames);
    assert!(refusal.starts_with("lang must be auto, custom or one of en, ar, de, es, fr, pt, zh"), "{refusal}");
    let opened = |address| link::open(address, Opened::default());
    assert!(opened("?lang=it-IT").problems.is_empty() && opened("?lang=it-IT").view.is_empty());
    assert_eq!(opened("?lang=Spanish").problems.len(), 1);
    assert_eq!(link::at_address("https://a.example/?lang=it", "?v=1"), "https://a.example/?lang=it&v=1");
}

#[test]
fn numbers_counts_lists_and_coordinates_are_the_regions() {
    let list = || Argument::list([exact(0.5), exact(2.0)]);
    for (lang, expected) in [
        ("en", ["3.321 m", "1,200", "50,000", "0.5, 2", "(1.500,\u{a0}−2.000)"]),
        ("de", ["3,321 m", "1.200", "50.000", "0,5; 2", "(1,500;\u{a0}−2,000)"]),
        ("es", ["3,321 m", "1200", "50.000", "0,5; 2", "(1,500;\u{a0}−2,000)"]),
        ("zh", ["3.321 m", "1,200", "50,000", "0.5、2", "(1.500,\u{a0}−2.000)"]),
        ("ar-EG", ["٣٫٣٢١ m", "١٬٢٠٠", "٥٠٬٠٠٠", "٠٫٥، ٢", "(١٫٥٠٠;\u{a0}−٢٫٠٠٠)"]),
    ] {
        read_in(lang);
        let metres = fixed(3.321, 3).in_unit("m").into();
        let all =
            [metres, Argument::Count(1200), Argument::Count(50_000), list(), vector(DVec2::new(1.5, -2.0)).into()];
        assert_eq!(all.map(|it| it.bare_words()), expected);
    }
    read_in("de");
    assert!(msg!("setting-inertia.help").to_string().contains("0,4"));
    assert_eq!(Argument::from(exact(12.0).in_unit("rpm")).to_string(), "12 U/min");
}

fn typed_back(range: Range, shown: &str) -> Result<f64, BadInput> {
    range.read("field", &Typing::Number.in_english(shown).into())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_shown_can_be_typed_back(thousandths in -2_000_000..2_000_000, small in 1e-12..1e-3, count in 0..5_000_000_u64) {
        for (lang, _) in REGIONS {
            read_in(lang);
            for unit in ["", "kg", "m/s²", "rpm"] {
                for figure in [fixed(f64::from(thousandths) / 1000.0, 3), fixed(f64::from(thousandths % 9), 3), exact(small)] {
                    let shown = Argument::from(figure.in_unit(unit)).to_string();
                    prop_assert_eq!(typed_back(Range::either_way(1e7, unit), &shown), Ok(figure.value), "{}", shown);
                }
            }
            let shown = Argument::Count(count).to_string();
            prop_assert_eq!(typed_back(Range::whole(0.0, 1e7), &shown), Ok(count as f64), "{}", shown);
        }
    }
}

#[test]
fn the_other_mark_is_taken_unless_it_could_stand_between_thousands() {
    let mass = Range::real(0.0, 5000.0, "kg");
    for (lang, own, other) in [("en", '.', ','), ("de", ',', '.')] {
        read_in(lang);
        assert_eq!(typed_back(mass, &format!("1{own}125")), Ok(1.125));
        assert_eq!(typed_back(mass, &format!("1{other}25")), Ok(1.25));
        assert_eq!(typed_back(mass, &format!("0{other}125")), Ok(0.125));
        let doubted = typed_back(mass, &format!("1{other}125"));
        assert!(matches!(doubted, Err(BadInput::Ambiguous { readings: [1.125, 1125.0], .. })), "{doubted:?}");
    }
}

#[test]
fn a_sweeps_values_are_typed_in_the_readers_words_or_in_english() {
    let read = |input: Key, typed: &str| values::from_screen(input.into(), &Typing::Values.in_english(typed)).unwrap();
    for (lang, typed) in [
        ("de", "Von 0,5 bis 1,5 Schritt 0,5"),
        ("de", "0.5 to 1.5 step 0.5"),
        ("es", "0,5; 1; 1,5"),
        ("es", "0,5, 1, 1,5"),
        ("fr", "de 0,5 à 1,5 pas 0,5"),
        ("zh", "从0.5到1.5步长0.5"),
        ("zh", "0.5，1，1.5"),
        ("ar-EG", "من ٠٫٥ إلى ١٫٥ بخطوة ٠٫٥"),
        ("ar-EG", "٠٫٥؛ ١؛ ١٫٥"),
    ] {
        read_in(lang);
        assert_eq!(read(Key::Gravity, typed), json!([0.5, 1.0, 1.5]), "{typed}");
    }
    for (lang, _) in REGIONS.into_iter().chain([("pt", REGIONS[2].1)]) {
        read_in(lang);
        for input in [Key::Shape, Key::TurnedOver, Key::Rpm, Key::Overlap, Key::Balls] {
            let english = values::suggestion(&Scene::default(), input.into());
            let expected = values::from_screen(Input::from(input), &english).unwrap();
            assert_eq!(read(input, &Typing::Values.for_the_reader(&english)), expected, "{english} in {lang}");
        }
        assert_eq!(Typing::Number.in_english(&Typing::Number.for_the_reader("auto")), "auto");
    }
}

#[test]
fn an_answer_means_the_same_to_a_marker_in_any_region() {
    let question = SHIPPED[0].scene().worksheet.unwrap().questions[0].clone();
    read_in("es");
    let kept = Typing::Number.in_english("g = 4,125 m/s²");
    read_in("en");
    assert_eq!(
        (read_answer(&question, &kept), &*as_typed(&question, &kept).to_string()),
        (Ok(4.125), "g = 4.125 m/s²")
    );
}

#[test]
fn formulas_and_amounts_keep_their_order_from_right_to_left() {
    read_in("ar");
    for (text, expected) in [
        ("−9.81 m/s²", "⟦−9.81 m/s²⟧"),
        ("الكرة 3: 1.20 m/s، عند (1, 2) m.", "الكرة ⟦3⟧: ⟦1.20 m/s⟧، عند ⟦(1, 2) m⟧."),
        ("It has stayed English. Has it?", "⟦It has stayed English. Has it?⟧"),
        ("ليس «-٢».", "ليس «⟦-٢⟧»."),
        ("v ((1 + e) / 2)ⁿ⁻¹", "⟦v ((1 + e) / 2)ⁿ⁻¹⟧"),
        ("(الزمن x) ثم «a.json»\nb = 2", "(الزمن ⟦x⟧) ثم «⟦a.json⟧»\n⟦b = 2⟧"),
    ] {
        let shown = Argument::from(text).to_string();
        assert_eq!((marked(&shown), Argument::from(shown.as_str()).to_string()), (expected.into(), shown));
    }
    assert_eq!(marked(Key::Balls.spec().label()), Argument::from(Key::Balls).to_string());
    let title = heptagon::captions::quantities::titled(msg!("setting-mass1"), "kg");
    assert!(marked(&title).ends_with("⟦1⟧ ⟦(kg)⟧"), "{}", marked(title));
}

#[test]
fn a_shipped_worksheet_is_english_in_its_file_and_the_readers_on_the_screen() {
    let english = Vec::from_iter(SHIPPED.iter().map(|it| it.scene()));
    for language in &LANGUAGES[1..] {
        read_in(language.tag);
        for (shipped, scene) in SHIPPED.iter().zip(&english) {
            assert_eq!(shipped.scene(), *scene);
            let worksheet = scene.worksheet.as_ref().unwrap();
            let questions = worksheet.questions.iter().map(|it| (&it.text, TextKind::Note));
            for (text, kind) in
                questions.chain([(&scene.title, TextKind::Title), (&worksheet.instructions, TextKind::Instructions)])
            {
                // An author may change it, and so make it their own.
                assert!(
                    authored(text).bare_words() != *text && kind.clean(&authored(text).bare_words()).is_ok(),
                    "{text} in {}",
                    language.tag
                );
                assert_eq!(authored(&format!("{text}!")).bare_words(), format!("{text}!"));
            }
        }
    }
}

#[test]
fn a_notebooks_notes_follow_the_reader_and_its_csv_does_not() {
    let old = Notebook::read(include_str!("fixtures/notebook/v2.json")).unwrap();
    let mut notebook = old.clone();
    notebook.rows[1].caveat = Some(msg!("caveat-sort-alike", sizeSpread = Key::SizeSpread));
    let csv = Plotted::of(&notebook, true).csv(DecimalMark::Point);
    read_in("de");
    let again = Notebook::read(&notebook.write().unwrap()).unwrap();
    assert_eq!((&again, Plotted::of(&again, true).csv(DecimalMark::Point)), (&notebook, csv));
    assert!(again.rows[1].caveat.as_ref().unwrap().to_string().contains("0,2"));
    // The second format kept only the English words.
    assert!(old.rows[0].caveat.as_ref().unwrap().to_string().starts_with("A load with no weight"));
    assert_eq!(old.rows[1].regime, Some(msg!("regime-cataracting")));
}

#[test]
fn a_loaded_catalogue_is_read_as_people_save_it_and_falls_back_to_english() {
    read_in_catalogue(
        "\u{feff}language-tag = he\r\npause = השהה\r\nof-another-release = { $x }\r\nball-held = { key-enter } { $number }\r\n",
    );
    assert_eq!(Locale::of_the_reader().lang_and_dir(), ("he".into(), "rtl"));
    let words = [msg!("pause"), msg!("reset"), msg!("ball-held", number = 3)].map(|it| Argument::from(it).bare_words());
    assert_eq!(words, ["השהה", "Reset", "Holding ball 3. Enter lets go."]);

    read_in_catalogue("pause = <img src=x onerror=alert(1)>\nreset = { resume }\nresume = { reset }");
    assert_eq!(maud::html! { (msg!("pause")) (msg!("reset")) }.0, "&lt;img src=x onerror=alert(1)&gt;Reset");

    read_in_catalogue(&format!("sentences = {}", "{ $sentences }".repeat(90)));
    let nested = (0..6).fold(msg!("pause"), |inner, _| Message::sentences([inner]));
    assert!(nested.to_string().len() <= 100_000);
}

#[test]
fn a_broken_catalogue_is_refused_with_its_line() {
    let deep = format!("reset = {}", "{".repeat(9000));
    for (third_line, line, fault) in [
        ("reset Neustart", 3, Fault::Syntax),
        ("reset = { resume\n\n\nlab-button = Labor", 3, Fault::Syntax),
        ("reset =\n    eins\n    zwei }", 5, Fault::Syntax),
        ("reset = { \"\\u0ü\" }", 3, Fault::Syntax),
        ("重置 = 重置", 3, Fault::Syntax),
        ("reset = Zur\u{fffd}ck", 3, Fault::NotText),
        ("pause = Halt", 3, Fault::Twice("pause".into())),
        ("ball-selected =\n    Kugel\n    { $nummer }", 5, Fault::UnknownName("$nummer".into())),
        ("ball-held = { taste }", 3, Fault::UnknownName("taste".into())),
        ("language-tag = Deutsch", 3, Fault::BadTag),
        (&deep, 3, Fault::TooLong),
    ] {
        let refusal = Catalogue::read(&format!("# Mine\npause = Pause\n{third_line}\n")).err();
        assert_eq!(refusal, Some(BadCatalogue::Line(line, fault)), "{third_line:.40}");
    }
    assert_eq!(Catalogue::read("hello = Hallo").err(), Some(BadCatalogue::NoMessages));
    assert_eq!(Catalogue::read("").err(), Some(BadCatalogue::NoMessages));
}
