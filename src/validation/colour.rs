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

/// `#rrggbb`, from an opaque CSS colour. Hex digits need no `#`, and a name may have spaces in it.
pub fn clean_opaque(typed: &str) -> Option<String> {
    let rgba = named(typed).or_else(|| rgba(typed)).filter(|rgba| rgba & 0xff == 0xff)?;
    Some(format!("#{:06x}", rgba >> 8))
}

/// The colour of a name such as `light blue`, as 0xRRGGBBAA.
fn named(typed: &str) -> Option<u32> {
    let name: String = typed.split_whitespace().collect();
    let is_a_name =
        name.bytes().all(|byte| byte.is_ascii_alphabetic()) && !name.bytes().all(|it| it.is_ascii_hexdigit());
    is_a_name.then(|| rgba(&name))?
}

/// The colours of a list that has commas, semicolons or spaces between them. Those within brackets are a colour's own.
pub fn split_list(typed: &str) -> Vec<&str> {
    let items = split_outside_brackets(typed, |c| matches!(c, ',' | ';'));
    let colours =
        |item| if named(item).is_some() { vec![item] } else { split_outside_brackets(item, char::is_whitespace) };
    items.into_iter().flat_map(colours).collect()
}

fn split_outside_brackets(typed: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let splits = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && is_separator(c)
    };
    typed.split(splits).filter(|piece| !piece.is_empty()).collect()
}

/// 0xRRGGBB, from three or six hex digits with or without a `#`.
pub fn hex(typed: &str) -> Option<u32> {
    let digits = typed.strip_prefix('#').unwrap_or(typed);
    let is_hex = matches!(digits.len(), 3 | 6) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| rgba(digits))?.map(|rgba| rgba >> 8)
}

/// `auto`, `transparent` or a CSS colour. Nothing at all is `auto`.
pub fn clean_background(typed: &str) -> Option<String> {
    let word = match typed.to_ascii_lowercase() {
        word if word.is_empty() => "auto".into(),
        word if named(&word).is_some() => word.split_whitespace().collect(),
        word => word,
    };
    let is_colour = is_plain(&word) && rgba(&word).is_some() || is_left_to_the_browser(&word);
    hex(typed).map(|rgb| format!("#{rgb:06x}")).or_else(|| (word == "auto" || is_colour).then_some(word))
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
