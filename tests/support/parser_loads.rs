//! Inputs of any size for each parser, for `examples/parsers.rs` to time and `tests/parser_limits.rs` to weigh.

use heptagon::api::{BadFile, batch};
use heptagon::classroom::{BadHandIn, Class, SHIPPED, Work};
use heptagon::export::{Export, MOST_RUNS, Study, values};
use heptagon::notebook::Notebook;
use heptagon::scene::{Input, Scene, file, link};
use heptagon::session::Session;
use heptagon::validation::{Range, TextKind};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

/// Reads a text as the product does. The error is the refusal's words.
pub type Reader = fn(&str) -> Result<(), String>;

/// A parser, and one way in which its input can grow.
pub struct Load {
    pub name: &'static str,
    /// How many items an input usually has, and the most that it may.
    pub usual: usize,
    pub most: usize,
    /// An input of so many items.
    pub input: fn(usize) -> String,
    pub read: Reader,
}

#[rustfmt::skip]
pub const LOADS: &[Load] = &[
    Load { name: "Characters of a number", usual: 20, most: 2000, input: |count| "0".repeat(count - 3) + "1 g", read: number },
    Load { name: "Characters of a note", usual: 60, most: 600, input: |count| "é".repeat(count), read: note },
    Load { name: "Colours of a palette", usual: 15, most: 150, input: |count| "red ".repeat(count), read: palette },
    Load { name: "Values of a sweep", usual: 20, most: 2000, input: |count| "1.5 m; ".repeat(count), read: list },
    Load { name: "Inputs of a sweep", usual: 10, most: 100, input: varied, read: study },
    Load { name: "Columns of a CSV", usual: 5, most: 50, input: |count| "vx,".repeat(count), read: columns },
    Load { name: "Balls in a link", usual: 40, most: 400, input: link_of_balls, read: address },
    Load { name: "A host's names in a link", usual: 10, most: 1000, input: |count| "?rpm=1".to_owned() + &"&host=1".repeat(count), read: address },
    Load { name: "Balls in a scene file", usual: 500, most: 50_000, input: file_of_balls, read: open },
    Load { name: "Obstacles in a scene file", usual: 200, most: 2000, input: file_of_obstacles, read: open },
    Load { name: "Rods in a scene file", usual: 200, most: 2000, input: |count| chain(count, ""), read: open },
    Load { name: "Masses among a file's settings", usual: 500, most: 50_000, input: file_of_masses, read: open },
    Load { name: "Rods' lengths among a file's settings", usual: 20, most: 2000, input: file_of_lengths, read: open },
    Load { name: "Balls in a saved page", usual: 500, most: 50_000, input: |count| page(&link_of_balls(count)), read: open },
    Load { name: "Rows of a hand-in", usual: 20, most: 200, input: hand_in, read: mark },
    Load { name: "Rows of a stored notebook", usual: 400, most: 40_000, input: stored_notebook, read: notebook },
];

/// An input that is far past some limit.
pub struct Excess {
    pub name: &'static str,
    /// One of about so many bytes.
    pub input: fn(usize) -> String,
    pub read: Reader,
}

#[rustfmt::skip]
pub const EXCESSES: &[Excess] = &[
    Excess { name: "A number", input: |bytes| "1".repeat(bytes), read: number },
    Excess { name: "A note", input: |bytes| "a\r\n".repeat(bytes / 3), read: note },
    Excess { name: "Values of a sweep", input: |bytes| "1;".repeat(bytes / 2), read: list },
    Excess { name: "Columns of a CSV", input: |bytes| "x,".repeat(bytes / 2), read: columns },
    Excess { name: "A link of bad values", input: |bytes| "rpm=x&".repeat(bytes / 6), read: address },
    Excess { name: "A link of ampersands", input: |bytes| "&".repeat(bytes), read: address },
    Excess { name: "A link's worksheet", input: |bytes| format!("#worksheet=[{}0]", "0,".repeat(bytes / 2)), read: address },
    Excess { name: "Balls in a scene file", input: |bytes| format!(r#"{{"version":1,"balls":[{}{{}}]}}"#, r#"{"x":0,"y":0},"#.repeat(bytes / 14)), read: open },
    Excess { name: "Nested lists in a scene file", input: |bytes| format!("[{}0]", "[[[[0]]]],".repeat(bytes / 10)), read: open },
    Excess { name: "Balls in a saved page", input: |bytes| page(&format!("#balls={}end", "0,0,0,0,0,0,1,1;".repeat(bytes / 16))), read: open },
    Excess { name: "Pulleys in a saved page", input: |bytes| page(&format!("#connectors=string,1,2,,,,,{};end", ",0,0".repeat(bytes / 4))), read: open },
    Excess { name: "Rows of a hand-in", input: |bytes| hand_in(bytes / 100), read: mark },
    Excess { name: "Rows of a stored notebook", input: |bytes| stored_notebook(bytes / 70), read: notebook },
];

fn number(typed: &str) -> Result<(), String> {
    Range::real(0.0, 1.0, "kg").read("mass", &typed.into()).map(drop).map_err(|cause| cause.message().to_string())
}

fn note(typed: &str) -> Result<(), String> {
    TextKind::Note.read("note", &typed.into()).map(drop).map_err(|cause| cause.message().to_string())
}

fn palette(typed: &str) -> Result<(), String> {
    TextKind::Palette.read("palette", &typed.into()).map(drop).map_err(|cause| cause.message().to_string())
}

fn list(typed: &str) -> Result<(), String> {
    values::from_screen(Input::named("1.height").unwrap(), typed).map(drop).map_err(|cause| cause.message().to_string())
}

/// The options of a study of 1,000 runs, in which all inputs but the first have one value.
fn varied(count: usize) -> String {
    format!(
        r#"{{"vary":{{{}"rpm":"0.1 to 100 step 0.1"}}}}"#,
        each(count - 1, |ball| format!(r#""{}.mass":[2],"#, ball + 1))
    )
}

fn study(options: &str) -> Result<(), String> {
    let scene = file::read(&json!({ "version": 1, "settings": { "balls": 200 } })).unwrap();
    Study::read(&scene, &file::parse(options).unwrap(), MOST_RUNS)
        .map(drop)
        .map_err(|cause| cause.message().to_string())
}

fn columns(typed: &str) -> Result<(), String> {
    let session = Session::default();
    let export = Export::csv(session.run(), session.snapshot().view, &json!({ "columns": typed }));
    export.map(drop).map_err(|cause| cause.message().to_string())
}

fn address(address: &str) -> Result<(), String> {
    link::open(address, Default::default()).notice().map_or(Ok(()), |notice| Err(notice.to_string()))
}

/// As the page and the command line do, it looks at a file's size before its text.
fn open(text: &str) -> Result<(), String> {
    let scene = BadFile::check_size(text.len() as f64).and_then(|()| batch::open_file(text));
    scene.map(drop).map_err(|cause| cause.message("file").to_string())
}

fn each(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

fn listed(count: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(",")
}

/// The place of one of `count` things in a square of 2 m, and a radius at which they do not touch, m. Each row runs
/// back along the one before, so every thing is beside the next.
fn in_a_square(index: usize, count: usize) -> [f64; 3] {
    let side = count.isqrt() + 1;
    let (row, column, gap) = (index / side, index % side, 2.0 / side as f64);
    let column = if row % 2 == 0 { column } else { side - 1 - column };
    [column as f64 * gap - 1.0, row as f64 * gap - 1.0, 0.4 * gap]
}

fn link_of_balls(count: usize) -> String {
    let row = |[x, y, radius]: [f64; 3]| format!("{x},{y},0,0,0,0,{radius},1;");
    format!("?v=1#balls={}end", each(count, |index| row(in_a_square(index, count))))
}

fn page(link: &str) -> String {
    format!("<!doctype html><script {}=\"{link}\"></script>", link::SAVED_PAGE_ATTRIBUTE)
}

fn balls(count: usize) -> String {
    let ball = |[x, y, radius]: [f64; 3]| format!(r#"{{"x":{x},"y":{y},"radius":{radius},"mass":1}}"#);
    listed(count, |index| ball(in_a_square(index, count)))
}

fn file_of_balls(count: usize) -> String {
    format!(r#"{{"version":1,"balls":[{}]}}"#, balls(count))
}

fn file_of_obstacles(count: usize) -> String {
    let peg = |[x, y, radius]: [f64; 3]| format!(r#"{{"x1":{x},"y1":{y},"radius":{radius}}}"#);
    let pegs = listed(count, |index| peg(in_a_square(index, count)));
    format!(r#"{{"version":1,"balls":[{{"x":0,"y":2}}],"obstacles":[{pegs}]}}"#)
}

/// A file with a chain of so many rods, and these `settings`.
fn chain(count: usize, settings: &str) -> String {
    let rods = listed(count, |index| format!(r#"{{"kind":"rod","from":{},"to":{}}}"#, index + 1, index + 2));
    format!(r#"{{"version":1,"settings":{{{settings}}},"balls":[{}],"connectors":[{rods}]}}"#, balls(count + 1))
}

fn file_of_lengths(count: usize) -> String {
    let length = 0.99 * in_a_square(0, count + 1)[2] / 0.4;
    chain(count, &listed(count, |index| format!(r#""connector{}.length":{length}"#, index + 1)))
}

fn file_of_masses(count: usize) -> String {
    let masses = listed(count, |index| format!(r#""{}.mass":2"#, index + 1));
    format!(r#"{{"version":1,"settings":{{"balls":{count},{masses}}}}}"#)
}

fn hand_in(count: usize) -> String {
    let empty = Work::new(&SHIPPED[0].scene(), "Ana").unwrap().hand_in(0.0).to_json();
    let rows = listed(count, |index| format!(r#"{{"number":{},"inputs":[2.0,1.0],"results":[0.85]}}"#, index + 1));
    let json = empty.replace(r#""rows":[]"#, &format!(r#""rows":[{rows}]"#));
    format!(
        "<meta name=\"heptagon-hand-in\" content=\"{}\"><main></main>",
        utf8_percent_encode(&json, NON_ALPHANUMERIC)
    )
}

fn mark(text: &str) -> Result<(), String> {
    let text = BadFile::check_size(text.len() as f64).map(|()| text.into()).map_err(|_| BadHandIn::TooLarge);
    let class = Class::of(&[("file".into(), text)], &Scene::default(), Vec::new());
    class.left_out.first().map_or(Ok(()), |(_, cause)| Err(cause.message().to_string()))
}

/// A notebook with so many rows of one sweep.
fn stored_notebook(count: usize) -> String {
    let empty = Notebook::for_a_scene(&Scene::default(), &[]).write().unwrap();
    let rows = listed(count, |index| format!(r#"{{"number":{},"frames":60,"outcomes":{{}}}}"#, index + 1));
    let setups = listed(count, |_| r#"{"swept":[0,[9.81]]}"#.into());
    (empty.replace(r#""rows":[]"#, &format!(r#""rows":[{rows}]"#)))
        .replace(r#""origins":[]"#, r#""origins":[[{"file":{"version":1},"parts":{}},["gravity"],{}]]"#)
        .replace(r#""setups":[]"#, &format!(r#""setups":[{setups}]"#))
}

fn notebook(text: &str) -> Result<(), String> {
    Notebook::read(text).map(drop).ok_or_else(|| "It is dropped.".into())
}
