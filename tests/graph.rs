//! The graph as something to measure from: a long run, zooming in time, and a stretch.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::analysis::{Fit, Model, Stretch};
use heptagon::render::plots::{Framing, Graph, TimeWindow};
use heptagon::session::Session;
use support::graphs::markup;
use support::*;

const G: f64 = 9.81;

/// The points of the first line, in ten thousandths of its strip from the top left.
fn line(markup: &str) -> Vec<[i32; 2]> {
    let points = markup.split(r#"<polyline class="solid""#).nth(1).unwrap().split(r#"points=""#).nth(1).unwrap();
    let numbers =
        Vec::from_iter(points.split('"').next().unwrap().split_whitespace().map(|number| number.parse().unwrap()));
    numbers.as_chunks().0.to_vec()
}

#[test]
fn ten_minutes_of_bounces_are_all_drawn_or_else_fill_every_column() {
    let mut session = showing("preset=drop restitution=1 theory=false");
    session.seconds(600.0).set("lab=true tab=measure");
    while !session.fill_graph(1 << 20) {}
    let wide = line(&markup(&session, Framing { columns: 2000.0, ..Framing::default() }));
    let bounces = wide.windows(2).filter(|pair| pair[0][1] < 5000 && pair[1][1] >= 5000).count();
    assert_eq!(bounces, (600.0 / (2.0 * (2.0 / G).sqrt())).round() as usize);

    // A column of 2 s holds two whole bounces. In the frame nearest to one, the ball is at most 3.7 cm up.
    let narrow = line(&markup(&session, Framing { columns: 300.0, ..Framing::default() }));
    assert!((600..=603).contains(&narrow.len()));
    assert!(narrow[..600].chunks(2).all(|column| column[0][1].abs_diff(column[1][1]) > 9600));
}

#[test]
fn the_window_zooms_down_to_single_frames_and_stays_within_the_run() {
    let zoomed = (0..20).fold(TimeWindow::default(), |window, _| window.zoomed_on(2.0, 15, 3600));
    assert_eq!((zoomed.frames(), zoomed.is_narrowest(3600)), (13..=17, true));
    assert_eq!([zoomed.panned(0.5, 3600).frames(), zoomed.panned(-9.0, 3600).frames()], [15..=19, 0..=4]);
    assert_eq!(zoomed.panned(1e6, 3600).frames(), 3596..=3600);
    assert!([0, 12, 100, 3600].iter().all(|frame| zoomed.holding(*frame, 3600).frames().contains(frame)));
    assert_eq!((0..10).fold(zoomed, |window, _| window.zoomed_on(0.5, 15, 3600)), TimeWindow::default());
    assert_eq!(zoomed.panned(0.0, 3), TimeWindow::default());

    let mut session = showing("preset=drop lab=true tab=measure");
    session.seconds(60.0);
    while !session.fill_graph(1 << 20) {}
    let close = markup(&session, Framing { window: zoomed, ..Framing::default() });
    assert_eq!(Vec::from_iter(line(&close).iter().map(|[x, _]| (x + 1) / 2500)), [0, 1, 2, 3, 4]);
    assert_eq!(close.matches("<circle").count(), 5);
}

#[test]
fn a_stretch_of_a_fall_gives_g_by_its_slope_its_area_and_a_parabola() {
    let mut session = showing("preset=drop graph=vy,height");
    session.seconds(2.0).set("lab=true tab=measure");
    let stretch = |session: &Session, frames, column| {
        Graph::of(&session.snapshot(), Framing { stretch: Some(frames), ..Framing::default() }).stretch(column)
    };
    assert_eq!(stretch(&session, [6, 24], 1), None);
    while !session.fill_graph(1 << 20) {}
    let [adjacent, longer] =
        [[6, 7], [6, 24]].map(|frames| Stretch::of(&stretch(&session, frames, 1).unwrap()).unwrap());
    let parabola = Fit::of(&stretch(&session, [6, 24], 2).unwrap(), Model::Parabola).unwrap();
    for g in [
        -adjacent.slope.unwrap(),
        -longer.slope.unwrap(),
        -longer.area / 0.075,
        -longer.mean / 0.25,
        -2.0 * parabola.coefficients[2],
    ] {
        assert!((g / G - 1.0).abs() < 1e-3, "{g}");
    }
}
