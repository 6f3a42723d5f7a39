//! The parsers at and past their limits, and the faults that fuzzing has found. `examples/parsers.rs` has the times.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/parser_loads.rs"]
mod parser_loads;
mod support;

use allocation_counter::{AllocationInfo, measure};
use heptagon::api::batch;
use heptagon::classroom::{BadHandIn, Class, HandIn, SHIPPED, Work};
use heptagon::export::webm;
use heptagon::notebook::{Column, Notebook};
use heptagon::scene::file::{self, NotJson};
use heptagon::scene::{MOST_JSON_VALUES, Scene};
use heptagon::validation::TextKind;
use parser_loads::{EXCESSES, LOADS, Reader};
use serde_json::{Value, json};
use support::{open_link, problems};

fn weigh(read: Reader, input: &str) -> (Result<(), String>, AllocationInfo) {
    let mut outcome = Ok(());
    let weight = measure(|| outcome = read(input));
    (outcome, weight)
}

#[test]
fn ten_times_the_input_takes_about_ten_times_the_memory_and_the_allocations() {
    for load in LOADS {
        // The first reading also sets up the catalogue and the like.
        let [_, usual, tenfold] = [load.usual, load.usual, 10 * load.usual].map(|count| {
            let (outcome, weight) = weigh(load.read, &(load.input)(count));
            assert_eq!(outcome, Ok(()), "{}", load.name);
            weight
        });
        // A list that grows by doubling may be up to twice as large as it needs to be.
        assert!(tenfold.bytes_max <= 20 * usual.bytes_max, "{}: {usual:?}, {tenfold:?}", load.name);
        assert!(tenfold.count_total <= 12 * usual.count_total, "{}: {usual:?}, {tenfold:?}", load.name);
    }
}

#[test]
fn each_limit_can_be_reached_and_one_more_is_refused() {
    for load in LOADS {
        assert_eq!((load.read)(&(load.input)(load.most)), Ok(()), "{}", load.name);
        assert!((load.read)(&(load.input)(load.most + 1)).is_err(), "{}", load.name);
    }
}

#[test]
fn what_is_far_past_a_limit_is_refused_briefly_without_being_taken_apart() {
    for excess in EXCESSES {
        let input = (excess.input)(19_000_000);
        let (outcome, weight) = weigh(excess.read, &input);
        assert!(outcome.is_err_and(|words| words.len() < 300), "{}", excess.name);
        assert!(weight.bytes_max < 8 * input.len() as u64, "{}: {weight:?}", excess.name);
        // A hand-in's rows are counted once they are parsed, which takes an allocation or two for each.
        assert!(weight.count_total < 1_000_000, "{}: {weight:?}", excess.name);
    }
}

#[test]
fn the_fullest_scene_file_has_fewer_values_than_the_limit() {
    let ball = json!({
        "number": 1, "x": 0, "y": 0, "vx": 0, "vy": 0, "angle": 0, "spin": 0, "radius": 1, "mass": 1,
        "appliedX": 1, "appliedY": 1, "rolls": true, "sticky": true, "label": "[,{\",", "colour": "red",
    });
    let point = json!({ "x": 0, "y": 0 });
    let string = json!({ "kind": "string", "from": 1, "to": point, "via": vec![&point; 16], "length": 1 });
    let gate = json!({ "x1": 0, "y1": 0, "x2": 1, "y2": 1, "radius": 0, "until": 1 });
    let list = |item: Value, count| vec![item.to_string(); count].join(",");
    let (balls, obstacles, connectors) = (list(ball, 50_000), list(gate, 2000), list(string, 2000));
    let text = format!(r#"{{"balls":[{balls}],"obstacles":[{obstacles}],"connectors":[{connectors}]}}"#);
    assert!(!file::has_too_many_values(&text));

    let zeros = |count| format!("[{}]", vec!["0"; count].join(","));
    assert!(!file::has_too_many_values(&zeros(MOST_JSON_VALUES)));
    assert_eq!(file::parse(&zeros(MOST_JSON_VALUES + 1)), Err(NotJson::TooManyValues));
    assert_eq!(
        batch::open_file(&zeros(MOST_JSON_VALUES + 1)).unwrap_err().message("a.json").to_string(),
        "“a.json” has more than 1,000,000 values, which is too many. A scene can have up to 50,000 balls."
    );
}

#[test]
fn an_address_that_is_too_long_or_mostly_unknown_is_not_read() {
    for (address, reason) in [
        (format!("?rpm=1&x={}", "a".repeat(20_000_000)), "it is longer than 20 MB."),
        (
            format!("?rpm=1{}", "&host=1&gravity=-1".repeat(501)),
            "more than 1,000 of its names are unknown or have bad values.",
        ),
    ] {
        let opened = open_link(&address);
        assert_eq!(opened.notice().unwrap().to_string(), format!("This address was not read, since {reason}"));
        assert_eq!(opened.scene, Scene::default());
    }
    assert!(problems(&open_link(&format!("?v=2{}", "&new=1".repeat(2000))))[0].contains("version 2"));
}

#[test]
fn up_to_twenty_values_of_parts_are_tried_one_by_one() {
    let with_a_bad_one = |count: usize| {
        open_link(&format!("?balls=30&1.mass=-1{}", String::from_iter((2..=count).map(|it| format!("&{it}.mass=2")))))
    };
    let [few, many] = [20, 21].map(with_a_bad_one);
    assert_eq!([&few, &many].map(|it| (it.scene.part_values.len(), it.problems.len())), [(19, 1), (0, 1)]);
    assert!(
        problems(&many)[0].starts_with(&problems(&few)[0])
            && problems(&many)[0].ends_with("all of them were left out.")
    );
}

#[test]
fn a_value_of_a_part_that_is_given_again_counts_in_its_last_place() {
    let values = open_link("?1.mass=2&2.mass=3&1.mass=4").scene.part_values;
    assert_eq!(
        Vec::from_iter(values.iter().map(|(part, value)| format!("{}={value}", part.name()))),
        ["2.mass=3", "1.mass=4"]
    );
}

#[test]
fn a_clean_text_stays_as_it_is() {
    for (kind, typed, clean) in [
        (TextKind::Title, "\u{1}A\0", "A"),
        (TextKind::Note, "A\n\u{7f}", "A"),
        (TextKind::Labels, ",A,,B, ,,", ",A,,B"),
    ] {
        assert_eq!([kind.clean(typed), kind.clean(clean)], [Ok(clean.into()), Ok(clean.into())]);
    }
}

#[test]
fn a_column_of_reruns_of_reruns_is_unknown_however_deep() {
    let [once, twice, endlessly] = [1, 2, 1_000_000].map(|depth| "stiffer:".repeat(depth) + "result:time:final");
    assert_eq!([once, twice, endlessly].map(|id| Column::with_id(&id).is_some()), [true, false, false]);
}

#[test]
fn a_record_that_leaves_no_number_for_a_new_row_is_damaged() {
    let used_up = |json: &str| json.replace("\"made\":0", &format!("\"made\":{}", u32::MAX));
    let hand_in = Work::new(&SHIPPED[0].scene(), "Ana").unwrap().hand_in(0.0).to_json();
    assert_eq!(HandIn::from_json(&used_up(&hand_in)), Err(BadHandIn::Damaged));
    let notebook = Notebook::for_a_scene(&Scene::default(), &[]).write().unwrap();
    assert!(Notebook::read(&notebook).is_some() && Notebook::read(&used_up(&notebook)).is_none());
}

#[test]
fn a_scene_file_among_hand_ins_is_not_taken_for_a_saved_page_by_its_title() {
    let scene = Scene { title: "On data-opens=".into(), ..SHIPPED[0].scene() };
    let class = Class::of(&[("sheet.json".into(), Ok(file::write(&scene).to_string()))], &Scene::default(), Vec::new());
    assert_eq!(class.left_out, []);
}

#[test]
fn a_clip_whose_tick_has_no_length_gets_no_duration() {
    let mut header = *b"\x18\x53\x80\x67\xff\x15\x49\xa9\x66\x90\x2a\xd7\xb1\x81\0\x44\x89\x88\0\0\0\0\0\0\0\0";
    assert_eq!(webm::fill_in_duration(&mut header, 2.5), None);
    header[14] = 1;
    assert_eq!((webm::fill_in_duration(&mut header, 2.5), &header[18..]), (Some(()), &2.5e9_f64.to_be_bytes()[..]));
}
