//! What a reader types for a number, beside what a program would give.
//!
//! A field shows and takes the reader's numerals and words. All that checks a value knows only the English ones.

use super::format::Naming;
use super::locale::Locale;
use super::message::{KEYWORDS, Message};
use crate::notation::Numerals;

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// A number, or `auto`.
    Number,
    /// A list or a range of values, such as `1 to 9 step 2`.
    Values,
}

/// One who types. A program needs no catalogue for that, so none is parsed for it.
type Typist<'a> = Option<&'a Locale>;

/// What follows a `word` at the start of a `text`, in any letter case.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len()).filter(|_| !word.is_empty())?;
    (start.to_lowercase() == word.to_lowercase() && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// The comma or the semicolon that a Chinese or an Arabic keyboard's stands for, or else the same character.
fn in_ascii(c: char) -> char {
    match c {
        '，' | '،' => ',',
        '；' | '؛' | '、' => ';',
        _ => c,
    }
}

impl Typing {
    fn keywords(self, typist: Typist) -> Vec<String> {
        let word = |&(english, id): &(&str, &'static str)| {
            typist.map_or_else(|| english.into(), |locale| locale.message(&Message::unchecked(id), Naming::Labels))
        };
        KEYWORDS[..if self == Self::Number { 1 } else { KEYWORDS.len() }].iter().map(word).collect()
    }

    /// A text that was `typed` by one, as another would type it.
    pub fn retype(self, typed: &str, by: Typist, for_another: Typist) -> String {
        let [from, to] = [by, for_another].map(|it| it.map_or(Numerals::PLAIN, |it| it.numerals));
        let typed = from.retype(typed, &to);
        let changes = self.keywords(by).into_iter().zip(self.keywords(for_another));
        let changes: Vec<_> = changes.filter(|(old, new)| old != new).collect();
        let (mut rest, mut retyped) = (typed.as_str(), String::new());
        while let Some(next) = rest.chars().next() {
            let starts_a_word = !retyped.ends_with(char::is_alphabetic);
            match changes.iter().filter(|_| starts_a_word).find_map(|(old, new)| Some((new, after_word(rest, old)?))) {
                // Chinese is typed without spaces.
                Some((word, after)) => {
                    let is_joined = |c: char| c.is_numeric() || c == '-';
                    let space = |is_needed| if is_needed { " " } else { "" };
                    retyped.extend([space(retyped.ends_with(is_joined)), word, space(after.starts_with(is_joined))]);
                    rest = after;
                }
                None => {
                    retyped.push(in_ascii(next));
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        retyped
    }

    /// What the reader has `typed`, as a program would give it.
    pub fn in_english(self, typed: &str) -> String {
        self.retype(typed, Some(&Locale::of_the_reader()), None)
    }

    /// What a program would give, as the reader would type it.
    pub fn for_the_reader(self, english: &str) -> String {
        self.retype(english, None, Some(&Locale::of_the_reader()))
    }
}
