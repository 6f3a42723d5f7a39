//! The lists that choose what the graph plots. They set `graph` and `graphAgainst`.

use super::markup::{self, option};
use crate::quantities::{Measurand, OF_BALL, OF_SCENE};
use crate::render::plots::Graph;
use crate::session::Snapshot;
use crate::settings::{Change, Tab};
use crate::web::dom;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::words::measuring::{self, titled};
use web_sys::Event;

/// The first list is for the axis along the bottom, and the rest for the series.
const LISTS: usize = 6;

/// Up to this many balls are listed one by one. Any other is reached by choosing it.
const MOST_LISTED: usize = 10;

#[derive(Default)]
struct Pickers {
    /// What the lists show, and for how many balls.
    shown: (Vec<Measurand>, usize),
}

pub fn mount() {
    wire::mount(|wire| {
        wire.on("graph-pickers", "change", Pickers::pick);
        Pickers::default()
    });
}

fn id(list: usize) -> String {
    format!("graph-pick-{list}")
}

/// A group of choices. A closed list shows no group's name, so a numbered ball's choices bear its number.
fn group(label: &str, measurands: &mut dyn Iterator<Item = Measurand>) -> String {
    let choice = |measurand: Measurand| {
        let (label, unit, _) = measurand.look();
        let label = match measurand {
            Measurand::OfBall(_, Some(index)) => measuring::of_ball(&(index + 1).to_string(), label),
            _ => label.into(),
        };
        option(&measurand.name(false), &titled(&label, unit))
    };
    format!(r#"<optgroup label="{label}">{}</optgroup>"#, measurands.map(choice).collect::<String>())
}

impl Pickers {
    fn pick(&mut self, page: &mut Page, _: &Event) {
        let mut names: Vec<_> = (1..LISTS).map(|list| dom::field(&id(list)).value()).collect();
        names.extend(self.shown.0.iter().skip(LISTS).map(|measurand| measurand.name(false)));
        names.retain(|name| !name.is_empty());
        let across = Some(dom::field(&id(0)).value()).filter(|name| *name != Measurand::TIME.name(false));
        page.request(Change::Graph(names.join(",")));
        page.request(Change::GraphAgainst(across.unwrap_or_default()));
        self.shown.0.clear();
    }
}

impl Panel for Pickers {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        dom::show("graph-pickers", snapshot.view.shows(Tab::Measure));
        if !snapshot.view.shows(Tab::Measure) {
            return;
        }
        let now = (Graph::named_by(snapshot), snapshot.world().count());
        if self.shown == now {
            return;
        }
        self.shown = now;
        let (named, count) = &self.shown;
        let of_ball = |ball: Option<usize>| (0..OF_BALL.len()).map(move |row| Measurand::OfBall(row, ball));
        let mut options = group(measuring::CHOSEN_BALL, &mut of_ball(None))
            + &group(measuring::WHOLE_SCENE, &mut (0..OF_SCENE.len()).map(Measurand::OfScene));
        let mut balls: Vec<_> = (0..if (2..=MOST_LISTED).contains(count) { *count } else { 0 }).collect();
        for measurand in named {
            if let Measurand::OfBall(_, Some(index)) = measurand
                && !balls.contains(index)
            {
                balls.push(*index);
            }
        }
        for index in balls {
            options += &group(&measuring::ball(&(index + 1).to_string()), &mut of_ball(Some(index)));
        }
        for list in 0..LISTS {
            // The graph always has an axis along the bottom, and a first series.
            let nothing = if list < 2 { String::new() } else { option("", measuring::NOTHING) };
            let name = named.get(list).map(|measurand| measurand.name(false)).unwrap_or_default();
            markup::choose(&id(list), &(nothing + &options), &name);
        }
    }
}
