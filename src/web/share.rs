//! Scenes in and out of the page: the address, links, embed code, files, CSV and PNG.
//!
//! A frame may be denied the clipboard and downloads, and is not told of the second. So in a frame
//! the text is always offered for copying as well.

use super::app::{self, App};
use super::convert::{from_js, to_js};
use super::dom::{self, field, on, set_text};
use super::failure;
use super::jobs::{self, Client};
use crate::Checked;
use crate::scene::{file, link};
use crate::session::Session;
use crate::settings::Key;
use crate::text;
use crate::value::Value;
use js_sys::{Array, JSON, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url, UrlSearchParams};

/// A longer text would make its box too slow to use.
const MOST_TO_COPY: u32 = 2_000_000;

pub fn listen() {
    on("copy-link", "click", |_| attempt(|app| link(&app.session, "").map(|link| copy(&link, "link"))));
    on("copy-embed", "click", |_| attempt(|app| embed_code(&app.session).map(|code| copy(&code, "embed code"))));
    on("save-scene", "click", |_| attempt(save_scene));
    on("save-csv", "click", |_| attempt(start_csv));
    on("save-png", "click", |_| attempt(save_png));
    on("open-scene", "click", |_| field("scene-file").click());
    on("scene-file", "change", |_| attempt(|_| open_chosen_file()));
}

/// Clears the last outcome, and shows why `action` was refused if it was.
fn attempt(action: impl FnOnce(&mut App) -> Checked<()>) {
    set_text("share-status", "");
    ["share-text", "share-image", "share-download"].into_iter().for_each(|id| dom::show(id, false));
    set_text("share-problem", &app::change(action).and_then(Result::err).unwrap_or_default());
    reveal_outcome();
}

/// Outcomes appear at the very end of the lab. `scrollIntoView` would move a host's page as well.
fn reveal_outcome() {
    let lab = dom::element("lab");
    lab.set_scroll_top(lab.scroll_height());
}

fn listed_balls() -> Option<String> {
    UrlSearchParams::new_with_str(dom::window().location().hash().ok()?.trim_start_matches('#')).ok()?.get("balls")
}

pub fn address_lists_balls() -> bool {
    listed_balls().is_some()
}

/// Starts from the page's address. What is wrong with it is named, and left out.
pub fn open_address(app: &mut App) {
    let query = dom::window().location().search().and_then(|search| UrlSearchParams::new_with_str(&search));
    let pairs = query.map(|query| Array::from(&query)).unwrap_or_default();
    let pair =
        |pair: JsValue| [0, 1].map(|k| pair.unchecked_ref::<Array>().get(k).as_string().unwrap_or_default()).into();
    let mut opened = link::read(&pairs.iter().map(pair).collect::<Vec<_>>(), listed_balls().as_deref());
    opened.problems.extend(app.session.open(opened.scene).and_then(|()| app.apply(&opened.view)).err());
    app.restarted();
    let heading = if opened.problems.is_empty() { "" } else { "Part of this address was left out. " };
    failure::notify(&format!("{heading}{}", opened.problems.join(" ")));
}

/// A URL for the present setup, with `more` added to its query.
pub fn link(session: &Session, more: &str) -> Checked<String> {
    let (address, scene) = (dom::window().location().href().unwrap_or_default(), link::write(&session.run.scene())?);
    let (query, fragment) = scene.split_at(scene.find('#').unwrap_or(scene.len()));
    Ok(format!("{}{query}{more}{fragment}", address.split(['?', '#']).next().unwrap_or_default()))
}

fn embed_code(session: &Session) -> Checked<String> {
    let view = format!("&controls={}&theme={}", field("set-controls").value(), session.view.choice(Key::Theme));
    let source = link(session, &view)?.replace('&', "&amp;").replace('"', "&quot;");
    Ok(format!(
        r#"<iframe src="{source}" title="Heptagon" width="640" height="640" style="border:0;max-width:100%" sandbox="allow-scripts allow-downloads"></iframe>"#
    ))
}

/// Whether this is a frame with no origin of its own, where an attempt that is denied logs an error.
fn is_sandboxed() -> bool {
    dom::host().is_some() && dom::window().origin() == "null"
}

fn offer_text(text: &JsString) {
    super::convert::set(&dom::element("share-text"), "value", text);
    dom::show("share-text", true);
    field("share-text").select();
}

fn copy(text: &str, what: &'static str) {
    offer_text(&text.into());
    set_text("share-status", &format!("Copy the {what} from this box."));
    // A page that is not served securely has no clipboard at all.
    if !is_sandboxed() && dom::window().is_secure_context() {
        let copied =
            Closure::once(move |_: JsValue| set_text("share-status", &format!("The {what} is on the clipboard.")));
        let denied = Closure::once(|_: JsValue| {});
        let _ = dom::window().navigator().clipboard().write_text(text).then2(&copied, &denied);
        copied.forget();
        denied.forget();
    }
}

/// Saves what is at `url` under `name`, and leaves a link for another try.
fn download(name: &str, url: &str) {
    let anchor: HtmlElement = dom::element("share-download").unchecked_into();
    anchor.get_attribute("href").map(|last| Url::revoke_object_url(&last));
    dom::set_attribute("share-download", "href", url);
    dom::set_attribute("share-download", "download", name);
    set_text("share-download", &format!("Download {name}"));
    dom::show("share-download", true);
    if !is_sandboxed() {
        anchor.click();
    }
}

fn deliver_text(name: &str, media_type: &str, text: &JsString) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(text), &options);
    download(name, &blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default());
    let status = match dom::host() {
        None => format!("Saved {name}."),
        Some(_) if text.length() > MOST_TO_COPY => {
            "If this page blocks the download, export less, and the text will be shown to copy.".into()
        }
        Some(_) => {
            offer_text(text);
            "If this page blocks the download, copy the text from this box.".into()
        }
    };
    set_text("share-status", &status);
}

fn save_scene(app: &mut App) -> Checked<()> {
    let scene = to_js(&file::write(&app.session.run.scene()));
    let json = JSON::stringify_with_replacer_and_space(&scene, &JsValue::NULL, &1.into());
    deliver_text("heptagon-scene.json", "application/json", &json.map_err(|_| "The scene could not be written.")?);
    Ok(())
}

fn start_csv(app: &mut App) -> Checked<()> {
    let typed = ["from", "to", "every"].map(|name| (name, field(&format!("csv-{name}")).value()));
    let range = Value::object(
        typed
            .iter()
            .filter(|(_, typed)| !text::trim(typed).is_empty())
            .map(|(name, typed)| (*name, typed.as_str().into())),
    );
    jobs::export(app, app.session.export(&range, false)?, Client::Lab);
    Ok(())
}

pub fn deliver_csv(text: &JsString) {
    deliver_text("heptagon-run.csv", "text/csv", text);
    reveal_outcome();
}

fn save_png(app: &mut App) -> Checked<()> {
    app.draw();
    let url = app.canvas.to_data_url().map_err(|_| "The browser would not give up the picture.")?;
    download("heptagon.png", &url);
    if dom::host().is_some() {
        dom::set_attribute("share-image", "src", &url);
        dom::show("share-image", true);
        set_text("share-status", "If this page blocks the download, copy or save the picture below.");
    } else {
        set_text("share-status", "Saved heptagon.png.");
    }
    Ok(())
}

fn open_chosen_file() -> Checked<()> {
    let input = field("scene-file");
    let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return Ok(()) };
    // Choosing the same file again is then a change too.
    input.set_value("");
    let name = text::quote(&chosen.name());
    if chosen.size() > file::MOST_BYTES {
        return Err(format!(
            "{name} is too large: {} MB, and the limit is {} MB.",
            text::fixed(chosen.size() / 1e6, 1),
            text::exact(file::MOST_BYTES / 1e6)
        ));
    }
    // One function serves for both outcomes: a failure to read gives something that is not text.
    let opened = Closure::once(move |contents: JsValue| {
        attempt(|app| {
            let json = contents.as_string().ok_or_else(|| format!("{name} could not be read."))?;
            let scene = JSON::parse(&json).map_err(|error| {
                let cause = super::convert::get(&error, "message").as_string().unwrap_or_default();
                format!("{name} is cut short, or is not a scene file in JSON: {cause}")
            })?;
            app.load(&from_js(&scene)).map_err(|why| format!("{name} was not opened. {why}"))?;
            set_text("share-status", &format!("Opened {name}."));
            Ok(())
        });
    });
    let _ = chosen.text().then2(&opened, &opened);
    opened.forget();
    Ok(())
}
