//! Where a text or a file is handed over, and where the reader is told what came of it.
//!
//! A frame may be denied the clipboard and downloads, and is not told of the second. So in a frame
//! the text is always offered for copying as well.

use super::dom::{self, set_text};
use super::{convert, embedder};
use crate::catalogue::Message;
use crate::msg;
use js_sys::{Array, JsString};
use std::cell::Cell;
use std::fmt::Display;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlCanvasElement, HtmlElement, Url};

/// A longer text would make its box too slow to use.
const MOST_TO_COPY: u32 = 2_000_000;

/// A kind of text file.
#[derive(Clone, Copy)]
pub enum Format {
    Csv,
    Xyz,
    Json,
    Html,
    Fluent,
}

thread_local! {
    /// Whether what is here is about the present scene and view, and must go when they change.
    static IS_PERISHABLE: Cell<bool> = const { Cell::new(false) };
    /// How many times it has been cleared.
    static CLEARINGS: Cell<u64> = const { Cell::new(0) };
}

/// Takes away what came of the last attempt.
pub fn clear() {
    CLEARINGS.set(CLEARINGS.get() + 1);
    IS_PERISHABLE.set(false);
    for id in ["share-status", "share-problem"] {
        set_text(id, "");
    }
    for id in ["share-text", "share-image", "share-download", "offer-page", "share-close"] {
        dom::show(id, false);
    }
}

/// Takes away what a change of the scene or the view has outdated.
pub fn clear_if_perishable() {
    if IS_PERISHABLE.get() {
        clear();
    }
}

/// Lets what is here outlast changes, since it could not be made again.
pub fn preserve() {
    IS_PERISHABLE.set(false);
}

pub fn tell(news: Message) {
    write("share-status", news);
}

pub fn refuse(reason: impl Display) {
    write("share-problem", reason);
}

fn write(id: &str, message: impl Display) {
    IS_PERISHABLE.set(true);
    set_text(id, message);
    dom::show("share-close", true);
}

/// Shows a text. It is not selected, as that would take the focus, which by now may be the host's.
pub fn offer_text(text: &JsString) {
    convert::set(&dom::element("share-text"), "value", text);
    dom::show("share-text", true);
}

/// Shows a text, and puts it on the clipboard, or else selects it for the reader to copy. The clipboard answers later,
/// and `when_copied` is called only if the text is still here by then.
pub fn copy(text: &str, mut when_copied: impl FnMut() + 'static) {
    offer_text(&text.into());
    // A page that is not served securely has no clipboard at all.
    if embedder::is_sandboxed() || !dom::window().is_secure_context() {
        return dom::input("share-text").select();
    }
    let clearings = CLEARINGS.get();
    let if_still_here = move |_| {
        if CLEARINGS.get() == clearings {
            when_copied();
        }
    };
    let writing = dom::window().navigator().clipboard().write_text(text);
    dom::when(&writing, &dom::function(Box::new(if_still_here)), &dom::function(Box::new(drop)));
}

/// Saves what is at `url` under `name`, and leaves a link for another try.
pub fn download(name: &str, url: &str) {
    let anchor: HtmlElement = dom::element("share-download").unchecked_into();
    anchor.get_attribute("href").map(|last| Url::revoke_object_url(&last));
    _ = anchor.set_attribute("href", url);
    dom::set_attribute("share-download", "download", name);
    set_text("share-download", msg!("download-again", file = name));
    dom::show("share-download", true);
    anchor.click();
}

/// As [`download`], for a file that is in memory.
pub fn download_blob(name: &str, blob: &Blob) {
    download(name, &Url::create_object_url_with_blob(blob).unwrap_or_default());
}

/// Saves a text under `name`, and gives what to tell the reader.
pub fn save(name: &str, format: Format, text: &JsString) -> Message {
    let (media_type, start) = match format {
        // Without a byte order mark, Excel reads a file in the system's old code page.
        Format::Csv => ("text/csv", "\u{feff}"),
        Format::Xyz | Format::Fluent => ("text/plain", ""),
        Format::Json => ("application/json", ""),
        Format::Html => ("text/html", ""),
    };
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    _ = Blob::new_with_str_sequence_and_options(&Array::of2(&start.into(), text), &options)
        .map(|it| download_blob(name, &it));
    match embedder::window() {
        None => msg!("download-saved", file = name),
        // A page is offered whatever its length, nearly all of which is the program.
        Some(_) if text.length() > MOST_TO_COPY && !matches!(format, Format::Html) => msg!("download-or-open-a-tab"),
        Some(_) => {
            offer_text(text);
            msg!("download-or-copy-text")
        }
    }
}

/// Saves what is on a `canvas` as a PNG under `name`, and tells the reader.
pub fn save_picture(name: &str, canvas: &HtmlCanvasElement) {
    // A browser that has no memory for so large a canvas gives an empty URL.
    let Some(url) = canvas.to_data_url().ok().filter(|url| url.starts_with("data:image")) else {
        return refuse(msg!("no-picture"));
    };
    download(name, &url);
    if embedder::window().is_some() {
        _ = dom::element("share-image").set_attribute("src", &url);
        dom::show("share-image", true);
        tell(msg!("download-or-copy-picture"));
    } else {
        tell(msg!("download-saved", file = name));
    }
}
