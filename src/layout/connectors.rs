//! Connectors at frame 0: whether they can lie as they are given, and what moves when one's length is changed.

use super::error::BadLayout;
use super::limits;
use crate::physics::{Ball, Connector, ConnectorKind};
use glam::DVec2;

/// How long a `connector` is from end to end among some `balls`, m. The drum is at the cosine and sine in `turn`.
pub fn distance(connector: &Connector, balls: &[Ball], turn: DVec2) -> f64 {
    connector.span(|ball| balls[ball].position(), turn).length
}

/// Refuses the first of some `connectors` that cannot lie among the `balls`.
pub fn check(connectors: &[Connector], balls: &[Ball], turn: DVec2, drum_radius: f64) -> Result<(), BadLayout> {
    let check = |(index, connector)| check_one(index, connector, balls, turn, drum_radius);
    connectors.iter().enumerate().try_for_each(check)
}

/// Likewise for the `connector` at `index`.
pub fn check_one(
    index: usize,
    connector: &Connector,
    balls: &[Ball],
    turn: DVec2,
    drum_radius: f64,
) -> Result<(), BadLayout> {
    if let Some(ball) = connector.balls().find(|&ball| ball >= balls.len()) {
        return Err(BadLayout::ConnectorLacksBall { connector: index, ball });
    }
    if connector.to_ball() == Some(connector.from) {
        return Err(BadLayout::ConnectorOnOneBall { connector: index, ball: connector.from });
    }
    let (distance, least) = (distance(connector, balls, turn), limits::least_length(drum_radius));
    match connector.length.unwrap_or(distance) {
        _ if connector.kind == ConnectorKind::Spring => Ok(()),
        length if length < least * (1.0 - 1e-9) => Err(BadLayout::ConnectorTooShort { connector: index, least }),
        _ if connector.reaches(distance) => Ok(()),
        length => Err(BadLayout::OutOfReach { connector: index, kind: connector.kind, length, distance }),
    }
}

/// Gives the connector at `index` another `length`. A rod or a string moves a ball along itself, with whatever hangs from
/// that ball, and a string stays as slack as it was. A spring moves nothing.
pub fn set_length(connectors: &mut [Connector], index: usize, length: f64, balls: &mut [Ball], turn: DVec2) {
    let connector = connectors[index].clone();
    connectors[index].length = Some(length);
    if connector.kind == ConnectorKind::Spring
        || connectors.iter().flat_map(Connector::balls).any(|it| it >= balls.len())
    {
        return;
    }
    let span = connector.span(|ball| balls[ball].position(), turn);
    let slack = connector.length.filter(|_| connector.kind == ConnectorKind::String).map_or(0.0, |it| it - span.length);
    let growth = if slack > 0.0 && slack < length { length - slack } else { length } - span.length;
    // Of two balls that are both free to move, the later one does. If neither is, the connector will not reach.
    let ends = connector.balls().zip(span.pulls);
    let free = ends.filter_map(|(ball, pull)| Some((ball, pull, hanging_from(ball, index, connectors, balls.len())?)));
    if let Some((_, pull, moved)) = free.max_by_key(|&(ball, ..)| ball) {
        for ball in moved {
            (balls[ball].x, balls[ball].y) = (balls[ball].position() - growth * pull).into();
        }
    }
}

/// A `ball`, and all that rods and strings other than the one at `index` tie to it. There is none if those are tied to
/// the drum too, or to that one's other end.
fn hanging_from(ball: usize, index: usize, connectors: &[Connector], count: usize) -> Option<Vec<usize>> {
    let mut ties = vec![Vec::new(); count];
    for (_, tie) in connectors.iter().enumerate().filter(|&(at, it)| at != index && it.kind != ConnectorKind::Spring) {
        tie.balls().for_each(|end| ties[end].push(tie));
    }
    let (mut found, mut next) = (vec![ball], 0);
    while let Some(&end) = found.get(next) {
        for tie in std::mem::take(&mut ties[end]) {
            if tie.is_held_by_the_drum() {
                return None;
            }
            let new: Vec<_> = tie.balls().filter(|other| !found.contains(other)).collect();
            found.extend(new);
        }
        next += 1;
    }
    (!connectors[index].balls().any(|end| end != ball && found.contains(&end))).then_some(found)
}
