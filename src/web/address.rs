//! The page's own address, and links like it.

use super::dom;
use crate::scene::link::{self, Form};
use crate::scene::{BadScene, Scene};
use crate::session::{Refusal, Snapshot};
use crate::settings::{Tab, View};
use crate::validation::{Allowed, BadInput, Subject, Value};
use crate::words::sharing::Place;

/// The address in two parts: where the page is, and what it is asked for, which is the query and the fragment.
pub fn parts() -> (String, String) {
    let mut page = dom::window().location().href().unwrap_or_default();
    let request = page.split_off(page.find(['?', '#']).unwrap_or(page.len()));
    (page, request)
}

/// What kind of place the page was loaded from.
pub fn place() -> Place {
    match dom::window().location().protocol().unwrap_or_default().as_str() {
        "http:" | "https:" => Place::Web,
        "file:" => Place::Disk,
        _ => Place::Nowhere,
    }
}

/// A URL that opens a scene with a view.
pub fn link(scene: &Scene, view: &View, form: Form) -> Result<String, BadScene> {
    Ok(parts().0 + &link::write_with(scene, view, form)?)
}

/// The view as it is passed on: with `otherwise` in place of the tab in which that is done.
pub fn shared_view(view: &View, otherwise: Tab) -> View {
    View { tab: if view.tab == Tab::Share { otherwise } else { view.tab }, ..view.clone() }
}

/// What the public function `link` gives.
pub fn link_as_asked(snapshot: &Snapshot, options: &Value) -> Result<String, Refusal> {
    let usual = snapshot.default_view();
    let view = if asks_for_the_view(options)? { shared_view(snapshot.view, usual.tab) } else { usual };
    Ok(link(&snapshot.scene(), &view, Form::Whole)?)
}

fn asks_for_the_view(options: &Value) -> Result<bool, BadInput> {
    let [view] = options.options(Subject::Options, ["view"])?;
    Ok(Allowed::Flag.read("view", view.given().unwrap_or(&false.into()))? == true.into())
}
