//! A scene's own connectors as data: their fields and defaults, in a file and in a link.

use crate::layout::limits::{self, MOST_PULLEYS, USUAL_STIFFNESS};
use crate::notation::exact;
use crate::physics::{Connector, ConnectorKind, End};
use crate::settings::MOST_BALLS;
use crate::validation::{Allowed, BadInput, Object, Range, Subject};
use crate::{msg, spelling};
use glam::{DVec2, dvec2};
use serde_json::{Value, json};

/// The cells of a link's row. Each pulley adds an x and a y to those.
pub const CONNECTOR_CELLS: [&str; 8] = ["kind", "from", "to", "x", "y", "length", "stiffness", "damping"];

/// So many cells of a row are read: those of a string with one pulley too many, for which it is then refused.
pub const MOST_CELLS_READ: usize = CONNECTOR_CELLS.len() + 2 * (MOST_PULLEYS + 1);

const KINDS: [ConnectorKind; 3] = [ConnectorKind::Spring, ConnectorKind::Rod, ConnectorKind::String];
const KIND_NAMES: [&str; 3] = ["spring", "rod", "string"];

/// The public name of a kind of connector.
pub fn kind_name(kind: ConnectorKind) -> &'static str {
    KIND_NAMES[kind as usize]
}

/// Reads a connector. Whether the scene has its balls, and whether it reaches, is for the start to say.
pub(super) fn read_connector(given: &Value, drum_radius: f64) -> Result<Connector, BadInput> {
    let given =
        Object::read(given, Subject::Connector, &["kind", "from", "to", "via", "length", "stiffness", "damping"])?;
    let is_given =
        |&kind: &ConnectorKind| given.get("kind").as_str().is_some_and(|it| spelling::same_name(kind_name(kind), it));
    let kind = KINDS
        .into_iter()
        .find(is_given)
        .ok_or_else(|| Allowed::Choice(&KIND_NAMES).refuse("kind", given.get("kind")))?;
    let ball = |name| Range::whole(1.0, MOST_BALLS as f64).read(name, given.get(name)).map(|it| it as usize - 1);
    let point = |given: &Value| {
        let given = Object::read(given, Subject::Point, &["x", "y"])?;
        let coordinate = |name| limits::obstacle_coordinate(drum_radius).read(name, given.get(name));
        Ok::<_, BadInput>(dvec2(coordinate("x")?, coordinate("y")?))
    };
    let (from, to) = (ball("from")?, given.get("to"));
    let mut connector =
        Connector::new(kind, from, if to.is_object() { End::Point(point(to)?) } else { End::Ball(ball("to")?) });
    connector.length = given.given("length").map(|it| limits::length(drum_radius).read("length", it)).transpose()?;
    let only_for = |owner, field: &'static str| {
        let is_misplaced = kind != owner && given.given(field).is_some_and(|value| *value != json!([]));
        let reason = || BadInput::Because(msg!("only-for-a-kind", field = field, kind = kind_name(owner)).into());
        if is_misplaced { Err(reason()) } else { Ok(given.get(field)) }
    };
    let (stiffness, damping) =
        (only_for(ConnectorKind::Spring, "stiffness")?, only_for(ConnectorKind::Spring, "damping")?);
    if kind == ConnectorKind::Spring {
        connector.stiffness = limits::STIFFNESS.read_or("stiffness", stiffness, USUAL_STIFFNESS)?;
        connector.damping = limits::DAMPING.read_or("damping", damping, 0.0)?;
    }
    connector.via = match only_for(ConnectorKind::String, "via")? {
        Value::Null => Vec::new(),
        Value::Array(pulleys) if pulleys.len() <= MOST_PULLEYS => {
            pulleys.iter().map(point).collect::<Result<_, _>>()?
        }
        _ => return Err(BadInput::Because(msg!("no-pulleys", most = MOST_PULLEYS).into())),
    };
    Ok(connector)
}

/// A connector as a file has it.
pub(super) fn write_connector(connector: &Connector) -> Value {
    let point = |&DVec2 { x, y }: &DVec2| json!({ "x": x, "y": y });
    let to = match &connector.to {
        End::Ball(index) => json!(index + 1),
        End::Point(place) => point(place),
    };
    let mut entry = json!({ "kind": kind_name(connector.kind), "from": connector.from + 1, "to": to });
    if !connector.via.is_empty() {
        entry["via"] = connector.via.iter().map(point).collect();
    }
    if let Some(length) = connector.length {
        entry["length"] = length.into();
    }
    if connector.kind == ConnectorKind::Spring {
        (entry["stiffness"], entry["damping"]) = (connector.stiffness.into(), connector.damping.into());
    }
    entry
}

/// A connector's numbers in the order of a link's row, which has its kind before them. Those that it lacks are `None`.
pub(super) fn connector_values(connector: &Connector) -> Vec<Option<f64>> {
    let (number, is_a_spring) = (|ball: usize| (ball + 1) as f64, connector.kind == ConnectorKind::Spring);
    let point = if let End::Point(point) = connector.to { Some(point) } else { None };
    let ends =
        [Some(number(connector.from)), connector.to_ball().map(number), point.map(|it| it.x), point.map(|it| it.y)];
    let of_a_spring = [connector.stiffness, connector.damping].map(|value| is_a_spring.then_some(value));
    let pulleys = connector.via.iter().flat_map(|pulley| pulley.to_array()).map(Some);
    ends.into_iter().chain([connector.length]).chain(of_a_spring).chain(pulleys).collect()
}

/// A connector as a link's row.
pub(super) fn connector_row(connector: &Connector) -> Vec<String> {
    let cells =
        connector_values(connector).into_iter().map(|it| it.map(|it| exact(it).to_string()).unwrap_or_default());
    [kind_name(connector.kind).into()].into_iter().chain(cells).collect()
}

/// The `cells` of such a row as a file would give them, if there are as many as there should be.
pub(super) fn connector_of_row(cells: &[&str]) -> Option<Value> {
    let (&[kind, from, to, x, y, length, stiffness, damping], pulleys) = cells.split_first_chunk()?;
    let (pulleys, []) = pulleys.as_chunks() else { return None };
    let to = if to.is_empty() { json!({ "x": x, "y": y }) } else { to.into() };
    let via = Vec::from_iter(pulleys.iter().map(|[x, y]| json!({ "x": x, "y": y })));
    let [length, stiffness, damping] = [length, stiffness, damping].map(|cell| Some(cell).filter(|it| !it.is_empty()));
    Some(json!({
        "kind": kind, "from": from, "to": to, "via": via, "length": length, "stiffness": stiffness, "damping": damping,
    }))
}
