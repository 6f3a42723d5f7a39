//! A worksheet's questions, and what a pupil has answered.

use crate::catalogue::{Argument, Message, Typing, authored};
use crate::classroom::unit_of;
use crate::msg;
use crate::scene::worksheet::{Expected, Question};

/// The `question` at an `index`, with its number.
pub fn numbered(index: usize, question: &Question) -> Message {
    let text = if question.text.is_empty() { msg!("answer-field").into() } else { authored(&question.text) };
    msg!("pupil-question", number = index + 1, text = text)
}

/// An `answer` as the reader would have typed it. A number is kept as a program would give it, so that any region can mark it.
pub fn as_typed(question: &Question, answer: &str) -> Argument {
    if question.expected == Expected::Words { answer.into() } else { Typing::Number.for_the_reader(answer).into() }
}

/// The same, with its unit if it ends without one.
pub fn with_its_unit(question: &Question, answer: &str) -> Argument {
    as_typed(question, answer).in_unit(if answer.ends_with(char::is_numeric) { unit_of(question) } else { "" })
}
