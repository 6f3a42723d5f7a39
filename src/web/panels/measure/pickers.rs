//! The lists that choose what the graph plots. They set `graph` and `graphAgainst`.

use super::markup::{self, add_option};
use crate::quantities::{Measurand, OF_BALL, OF_SCENE};
use crate::render::plots::Graph;
use crate::session::Snapshot;
use crate::settings::{Change, Tab};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use crate::words::measuring::{self, titled};
use std::fmt::Write;
use web_sys::{Event, HtmlInputElement};

/// The first list is for the axis along the bottom, and the rest for the series.
const LISTS: usize = 6;

/// Up to this many balls are listed one by one. Any other is reached by choosing it.
const MOST_LISTED: usize = 10;

#[derive(Default)]
struct Pickers {
    /// What the lists show, and for how many balls. A list that is open would be disturbed by rewriting.
    named: Vec<Measurand>,
    count: usize,
}

pub fn mount() {
    events::mount(|events| {
        events.on("graph-pickers", "change", Pickers::pick);
        Pickers::default()
    });
}

fn list(column: usize) -> HtmlInputElement {
    dom::field(&format!("graph-pick-{column}"))
}

/// A closed list shows no group's name, so a numbered ball's choice bears its number.
fn add_choice(options: &mut String, measurand: Measurand) {
    let (label, unit, _) = measurand.look();
    let mut title = titled(label, unit);
    if let Measurand::OfBall(_, Some(index)) = measurand {
        title = measuring::of_ball(&(index + 1).to_string(), &title);
    }
    add_option(options, &measurand.name(false), &title);
}

fn add_group(options: &mut String, label: &str, rows: usize, measurand: &dyn Fn(usize) -> Measurand) {
    _ = write!(options, r#"<optgroup label="{label}">"#);
    (0..rows).for_each(|row| add_choice(options, measurand(row)));
    *options += "</optgroup>";
}

impl Pickers {
    fn pick(&mut self, page: &mut Page, _: &Event) {
        let mut names = String::new();
        for column in 1..LISTS.max(self.named.len()) {
            let name = if column < LISTS { list(column).value() } else { self.named[column].name(false) };
            names += if names.is_empty() || name.is_empty() { "" } else { "," };
            names += &name;
        }
        page.request(Change::Graph(names));
        page.request(Change::GraphAgainst(Some(list(0).value()).filter(|name| name != "time").unwrap_or_default()));
        self.named.clear();
    }

    fn rewrite(&self) {
        let mut options = String::new();
        let listed = if (2..=MOST_LISTED).contains(&self.count) { self.count } else { 0 };
        for &measurand in &self.named {
            if matches!(measurand, Measurand::OfBall(_, Some(index)) if index >= listed) {
                add_choice(&mut options, measurand);
            }
        }
        add_group(&mut options, measuring::CHOSEN_BALL, OF_BALL.len(), &|row| Measurand::OfBall(row, None));
        add_group(&mut options, measuring::WHOLE_SCENE, OF_SCENE.len(), &Measurand::OfScene);
        for index in 0..listed {
            let name = measuring::ball(&(index + 1).to_string());
            add_group(&mut options, &name, OF_BALL.len(), &|row| Measurand::OfBall(row, Some(index)));
        }
        for column in 0..LISTS {
            // The graph always has an axis along the bottom, and a first series.
            let mut all = String::new();
            if column >= 2 {
                add_option(&mut all, "", measuring::NOTHING);
            }
            list(column).set_inner_html(&(all + &options));
            list(column).set_value(&self.named.get(column).map(|measurand| measurand.name(false)).unwrap_or_default());
        }
    }
}

impl Panel for Pickers {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        dom::show("graph-pickers", snapshot.view.shows(Tab::Measure));
        if markup::is_open(snapshot, "graph-pickers") {
            let (named, count) = (Graph::named_by(snapshot), snapshot.world().count());
            if named != self.named || count != self.count {
                (self.named, self.count) = (named, count);
                self.rewrite();
            }
        }
    }
}
