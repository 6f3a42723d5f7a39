//! A class's marks as a table. All that pupils have typed stays text.

use crate::catalogue::Message;
use crate::classroom::{Class, Mark, unit_of};
use crate::msg;
use crate::notation::{brief, with_unit};
use crate::scene::worksheet::{Expected, Question};
use maud::{Markup, html};

fn answer(question: &Question, typed: &str, mark: Mark) -> Markup {
    let typed = html! { @if typed.is_empty() { i { (msg!("answer-none")) } } @else { (typed) } };
    html! {
        @match mark {
            Mark::ForTheTeacher => td.words { (typed) },
            Mark::Numeric { expected, is_right, .. } => td data-tone=(if is_right { "good" } else { "bad" }) {
                b { span.unseen { (if is_right { msg!("marking-right") } else { msg!("marking-wrong") }) " " } (typed) }
                " "
                small { (msg!("marking-expected", value = with_unit(&brief(expected, 6).to_string(), unit_of(question)))) }
            },
        }
    }
}

/// A row for each pupil, and a column for each question.
pub fn table(class: &Class) -> Markup {
    let questions = class.marked.first().map_or(&[][..], |marked| &marked.work.worksheet.questions);
    let has_a_score = questions.iter().any(|question| question.expected != Expected::Words);
    html! {
        thead {
            tr {
                th scope="col" { (msg!("marking-pupil")) }
                @if has_a_score { th scope="col" { (msg!("marking-score")) } }
                th scope="col" { (msg!("marking-rows")) }
                @for (index, question) in questions.iter().enumerate() {
                    th scope="col" title=(question.text) {
                        span { (msg!("pupil-question", number = index + 1, text = question.text.as_str())) }
                    }
                }
            }
        }
        tbody {
            @for marked in &class.marked {
                @let ([score, most], warnings) = (marked.score(), marked.warnings());
                tr {
                    th scope="row" title=(marked.file) { (marked.work.name) }
                    @if has_a_score { td.score { (msg!("marking-score-of", score = score, most = most)) } }
                    td.flagged[!warnings.is_empty()] {
                        (marked.hand_in.rows.len())
                        @if !warnings.is_empty() { " " small { (Message::sentences(warnings)) } }
                    }
                    @for ((question, typed), &mark) in questions.iter().zip(&marked.work.answers).zip(&marked.marks) {
                        (answer(question, typed, mark))
                    }
                }
            }
        }
    }
}

/// Each file that was not marked, and why.
pub fn left_out(class: &Class) -> Markup {
    html! { @for (file, cause) in &class.left_out { li { b { (file) } br; (cause.message()) } } }
}
