//! A catalogue that someone has translated, and what a reader of it types.

use crate::fuzzer::{assert_worded, fuzz};
use heptagon::catalogue::{Argument, Catalogue, Locale, Typing};
use heptagon::msg;
use heptagon::notation::Numerals;
use std::rc::Rc;

const SAMPLE: &str = "### Mine
language-tag = ar
pause = إيقاف { 0.5 } (a
choice-auto = تلقائي
typed-to = à
sweep-size = { $count ->
    [one] { pause }
   *[other] { $count }{ \"\\u00A0\" }m
  }
";

#[test]
fn a_catalogue_is_refused_or_can_be_read_and_typed_in() {
    fuzz("catalogues", 2000, &[SAMPLE], |text| {
        let Ok(catalogue) = Catalogue::read(text).inspect_err(|cause| assert_worded(&cause.message())) else {
            return false;
        };
        let numerals = Numerals { zero: '٠', decimal: '٫', ..Numerals::PLAIN };
        Locale::choose("custom", &[], Some(&Rc::new(catalogue)), |_| numerals).during(|| {
            assert_ne!(msg!("sweep-size", count = Argument::Count(1)).to_string(), "sweep-size");
            assert!(!Typing::Values.in_english(&Typing::Values.for_the_reader(text)).is_empty());
        });
        true
    });
}
