//! Reading a pupil's answer, and marking it.

use crate::msg;
use crate::notation::ScreenUnit;
use crate::scene::InputValues;
use crate::scene::worksheet::{ANSWER, Expected, Question};
use crate::spelling;
use crate::validation::{BadInput, FieldName, Range};

/// What an answer comes to. Numbers are in the unit that the question is answered in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// It is in words, and for the teacher to mark.
    ForTheTeacher,
    /// It should be this number.
    #[allow(missing_docs)]
    Numeric { expected: f64, given: Option<f64>, is_right: bool },
}

/// The unit that a question is answered in, or nothing.
pub fn unit_of(question: &Question) -> &str {
    match question.expected {
        Expected::Secret(input) => ScreenUnit::of(input.unit()).symbol,
        Expected::Number(_) | Expected::Words => &question.unit,
    }
}

/// The number that was `typed` for a question. It may follow a symbol and `=`, and have an uncertainty and a unit.
pub fn read_answer(question: &Question, typed: &str) -> Result<f64, BadInput> {
    let typed = spelling::trim(typed.rsplit(['=', '≈']).next().unwrap_or(typed));
    let typed = typed.strip_suffix(&question.unit).unwrap_or(typed).replace("+/-", "±").replace("+-", "±");
    let number = match typed.split_once('±') {
        // The unit stands after the uncertainty.
        Some((value, rest)) if !value.contains(char::is_alphabetic) => {
            [value, rest.trim_start_matches(|c: char| !c.is_alphabetic() && c != '°')].concat().replace(['(', ')'], "")
        }
        Some((value, _)) => value.into(),
        None => typed,
    };
    let unit = if let Expected::Secret(input) = question.expected { ScreenUnit::of(input.unit()).symbol } else { "" };
    Range { unit, ..ANSWER }.read(FieldName::Labelled(msg!("answer-field")), &number.into())
}

impl Mark {
    /// That of what was `typed` for a question, by a pupil with these `secrets`.
    pub fn of(question: &Question, typed: &str, secrets: &InputValues) -> Self {
        let expected = match question.expected {
            Expected::Words => None,
            Expected::Number(number) => Some(number),
            Expected::Secret(input) => secrets
                .iter()
                .find(|(secret, _)| *secret == input)
                .and_then(|(_, value)| input.to_screen(value.clone()).number()),
        };
        let Some(expected) = expected else { return Self::ForTheTeacher };
        let (given, scale) = (read_answer(question, typed).ok(), if expected == 0.0 { 1.0 } else { expected.abs() });
        // An answer at the very edge of the tolerance must not be lost to rounding.
        let is_right = given.is_some_and(|given| (given - expected).abs() <= (question.tolerance + 1e-12) * scale);
        Self::Numeric { expected, given, is_right }
    }
}
