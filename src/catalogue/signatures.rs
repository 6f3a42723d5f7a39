//! The check that the compiler makes of each `msg!`.

use std::cmp::Ordering;

/// Each message's id and the names of its arguments, in order of id. `build.rs` reads them from the catalogue.
pub const SIGNATURES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// Panics unless the catalogue has a message `id` that takes just these `arguments`.
pub const fn check(id: &str, arguments: &[&str]) {
    let Some(wanted) = arguments_of(id) else { panic!("locales/en.ftl has no message with this id") };
    assert!(wanted.len() == arguments.len(), "in locales/en.ftl this message has another number of arguments");
    let mut index = 0;
    while index < wanted.len() {
        assert!(contains(arguments, wanted[index]), "in locales/en.ftl this message's arguments have other names");
        index += 1;
    }
}

// A const function can use neither iterators nor `==` on text, so the searches are spelled out.

pub(super) const fn arguments_of(id: &str) -> Option<&'static [&'static str]> {
    let (mut low, mut high) = (0, SIGNATURES.len());
    while low < high {
        let middle = low.midpoint(high);
        match compare(SIGNATURES[middle].0, id) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Some(SIGNATURES[middle].1),
            Ordering::Greater => high = middle,
        }
    }
    None
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, name).is_eq() || contains(rest, name),
    }
}

const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => (left, right) = (left_rest, right_rest),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
