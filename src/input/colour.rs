//! Colours as people type them.

/// `#rrggbb`, from three or six hex digits with or without a `#`.
pub fn clean_hex(typed: &str) -> Option<String> {
    let digits = typed.strip_prefix('#').unwrap_or(typed).to_ascii_lowercase();
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
        3 => Some(digits.chars().fold("#".into(), |hex, digit| format!("{hex}{digit}{digit}"))),
        6 => Some(format!("#{digits}")),
        _ => None,
    }
}

/// `auto`, `transparent` or a hex colour.
pub fn clean_background(typed: &str) -> Option<String> {
    let word = typed.to_ascii_lowercase();
    if matches!(word.as_str(), "auto" | "transparent") { Some(word) } else { clean_hex(typed) }
}
