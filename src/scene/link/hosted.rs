//! Links to one copy of the page: at an address that may have a query of its host's, and perhaps saved with a scene.

use super::pairs::{append, pair, pieces, split};
use super::reading::{Opened, is_the_hosts, open};
use crate::scene::parts::Scene;
use crate::scene::setting::Setting;
use crate::settings::View;

/// The URL that opens `link` in the page at `address`. What the host has in the query, such as a token, stays as it is.
pub fn at_address(address: &str, link: &str) -> String {
    let (page, request) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
    let mut query = Vec::from_iter(pieces(split(request)[0]).filter(|piece| is_the_hosts(&pair(piece))));
    query.push(link.trim_start_matches('?'));
    query.retain(|piece| !piece.is_empty());
    if query.is_empty() { page.into() } else { format!("{page}?{}", query.join("&")) }
}

/// A link that names only the settings in which a scene and a view differ from what a page was `saved` with. There is
/// none if they differ in anything else.
pub fn write_over(saved: &Opened, scene: &Scene, view: &View) -> Option<String> {
    let (mut link, saved_view) = (String::new(), saved.whole_view());
    for setting in Setting::all() {
        let value = |scene: &Scene, view: &View| match setting {
            Setting::Common(key) => view.value(key).or(scene.value(setting)),
            _ => scene.value(setting),
        };
        if let Some(new) = value(scene, view).filter(|new| value(&saved.scene, &saved_view).as_ref() != Some(new)) {
            append(&mut link, setting.name(), &new.to_string());
        }
    }
    let link = link.replacen('&', "?", 1);
    let opened = open(&link, saved.clone());
    (opened.scene == *scene && opened.whole_view() == *view).then_some(link)
}
