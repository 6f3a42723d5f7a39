//! Numbers and colours are written and read alike on every platform.
#![cfg(not(target_arch = "wasm32"))]

use heptagon::notation::{brief, exact, fixed, grouped, significant};
use heptagon::validation::colour::{clean_background, rgba};
use proptest::prelude::*;

mod support;

/// The right values are those of ECMAScript's `toFixed`, which rounds a float's exact value, and a half up.
#[test]
fn a_half_is_rounded_away_from_zero_and_nothing_less_is() {
    for (value, decimals, right) in [
        (0.125, 2, "0.13"),
        (-0.125, 2, "−0.13"),
        (2.5, 0, "3"),
        (0.5, 0, "1"),
        (0.125_f64.next_down(), 2, "0.12"),
        (1.005, 2, "1.00"),
        (0.25, 2, "0.25"),
        (-0.004, 2, "0.00"),
    ] {
        assert_eq!(fixed(value, decimals).to_string(), right);
    }
}

#[test]
fn figures_have_their_digits_and_units() {
    for (figure, right) in [
        (exact(-0.0), "0"),
        (exact(0.1 + 0.2), "0.30000000000000004"),
        (exact(1e-6), "0.000001"),
        (exact(-1.5e-7), "-1.5e-7"),
        (exact(2e21), "2e+21"),
        (significant(0.64, 4).in_unit("m"), "0.6400 m"),
        (significant(0.0, 3), "0.00"),
        (brief(100.0, 3).in_unit("°"), "100°"),
        (brief(2.5, 6), "2.5"),
        (grouped(1_020_003), "1,020,003"),
    ] {
        assert_eq!(figure.to_string(), right);
    }
}

proptest! {
    #![proptest_config(support::random_runs::seeded(500))]

    #[test]
    fn an_exact_figure_reads_back_as_the_same_number(value in proptest::num::f64::NORMAL) {
        prop_assert_eq!(heptagon::notation::readings(&exact(value).to_string())[0], Some(value));
    }
}

/// The right values are those of CSS Color Module Level 4.
#[test]
fn a_css_colour_is_known_without_a_browser() {
    for (colour, right) in [
        ("red", 0xff0000ff),
        ("RebeccaPurple", 0x663399ff),
        ("transparent", 0),
        ("#0f08", 0x00ff0088),
        ("rgb(0 0 255 / 20%)", 0x0000ff33),
        ("hsl(120, 100%, 25%)", 0x008000ff),
        ("rgb(1, 2, 3", 0x010203ff),
        ("color(srgb 1 0 1)", 0xff00ffff),
    ] {
        assert_eq!(clean_background(colour).and_then(|clean| rgba(&clean)), Some(right), "{colour}");
    }
    // Only a browser can work these out, but a link that has one must open anywhere.
    for colour in ["canvas", "color-mix(in srgb, red, blue)", "rgb(calc(1 + 2) 2 3)"] {
        assert_eq!(clean_background(colour).as_deref(), Some(colour));
    }
    for text in ["color-mix(a); top: 0; (b)", "url(calc(1))", "rgb(nonsense)"] {
        assert_eq!(clean_background(text), None, "{text}");
    }
}
