//! The file that a pupil hands in: a report that needs no scripts, with its data in its head.

use super::notebook_table::table;
use super::plots;
use crate::captions::{answers, fit};
use crate::catalogue::{Argument, Locale, authored};
use crate::classroom::Work;
use crate::msg;
use crate::notebook::Plotted;
use maud::{DOCTYPE, PreEscaped, html};

/// Nothing in a report may run, or ask the network for anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The HTML of some `work`, as it is handed in at the time `saved`, ms since 1970. `date` is that time in words.
pub fn hand_in(work: &Work, saved: f64, date: &str) -> String {
    let (plotted, title) = (Plotted::of(&work.notebook, false), work.scene.page_title());
    let report = html! {
        h1 { (title) }
        p.byline { b { (work.name) } " " span { (date) } }
        @if !work.answers.is_empty() {
            h2 { (msg!("heading-answers")) }
            ol {
                @for (index, (question, answer)) in work.worksheet.questions.iter().zip(&work.answers).enumerate() {
                    li data-number=(Argument::from(index + 1)) {
                        p.question { (authored(&question.text)) }
                        p.answer {
                            @if answer.is_empty() { i { (msg!("answer-none")) } } @else { (answers::with_its_unit(question, answer)) }
                        }
                    }
                }
            }
        }
        h2 { (msg!("heading-measurements")) }
        @if work.notebook.rows.is_empty() {
            p { i { (msg!("report-no-rows")) } }
        } @else {
            table { (table(&plotted, |_, _| html! {})) }
            figure {
                (plots::of_a_notebook(&plotted).picture(&[]).svg)
                @if let Some(model) = work.notebook.plot.model {
                    figcaption {
                        b { (fit::model_name(Some(model))) }
                        @for line in fit::of_a_notebook(&plotted) { br; (line) }
                    }
                }
            }
        }
    };
    let (lang, dir) = Locale::of_the_reader().lang_and_dir();
    let page = html! {
        (DOCTYPE)
        html lang=(lang) dir=(dir) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                (work.hand_in(saved).markup(&report))
                title { (msg!("report-title", pupil = work.name.as_str(), title = title.as_str())) }
                style { (PreEscaped(include_str!("../../www/report.css"))) }
            }
            body { main { (report) } }
        }
    };
    page.into_string()
}
