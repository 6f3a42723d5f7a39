//! Hand-ins: their file, how a pile of them is marked, and that a released one still is.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::classroom::{BadHandIn, Class, Mark, RowCheck, SHIPPED, Upload, Work};
use heptagon::export::DecimalMark;
use heptagon::notebook::Outcome;
use heptagon::render::report;
use heptagon::scene::worksheet::{Expected, Question};
use heptagon::scene::{Input, Scene, file, link};
use scraper::{Html, Selector};
use serde_json::json;
use std::rc::Rc;
use support::pupils::{secret_of, work_of};

const WORKSHEET: &str = include_str!("fixtures/worksheet/planet-x.json");

fn planet_x() -> Scene {
    file::read(&file::parse(WORKSHEET).unwrap()).unwrap()
}

/// The work of a pupil whose answer is their own g times a `factor`.
fn done_by(name: &str, factor: f64) -> Work {
    let mut work = work_of(&planet_x(), name, &[0.5, 2.0, 3.3]);
    work.answers = vec![format!("{:.4}", factor * secret_of(&planet_x(), name)), "No.".into()];
    work
}

fn upload(file: &str, text: impl Into<String>) -> Upload {
    (file.into(), Ok(text.into()))
}

fn handed_in(work: &Work) -> Upload {
    upload(&work.file_name(), report::hand_in(work, 1e12, "today"))
}

fn marked(files: &[Upload], known: Vec<Scene>) -> Class {
    let mut class = Class::of(files, &Scene::default(), known);
    for marked in &mut class.marked {
        let mut rerun = marked.rerun();
        marked.check = std::iter::repeat_with(|| rerun.work(50_000)).flatten().next();
    }
    class
}

fn check_of(file: Upload) -> RowCheck {
    marked(&[file], vec![planet_x()]).marked.remove(0).check.unwrap()
}

#[test]
fn thirty_pupils_are_each_marked_against_their_own_secret() {
    let factor = |number: usize| [1.0, 0.951, 1.049, 0.949, 1.051][number % 5];
    let files =
        Vec::from_iter((0..30).rev().map(|number| handed_in(&done_by(&format!("Pupil {number:02}"), factor(number)))));
    let class = marked(&files, vec![planet_x()]);
    assert_eq!((class.marked.len(), class.left_out.len()), (30, 0));
    for (number, marked) in class.marked.iter().enumerate() {
        assert_eq!((marked.score(), marked.warnings()), ([usize::from(number % 5 < 3), 1], vec![]), "{number}");
    }
    let csv = class.csv(DecimalMark::Point);
    assert!(csv.starts_with(
        "pupil,score,out_of,q1_answer,q1_expected,q1_tolerance,q1_mark,q2_answer,q2_mark,rows,rows_flagged,note,file\nPupil 00,1,1,"
    ));
    assert!(csv.lines().nth(4).unwrap().contains(",0,No.,,3,0,") && csv.lines().count() == 31, "{csv}");
}

#[test]
fn a_row_that_the_simulation_did_not_give_is_flagged() {
    let honest = done_by("Ana", 1.0);
    let flagged = |change: &dyn Fn(&mut Work)| {
        let mut work = honest.clone();
        change(&mut work);
        check_of(handed_in(&work)).flagged
    };
    let at_height =
        |work: &Work, height: f64| work.scene.with_input(Input::named("1.height").unwrap(), &json!(height)).unwrap();
    assert_eq!(flagged(&|work| work.notebook.delete(Some(1))), [0; 0]);
    assert_eq!(
        flagged(&|work| work.notebook.rows[1].outcomes.values_mut().for_each(|it| *it = Outcome::Value(1.0))),
        [2]
    );
    assert_eq!(flagged(&|work| work.notebook.rows[0].scene = at_height(work, 0.6)), [1]);
    assert_eq!(flagged(&|work| work.notebook.rows[2].scene = at_height(work, 4.5)), [3]);
    assert_eq!(flagged(&|work| work.notebook.rows.push(work.notebook.rows[0].clone())), [4]);
    // A friend's file under one's own name.
    assert_eq!(flagged(&|work| work.name = "Ben".into()), [1, 2, 3]);

    let (name, text) = handed_in(&honest);
    let retouched = marked(&[upload(&name, text.unwrap().replace("<td>3.3</td>", "<td>3.4</td>"))], vec![planet_x()]);
    assert!(retouched.marked[0].warnings()[0].to_string().contains("changed after it was saved"));
}

#[test]
fn a_foreign_broken_or_repeated_file_is_named_and_the_rest_are_read() {
    let (ana, ben) = (handed_in(&done_by("Ana", 1.0)).1.unwrap(), handed_in(&done_by("Ben", 1.0)).1.unwrap());
    let files = [
        upload("earlier", report::hand_in(&done_by("ANA", 2.0), 1e11, "yesterday")),
        upload("ana", &*ana),
        upload("copy", &*ana),
        upload("mailed", format!("\u{feff}{}\r\n", ben.replace('\n', "\r\n"))),
        upload("essay", "<html>My essay</html>"),
        upload("empty", ""),
        upload("cut", &ben[..600]),
        upload("halved", &ben[..ben.len() - 200]),
        upload("newer", ben.replace("version%22%3A1", "version%22%3A2")),
        upload("other", handed_in(&work_of(&SHIPPED[1].scene(), "Cem", &[])).1.unwrap()),
        ("huge".into(), Err(BadHandIn::TooLarge)),
    ];
    let class = marked(&files, vec![planet_x()]);
    let read = class.marked.iter().map(|it| (&*it.file, it.score()[0], it.warnings().len()));
    assert_eq!(Vec::from_iter(read), [("ana", 1, 0), ("mailed", 1, 0)]);
    use BadHandIn::*;
    let (repeated, other) = (Repeated("ana".into()), OtherWorksheet("An unknown mass".into()));
    let names = ["essay", "empty", "cut", "halved", "newer", "huge", "copy", "other", "earlier"].map(String::from);
    let causes = [Foreign, Foreign, Damaged, Damaged, Newer(2), TooLarge, repeated.clone(), other, repeated];
    assert_eq!(class.left_out, Vec::from_iter(names.into_iter().zip(causes)));
}

#[test]
fn the_worksheet_is_found_among_the_files_and_may_have_been_reworded_but_not_rebuilt() {
    let ana = handed_in(&done_by("Ana", 1.08));
    let link = link::write(&planet_x()).unwrap().replace('&', "&amp;");
    for beside in [WORKSHEET.into(), format!("<script type=\"module\" id=\"program\" data-opens=\"{link}\"></script>")]
    {
        let class = Class::of(&[ana.clone(), upload("worksheet", beside)], &Scene::default(), Vec::new());
        assert_eq!((class.marked.len(), class.left_out.len()), (1, 0));
    }
    assert_eq!(
        Class::of(&[handed_in(&work_of(&SHIPPED[0].scene(), "Ana", &[]))], &Scene::default(), Vec::new()).marked.len(),
        1
    );

    let with = |name, value: f64| planet_x().with_input(Input::named(name).unwrap(), &json!(value)).unwrap();
    let mut kinder = Scene { title: "Planet Y".into(), ..with("1.height", 0.77).folded() };
    Rc::make_mut(kinder.worksheet.as_mut().unwrap()).questions[0].tolerance = 0.1;
    // The copy that is open comes before one among the files.
    assert_eq!(
        Class::of(&[ana.clone(), upload("worksheet", WORKSHEET)], &kinder, Vec::new()).marked[0].score(),
        [1, 1]
    );
    let class = marked(std::slice::from_ref(&ana), vec![kinder]);
    assert_eq!((class.marked[0].score(), class.marked[0].warnings()), ([1, 1], vec![]));
    assert_eq!(
        Class::of(&[ana], &Scene::default(), vec![with("drag", 1.0)]).left_out[0].1,
        BadHandIn::OtherWorksheet("Planet X".into())
    );
}

#[test]
fn what_a_pupil_types_stays_text_and_their_file_holds_no_secret() {
    let attack = "=1+1 </main><script>alert(1)</script><img src=x>\",;\n@";
    let mut work = done_by("=SUM(A1)<i>", 1.0);
    work.answers = vec!["-x".into(), attack.into()];
    let (name, Ok(text)) = handed_in(&work) else { unreachable!() };
    let document = Html::parse_document(&text);
    let all = |selector| {
        Vec::from_iter(document.select(&Selector::parse(selector).unwrap()).map(|it| it.text().collect::<String>()))
    };
    assert_eq!((all("script, img, i"), &*all(".answer")[1], &*all(".byline b")[0]), (vec![], attack, "=SUM(A1)<i>"));
    assert_eq!((all("tbody").len(), all("svg circle").len(), &*name), (3, 3, "SUM-A1-i-Planet-X.html"));
    assert!(all("figcaption")[0].contains("Slope b") && text.len() < 12_000, "{}", text.len());
    assert!(!text.contains(&secret_of(&planet_x(), &work.name).to_string()) && !text.contains("gravity"));

    let csv = marked(&[upload("+f", text)], vec![planet_x()]).csv(DecimalMark::Point);
    assert!(
        ["\n'=SUM(A1)<i>,0,1,'-x,", ",\"'=1+1 </main>", "\"\",;\n@\",", ",'+f\n"].iter().all(|part| csv.contains(part)),
        "{csv}"
    );
}

#[test]
fn a_number_is_read_as_a_pupil_writes_it() {
    let gravity = Input::named("gravity").unwrap();
    let is_right = |question: &Question, typed| {
        matches!(Mark::of(question, typed, &vec![(gravity, 3.71.into())]), Mark::Numeric { is_right: true, .. })
    };
    let secret = Question { expected: Expected::Secret(gravity), ..Question::default() };
    for typed in [
        "3.7",
        " 3,7 ",
        "3,71 m/s²",
        "3.7m/s^2",
        "g = 3.7 N/kg",
        "3.7 ± 0.1 m/s2",
        "(3.7 +/- 0.2) m/s²",
        "370 cm/s²",
        "３．７",
    ] {
        assert!(is_right(&secret, typed), "{typed}");
    }
    assert!(["", "37", "about g", "3.7 kg", "3.7 or 9.8"].iter().all(|typed| !is_right(&secret, typed)));
    let fixed = |number| Question { expected: Expected::Number(number), unit: "N s".into(), ..Question::default() };
    assert!(is_right(&fixed(-2.0), "−2.1 N s") && is_right(&fixed(0.0), "0.05") && !is_right(&fixed(0.0), "0.06"));
}

#[test]
fn a_released_hand_in_is_marked_as_it_was() {
    let released = include_str!("fixtures/worksheet/hand-in-v1.html");
    let class = marked(&[upload("José", released), upload("worksheet", WORKSHEET)], Vec::new());
    let [marked] = &class.marked[..] else { panic!("{:?}", class.left_out) };
    assert_eq!((&*marked.work.name, marked.work.notebook.rows.len(), marked.warnings()), ("José Weiß", 3, vec![]));
    assert_eq!(marked.marks, [Mark::Numeric { expected: 5.2, given: Some(5.2), is_right: true }, Mark::ForTheTeacher]);
    assert_eq!(
        SHIPPED.each_ref().map(|it| it.scene().worksheet_id().unwrap()),
        ["e36e5c203b2e0a1b", "a7167b79ed3f3ed9", "7fb6df420f1c644f", "7c9fec3d0102a011"]
    );

    // A row from a release whose runs differ is doubted, and not called false.
    let of_another = released.replacen("solver%22%3A%22", "solver%22%3A%22x", 1);
    assert_eq!(check_of(upload("José", &*of_another)), RowCheck::default());
    assert_eq!(
        check_of(upload("José", of_another.replace("%5B0%2E5%2C", "%5B0%2E9%2C"))),
        RowCheck { flagged: vec![], doubtful: vec![1] }
    );
}
