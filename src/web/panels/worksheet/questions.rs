//! A worksheet's questions, as a pupil answers them.

use crate::captions::answers::numbered;
use crate::catalogue::{Argument, Message};
use crate::classroom::{Work, read_answer, unit_of};
use crate::msg;
use crate::scene::worksheet::{Expected, Question};
use crate::spelling;
use crate::validation::{Allowed, BadInput, FieldName, TextKind};
use crate::web::dom;
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Keys, Layout};
use maud::html;
use web_sys::Event;

fn field_for((index, question): (usize, &Question)) -> Field {
    let is_in_words = question.expected == Expected::Words;
    let control = if is_in_words { Control::Paragraph } else { Control::Number(Keys::All) };
    Field {
        stops: &[Action::HandIn],
        long_text: is_in_words.then_some(TextKind::Answer),
        ..Field::new(format!("answer-{index}"), numbered(index, question), control, Layout::Stacked)
    }
}

fn fields(work: &Work) -> Vec<Field> {
    work.worksheet.questions.iter().enumerate().map(field_for).collect()
}

/// What was `typed`, in the form that it is kept in, unless it is too long.
fn clean(typed: &str) -> Result<String, BadInput> {
    Ok(Allowed::Text(TextKind::Answer).read(FieldName::Labelled(msg!("answer-field")), &typed.into())?.to_string())
}

/// Why what was `typed` is no answer to a question. Leaving it out is allowed.
fn fault(question: &Question, typed: &str) -> Option<Message> {
    let is_a_number = question.expected != Expected::Words && !spelling::trim(typed).is_empty();
    match (clean(typed), read_answer(question, typed)) {
        (Err(cause), _) => Some(cause.message()),
        (_, Err(cause @ BadInput::Ambiguous { .. })) if is_a_number => Some(cause.message()),
        (_, Err(_)) if is_a_number => Some(msg!("answer-no-number", given = Argument::Typed(typed.into()))),
        _ => None,
    }
}

/// Shows the questions of some `work`, with its answers in place of whatever was typed.
pub fn show(work: &Work) {
    let (fields, questions) = (fields(work), &work.worksheet.questions);
    let markup = html! {
        @for (field, question) in fields.iter().zip(questions) {
            div.question { (field::markup([field])) @if let Some(unit) = Argument::unit(unit_of(question)) { span.answer-unit { (unit) } } }
        }
    };
    dom::fill("pupil-questions", &markup);
    dom::show("pupil-answers", !questions.is_empty());
    for ((field, question), answer) in fields.iter().zip(questions).zip(&work.answers) {
        field.set(answer);
        field.conclude(fault(question, answer).map_or(Ok(()), Err));
    }
}

/// Takes what is being typed, letter by letter, so that no reload loses it. It is judged once it `is_entered`.
pub fn take(work: &mut Work, event: &Event, is_entered: bool) {
    let Some((index, field)) = fields(work).into_iter().enumerate().find(|(_, field)| field.is_source_of(event)) else {
        return;
    };
    let fault = fault(&work.worksheet.questions[index], &field.text());
    if let Ok(answer) = clean(&field.text()) {
        work.answers[index] = answer;
    }
    if is_entered {
        field.conclude(fault.map_or(Ok(()), Err));
    } else {
        field.check_again(|_| fault);
    }
}
