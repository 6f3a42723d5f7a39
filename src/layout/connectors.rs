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
    set_lengths(connectors, &[(index, length)], balls, turn);
}

/// Likewise for several `lengths`, one after another, each with its connector's index.
pub fn set_lengths(connectors: &mut [Connector], lengths: &[(usize, f64)], balls: &mut [Ball], turn: DVec2) {
    let ties = if lengths.is_empty() { None } else { ties_of_each_ball(connectors, balls.len()) };
    for &(index, length) in lengths {
        let (old_length, connector) = (connectors[index].length.replace(length), &connectors[index]);
        let Some(ties) = ties.as_deref().filter(|_| connector.kind != ConnectorKind::Spring) else { continue };
        let span = connector.span(|ball| balls[ball].position(), turn);
        let slack = old_length.filter(|_| connector.kind == ConnectorKind::String).map_or(0.0, |it| it - span.length);
        let growth = if slack > 0.0 && slack < length { length - slack } else { length } - span.length;
        // Of two balls that are both free to move, the later one does. If neither is, the connector will not reach.
        let ends = connector.balls().zip(span.pulls);
        let free = ends.filter_map(|(ball, pull)| Some((ball, pull, hanging_from(ball, index, connectors, ties)?)));
        if let Some((_, pull, moved)) = free.max_by_key(|&(ball, ..)| ball) {
            for ball in moved {
                (balls[ball].x, balls[ball].y) = (balls[ball].position() - growth * pull).into();
            }
        }
    }
}

/// For each of so many balls, the indices of its rods and strings, unless some connector is on a ball that is not there.
fn ties_of_each_ball(connectors: &[Connector], count: usize) -> Option<Vec<Vec<usize>>> {
    let mut ties = vec![Vec::new(); count];
    for (index, connector) in connectors.iter().enumerate() {
        for ball in connector.balls() {
            ties.get_mut(ball)?.extend((connector.kind != ConnectorKind::Spring).then_some(index));
        }
    }
    Some(ties)
}

/// A `ball`, and all that rods and strings other than the one at `index` tie to it. There is none if those are tied to
/// the drum too, or to that one's other end.
fn hanging_from(ball: usize, index: usize, connectors: &[Connector], ties: &[Vec<usize>]) -> Option<Vec<usize>> {
    let (mut found, mut is_found, mut next) = (vec![ball], vec![false; ties.len()], 0);
    is_found[ball] = true;
    while let Some(&end) = found.get(next) {
        for tie in ties[end].iter().filter(|&&tie| tie != index).map(|&tie| &connectors[tie]) {
            if tie.is_held_by_the_drum() {
                return None;
            }
            for other in tie.balls() {
                if !std::mem::replace(&mut is_found[other], true) {
                    found.push(other);
                }
            }
        }
        next += 1;
    }
    (!connectors[index].balls().any(|end| end != ball && is_found[end])).then_some(found)
}
