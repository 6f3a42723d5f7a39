//! Whether a typed name is one that we know, or nearly so.

/// How some of our names begin, and how Americans spell that.
const SPELLINGS: [(&str, &str); 2] = [("colour", "color"), ("centre", "center")];

/// Whether a typed name is a known one, but for letter case, American spelling and spaces around it.
pub fn same_name(known: &str, typed: &str) -> bool {
    let typed = trim(typed);
    let is_respelled = |&(ours, theirs): &(&str, &str)| {
        known
            .strip_prefix(ours)
            .zip(typed.split_at_checked(theirs.len()))
            .is_some_and(|(rest, (head, tail))| head.eq_ignore_ascii_case(theirs) && tail.eq_ignore_ascii_case(rest))
    };
    known.eq_ignore_ascii_case(typed) || SPELLINGS.iter().any(is_respelled)
}

/// `typed` without the spaces or the byte order mark around it.
pub fn trim(typed: &str) -> &str {
    typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The first of the `known` names that `typed` is one slip of the finger away from, marks between words aside.
pub fn near_miss<'a>(known: &[&'a str], typed: &str) -> Option<&'a str> {
    let typed = letters(typed);
    known.iter().find(|name| is_one_slip(&letters(name), &typed)).copied()
}

fn letters(name: &str) -> Vec<u8> {
    let mut letters = Vec::new();
    for byte in name.bytes() {
        if !matches!(byte, b' ' | b'_' | b'-' | b'.') {
            letters.push(byte.to_ascii_lowercase());
        }
    }
    letters
}

/// Short words are a slip away from many others, such as a host's `tag` from our `tab`, so fewer slips count there.
fn is_one_slip(known: &[u8], typed: &[u8]) -> bool {
    let (length, mut known, mut typed) = (typed.len(), known, typed);
    while let ([a, known_rest @ ..], [b, typed_rest @ ..]) = (known, typed)
        && a == b
    {
        (known, typed) = (known_rest, typed_rest);
    }
    while let ([known_rest @ .., a], [typed_rest @ .., b]) = (known, typed)
        && a == b
    {
        (known, typed) = (known_rest, typed_rest);
    }
    match (known, typed) {
        ([], []) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        ([], [_]) | ([_], []) => length > 3,
        ([_], [_]) => length > 4,
        _ => false,
    }
}
