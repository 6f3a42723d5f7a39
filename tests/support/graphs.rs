//! The graph as markup, with its cursor at the present.

use heptagon::render::palette::LIGHT;
use heptagon::render::plots::{Cursor, Framing, Graph};
use heptagon::session::Session;

pub fn markup(session: &Session, framing: Framing) -> String {
    let snapshot = session.snapshot();
    let graph = Graph::of(&snapshot, framing);
    graph.chart(Cursor { sample: &graph.present, is_placed: false }, &LIGHT).markup().into_string()
}

/// That of the whole run.
pub fn graph_of(session: &Session) -> String {
    markup(session, Framing::default())
}
