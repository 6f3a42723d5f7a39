//! Colours as people type them.

/// CSS's colours that depend on the reader's system.
#[rustfmt::skip]
const SYSTEM_COLOURS: &[&str] = &[
    "accentcolor", "accentcolortext", "activetext", "buttonborder", "buttonface", "buttontext", "canvas", "canvastext",
    "field", "fieldtext", "graytext", "highlight", "highlighttext", "linktext", "mark", "marktext", "selecteditem",
    "selecteditemtext", "visitedtext",
    // CSS has deprecated these, but browsers still know them.
    "activeborder", "activecaption", "appworkspace", "background", "buttonhighlight", "buttonshadow", "captiontext",
    "inactiveborder", "inactivecaption", "inactivecaptiontext", "infobackground", "infotext", "menu", "menutext",
    "scrollbar", "threeddarkshadow", "threedface", "threedhighlight", "threedlightshadow", "threedshadow", "window",
    "windowframe", "windowtext",
];

/// CSS's functions that give a colour from its components.
const FUNCTIONS: [&str; 10] = ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"];

/// `#rrggbb`, from three or six hex digits with or without a `#`.
pub fn clean_hex(typed: &str) -> Option<String> {
    hex(typed).map(|rgb| format!("#{rgb:06x}"))
}

/// 0xRRGGBB, from three or six hex digits with or without a `#`.
pub fn hex(typed: &str) -> Option<u32> {
    let digits = typed.strip_prefix('#').unwrap_or(typed);
    let is_hex = matches!(digits.len(), 3 | 6) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| rgba(digits))?.map(|rgba| rgba >> 8)
}

/// `auto`, `transparent` or a CSS colour.
pub fn clean_background(typed: &str) -> Option<String> {
    let word = typed.to_ascii_lowercase();
    let is_colour = is_plain(&word) && rgba(&word).is_some() || is_left_to_the_browser(&word);
    clean_hex(typed).or_else(|| (word == "auto" || is_colour).then_some(word))
}

/// A CSS colour as 0xRRGGBBAA, unless it [`is_left_to_the_browser`].
pub fn rgba(colour: &str) -> Option<u32> {
    // In CSS, the end of the text closes a bracket that was left open.
    let closing = if colour.matches('(').count() > colour.matches(')').count() { ")" } else { "" };
    csscolorparser::parse(&format!("{colour}{closing}")).ok().map(|colour| u32::from_be_bytes(colour.to_rgba8()))
}

/// Whether it is a CSS colour that is worked out only when it is drawn: the system's, a mix, or one with a sum in it.
pub fn is_left_to_the_browser(colour: &str) -> bool {
    let is_computed = |(function, rest): (&str, &str)| {
        function == "color-mix" || FUNCTIONS.contains(&function) && rest.contains("calc(")
    };
    SYSTEM_COLOURS.contains(&colour) || is_plain(colour) && colour.split_once('(').is_some_and(is_computed)
}

/// No colour needs a quote, a semicolon or a bracket of another kind.
fn is_plain(colour: &str) -> bool {
    colour.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" #%.,()/+-".contains(&byte))
}
