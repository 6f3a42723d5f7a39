//! One collision, with the values just before and just after it, and the buttons that go to the others.

use super::table;
use crate::captions::collisions::{account, none_found};
use crate::export::BadExport;
use crate::msg;
use crate::physics::{Collision, MOST_BALLS_LOGGED};
use crate::quantities::OF_BALL;
use crate::render::Marks;
use crate::run::collisions::{self, Place};
use crate::session::{Command, Refusal, Snapshot};
use crate::web::dom::{self, set_text};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use maud::{Markup, html};
use web_sys::Event;

/// The quantities that a collision changes.
const CHANGED: [&str; 7] = ["vx", "vy", "speed", "momentumX", "momentumY", "kinetic", "spin"];

/// A run's number, and the frame that it is at or going to.
type Position = (u64, u64);

struct Collisions {
    events: Events<Self>,
    /// The collision that a button went to. It is shown for as long as the run stays there.
    visited: Option<(Collision, Position)>,
    /// Where the search in progress began.
    searching_from: Option<Position>,
    /// Whether the button that went nowhere was Next, and where the run then was.
    problem: Option<(bool, Position)>,
}

pub fn mount() {
    events::mount(|events| {
        events.on("collision-previous", "click", Collisions::previous);
        events.on("collision-next", "click", Collisions::next);
        Collisions { events, visited: None, searching_from: None, problem: None }
    });
}

fn position(snapshot: &Snapshot) -> Position {
    (snapshot.run_number, snapshot.destination())
}

/// The values just before and just after. The table keeps its rows when it has none, so that nothing below it moves.
fn rows(collision: Option<&Collision>, snapshot: &Snapshot) -> Markup {
    let sides = if collision.is_some_and(|it| collisions::ball_on(it, 1).is_some()) { 2 } else { 1 };
    let before_and_after = |side: usize| {
        let ball = |it: &Collision, movement| {
            collisions::ball_on(it, side).map(|index| (collisions::moving(&snapshot.balls()[index], movement), index))
        };
        [collision.and_then(|it| ball(it, it.before[side])), collision.and_then(|it| ball(it, it.after[side]))]
    };
    let balls: Vec<_> = (0..sides).flat_map(before_and_after).collect();
    html! {
        @for quantity in OF_BALL.iter().filter(|quantity| CHANGED.contains(&quantity.name)) {
            @let values = balls.iter().map(|ball| ball.map(|(ball, index)| (quantity.of)(&ball, index, snapshot.instant())));
            (table::row(quantity.label(), quantity.unit, values, 3))
        }
    }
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
            let after = self.place(&snapshot);
            page.api().begin_search(after, self.events.callback(Self::end_search));
        }
    }

    fn end_search(&mut self, page: &mut Page, outcome: Result<Option<Collision>, Refusal>) {
        // The reader may have gone elsewhere in the meantime.
        if self.searching_from.take() == Some(position(&page.snapshot())) && !matches!(outcome, Err(Refusal::Cancelled))
        {
            self.visit(page, outcome.ok().flatten(), true);
        }
    }

    fn visit(&mut self, page: &mut Page, found: Option<Collision>, is_next: bool) {
        let frame = found.map(|collision| collisions::frame_of(&collision).max(page.snapshot().earliest_frame()));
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
        if !table::is_open(snapshot, "measure-collisions") {
            return;
        }
        let (world, marks) = (snapshot.world(), Marks::of(snapshot));
        let is_logged = world.count() <= MOST_BALLS_LOGGED;
        dom::set_flag("collision-buttons", "disabled", !is_logged);
        let latest = collisions::neighbour(world, snapshot.selected, collisions::present(world), false);
        let collision = self.visited.as_ref().map(|(collision, _)| collision).or(latest);
        let ball_on = |side| collision.and_then(|collision| collisions::ball_on(collision, side));
        let name = |side| ball_on(side).map(|index| marks.label(index)).unwrap_or_default();
        let lines = match (self.problem, collision) {
            (Some((is_next, _)), _) => vec![none_found(is_next, snapshot.selected.is_some())],
            (_, Some(collision)) => account(collision, snapshot.instant(), |index| marks.label(index)),
            _ if is_logged => vec![msg!("collision-none-yet")],
            _ => vec![BadExport::NoCollisionLog(world.count()).message()],
        };
        dom::set_attribute("collision-what", "aria-live", if snapshot.view.paused { "polite" } else { "off" });
        dom::set_lines("collision-what", &lines);
        set_text("collision-first", msg!("name-of-ball", ball = name(0)));
        set_text("collision-second", msg!("name-of-ball", ball = name(1)));
        dom::set_flag("collision-table", "data-pair", ball_on(1).is_some());
        dom::refill("collision-rows", &rows(collision, snapshot));
    }
}
