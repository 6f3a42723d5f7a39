//! A link as a QR code that fills the page, for a class to scan from a projector.

use crate::web::dom;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

/// The version of the densest code, which has 77 modules a side. On a screen 2 m high a module is then 2.4 cm across, which is
/// three pixels for a phone's camera 10 m away.
const DENSEST: u8 = 15;

/// The most characters that the densest code holds.
pub const MOST_CHARACTERS: usize = 520;

/// The standard asks for a blank margin of four modules.
const MARGIN: i32 = 4;

/// Shows the code, unless the link is too long for one.
pub fn show(link: &str) -> Option<()> {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let code =
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(DENSEST), None, true)
            .ok()?;
    let (side, mut path) = (code.size() + 2 * MARGIN, String::new());
    for row in 0..side {
        for column in (0..side).filter(|column| code.get_module(column - MARGIN, row - MARGIN)) {
            path += &format!("M{column} {row}h1v1h-1z");
        }
    }
    dom::set_attribute("qr-picture", "viewBox", format!("0 0 {side} {side}"));
    dom::set_attribute("qr-modules", "d", path);
    dom::set_text("qr-link", link);
    dialog().show_modal().ok()
}

pub fn close() {
    dialog().close();
}

fn dialog() -> HtmlDialogElement {
    dom::element("qr-dialog").unchecked_into()
}
