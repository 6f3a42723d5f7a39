//! Links: what they carry, and what comes of one that was mangled, mistyped or cut short.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::catalogue::Naming;
use heptagon::physics::{DVec2, Obstacle};
use heptagon::scene::link::{self, Form, Opened};
use heptagon::scene::{Marking, Scene};
use heptagon::settings::{Change, ColourBy, Tab, View};
use support::{Driving, assert_mentions, open, with_balls, worded};

const AWKWARD: &str = "a,b;end&amp;#<\"'%+ é🙂";

fn visit(address: &str) -> Opened {
    link::open(address, Opened::default())
}

fn notice(address: &str) -> String {
    visit(address).notice().map(|notice| notice.words(Naming::PublicNames)).unwrap_or_default()
}

/// The scene of an address that opens without a notice.
fn quietly(address: &str) -> Scene {
    assert_eq!(notice(address), "", "{address}");
    visit(address).scene
}

/// Scenes with each part that a fragment can end on, and one with no fragment.
fn scenes() -> [Scene; 4] {
    let plain = open("preset=drop gravity=1.62").run().scene();
    let titled = Scene { title: AWKWARD.into(), note: format!("{AWKWARD}\nend"), ..plain.clone() };
    let pegs = Some([Obstacle::peg(DVec2::new(0.5, 0.25), 0.0625)].into());
    let full = Scene {
        markings: [Marking::default(), Marking { label: AWKWARD.into(), colour: "#d9480f".into() }].into(),
        own_obstacles: pegs.clone(),
        title: "Two".into(),
        ..with_balls("", &["x=0 y=-1".into(), "x=1 y=-1.25".into()]).run().scene()
    };
    [Scene { own_obstacles: pegs, ..titled.clone() }, plain, titled, full]
}

#[test]
fn every_form_of_link_opens_the_same_scene_and_view_and_needs_no_escaping() {
    let mut session = open("");
    let view = session.set("trails=true zoom=2 labels=<A>,B&C palette=#f00,00f theory=false").view();
    for scene in scenes() {
        for form in [Form::Whole, Form::Brief, Form::Kept] {
            let written = link::write_with(&scene, view, form).unwrap();
            assert!(written.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"?=&#%-.,;".contains(&byte)));
            assert_eq!(quietly(&written), scene);
            let mut opened = View::default();
            visit(&written).view.iter().for_each(|change| opened.apply(change));
            assert_eq!(opened, *view);
        }
    }
    let brief = link::write_with(&scenes()[1], &View::default(), Form::Brief);
    assert_eq!(brief.unwrap(), "?v=1&until=end&preset=drop&gravity=1.62&end");
    // Here the drum's speed follows gravity, unless it is named.
    let mut held = open("preset=centrifuge").run().scene();
    held.settings.live.gravity = 2.0;
    assert_eq!(quietly(&link::write_with(&held, &View::default(), Form::Brief).unwrap()), held);
}

#[test]
fn a_link_names_an_overlay_only_if_it_is_not_as_its_preset_has_it() {
    for preset in heptagon::experiments::PRESETS {
        let (session, scene) = (open(&format!("preset={}", preset.name)), Scene::of(preset));
        assert_eq!(link::write_with(&scene, session.view(), Form::Whole), link::write(&scene));
        assert_eq!(visit(&link::write(&scene).unwrap()).view, []);
    }
}

#[test]
fn a_link_cut_anywhere_after_its_promise_says_so() {
    for scene in scenes() {
        let whole = link::write(&scene).unwrap();
        for end in "?v=1&until".len()..whole.len() {
            assert!(notice(&whole[..end]).starts_with("The link is cut short"), "{}", &whole[..end]);
        }
    }
    assert!(notice("?v=1&balls=1#balls=0,0,0,0,0,0,0.1,1;en").contains("cut short"));
}

#[test]
fn a_reader_may_add_to_a_link_or_edit_it() {
    for mut scene in scenes() {
        let whole = link::write(&scene).unwrap();
        assert_eq!(quietly(&format!("{whole}.")), scene);
        assert_eq!(visit(&format!("{whole}&lab")).view, [Change::Lab(true)]);
        let friction = format!("&friction={}&", scene.settings.live.friction);
        scene.settings.live.friction = 1.5;
        assert_eq!(quietly(&whole.replace(&friction, "&friction=1.5&")), scene);
        assert_eq!(quietly(&format!("{whole}&friction=1.5")), scene);
    }
}

#[test]
fn a_link_survives_what_page_editors_do_to_ampersands() {
    for ampersand in ["&amp;", "&amp;amp;", "&#038;", "&#38;", "&amp%3B"] {
        for scene in scenes() {
            assert_eq!(quietly(&link::write(&scene).unwrap().replace('&', ampersand)), scene);
        }
    }
}

#[test]
fn american_spellings_and_bare_colours_are_taken() {
    let opened = visit("?color=speed&CenterOfMass&palette=#f00,#00F&lab");
    let palette = Change::Palette("#ff0000,#0000ff".into());
    assert_eq!(opened.view, [Change::Colour(ColourBy::Speed), Change::CentreOfMass(true), palette, Change::Lab(true)]);
}

#[test]
fn a_near_miss_is_named_and_what_hosts_add_is_not() {
    for (typed, meant) in [
        ("gravty", "gravity"),
        ("rmp", "rpm"),
        ("drum_radius", "drumRadius"),
        ("ball", "balls"),
        ("frictoin", "friction"),
    ] {
        assert!(notice(&format!("?{typed}=1")).contains(&format!("“{typed}”. Did you mean {meant}?")), "{typed}");
    }
    let added = "?utm_source=a&fbclid=b&id=1&gid=2&lang=it&tag=c&ref=d&feed=e&room=f&page=3&t=4&v=1.2&until=2030#speed";
    assert_eq!(quietly(added), Scene::default());
}

#[test]
fn what_cannot_be_had_is_left_out_and_the_rest_opens() {
    let smaller = "?balls=500&preset=lively";
    assert!(notice(smaller).starts_with("The balls were made smaller.") && !notice(smaller).contains("left out"));
    assert_eq!(visit(smaller).scene.settings.setup.balls, 500);
    assert!(notice("?follow=21&trails").contains("follow must be"));
    assert_eq!(visit("?follow=21&trails").view, [Change::Trails(true)]);
    assert!(notice("?v=2&rpm=5").contains("newer") && visit("?v=2&rpm=5").scene == Scene::default());
    assert!(notice("?rpm=5#obstacles=0,9,0,9,0.1;end").contains("Obstacle 1"));
    assert!(notice("#mark=2,,B&balls=0,0,0,0,0,0,0.1,1;end").contains("mark must be"));
}

#[test]
fn a_crowd_is_too_long_for_a_link_but_can_be_kept() {
    let session = open("balls=401");
    let crowd = Scene { own_balls: Some(session.world().balls().into()), ..session.run().scene() };
    assert_mentions(worded(link::write(&crowd)), &["400 balls", "page"]);
    let kept = link::write_with(&crowd, &View::default(), Form::Kept).unwrap();
    assert_eq!(link::open_kept(&kept).scene, crowd);
    assert!(notice(&kept).contains("400 balls"));
}

#[test]
fn an_address_alters_what_a_page_was_saved_with_unless_it_names_a_preset() {
    let [.., mut scene] = scenes();
    let saved = Opened { scene: scene.clone(), view: vec![Change::Trails(true)], problems: vec![] };
    scene.settings.live.rpm = 5.0;
    let altered = link::open("?rpm=5", saved.clone());
    assert_eq!((altered.scene, altered.view), (scene, saved.view.clone()));
    let replaced = link::open("?preset=classic", saved);
    assert_eq!((replaced.scene, replaced.view), (Scene::default(), vec![]));
}

#[test]
fn a_link_keeps_what_the_host_has_in_the_query_and_none_of_ours() {
    let address = "https://example.org/h.html?token=a%2Bb%3D&v=1&until=end&RPM=5&v=2026-12&gravty=1&title=Old&paused&end#balls=end";
    assert_eq!(link::at_address(address, "?v=1&end"), "https://example.org/h.html?token=a%2Bb%3D&v=2026-12&v=1&end");
    assert_eq!(link::at_address("file:///h.html?lab#top", ""), "file:///h.html");
}

#[test]
fn a_link_to_a_saved_page_names_only_the_settings_that_differ() {
    let saved = link::open_kept("?rpm=5&trails#title=Ramp&balls=0,0,0,0,0,0,0.1,1;end");
    let (scene, view) = (saved.scene.clone(), saved.whole_view());
    assert_eq!(link::write_over(&saved, &scene, &view).as_deref(), Some(""));
    let (other, plain) = (scene.changed(&Change::Gravity(1.62).into()), View { trails: false, ..view.clone() });
    assert_eq!(link::write_over(&saved, &other, &plain).as_deref(), Some("?gravity=1.62&trails=false"));
    assert_eq!(link::write_over(&saved, &Scene { own_balls: None, ..scene }, &view), None);
}

#[test]
fn a_title_names_a_file_safely() {
    let name = |title: &str| Scene { title: title.into(), ..Scene::default() }.file_name(".html", "heptagon-page.html");
    let names = ["Größe: a ramp?", "../../x\u{202e}gpj.exe", "斜面", "", "?!"].map(name);
    assert_eq!(names, ["Größe-a-ramp.html", "x-gpj-exe.html", "斜面.html", "heptagon-page.html", "heptagon-page.html"]);
    assert!(name(&"😀".repeat(80)).len() < 255);
}

#[test]
fn a_reader_never_starts_in_the_editor() {
    let author = View { lab: true, tab: Tab::Share, follow: 2, ..View::default() };
    let opens_on = |came_from| (author.shared(came_from).tab, author.shared(came_from).follow);
    assert_eq!([opens_on(Tab::Build), opens_on(Tab::Measure)], [(Tab::Experiment, 0), (Tab::Measure, 2)]);
}
