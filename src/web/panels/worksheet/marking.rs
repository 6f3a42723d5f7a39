//! The dialog in which a teacher opens a class's hand-ins.

use super::marks_table;
use crate::catalogue::{Argument, Message};
use crate::classroom::{BadHandIn, Class, MOST_FILES, RowCheck, Upload};
use crate::msg;
use crate::scene::{MOST_FILE_BYTES, link};
use crate::session::{Refusal, Snapshot};
use crate::web::events::{self, Events};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::panels::measure::chosen_decimal_mark;
use crate::web::runner::Panel;
use crate::web::store::recent;
use crate::web::{dom, embedder};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, HtmlDialogElement};

struct Marking {
    events: Events<Self>,
    /// The files that have been read, and those that are waiting to be. The first of those is being read.
    uploads: Vec<Upload>,
    unread: VecDeque<File>,
    class: Class,
    /// How often the class has been marked, so that the check of an earlier pile's rows is not taken for this one's.
    round: u64,
    is_checking: bool,
    /// The index of the pupil whose measurements are shown in place of the table.
    shown_pupil: Option<usize>,
}

fn dialog() -> HtmlDialogElement {
    dom::element("marking").unchecked_into()
}

pub fn mount() {
    events::mount(|events: Events<Marking>| {
        events.on("lab", "click", Marking::open);
        events.on("marking-close", "click", |_, _, _| dialog().close());
        events.on("marking-choose", "click", |_, _, _| dom::input("marking-files").click());
        events.on("marking-files", "change", Marking::choose);
        events.on("marking", "click", Marking::show_a_pupil);
        events.on("marking-csv", "click", Marking::save);
        events.on("marking-clear", "click", |marking, page, _| {
            marking.uploads.clear();
            marking.mark(page);
        });
        let (uploads, unread, class, round, is_checking, shown_pupil) = Default::default();
        Marking { events, uploads, unread, class, round, is_checking, shown_pupil }
    });
}

impl Marking {
    fn open(&mut self, page: &mut Page, event: &Event) {
        if dom::source_attribute(event, "data-worksheet").as_deref() == Some("mark") {
            // The worksheet may have been opened or corrected since the dialog was last open.
            self.mark(page);
            _ = dialog().show_modal();
            _ = dom::input("marking-choose").focus();
        }
    }

    fn choose(&mut self, page: &mut Page, _: &Event) {
        let chosen = dom::take_files("marking-files");
        let (count, is_idle) = (self.uploads.len() + self.unread.len() + chosen.len(), self.unread.is_empty());
        let problem =
            (count > MOST_FILES).then(|| msg!("marking-too-many", most = MOST_FILES, count = Argument::count(count)));
        dom::set_text_if_any("marking-problem", problem.as_ref());
        if problem.is_none() {
            self.unread.extend(chosen);
            if is_idle {
                self.read_the_next(page);
            }
        }
    }

    fn read_the_next(&mut self, page: &mut Page) {
        match self.unread.front() {
            None => self.mark(page),
            Some(file) if file.size() > MOST_FILE_BYTES => self.take(page, Err(BadHandIn::TooLarge)),
            Some(file) => self.events.when(
                &file.text(),
                |marking, page, text| marking.take(page, Ok(text.as_string().unwrap_or_default())),
                |marking, page, _| marking.take(page, Err(BadHandIn::Unreadable)),
            ),
        }
    }

    fn take(&mut self, page: &mut Page, text: Result<String, BadHandIn>) {
        self.uploads.extend(self.unread.pop_front().map(|file| (file.name(), text)));
        self.read_the_next(page);
    }

    fn mark(&mut self, page: &mut Page) {
        let recent = if self.uploads.is_empty() { Vec::new() } else { recent::all() };
        let kept = recent.iter().map(|it| link::open_kept(&it.opens).scene);
        let mut class = Class::of(&self.uploads, &page.snapshot().scene(), kept.collect());
        for marked in &mut class.marked {
            marked.check = self
                .class
                .marked
                .iter()
                .find(|it| it.work == marked.work && it.hand_in == marked.hand_in)
                .and_then(|it| it.check.clone());
        }
        (self.class, self.round, self.shown_pupil) = (class, self.round + 1, None);
        self.check_the_next(page);
    }

    fn check_the_next(&mut self, page: &mut Page) {
        if let Some(index) =
            self.class.marked.iter().position(|marked| marked.check.is_none()).filter(|_| !self.is_checking)
        {
            self.is_checking = true;
            let (deliver, round) = (self.events.sender(Self::take_a_check), self.round);
            page.api().begin_rerun(
                self.class.marked[index].rerun(),
                Box::new(move |outcome| deliver((round, index, outcome))),
            );
        }
        self.rewrite();
    }

    /// The checks stop when they are cancelled, and go on when the dialog is next opened.
    fn take_a_check(&mut self, page: &mut Page, (round, index, outcome): (u64, usize, Result<RowCheck, Refusal>)) {
        self.is_checking = false;
        if let Ok(check) = outcome {
            if round == self.round {
                self.class.marked[index].check = Some(check);
            }
            self.check_the_next(page);
        }
    }

    /// The button that leads back to the class names no pupil.
    fn show_a_pupil(&mut self, _: &mut Page, event: &Event) {
        if let Some(index) = dom::source_attribute(event, "data-shows-pupil") {
            self.shown_pupil = index.parse().ok();
            self.rewrite();
            _ = dom::input(if self.shown_pupil.is_some() { "marking-back" } else { "marking-frame" }).focus();
        }
    }

    fn save(&mut self, _: &mut Page, _: &Event) {
        let Some(scene) = &self.class.scene else { return };
        output::clear();
        let csv = self.class.csv(chosen_decimal_mark());
        output::tell(output::save(&scene.file_name("-marks.csv", "heptagon-marks.csv"), Format::Csv, &csv.into()));
        // A frame may bar the download, and the text to copy in its place stands behind the dialog.
        if embedder::window().is_some() {
            dialog().close();
        }
    }

    fn summary(&self) -> Option<Message> {
        let (marked, title) = (&self.class.marked, self.class.scene.as_ref()?.page_title());
        let (count, done) = (marked.len(), marked.iter().filter(|it| it.check.is_some()).count());
        let state = match marked.iter().filter(|it| !it.warnings().is_empty()).count() {
            _ if done < count => msg!("marking-checking", done = done, count = count),
            0 => msg!("marking-checked"),
            doubted => msg!("marking-to-look-into", count = Argument::count(doubted)),
        };
        (count > 0).then(|| {
            Message::sentences([msg!("marking-summary", title = title, count = Argument::count(count)), state])
        })
    }

    fn rewrite(&self) {
        let (class, has_files) = (&self.class, !self.uploads.is_empty());
        dom::set_text("marking-choose", if has_files { msg!("marking-add") } else { msg!("marking-choose") });
        dom::set_text_if_any("marking-summary", self.summary());
        dom::show("marking-clear", has_files);
        dom::show("marking-hint", class.marked.is_empty());
        let pupil = self.shown_pupil.and_then(|index| class.marked.get(index));
        dom::show("marking-csv", !class.marked.is_empty());
        dom::show("marking-frame", !class.marked.is_empty() && pupil.is_none());
        ["marking-back", "marking-pupil"].into_iter().for_each(|id| dom::show(id, pupil.is_some()));
        dom::fill("marking-pupil", &pupil.map(marks_table::measurements).unwrap_or_default());
        // A gradebook that lacked some of the flags would look as if there were none.
        dom::set_flag("marking-csv", "disabled", class.marked.iter().any(|marked| marked.check.is_none()));
        dom::fill("marking-table", &marks_table::table(class));
        dom::show("marking-left-out", !class.left_out.is_empty());
        dom::fill("marking-left-out-list", &marks_table::left_out(class));
    }
}

impl Panel for Marking {
    fn translate(&mut self) {
        dom::set_text("marking-problem", "");
        self.rewrite();
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        // A host can close the lab, and the dialog would then block the page unseen.
        if !snapshot.view.shows_lab() {
            dialog().close();
        }
    }
}
