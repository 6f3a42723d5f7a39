//! A class's marks as a table. All that pupils have typed stays text.

use crate::captions::{answers, fit};
use crate::catalogue::{Argument, Message, authored};
use crate::classroom::{Class, Mark, Marked, unit_of};
use crate::msg;
use crate::notation::brief;
use crate::notebook::Plotted;
use crate::render::{notebook_table, plots};
use crate::scene::worksheet::{Expected, Question};
use maud::{Markup, html};

fn answer(question: &Question, typed: &str, mark: Mark) -> Markup {
    let typed =
        html! { @if typed.is_empty() { i { (msg!("answer-none")) } } @else { (answers::as_typed(question, typed)) } };
    html! {
        @match mark {
            Mark::ForTheTeacher => td.words { (typed) },
            Mark::Numeric { expected, is_right, .. } => td data-tone=(if is_right { "good" } else { "bad" }) {
                b { span.unseen { (if is_right { msg!("marking-right") } else { msg!("marking-wrong") }) " " } (typed) }
                " "
                small { (msg!("marking-expected", value = Argument::from(brief(expected, 6)).in_unit(unit_of(question)))) }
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
                    th scope="col" title=(authored(&question.text)) {
                        span { (answers::numbered(index, question)) }
                        @if question.expected != Expected::Words {
                            " " small { (msg!("marking-tolerance", share = brief(100.0 * question.tolerance, 3))) }
                        }
                    }
                }
            }
        }
        tbody {
            @for (index, marked) in class.marked.iter().enumerate() {
                @let ([score, most], warnings) = (marked.score(), marked.warnings());
                tr {
                    th scope="row" title=(marked.file) { button type="button" data-shows-pupil=(index) { (marked.work.name) } }
                    @if has_a_score { td.score { (msg!("marking-score-of", score = score, most = most)) } }
                    td.flagged[!warnings.is_empty()] {
                        (Argument::from(marked.hand_in.rows.len()))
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

/// One pupil's rows, plot and fit, from the data that was marked.
pub fn measurements(marked: &Marked) -> Markup {
    let plotted = Plotted::of(&marked.work.notebook, false);
    let (chart, model) = (plots::of_a_notebook(&plotted), fit::model_name(plotted.notebook.plot.model));
    html! {
        h2 { (marked.work.name) }
        div.sideways.notebook role="group" aria-label=(msg!("notebook-table.aria-label")) tabindex="0" {
            table { (notebook_table::table(&plotted, |_, _| html! {})) }
        }
        div {
            div.figure { div.plot role="img" aria-label=(chart.description()) { (chart.markup()) } }
            p.fitted { (model) @for line in fit::of_a_notebook(&plotted) { br; (line) } }
        }
    }
}

/// Each file that was not marked, and why.
pub fn left_out(class: &Class) -> Markup {
    html! { @for (file, cause) in &class.left_out { li { b { (file) } br; (cause.message()) } } }
}
