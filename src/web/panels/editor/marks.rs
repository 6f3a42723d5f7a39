//! What the editor draws over the picture: velocities and applied forces, the chosen part with its handles, and a region's balls.

use super::view::{MOUSE_REACH, editable, viewport};
use crate::captions::parts;
use crate::catalogue::Argument;
use crate::editing::{Editor, Kind, sites};
use crate::layout::sag::hanging_line;
use crate::physics::{Ball, ConnectorKind};
use crate::render::palette::Colour;
use crate::render::pen::Pen;
use crate::render::{Marks, amount, outer_radius};
use crate::session::Snapshot;
use crate::web::screen;
use glam::{DVec2, dvec2};

/// With more balls than this, only the chosen one has an arrow, unless the view asks for them all.
const MOST_ARROWS: usize = 50;

/// No more arrows, or balls of a region, are ever drawn: they would be too small to see.
const MOST_MARKS: usize = 3000;

/// The colour of a part that cannot be where it is. It stands out on a light and on a dark drum.
const REFUSED: Colour = Colour(0xe5383b);

pub fn draw(editor: &Editor, snapshot: &Snapshot) {
    let Some(pen) = Pen::resume(&screen::canvas("drum")) else { return };
    let (editable, viewport) = (editable(snapshot), viewport(snapshot, MOUSE_REACH));
    let (camera, theme, part) = (screen::camera(snapshot), screen::looks(snapshot), editor.part(&editable));
    let (px, scale) = (camera.pixel_ratio, viewport.arrow_scale(&editable));
    let arrow = |ball: &Ball| {
        if ball.speed() > 0.0 {
            let tail = ball.position() + ball.velocity() * (ball.radius / ball.speed());
            pen.arrow(camera.to_pixels(tail), camera.to_pixels(tail + scale * ball.velocity()), 8.0 * px);
        }
    };
    if editable.balls.len() <= if snapshot.view.arrows { MOST_MARKS } else { MOST_ARROWS } {
        let chosen = part.as_ref().map(|part| editable.position(part));
        let marks = Marks::of(snapshot);
        for (index, ball) in editable.balls.iter().enumerate().filter(|&(index, _)| Some(index) != chosen) {
            pen.path();
            arrow(ball);
            pen.stroke(marks.arrow_colour(index, &theme), 1.5 * px);
        }
    }
    for ball in editable.balls.iter().filter(|ball| ball.applied() != DVec2::ZERO).take(MOST_ARROWS) {
        let direction = dvec2(ball.applied_x, -ball.applied_y).normalize();
        let tip = camera.to_pixels(ball.position()) - (outer_radius(ball) * camera.scale + 5.0 * px) * direction;
        let (tail, size) = (tip - 26.0 * px * direction, amount(ball.applied().length(), "N"));
        pen.path().arrow(tail, tip, 8.0 * px).stroke(theme.quiet, 2.5 * px).font(12.0 * px, 600);
        let (words, place) =
            (Argument::from(size).to_string(), tail - dvec2(16.0, 10.0) * px * direction + dvec2(0.0, 4.0 * px));
        pen.edged_text(&words, place, "center", [theme.quiet, theme.inside], 2.0 * px);
    }

    let Some(part) = part else { return };
    let colour = if editable.check(&part).is_ok() { theme.series[2] } else { REFUSED };
    let (first, second) = (camera.to_pixels(part.first()), camera.to_pixels(part.second()));
    let radius = part.body.radius * camera.scale;
    pen.path();
    if part.kind == Kind::Region {
        let sites = sites(&editable, &part);
        for &site in sites.iter().filter(|_| sites.len() <= MOST_MARKS) {
            pen.circle(camera.to_pixels(site), radius);
        }
        pen.polygon(&[first, dvec2(first.x, second.y), second, dvec2(second.x, first.y)]).stroke(colour, px);
    } else if let Kind::Connector(kind) = part.kind {
        let length = part.joining.length.filter(|_| kind == ConnectorKind::String).unwrap_or(0.0);
        let line: Vec<_> = hanging_line(&part.points(), length).into_iter().map(|it| camera.to_pixels(it)).collect();
        pen.faded(0.45, || _ = pen.line(&line).stroke(colour, 8.0 * px));
        // While it is being drawn, a ring shows each ball that it will hold.
        for ball in part.joining.balls.iter().flatten().filter(|_| editor.dragged().is_some()) {
            let ball = &editable.balls[*ball];
            pen.path()
                .circle(camera.to_pixels(ball.position()), ball.radius * camera.scale + 2.0 * px)
                .stroke(colour, 2.5 * px);
        }
    } else if part.has_ends() {
        pen.faded(0.6, || _ = pen.line(&[first, second]).stroke(colour, 2.0 * radius + 6.0 * px));
    } else {
        pen.circle(first, outer_radius(&part.body) * camera.scale + 2.0 * px)
            .stroke(theme.inside, 5.0 * px)
            .stroke(colour, 2.5 * px);
        pen.faded(if editor.dragged().is_some() { 0.4 } else { 0.0 }, || _ = pen.fill(colour));
    }
    if part.kind == Kind::Ball {
        pen.path();
        arrow(&part.body);
        pen.stroke(colour, 2.5 * px);
    }
    for (_, point, handle) in editor.handles(&editable, &viewport) {
        let place = camera.to_pixels(handle);
        if point != handle {
            // A handle that stands aside from another part is tied to its ball.
            let towards = (place - first).normalize_or_zero();
            pen.path().line(&[first + radius * towards, place - 7.0 * px * towards]).stroke_dashed(colour, px);
        }
        pen.path().circle(place, 7.0 * px).stroke(theme.inside, 5.0 * px).stroke(colour, 2.5 * px);
        if part.body.speed() > 0.0 && editor.dragged().is_some_and(|part| part.kind == Kind::Ball) {
            // The words stand above the handle, clear of a finger, and wholly on the canvas.
            let margin = dvec2(60.0, 16.0) * px;
            let above = (place - dvec2(0.0, 26.0 * px)).max(margin).min(camera.side - margin);
            pen.font(12.0 * px, 600);
            pen.edged_text(&parts::velocity(&part).to_string(), above, "center", [theme.ink, theme.inside], 2.0 * px);
        }
    }
}
