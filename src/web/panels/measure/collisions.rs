//! One collision, with the values just before and just after it, and the buttons that go to the others.

use super::markup::{self, row};
use crate::export::BadExport;
use crate::physics::{Collision, MOST_BALLS_LOGGED};
use crate::quantities::OF_BALL;
use crate::render::Marks;
use crate::run::collisions::{self, Place, Search};
use crate::session::{Command, Refusal, Snapshot};
use crate::text;
use crate::web::dom::{self, set_text};
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::task::Task;
use crate::web::wire::{self, Wire};
use crate::words::{self, measuring};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// The quantities that a collision changes.
const CHANGED: [&str; 7] = ["vx", "vy", "speed", "momentumX", "momentumY", "kinetic", "spin"];

/// A run's number, and the frame that it is at or bound for.
type Position = (u64, u64);

struct Collisions {
    wire: Wire<Self>,
    /// The collision that a button went to. It is shown for as long as the run stays there.
    visited: Option<(Collision, Position)>,
    /// Where the search in progress set off, and what it has found.
    searching_from: Option<Position>,
    found: Rc<Cell<Option<Collision>>>,
    /// Why a button went nowhere, and where the run then was.
    problem: Option<(String, Position)>,
}

struct Searching(Search, Rc<Cell<Option<Collision>>>);

impl Task for Searching {
    fn work(&mut self, effort: usize) -> Result<Option<JsValue>, Refusal> {
        let is_over = self.0.work(effort)?;
        self.1.set(self.0.found);
        Ok(is_over.then_some(JsValue::UNDEFINED))
    }

    fn progress(&self) -> Option<(&'static str, f64)> {
        Some((words::page::SEEKING, self.0.progress()))
    }
}

pub fn mount() {
    wire::mount(|wire| {
        markup::show_on_opening(&wire, "measure-collisions");
        wire.on("collision-previous", "click", Collisions::previous);
        wire.on("collision-next", "click", Collisions::next);
        Collisions { wire, visited: None, searching_from: None, found: Rc::default(), problem: None }
    });
}

fn position(snapshot: &Snapshot) -> Position {
    (snapshot.run_number, snapshot.journey.map_or(snapshot.world().frame(), |journey| journey.to))
}

impl Collisions {
    fn place(&self, snapshot: &Snapshot) -> Place {
        self.visited.map_or(collisions::present(snapshot.world()), |(collision, _)| collisions::place_of(&collision))
    }

    fn previous(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let found = collisions::previous(snapshot.world(), snapshot.selected, self.place(&snapshot));
        self.visit(page, found, false);
    }

    fn next(&mut self, page: &mut Page, _: &Event) {
        page.request(Command::Pause);
        let snapshot = page.snapshot();
        if self.searching_from.replace(position(&snapshot)).is_none() {
            let search = Search::new(snapshot.run, snapshot.selected, self.place(&snapshot));
            page.start(Box::new(Searching(search, self.found.clone())), self.wire.waiter(Self::end_search));
        }
    }

    fn end_search(&mut self, page: &mut Page, outcome: &Outcome) {
        // The reader may have gone elsewhere in the meantime.
        if self.searching_from.take() == Some(position(&page.snapshot())) && *outcome != Err(Refusal::Cancelled) {
            self.visit(page, self.found.take(), true);
        }
    }

    fn visit(&mut self, page: &mut Page, found: Option<Collision>, is_next: bool) {
        let frame = found.map(|collision| collisions::frame_of(&collision).max(page.snapshot().run.earliest_frame()));
        page.request(frame.map_or(Command::Pause, Command::Seek));
        let snapshot = page.snapshot();
        self.visited = found.map(|collision| (collision, position(&snapshot))).or(self.visited);
        let problem = measuring::no_collision(is_next, snapshot.selected.is_some());
        self.problem = found.is_none().then_some((problem, position(&snapshot)));
    }
}

impl Panel for Collisions {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.visited.take_if(|(_, at)| *at != position(snapshot));
        self.problem.take_if(|(_, at)| *at != position(snapshot));
        if !markup::is_open(snapshot, "measure-collisions") {
            return;
        }
        let (world, marks) = (snapshot.world(), Marks::of(snapshot));
        let is_logged = world.count() <= MOST_BALLS_LOGGED;
        for id in ["collision-previous", "collision-next"] {
            dom::set_flag(id, "disabled", !is_logged);
        }
        let visited = self.visited.map(|(collision, _)| collision);
        let collision = visited.or_else(|| collisions::logged(world, snapshot.selected).pop());
        let indices = collision.as_ref().map(collisions::balls_of).unwrap_or_default();
        let [first, second] = [0, 1].map(|side| indices.get(side).map(|&index| marks.label(index)).unwrap_or_default());
        let sentence = match (&self.problem, &collision) {
            (Some((problem, _)), _) => problem.clone(),
            (_, Some(it)) => measuring::collision(it, &first, &second, collisions::energy_lost(snapshot.run, it)),
            _ if is_logged => measuring::NO_COLLISION_YET.into(),
            _ => measuring::bad_export(&BadExport::NoCollisionLog(world.count())),
        };
        dom::set_attribute("collision-what", "aria-live", if snapshot.view.paused { "polite" } else { "off" });
        set_text("collision-what", &sentence);
        set_text(
            "collision-first",
            &if indices.is_empty() { measuring::NOTHING.into() } else { measuring::ball(&first) },
        );
        set_text("collision-second", &measuring::ball(&second));
        dom::set_flag("collision-table", "data-pair", indices.len() == 2);

        // The table keeps its rows when it has no values, so that nothing below it moves.
        let mut balls = Vec::new();
        for (side, &index) in indices.iter().enumerate() {
            for movement in collision.iter().flat_map(|it| [it.before[side], it.after[side]]) {
                balls.push(collisions::moving(&snapshot.balls()[index], movement));
            }
        }
        let mut rows = String::new();
        for quantity in OF_BALL.iter().filter(|quantity| CHANGED.contains(&quantity.name)) {
            let cell = |place: usize| {
                let value = balls.get(place).map(|ball| (quantity.of)(ball, snapshot.instant()));
                value.map_or(measuring::NOTHING.into(), |value| text::fixed(value, 3))
            };
            rows += &row(&measuring::titled(quantity.label, quantity.unit), &mut (0..balls.len().max(2)).map(cell));
        }
        markup::replace("collision-rows", &rows);
    }
}
