//! Commands that move the camera.

use super::page::Page;
use super::screen;
use crate::scene::Changes;
use crate::session::Command;
use crate::settings::{Change, View};
use glam::DVec2;

/// Zooms and pans, and makes `more` changes with that.
pub fn look_at(page: &mut Page, zoom: f64, centre: DVec2, more: Option<Change>) {
    // To a hundredth of a millimetre, which keeps a link short.
    let centre = (centre * 1e5).round() / 1e5;
    let common = [Change::Zoom(zoom), Change::PanX(centre.x), Change::PanY(centre.y)].into_iter().chain(more).collect();
    page.request(Command::Configure(Changes { common, ..Changes::default() }));
}

/// A zoomed picture follows the chosen ball until that is held or no longer chosen. This makes it stay where
/// it is then, and not jump back.
pub fn hold_still(page: &mut Page) {
    let snapshot = page.snapshot();
    if snapshot.view.zoom > 1.0 && !snapshot.is_holding {
        look_at(page, snapshot.view.zoom, screen::camera(&snapshot).centre, None);
    }
}

/// After a reset, goes back to the zoom and the chosen ball that the address gave this scene, or else to the whole drum.
pub fn go_home(page: &mut Page) {
    let snapshot = page.snapshot();
    let home =
        if snapshot.origin().has_the_parts_of(&page.opened.scene) { page.opened.whole_view() } else { View::default() };
    let mut common = snapshot.view.changes_to(&home);
    common.retain(|change| change.key().is_of_the_camera());
    page.request(Command::Configure(Changes { common, ..Changes::default() }).continuing_if(true));
}
