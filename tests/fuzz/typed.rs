//! What people type into a field: numbers with units, texts, colours, lists, names and answers.

use crate::fuzzer::{assert_worded, fuzz};
use heptagon::classroom::{SHIPPED, read_answer};
use heptagon::export::{MOST_RUNS, values};
use heptagon::notebook::Column;
use heptagon::scene::{Changes, Input};
use heptagon::validation::{Allowed, Range, Scalar, TextKind};

/// Whether `allowed` takes what was `typed`. Its clean form must be in range, and must read as itself.
fn takes(allowed: Allowed, typed: &str) -> bool {
    let clean = allowed.read("field", &typed.into()).inspect_err(|cause| assert_worded(&cause.message()));
    let Ok(clean) = clean else { return false };
    if let Scalar::Number(number) = clean {
        assert!(number.is_finite() && allowed.range().unwrap().contains(number), "{number}");
    }
    assert_eq!(allowed.read("field", &clean.to_string().into()), Ok(clean));
    true
}

#[test]
fn a_number_is_refused_or_is_in_range_and_reads_back() {
    let samples = ["9.81", "1,62 m/s²", "−2.5e-3 kg", "1/16", "12 000", "30°", "250 g", "１．５ cm", "36 km/h", "auto"];
    let ranges = ["m/s²", "kg", "rad", "m", "m/s"].map(|unit| Allowed::Number(Range::either_way(1e6, unit)));
    let others = [Allowed::NumberOrAuto(Range::whole(1.0, 50_000.0)), Allowed::Flag];
    fuzz("numbers", 3000, &samples, |typed| ranges.iter().chain(&others).filter(|it| takes(**it, typed)).count() > 0);
}

#[test]
fn a_text_is_refused_or_is_clean_and_reads_back() {
    use TextKind::*;
    fuzz("texts", 2000, &["Two carts", "a\nb", "A, B,,C", "1.vx,kinetic"], |typed| {
        [Title, Note, Labels, Label].map(|kind| takes(Allowed::Text(kind), typed)) == [true; 4]
    });
}

#[test]
fn a_colour_is_refused_or_is_clean_and_reads_back() {
    use TextKind::*;
    let samples = ["#d9480f", "light blue", "rgb(1, 2, 3) f00; red", "hsl(120deg 50% 25%)", "oklch(0.7 0.1 200 / 0.5)"];
    fuzz("colours", 3000, &samples, |typed| {
        [Colour, Palette, Background].map(|kind| takes(Allowed::Text(kind), typed)).contains(&true)
    });
}

#[test]
fn a_setting_is_refused_or_reads_back() {
    let samples =
        ["gravity=1.62", "drumAngle=30 deg", "shape=Round", "graph=1.vx,kinetic", "2.height=5 cm", "paused=on"];
    fuzz("settings", 2000, &samples, |text| {
        let (name, typed) = text.split_once('=').unwrap_or((text, ""));
        let input = Input::read_name(name).inspect_err(|cause| assert_worded(&cause.message()));
        input.is_ok_and(|input| {
            assert_eq!(Input::named(&input.name()), Some(input));
            if let Ok(Scalar::Number(number)) = input.read_from_screen(&typed.into(), None) {
                assert!(input.allowed().range().unwrap().contains(number), "{number}");
            }
            Changes::of(input, &typed.into()).is_ok() && takes(input.allowed(), typed)
        })
    });
}

#[test]
fn a_list_of_values_is_refused_or_is_in_range_and_not_too_long() {
    let samples =
        ["1, 2, 5", "0,2; 0,4", "0 to 1 step 0.25", "from 10 cm to 1 m in steps of 5 cm", "auto 0.5", "round"];
    let inputs =
        ["gravity", "balls", "1.height", "1.direction", "wallFriction", "shape"].map(|it| Input::named(it).unwrap());
    fuzz("lists", 1000, &samples, |typed| {
        let takes = |input: Input| {
            let values = values::from_screen(input, typed).inspect_err(|cause| assert_worded(&cause.message()));
            let Ok(values) = values else { return false };
            assert!((1..=MOST_RUNS).contains(&values.as_array().unwrap().len()));
            values.as_array().unwrap().iter().for_each(|value| assert!(input.read(value).is_ok(), "{value}"));
            true
        };
        inputs.map(takes).contains(&true)
    });
}

#[test]
fn an_answer_is_refused_or_is_a_finite_number() {
    let question = SHIPPED[0].scene().worksheet.unwrap().questions[0].clone();
    fuzz("answers", 2000, &["9.8", "g = 9,8 m/s²", "g ≈ (3.7 ± 0.2) N/kg", "370 +/- 5 cm/s^2"], |typed| {
        let answer = read_answer(&question, typed).inspect_err(|cause| assert_worded(&cause.message()));
        answer.inspect(|number| assert!(number.is_finite())).is_ok()
    });
}

#[test]
fn a_column_is_unknown_or_reads_back() {
    let samples = ["input:1.mass", "result:connector1.tension:max", "theory:firstPeak:m", "stiffer:result:2.vx:final"];
    fuzz("columns", 2000, &samples, |id| {
        Column::with_id(id).inspect(|column| assert_eq!(Column::with_id(&column.id()).as_ref(), Some(column))).is_some()
    });
}
