//! One collision, with the values just before and just after it, and the buttons that go to the others.

use super::markup::{self, add_cell, add_row};
use crate::export::BadExport;
use crate::physics::{Collision, MOST_BALLS_LOGGED};
use crate::quantities::OF_BALL;
use crate::render::Marks;
use crate::run::collisions::{self, Place, Search};
use crate::session::{Command, Refusal, Snapshot};
use crate::web::dom::{self, set_text};
use crate::web::events::{self, Events};
use crate::web::page::{Outcome, Page};
use crate::web::runner::Panel;
use crate::web::task::Task;
use crate::words::{self, measuring};
use glam::DVec2;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// The quantities that a collision changes.
const CHANGED: [&str; 7] = ["vx", "vy", "speed", "momentumX", "momentumY", "kinetic", "spin"];

/// A run's number, and the frame that it is at or bound for.
type Position = (u64, u64);

struct Collisions {
    events: Events<Self>,
    /// The collision that a button went to. It is shown for as long as the run stays there.
    visited: Option<(Collision, Position)>,
    /// Where the search in progress set off, and what it has found.
    searching_from: Option<Position>,
    found: Rc<Cell<Option<Collision>>>,
    /// Whether the button that went nowhere was Next, and where the run then was.
    problem: Option<(bool, Position)>,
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
    events::mount(|events| {
        events.on("collision-previous", "click", Collisions::previous);
        events.on("collision-next", "click", Collisions::next);
        Collisions { events, visited: None, searching_from: None, found: Rc::default(), problem: None }
    });
}

fn position(snapshot: &Snapshot) -> Position {
    (snapshot.run_number, snapshot.seek.map_or(snapshot.world().frame(), |seek| seek.to))
}

/// The momentum of both balls together, before and after, if it was two that collided.
fn total_momentum(collision: &Collision, snapshot: &Snapshot) -> Option<[DVec2; 2]> {
    let mut total = [DVec2::ZERO; 2];
    for side in 0..2 {
        let ball = &snapshot.balls()[collisions::ball_on(collision, side)?];
        total[0] += ball.mass * collisions::moving(ball, collision.before[side]).velocity();
        total[1] += ball.mass * collisions::moving(ball, collision.after[side]).velocity();
    }
    Some(total)
}

impl Collisions {
    fn place(&self, snapshot: &Snapshot) -> Place {
        self.visited.as_ref().map_or(collisions::present(snapshot.world()), |(it, _)| collisions::place_of(it))
    }

    fn previous(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let found = collisions::neighbour(snapshot.world(), snapshot.selected, self.place(&snapshot), false).copied();
        self.visit(page, found, false);
    }

    fn next(&mut self, page: &mut Page, _: &Event) {
        page.request(Command::Pause);
        let snapshot = page.snapshot();
        if self.searching_from.replace(position(&snapshot)).is_none() {
            let search = Search::new(snapshot.run, snapshot.selected, self.place(&snapshot));
            page.start(Box::new(Searching(search, self.found.clone())), self.events.callback(Self::end_search));
        }
    }

    fn end_search(&mut self, page: &mut Page, outcome: &Outcome) {
        // The reader may have gone elsewhere in the meantime.
        if self.searching_from.take() == Some(position(&page.snapshot())) && !matches!(outcome, Err(Refusal::Cancelled))
        {
            self.visit(page, self.found.take(), true);
        }
    }

    fn visit(&mut self, page: &mut Page, found: Option<Collision>, is_next: bool) {
        let frame = found.map(|collision| collisions::frame_of(&collision).max(page.snapshot().run.earliest_frame()));
        page.request(frame.map_or(Command::Pause, Command::Seek));
        let snapshot = page.snapshot();
        if let Some(collision) = found {
            self.visited = Some((collision, position(&snapshot)));
        }
        self.problem = found.is_none().then_some((is_next, position(&snapshot)));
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
        dom::set_flag("collision-buttons", "disabled", !is_logged);
        let latest = collisions::neighbour(world, snapshot.selected, collisions::present(world), false);
        let collision = self.visited.as_ref().map(|(collision, _)| collision).or(latest);
        let ball_on = |side| collision.and_then(|collision| collisions::ball_on(collision, side));
        let name = |side| ball_on(side).map(|index| marks.label(index)).unwrap_or_default();
        let sentence = match (self.problem, collision) {
            (Some((is_next, _)), _) => measuring::no_collision(is_next, snapshot.selected.is_some()),
            (_, Some(it)) => {
                let total = total_momentum(it, snapshot).map(measuring::momentum_of_pair).unwrap_or_default();
                measuring::collision(it, &name(0), &name(1), collisions::energy_lost(snapshot.run, it)) + &total
            }
            _ if is_logged => measuring::NO_COLLISION_YET.into(),
            _ => measuring::bad_export(&BadExport::NoCollisionLog(world.count())),
        };
        dom::set_attribute("collision-what", "aria-live", if snapshot.view.paused { "polite" } else { "off" });
        set_text("collision-what", &sentence);
        set_text("collision-first", &measuring::ball(&name(0)));
        set_text("collision-second", &measuring::ball(&name(1)));
        dom::set_flag("collision-table", "data-pair", ball_on(1).is_some());

        // The table keeps its rows when it has no values, so that nothing below it moves.
        let mut table = String::new();
        for quantity in OF_BALL.iter().filter(|quantity| CHANGED.contains(&quantity.name)) {
            add_row(&mut table, quantity.label, quantity.unit);
            for cell in 0..if ball_on(1).is_some() { 4 } else { 2 } {
                let (side, is_after) = (cell / 2, cell % 2 == 1);
                let value = collision.zip(ball_on(side)).map_or(f64::NAN, |(it, index)| {
                    let movement = if is_after { it.after[side] } else { it.before[side] };
                    (quantity.of)(&collisions::moving(&snapshot.balls()[index], movement), snapshot.instant())
                });
                add_cell(&mut table, value, 3);
            }
        }
        markup::replace("collision-rows", &table);
    }
}
