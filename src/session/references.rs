//! The view refers to balls and connectors by their numbers. When one is deleted or brought back, those have to follow.

use crate::quantities::Measurand;
use crate::scene::{Item, Renumbering, renumbered_measurand};
use crate::settings::View;
use crate::validation::items;

/// Keeps the chosen ball the one that it was, or none if it has gone.
pub fn renumber_choice(view: &mut View, renumbering: Renumbering) {
    let index = view.follow.checked_sub(1).and_then(|index| renumbering.index_of(Item::Ball, index));
    view.follow = index.map_or(0, |index| index + 1);
}

/// Likewise for the parts that are plotted and labelled.
pub fn renumber_looks(view: &mut View, renumbering: Renumbering) {
    let Renumbering::Splice { item, at, removed: removed @ 1.., .. } = renumbering else { return };
    if let Some(names) = renumbered(&view.graph, renumbering) {
        view.graph = names;
    }
    if let Some(name) = renumbered(&view.graph_against, renumbering) {
        view.graph_against = name;
    }
    if item == Item::Ball {
        let kept = items(&view.labels).enumerate().filter(|(index, _)| !(at..at + removed).contains(index));
        view.labels = kept.map(|(_, label)| label).collect::<Vec<_>>().join(",");
    }
}

/// A list of quantities with its parts' new numbers, and without the parts that have gone, unless it is as it was.
fn renumbered(names: &str, renumbering: Renumbering) -> Option<String> {
    let before = Measurand::list(names).ok()?;
    let follow = |&measurand: &Measurand| renumbered_measurand(measurand, |item, at| renumbering.index_of(item, at));
    let after: Vec<_> = before.iter().filter_map(follow).collect();
    (after != before).then(|| after.iter().map(|measurand| measurand.name(false)).collect::<Vec<_>>().join(","))
}
