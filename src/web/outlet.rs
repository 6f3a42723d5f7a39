//! Where a text or a file is handed over, and where the reader is told what came of it.
//!
//! A frame may be denied the clipboard and downloads, and is not told of the second. So in a frame
//! the text is always offered for copying as well.

use crate::web::dom::{self, field, set_text};
use crate::web::{convert, host};
use crate::words::{self, sharing::Outcome};
use js_sys::{Array, JsString};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// A longer text would make its box too slow to use.
const MOST_TO_COPY: u32 = 2_000_000;

/// Takes away what came of the last attempt.
pub fn clear() {
    ["share-status", "share-problem"].into_iter().for_each(|id| set_text(id, ""));
    ["share-text", "share-image", "share-download"].into_iter().for_each(|id| dom::show(id, false));
}

pub fn tell(outcome: &Outcome) {
    set_text("share-status", &words::sharing::outcome(outcome));
}

pub fn refuse(reason: &str) {
    set_text("share-problem", reason);
}

pub fn offer_text(text: &JsString) {
    convert::set(&dom::element("share-text"), "value", text);
    dom::show("share-text", true);
    field("share-text").select();
}

/// Saves what is at `url` under `name`, and leaves a link for another try.
pub fn download(name: &str, url: &str) {
    let anchor: HtmlElement = dom::element("share-download").unchecked_into();
    anchor.get_attribute("href").map(|last| Url::revoke_object_url(&last));
    dom::set_attribute("share-download", "href", url);
    dom::set_attribute("share-download", "download", name);
    set_text("share-download", &words::sharing::download_link(name));
    dom::show("share-download", true);
    // In a sandbox, an attempt that is denied logs an error.
    if !host::is_sandboxed() {
        anchor.click();
    }
}

pub fn deliver_text(name: &'static str, media_type: &str, text: &JsString) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(text), &options);
    download(name, &blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default());
    tell(&match host::window() {
        None => Outcome::Saved(name),
        Some(_) if text.length() > MOST_TO_COPY => Outcome::TextTooLong,
        Some(_) => {
            offer_text(text);
            Outcome::TextOffered
        }
    });
}
