//! The camera, the colours and labels, the pixel buffer and the contacts that are shown.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use glam::{DVec2, dvec2};
use heptagon::physics::{Ball, Partner, rotation};
use heptagon::render::grid_value;
use heptagon::render::palette::{Colour, Colouring, DARK, LIGHT, NUMERAL};
use heptagon::render::pixels::{Face, Pixels, Stencil};
use heptagon::render::{ArrowScale, Camera, Label, Marks, Placement};
use heptagon::session::Session;
use heptagon::validation::colour::clean_background;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashSet;
use std::f64::consts::PI;
use support::{Driving, open, with_balls};

/// The contrast ratio of WCAG 2.
fn contrast(colours: [Colour; 2]) -> f64 {
    let [a, b] = colours.map(|Colour(rgb)| {
        let linear = |shift: u32| match f64::from(rgb >> shift & 255) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn plot_labels_can_be_read() {
    for theme in [LIGHT, DARK] {
        assert!(contrast([theme.quiet, theme.inside]) >= 4.5);
        assert!(theme.series.iter().all(|&line| contrast([line, theme.inside]) >= 3.0));
    }
}

#[test]
fn a_ball_on_a_background_of_its_own_colour_has_an_outline_and_on_the_usual_ones_none() {
    let usual = (0..20).map(|index| Colouring::Number(20).colour(index, &Ball::default()));
    for colour in usual.clone().chain([0, 0xffffff, 0x777777, 0xff0000].map(Colour)) {
        for background in [colour.css(), "transparent".into()] {
            let outline = LIGHT.on(&background).outline(colour).unwrap();
            assert!(contrast([outline, colour]) >= 3.0, "{colour:x?} on {background}");
        }
    }
    assert!(usual.flat_map(|colour| [LIGHT.outline(colour), DARK.outline(colour)]).all(|outline| outline.is_none()));
}

#[test]
fn up_to_twenty_balls_each_have_their_own_colour() {
    for count in 1..=20 {
        let colours: HashSet<u32> =
            (0..count).map(|k| Colouring::Number(count).colour(k, &Ball::default()).0).collect();
        assert_eq!(colours.len(), count);
    }
}

fn blank_square() -> Pixels {
    let mut pixels = Pixels::default();
    pixels.begin([10.0, 20.0].into(), [40.0, 50.0].into());
    pixels
}

/// How many pixels' worth of red there is, and its centre on the canvas.
fn red_in(pixels: &Pixels) -> (f64, [f64; 2]) {
    let [total, x, y] = pixels.bytes().chunks(4).enumerate().fold([0.0; 3], |[total, x, y], (index, pixel)| {
        // An edge keeps its colour and only grows transparent, so it has no dark fringe.
        assert!(pixel[3] == 0 || pixel[..3] == [255, 0, 0]);
        let red = f64::from(pixel[3]) / 255.0;
        [total + red, x + red * (index % pixels.width) as f64, y + red * (index / pixels.width) as f64]
    });
    (total, [x / total + 10.5, y / total + 20.5])
}

#[test]
fn a_small_disc_covers_its_area_at_its_place() {
    for (centre, radius) in [([20.0, 30.0], 2.0), ([25.3, 41.7], 2.4), ([37.6, 22.6], 1.5)] {
        let mut pixels = blank_square();
        pixels.ball(centre.into(), radius as f32, Colour(0xff0000));
        let (area, [x, y]) = red_in(&pixels);
        assert!((area / (PI * radius * radius) - 1.0).abs() < 0.06, "{area}");
        assert!((x - centre[0]).hypot(y - centre[1]) < 0.05);
    }
}

#[test]
fn a_large_ball_is_whole_and_evenly_lit_wherever_the_edges_cut_it() {
    for (centre, radius) in
        [([150.3, 140.8], 12.0), ([150.0, 150.0], 45.5), ([20.2, 290.6], 120.0), ([310.0, -40.0], 260.0)]
    {
        let (mut pixels, centre) = (Pixels::default(), DVec2::from(centre));
        pixels.begin(DVec2::ZERO, DVec2::splat(300.0));
        pixels.ball(centre, radius as f32, Colour(0xff0000));
        for (index, pixel) in pixels.bytes().chunks(4).enumerate() {
            let place = dvec2((index % 301) as f64, (index / 301) as f64) + 0.5 - centre;
            let coverage = (radius + 0.5 - place.length()).clamp(0.0, 1.0);
            let light = 1.0 - 0.2 * (place / radius + 0.35).length_squared();
            assert!((f64::from(pixel[3]) - 255.0 * coverage).abs() <= 1.0, "{pixel:?} at {place}");
            assert!(pixel[3] == 0 || (f64::from(pixel[0]) - 255.0 * light).abs() <= 2.5, "{pixel:?} at {place}");
        }
    }
}

#[test]
fn a_line_covers_its_length_times_its_width() {
    let mut pixels = blank_square();
    pixels.line([15.0, 25.0].into(), [27.0, 41.0].into(), 2.0, Colour(0xff0000));
    assert!((red_in(&pixels).0 / (20.0 * 2.0 + PI) - 1.0).abs() < 0.03);
}

#[test]
fn the_mean_force_under_a_resting_ball_is_its_weight() {
    let mut session = open("balls=1 rpm=0 restitution=0.3");
    let touches = session.seconds(4.0).run().contacts();
    assert!(
        matches!(touches[..], [touch] if (touch.ball, touch.other) == (0, Partner::Wall(0)) && (touch.normal_force / 9.81 - 1.0).abs() < 0.01)
    );
}

#[test]
fn every_bounce_is_counted_however_brief() {
    let mut session = open("preset=drop");
    for _ in 0..150 {
        let (before, after) = (session.ball(0).vy, session.frames(1).ball(0).vy);
        assert_eq!(session.run().instant().contact_count, usize::from(after > before));
    }
}

#[test]
fn a_falling_balls_recent_speeds_are_spread_evenly() {
    let mut session = open("preset=drop");
    let (traces, gain) = (session.frames(19).run().traces(), 9.81 / 60.0);
    // Frame k has the speed k × gain, which a slightly narrower bin keeps off the edges.
    assert_eq!(traces.speed_shares(0.999 * gain), [0.05; 20]);
    assert!((traces.rms_speed() / gain - (19.0 * 39.0 / 6.0_f64).sqrt()).abs() < 1e-6);
}

#[test]
fn a_line_covers_its_area_at_any_slope_and_a_peg_is_a_disc() {
    for (run, width) in [([20.0, 0.0], 3.0), ([0.0, -20.0], 3.0), ([-20.0, 0.4], 2.0), ([0.0, 0.0], 8.0)] {
        let (mut pixels, middle, run) = (blank_square(), dvec2(25.2, 35.3), DVec2::from(run));
        pixels.line(middle - run / 2.0, middle + run / 2.0, width as f32, Colour(0xff0000));
        let (area, centre) = red_in(&pixels);
        assert!((area / (run.length() * width + PI * width * width / 4.0) - 1.0).abs() < 0.03, "{run} {area}");
        assert!(middle.distance(centre.into()) < 0.1);
    }
}

#[test]
fn a_ball_cut_by_the_right_edge_leaves_nothing_at_the_left() {
    let mut pixels = blank_square();
    pixels.ball(dvec2(41.0, 35.0), 2.4, Colour(0xff0000));
    let (area, [x, _]) = red_in(&pixels);
    assert!((area / (PI * 2.4 * 2.4 / 2.0) - 1.0).abs() < 0.06 && x > 39.5, "{area} at {x}");
}

#[test]
fn a_stencil_turns_anticlockwise_with_its_ball() {
    // A block of 4 by 4, whose centre is 8 to the right of the stencil's.
    let is_set = |pixel: usize| (22..26).contains(&(pixel % 32)) && (14..18).contains(&(pixel / 32));
    let rgba: Vec<u8> = (0..32 * 32).flat_map(|pixel| [0, 0, 0, 255 * u8::from(is_set(pixel))]).collect();
    for angle in [0.0, 1.0, 2.5, -2.0] {
        let (mut pixels, turn) = (blank_square(), rotation(angle));
        pixels.stencil(dvec2(25.0, 35.0), 12.0, turn, &Stencil::new(32, &rgba), Colour(0xff0000));
        let (area, centre) = red_in(&pixels);
        assert!((area / 9.0 - 1.0).abs() < 0.06, "{area}");
        assert!(dvec2(25.0 + 6.0 * turn.x, 35.0 - 6.0 * turn.y).distance(centre.into()) < 0.1);
    }
}

fn camera(session: &Session) -> Camera {
    Camera::of(&session.snapshot(), 800.0, 2.0)
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn walls_and_notes_keep_their_contrast_on_any_background(rgb in 0..=0xffffff_u32, is_dark: bool) {
        let theme = if is_dark { DARK } else { LIGHT }.on(&Colour(rgb).css());
        prop_assert_eq!(theme.page, Colour(rgb));
        for ground in [theme.page, theme.inside] {
            for (colour, least) in [(theme.wall, 4.5), (theme.ink, 4.5), (theme.quiet, 4.5), (theme.accent, 3.0)] {
                prop_assert!(contrast([colour, ground]) >= least);
            }
        }
    }

    #[test]
    fn on_any_host_either_the_wall_or_its_edge_stands_out(host in 0..=0xffffff_u32, is_dark: bool) {
        let theme = if is_dark { DARK } else { LIGHT }.on("transparent");
        prop_assert!(theme.is_clear());
        prop_assert!(contrast([theme.wall, Colour(host)]).max(contrast([theme.inside, Colour(host)])) >= 3.0);
    }

    #[test]
    fn a_label_keeps_its_contrast_on_a_ball_of_any_colour(rgb in 0..=0xffffff_u32) {
        let (mut pixels, centre) = (blank_square(), dvec2(25.0, 35.0));
        let face = Face { disc: 0.78, dot: dvec2(0.0, -0.89), dot_radius: 0.05, rim: 0.2 };
        pixels.sphere(centre, 15.0, Colour(rgb), face);
        for (index, pixel) in pixels.bytes().chunks(4).enumerate() {
            if dvec2((index % 31) as f64 + 10.5, (index / 31) as f64 + 20.5).distance(centre) < 0.74 * 15.0 {
                prop_assert!(contrast([NUMERAL, Colour(u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]))]) >= 4.5);
            }
        }
    }

    #[test]
    fn any_label_is_set_whole_and_within_its_disc(text in "[a-zW0-9 é球]{1,24}") {
        let Label { lines, size, width, disc } = Label::fit(&text);
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        let height = size * if lines[1].is_empty() { 0.7 } else { 1.7 };
        prop_assert!(size > 0.0 && width.hypot(height) < 2.0 * disc && disc < 1.0);
    }

    #[test]
    fn the_view_stays_in_the_drum_and_its_grid_is_round(zoom in 1.0..64.0, radius in 0.1..100.0, pan in -100.0..100.0) {
        let camera = camera(open("balls=1").set(&format!("drumRadius={radius:.1} zoom={zoom:.2} panX={pan:.1} panY=-1")));
        prop_assert!(camera.centre.length() < radius + 0.05);
        let pixel = dvec2(123.0, 456.0);
        prop_assert!(camera.to_pixels(camera.to_metres(pixel)).distance(pixel) < 1e-6);
        let spacing = camera.grid_spacing();
        prop_assert!(["1", "2", "5"].contains(&spacing.to_string().trim_matches(['0', '.'])));
        prop_assert!((25.0..=64.0).contains(&(spacing * camera.scale / camera.pixel_ratio)));
        prop_assert!((grid_value(7, spacing).to_string().parse::<f64>().unwrap() / spacing - 7.0).abs() < 1e-9);
    }
}

#[test]
fn a_label_of_two_words_takes_two_lines() {
    assert_eq!(Label::fit("carbon dioxide").lines, ["carbon", "dioxide"]);
    assert_eq!(Label::fit("20"), Label { lines: ["20", ""], ..Label::fit("AB") });
}

#[test]
fn the_camera_follows_the_chosen_ball_unless_it_is_held() {
    let mut session = with_balls("gravity=0 rpm=0", &["x=1 y=0.5 vx=0.5".into()]);
    assert_eq!(camera(session.set("follow=1 panX=-1")).centre, DVec2::ZERO);
    assert_eq!(camera(session.set("zoom=8").frames(30)).centre, session.ball(0).position());
    session.hold(Some(heptagon::physics::Hand { ball: 0, target: DVec2::ZERO }));
    assert_eq!(camera(&session).centre, dvec2(-1.0, 0.0));
}

#[test]
fn arrows_are_readable_and_their_scale_holds_still() {
    for preset in ["classic", "cradle", "drop", "gas"] {
        let mut session = open(&format!("preset={preset}"));
        let scale = |session: &Session| ArrowScale::velocity(&session.snapshot(), &camera(session));
        let (first, mut fastest) = (scale(&session), 0.0_f64);
        for _ in 0..20 {
            assert_eq!(scale(session.frames(5)), first);
            fastest = session.world().balls().iter().map(Ball::speed).fold(fastest, f64::max);
        }
        assert!((0.04..0.3).contains(&(fastest * first.pixels / 800.0)), "{preset}: {fastest} {first:?}");
    }
}

#[test]
fn a_balls_own_marking_comes_before_the_views_and_a_quantity_before_both() {
    let balls = ["x=-1 y=0 label=A colour=#123456", "x=0 y=0", "x=1 y=0", "x=0 y=1"].map(String::from);
    let mut session = with_balls("", &balls);
    let marks = |session: &Session| {
        let snapshot = session.snapshot();
        let marks = Marks::of(&snapshot);
        [0, 1, 2, 3].map(|index| format!("{} {}", marks.label(index), marks.colour(index).css()))
    };
    assert_eq!(
        marks(session.set("labels=x,y palette=f00,#00ff00")),
        ["A #123456", "y #00ff00", "3 #ff0000", "4 #00ff00"]
    );
    assert!(marks(session.set("colour=speed")).iter().all(|mark| mark.ends_with("#3558d4")));
}

#[test]
fn heaviness_goes_by_density_on_a_logarithmic_scale() {
    let balls = ["x=-1 radius=0.1 mass=1", "x=0 radius=0.1 mass=2", "x=1 radius=0.1 mass=4", "x=2 radius=0.2 mass=4"];
    let session = with_balls("", &balls.map(|ball| format!("y=0 {ball}")));
    for (index, expected) in [0.0, 0.5, 1.0, 0.0].into_iter().enumerate() {
        assert!((Marks::of(&session.snapshot()).heaviness(index) - expected).abs() < 1e-6);
    }
    assert!(!Marks::of(&open("sizeSpread=0.5").snapshot()).differ_in_density());
}

#[test]
fn a_ball_keeps_the_colour_of_its_starting_place() {
    let mut session = open("balls=40");
    session.set("colour=start");
    let colours = |session: &Session| (0..40).map(|k| Marks::of(&session.snapshot()).colour(k).0).collect::<Vec<_>>();
    let first = colours(&session);
    assert_eq!(first.iter().collect::<HashSet<_>>().len(), 4);
    assert_eq!(colours(session.seconds(2.0)), first);
}

#[test]
fn a_background_is_a_colour_and_nothing_else() {
    for (typed, clean) in
        [("", "auto"), ("AUTO", "auto"), ("Transparent", "transparent"), ("FA0", "#ffaa00"), ("#0a1B2c", "#0a1b2c")]
    {
        assert_eq!(clean_background(typed).as_deref(), Some(clean));
    }
    for typed in ["#12", "+12345", "#ggg", "é1", "red;top:0", "url(x)", "\"><b>"] {
        assert_eq!(clean_background(typed), None, "{typed}");
    }
}

#[test]
fn texts_beside_balls_cover_no_ball_and_no_other_text_where_there_is_room() {
    // Three balls of a phone's picture, two of them touching, each with a mass and a long label.
    let (centres, radius) = ([dvec2(135.0, 135.0), dvec2(85.0, 135.0), dvec2(85.0, 160.0)], 12.0);
    let mut placement = Placement::new(270.0, centres.map(|centre| (centre, radius)).into());
    let mut boxes: Vec<[DVec2; 2]> = Vec::new();
    for (half, is_a_label) in [(dvec2(50.0, 6.5), true), (dvec2(12.0, 6.0), false)] {
        for centre in centres {
            let middle = placement.place(half, (centre, radius), 5.0, is_a_label);
            let [low, high] = [middle - half, middle + half];
            assert!(centres.iter().all(|ball| ball.clamp(low, high).distance(*ball) >= radius), "{middle}");
            assert!(boxes.iter().all(|[from, to]| low.cmpge(*to).any() || high.cmple(*from).any()), "{middle}");
            assert!(centre.clamp(low, high).distance(centre) - radius < 20.001, "{middle}");
            boxes.push([low, high]);
        }
    }
    let alone = Placement::new(270.0, Vec::new()).place(dvec2(12.0, 6.0), (centres[0], radius), 5.0, false);
    assert_eq!(alone, dvec2(135.0, 135.0 - 12.0 - 5.0 - 6.0), "a mass stands above its ball if it can");
}
