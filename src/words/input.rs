//! Values, ranges, and why a value was refused.

use super::settings::wording;
use crate::notation::{exact, quote};
use crate::scene::Setting;
use crate::spelling::near_miss;
use crate::validation::{Allowed, BadInput, LABEL_LENGTH, Range, Subject, TextKind, Value};

/// How a value is mentioned in a sentence.
pub fn mention(value: &Value) -> String {
    match value {
        Value::Nothing => "nothing".into(),
        Value::Flag(_) | Value::Number(_) => value.typed(),
        Value::Text(typed) => quote(typed),
        Value::List(_) => mention(&value.abridged()),
        Value::ListOf(length) => format!("a list of {length}"),
        Value::Fields(_) => "an object".into(),
        Value::Other(kind) => format!("a value of type {kind}"),
    }
}

fn numbers(range: &Range) -> String {
    let kind = if range.whole { "a whole number" } else { "a number" };
    format!("{kind} from {} to {} {}", exact(range.min), exact(range.max), range.unit).trim_end().into()
}

/// Such as "a number from 0 to 100 m/s²".
pub fn allowed(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Number(range) => numbers(range),
        Allowed::NumberOrAuto(range) => format!("{}, or auto", numbers(range)),
        Allowed::Choice(names) => format!("one of {}", names.join(", ")),
        Allowed::Flag => "true or false".into(),
        Allowed::Text(kind) => text_of(*kind),
    }
}

fn text_of(kind: TextKind) -> String {
    let what = match kind {
        TextKind::Colour => return "a hex colour, such as #d9480f".into(),
        TextKind::Title | TextKind::Note | TextKind::Label => "text".into(),
        TextKind::Labels => format!("labels of up to {LABEL_LENGTH} characters with commas between"),
        TextKind::Palette => "hex colours with commas between, such as e03131,1c7ed6".into(),
        TextKind::Background => "auto, transparent or a CSS colour".into(),
        TextKind::Quantities => "names of quantities with commas between".into(),
    };
    format!("{what}, in at most {} characters", kind.most())
}

fn subject(subject: Subject) -> &'static str {
    match subject {
        Subject::Settings => "The settings",
        Subject::Scene => "A scene",
        Subject::Ball => "a ball",
        Subject::Obstacle => "an obstacle",
        Subject::Options => "The argument",
        Subject::Frames => "The range",
        Subject::Quantities => "The quantities",
    }
}

/// Why a value was refused, and what is allowed.
pub fn bad_input(cause: &BadInput) -> String {
    match cause {
        BadInput::NotAllowed { field, allowed: values, given } => {
            format!("{field} must be {}, not {}.", allowed(values), mention(given))
        }
        BadInput::Ambiguous { field, readings, given } => {
            let [small, large] = readings.map(exact);
            format!("{field} {} could mean {small} or {large}. Write it without a separator.", mention(given))
        }
        BadInput::NotAnObject { subject: what, given } => {
            format!("{} must be an object, not {}.", subject(*what), mention(given))
        }
        BadInput::OtherPreset { field, preset } => format!("{field} is a setting of the preset {preset} only."),
        BadInput::UnknownField { subject: what, name, known } => {
            let (lack, list) = match what {
                Subject::Settings => ("There is no setting".into(), "The settings"),
                Subject::Quantities => ("There is no quantity".into(), "The quantities"),
                _ => (format!("{} has no field", subject(*what)), "Its fields"),
            };
            let guess = near_miss(known, name).map(did_you_mean).unwrap_or_default();
            format!("{lack} {}.{guess} {list} are {}.", quote(name), known.join(", "))
        }
    }
}

/// A guess at a mistyped name, to follow a sentence.
pub fn did_you_mean(name: &str) -> String {
    format!(" Did you mean {name}?")
}

/// A refusal as the lab puts it, with settings called by their labels. What stands in quotation marks is left alone.
///
/// Many names are plain words too, as `balls` is. Those count as names only where a refusal begins with one.
pub fn labelled(refusal: &str) -> String {
    let (mut worded, mut word, mut is_quoted) = (String::new(), String::new(), false);
    for c in refusal.chars() {
        if c.is_ascii_alphanumeric() {
            word.push(c);
            continue;
        }
        let may_be_a_name = !is_quoted && (worded.is_empty() || word.bytes().any(|byte| byte.is_ascii_uppercase()));
        let setting = Setting::named(&word).filter(|setting| may_be_a_name && setting.name() == word);
        worded += setting.map_or(&word, |setting| wording(setting).label);
        worded.push(c);
        word.clear();
        is_quoted = c == '“' || is_quoted && c != '”';
    }
    worded + &word
}
