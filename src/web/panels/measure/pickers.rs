//! The lists that choose what the graph plots. They set `graph` and `graphAgainst`.

use super::table;
use crate::captions::quantities::measurand_title;
use crate::catalogue::Message;
use crate::msg;
use crate::quantities::{Measurand, OF_BALL, OF_SCENE};
use crate::session::Snapshot;
use crate::settings::Change;
use crate::web::events;
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use web_sys::Event;

/// Up to this many balls are listed one by one. Any other is reached by choosing it.
const MOST_LISTED: usize = 10;

struct Pickers {
    /// The lists for the series, and for the axis along the bottom.
    series: Vec<Field>,
    across: Field,
    /// What the lists show, and for how many balls. A list that is open would be disturbed by rewriting.
    named: Vec<Measurand>,
    count: usize,
    /// The indices of the connectors that they offer.
    connectors: Vec<usize>,
}

pub fn mount() {
    let list = |column: usize, label, layout| {
        Field::new(format!("graph-pick-{column}"), label, Control::List(Vec::new()), layout)
    };
    let labels = [
        msg!("series-first"),
        msg!("series-second"),
        msg!("series-third"),
        msg!("series-fourth"),
        msg!("series-fifth"),
    ];
    let series: Vec<_> = (1..).zip(labels).map(|(column, label)| list(column, label, Layout::Bare)).collect();
    let across = list(0, msg!("series-against"), Layout::Inline);
    field::mount("graph-lists", Vec::from_iter(series.iter().chain([&across]).cloned()));
    events::mount(|events| {
        events.on("graph-pickers", "change", Pickers::pick);
        Pickers { series, across, named: Vec::new(), count: 0, connectors: Vec::new() }
    });
}

/// A closed list shows no group's name, so a numbered ball's choice bears its number.
fn choice(measurand: Measurand, group: Option<Message>) -> Choice {
    let title = match (measurand, measurand_title(measurand)) {
        (Measurand::OfBall(_, Some(index)), title) => msg!("quantity-of-a-ball", ball = index + 1, quantity = title),
        (Measurand::OfConnector(_, index), title) => {
            msg!("quantity-of-a-connector", number = index + 1, quantity = title)
        }
        (_, title) => title,
    };
    Choice { group, ..Choice::new(measurand.name(false), title) }
}

impl Pickers {
    fn pick(&mut self, page: &mut Page, _: &Event) {
        // An address may name more series than there are lists.
        let unlisted = self.named.iter().skip(1 + self.series.len()).map(|measurand| measurand.name(false));
        let names: Vec<_> =
            self.series.iter().map(Field::text).filter(|name| !name.is_empty()).chain(unlisted).collect();
        page.request(Change::Graph(names.join(",")));
        page.request(Change::GraphAgainst(Some(self.across.text()).filter(|name| name != "time").unwrap_or_default()));
        self.named.clear();
    }

    fn choices(&self) -> Vec<Choice> {
        let listed = if (2..=MOST_LISTED).contains(&self.count) { self.count } else { 0 };
        let of_ball = |ball, group: Message| {
            (0..OF_BALL.len()).map(move |row| choice(Measurand::OfBall(row, ball), Some(group.clone())))
        };
        let is_unlisted = |it: &&Measurand| match it {
            Measurand::OfBall(_, Some(index)) => *index >= listed,
            Measurand::OfConnector(_, index) => !self.connectors.contains(index),
            _ => false,
        };
        let of_connector = |&index: &usize| {
            Measurand::of_connector(index)
                .map(move |it| choice(it, Some(msg!("name-of-connector", number = index + 1))))
        };
        (self.named.iter().filter(is_unlisted).map(|&measurand| choice(measurand, None)))
            .chain(of_ball(None, msg!("group-chosen-ball")))
            .chain((0..OF_SCENE.len()).map(|row| choice(Measurand::OfScene(row), Some(msg!("group-whole-scene")))))
            .chain((0..listed).flat_map(|index| of_ball(Some(index), msg!("name-of-ball", ball = index + 1))))
            .chain(self.connectors.iter().flat_map(of_connector))
            .collect()
    }

    fn rewrite(&self) {
        let choices = [vec![Choice::new("", msg!("series-none"))], self.choices()].concat();
        for (column, list) in [&self.across].into_iter().chain(&self.series).enumerate() {
            // The graph always has an axis along the bottom, and a first series.
            list.set_choices(if column < 2 { &choices[1..] } else { &choices });
            list.set(self.named.get(column).map(|measurand| measurand.name(false)).unwrap_or_default());
        }
    }
}

impl Panel for Pickers {
    fn translate(&mut self) {
        self.named.clear();
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if table::is_open(snapshot, "graph-pickers") {
            let (named, count) = (snapshot.graph_names(), snapshot.world().count());
            let connectors = snapshot.offered_connectors();
            if named != self.named || count != self.count || connectors != self.connectors {
                (self.named, self.count, self.connectors) = (named, count, connectors);
                self.rewrite();
            }
        }
    }
}
