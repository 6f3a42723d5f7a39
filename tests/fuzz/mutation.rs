//! The ways in which a valid text is changed: as characters, as words and, if it is JSON, as a tree.

use heptagon::experiments::PRESET_NAMES;
use heptagon::scene::Setting;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use std::ops::Range;
use std::sync::LazyLock;

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "-0", "1", "-1", "2", "3", "0.5", "0.001", "17", "100", "401", "2001", "50001", "1e6", "1e-7", "1e15", "1e30", "1e308",
    "-1e308", "1e999", "5e-324", "1e-999", "0.30000000000000004", "4294967295", "4294967296", "9007199254740993",
    "18446744073709551615", "18446744073709551616", "NaN", "inf", "1/0", "0/0", "1,000", "1 000", "−1", "１．５", "٣",
];

#[rustfmt::skip]
const MARKS: &[&str] = &[
    " ", ",", ",,", ";", ":", ".", "&", "=", "#", "?", "%", "+", "-", "/", "(", ")", "[", "]", "{", "}", "\"", "\\", "<", "\n", "\r\n",
    "\0", "\u{1}", "\u{85}", "\u{a0}", "\u{feff}", "\u{202e}", "\u{fffd}", "e\u{301}", "İ", "ß", "😀", "±", "°", "%00", "%FF", "%01",
    "&amp;", "\\ud800", "\\u0001",
];

/// What our formats give a meaning to.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let others = "auto true false null end to step version title note worksheet mark extra obstacles connectors via \
        spring rod string until x y radius mass sticky rolls label colour 1.mass 2.height 1.radius 3.direction obstacle1.x1 \
        obstacle1.until connector1.length connector2.stiffness kinetic time period mean stiffer: power sqrt log kg cm rgb( red";
    others.split(' ').chain(Setting::names()).chain(PRESET_NAMES.iter().copied()).collect()
});

#[derive(Clone, Copy, Debug)]
enum Kind {
    Truncate,
    Delete,
    Repeat,
    FlipBit,
    InsertMark,
    Splice,
    ReplaceNumber,
    ScaleNumber,
    ReplaceWord,
    AddField,
    ReplaceNode,
    RemoveNode,
    RepeatNode,
    CopyNode,
    Nest,
}

/// One change. Where it falls and what it puts there are shares of whatever there is to choose from, so it suits any text.
#[derive(Clone, Copy, Debug)]
pub struct Mutation {
    kind: Kind,
    place: Index,
    choice: Index,
    amount: Index,
}

/// One to three mutations. Half of the time they are of the kinds that often leave a text valid, since only a valid
/// text reaches the later checks.
pub fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    use Kind::*;
    const MILD: &[Kind] = &[ScaleNumber, ScaleNumber, ScaleNumber, ReplaceNumber, AddField, RemoveNode];
    #[rustfmt::skip]
    const ALL: &[Kind] = &[
        Truncate, Delete, Repeat, FlipBit, InsertMark, Splice, ReplaceNumber, ScaleNumber, ReplaceWord, AddField,
        ReplaceNode, RemoveNode, RepeatNode, CopyNode, Nest,
    ];
    let of = |kinds: &'static [Kind]| {
        let mutation = |(kind, [place, choice, amount]): (Kind, [Index; 3])| Mutation { kind, place, choice, amount };
        prop::collection::vec((select(kinds), any::<[Index; 3]>()).prop_map(mutation), 1..4)
    };
    prop_oneof![of(MILD), of(ALL)]
}

impl Mutation {
    /// `text` after this change, which may borrow from the `samples`.
    pub fn apply(&self, text: &str, samples: &[&str]) -> String {
        let tree = serde_json::from_str(text).ok().filter(Value::is_object);
        tree.and_then(|tree| self.of_a_tree(tree)).unwrap_or_else(|| self.of_a_text(text, samples))
    }

    fn of_a_tree(&self, mut tree: Value) -> Option<String> {
        let pointers = pointers(&tree, String::new());
        let (pointer, word) = (self.place.get(&pointers), *self.choice.get(&WORDS));
        let other = tree.pointer(self.choice.get::<String>(&pointers))?.clone();
        let node = tree.pointer_mut(pointer)?;
        match (self.kind, node) {
            (Kind::AddField, _) => {
                let object = pointers[self.place.index(pointers.len())..]
                    .iter()
                    .find(|it| tree.pointer(it).is_some_and(Value::is_object));
                tree.pointer_mut(object.map_or("", String::as_str))?[word] = self.odd_value();
            }
            (Kind::ReplaceNode, node) => *node = self.odd_value(),
            (Kind::CopyNode, node) => *node = other,
            (Kind::RemoveNode, _) => {
                let (parent, key) = pointer.rsplit_once('/')?;
                match tree.pointer_mut(parent)? {
                    Value::Array(items) => _ = items.remove(key.parse().ok()?),
                    parent => _ = parent.as_object_mut()?.shift_remove(key),
                }
            }
            (Kind::RepeatNode, Value::Array(items)) => {
                items.extend(vec![items.last()?.clone(); *self.amount.get(&[1, 2, 20, 250])]);
            }
            (Kind::Nest, node) => {
                // A tree this deep could not itself be written or dropped, so the brackets go into the text.
                let (inner, depth) = (std::mem::replace(node, "nested".into()), *self.amount.get(&[1, 2, 120, 50_000]));
                let nested = format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
                return Some(tree.to_string().replacen("\"nested\"", &nested, 1));
            }
            _ => return None,
        }
        Some(tree.to_string())
    }

    fn odd_value(&self) -> Value {
        let number = *self.amount.get(NUMBERS);
        let values = [
            json!(null),
            json!(true),
            json!([]),
            json!({}),
            json!({ "$number": "NaN" }),
            json!(self.amount.get(&WORDS)),
            json!(format!("a{}", self.amount.get(MARKS))),
            json!(number),
            serde_json::from_str(number).unwrap_or(json!(0.25)),
            json!(self.amount.index(5)),
        ];
        // `choice` and `amount` are both in use, and this must not go with either.
        values[self.place.index(9973) % values.len()].clone()
    }

    fn of_a_text(&self, text: &str, samples: &[&str]) -> String {
        let span = self.span(text, self.place);
        let (point, word) = (span.start..span.start, *self.choice.get(&WORDS));
        let number = self.run(text, |c| c.is_ascii_digit() || c == '.').unwrap_or(point.clone());
        let (replaced, new): (Range<usize>, String) = match self.kind {
            Kind::Truncate => (span.start..text.len(), String::new()),
            Kind::Delete | Kind::RemoveNode => (span, String::new()),
            Kind::Repeat | Kind::RepeatNode => (point, text[span].repeat(*self.choice.get(&[1, 1, 2, 30, 3000]))),
            Kind::FlipBit => {
                let mut bytes = text.as_bytes().to_vec();
                bytes.get_mut(span.start).into_iter().for_each(|byte| *byte ^= 1 << self.choice.index(8));
                return String::from_utf8_lossy(&bytes).into();
            }
            Kind::InsertMark => (point, self.choice.get(MARKS).to_string()),
            Kind::Splice | Kind::CopyNode => {
                let other = self.choice.get(samples);
                (point, other[self.span(other, self.amount)].into())
            }
            Kind::ReplaceNumber | Kind::ReplaceNode => (number, self.choice.get(NUMBERS).to_string()),
            Kind::ScaleNumber => {
                let factor = self.choice.get(&[-1.0, 1e-3, 0.1, 0.5, 1.0 + 1e-12, 1.1, 2.0, 10.0]);
                (number.clone(), (text[number].parse().unwrap_or(1.0) * factor).to_string())
            }
            Kind::ReplaceWord => (self.run(text, char::is_alphabetic).unwrap_or(point), word.into()),
            Kind::AddField => {
                let gap = text[span.start..].find('&').map_or(text.len(), |at| span.start + at);
                (gap..gap, format!("&{word}={}", self.amount.get(NUMBERS)))
            }
            Kind::Nest => {
                (point, self.choice.get(&["(", "[", "amp;", "stiffer:"]).repeat(*self.amount.get(&[2, 50_000])))
            }
        };
        [&text[..replaced.start], &new, &text[replaced.end..]].concat()
    }

    /// A few characters of `text`, from a `start`.
    fn span(&self, text: &str, start: Index) -> Range<usize> {
        let boundary = |at: usize| (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
        let start = boundary(start.index(text.len() + 1));
        start..boundary(start + self.amount.get(&[1, 1, 2, 5, 12, 40]))
    }

    /// One of the runs of characters in `text` that `belong`.
    fn run(&self, text: &str, belongs: fn(char) -> bool) -> Option<Range<usize>> {
        let runs = Vec::from_iter(text.split(|c| !belongs(c)).filter(|run| !run.is_empty()));
        let run = runs.get(self.place.index(runs.len().max(1)))?;
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        Some(start..start + run.len())
    }
}

/// The JSON pointer of every value in a `node`, which has this `pointer` itself.
fn pointers(node: &Value, pointer: String) -> Vec<String> {
    let children: Vec<_> = match node {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), value)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| pointers(child, format!("{pointer}/{key}")));
    below.chain([pointer.clone()]).collect()
}
