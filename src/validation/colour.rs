//! Colours as people type them.

/// `#rrggbb`, from three or six hex digits with or without a `#`.
pub fn clean_hex(typed: &str) -> Option<String> {
    hex(typed).map(|rgb| format!("#{rgb:06x}"))
}

/// 0xRRGGBB, from three or six hex digits with or without a `#`.
pub fn hex(typed: &str) -> Option<u32> {
    let digits = typed.strip_prefix('#').unwrap_or(typed);
    let (base, repeat) = match digits.len() {
        3 => (256, 0x11),
        6 => (16, 1),
        _ => return None,
    };
    digits.chars().try_fold(0, |rgb, digit| Some(rgb * base + digit.to_digit(16)? * repeat))
}

/// `auto`, `transparent` or a CSS colour.
pub fn clean_background(typed: &str) -> Option<String> {
    let word = typed.to_ascii_lowercase();
    clean_hex(typed).or_else(|| (word == "auto" || rgba(&word).is_some()).then_some(word))
}

/// A CSS colour as 0xRRGGBBAA. Without a browser to ask, only hex digits and `transparent` are known.
pub fn rgba(colour: &str) -> Option<u32> {
    // No colour needs a quote, a semicolon or a bracket of another kind.
    let is_plain = colour.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" #%.,()/+-".contains(&byte));
    match colour {
        "transparent" => Some(0),
        "auto" | "currentcolor" => None,
        _ => hex(colour).map(|rgb| rgb << 8 | 0xff).or_else(|| is_plain.then(|| browser::rgba(colour))?),
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod browser {
    pub fn rgba(_: &str) -> Option<u32> {
        None
    }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use std::cell::RefCell;
    use wasm_bindgen::JsCast;
    use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

    thread_local! {
        /// The last question and its answer, since every picture asks the same.
        static LAST: RefCell<(String, Option<u32>)> = const { RefCell::new((String::new(), None)) };
    }

    pub fn rgba(colour: &str) -> Option<u32> {
        LAST.with_borrow_mut(|last| {
            if last.0 != colour {
                *last = (colour.into(), painted(colour));
            }
            last.1
        })
    }

    /// Paints one pixel and reads it back, which turns any colour space into sRGB.
    fn painted(colour: &str) -> Option<u32> {
        let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        // A canvas ignores what is no colour, and keeps the one that it had.
        let set_after = |earlier: &str| {
            context.set_fill_style_str(earlier);
            context.set_fill_style_str(colour);
            context.fill_style()
        };
        if set_after("red") != set_after("blue") {
            return None;
        }
        context.fill_rect(0.0, 0.0, 1.0, 1.0);
        Some(u32::from_be_bytes(*context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data().first_chunk()?))
    }
}
