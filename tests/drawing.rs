//! The colours, the pixel buffer and the contacts that are shown.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::physics::{Ball, Partner};
use heptagon::render::palette::{Colour, Colouring, DARK, LABEL, LIGHT, NUMERAL};
use heptagon::render::pixels::Pixels;
use std::collections::HashSet;
use std::f64::consts::PI;
use support::{Driving, open};

/// The contrast ratio of WCAG 2.
fn contrast(colours: [Colour; 2]) -> f64 {
    let [a, b] = colours.map(|Colour(rgb)| {
        let linear = |shift: u32| ((f64::from(rgb >> shift & 255) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn numerals_and_plot_labels_can_be_read() {
    // The label's darkest part lies under less than a quarter of the shadow.
    assert!(contrast([NUMERAL, LABEL.mix(Colour(0), 0.25)]) >= 4.5);
    for theme in [LIGHT, DARK] {
        assert!(contrast([theme.quiet, theme.inside]) >= 4.5);
        assert!(theme.series.iter().all(|&line| contrast([line, theme.inside]) >= 3.0));
    }
}

#[test]
fn up_to_twenty_balls_each_have_their_own_colour() {
    for count in 1..=20 {
        let colours: HashSet<u32> =
            (0..count).map(|k| Colouring::Number(count).colour(k, &Ball::default()).0).collect();
        assert_eq!(colours.len(), count);
    }
}

fn black_square() -> Pixels {
    let mut pixels = Pixels::default();
    let outline = [[-9.0, -9.0], [99.0, -9.0], [99.0, 99.0], [-9.0, 99.0]].map(Into::into);
    pixels.begin([10.0, 20.0].into(), [40.0, 50.0].into(), &outline, Colour(0), Colour(0xffffff));
    pixels
}

/// How many pixels' worth of red there is, and its centre on the canvas.
fn red_in(pixels: &Pixels) -> (f64, [f64; 2]) {
    let [total, x, y] = pixels.bytes().chunks(4).enumerate().fold([0.0; 3], |[total, x, y], (index, pixel)| {
        assert_eq!(pixel[1..], [0, 0, 255]);
        let red = f64::from(pixel[0]) / 255.0;
        [total + red, x + red * (index % pixels.width) as f64, y + red * (index / pixels.width) as f64]
    });
    (total, [x / total + 10.5, y / total + 20.5])
}

#[test]
fn a_small_disc_covers_its_area_at_its_place() {
    for (centre, radius) in [([20.0, 30.0], 2.0), ([25.3, 41.7], 2.4), ([37.6, 22.6], 1.5)] {
        let mut pixels = black_square();
        pixels.ball(centre.into(), radius as f32, Colour(0xff0000));
        let (area, [x, y]) = red_in(&pixels);
        assert!((area / (PI * radius * radius) - 1.0).abs() < 0.06, "{area}");
        assert!((x - centre[0]).hypot(y - centre[1]) < 0.05);
    }
}

#[test]
fn a_line_covers_its_length_times_its_width() {
    let mut pixels = black_square();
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
